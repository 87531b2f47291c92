// A zone with numbered places: in a row, in a grid, or round a circle. It is the place that is tapped, not its card.

const FLIP = { duration: 240, easing: "ease-out" };

// In card widths from the middle. The last place round a circle is at the top, as on a clock.
function circleOf({ count, shape }) {
  const around = shape === "clock" && count > 1 ? count - 1 : count;
  const [across, down] = [Math.max(1.4, around * 0.27), Math.max(1.7, around * 0.26)];
  const angle = (place) => (2 * Math.PI * place) / around;
  const at = (place) => (place > around ? "--x:0;--y:0" : `--x:${(across * Math.sin(angle(place))).toFixed(3)};--y:${(-down * Math.cos(angle(place))).toFixed(3)}`);
  return { style: `--across:${across};--down:${down}`, at };
}

function drawPlace(table, zone, { spot, count, cards }, place, style) {
  const offered = table.isOffered(spot);
  const picked = offered && table.picked.includes(spot);
  const name = table.scene.placeWords.replace("#", place);
  const drawn = element(
    offered ? "button" : "div",
    {
      class: classes("place", offered && "legal", picked && "picked", offered && table.isHinted(spot) && "hinted"),
      style,
      "data-spot": spot,
      role: !offered && "group",
      "aria-label": count ? `${name}, ${(table.scene.pictures[cards.at(-1)?.id] ?? table.scene.back).alt}` : name,
      "aria-pressed": offered && table.asking.several && String(picked),
      click: offered && (() => table.tapCard(spot, "legal", drawn)),
    },
    cards.map((card) => drawCard(table, card, zone)),
    // In a grid, a number on the back of a card would be taken for its value.
    zone.places.shape !== "grid" && element("small", { class: "number" }, String(place)),
    count > 1 && element("b", { class: "count" }, String(count)),
  );
  return drawn;
}

function drawPlaces(table, zone, number) {
  const { shape, columns } = zone.places;
  const circle = ["circle", "clock"].includes(shape) ? circleOf(zone.places) : null;
  const places = table.frame.zones[number].places.map((pile, index) => drawPlace(table, zone, pile, index + 1, circle?.at(index + 1)));
  return element(
    "div",
    { class: "zone places", "data-zone": number, "data-name": zone.name, role: "group", "aria-label": zone.title },
    element("div", { class: classes("cards", circle && "round", shape === "row" && "row"), style: circle?.style ?? `--columns:${columns}` }, places),
    zone.owners.length > 0 && box("title", !zone.bySeat && zone.owners.map(badge), zone.title),
  );
}

// A card that has been turned over where it lies is seen to turn.
function flip(board, earlierFrame, frame) {
  if (wantsStillness()) return;
  const piles = (each) => each.zones.flatMap((zone) => zone.places ?? []);
  const before = new Map(piles(earlierFrame).map((pile) => [pile.spot, pile]));
  for (const { spot, count, cards } of piles(frame)) {
    const earlier = before.get(spot);
    if (!count || earlier?.count !== count || Boolean(earlier.cards.at(-1)) === Boolean(cards.at(-1))) continue;
    board.querySelector(`[data-spot="${spot}"] .card:last-of-type`)?.animate([{ transform: "translateX(45%) scaleX(0.1)" }, { transform: "none" }], FLIP);
  }
}
