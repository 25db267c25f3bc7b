"""`--where`: a condition on a message's fields. Python's parser reads it; nothing in it is ever run."""

import ast
import operator
import re
import struct
import warnings
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import ENVELOPES, SCHEMA, opcodes_without_layout
from acdissect.messages.clues import NO_CLUE, Clue, all_of, any_of, opcode_clue, text_clue, word_clue
from acdissect.messages.filters import is_text
from acdissect.messages.message import Message
from acdissect.messages.paths import Path, all_paths, fields_at, follow
from acdissect.schema.model import Field, MessageType
from acdissect.text import printable, suggestion

MAX_LENGTH = 2000


def _in_envelope(key: str) -> Callable[[Message], int | None]:
    return lambda message: message.envelope.get(key)


_ABOUT_MESSAGE: dict[str, Callable[[Message], Any]] = {
    **{
        key: operator.attrgetter(key)
        for key in (
            *("frame", "time", "session", "connection", "direction", "queue", "sequence"),
            *("opcode", "sub_opcode", "name", "status", "duplicate"),
        )
    },
    "length": lambda message: len(message.data),
    **{key: _in_envelope(key) for one in ENVELOPES.values() for key in one.keys},
}
_ORDERINGS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
# Spellings from Wireshark and SQL, outside of quotes.
_OTHER_SPELLINGS = re.compile(
    r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[<>=!]=)|&&|\|\||[!=]|\b(?:AND|OR|NOT)\b"""
)
_IN_PYTHON = {"&&": " and ", "||": " or ", "!": " not ", "=": "==", "AND": "and", "OR": "or", "NOT": "not"}


class Value(NamedTuple):
    plain: Any  # a number wherever there is one
    names: tuple[str, ...] = ()  # of an enum value or of flags
    single_precision: bool = False


class Operand(NamedTuple):
    values: Callable[[Message], list[Value]]
    fields: Sequence[Field] = ()
    literals: Sequence[Any] = ()
    clue: Clue = NO_CLUE  # for its having any value
    key: str = ""  # of `_ABOUT_MESSAGE`


def compile_where(source: str, types: Sequence[MessageType] = ()) -> Callable[[Message], bool]:
    """A test for messages. Each name in it must exist in one of `types`, or else in any type."""
    return compile_with(Compiler(types or SCHEMA.messages), source)


def compile_with(compiler: "Compiler", source: str) -> Callable[[Any], bool]:
    try:
        if len(source) > MAX_LENGTH:
            raise AcdissectError(f"it is longer than {MAX_LENGTH} characters")
        return compiler.condition(_parse(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        problem = 'it is not a condition such as: weenie.name == "Academy Token" and weenie.burden > 5'
    except AcdissectError as error:
        problem = str(error)
    raise AcdissectError(printable(f"`where=` '{source[:200]}': {problem}"))


def where_clue(source: str, types: Sequence[MessageType] = ()) -> Clue:
    """What a condition calls for. It must be one that compiles."""
    return Compiler(types or SCHEMA.messages).clue(_parse(source))


def _parse(source: str) -> ast.expr:
    python = _OTHER_SPELLINGS.sub(lambda match: match[1] or _IN_PYTHON[match[0]], source)
    with warnings.catch_warnings(action="ignore"):  # they are about Python, such as a backslash in text
        return ast.parse(python.strip(), mode="eval").body


def _path(node: ast.expr) -> list[str | int] | None:
    match node:
        case ast.Name(id=name):
            return [name]
        case ast.Attribute(value=inner, attr=name) if start := _path(inner):
            return [*start, name]
        case ast.Subscript(value=inner, slice=index) if start := _path(inner):
            step = ast.literal_eval(index)
            return [*start, step] if isinstance(step, int | str) else None
    return None


def _value(member: Field, shown: Any) -> Value:
    if member.enum or member.flags:
        names = tuple(name for name in (shown if member.flags else [shown]) if isinstance(name, str))
        return Value(SCHEMA.number(member, shown), names)
    return Value(shown, (), member.shape is not None and member.shape.format.endswith("f"))


def _literal(values: Sequence[Any]) -> Operand:
    constant = [Value(value) for value in values]
    return Operand(lambda message: constant, literals=values)


def _rounded(value: Value, other: Value) -> Any:
    """0.1 as typed should equal the nearest four-byte float."""
    if other.single_precision and isinstance(value.plain, float) and abs(value.plain) < 3e38:
        return struct.unpack("f", struct.pack("f", value.plain))[0]
    return value.plain


def _equal(left: Value, right: Value) -> bool:
    for one, other in ((left, right), (right, left)):
        if isinstance(one.plain, str):
            texts = (other.plain,) if isinstance(other.plain, str) else other.names
            return one.plain.casefold() in map(str.casefold, texts)
    return bool(_rounded(left, right) == _rounded(right, left))


def _within(left: Value, right: Value) -> bool:
    if isinstance(left.plain, str) and isinstance(right.plain, str):
        return left.plain.casefold() in right.plain.casefold()
    return _equal(left, right)


def _are_numbers(left: Value, right: Value) -> bool:
    return isinstance(left.plain, int | float) and isinstance(right.plain, int | float)


def _value_clue(subject: Operand, literal: Any) -> Clue:
    """For the subject's being this, or having this text in it."""
    if subject.key in ("opcode", "sub_opcode") and isinstance(literal, int):
        return opcode_clue([literal])
    if subject.key == "name" and isinstance(literal, str):
        opcodes = [one.opcode for one in SCHEMA.messages if literal.casefold() in one.name.casefold()]
        for opcode, names in opcodes_without_layout():
            opcodes += [opcode for name in names if literal.casefold() in name.casefold()]
        return opcode_clue(opcodes)
    if subject.fields and isinstance(literal, str):
        texts = all(member.shape and is_text(member) for member in subject.fields)
        return text_clue(literal) if texts else NO_CLUE
    if subject.fields and isinstance(literal, int):
        return word_clue(literal) if all(map(_is_word, subject.fields)) else NO_CLUE
    return NO_CLUE


