// Every button carries the whole state that it leads to, so a second tap on it changes nothing more.
// Words only ever go in as text, never as HTML.

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// A blank that is still empty comes in square brackets.
function words(text) {
  const pieces = text.split(/\[(.*?)\]/).map((piece, index) => (index % 2 ? element("span", "gap", piece) : piece));
  return element("span", "words", ...pieces);
}

function picture(items, images) {
  const row = element("span", "picture");
  row.setAttribute("aria-hidden", "true");
  for (const item of items) {
    if (item.card) {
      row.append(Object.assign(document.createElement("img"), { src: images[item.card], alt: "" }));
    } else {
      row.append(element("span", "sign", item.sign));
    }
  }
  return row;
}

export default function ({ data, parentElement, setTriggerValue }) {
  function button(spec, className) {
    const made = element("button", `${className} ${spec.look ?? ""}`);
    made.type = "button";
    if (spec.id) made.dataset.id = spec.id;
    if (spec.label) made.setAttribute("aria-label", spec.label);
    if (spec.picture?.length) made.append(picture(spec.picture, data.images));
    made.append(words(spec.text));
    if (spec.hint) made.append(element("small", "", spec.hint));
    made.onclick = () => {
      made.classList.add("tapped");
      setTriggerValue("tap", spec.to);
    };
    return made;
  }

  function slot(spec) {
    const chips = spec.chips.map((chip) => element("span", "chip", button(chip, "said"), button(chip.remove, "remove")));
    const more = spec.add ? [button(spec.add, "add")] : [];
    const inside = element("div", "chips", ...chips, ...more);
    return element("div", `slot ${spec.part} ${spec.open ? "open" : ""}`, element("b", "", spec.title), inside);
  }

  function group(title, place) {
    const tiles = data.tiles.filter((tile) => tile.group === title).map((tile) => button(tile, "tile"));
    const heading = title && place ? [element("h3", "", title)] : [];
    const made = element("section", data.part, ...heading, element("div", `tiles ${data.part} ${data.look}`, ...tiles));
    return Object.assign(made, { heading: title });
  }

  function jumpTo(section) {
    const made = element("button", "jump", `↓ ${section.heading}`);
    return Object.assign(made, { type: "button", onclick: () => section.scrollIntoView() });
  }

  const parts = [element("div", "slots", ...data.slots.map(slot))];
  if (data.sentence) parts.push(element("p", "sentence", data.sentence));
  const groups = [...new Set(data.tiles.map((tile) => tile.group))].map(group);
  // The row of headings tells a child what lies below the edge of the screen.
  const jumps = groups.filter((each) => each.heading).map(jumpTo);
  if (data.question) parts.push(element("div", `asking ${data.part}`, element("h2", "", data.question), ...jumps.slice(1)));
  parts.push(...groups);

  const board = parentElement.querySelector(".board");
  const drawn = JSON.stringify({ ...data, images: null });
  if (board.drawn === drawn) {
    board.querySelector(".tapped")?.classList.remove("tapped");
    return;
  }
  const hadFocus = board.matches(":focus-within");
  board.drawn = drawn;
  board.replaceChildren(...parts);
  if (hadFocus) board.focus({ preventScroll: true });
  if (board.getBoundingClientRect().top < 0) board.scrollIntoView();
}
