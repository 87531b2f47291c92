// Drawing one frame: the seats, the middle of the table, and what has just been said.

const LINES_SHOWN = 7;
const BACKS_SPREAD = 12;

function drawCard(table, card, zone) {
  const { scene } = table;
  const role = card && !zone.places && table.roleOf(card.id, zone);
  const meaning = card && scene.meanings[card.id];
  const explain = (tap) => {
    tap.stopPropagation();
    table.explain(card.id);
  };
  const tapped = role ? () => table.tapCard(card.id, role, drawn) : meaning && explain;
  const drawn = element(
    tapped ? "button" : "div",
    {
      class: classes("card", !card && "back", role, role && table.picked.includes(card.id) && "picked", role && table.isHinted(card.id) && "hinted"),
      "data-card": card?.id,
      "aria-pressed": role === "legal" && scene.prompt.several && String(table.picked.includes(card.id)),
      click: tapped,
    },
    image(card ? scene.pictures[card.id] : scene.back),
    card?.seat != null && badge(card.seat),
    card?.marks && box("marks", card.marks.map((mark) => [mark.title, ...(mark.values ?? []).map((value) => value.text)].join(" ")).join(", ")),
  );
  if (card?.column) drawn.style.gridColumn = card.column;
  return meaning && zone?.isNearest ? box("meant", drawn, element("small", {}, meaning)) : drawn;
}

function drawZone(table, number, isNearest = false) {
  const zone = { ...table.scene.zones[number], isNearest };
  if (zone.places) return drawPlaces(table, zone, number);
  const { count, cards } = table.frame.zones[number];
  if (!count && zone.look !== "grid") return null;
  const faceDown = cards.every((card) => !card);
  const stacked = zone.look === "pile" || (faceDown && count > BACKS_SPREAD);
  const shown = stacked && faceDown ? [null] : cards;
  const meant = cards.some((card) => card && table.scene.meanings[card.id]);
  const title = isNearest && meant ? table.scene.meaningsHeading : zone.title;
  const spread = box("cards", shown.map((card) => drawCard(table, card, zone)));
  if (stacked || (zone.held && cards.includes(null))) spread.append(element("b", { class: "count" }, String(count)));
  return element(
    "div",
    { class: classes("zone", stacked ? "pile" : zone.look, faceDown && "down", zone.held && "held", meant && "meaning"), "data-zone": number, "data-name": zone.name, role: "group", "aria-label": zone.title },
    spread,
    box("title", !zone.bySeat && zone.owners.map(badge), zone.look !== "grid" && title),
  );
}

function drawFact(table, fact) {
  const cards = (fact.cards ?? []).map((id) => box("card", image(table.scene.pictures[id] ?? table.scene.back)));
  if (cards.length) return box("zone fact-cards", box("cards", cards), box("title", fact.title));
  return box("fact", fact.title, fact.values.map((value) => element("b", { title: value.text }, value.seat == null ? [emblem(value), value.text] : badge(value.seat))));
}

function drawSeat(table, seat) {
  const { scene, frame, asking } = table;
  const isNearest = seat === frame.nearest;
  // Partners share some zones, which are drawn once.
  const isHere = (zone) => zone.bySeat && seat === (zone.owners.includes(frame.nearest) ? frame.nearest : zone.owners[0]);
  const zones = scene.zones.map((zone, number) => isHere(zone) && drawZone(table, number, isNearest));
  const end = asking?.kind === "end" ? asking : null;
  const won = end?.winners.includes(seat);
  const active = !end && seat === (asking?.seat ?? frame.lines.findLast((line) => line.seat != null)?.seat);
  const who = box(
    "who",
    box("face", icon(won ? "winner" : scene.seats[seat].robot ? "robot" : "person"), badge(seat)),
    box("name", element("b", {}, scene.seats[seat].name), element("small", {}, scene.seats[seat].note)),
    end && element("b", { class: "score" }, end.scores[seat]),
  );
  return element(
    "section",
    { class: classes("seat", isNearest && "nearest", scene.zones.some((zone) => zone.held) && "holds", active && "active", won && "won", frame.seats[seat].out && "out"), style: seatStyle(seat), "data-seat": seat + 1 },
    box("about", who, box("facts", frame.seats[seat].facts.map((fact) => drawFact(table, fact)))),
    element("div", { class: "zones", click: () => table.tapToStep() }, zones),
  );
}

function drawMiddle(table) {
  const { scene, frame } = table;
  const drawn = (wanted) => scene.zones.map((zone, number) => !zone.bySeat && wanted(zone, frame.zones[number]) && drawZone(table, number)).filter(Boolean);
  const isSetAside = (zone, held) => zone.aside || (zone.look === "pile" && !held.cards.some(Boolean));
  const byOwner = (one, other) => (scene.zones[one.dataset.zone].owners[0] ?? -1) - (scene.zones[other.dataset.zone].owners[0] ?? -1);
  const grid = drawn((zone) => zone.look === "grid");
  const facts = (withCards) => frame.facts.filter((fact) => Boolean(fact.cards) === withCards).map((fact) => drawFact(table, fact));
  return element(
    "main",
    { class: classes("middle", grid.length && "with-grid"), click: () => table.tapToStep() },
    box("facts", frame.reversed && box("fact", icon("reversed")), facts(false)),
    box(
      "spread",
      box("aside", drawn(isSetAside)),
      box("laid", drawn((zone, held) => zone.look !== "grid" && !isSetAside(zone, held)).sort(byOwner), facts(true)),
      grid.length > 0 && box("rows", box("", grid)),
    ),
  );
}

function drawLog(table) {
  const lines = table.log.slice(-LINES_SHOWN);
  const fresh = lines.length - Math.max(table.frame.lines.length, 1);
  const drawLine = (line, place) =>
    element(
      "p",
      { class: classes(place >= fresh && "fresh", line.aside && "aside") },
      line.seat != null && badge(line.seat),
      element("span", {}, line.text, line.cards.length > 1 && box("small-cards", line.cards.map((id) => image({ ...table.scene.pictures[id], alt: "" })))),
    );
  return element("aside", { class: "log" }, lines.map(drawLine));
}

function drawTools(table) {
  const { scene, asking } = table;
  const tool = (name, usable = true, tapped = () => table.send(name)) => button(name, scene.words[name], tapped, { disabled: !usable });
  return element(
    "nav",
    {},
    tool("leave"),
    box("heading", element("b", {}, scene.title), element("span", {}, table.frame.progress)),
    tool("undo", scene.canUndo),
    tool("replay", table.canReplay, () => table.play()),
    scene.hasChoices && tool("hint", asking?.kind === "choice"),
    scene.hasNotebook && tool("notebook"),
    tool("story"),
    tool("rules"),
  );
}

function drawTable(table) {
  const { scene, frame } = table;
  const others = scene.seats.slice(1).map((_seat, step) => drawSeat(table, (frame.nearest + 1 + step) % scene.seats.length));
  const nearest = table.asking?.kind === "curtain" ? drawCurtain(table) : drawSeat(table, frame.nearest);
  return [drawTools(table), box("others", others), drawMiddle(table), drawLog(table), drawPrompt(table), nearest];
}

// Cards shrink until each part of the table holds them all, so that nothing has to be scrolled to.
function fit(board) {
  for (const part of board.querySelectorAll(".nearest .zones, .others, .middle")) {
    const overflows = () => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2;
    for (let scale = 0.92; scale > 0.25 && overflows(); scale *= 0.92) part.style.setProperty("--fit", scale);
  }
  for (const rows of board.querySelectorAll(".rows")) rows.scrollLeft = rows.scrollWidth;
}
