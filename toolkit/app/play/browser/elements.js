// Small pieces of the table. Words only ever enter as text nodes and attributes, and pictures as images.

const SEAT_COLOURS = ["#0F6E78", "#A8480B", "#3F6B1A", "#A02A6B", "#46506A", "#6B4A2B"];
const ICONS = {
  leave: "M4 11l8-7 8 7M6 10v10h12V10",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  replay: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .1 0",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  story: "M4 4h16v12H11l-5 4v-4H4zM8 8h8M8 12h5",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  notebook: "M10 4a6 6 0 1 0 .1 0M15 15l6 6",
  step: "M7 4l13 8-13 8z",
  run: "M3 6l9 6-9 6zM12 6l9 6-9 6z",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  pause: "M8 5v14M16 5v14",
  hurry: "M5 21V4h14l-3 4 3 4H5",
  confirm: "M4 13l5 5L20 6",
  again: "M20 4v6h-6M20 10a8.5 8.5 0 1 0-1 7",
  scores: "M12 5v14M5 12h14",
  lift: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .1 0",
  robot: "M5 8h14v12H5zM12 8V4M10 4h4M9 12v1M15 12v1M9.5 16.5h5M2 12v4M22 12v4",
  person: "M12 3a9 9 0 1 0 .1 0M9 9v1M15 9v1M8 14c2 3 6 3 8 0",
  winner: "M3 7l4.5 5L12 4l4.5 8L21 7l-2 12H5z",
  reversed: "M10 6l-6 6 6 6M4 12h16",
};

// French sets some signs apart by a space, at which a line must not break.
const unbroken = (child) => (typeof child === "string" ? child.replace(/ ([»!?:])/g, "\u00a0$1").replaceAll("« ", "«\u00a0") : child);

function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat(2).filter((child) => child !== false && child != null && child !== "").map(unbroken));
  return made;
}

const classes = (...names) => names.filter(Boolean).join(" ");
const box = (name, ...children) => element("div", { class: name }, ...children);
const seatStyle = (seat) => `--seat:${SEAT_COLOURS[seat % SEAT_COLOURS.length]}`;
const badge = (seat) => element("span", { class: "badge", style: seatStyle(seat) }, String(seat + 1));
const emblem = (word) => word.emblem && element("img", { class: "emblem", src: word.emblem, alt: "" });

// The images of the last drawing are used again, since a new one has to be decoded and may flicker.
let spareImages = [];

function keepImages(board) {
  spareImages = [...board.querySelectorAll("img[draggable]")].filter((each) => !each.closest(".ghost"));
}

function image({ src, alt }) {
  const place = spareImages.findIndex((spare) => spare.alt === alt && spare.getAttribute("src") === src);
  return place < 0 ? element("img", { src, alt, draggable: "false" }) : spareImages.splice(place, 1)[0];
}

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

function button(name, words, tapped, attributes = {}) {
  const label = element("span", {}, words);
  return element("button", { "data-does": name, "aria-label": words, click: tapped, ...attributes }, icon(name), label);
}
