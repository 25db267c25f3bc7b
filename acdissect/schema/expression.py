"""Kaitai's expression language: parsing with type checks, evaluating, and printing as source."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple, Protocol

from acdissect.schema.model import Tree

MAX_TOKENS = 200
_MAX_NODES = 400

_TOKEN = re.compile(
    r"\s*(0x[0-9a-fA-F_]+|0b[01_]+|0o[0-7_]+|\d[\d_]*(?:\.\d+)?|\w+(?:::\w+)*|<<|>>|[<>=!]=|\S)", re.ASCII
)
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_LEAVES = ("number", "name", "path", "stream")
# Loosest first.
_LEVELS = (("|",), ("^",), ("&",), ("<<", ">>"), ("+", "-"), ("*", "/", "%"))


class ExpressionError(Exception):
    """An expression is malformed, or outside the subset."""


class Typed(NamedTuple):
    tree: Tree
    kind: str  # "int", "float", "bool" or an enum's full name


class NameResolver(Protocol):
    """What the words of an expression mean where it stands."""

    def variable(self, name: str) -> Typed: ...

    def enum_value(self, path: str) -> Typed: ...


def parse(source: str, names: NameResolver) -> Typed:
    tokens = _TOKEN.findall(source)
    if len(tokens) > MAX_TOKENS:
        raise ExpressionError(f"it has more than {MAX_TOKENS} parts")
    parser = _Parser(tokens, names)
    try:
        result = parser.conditional()
    except RecursionError:
        raise ExpressionError("it is nested too deeply") from None
    if parser.peek():
        raise ExpressionError(f"unexpected '{parser.peek()}'")
    if any(count > _MAX_NODES for count, _ in enumerate(nodes(result.tree))):
        raise ExpressionError("it is too large once its instances are filled in")
    return result


def _require(operand: Typed, what: str, *kinds: str) -> Tree:
    if operand.kind not in kinds:
        hint = "; use .to_i" if "::" in operand.kind else ""
        raise ExpressionError(f"{what} needs {' or '.join(kinds)}, not {operand.kind}{hint}")
    return operand.tree


class _Parser:
    def __init__(self, tokens: list[str], names: NameResolver) -> None:
        self._tokens = tokens[::-1]
        self._names = names

    def peek(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _accept(self, *tokens: str) -> str:
        return self._tokens.pop() if self.peek() in tokens else ""

    def _next(self) -> str:
        if not self._tokens:
            raise ExpressionError("it ends too early")
        return self._tokens.pop()

    def _expect(self, token: str) -> None:
        if (found := self._next()) != token:
            raise ExpressionError(f"expected '{token}', not '{found}'")

    def conditional(self) -> Typed:
        test = self._logical("or", lambda: self._logical("and", self._negation))
        if not self._accept("?"):
            return test
        if_true = self.conditional()
        self._expect(":")
        if_false = _require(self.conditional(), "the second branch of '?'", if_true.kind)
        return Typed(("?", _require(test, "'?'", "bool"), if_true.tree, if_false), if_true.kind)

    def _logical(self, word: str, operand: Callable[[], Typed]) -> Typed:
        left = operand()
        while self._accept(word):
            left = Typed((word, _require(left, word, "bool"), _require(operand(), word, "bool")), "bool")
        return left

    def _negation(self) -> Typed:
        if self._accept("not"):
            return Typed(("not", _require(self._negation(), "not", "bool")), "bool")
        left = self._binary(0)
        if sign := self._accept(*_COMPARISONS):
            right = self._binary(0)
            numeric = left.kind in ("int", "float") or sign not in ("==", "!=")
            kinds = ("int", "float") if numeric else (left.kind,)
            return Typed(
                (sign, _require(left, f"'{sign}'", *kinds), _require(right, f"'{sign}'", *kinds)), "bool"
            )
        return left

    def _binary(self, level: int) -> Typed:
        if level == len(_LEVELS):
            return self._unary()
        left = self._binary(level + 1)
        while sign := self._accept(*_LEVELS[level]):
            operands = (_require(side, f"'{sign}'", "int") for side in (left, self._binary(level + 1)))
            left = Typed((sign, *operands), "int")
        return left

    def _unary(self) -> Typed:
        if self._accept("-"):
            operand = self._unary()
            tree = _require(operand, "'-'", "int", "float")
            return Typed(("number", -tree[1]) if tree[0] == "number" else ("negate", tree), operand.kind)
        if self._accept("~"):
            return Typed(("~", _require(self._unary(), "'~'", "int")), "int")
        value = self._atom()
        while self._accept("."):
            member = self._next()
            if member != "to_i" or value.kind in ("int", "float"):
                raise ExpressionError(f"'.{member}' is outside the supported subset")
            value = Typed(value.tree, "int")
        return value

    def _atom(self) -> Typed:
        token = self._next()
        if token == "(":
            inner = self.conditional()
            self._expect(")")
            return inner
        if token in ("true", "false"):
            return Typed(("number", int(token == "true")), "bool")
        if token == "_io":
            self._expect(".")
            if (member := self._next()) not in ("pos", "size", "eof"):
                raise ExpressionError(f"'_io.{member}' is outside the supported subset")
            return Typed(("stream", member), "bool" if member == "eof" else "int")
        if token[0].isdigit():
            try:
                number = float(token) if "." in token else int(token, 0)
            except ValueError:
                raise ExpressionError(f"'{token}' is not a number") from None
            if number >= 2**64:
                raise ExpressionError("a number in it has more than 64 bits")
            return Typed(("number", number), type(number).__name__)
        if "::" in token:
            return self._names.enum_value(token)
        if token.isidentifier():
            while self.peek() == "." and self._tokens[-2:-1] != ["to_i"]:
                token += self._next() + self._next()
            return self._names.variable(token)
        raise ExpressionError(f"'{token}' is outside the supported subset")


def nodes(tree: Tree) -> Iterator[Tree]:
    yield tree
    if tree[0] not in _LEAVES:
        for operand in tree[1:]:
            yield from nodes(operand)


def seen_through(path: str, tree: Tree) -> Tree:
    """An expression of the structure at `path`, for use from outside it."""
    if tree[0] in ("name", "path"):
        return ("path", f"{path}.{tree[1]}")
    return tree if tree[0] in _LEAVES else (tree[0], *(seen_through(path, one) for one in tree[1:]))


def names_in(tree: Tree) -> set[str]:
    return {node[1] for node in nodes(tree) if node[0] == "name"}


def stream_uses(tree: Tree) -> set[str]:
    return {node[1] for node in nodes(tree) if node[0] == "stream"}


def looks_ahead(tree: Tree) -> bool:
    """Whether it depends on what follows, which a writer does not know yet."""
    return bool(stream_uses(tree) - {"pos"})


def _shift_left(value: int, places: int) -> int:
    if places > 64:
        raise OverflowError(f"a shift by {places} bits")
    return value << places


_OPERATORS: dict[str, Callable[..., Any]] = {
    "negate": operator.neg,
    "not": operator.not_,
    "~": operator.invert,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": _shift_left,
    ">>": operator.rshift,
    "in": lambda number, choices: number in choices,  # only a plan has it
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def evaluate(tree: Tree, scope: Mapping[str, Any], pos: int = 0, size: int = 0) -> Any:
    """The value of an expression. Raises KeyError when it names a field that is absent."""
    kind = tree[0]
    if kind == "number":
        return tree[1]
    if kind == "name":
        return scope[tree[1]]
    if kind == "path":
        return reduce(operator.getitem, tree[1].split("."), scope)
    if kind == "stream":
        return {"pos": pos, "size": size, "eof": pos >= size}[tree[1]]
    first = evaluate(tree[1], scope, pos, size)
    if kind == "?":
        return evaluate(tree[2 if first else 3], scope, pos, size)
    if kind == "and":
        return first and evaluate(tree[2], scope, pos, size)
    if kind == "or":
        return first or evaluate(tree[2], scope, pos, size)
    if len(tree) == 2:
        return _OPERATORS[kind](first)
    second = tree[2]  # nearly always a number, which is worth sparing the call
    return _OPERATORS[kind](first, second[1] if second[0] == "number" else evaluate(second, scope, pos, size))


# How Python spells each operator that is not simply put between its operands.
PYTHON = {"name": "v_{0}", "?": "({1} if {0} else {2})", "/": "({0} // {1})"}
PYTHON |= {"negate": "(-{0})", "~": "(~{0})", "not": "(not {0})"}


def printed(tree: Tree, forms: Mapping[str, str]) -> str:
    """Source in the language whose `forms` these are. They include `pos`, `size` and `eof`."""
    kind, first = tree[:2]
    if kind == "number":
        return f"{{{', '.join(map(str, first))}}}" if isinstance(first, tuple) else repr(first)
    if kind == "stream":
        return forms[first]
    operands = [first] if kind == "name" else [printed(operand, forms) for operand in tree[1:]]
    return forms.get(kind, f"({{0}} {kind} {{1}})").format(*operands)
