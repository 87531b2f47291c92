// Streamlit names a widget, for screen readers, by the Markdown of its label: `spoken` undoes what text.py did.
const MARKDOWN = /\\([!-/:-@[-`{-~])|:[a-z]+\[((?:\\.|[^\]\\])*)\]/g;
const spoken = label => label.replace(MARKDOWN, (_all, sign, inside) => sign ?? spoken(inside));

function speakPlainly() {
  window.cardlabSpoken ??= new WeakMap();
  const said = window.cardlabSpoken;
  for (const widget of document.querySelectorAll("[aria-label]:not(svg, img, .stHtml *)")) {
    const label = widget.getAttribute("aria-label");
    if (said.get(widget) === label) continue;
    said.set(widget, spoken(label));
    if (said.get(widget) !== label) widget.setAttribute("aria-label", said.get(widget));
  }
}

export default function ({data, setStateValue}) {
  document.documentElement.lang = data.lang;
  if (data.chosen) document.cookie = `${data.cookie}=${data.chosen}; max-age=${365 * 24 * 3600}; path=/; samesite=lax`;
  const query = matchMedia(data.query);
  const report = () => query.matches !== data.large && setStateValue("large", query.matches);
  query.onchange = report;
  report();
  const labels = new MutationObserver(speakPlainly);
  labels.observe(document.body, {subtree: true, childList: true, attributeFilter: ["aria-label"]});
  speakPlainly();
  return () => { query.onchange = null; labels.disconnect(); };
}
