import importlib.util
from pathlib import Path

_spec = importlib.util.spec_from_file_location("reference", Path(__file__).parents[2] / ".ci" / "reference.py")
reference = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(reference)


def test_the_language_reference_is_up_to_date():
    page = reference.PAGE.read_text("utf-8")
    assert reference.refreshed(page) == page, "run: python .ci/reference.py"


def test_it_lists_every_step_function_and_name():
    page = reference.PAGE.read_text("utf-8")
    names = [*reference.STEPS, *reference.FUNCTIONS, *reference.BUILTINS]
    assert [name for name in names if f"| `{name}" not in page] == []
