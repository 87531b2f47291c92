"""How long each shipped game is, without its words, blank lines, comments and robots.

Usage: python tests/benchmarks/sizes.py [FOLDER]    (by default, variants/)
"""

import statistics
import sys
from pathlib import Path

import yaml

WORDS = {"title", "text", "phrase", "story", "say", "ask", "credit", "rulings", "departures", "length", "words"}
LEFT_OUT = {*WORDS, "strategies"}


def rule_lines(node: yaml.Node) -> set[int]:
    """The lines on which something other than words is written."""
    if isinstance(node, yaml.ScalarNode):
        return set(range(node.start_mark.line, node.end_mark.line + bool(node.end_mark.column)))
    if isinstance(node, yaml.SequenceNode):
        parts = node.value
    else:
        parts = [part for key, value in node.value if key.value not in LEFT_OUT for part in (key, value)]
    return set().union(*map(rule_lines, parts))


def size_of(path: Path) -> int:
    return len(rule_lines(yaml.compose(path.read_text("utf-8"))))


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[2] / "variants"
    games = {path.parent.name: size_of(path) for path in sorted(folder.glob("*/game.yaml"))}
    for name, size in sorted(games.items(), key=lambda item: item[1]):
        print(f"{size:5}  {name}")
    families = [path for path in folder.glob("families/*.yaml") if not path.name.endswith("robots.yaml")]
    print(f"median {statistics.median(games.values())}; all games {sum(games.values())}", end="; ")
    print(f"all {len(families)} families {sum(map(size_of, families))}")


if __name__ == "__main__":
    main()
