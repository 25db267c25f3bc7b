"""Emits the Wireshark dissector: the schemas as Lua tables, then the code in lua/ that walks them.

Tables keep the file clear of Lua's limits on locals and upvalues, however many types there are.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from acdissect.errors import AcdissectError
from acdissect.schema.envelopes import envelopes
from acdissect.schema.layout import Sizes, bit_runs, bit_word
from acdissect.schema.model import (
    HEX_ROLES,
    SCALAR_NAMES,
    Expression,
    Field,
    Schema,
    Shape,
    Tree,
    Type,
    short_name,
)
from acdissect.schema.password_commands import PASSWORD_COMMANDS
from acdissect.schema.routes import TABLES, routes
from acdissect.schema.source import NOTICE, Source

PADDING = "padding"

_RUNTIME = ("bytes", "keys", "fields", "connections", "dissector")
# Their fields are named `ac.x`, not `ac.type.x`.
_TOP_LEVEL = ("transport", "client_message", "server_message")
_HEX_IDS = ("opcode", "sub_opcode", "checksum_word", "cookie", "client_seed", "server_seed")
_TESTS = {"==": "==", "!=": "~=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
_CALLS = {"&": "band", "^": "bxor"}
_STREAM = {"pos": "(r.pos - r.base)", "size": "(r.stop - r.base)"}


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


def _is_test(tree: Tree) -> bool:
    return tree[0] in (*_TESTS, "and", "or", "not") or tree == ("stream", "eof")


def _test(tree: Tree) -> str:
    """Lua takes 0 for true, so tests and numbers are kept apart."""
    kind = tree[0]
    if not _is_test(tree):
        return f"({_number(tree)} ~= 0)"
    if kind == "stream":
        return "(r.pos >= r.stop)"
    if kind == "not":
        return f"(not {_test(tree[1])})"
    if kind in _TESTS:
        return f"({_number(tree[1])} {_TESTS[kind]} {_number(tree[2])})"
    return f"({_test(tree[1])} {kind} {_test(tree[2])})"


def _number(tree: Tree) -> str:
    kind = tree[0]
    if _is_test(tree):
        return f"({_test(tree)} and 1 or 0)"
    if kind == "number":
        return f"({tree[1]})" if tree[1] < 0 else str(tree[1])
    if kind == "name":
        return f'v["{tree[1]}"]'
    if kind == "stream":
        return _STREAM[tree[1]]
    if kind == "?":
        return f"({_test(tree[1])} and {_number(tree[2])} or {_number(tree[3])})"
    operands = [_number(operand) for operand in tree[1:]]
    if kind in _CALLS:
        return f"{_CALLS[kind]}({', '.join(operands)})"
    forms = {
        "negate": "(-{0})",
        "~": "(-1 - {0})",
        "/": "floor({0} / {1})",
        "<<": "floor({0} * 2 ^ {1})",
        ">>": "floor({0} / 2 ^ {1})",
        "|": "({0} + {1} - band({0}, {1}))",
    }
    return forms.get(kind, f"({{0}} {kind} {{1}})").format(*operands)


def _function(expression: Expression | None, *, is_test: bool = False) -> _Code | None:
    """It takes the values read so far and the reader."""
    body = expression and (_test if is_test else _number)(expression.tree)
    return _Code(f"function(v, r) return {body} end") if body else None


class _Emitter:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._enums: dict[str, None] = {}
        self._out = Source("  ")

    def tables(self) -> str:
        schema, out = self._schema, self._out
        owners = schema.reachable("transport", *sorted(message.type for message in schema.messages))
        owners += [schema.types[name] for name in _TOP_LEVEL[1:]]
        if len({short_name(owner.name) for owner in owners}) < len(owners):
            raise AcdissectError("two types have the same name, so their Wireshark fields would too")
        with out.block("local TYPES = {", "}"):
            for owner in owners:
                if not owner.codec:
                    self._type(owner)
        with out.block("local ENUMS = {", "}"):
            out.line(*(f'["{name}"] = {_literal(schema.enums[name].names)},' for name in sorted(self._enums)))
        with out.block("local ROUTES = {", "}"):
            for route, known in routes(schema).items():
                with out.block(f"{TABLES[route]} = {{", "},"):
                    entries = self._names_without_layout(route) | {
                        opcode: {"name": one.name, "type": short_name(one.type), "brief": one.brief}
                        for opcode, one in known.items()
                    }
                    out.line(*(f"[{key:#06x}] = {_literal(entries[key])}," for key in sorted(entries)))
        with out.block("local SIDES = {", "}"):
            for way, one in envelopes(schema).items():
                out.line(
                    f"{way} = {{head=TYPES.{one.head.name}, envelope={one.opcode:#x}, size={one.size}, "
                    f"sub_opcode_at={one.sub_opcode_at}, inside=ROUTES.{TABLES[way, one.name]}, "
                    f"outside=ROUTES.{TABLES[way, 'none']}}},"
                )
        out.line(f"local HEADERS = {_literal(list(self._headers()))}")
        out.line(f"local PASSWORD_COMMANDS = {_literal(PASSWORD_COMMANDS)}")
        return out.text()

    def _names_without_layout(self, route: tuple[str, str]) -> dict[int, dict[str, Any]]:
        tables = (self._schema.enums.get(f"named_opcodes::{table}") for table in ("anywhere", TABLES[route]))
        return {key: {"name": names[0]} for one in tables if one for key, names in one.aliases.items()}

    def _headers(self) -> Iterator[dict[str, Any]]:
        flags, sizes = self._schema.enums["transport::packet_flags"].numbers, Sizes(self._schema)
        for member in self._schema.types["transport"].fields:
            if member.id in flags:
                size = sizes.of_item(member)
                yield {"id": member.id, "flag": flags[member.id], "size": size.least if size.fixed else None}

    def _type(self, owner: Type) -> None:
        is_head = owner.name in _TOP_LEVEL[1:]
        with self._out.block(f'["{short_name(owner.name)}"] = {{', "},"):
            if owner.parameters:
                self._out.line(f"parameters = {_literal(owner.parameters)},")
            for run in bit_runs(owner.fields[:-1] if is_head else owner.fields):
                for member, more in zip(run, self._bits(run) if run[0].bits else [{}], strict=True):
                    self._out.line(f"{_literal(self._member(owner, member) | more)},")

    @staticmethod
    def _bits(run: list[Field]) -> list[dict[str, Any]]:
        layout, places = bit_word(run)
        return [
            {"word": _scalar(layout), "unit": 1 << shift, "range": mask + 1, "last": member is run[-1]}
            for member, (shift, mask) in zip(run, places, strict=True)
        ]

    def _member(self, owner: Type, member: Field) -> dict[str, Any]:
        if member.terminator is not None or member.pad is not None or member.contents is not None:
            raise AcdissectError(
                f"{owner.name}.{member.id}: the Lua dissector cannot read this kind of field"
            )
        valid = member.valid
        cases = {"other" if key is None else key: shape for key, shape in member.cases.items()}
        return {
            "id": member.id,
            "when": _function(member.condition, is_test=True),
            "count": _function(member.repeat),
            "to_end": member.repeat_to_end,
            "size": _Code("function(v, r) return r.stop - r.pos end")
            if member.size_to_end
            else _function(member.size),
            "switch": _function(member.switch_on),
            "cases": {key: self._shape(owner, member, shape) for key, shape in cases.items()},
            "minimum": valid and _function(valid.minimum),
            "maximum": valid and _function(valid.maximum),
            "any_of": valid and dict.fromkeys(valid.any_of, True),
            **(self._shape(owner, member, member.shape) if member.shape else {}),
        }

    def _shape(self, owner: Type, member: Field, shape: Shape) -> dict[str, Any]:
        kind = self._kind(owner, member, shape)
        self._enums |= {name: None for name in (member.enum, member.flags) if name}
        keys = self._schema.enums[owner.by_id[member.role_from].enum].roles if member.role_from else {}
        id_keys = {key: True for key, role in keys.items() if role == "object_id"}
        return {
            "kind": kind,
            "name": kind not in ("align", "nothing", PADDING) and filter_name(owner, member, shape),
            "type": kind == "struct" and short_name(shape.type),
            "arguments": [_function(argument) for argument in shape.arguments],
            "enum": member.enum,
            "flags": member.flags,
            "boolean": member.role == "boolean" or member.bits == 1,
            "hex": bool(member.flags or id_keys) or member.role in HEX_ROLES or member.id in _HEX_IDS,
            "object_id": member.role == "object_id",
            "key": id_keys and member.role_from,
            "id_keys": id_keys,
            "secret": member.secret,
            "doc": " ".join(member.doc.split()),
        }

    def _kind(self, owner: Type, member: Field, shape: Shape) -> str:
        if shape.kind == "user":
            return self._schema.types[shape.type].codec or "struct"
        if shape.kind in ("int", "float"):
            return _scalar(shape.format)
        if shape.kind == "bytes" and member.id == PADDING:
            return PADDING
        return "ipv4" if is_ip_address(owner, member) else shape.kind


def _scalar(layout: str) -> str:
    return SCALAR_NAMES[layout[1]] + ("be" if layout[0] == ">" else "")


def emit_lua(schema: Schema) -> str:
    first, *rest = ((Path(__file__).parent / "lua" / f"{name}.lua").read_text("utf-8") for name in _RUNTIME)
    head = f"-- The Asheron's Call dissector of acdissect, for Wireshark.\n-- {NOTICE}\n"
    return "\n".join([head, first, _Emitter(schema).tables(), *rest])
