"""Emits the loaded schemas as a Python module, which imports far faster than the YAML loads."""

import dataclasses
import hashlib
from collections.abc import Callable
from typing import Any

from acdissect.schema.model import Field, Schema
from acdissect.schema.source import NOTICE, CodeWriter
from acdissect.schema.walk import Finder

# Attributes that have no say in what is read from the bytes. `source` is the spelling of an expression.
_WORDING = ("doc", "notes", "brief", "answers", "value_names", "source")
_CONTENTS: dict[str, Callable[[Field, str], bool]] = {
    "WITH_ACCOUNTS": lambda member, role: role == "account",
    "WITH_SECRETS": lambda member, role: member.secret,
    "WITH_SENTENCES": lambda member, role: role in ("typed_text", "game_text"),
}


def _literal(value: Any, skip: tuple[str, ...] = ()) -> str:
    if dataclasses.is_dataclass(value):
        parts = []
        for field in dataclasses.fields(value):
            item = getattr(value, field.name)
            default = (
                field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
            )
            if field.name not in skip and item != default:
                text = _literal(item, skip)
                parts.append(text if default is dataclasses.MISSING else f"{field.name}={text}")
        return f"{type(value).__name__}({', '.join(parts)})"
    if isinstance(value, tuple):
        return f"({', '.join(_literal(item, skip) for item in value)}{',' if len(value) == 1 else ''})"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_literal(item, skip)}" for key, item in value.items()) + "}"
    return ascii(value)


def fingerprint(schema: Schema) -> str:
    """Changes with layouts, names and annotations, and not with how they are described."""
    parts = (dict(sorted(schema.types.items())), dict(sorted(schema.enums.items())), schema.messages)
    return hashlib.sha256(_literal(parts, _WORDING).encode()).hexdigest()[:16]


def emit_model(schema: Schema) -> str:
    out = CodeWriter()
    out.line(f"# {NOTICE}")
    out.line("from acdissect.schema.model import *", "")
    # A run uses few of the types, so each is built when it is first asked for.
    with out.block("_TYPES = OnDemand({", "})"):
        for name, owner in sorted(schema.types.items()):
            with out.block(f"{name!r}: lambda: {_literal(owner, skip=('fields',))[:-1]}, fields=(", ")),"):
                out.line(*(f"{_literal(member)}," for member in owner.fields))
    with out.block("_ENUMS = OnDemand({", "})"):
        out.line(*(f"{name!r}: lambda: {_literal(enum)}," for name, enum in sorted(schema.enums.items())))
    with out.block("_MESSAGES = (", ")"):
        out.line(*(f"{_literal(message)}," for message in schema.messages))
    with out.block("_REPLY_SETS = {", "}"):
        out.line(*(f"{name!r}: {_literal(lines)}," for name, lines in schema.reply_sets.items()))
    out.line("SCHEMA = Schema(_TYPES, _ENUMS, _MESSAGES, reply_sets=_REPLY_SETS)")
    # Masking must know these at once, and finding them would build every type.
    for name, wanted in _CONTENTS.items():
        finder = Finder(schema, wanted)
        types = {known.type for known in schema.messages if finder.plan(schema.types[known.type])}
        out.line(f"{name} = frozenset({sorted(types)!r})")
    out.line(f"FINGERPRINT = {fingerprint(schema)!r}")
    return out.text()
