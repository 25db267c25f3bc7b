"""Emits the Wireshark dissector: each type's plan as a Lua table, then the code in lua/ that runs it.

Tables keep the file clear of Lua's limits on locals and upvalues, however many types there are.
"""

import struct
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from acdissect.errors import AcdissectError
from acdissect.schema import plan
from acdissect.schema.codecs import single_byte_characters
from acdissect.schema.envelopes import envelopes
from acdissect.schema.expression import printed
from acdissect.schema.layout import size_of
from acdissect.schema.model import HEX_ROLES, SCALAR_NAMES, Field, Schema, Shape, Tree, Type, short_name
from acdissect.schema.password_commands import ECHO, PASSWORD_COMMANDS, PASSWORD_WORDS
from acdissect.schema.routes import TABLES, routes
from acdissect.schema.source import NOTICE, CodeWriter

PADDING = "padding"

_RUNTIME = ("bytes", "keys", "fields", "connections", "secrets", "dissector")
# Their fields are named `ac.x`, not `ac.type.x`.
_TOP_LEVEL = ("transport", "client_message", "server_message")
_HEX_IDS = ("opcode", "sub_opcode", "checksum_word", "cookie", "client_seed", "server_seed")
_ROLES = ("object_id", "account")  # those that the dissector acts on
# Lua takes 0 for true, so here a test gives 1 or 0.
_FORMS = {sign: f"({{0}} {sign} {{1}} and 1 or 0)" for sign in ("==", "<", "<=", ">", ">=")}
_FORMS |= {"!=": "({0} ~= {1} and 1 or 0)", "in": "(among({0}, {1}) and 1 or 0)", "not": "(1 - {0})"}
_FORMS |= {"and": "({0} == 0 and 0 or {1})", "or": "({0} ~= 0 and 1 or {1})", "negate": "(0 - {0})"}
_FORMS |= {"&": "band({0}, {1})", "^": "bxor({0}, {1})", "|": "({0} + {1} - band({0}, {1}))"}
_FORMS |= {"<<": "floor({0} * 2 ^ {1})", ">>": "floor({0} / 2 ^ {1})", "/": "floor({0} / {1})"}
_FORMS |= {"~": "(-1 - {0})", "?": "({0} ~= 0 and {1} or {2})", "name": 'v["{0}"]'}
_FORMS |= {"pos": "(r.pos - r.base)", "size": "(r.stop - r.base)", "eof": "(r.pos >= r.stop and 1 or 0)"}


def filter_name(owner: Type, member: Field, shape: Shape) -> str:
    """What Wireshark calls a field. A field has one type there, so each number in a switch has its own."""
    prefix = "ac" if owner.name in _TOP_LEVEL else f"ac.{short_name(owner.name)}"
    suffix = f"_{SCALAR_NAMES[shape.format[1]]}" if member.switch_on and shape.format else ""
    return f"{prefix}.{member.id}{suffix}"


def is_ip_address(owner: Type, member: Field) -> bool:
    return (owner.name, member.id) == ("transport::socket_address", "address")


class _Code(str):
    """Lua source, as opposed to a string's value."""


def _literal(value: Any) -> str:
    if isinstance(value, _Code):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        safe = (chr(b) if 32 <= b < 127 and chr(b) not in '"\\' else f"\\{b:03}" for b in value.encode())
        return '"' + "".join(safe) + '"'
    if isinstance(value, dict):
        keys = {key: f"[{key}]" if isinstance(key, int) else key for key in value}
        present = (key for key, item in value.items() if item or type(item) is int)
        return "{" + ", ".join(f"{keys[key]}={_literal(value[key])}" for key in present) + "}"
    if isinstance(value, list | tuple):
        return "{" + ", ".join(map(_literal, value)) + "}"
    return repr(value)


def _function(tree: Tree) -> _Code:
    """It takes the values read so far and the reader."""
    return _Code(f"function(v, r) return {printed(tree, _FORMS)} end")


