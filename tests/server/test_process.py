import http.client
import select
import socket
import subprocess
import sys

import psutil
import pytest

from toolkit.core.errors import RuleError
from toolkit.server import APP_FOLDER, ports, serve


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    path = tmp_path_factory.mktemp("served") / "page.py"
    path.write_text("import streamlit as st\nst.text('hello')\n")
    return path


@pytest.fixture(scope="module")
def listener():
    """Holds a port, and stands as the server's proxy, where any request for the internet would arrive."""
    with socket.create_server((ports.LOOPBACK, 0)) as held:
        yield held


@pytest.fixture(scope="module")
def server(script, listener):
    proxy = f"http://127.0.0.1:{listener.getsockname()[1]}"
    environment = {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": "", "STREAMLIT_SERVER_BASE_URL_PATH": "mine"}
    with serve(script, port=ports.any_free(ports.LOOPBACK), environment=environment) as running:
        yield running


def status(port, path="/_stcore/health", headers=()):
    connection = http.client.HTTPConnection(ports.LOOPBACK, port, timeout=30)
    try:
        connection.request("GET", path, headers=dict(headers))
        return connection.getresponse().status
    finally:
        connection.close()


def handshake(server, **headers):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    return status(server.port, "/_stcore/stream", upgrade | {"Sec-WebSocket-Key": "A" * 22 + "=="} | headers)


def test_it_answers_at_once_and_on_loopback_alone(server):
    assert status(server.port) == 200
    launched = psutil.Process(server.process.pid)
    sockets = [each for process in (launched, *launched.children()) for each in process.net_connections()]
    assert [tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN] == [("127.0.0.1", server.port)]


def test_a_page_from_elsewhere_is_refused_with_no_outside_request(server, listener):
    assert handshake(server, Origin=server.url) == 101
    assert handshake(server, Origin="http://elsewhere.invalid") == 403
    assert handshake(server, Origin="http://elsewhere.invalid", Host="elsewhere.invalid") == 403
    assert select.select([listener], [], [], 0)[0] == []


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(script, listener):
    taken = listener.getsockname()[1]
    with pytest.raises(RuleError, match=f"Port {taken} is in use"):
        serve(script, port=taken)


@pytest.mark.parametrize("port", [-1, 0, 65536])
def test_a_port_that_cannot_exist_is_an_error(script, port):
    with pytest.raises(RuleError, match=f"no port {port}"):
        serve(script, port=port)


def test_the_next_free_port_skips_a_taken_one(listener, monkeypatch):
    monkeypatch.setattr(ports, "USUAL_PORT", listener.getsockname()[1])
    assert ports.next_free(ports.LOOPBACK) != ports.USUAL_PORT


@pytest.mark.slow
def test_a_port_lost_to_another_copy_while_starting_is_given_up(script, server, monkeypatch):
    offers, seems_free, is_free = [server.port, ports.any_free(ports.LOOPBACK)], [True], ports.is_free
    monkeypatch.setattr(ports, "next_free", lambda address: offers.pop(0))
    monkeypatch.setattr(ports, "is_free", lambda *where: seems_free.pop() if seems_free else is_free(*where))
    with serve(script) as second:
        assert second.port != server.port
        assert status(second.port) == 200
    assert not second.running


def test_a_server_that_cannot_start_is_an_error(tmp_path):
    with pytest.raises(RuleError, match="could not start"):
        serve(tmp_path / "missing.py", port=ports.any_free(ports.LOOPBACK))


def test_the_server_ends_when_its_starter_is_killed(script):
    program = (
        "import sys; from toolkit.server import ports, serve;"
        "server = serve(sys.argv[1], port=ports.any_free(ports.LOOPBACK));"
        "print(server.port, flush=True); server.wait()"
    )
    command = [sys.executable, "-c", program, script]
    with subprocess.Popen(command, cwd=APP_FOLDER.parents[1], stdout=subprocess.PIPE) as starter:
        try:
            port = int(starter.stdout.readline())
            connection = socket.create_connection((ports.LOOPBACK, port), timeout=30)
            assert status(port) == 200
        finally:
            starter.kill()
    with connection:
        assert connection.recv(1) == b""
    assert ports.is_free(ports.LOOPBACK, port)
