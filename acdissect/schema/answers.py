"""The `-answers` key of a client message: its lines parsed, checked and put into words."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from acdissect.errors import AcdissectError
from acdissect.schema.model import Answers, Field, MessageType, Schema, Type

# Each list of `-answers`, in the order in which a message is tried against them, and its title.
PARTS = {
    "refusals": "Refused by",
    "ends": "Ended by",
    "begins": "Begun with",
    "replies": "Answered by",
    "later": "Followed by",
    "prompts": "Sent in reply to",
}
MARKS = ("together", "sustains", "launches", "at_once", "busy", "chance", "waits")
STRAYS = "strays"  # the set of what any action may get, if no action expects it
PLAYER, NAMED, LAUNCHED, LESS = "player", "named", "launched", "less"
_WORDS = (PLAYER, NAMED, LAUNCHED, LESS, "true", "false")

_CONDITION = re.compile(r"(\$?[a-z0-9_.]+)(!?)([=~])(.+)")


class Condition(NamedTuple):
    path: str  # into the reply, or after a `$` into the request
    negated: bool
    is_pattern: bool
    values: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.path}{'!' * self.negated}{'~' if self.is_pattern else '='}{'|'.join(self.values)}"


@dataclass(frozen=True, eq=False)
class Reply:
    """One way in which a type of server message can answer a type of client message."""

    type: MessageType
    part: str
    conditions: tuple[Condition, ...]
    marks: frozenset[str]
    is_vague: bool  # chosen by a glob and tied by nothing
    is_tied: bool  # it repeats a value of the request, or names one of its objects

    @property
    def ends(self) -> bool:
        return self.part in ("ends", "refusals")


def _expanded(schema: Schema, lines: tuple[str, ...], within: tuple[str, ...] = ()) -> Iterator[list[str]]:
    """The words of each line, with a set's lines in place of its name."""
    for line in lines:
        name, *rest = shlex.split(line)
        if name in schema.reply_sets and name not in within:
            inner = _expanded(schema, schema.reply_sets[name], (*within, name))
            yield from (words + rest for words in inner)
        else:
            yield [name, *rest]


def _condition(word: str) -> Condition:
    if not (found := _CONDITION.fullmatch(word)):
        raise AcdissectError(f"'{word}' is no condition, and none of {', '.join(MARKS)}")
    path, negated, operator, value = found.groups()
    is_pattern = operator == "~"
    return Condition(path, bool(negated), is_pattern, (value,) if is_pattern else tuple(value.split("|")))


def _ties(condition: Condition) -> bool:
    exact = not (condition.negated or condition.is_pattern)
    return exact and any(value in (NAMED, LAUNCHED) or value.startswith("$") for value in condition.values)


def _stray_lines(answers: Answers) -> tuple[str, ...]:
    """An end that is sent twice is one too."""
    return (STRAYS, *(f"{line} together" for line in answers.ends))


def replies_of(schema: Schema, answers: Answers, *, with_strays: bool = False) -> Iterator[Reply]:
    for part in (*PARTS, STRAYS) if with_strays else PARTS:
        lines = _stray_lines(answers) if part == STRAYS else getattr(answers, part)
        for name, *words in _expanded(schema, lines):
            conditions = tuple(_condition(word) for word in words if word not in MARKS)
            marks = frozenset(words).intersection(MARKS)
            tied = any(map(_ties, conditions))
            types = [one for one in schema.messages if one.direction == "s2c" and fnmatchcase(one.name, name)]
            if not types:
                raise AcdissectError(f"'{name}' is no server message and no set")
            yield from (Reply(one, part, conditions, marks, "*" in name and not tied, tied) for one in types)


def _fields_at(schema: Schema, owner: Type, path: str) -> list[Field]:
    step, _, rest = path.partition(".")
    if not (member := owner.by_id.get(step)):
        return []
    inner = (schema.types[shape.type] for shape in member.shapes if shape.type)
    return [found for one in inner for found in _fields_at(schema, one, rest)] if rest else [member]


def _check(schema: Schema, request: MessageType, reply: Reply) -> None:
    def field(path: str) -> Field:
        owner = request if path.startswith("$") else reply.type
        if not (found := _fields_at(schema, schema.types[owner.type], path.removeprefix("$"))):
            raise AcdissectError(f"{owner.name} has no field '{path}'")
        return found[0]

    for condition in reply.conditions:
        member = field(condition.path)
        names = schema.enums[member.enum or member.flags].numbers if member.enum or member.flags else {}
        for value in () if condition.is_pattern else condition.values:
            if value.startswith("$"):
                field(value)
            elif not (value in _WORDS or value in names or value.isdigit()):
                raise AcdissectError(f"'{value}' is no value of {reply.type.name}'s {condition.path}")


def check_answers(schema: Schema) -> None:
    """Needs all of `ksy/`, since a line may name a message of any file."""
    requests = {one.name: one for one in schema.messages if one.direction == "c2s"}
    for request in requests.values():
        try:
            if request.answers is None:
                raise AcdissectError("the key is missing; write '-answers: none' if nothing answers it")
            for reply in replies_of(schema, request.answers, with_strays=True):
                _check(schema, request, reply)
            if unknown := set(request.answers.until) - set(requests):
                raise AcdissectError(f"'{min(unknown)}' is no client message")
        except (AcdissectError, ValueError) as error:
            file = request.type.partition("::")[0]
            raise AcdissectError(f"{file}.ksy: -answers of {request.name}: {error}") from None


def answer_sections(schema: Schema, answers: Answers) -> Iterator[tuple[str, tuple[str, ...]]]:
    """For the reference: a title and lines for each list, with the names of the replies that a set has."""
    limits = {
        "ends": f" (overdue after {answers.within:g} s of silence)",
        "later": f" (until {answers.lingers:g} s of silence)",
    }
    for part in ("prompts", "begins", "replies", "ends", "refusals", "later"):
        names: dict[str, list[str]] = {}
        for name, *words in _expanded(schema, getattr(answers, part)):
            names.setdefault(" ".join(words), []).append(name)
        lines = (", ".join(alike) + (f": `{rest}`" if rest else "") for rest, alike in names.items())
        if names:
            yield PARTS[part] + limits.get(part, ""), tuple(lines)
    if answers.until:
        yield "Over once the client sends", answers.until
    if not any(getattr(answers, part) for part in PARTS if part != "prompts"):
        yield PARTS["replies"], ("Nothing.",)
