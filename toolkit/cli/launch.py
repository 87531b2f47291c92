"""Open the app."""

from __future__ import annotations

import sys
import threading
import webbrowser
from contextlib import suppress

from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import Message, _
from toolkit.teaching.serving import APP_FOLDER, serve

MAIN_SCRIPT = APP_FOLDER / "main.py"


def open_app(port: int | None, open_browser: bool, classroom: bool, lang: str) -> None:
    """Serve the app on this machine alone, until Ctrl-C. Raises `RuleError` if it cannot start, or dies."""

    def say(message: Message) -> None:
        sys.stdout.write(message.render(lang) + "\n")
        sys.stdout.flush()

    say(_("Starting cardlab..."))
    environment = {"CARDLAB_LANG": lang, "CARDLAB_CLASSROOM": "1" if classroom else ""}
    with suppress(KeyboardInterrupt), serve(MAIN_SCRIPT, port=port, environment=environment) as server:
        say(_("cardlab is open at {url}", url=server.url))
        say(_("Keep this window open while you use it. To stop, press Ctrl-C."))
        if open_browser:
            # With some browsers, the call lasts as long as their window.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        if server.wait() != 0:
            raise RuleError("server-stopped", _("The app stopped unexpectedly."), _("Start cardlab again."))
