"""What to tell a teacher wherever a step is shown whose claims do not all hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import Listed, Translatable, _, ngettext
from toolkit.rules.library import Library
from toolkit.teaching.lessons.claims import Verdict, Verifier
from toolkit.teaching.lessons.model import Claim


def judge(library: Library) -> Callable[[Claim], Verdict | RuleError]:
    """It gives a claim's verdict, or why there can be none."""
    verifier = Verifier(library)

    def verdict_on(claim: Claim) -> Verdict | RuleError:
        try:
            return verifier.verify(claim)
        except RuleError as error:
            return error

    return verdict_on


def caution_about(verdict: Verdict | RuleError) -> Translatable | None:
    if isinstance(verdict, RuleError):
        return _("A claim of this step cannot be checked. {problem}", problem=verdict.problem)
    return verdict.error.problem if verdict.error else None


def steps_to_reread(cautions: Sequence[Sequence[object]]) -> Translatable:
    """`cautions` are those of each step."""
    numbers = [number for number, some in enumerate(cautions, 1) if some]
    return ngettext(
        "Do not teach step {steps} as it is written: read its warning first.",
        "Do not teach steps {steps} as they are written: read their warnings first.",
        len(numbers),
        steps=Listed(numbers),
    )
