// Cards glide from where they were to where they are, so that a child can follow them.

const GLIDE = { duration: 380, easing: "ease-out" };
const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function whereabouts(board) {
  const cards = new Map();
  const zones = new Map();
  for (const zone of board.querySelectorAll("[data-zone]")) {
    for (const card of zone.querySelectorAll(".card")) {
      const place = { card, image: card.querySelector("img"), zone: Number(zone.dataset.zone), rect: card.getBoundingClientRect() };
      zones.set(place.zone, place);
      if (card.dataset.card) cards.set(card.dataset.card, place);
    }
  }
  return { cards, zones };
}

function offset(from, to) {
  return `translate(${from.left - to.left}px, ${from.top - to.top}px) scale(${from.width / to.width})`;
}

function glideIn(place, from) {
  place.card.animate([{ transform: offset(from.rect, place.rect), zIndex: 5 }, { transform: "none", zIndex: 5 }], GLIDE);
}

function glideAway(board, from, to) {
  const { left, top, width } = from.rect;
  const ghost = element("div", { class: "ghost", style: `left:${left}px;top:${top}px;width:${width}px`, "aria-hidden": "true" });
  ghost.append(from.image.cloneNode());
  board.append(ghost);
  ghost.animate([{}, { transform: offset(to.rect, from.rect), opacity: 0.4 }], GLIDE).onfinish = () => ghost.remove();
}

function glide(board, before, earlierFrame, frame) {
  if (wantsStillness() || earlierFrame.nearest !== frame.nearest || earlierFrame.zones.length !== frame.zones.length) return;
  const after = whereabouts(board);
  const change = frame.zones.map((zone, number) => zone.count - earlierFrame.zones[number].count);
  const source = before.zones.get(change.indexOf(Math.min(...change, -1)));
  const target = after.zones.get(change.indexOf(Math.max(...change, 1)));
  let followed = false;
  for (const [id, place] of after.cards) {
    const from = before.cards.get(id) ?? (change[place.zone] > 0 && source);
    if (from) glideIn(place, from);
    followed ||= Boolean(from) && from.zone !== place.zone;
  }
  for (const [id, place] of before.cards) {
    if (after.cards.has(id) || change[place.zone] >= 0 || !target) continue;
    glideAway(board, place, target);
    followed = true;
  }
  if (!followed && source && target) glideAway(board, source, target);
}
