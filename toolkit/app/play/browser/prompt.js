// The bar that asks a question, with the buttons that answer it.

function drawOptions(table) {
  const { asking, scene } = table;
  const choice = (option, place) =>
    element(
      "button",
      { class: classes("option", table.hint === place && "hinted"), "data-option": place, click: () => table.send("choose", place) },
      option.seat != null && badge(option.seat),
      emblem(option),
      option.cards ? option.cards.map((id) => box("card", image(scene.pictures[id] ?? scene.back))) : option.text,
    );
  const barred = (number) => element("button", { class: "option barred", click: () => table.send("why", [number]) }, String(number));
  const buttons = asking.options.map((option, place) => ({ option, drawn: !table.isOnTable(option) && choice(option, place) }));
  buttons.push(...asking.barred.map((number) => ({ option: { number }, drawn: barred(number) })));
  // The sort is stable, so only numbers move.
  const rank = ({ option }) => (option.number == null ? Number.MAX_VALUE : Number(option.number) || 0);
  if (asking.barred.length) buttons.sort((one, other) => rank(one) - rank(other));
  const ready = table.pickedOption() >= 0;
  const confirm = () => (ready ? table.send("choose", table.pickedOption()) : table.send("why", table.picked));
  const picking = asking.several && asking.options.some((option) => table.isOnTable(option));
  return [
    picking && button("confirm", scene.words.confirm, confirm, { class: ready && "main", disabled: !ready && !table.picked.length }),
    buttons.map(({ drawn }) => drawn),
  ];
}

function drawButtons(table) {
  const { asking, scene } = table;
  const sender = (name, attributes) => button(name, scene.words[name], () => table.send(name), attributes);
  const runner = table.running ? "pause" : "run";
  const run = button(runner, scene.words[runner], () => table.setRunning(!table.running));
  switch (asking?.kind) {
    case "choice":
      return drawOptions(table);
    case "step":
      return [sender("step", { class: "main" }), run, asking.canHurry && sender("hurry")];
    case "race":
      return asking.people.map((seat) =>
        element("button", { class: "main quick", "data-does": "race", click: () => table.send("race", seat) }, badge(seat), scene.words.quick),
      );
    case "end":
      return [asking.counted && sender("scores"), sender("again", { class: "main" })];
    case "curtain":
      return [];
    default:
      return [button("skip", scene.words.skip, () => table.skip()), table.running && run];
  }
}

function drawPrompt(table) {
  const { asking } = table;
  const said = table.log.findLast((line) => !line.aside)?.text;
  const warning = asking?.kind === "choice" && asking.options[table.pickedOption()]?.warning;
  const notice = warning || table.notice;
  return box(
    classes("prompt", asking?.kind),
    notice && element("div", { class: "notice", role: "alert" }, notice),
    box("question", asking?.kind !== "curtain" && (asking?.text || said)),
    box("buttons", drawButtons(table)),
  );
}

function drawCurtain(table) {
  const { seat, text, button: words } = table.asking;
  return element(
    "section",
    { class: "nearest curtain", style: seatStyle(seat) },
    badge(seat),
    element("p", {}, text),
    button("lift", words, () => table.send("lift"), { class: "main" }),
  );
}
