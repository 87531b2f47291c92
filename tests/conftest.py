import gc
import signal

import pytest

pytest_plugins = ["tests.support.running"]

# Compiling rules makes many short-lived objects: at Python's usual pace, collecting them takes an eighth of the suite.
gc.set_threshold(50_000, 20, 20)

# A shell starts a background job with Ctrl-C ignored, and every process that a test starts would inherit that.
# A handler is not inherited: those processes get the default back.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _home_for_shared_fixtures(tmp_path_factory):
    """Fixtures wider than one test are set up before `home`, and must not see the user's files either."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDLAB_HOME", str(tmp_path_factory.mktemp("shared") / "home"))
        patch.setenv("CARDLAB_CLASS_ADDRESS", "127.0.0.1")  # no test may open the class board to a network
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test's own empty CARDLAB_HOME."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARDLAB_HOME", str(folder))
    return folder
