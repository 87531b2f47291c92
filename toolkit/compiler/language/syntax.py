"""Parses an expression, as people type it, into a Python syntax tree. Nothing in it is ever run.

Python's parser sees only placeholders for the names and numbers, so that `pass` or `été` can be names and
`010` is ten. Each node's `col_offset` is its offset in the text as typed.
"""

from __future__ import annotations

import ast
import functools
import itertools
import re
from collections.abc import Callable, Container
from dataclasses import dataclass

from toolkit.compiler import hints
from toolkit.core import limits
from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.core.messages import Translatable, _
from toolkit.core.numbers import exact
from toolkit.rules.reading.scalars import as_name, parse_number

_TOKEN = re.compile(
    r"""(?P<space>\s+)
      | (?P<foreign>\*\* | \.\. | [²³])
      | (?P<card>[0-9]+[^\W\d_¼-¾⅐-⅞²³]+(?!\w))
      | (?P<number>(?:[0-9]+\s?)?[¼-¾⅐-⅞] | [0-9]*\.[0-9]+
                 | (?:[0-9]{1,3}(?:\s[0-9]{3})+(?!\w) | [0-9]+) (?:,[0-9]+)?)
      | (?P<name>[^\W\d](?:[^\W²³]|[\u0300-\u036f])*)
      | (?P<quoted>"[^"]*" | '[^']*' | “[^”]*” | ‘[^’]*’ | «[^»]*»)
      | (?P<sign>[<>=!]= | <> | =[<>] | // | [-+*/%<>=(),.\[\]×÷·−–≤≥≠⁄])""",
    re.VERBOSE,
)
_SIGNS = {"×": "*", "·": "*", "÷": "/", "⁄": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!="}
_SIGNS |= {"=<": "<=", "=>": ">="}
KEYWORDS = frozenset({"and", "or", "not", "if", "else", "for", "in", "is"})
_HYPHENATED = re.compile(r"[^\W\d]\w*(?:-[^\W\d]\w*)+")


@dataclass
class _Token:
    kind: str
    text: str
    offset: int


class _MisreadError(Exception):
    def __init__(self, offset: int, problem: Translatable, remedy: Translatable) -> None:
        self.offset, self.problem, self.remedy = offset, problem, remedy


class _MissingSignError(Exception):
    def __init__(self, first: _Token, second: _Token) -> None:
        self.first, self.second = first, second


def parse(
    text: Text, is_known: Callable[[str], bool] = lambda _name: False, functions: Container[str] = ()
) -> ast.expr:
    """`is_known` tells `hand-size`, a name typed with a hyphen, from a subtraction. The tree is shared: read only."""
    if len(text) > limits.EXPRESSION_CHARACTERS:
        remedy = _("Split it into named rules of at most {most} characters.", most=limits.EXPRESSION_CHARACTERS)
        raise RuleError("long-expression", _("This expression is too long."), remedy, text.place)
    try:
        return _parse(_HYPHENATED.sub(lambda run: _join(run[0], is_known), text) if "-" in text else str(text))
    except _MisreadError as error:
        raise RuleError("syntax", error.problem, error.remedy, text.place_at(error.offset)) from None
    except _MissingSignError as error:
        first, second = error.first.text[:40], error.second.text[:40]
        problem = _("`{first}` and `{second}` cannot stand side by side.", first=first, second=second)
        hint = hints.for_missing_sign(first, second, is_known, functions)
        raise RuleError("syntax", problem, hint, text.place_at(error.second.offset)) from None


def name_of(tree: ast.expr) -> str:
    """The name of a name, an attribute or a call, or else an empty string."""
    tree = tree.func if isinstance(tree, ast.Call) else tree
    return tree.id if isinstance(tree, ast.Name) else tree.attr if isinstance(tree, ast.Attribute) else ""


def _join(run: str, is_known: Callable[[str], bool]) -> str:
    words, names = run.split("-"), []
    while words:
        count = next((n for n in range(min(len(words), 8), 1, -1) if is_known(as_name("_".join(words[:n])))), 1)
        names.append("_".join(words[:count]))
        words = words[count:]
    return "-".join(names)


def _tokens(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    offset = depth = 0
    while offset < len(text):
        found = _TOKEN.match(text, offset)
        if found is None or found.lastgroup == "foreign":
            sign = found[0] if found else text[offset]
            raise _MisreadError(offset, _("`{sign}` has no meaning in an expression.", sign=sign), hints.for_sign(sign))
        kind, written = found.lastgroup or "", found[0]
        if kind == "number" and depth and "," in written:
            _refuse_ambiguous_comma(text, offset, written)
            written = written.partition(",")[0]
        depth += (written in "([") - (written in ")]")
        if depth > limits.EXPRESSION_DEPTH // 2:
            raise _MisreadError(offset, _("This expression is nested too deeply."), _("Split it into named rules."))
        if kind != "space":
            tokens.append(_Token(kind, _SIGNS.get(written, written) if kind == "sign" else written, offset))
        offset += len(written)
    return _with_percentages(tokens)


def _with_percentages(tokens: list[_Token]) -> list[_Token]:
    """After a number, a `%` with no divisor makes a percentage."""
    kept: list[_Token] = []
    for token, after in itertools.zip_longest(tokens, tokens[1:]):
        has_divisor = after is not None and (_is_value(after) or after.text in ("(", "-", "+"))
        if token.text == "%" and kept and kept[-1].kind == "number" and not has_divisor:
            kept[-1].text += "%"
        else:
            kept.append(token)
    # In `50% - 10%`, the first is a percentage too.
    if len(kept) < len(tokens):
        for index in reversed(range(1, len(kept) - 1)):
            if kept[index].text == "%" and kept[index - 1].kind == "number" and kept[index + 1].text in ("-", "+"):
                kept[index - 1].text += kept.pop(index).text
    return kept


def _refuse_ambiguous_comma(text: str, offset: int, written: str) -> None:
    """Inside brackets a comma separates, as in `(1,2,3)`; but beside `, ` or in arithmetic it looks decimal."""
    before, after = text[:offset].rstrip()[-1:], text[offset + len(written) :].lstrip()
    in_arithmetic = before not in "(,[" or after[:1] not in "),]"
    a_half = written.startswith("0,") and after[:1] == ")" and not text[:offset].lower().endswith("numbers(")
    if ", " in text or in_arithmetic or a_half:
        one, two = written.replace(",", "."), written.replace(",", ", ")
        remedy = _("Write `{one}` for one number, or `{two}` for two.", one=one, two=two)
        raise _MisreadError(offset, _("`{text}` could be one number or two.", text=written), remedy)


def _is_value(token: _Token) -> bool:
    return token.kind != "sign" and token.text.lower() not in KEYWORDS


def _spelling(tokens: list[_Token], index: int) -> str:
    token = tokens[index]
    if token.kind == "name" and token.text.lower() in KEYWORDS:
        return token.text.lower()
    if token.text == "=" and token.kind == "sign":
        names_a_value = index >= 2 and tokens[index - 1].kind == "name" and tokens[index - 2].text == ","
        return "=" if names_a_value else "=="
    return token.text if token.kind == "sign" else f"t{index}"


@functools.lru_cache(maxsize=4096)
def _parse(text: str) -> ast.expr:
    tokens = _tokens(text)
    if not tokens:
        raise _MisreadError(0, _("An expression is missing here."), _("Write a value, such as 1 or `card.value`."))
    for first, second in itertools.pairwise(tokens):
        if (_is_value(first) or first.text in (")", "]")) and _is_value(second):
            raise _MissingSignError(first, second)
    source, offsets = "(", [0]
    for index, token in enumerate(tokens):
        spelling = _spelling(tokens, index) + " "
        source += spelling
        offsets += [token.offset] * len(spelling)
    offsets += [tokens[-1].offset] * 3
    unclear = _("This expression cannot be read here.")
    remedy = _("Look for a missing sign, word or bracket.")
    depth = 0
    for token in tokens:  # the brackets that we add must not pair with the writer's own
        depth += token.kind == "sign" and (token.text == "(") - (token.text == ")")
        if depth < 0:
            raise _MisreadError(token.offset, unclear, remedy)
    try:
        tree = ast.parse(source + ")", mode="eval").body
        return _restored(tree, tokens, offsets, 0)  # type: ignore[return-value]
    except SyntaxError as error:
        raise _MisreadError(offsets[min(max((error.offset or 1) - 1, 0), len(offsets) - 1)], unclear, remedy) from None
    except (RecursionError, MemoryError):
        raise _MisreadError(0, _("This expression is nested too deeply."), _("Split it into named rules.")) from None


def _restored(node: ast.AST, tokens: list[_Token], offsets: list[int], depth: int) -> ast.AST:
    """The tree with the writer's names and numbers back in it."""
    if depth > limits.EXPRESSION_DEPTH:
        raise RecursionError
    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.AST):
            setattr(node, field, _restored(value, tokens, offsets, depth + 1))
        elif isinstance(value, list):
            setattr(node, field, [_restored(item, tokens, offsets, depth + 1) for item in value])
    if isinstance(node, ast.Name):
        return _leaf(tokens[int(node.id[1:])])
    if isinstance(node, ast.Attribute):
        token = tokens[int(node.attr[1:])]
        node.attr, node.col_offset = as_name(token.text), token.offset
    elif isinstance(node, ast.keyword) and node.arg:
        token = tokens[int(node.arg[1:])]
        node.arg, node.col_offset = as_name(token.text), token.offset
    elif isinstance(node, ast.expr):
        node.col_offset = offsets[node.col_offset]
    return node


def _leaf(token: _Token) -> ast.expr:
    if token.kind == "name":
        return ast.Name(as_name(token.text), ast.Load(), col_offset=token.offset)
    if token.kind != "number":
        return ast.Constant(token.text if token.kind == "card" else token.text[1:-1].strip(), col_offset=token.offset)
    number = parse_number(token.text)
    if number is None:
        problem = _("`{text}` is not a number that can be used.", text=token.text[:40])
        remedy = _("Write it without separators, and keep it within {most}.", most=limits.NUMBER)
        raise _MisreadError(token.offset, problem, remedy)
    return ast.Constant(exact(number), col_offset=token.offset)  # type: ignore[arg-type]
