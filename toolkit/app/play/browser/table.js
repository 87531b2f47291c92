// The table's life: it plays the frames that the server sends, then waits for a tap and sends that back.

// In milliseconds.
const PACE = { frame: 750, line: 350, look: 2200, glance: 1200, robotLeast: 1800, robotSpread: 1700, patience: 20000 };
const tables = new WeakMap();

class Table {
  constructor(parent) {
    this.board = box("board");
    this.voice = element("div", { class: "voice", "aria-live": "polite" });
    parent.append(this.board, this.voice);
    this.taps = Date.now();
    new ResizeObserver(() => this.frame && this.draw()).observe(this.board);
  }

  receive(scene, trigger) {
    const isNew = scene.serial !== this.scene?.serial;
    const isAnswer = scene.reply.to === this.taps;
    this.trigger = trigger;
    if (isNew || isAnswer) this.setBusy(false);
    if (isNew) {
      Object.assign(this, { scene, picked: [], notice: null, hint: null });
      this.play();
    } else if (isAnswer && scene.reply.text) {
      Object.assign(this, { notice: scene.reply.text, hint: scene.reply.hint });
      if (this.hint != null && this.asking?.several) this.picked = [];
      this.draw();
    }
  }

  get canReplay() {
    // Once the curtain is down, the frames before it are someone else's secret.
    const { frames } = this.scene;
    return Boolean(this.asking) && this.asking.kind !== "race" && frames.length > 1 && !frames.at(-1).earlier;
  }

  play(place = 0) {
    const { frames, prompt } = this.scene;
    const isLast = place === frames.length - 1;
    const [earlierFrame, before] = [this.frame, whereabouts(this.board)];
    clearTimeout(this.timer);
    Object.assign(this, { place, frame: frames[place], asking: isLast ? prompt : null, log: [], drawnAt: Date.now() });
    for (const frame of frames.slice(0, place + 1)) this.log = [...(frame.earlier ?? this.log), ...frame.lines];
    this.draw();
    if (earlierFrame) glide(this.board, before, earlierFrame, this.frame);
    if (earlierFrame) flip(this.board, earlierFrame, this.frame);
    this.voice.textContent = [...this.frame.lines.map((line) => line.text), this.asking?.text ?? ""].join(" ");
    if (isLast) this.wait();
    else this.timer = setTimeout(() => this.play(place + 1), this.pause());
  }

  pause() {
    return PACE.frame + PACE.line * this.frame.lines.length;
  }

  skip() {
    this.play(this.scene.frames.length - 1);
  }

  // What happens by itself at a prompt.
  wait() {
    const later = (delay, ...tap) => (this.timer = setTimeout(() => this.board.isConnected && this.send(...tap), delay));
    if (this.asking.kind === "step" && this.running) later(this.asking.look ? PACE.look : this.pause(), "step");
    if (this.asking.kind === "race" && this.asking.robots) later(PACE.robotLeast + PACE.robotSpread * Math.random(), "race");
    if (this.asking.kind === "end") this.running = false;
  }

  setRunning(running) {
    this.running = running;
    if (this.asking?.kind === "step") clearTimeout(this.timer);
    if (this.asking?.kind === "step" && running) this.send("step");
    this.draw();
  }

  setBusy(busy) {
    clearTimeout(this.busyTimer);
    this.board.setAttribute("aria-busy", busy);
    this.busy = busy;
    // An answer may be lost with the network.
    if (busy) this.busyTimer = setTimeout(() => this.setBusy(false), PACE.patience);
  }

  send(does, what = null) {
    if (this.busy) return;
    if (["undo", "story", "rules", "notebook", "leave"].includes(does) && this.running) this.setRunning(false);
    this.setBusy(true);
    this.trigger("tap", { does, what, serial: this.scene.serial, number: ++this.taps });
  }

  draw() {
    const root = this.board.getRootNode();
    const { card, spot, does } = root.activeElement?.dataset ?? {};
    keepImages(this.board);
    this.board.replaceChildren(...drawTable(this));
    this.board.dataset.waits = this.asking?.kind ?? "";
    this.board.classList.toggle("with-places", this.scene.zones.some((zone) => zone.places && !zone.bySeat));
    this.board.dataset.serial = this.scene.serial;
    fit(this.board);
    const again = [...this.board.querySelectorAll("button")].find((each) => (card && each.dataset.card === card) || (spot && each.dataset.spot === spot) || (does && each.dataset.does === does));
    again?.focus({ preventScroll: true });
  }

  // An option is answered on the table if all that it `taps`, cards or places, can be seen there, and otherwise by a button.
  isOnTable(option) {
    const seen = (id) => this.frame.zones.some((zone) => zone.cards.some((card) => card && card.id === id) || zone.places?.some(({ spot }) => spot === id));
    return Boolean(option.taps?.length) && option.taps.every(seen) && new Set(option.taps).size === option.taps.length;
  }

  isOffered(id) {
    return this.asking?.kind === "choice" && this.asking.options.some((option) => option.taps?.includes(id) && this.isOnTable(option));
  }

  roleOf(id, zone) {
    const { asking } = this;
    if (asking?.kind !== "choice" || !asking.ofCards) return null;
    if (this.isOffered(id)) return "legal";
    const neighbours = this.frame.zones.find((each) => each.cards.some((card) => card?.id === id)).cards;
    const isOwn = zone.held && zone.owners.includes(asking.seat);
    return isOwn || neighbours.some((card) => card && this.isOffered(card.id)) ? "barred" : null;
  }

  isHinted(id) {
    return Boolean(this.asking.options[this.hint]?.taps?.includes(id));
  }

  pickedOption() {
    const isPicked = (cards) => cards.length === this.picked.length && cards.every((id) => this.picked.includes(id));
    return this.asking.options.findIndex((option) => this.isOnTable(option) && isPicked(option.taps));
  }

  tapCard(id, role, drawn) {
    if (this.busy) return;
    const { several } = this.asking;
    if (role === "barred") return this.send("why", [id]);
    this.picked = several && this.picked.includes(id) ? this.picked.filter((other) => other !== id) : [...(several ? this.picked : []), id];
    this.notice = null;
    if (several) return this.draw();
    drawn.classList.add("picked");
    this.send("choose", this.pickedOption());
  }

  // A child reaches for the pile, not for a button. A second tap on a card must not hide it before it was seen.
  tapToStep() {
    const tooSoon = this.asking?.look && this.scene.hasChoices && Date.now() - this.drawnAt < PACE.glance;
    if (this.asking?.kind === "step" && !tooSoon) this.send("step");
  }

  explain(id) {
    this.notice = `${this.scene.meaningsHeading} ${this.scene.meanings[id]}`;
    this.draw();
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  if (!tables.has(parentElement)) tables.set(parentElement, new Table(parentElement));
  tables.get(parentElement).receive(data, setTriggerValue);
}
