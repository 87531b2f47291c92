"""The warnings shown with a step whose claims are false or cannot be checked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from toolkit.core.errors import RuleError
from toolkit.core.messages import Listed, Translatable, _, ngettext
from toolkit.engine.budget import budget
from toolkit.lessons.checking.claims import Verdict, Verifier
from toolkit.lessons.model import Claim
from toolkit.rules.library import Library


def claim_checker(library: Library) -> Callable[[Claim], Verdict | RuleError]:
    """A function that returns a claim's verdict, or the error that prevented one."""
    verifier = Verifier(library)

    def verdict_on(claim: Claim) -> Verdict | RuleError:
        try:
            return verifier.verify(claim)
        except RuleError as error:
            return error

    return verdict_on


def verdicts_within(
    seconds: float, claims: Iterable[Claim], verdict_on: Callable[[Claim], Verdict | RuleError]
) -> dict[Claim, Verdict | RuleError]:
    """Check claims within a time limit, for callers with no Stop button. Those left over get an error."""
    late = RuleError("too-slow", _("The robots ran out of time."))
    verdicts: dict[Claim, Verdict | RuleError] = dict.fromkeys(claims, late)
    with budget(seconds):
        for claim in verdicts:
            verdicts[claim] = verdict_on(claim)
    return verdicts


def caution_about(verdict: Verdict | RuleError) -> Translatable | None:
    if isinstance(verdict, RuleError):
        return _("A claim of this step cannot be checked. {problem}", problem=verdict.problem)
    if verdict.holds:
        return None
    return _(
        "This claim does not hold: “{claim}” What the robots found: {evidence}",
        claim=verdict.sentence,
        evidence=verdict.evidence,
    )


def steps_to_reread(cautions: Sequence[Sequence[object]]) -> Translatable:
    """A warning that lists the steps that have cautions. `cautions` has one list for each step."""
    numbers = [number for number, some in enumerate(cautions, 1) if some]
    return ngettext(
        "Do not teach step {steps} as it is written: read its warning first.",
        "Do not teach steps {steps} as they are written: read their warnings first.",
        len(numbers),
        steps=Listed(numbers),
    )