class _Emitter:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._enums: dict[str, None] = {}
        self._encodings = {"cp1252"}  # which pstring has
        self._out = CodeWriter("  ")

    def tables(self) -> str:
        schema, out = self._schema, self._out
        bodies = sorted(message.type for message in schema.messages)
        owners = schema.reachable("transport", *bodies) + [one.head for one in envelopes(schema).values()]
        has_secrets = any(member.secret for owner in schema.reachable(*bodies) for member in owner.fields)
        if len({short_name(owner.name) for owner in owners}) < len(owners):
            raise AcdissectError("two types have the same name, so their Wireshark fields would too")
        with out.block("local TYPES = {", "}"):
            for owner in owners:
                if not owner.codec:
                    self._type(owner)
        with out.block("local ENUMS = {", "}"):
            out.line(*(f'["{name}"] = {_literal(schema.enums[name].names)},' for name in sorted(self._enums)))
        with out.block("local CHARACTERS = {", "}"):
            for name in sorted(self._encodings):
                codes = ", ".join(f"0x{ord(one):X}" for one in single_byte_characters(name))
                out.line(f'["{name}"] = {{[0]={codes}}},')
        with out.block("local SIDES = {", "}"):
            for way, one in envelopes(schema).items():
                head = f"head=TYPES.{one.head.name}, envelope={one.opcode:#x}, size={one.size}"
                with out.block(f"{way} = {{{head}, sub_opcode_at={one.sub_opcode_at},", "},"):
                    self._routes("inside", (way, one.name))
                    self._routes("outside", (way, "none"))
        out.line(f"local SECRET_FIELDS = {_literal(has_secrets)} -- in any message")
        out.line(f"local HEADERS = {_literal(list(self._headers()))}")
        out.line(f"local PASSWORD_COMMANDS = {_literal(PASSWORD_COMMANDS)}")
        out.line(f"local PASSWORD_WORDS, COMMAND_ECHO = {_literal(PASSWORD_WORDS)}, {_literal(ECHO)}")
        return out.text()

    def _routes(self, key: str, route: tuple[str, str]) -> None:
        """Each opcode's message, or only its name where no layout is known."""
        named = (self._schema.enums.get(f"named_opcodes::{table}") for table in ("anywhere", TABLES[route]))
        entries: dict[int, plan.Table] = {
            opcode: {"name": names[0]} for one in named if one for opcode, names in one.aliases.items()
        }
        for opcode, one in routes(self._schema)[route].items():
            entries[opcode] = {"name": one.name, "type": one.type, "brief": one.brief}
        with self._out.block(f"{key} = {{", "},"):
            self._out.line(*(f"[{opcode:#06x}] = {_literal(entries[opcode])}," for opcode in sorted(entries)))

    def _headers(self) -> Iterator[dict[str, Any]]:
        flags = self._schema.enums["transport::packet_flags"].numbers
        for member in self._schema.types["transport"].fields:
            if member.id in flags:
                size = size_of(self._schema, plan.item_steps(self._schema, member))
                yield {"id": member.id, "flag": flags[member.id], "size": size.least if size.fixed else None}

    def _type(self, owner: Type) -> None:
        tables = plan.as_tables(plan.plan_of(self._schema, owner), _function, partial(self._value, owner))
        with self._out.block(f'["{owner.name}"] = {{', "},"):
            if owner.parameters:
                self._out.line(f"parameters = {_literal(owner.parameters)},")
            self._out.line(*(f"{_literal(table)}," for table in tables))

    def _value(self, owner: Type, step: plan.Value) -> dict[str, Any]:
        """How Wireshark shows it."""
        member = step.field
        self._enums |= {name: None for name in (member.enum, member.flags) if name}
        if member.encoding and not member.encoding.startswith("utf"):
            if not single_byte_characters(member.encoding):
                raise AcdissectError(f"{owner.name}.{member.id}: Wireshark cannot read {member.encoding}")
            self._encodings.add(member.encoding)
        keys = self._schema.enums[owner.by_id[member.role_from].enum].roles if member.role_from else {}
        roles = {key: role for key, role in keys.items() if role in _ROLES}
        is_silent = member.id == PADDING or getattr(step, "codec", "") in ("align", "nothing")
        return {
            "name": not is_silent and filter_name(owner, member, step.shape),
            "kind": "ipv4" if is_ip_address(owner, member) else step.shape.kind,
            "width": isinstance(step, plan.Number) and struct.calcsize(step.layout),
            "enum": member.enum,
            "flags": member.flags,
            "boolean": member.is_boolean,
            "hex": bool(member.flags or member.role in HEX_ROLES or member.id in _HEX_IDS)
            or "object_id" in roles.values(),
            "role": member.role in _ROLES and member.role,
            "key": roles and member.role_from,
            "roles": roles,
            "doc": " ".join(member.doc.split()),
        }


def emit_lua(schema: Schema) -> str:
    first, *rest = ((Path(__file__).parent / "lua" / f"{name}.lua").read_text("utf-8") for name in _RUNTIME)
    head = f"-- The Asheron's Call dissector of acdissect, for Wireshark.\n-- {NOTICE}\n"
    return "\n".join([head, first, _Emitter(schema).tables(), *rest])
