import http.client
import queue
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.commands import run
from toolkit.classroom import Board
from toolkit.cli import launch
from toolkit.core.errors import RuleError
from toolkit.server import Server, ports


@pytest.fixture
def port(tmp_path, monkeypatch):
    (tmp_path / "main.py").touch()
    monkeypatch.setattr(launch, "MAIN_SCRIPT", tmp_path / "main.py")
    return ports.any_free(ports.LOOPBACK)


def test_the_browser_opens_on_a_server_that_answers_and_ctrl_c_stops_it(port, monkeypatch, capsys):
    visits, seen = queue.Queue(), {}

    def browse(url):
        connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)
        connection.request("GET", urlsplit(url).path)
        visits.put((url, connection.getresponse().status))
        connection.close()

    def press_ctrl_c(server):
        seen.update(psutil.Process(server.process.pid).environ(), server=server, visit=visits.get(timeout=30))
        seen["pupils"] = psutil.Process(server.process.pid).children()
        raise KeyboardInterrupt

    monkeypatch.setattr(launch.webbrowser, "open", browse)
    monkeypatch.setattr(Server, "wait", press_ctrl_c)
    launch.open_app(port, open_browser=True, classroom=True, lang="it")
    assert seen["visit"] == (f"http://127.0.0.1:{port}/board", 200)
    assert (seen["CARDLAB_CLASSROOM"], seen["CARDLAB_LANG"]) == ("1", "it")
    assert not seen["server"].running
    said = capsys.readouterr().out
    assert f"cardlab è aperto all’indirizzo http://127.0.0.1:{port}\n" in said
    assert seen["pupils"]
    assert f"?code={Board().entries().code}" in said


def test_a_server_that_dies_is_reported(port, monkeypatch):
    wait, opened = Server.wait, []
    monkeypatch.setattr(launch.webbrowser, "open", opened.append)
    monkeypatch.setattr(Server, "wait", lambda server: server.process.kill() or wait(server))
    with pytest.raises(RuleError, match="stopped unexpectedly"):
        launch.open_app(port, open_browser=False, classroom=False, lang="en")
    assert opened == []


@pytest.mark.parametrize(("arguments", "imposed"), [("", None), ("--lang it", "it")])
def test_the_systems_language_is_not_imposed_on_the_browser(arguments, imposed, monkeypatch):
    given = {}

    def serve(_script, port, environment):
        given.update(environment)
        raise KeyboardInterrupt

    monkeypatch.setattr(launch, "serve", serve)
    monkeypatch.setattr("subprocess.run", lambda *_command, **_options: None)
    run(f"--no-browser {arguments}", env={"CARDLAB_LANG": None, "LANGUAGE": "en_GB"})
    assert (given.get("CARDLAB_LANG"), given["CARDLAB_TERMINAL_LANG"]) == (imposed, imposed or "en")
