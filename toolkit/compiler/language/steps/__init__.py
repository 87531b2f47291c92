"""The steps of the language. To add one, decorate a function with `@step` in the module where it fits."""

from toolkit.compiler.language.steps import cards, chance, choosing, control, values  # noqa: F401 - they register steps
from toolkit.compiler.language.steps.dispatch import emit_step, head_of
from toolkit.compiler.language.steps.registry import STEPS

__all__ = ["STEPS", "emit_step", "head_of"]
