// A textarea over a copy of its text, which carries the line numbers, the colours and the notes.
// The user's text only ever goes into `value` and `textContent`.
const PAUSE_MS = 400;
const LINK_MS = 60000;
const INDENT = "  ";
const PARTS = /^(\s*(?:- +)*)([\p{L}\d_"-]+(?= ?:(?:\s|$)))?((?:"[^"]*"|[^#]|(?<=\S)#)*)(.*)$/su;
const COLOURED_LENGTH = 2000;
const boxes = new WeakMap();

function element(tag, className, parent, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

// What was typed but has not reached the disk, in case the page or the server stops first.
const unsent = {
  read(draft) {
    try { return JSON.parse(localStorage.getItem(`cardlab-draft-${draft}`)); } catch { return null; }
  },
  write(draft, value) {
    try {
      if (value) localStorage.setItem(`cardlab-draft-${draft}`, JSON.stringify(value));
      else localStorage.removeItem(`cardlab-draft-${draft}`);
    } catch { /* a browser may refuse to store anything */ }
  },
};

class Box {
  constructor(parent, host) {
    this.host = host;
    this.scroller = element("div", "scroller", parent);
    const paper = element("div", "paper", this.scroller);
    this.lines = element("div", "lines", paper);
    this.lines.setAttribute("aria-hidden", "true");
    this.area = element("textarea", "", paper);
    this.bubble = element("div", "bubble", paper);
    const under = element("div", "under", parent);
    this.footer = element("div", "footer", under);
    this.saver = element("button", "download", under);
    this.saver.onclick = () => this.download();
    for (const name of ["autocapitalize", "autocorrect", "autocomplete"]) this.area.setAttribute(name, "off");
    this.area.spellcheck = false;
    this.area.value = this.kept = this.sent = host.data.text;
    this.area.setSelectionRange(0, 0);
    this.shown = [];
    this.area.addEventListener("input", () => this.changed());
    this.area.addEventListener("blur", () => this.send());
    this.area.addEventListener("keydown", (event) => this.key(event));
    for (const name of ["click", "keyup"]) this.area.addEventListener(name, () => this.placeBubble());
    new ResizeObserver(() => this.placeBubble()).observe(paper);
    const left = unsent.read(host.data.draft);
    if (left?.over.includes(host.data.text)) {
      this.area.value = left.text;
      this.changed();
    }
  }

  update(host) {
    const { data } = host;
    if (data.kept) this.kept = data.text;
    if (this.holdsUnsent) unsent.write(this.host.data.draft, null);
    this.host = host;
    this.remember();
    this.area.setAttribute("aria-label", data.label);
    this.saver.textContent = `↓ ${data.download.words}`;
    this.draw();
  }

  changed() {
    this.remember();
    this.draw();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), PAUSE_MS);
  }

  remember() {
    const text = this.area.value;
    const behind = text !== this.kept;
    if (behind || this.holdsUnsent) {
      unsent.write(this.host.data.draft, behind && { text, over: [this.kept, this.sent] });
    }
    this.holdsUnsent = behind;
  }

  send() {
    clearTimeout(this.timer);
    if (this.area.value === this.sent) return;
    this.sent = this.area.value;
    this.host.setStateValue("text", this.sent);
  }

  // From the box itself, so that it has the last keystroke and needs no server.
  download() {
    const href = URL.createObjectURL(new Blob([this.area.value], { type: "application/yaml" }));
    Object.assign(document.createElement("a"), { href, download: this.host.data.download.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_MS);
  }

  // Notes on an older text would point at the wrong lines.
  get notes() {
    return this.area.value === this.host.data.text ? this.host.data.notes : [];
  }

  draw() {
    const typed = this.area.value.split("\n");
    const rows = [...this.lines.children];
    for (const row of rows.slice(typed.length)) row.remove();
    typed.forEach((line, index) => {
      const row = rows[index] ?? element("div", "line", this.lines);
      if (rows[index] && this.shown[index] === line) return;
      const [, lead, key, rest, comment] = (line.length < COLOURED_LENGTH && line.match(PARTS)) || [line, line];
      row.replaceChildren();
      row.dataset.number = index + 1;
      for (const [kind, text] of [["", lead], ["key", key], ["", rest], ["comment", comment]]) {
        if (text) element("span", kind, row, text);
      }
    });
    this.shown = typed;
    this.lines.querySelectorAll(".error, .warning").forEach((row) => { row.className = "line"; });
    this.footer.replaceChildren();
    for (const note of this.notes) {
      const kind = note.is_error ? "error" : "warning";
      this.lines.children[note.line - 1]?.classList.add(kind);
      element("button", kind, this.footer, note.label).onclick = () => this.goTo(note);
    }
    if (!this.notes.length) element("span", "hint", this.footer, this.host.data.hint);
    this.placeBubble();
  }

  // Under its line, unless it would cover the line that is being typed.
  placeBubble() {
    const caret = this.area.value.slice(0, this.area.selectionStart).split("\n").length;
    const note = this.notes.find((each) => each.line === caret) ?? this.notes[0];
    const row = note && this.lines.children[note.line - 1];
    this.bubble.hidden = !row;
    if (!row) return;
    this.bubble.className = `bubble ${note.is_error ? "error" : "warning"}`;
    this.bubble.textContent = note.text;
    const below = row.offsetTop + row.offsetHeight;
    const height = this.bubble.offsetHeight;
    const typing = this.lines.children[caret - 1].offsetTop;
    const covers = typing >= below && typing < below + height;
    this.bubble.style.top = `${covers ? row.offsetTop - height : below}px`;
    this.bubble.hidden = covers && row.offsetTop < height;
  }

  goTo(note) {
    const before = this.shown.slice(0, note.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    const at = before + Math.min(Math.max(note.column - 1, 0), this.shown[note.line - 1]?.length ?? 0);
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(at, at);
    this.scroller.scrollTop = (this.lines.children[note.line - 1]?.offsetTop ?? 0) - this.scroller.clientHeight / 3;
    this.placeBubble();
  }

  key(event) {
    const leaving = this.escaped;
    if (event.key !== "Shift") this.escaped = event.key === "Escape";
    if (event.isComposing || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key !== "s") return;
      this.send();
      this.host.setTriggerValue("save", true);
    } else if (event.key === "Tab" && !leaving) this.indent(event.shiftKey);
    else if (event.key === "Enter") this.newLine();
    else return;
    event.preventDefault();
  }

  get lineStart() {
    return this.area.value.slice(0, this.area.selectionStart).lastIndexOf("\n") + 1;
  }

  newLine() {
    const line = this.area.value.slice(this.lineStart, this.area.selectionStart);
    const opens = /:\s*$/.test(line);
    this.insert(`\n${" ".repeat(line.match(opens ? /^ *(- +)*/ : /^ */)[0].length)}${opens ? INDENT : ""}`);
  }

  indent(outwards) {
    const { value, selectionStart: from, selectionEnd: to } = this.area;
    const start = this.lineStart;
    const last = to > from && value[to - 1] === "\n" ? to - 1 : to;
    const end = value.includes("\n", last) ? value.indexOf("\n", last) : value.length;
    const block = value.slice(start, end);
    const moved = outwards ? block.replace(/^ {1,2}/gm, "") : block.replace(/^/gm, INDENT);
    if (moved === block) return;
    this.area.setSelectionRange(start, end);
    this.insert(moved);
    const caret = Math.max(start, from + moved.length - block.length);
    this.area.setSelectionRange(from === to ? caret : start, from === to ? caret : start + moved.length);
  }

  // `execCommand` is the only way to change a textarea that Ctrl+Z can undo.
  insert(text) {
    if (document.execCommand("insertText", false, text)) return;
    this.area.setRangeText(text, this.area.selectionStart, this.area.selectionEnd, "end");
    this.changed();
  }
}

export default function (host) {
  const parent = host.parentElement;
  if (!boxes.has(parent)) boxes.set(parent, new Box(parent, host));
  boxes.get(parent).update(host);
}
