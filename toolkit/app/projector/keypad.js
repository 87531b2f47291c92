// A number is typed in the browser, and stays there until the server says that it has it. So neither quick taps,
// nor a server that is away, nor a reload loses one. Each has an id, so that sending it twice adds it once.
const STORE = "cardlab-results", GLANCE_MS = 500, PATIENCE_MS = 1500;
// Each sending draws the page again, so a slow server must be given the time to answer.
const RESEND_MS = 5000;
let unstored = []; // in a browser that refuses storage

function waiting() {
  try { return JSON.parse(localStorage.getItem(STORE)) ?? unstored; } catch { return unstored; }
}

function keep(entries) {
  try { localStorage.setItem(STORE, JSON.stringify(entries)); } catch { unstored = entries; }
}

function build(parent) {
  const form = parent.appendChild(Object.assign(document.createElement("form"), {className: "keypad"}));
  const field = form.appendChild(Object.assign(document.createElement("input"), {inputMode: "none", maxLength: 8}));
  for (const key of [..."789/456−123⌫0", ""]) {
    const button = form.appendChild(document.createElement("button"));
    Object.assign(button, {textContent: key, type: key ? "button" : "submit"});
    if (key) button.onclick = () => { field.value = key === "⌫" ? field.value.slice(0, -1) : field.value + key; };
  }
  parent.appendChild(Object.assign(document.createElement("p"), {className: "unsaved", role: "status"}));
  return form;
}

export default function ({data, parentElement, setTriggerValue}) {
  const form = parentElement.querySelector("form") ?? build(parentElement);
  const field = form.querySelector("input"), notice = parentElement.querySelector(".unsaved");
  const ofThisStep = () => waiting().filter((entry) => data.lists.includes(entry.list));
  // Only the first number typed takes the place of the chosen result.
  const chosen = () => (data.chosen && data.chosen.choice !== form.dataset.used ? data.chosen : null);
  const draw = () => {
    const late = ofThisStep().filter((entry) => Date.now() - entry.time > PATIENCE_MS);
    const said = late.length ? `${data.unsaved} ${late.map((entry) => entry.typed).join(" · ")}` : "";
    if (notice.textContent !== said) notice.textContent = said;
    const label = chosen()?.label ?? data.add;
    if (form.lastChild.textContent !== label) form.lastChild.textContent = label;
  };
  const send = () => {
    form.sent = Date.now();
    setTriggerValue("typed", ofThisStep());
  };
  const glance = () => {
    if (!form.isConnected) return clearInterval(form.glancing);
    draw();
    if (ofThisStep().length && Date.now() - (form.sent ?? 0) > RESEND_MS) send();
  };
  keep(waiting().filter((entry) => !data.received.includes(entry.id)));
  field.ariaLabel = data.label;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!field.value.trim()) return;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-"), replaced = chosen();
    if (replaced) form.dataset.used = replaced.choice;
    keep([...waiting(), {id, game: replaced?.game ?? id, list: data.list, typed: field.value, time: Date.now()}]);
    field.value = "";
    draw();
    send();
  };
  draw();
  clearInterval(form.glancing);
  form.glancing = setInterval(glance, GLANCE_MS);
}
