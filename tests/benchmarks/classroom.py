"""Thirty tables test thirty rules at once, one of them endless: they build it, hand it in and ask the robots.

    python tests/benchmarks/classroom.py [--tables N] [--browsers]

Both servers are real, on loopback. By default a tablet is a websocket session that asks for all that its page would,
timers included, and draws nothing: in a class, the drawing is not done by the teacher's computer. With `--browsers`
it is a Chromium page, which shares this machine's cores with the servers. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import itertools
import math
import os
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from urllib.parse import parse_qsl, urlencode

import psutil
from playwright.async_api import async_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from toolkit.classroom import ANIMALS, Activity, Board
from toolkit.compiler.ruleset import load_recipe
from toolkit.engine.runner import warm_up
from toolkit.server import APP_FOLDER, ports, serve
from toolkit.tiles import Builder

MOST_SECONDS, SHARE, MOST_MEGABYTES = 5, 0.95, 1000
PATIENCE_SECONDS = 120
GAME = "dernier"
ENDLESS = ["card-played", "i-draw 1"]
POWERS = ("go-again", "skips next", "draws next 2", "swap-hands chosen")
RULES = [["card-played", f"is-number {number}", power] for number, power in itertools.product(range(1, 11), POWERS)]
EXAMPLE, HAND_IN, ASK, ANSWER = "See it happen", "Hand in our rule", "Ask the robots", "With our rule"


class Session:
    """What Streamlit's page says to its server, without the page."""

    def __init__(self, socket):
        self.socket, self.query, self.texts, self.buttons, self.timers = socket, "", [], {}, {}
        self.listening = asyncio.create_task(self.listen())

    async def listen(self):
        asked_for = set()
        async for data in self.socket:
            message = ForwardMsg.FromString(data)
            element = message.delta.new_element
            if message.HasField("new_session"):
                asked_for = set()
            elif message.HasField("script_finished") and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                self.stop_timers(but=asked_for)
            elif message.HasField("auto_rerun"):
                asked_for.add(fragment := message.auto_rerun.fragment_id)
                if fragment not in self.timers:
                    self.timers[fragment] = asyncio.create_task(self.tick(message.auto_rerun))
            elif message.HasField("page_info_changed"):
                self.query = message.page_info_changed.query_string
            elif element.HasField("button"):
                self.buttons[element.button.label] = element.button.id
            elif element.HasField("exception"):
                raise RuntimeError("a page crashed")
            self.texts.append(element.markdown.body.replace("\\", "") or element.button.label or element.html.body)

    def stop_timers(self, but=()):
        for fragment in self.timers.keys() - but:
            self.timers.pop(fragment).cancel()

    async def tick(self, timer):
        while True:
            await asyncio.sleep(timer.interval)
            await self.run(fragment_id=timer.fragment_id, is_auto_rerun=True)

    async def run(self, **state):
        await self.socket.send(BackMsg(rerun_script={"query_string": self.query, **state}).SerializeToString())

    async def change(self, parameters):
        self.query, self.texts = urlencode([*parse_qsl(self.query), *parameters]), []
        await self.run()

    async def press(self, label):
        self.texts = []
        await self.run(widget_states={"widgets": [{"id": self.buttons[label], "trigger_value": True}]})

    async def shows(self, words):
        return any(words in text for text in self.texts)

    async def see(self, words):
        while not await self.shows(words):
            if self.listening.done():
                raise ConnectionError from self.listening.exception()
            await asyncio.sleep(0.02)


class Browser:
    def __init__(self, page, url):
        self.page, self.url = page, url

    async def change(self, parameters):
        if self.page.url == "about:blank":
            await self.page.goto(f"{self.url}/?{urlencode(parameters)}")
        else:
            # As the Back button does: the page runs again on the new address, without loading anew.
            go = "to => { history.pushState({}, '', to); history.pushState({}, '', ''); history.back(); }"
            await self.page.evaluate(go, f"{self.page.url}&{urlencode(parameters)}")

    async def press(self, label):
        await self.page.get_by_role("button", name=label).click(timeout=0)

    async def shows(self, words):
        return await self.page.get_by_text(words).count() > 0

    async def see(self, words):
        await self.page.get_by_text(words).first.wait_for(timeout=0)


