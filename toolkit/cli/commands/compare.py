"""`cardlab compare RECIPE RECIPE...`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli import options, recipes
from toolkit.cli.engine import prepare_engine
from toolkit.cli.errors import UsageError
from toolkit.cli.terminal import NAME, TITLE, Terminal
from toolkit.rules.i18n import _

if TYPE_CHECKING:
    from toolkit.study.contrasts import Contrast


def run(
    context: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="RECIPE RECIPE...")],
    players: options.Players = None,
    games: options.Games = options.GAMES,
    seed: options.Seed = options.SEED,
    bots: options.Bots = options.BOT,
    workers: options.Workers = None,
) -> None:
    terminal = Terminal.of(context)
    rule_sets = recipes.load_together(terminal, recipes.split(words), players) if len(words) > 1 else []
    if len(rule_sets) < 2:
        remedy = _("`{command} --help` shows an example.", command=context.command_path)
        raise UsageError(_("A comparison needs two recipes or more."), remedy)
    prepare_engine(terminal)
    from toolkit.cli import results
    from toolkit.study.comparison import compare

    with terminal.progress(_("Playing")) as progress:
        comparison = compare(*rule_sets, games=games, seed=seed, bots=bots, workers=workers, progress=progress)
    if terminal.json:
        terminal.answer(comparison.to_dict(terminal.lang))
        return
    recipes.introduce(terminal, rule_sets[0])
    results.tell_method(terminal, comparison.baseline, each=True)
    terminal.say(comparison.baseline.summary)
    for contrast in comparison.others:
        _show(terminal, contrast)


def _show(terminal: Terminal, contrast: Contrast) -> None:
    from toolkit.cli import results

    terminal.say()
    terminal.say(contrast.simulation.rules.recipe, f"{TITLE} {NAME}", "→ ")
    for rank, finding in enumerate(contrast.findings):
        terminal.say(finding, "" if rank else TITLE)
    terminal.warn(contrast.warnings)
    results.tell_replays(terminal, [contrast.baseline, contrast.simulation])
    rows: list[tuple[object, ...]] = []
    for measure in contrast.simulation.measures.values():
        if effect := contrast.effects.get(measure.id):
            means = (results.amount(terminal, measure, mean) for mean in (effect.before, effect.after))
            before, after = effect.kept_apart(*means)
            rows.append((measure.title, before, after, results.verdict(terminal, effect)))
        elif contrast.effects:  # only the new rules have it
            mean = contrast.simulation.estimates[measure.id].mean
            rows.append((measure.title, "–", results.amount(terminal, measure, mean), ""))
    if rows:
        terminal.say()
        terminal.table([_("On average"), _("Before"), _("After"), ""], rows, "lrrl")
