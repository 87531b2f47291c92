const KEYS = {ArrowRight: "next", PageDown: "next", ArrowLeft: "previous", PageUp: "previous"};
const SMALLEST = 0.6, NOTCH = 0.03;
const WIDTH = 1280, HEIGHT = 720;

// Whatever a step holds, the text shrinks until all of it is on the screen.
function fit() {
  const page = document.querySelector('[data-testid="stMain"]');
  for (let size = 1; page; size -= NOTCH) {
    document.documentElement.style.setProperty("--fit", size);
    if (page.scrollHeight <= page.clientHeight || size < SMALLEST) break;
  }
}

function turnPage(event) {
  const typing = event.composedPath()[0].matches?.("input, textarea") && event.key.startsWith("Arrow");
  if (!KEYS[event.key] || typing || event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
  event.preventDefault();
  event.stopPropagation();
  document.querySelector(`.st-key-${KEYS[event.key]} button`)?.click();
}

// A browser grants the full screen only during the tap itself.
function fillScreen(event) {
  if (!event.target.closest?.(".st-key-full-screen button")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

export default function ({data, setStateValue}) {
  let frame;
  const refit = () => { cancelAnimationFrame(frame); frame = requestAnimationFrame(fit); };
  const measure = () => {
    const zoom = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);
    const size = [zoom, innerHeight / HEIGHT / zoom].map((ratio) => Math.round(20 * ratio) / 20);
    if (String(size) !== String(data.size ?? [1, 1])) setStateValue("size", size);
    refit();
  };
  const changes = new MutationObserver(refit), listening = new AbortController();
  const options = {capture: true, signal: listening.signal};
  window.leaveProjector?.();
  window.leaveProjector = () => { changes.disconnect(); listening.abort(); };
  changes.observe(document.body, {childList: true, characterData: true, subtree: true});
  document.addEventListener("keydown", turnPage, options);
  document.addEventListener("click", fillScreen, options);
  document.addEventListener("load", refit, options);
  window.addEventListener("resize", measure, options);
  measure();
  return () => window.leaveProjector();
}
