// Streamlit sends a text area only when it is left, or on Ctrl+Enter. This presses those keys after a pause in typing.
const PAUSE_MS = 600;

export default function () {
  let waiting;
  function typed({target}) {
    if (!target.matches(".st-key-maker-list textarea")) return;
    clearTimeout(waiting);
    const send = new KeyboardEvent("keydown", {key: "Enter", keyCode: 13, ctrlKey: true, bubbles: true});
    waiting = setTimeout(() => target.dispatchEvent(send), PAUSE_MS);
  }
  document.addEventListener("input", typed);
  return () => document.removeEventListener("input", typed);
}
