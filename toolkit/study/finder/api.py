"""`toolkit.find`, whose signature is released."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable

from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.study.finder.question import DEFAULT_MINUTES, Question
from toolkit.study.finder.results import Findings
from toolkit.study.finder.search import search
from toolkit.study.objectives import Objective, wanted_by
from toolkit.study.pace import DEFAULT_PACE
from toolkit.study.playing import Progress


def find(
    objective: str | os.PathLike[str] | None = None,
    *,
    facts: str | Iterable[str] | None = None,
    minutes: float = DEFAULT_MINUTES,
    age: int | None = None,
    players: int | None = None,
    seed: int = 1,
    pace: float = DEFAULT_PACE,
    workers: int | None = None,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Findings:
    """Games that practise an objective, given by its id or its file, or else `facts` such as "7x8 6x9".

    Once `stop` is set, the result holds the answers found so far.
    """
    if objective is not None and facts is None:
        wanted = wanted_by(os.fspath(objective), allow_paths=True)
    elif facts is not None and objective is None:
        wanted = Objective.of_facts(facts if isinstance(facts, str) else "; ".join(facts))
    else:
        raise RuleError("no-objective", _("The finder needs either an objective or facts."), _("Choose one of them."))
    return search(Question(wanted, minutes, age, players, seed, pace), workers=workers, progress=progress, stop=stop)
