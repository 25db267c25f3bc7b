"""The message types, and the names and numbers that users may call them by."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from acdissect.errors import AcdissectError
from acdissect.generated.model import SCHEMA as _GENERATED
from acdissect.schema.envelopes import envelopes
from acdissect.schema.model import MessageType, Schema
from acdissect.schema.routes import TABLES, routes
from acdissect.text import printable, suggestion

SCHEMA: Schema = _GENERATED
ROUTES = routes(SCHEMA)
ENVELOPES = envelopes(SCHEMA)

GAME_EVENT = ENVELOPES["s2c"].opcode
GAME_ACTION = ENVELOPES["c2s"].opcode
_ENVELOPE_NAMES = {
    GAME_EVENT: ("Ordered_GameEvent", "GameEvent"),
    GAME_ACTION: ("Ordered_GameAction", "GameAction"),
}
_ACE_PREFIXES = {"none": "gamemessage", "game_action": "gameaction", "game_event": "gameevent"}


def name_without_layout(direction: str, envelope: str, opcode: int) -> str | None:
    for table in (TABLES[direction, envelope], "anywhere"):
        names = SCHEMA.enums.get(f"named_opcodes::{table}")
        if names and opcode in names.aliases:
            return names.aliases[opcode][0]
    return None


def opcodes_without_layout() -> Iterator[tuple[int, tuple[str, ...]]]:
    for name in SCHEMA.enums:
        if name.startswith("named_opcodes::"):
            yield from SCHEMA.enums[name].aliases.items()


class TypeSet(NamedTuple):
    """What some patterns stand for. Numbers cover envelopes, and opcodes that have no layout."""

    types: tuple[MessageType, ...]
    opcodes: frozenset[int]


@cache
def _spellings() -> dict[str, list[MessageType | int]]:
    spellings: dict[str, list[MessageType | int]] = {}
    for message in SCHEMA.messages:
        for name in (message.name, *message.aliases):
            spellings.setdefault(name, []).append(message)
    for opcode, names in (*_ENVELOPE_NAMES.items(), *opcodes_without_layout()):
        for name in names:
            spellings.setdefault(name, [opcode])
    return spellings


def all_names() -> list[str]:
    return list(_spellings())


def _as_opcode(pattern: str) -> int | None:
    if re.fullmatch(r"[1-9][0-9]{0,9}", pattern):
        return int(pattern)
    return int(pattern, 16) if re.fullmatch(r"0x[0-9a-f]{1,8}|[0-9a-f]{4}", pattern) else None


def _by_ending(wanted: str) -> list[MessageType | int]:
    """People drop the domain: "CharacterSet" for Login_LoginCharacterSet."""
    names = {known.name for known in SCHEMA.messages if known.name.lower().partition("_")[2] == wanted}
    longer = {known.name for known in SCHEMA.messages if known.name.lower().endswith(wanted)}
    if not names and len(longer) == 1 and (name := min(longer))[-len(wanted)].isupper():
        names = {name}
    return [known for known in SCHEMA.messages if known.name in names]


def _by_ace_class(wanted: str) -> list[MessageType | int]:
    """ACE's classes put the envelope before the name: GameEventUseDone."""
    return [
        known
        for known in SCHEMA.messages
        for name in (*known.aliases, known.name.partition("_")[2], known.name.replace("_", ""))
        if wanted == _ACE_PREFIXES[known.envelope] + name.lower()
    ]


def _matches(pattern: str) -> list[MessageType | int]:
    wanted = pattern.lower()
    if (opcode := _as_opcode(wanted)) is not None:
        envelope = {one.opcode: one.name for one in ENVELOPES.values()}.get(opcode)
        return [
            opcode,
            *(known for known in SCHEMA.messages if known.opcode == opcode or known.envelope == envelope),
        ]
    if route := re.fullmatch(r"(0xf7b[01])/(0x[0-9a-f]{1,8})", wanted):  # as `describe` lists them
        inner = int(route[2], 16)
        wrapped = (item for item in _matches(route[1]) if isinstance(item, MessageType))
        return [known for known in wrapped if known.opcode == inner] or [inner]
    spellings = _spellings()
    start = re.split(r"[*?[]", wanted)[0]  # imports look up many names, and a glob is slow to compile
    found = [
        item
        for name, items in spellings.items()
        if (lower := name.lower()).startswith(start)
        and (lower == wanted if start == wanted else fnmatchcase(lower, wanted))
        for item in items
    ]
    found = found or _by_ending(wanted) or _by_ace_class(wanted)
    if not found:
        hint = suggestion(pattern.strip("*"), spellings) or "; 'acdissect describe' lists them"
        raise AcdissectError(printable(f"no message type matches '{pattern}'{hint}"))
    return found + [
        more
        for item in found
        if isinstance(item, int) and item in _ENVELOPE_NAMES
        for more in _matches(hex(item))
    ]


def find_types(patterns: Iterable[str | int]) -> TypeSet:
    """The types for names of any project, globs and opcodes, in any case. Commas separate too."""
    found = [
        item for text in patterns for pattern in str(text).split(",") for item in _matches(pattern.strip())
    ]
    types = dict.fromkeys(item for item in found if isinstance(item, MessageType))
    return TypeSet(tuple(types), frozenset(item for item in found if isinstance(item, int)))


@cache
def has_field(known: MessageType | None, name: str) -> bool:
    """Whether its layout has a place for it. That takes no decoding."""
    return known is not None and name in SCHEMA.types[known.type].by_id
