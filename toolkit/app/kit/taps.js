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

function itemOf(element) {
  const around = lineage(element), control = around.find((each) => each.matches(CONTROL));
  const keys = around.flatMap((each) => [...each.classList].filter((name) => name.startsWith("st-key-")));
  const name = control ? [...keys, control.getAttribute("aria-label"), control.textContent].join("\n") : "";
  return {control, name, area: around.find((each) => each.matches(FREE_AREA))};
}

function itemAt({x, y}) {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return itemOf(element);
}

const same = (one, other) => one.control === other.control && one.name === other.name;
const isNear = (event) => Math.hypot(event.clientX - first.x, event.clientY - first.y) <= first.reach;

// The browser gives a finger that lands in a gap to the nearest control, which is then not what lies `there`.
function tapOf(event) {
  const spot = {x: event.clientX, y: event.clientY}, reach = REACH[event.pointerType] ?? REACH.finger;
  return {...spot, ...itemOf(event.composedPath()[0]), there: itemAt(spot), time: event.timeStamp, reach};
}

// Notes when something else comes under the finger.
function glance() {
  const there = itemAt(first), gone = !first.control.isConnected || !same(itemOf(first.control), first);
  if (!same(there, first.there) || gone !== first.gone) Object.assign(first, {there, gone, changed: performance.now()});
}

function forget() {
  clearInterval(first?.watching);
  first = null;
}

function remember(tap) {
  if (!tap.control) return;
  forget();
  const watching = setInterval(() => (performance.now() - tap.time > WATCH_MS ? forget() : glance()), GLANCE_MS);
  first = {...tap, gone: false, changed: null, heard: false, watching};
}

function isUnanswered(control) {
  return control.matches(BUTTON) && (!first.heard || control.closest("[data-stale=true]") !== null);
}

function isSecond(event, item) {
  if (!first || !isNear(event) || (item.area && item.area === first.area)) return false;
  const since = pressed.time - first.time;
  if (same(item, first)) return !item.control.matches(REPEATS) && (since < DOUBLE_TAP_MS || isUnanswered(item.control));
  glance();
  if (first.changed === null) return false; // nothing has moved: this is its neighbour
  return since < SAME_SPOT_MS || pressed.time - first.changed < UNSEEN_MS;
}

function hear(event) {
  if (!event.isTrusted) return;
  if (event.type === "pointerdown") {
    pressed = tapOf(event);
    dropping = isSecond(event, pressed);
  } else if (event.type === "pointerup" && pressed && !dropping) {
    // The page may have changed while the finger was down.
    const there = itemAt(pressed);
    dropping = !same(there, pressed.there) && isSecond(event, there);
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
  new MutationObserver(() => {
    if (first) first.heard = true;
  }).observe(document, {subtree: true, attributeFilter: [RUN_STATE]});
  const listen = (types, listener) => {
    for (const type of types.split(" ")) addEventListener(type, listener, true);
  };
  listen("pointerdown pointerup mousedown mouseup touchstart touchend click dblclick", hear);
  // Whoever types, scrolls or moves the mouse away has gone on to something else.
  listen("keydown wheel pointercancel", forget);
  listen("pointermove", (event) => first && event.pointerType === "mouse" && !isNear(event) && forget());
}
