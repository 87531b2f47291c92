"""How long the play table takes to answer a tap, in a real browser: `python -m tests.benchmarks.taps`.

The wait runs from the finger's touch until the answer is drawn. On a busy machine, go by the processor time, which
counts the server and the browser.
"""

import contextlib
import shutil
import statistics
import tempfile

import psutil
from playwright.sync_api import sync_playwright

from tests.support.playing import LANDSCAPE, Finger
from toolkit.server import APP_FOLDER, ports, serve

RECIPES = ("bataille", "triomphe", "coverta")
TAPS = 20
STOPWATCH = """(board) => {
  window.waits = [];
  let touched = 0;
  addEventListener("pointerdown", (tap) => (touched = tap.timeStamp), true);
  new MutationObserver(() => {
    if (touched && board.getAttribute("aria-busy") === "false") waits.push(performance.now() - touched), (touched = 0);
  }).observe(board, { attributeFilter: ["aria-busy"] });
}"""


def processor_seconds():
    total = 0
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            total += sum(child.cpu_times()[:2]) if "node" not in child.name() else 0
    return total


def measure(finger, url, recipe):
    finger.open(url, recipe)
    finger.go_on()
    finger.page.locator(".board").evaluate(STOPWATCH)
    before = processor_seconds()
    for _tap in range(TAPS):
        if finger.seen["waits"] != "end":
            finger.go_on()
    waits = finger.page.evaluate("waits")
    work = 1000 * (processor_seconds() - before) / len(waits)
    print(f"{recipe}: median wait {statistics.median(waits):.0f} ms, longest {max(waits):.0f}; processor {work:.0f} ms")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        serve(APP_FOLDER / "main.py", port=ports.any_free(ports.LOOPBACK), environment={"CARDLAB_HOME": home}) as app,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_page(**LANDSCAPE)
        page.set_default_timeout(120_000)
        for name in RECIPES:
            measure(Finger(page), app.url, name)
