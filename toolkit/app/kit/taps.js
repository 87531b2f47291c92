// Drops a second tap at the same spot, before the page or any component hears of it.
// A control is known by its element, its words and the keys round it, so a key must name an item, never a position.

const DOUBLE_TAP_MS = 750; // until then, the same control does not act again
const SAME_SPOT_MS = 1300; // until then, nothing else acts at that spot
const UNSEEN_MS = 600; // nor does what came there less than this long ago, on a slow page
const WATCH_MS = 15000, GLANCE_MS = 100;
const REACH = {mouse: 12, finger: 30};

const CONTROL = `button, a[href], label, summary, input, textarea, select,
  [role=button], [role=option], [role=tab], [role=menuitem], [role=slider]`;
// These are meant to be tapped again and again: text, in which two taps select a word, and plus and minus.
const REPEATS = `textarea, input:not([role=combobox], [type=checkbox], [type=radio], [type=file]), [role=slider],
  [data-testid=stNumberInput] button`;
// Within one of these, every tap counts.
const FREE_AREA = "[data-every-tap], .keypad, .st-key-play-table";
// These show nothing until the server has answered.
const BUTTON = ":is([data-testid=stButton], [data-testid=stFormSubmitButton]) button";
const RUN_STATE = "data-test-script-state";

let first = null; // the last tap that acted
let pressed = null;
let dropping = false;

function lineage(element) {
  const all = [];
  for (let each = element; each; each = each.parentElement ?? each.getRootNode().host) all.push(each);
  return all;
}

function itemAt({x, y}) {
  let element = document.elementFromPoint(x, y);
  for (let inner; (inner = element?.shadowRoot?.elementFromPoint(x, y)) && inner !== element; ) element = inner;
  const around = lineage(element), control = around.find((each) => each.matches(CONTROL));
  const keys = around.flatMap((each) => [...each.classList].filter((name) => name.startsWith("st-key-")));
  const name = control ? [...keys, control.getAttribute("aria-label"), control.textContent].join("\n") : "";
  return {control, name, area: around.find((each) => each.matches(FREE_AREA))};
}

const same = (one, other) => one.control === other.control && one.name === other.name;
const isNear = (event) => Math.hypot(event.clientX - first.x, event.clientY - first.y) <= first.reach;

function tapOf(event) {
  const spot = {x: event.clientX, y: event.clientY};
  return {...spot, ...itemAt(spot), time: event.timeStamp, reach: REACH[event.pointerType] ?? REACH.finger};
}

// Notes when something else comes under the finger.
function glance() {
  const now = itemAt(first);
  if (!same(now, first.there)) Object.assign(first, {there: now, changed: performance.now()});
}

function forget() {
  clearInterval(first?.watching);
  first = null;
}

function remember(tap) {
  forget();
  if (!tap.control) return;
  const watching = setInterval(() => (performance.now() - tap.time > WATCH_MS ? forget() : glance()), GLANCE_MS);
  first = {...tap, there: tap, changed: -Infinity, heard: false, watching};
}

function isUnanswered(control) {
  return control.matches(BUTTON) && (!first.heard || control.closest("[data-stale=true]") !== null);
}

function isSecond(event) {
  if (!first || !isNear(event)) return false;
  const tap = tapOf(event), since = pressed.time - first.time;
  if (!tap.control || (tap.area && tap.area === first.area)) return false;
  if (same(tap, first)) return !tap.control.matches(REPEATS) && (since < DOUBLE_TAP_MS || isUnanswered(tap.control));
  glance();
  if (same(first.there, first)) return false; // nothing has moved: this is its neighbour
  return since < SAME_SPOT_MS || pressed.time - first.changed < UNSEEN_MS;
}

function hear(event) {
  if (!event.isTrusted) return;
  if (event.type === "pointerdown") {
    pressed = tapOf(event);
    dropping = isSecond(event);
  } else if (event.type === "pointerup" && pressed && !dropping) {
    // The page may have changed while the finger was down.
    dropping = !same(pressed, tapOf(event)) && isSecond(event);
    if (!dropping) remember(pressed);
  }
  // A click from the keyboard or a screen reader has no `detail`.
  if (!dropping || (event.type === "click" && !event.detail)) return;
  event.stopImmediatePropagation();
  if (!event.type.startsWith("touch")) event.preventDefault();
}

// Once for the tab, because a second tap may land on the next page.
export default function () {
  if (window.cardlabTaps) return;
  window.cardlabTaps = true;
  new MutationObserver(() => first && (first.heard = true)).observe(document, {subtree: true, attributeFilter: [RUN_STATE]});
  const listen = (types, listener) => types.split(" ").forEach((type) => addEventListener(type, listener, true));
  listen("pointerdown pointerup mousedown mouseup touchstart touchend click dblclick", hear);
  // Whoever types, scrolls or moves the mouse away has gone on to something else.
  listen("keydown wheel pointercancel", forget);
  listen("pointermove", (event) => first && event.pointerType === "mouse" && !isNear(event) && forget());
}