def _is_word(member: Field) -> bool:
    return member.shape is not None and member.shape.format in ("<I", "<i") and not member.is_boolean


class Compiler:
    def __init__(self, types: Sequence[MessageType]) -> None:
        self._types = types

    def condition(self, node: ast.expr) -> Callable[[Message], bool]:
        match node:
            case ast.BoolOp(op=word, values=parts):
                tests, combine = (
                    [self.condition(part) for part in parts],
                    all if isinstance(word, ast.And) else any,
                )
                return lambda message: combine(test(message) for test in tests)
            case ast.UnaryOp(op=ast.Not(), operand=inner):
                test = self.condition(inner)
                return lambda message: not test(message)
            case ast.Compare(left=first, ops=signs, comparators=others):
                tests = [
                    self._compare(*parts) for parts in zip([first, *others], signs, others, strict=False)
                ]
                return lambda message: all(test(message) for test in tests)
        values = self._operand(node).values
        return lambda message: any(value.plain for value in values(message))

    def clue(self, node: ast.expr) -> Clue:
        match node:
            case ast.BoolOp(op=word, values=parts):
                return (all_of if isinstance(word, ast.And) else any_of)(map(self.clue, parts))
            case ast.UnaryOp(op=ast.Not()):
                return NO_CLUE
            case ast.Compare(left=first, ops=signs, comparators=others):
                return all_of(map(self._comparison_clue, [first, *others], signs, others))
        return self._operand(node).clue

    def _comparison_clue(self, left_node: ast.expr, sign: ast.cmpop, right_node: ast.expr) -> Clue:
        left = self._operand(left_node, beside=right_node)
        right = self._operand(right_node, beside=left_node)
        clues = [left.clue, right.clue]
        if isinstance(sign, ast.Eq | ast.In):
            for subject, other in ((left, right), (right, left)):
                clues.append(any_of(_value_clue(subject, literal) for literal in other.literals))
        return all_of(clues)

    def _compare(
        self, left_node: ast.expr, sign: ast.cmpop, right_node: ast.expr
    ) -> Callable[[Message], bool]:
        left = self._operand(left_node, beside=right_node)
        right = self._operand(right_node, beside=left_node)
        self._check_literals(left, right)
        self._check_literals(right, left)
        negated = isinstance(sign, ast.NotEq | ast.NotIn)
        if order := _ORDERINGS.get(type(sign)):
            if any(isinstance(literal, str) for literal in (*left.literals, *right.literals)):
                raise AcdissectError("only numbers are greater or less")

            def holds(one: Value, other: Value) -> bool:
                return _are_numbers(one, other) and order(_rounded(one, other), _rounded(other, one))

        elif isinstance(sign, ast.Is | ast.IsNot):
            raise AcdissectError("use == or != in place of 'is'")
        else:
            is_text_search = isinstance(sign, ast.In | ast.NotIn) and not right.literals
            holds = _within if is_text_search else _equal  # type: ignore[assignment]

        def test(message: Message) -> bool:
            ones, others = left.values(message), right.values(message)
            # An absent field is neither equal nor unequal to anything.
            return (
                bool(ones and others)
                and any(holds(one, other) for one in ones for other in others) != negated
            )

        return test

    def _check_literals(self, subject: Operand, other: Operand) -> None:
        """Text set against a field that never holds text must be one of its enum's names."""
        shapes = [shape for member in subject.fields for shape in member.shapes]
        if not shapes or any(shape.kind not in ("int", "float", "bits") for shape in shapes):
            return
        names = _enum_names(subject.fields)
        for word in other.literals:
            if isinstance(word, str) and word.lower() not in names:
                hint = suggestion(word, names) if names else ", which is a number"
                raise AcdissectError(f"'{word}' is not a value of {subject.fields[0].id}{hint}")

    def _operand(self, node: ast.expr, beside: ast.expr | None = None) -> Operand:
        match node:
            case ast.Name(id="true" | "false" as word):
                return _literal([word == "true"])
            case ast.Name(id=word) if (
                beside and (other := _path(beside)) and word in _enum_names(self._fields(other))
            ):
                return _literal([word])
            case ast.BinOp(left=left, op=ast.BitAnd(), right=ast.Constant(value=int() as mask)):
                whole = self._operand(left)
                return Operand(
                    lambda message: [
                        Value(one.plain & mask) for one in whole.values(message) if isinstance(one.plain, int)
                    ],
                    clue=whole.clue,
                )
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                parts = [self._operand(item, beside) for item in items]
                if parts and all(part.literals for part in parts):
                    return _literal([literal for part in parts for literal in part.literals])
            case ast.Constant() | ast.UnaryOp(op=ast.USub()) if isinstance(
                ast.literal_eval(node), int | float | str
            ):
                return _literal([ast.literal_eval(node)])
            case _ if path := _path(node):
                return self._lookup(path)
        raise AcdissectError(f"'{ast.unparse(node)}' is not a field, a number or text in quotes")

    def _by_type(self, path: Path) -> dict[MessageType, Path]:
        """The full path in each type that has it. A label of the one-line form stands for its path."""
        found = {}
        for known in self._types:
            labelled = (
                [*steps, *path[1:]] for brief in known.brief if (steps := brief.split("."))[-1] == path[0]
            )
            for full in (path, *labelled):
                if fields_at(SCHEMA, SCHEMA.types[known.type], full):
                    found[known] = full
                    break
        return found

    def _fields(self, path: Path) -> list[Field]:
        having = self._by_type(_without_prefix(path)).items()
        return [one for known, full in having for one in fields_at(SCHEMA, SCHEMA.types[known.type], full)]

    def _lookup(self, whole: Path) -> Operand:
        path = _without_prefix(whole)
        if having := self._by_type(path):

            def values(message: Message) -> list[Value]:
                reached = follow(message.place(), having[message.type]) if message.type in having else ()
                return [_value(found.field, found.value) for found in reached]

            return Operand(values, self._fields(whole), clue=opcode_clue(known.opcode for known in having))
        dotted = ".".join(step for step in path if isinstance(step, str))
        if get := _ABOUT_MESSAGE.get(key := dotted.removeprefix("message.")):
            return Operand(lambda message: [] if (found := get(message)) is None else [Value(found)], key=key)
        known = {name for one in self._types for name in all_paths(SCHEMA, SCHEMA.types[one.type])}
        deeper = sorted(
            (name for name in known if name.endswith(f".{dotted}")), key=lambda name: (len(name), name)
        )
        hint = f"; did you mean {' or '.join(deeper[:3])}?" if deeper else ""
        hint = hint or suggestion(dotted, [*known, *(f"message.{key}" for key in _ABOUT_MESSAGE)])
        place = self._types[0].name if len(self._types) == 1 else "any of these message types"
        raise AcdissectError(f"there is no field '{dotted}' in {place}{hint or '; text goes in quotes'}")


def _without_prefix(path: Path) -> Path:
    return path[1:] if path[0] == "fields" and len(path) > 1 else path


def _enum_names(fields: Sequence[Field]) -> set[str]:
    enums = {member.enum or member.flags for member in fields} - {""}
    return {name for enum in enums for name in SCHEMA.enums[enum].numbers}
