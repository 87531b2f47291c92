"""Open the app."""

from __future__ import annotations

import threading
import webbrowser
from contextlib import suppress

from toolkit.cli.terminal import Terminal
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.server import APP_FOLDER, serve

MAIN_SCRIPT = APP_FOLDER / "main.py"


def open_app(
    port: int | None, open_browser: bool, classroom: bool, lang: str, terminal: Terminal | None = None
) -> None:
    """Serve the app on this machine alone, until Ctrl-C. Raises `RuleError` if it cannot start, or dies."""
    # The pages follow the browser's language unless one was asked for.
    environment = {"CARDLAB_LANG": lang} if terminal is None or terminal.lang_given else {}
    environment |= {"CARDLAB_TERMINAL_LANG": lang, "CARDLAB_CLASSROOM": "1" if classroom else ""}
    terminal = terminal or Terminal(lang)
    say = terminal.note if terminal.json else terminal.say
    say(_("Starting cardlab..."))
    with suppress(KeyboardInterrupt), serve(MAIN_SCRIPT, port=port, environment=environment) as server:
        say(_("cardlab is open at {url}", url=server.url))
        if "pupils" in server.report:
            say(_("The tablets can join at {url}", url=server.report["pupils"]))
        elif "problem" in server.report:
            say(server.report["problem"])
        say(_("Keep this window open while you use it. To stop, press Ctrl-C."))
        if terminal.json:
            terminal.answer({"url": server.url, **server.report})
        if open_browser:
            page = f"{server.url}/board" if classroom else server.url
            # With some browsers, the call lasts as long as their window.
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
        if server.wait() != 0:
            raise RuleError("server-stopped", _("The app stopped unexpectedly."), _("Start cardlab again."))
