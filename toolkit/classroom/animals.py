"""The animals that identify tables, so that no child's name is ever asked for."""

from __future__ import annotations

from dataclasses import dataclass

from toolkit.core.messages import Message, _


@dataclass(frozen=True, eq=False)
class Animal:
    id: str  # stored in the database
    symbol: str
    name: Message

    def render(self, lang: str) -> str:
        return f"{self.symbol}\N{NO-BREAK SPACE}{self.name.render(lang)}"


# None is newer than Unicode 10, so that an old tablet can draw them all.
_ALL = (
    Animal("fox", "🦊", _("Fox")),
    Animal("owl", "🦉", _("Owl")),
    Animal("frog", "🐸", _("Frog")),
    Animal("panda", "🐼", _("Panda")),
    Animal("lion", "🦁", _("Lion")),
    Animal("turtle", "🐢", _("Turtle")),
    Animal("dolphin", "🐬", _("Dolphin")),
    Animal("bee", "🐝", _("Bee")),
    Animal("elephant", "🐘", _("Elephant")),
    Animal("penguin", "🐧", _("Penguin")),
    Animal("rabbit", "🐰", _("Rabbit")),
    Animal("octopus", "🐙", _("Octopus")),
    Animal("tiger", "🐯", _("Tiger")),
    Animal("koala", "🐨", _("Koala")),
    Animal("horse", "🐴", _("Horse")),
    Animal("butterfly", "🦋", _("Butterfly")),
    Animal("cat", "🐱", _("Cat")),
    Animal("dog", "🐶", _("Dog")),
    Animal("bear", "🐻", _("Bear")),
    Animal("giraffe", "🦒", _("Giraffe")),
    Animal("zebra", "🦓", _("Zebra")),
    Animal("hedgehog", "🦔", _("Hedgehog")),
    Animal("crab", "🦀", _("Crab")),
    Animal("ladybird", "🐞", _("Ladybird")),
    Animal("wolf", "🐺", _("Wolf")),
    Animal("mouse", "🐭", _("Mouse")),
    Animal("duck", "🦆", _("Duck")),
    Animal("shark", "🦈", _("Shark")),
    Animal("crocodile", "🐊", _("Crocodile")),
    Animal("eagle", "🦅", _("Eagle")),
    Animal("deer", "🦌", _("Deer")),
    Animal("fish", "🐠", _("Fish")),
)
ANIMALS = {animal.id: animal for animal in _ALL}