async def tablets_for(url, count, browsers, stack):
    if browsers:
        playwright = await stack.enter_async_context(async_playwright())
        flags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        chromium = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        stack.push_async_callback(chromium.close)
        return [Browser(await chromium.new_page(viewport={"width": 1024, "height": 768}), url) for _ in range(count)]
    sessions = []
    for _ in range(count):
        stream = connect(f"ws{url.removeprefix('http')}/_stcore/stream", origin=url, max_size=None, proxy=None)
        sessions.append(Session(await stack.enter_async_context(stream)))
        stack.callback(sessions[-1].stop_timers)
    return sessions


async def timed(action, tablet, words):
    start = time.perf_counter()
    async with asyncio.timeout(PATIENCE_SECONDS):
        await action
        await tablet.see(words)
    return time.perf_counter() - start


async def watch_memory(pid, peaks):
    """The teacher's server and the pupils', added up."""
    teachers = psutil.Process(pid)
    servers = [teachers, *teachers.children(recursive=True)]
    while True:
        peaks.append(sum(server.memory_info().rss for server in servers) / 1e6)
        await asyncio.sleep(0.1)


def tiles_of(rule):
    return [("tile", tile) for tile in rule]


def report(what, seconds):
    """The endless rule comes first, and counts among the others."""
    usual = sorted(seconds)[math.ceil(SHARE * len(seconds)) - 1]
    print(
        f"{what}: median {statistics.median(seconds):.1f} s, {SHARE:.0%} within {usual:.1f} s, "
        f"slowest {max(seconds):.1f} s, the endless rule {seconds[0]:.1f} s"
    )
    return usual <= MOST_SECONDS


async def lesson(board, server, count, browsers):
    url, code = server.report["pupils"].partition("/?")[0], board.entries().code
    clients = [board.client(animal) for animal in list(ANIMALS.values())[: count + 1]]
    rules, peaks = [ENDLESS, *RULES[: count - 1]], []
    async with AsyncExitStack() as stack:
        stack.callback(asyncio.create_task(watch_memory(server.process.pid, peaks)).cancel)
        *tablets, early = await tablets_for(url, count + 1, browsers, stack)
        for tablet, client in zip([*tablets, early], clients, strict=True):
            joining = tablet.change([("code", code), ("table", client.token), ("lang", "en")])
            await timed(joining, tablet, "The tiles cannot say")
        first = await timed(early.change(tiles_of(RULES[-1])), early, EXAMPLE)
        print(f"One table alone, on a server that has played no game yet: {first:.1f} s")

        async def all_at_once(what, actions, words):
            waits = (timed(action, tablet, words) for action, tablet in zip(actions, tablets, strict=True))
            return report(what, await asyncio.gather(*waits))

        building = [tablet.change(tiles_of(rule)) for tablet, rule in zip(tablets, rules, strict=True)]
        met = await all_at_once("From the last tile to the example", building, EXAMPLE)
        await asyncio.gather(*(tablet.see(HAND_IN) for tablet in tablets))
        met &= await all_at_once("Handing in", [tablet.press(HAND_IN) for tablet in tablets], "Predict first")
        for idea in board.entries().ideas:
            board.client(idea.animal).predict(idea.number, "length", "higher")
        await asyncio.gather(*(timed(tablet.change([("predicted", 1)]), tablet, ASK) for tablet in tablets))
        met &= await all_at_once("Asking the robots", [tablet.press(ASK) for tablet in tablets], ANSWER)
        cut = sum([await tablet.shows("There was time for only") for tablet in tablets[1:]])
        print(f"Answers from fewer games than usual, the endless rule apart: {cut}")

    builder = Builder(GAME)
    expected = {(client.animal, builder.read(tiles).file()) for client, tiles in zip(clients, rules, strict=False)}
    lost = expected - {(idea.animal, idea.text) for idea in board.entries().ideas}
    print(f"Hand-ins lost: {len(lost)} of {count}. Both servers together, at most: {max(peaks):.0f} MB")
    return met and not lost and max(peaks) < MOST_MEGABYTES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=30, choices=range(2, len(ANIMALS)), metavar="N")
    parser.add_argument("--browsers", action="store_true")
    options = parser.parse_args()
    kind = "Chromium pages" if options.browsers else "websocket sessions"
    print(f"{options.tables} {kind}, {psutil.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}")
    warm_up()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CARDLAB_HOME=home, CARDLAB_CLASS_ADDRESS=ports.LOOPBACK)
        board = Board()
        board.open()
        board.choose(Activity.of(load_recipe(GAME)))
        port = ports.any_free(ports.LOOPBACK)
        with serve(APP_FOLDER / "main.py", port=port, environment={"CARDLAB_CLASSROOM": "1"}) as server:
            met = asyncio.run(lesson(board, server, options.tables, options.browsers))
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
