"""The steps of the language. Each kind keeps its usage, its checks and its translation together."""

from toolkit.compiler.steps import cards, chance, choosing, control, values  # noqa: F401 - each registers its steps
from toolkit.compiler.steps.dispatch import head_of, tell_their_story, translate
from toolkit.compiler.steps.kinds import STEPS

__all__ = ["STEPS", "head_of", "tell_their_story", "translate"]
