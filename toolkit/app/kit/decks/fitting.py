"""Whether some cards suit a game."""

from __future__ import annotations

from toolkit.app.kit import rules_cache
from toolkit.app.kit.recipe_choice import Cards, RecipeChoice
from toolkit.core.errors import RuleError
from toolkit.core.messages import _

NAME_TAKEN = "name-taken"


def why_unfit(choice: RecipeChoice, cards: Cards, players: int | None = None) -> RuleError | None:
    """Cards fit if the game can be played with them, with its ticked rules or without."""
    wanted = choice.with_cards(cards)
    if hidden := [name for name in cards if name not in choice.card_parts]:
        problem = _("This game has a setting of its own called `{name}`.", name=hidden[0])
        return RuleError(NAME_TAKEN, problem, _("Save the cards as a deck, or rename that setting."))
    return rules_cache.refusal(wanted.recipe, players) and rules_cache.refusal(wanted.cards_only.recipe, players)


def first_game_for(cards: Cards) -> RecipeChoice | None:
    choices = (RecipeChoice(game.id, cards) for game in rules_cache.games())
    return next((choice for choice in choices if not rules_cache.refusal(choice.recipe, None)), None)
