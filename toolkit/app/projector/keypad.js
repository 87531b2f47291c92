// The number is typed in the browser, so that quick taps are not lost on their way to the server.
export default function ({data, parentElement, setTriggerValue}) {
  if (!parentElement.querySelector("form")) {
    const form = parentElement.appendChild(document.createElement("form"));
    form.className = "keypad";
    const field = form.appendChild(Object.assign(document.createElement("input"), {inputMode: "none", maxLength: 8}));
    for (const key of [..."789/456−123⌫0", ""]) {
      const button = form.appendChild(document.createElement("button"));
      Object.assign(button, {textContent: key, type: key ? "button" : "submit"});
      if (key) button.onclick = () => { field.value = key === "⌫" ? field.value.slice(0, -1) : field.value + key; };
    }
  }
  const form = parentElement.querySelector("form"), field = form.querySelector("input");
  field.ariaLabel = data.label;
  form.lastChild.textContent = data.add;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) setTriggerValue("typed", field.value);
    field.value = "";
  };
}
