"""Turns .ksy files into a Schema, refusing by file and line whatever is outside the subset."""

import keyword
import re
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from acdissect.schema.codecs import CODECS
from acdissect.schema.document import Node, SchemaError, read_document
from acdissect.schema.evidence import load_evidence
from acdissect.schema.expression import ExpressionError
from acdissect.schema.layout import size_of
from acdissect.schema.load_field import load_field
from acdissect.schema.model import DICE, ROLES, TYPE_ROLES, Answers, Enum, MessageType, Notes, Schema, Type
from acdissect.schema.plan import WORDS, bit_runs, item_steps
from acdissect.schema.scope import Declaration, Scope

MAX_TYPE_DEPTH = 32

_TYPE_KEYS = ("meta", "doc", "doc-ref", "params", "seq", "instances", "types", "enums")
_SETTINGS = ("endian", "bit-endian", "encoding")
_FILE_META = (
    *_SETTINGS,
    *("id", "imports", "title", "application", "file-extension", "xref", "tags", "license", "ks-version"),
)
_MESSAGE_KEYS = (
    "name",
    "direction",
    "envelope",
    "opcode",
    "queue",
    "aliases",
    "brief",
    "background",
    "also-bare",
    "chance",
)


def load_schemas(paths: Iterable[Path | str], *, interpreted: bool = False) -> Schema:
    """A schema that is only `interpreted` may use a few things that the emitters lack."""
    loader = _Loader(interpreted)
    roots = [loader.file(Path(path)).name for path in paths]
    return loader.finish(tuple(roots))


def load_user_schema(path: str) -> tuple[Schema, Type]:
    """A schema, and the type that its top-level `seq` describes."""
    schema = load_schemas([path], interpreted=True)
    root = schema.types[schema.roots[0]]
    if not root.fields:
        raise SchemaError(f"{path}:1: there is no top-level 'seq', so it describes no message")
    return schema, root


class _Loader:
    def __init__(self, interpreted: bool) -> None:
        self._interpreted = interpreted
        self._files: dict[Path, Declaration] = {}
        self._declarations: dict[str, Declaration] = {}
        self._enums: dict[str, Enum] = {}

    def file(self, path: Path) -> Declaration:
        if path.resolve() in self._files:
            return self._files[path.resolve()]
        node = read_document(path)
        meta = node.required("meta")
        name = meta.required("id").identifier()
        if name in self._declarations:
            meta.fail(f"another file already has the id '{name}'")
        top = self._files[path.resolve()] = self._declare(name, node, None)
        top.files[name] = top
        for item in meta.get("imports").items():
            if not re.fullmatch(r"[\w.-]+(/[\w.-]+)*", item.text()):
                item.fail("an import must be a relative path")
            target = path.parent / f"{item.text()}.ksy"
            if not target.is_file():
                item.fail(f"there is no file {target}")
            imported = self.file(target)
            top.files[imported.name] = imported
        return top

    def _declare(self, name: str, node: Node, parent: Declaration | None) -> Declaration:
        node.mapping(_TYPE_KEYS)
        meta = node.get("meta").mapping(_SETTINGS if parent else _FILE_META)
        for key in ("endian", "bit-endian"):
            if isinstance(node.get("meta").get(key).value, dict):
                meta[key].fail("a calculated byte order is outside the supported subset")
            node.get("meta").get(key).choice(("le", "be"))
        declaration = Declaration(name, node, parent, {**(parent.meta if parent else {}), **meta})
        declaration.interpreted = self._interpreted
        self._declarations[name] = declaration
        for key, child in node.get("enums").mapping().items():
            enum = _enum(f"{name}::{child.identifier(key)}", child, self._interpreted)
            declaration.enums[key] = self._enums[enum.name] = enum
        if not node.get("-codec").text():
            for key, child in node.get("types").mapping().items():
                declaration.types[key] = self._declare(f"{name}::{child.identifier(key)}", child, declaration)
        return declaration

    def finish(self, roots: tuple[str, ...]) -> Schema:
        for declaration in self._declarations.values():
            declaration.note_uses()
            declaration.parameters = dict(
                _parameter(node, declaration) for node in declaration.node.get("params").items()
            )
        types = {name: _type(declaration) for name, declaration in self._declarations.items()}
        reply_sets = {
            name: lines.sentences()
            for top in self._files.values()
            for name, lines in top.node.get("-reply-sets").mapping().items()
        }
        schema = Schema(types, self._enums, self._messages(), roots, reply_sets)
        depths: dict[str, int] = {}
        for name in types:
            self._depth(schema, name, depths, ())
        for name, declaration in self._declarations.items():
            _check_lists(schema, types[name], declaration.node)
        return schema

    def _depth(self, schema: Schema, name: str, depths: dict[str, int], users: tuple[str, ...]) -> int:
        node = self._declarations[name].node
        if name in users:
            node.fail(f"'{name}' contains itself; recursion is outside the supported subset")
        if name not in depths and len(users) < MAX_TYPE_DEPTH:
            used = {
                shape.type for member in schema.types[name].fields for shape in member.shapes if shape.type
            }
            inner = (self._depth(schema, other, depths, (*users, name)) for other in used)
            depths[name] = 1 + max(inner, default=0)
        if len(users) + depths.get(name, 1) > MAX_TYPE_DEPTH:
            node.fail(f"types are nested more than {MAX_TYPE_DEPTH} deep")
        return depths[name]

    def _messages(self) -> tuple[MessageType, ...]:
        messages: dict[tuple[str, str, int], MessageType] = {}
        for name, declaration in self._declarations.items():
            node = declaration.node.get("-message")
            if not node.mapping(_MESSAGE_KEYS):
                continue
            message = MessageType(
                name=node.required("name").text(),
                type=name,
                direction=node.required("direction").choice(("c2s", "s2c")),
                envelope=node.required("envelope").choice(("none", "game_action", "game_event")),
                opcode=node.required("opcode").integer(),
                queue=node.required("queue").integer(),
                aliases=node.get("aliases").sentences(),
                brief=node.get("brief").sentences(),
                background=node.get("background").flag(),
                answers=_answers(declaration.node.get("-answers")),
                chance=node.get("chance").choice(DICE),
                also_bare=node.get("also-bare").flag(),
            )
            other = messages.setdefault((message.direction, message.envelope, message.opcode), message)
            if other is not message:
                node.fail(f"{other.name} already has this opcode")
        return tuple(messages[key] for key in sorted(messages))


def _answers(node: Node) -> Answers | None:
    if isinstance(node.value, str):
        return Answers() if node.choice(("none",)) else None
    lists = ("prompts", "begins", "replies", "ends", "refusals", "later", "until")
    given = node.mapping((*lists, "within", "lingers", "routine"))
    values: dict[str, Any] = {key: node.get(key).sentences() for key in lists}
    for key in given.keys() & {"within", "lingers"}:
        if not re.fullmatch(r"\d+(\.\d+)?", given[key].text()):
            given[key].fail("expected a number of seconds")
        values[key] = float(given[key].text())
    return Answers(**values, routine=node.get("routine").flag())


def _enum(name: str, node: Node, interpreted: bool) -> Enum:
    names: dict[int, str] = {}
    details: dict[int, Node] = {}
    taken = set()
    for key, entry in node.mapping().items():
        number = entry.integer(key)
        if isinstance(entry.value, dict):
            entry.mapping(("id", "doc", "doc-ref"))
            details[number], entry = entry, entry.required("id")
        label = entry.identifier()
        if keyword.iskeyword(label) and not interpreted:
            entry.fail(f"'{label}' is a Python keyword, which breaks the generated parser")
        if number in names or label in taken:
            entry.fail(f"{key if number in names else label} appears twice")
        names[number] = label
        taken.add(label)
    return Enum(
        name,
        names,
        {number: role for number, entry in details.items() if (role := entry.get("-role").choice(ROLES))},
        tuple(number for number, entry in details.items() if entry.get("-volatile").flag()),
        {number: found for number, entry in details.items() if (found := entry.get("-aliases").sentences())},
        {number: dice for number, entry in details.items() if (dice := entry.get("-chance").choice(DICE))},
        {
            number: (other, key == "-value-flags")
            for number, entry in details.items()
            for key in ("-value-enum", "-value-flags")
            if (other := entry.get(key).text())
        },
    )


def _parameter(node: Node, declaration: Declaration) -> tuple[str, str]:
    node.mapping(("id", "type", "enum", "doc", "doc-ref"))
    name, spec = node.required("id").identifier(), node.required("type")
    if not re.fullmatch(r"[us][1248]|b\d+|bool", spec.text()):
        spec.fail("a parameter that is not an integer or bool is outside the supported subset")
    try:
        if enum := node.get("enum").text():
            return name, declaration.find_enum(enum).name
    except ExpressionError as error:
        node.fail(str(error))
    return name, "bool" if spec.text() in ("bool", "b1") else "int"


def _type(declaration: Declaration) -> Type:
    node = declaration.node
    codec = node.get("-codec").choice(CODECS)
    fields = []
    if codec:
        fingerprint = zlib.crc32(repr(node.canonical()).encode())
        if fingerprint != CODECS[codec].fingerprint:
            node.fail(
                f"this layout (fingerprint {fingerprint:#010x}) is not the one that codec '{codec}' reads"
            )
    else:
        scope = Scope(declaration)
        fields = [load_field(item, scope) for item in node.get("seq").items()]
        scope.check_instances()
    for run in bit_runs(fields):
        total = sum(member.bits for member in run)
        if total and (total not in WORDS or len({member.shapes[0].format for member in run}) > 1):
            node.get("seq").items()[fields.index(run[0])].fail(
                "a run of bit fields must fill 1, 2, 4 or 8 bytes, in one bit order"
            )
    notes = Notes(
        node.get("-confidence").choice(("confirmed", "likely", "unverified")),
        node.get("-transport").sentence(),
        load_evidence(node.get("-evidence"), strict=not declaration.interpreted),
        *(node.get(key).sentences() for key in ("-compatibility", "-questions", "doc-ref")),
    )
    doc = node.get("doc").sentence() or node.get("meta").get("title").sentence()
    role = node.get("-role").choice(TYPE_ROLES)
    return Type(declaration.name, tuple(fields), tuple(declaration.parameters), doc, codec, role, notes)


def _check_lists(schema: Schema, owner: Type, node: Node) -> None:
    for member, item in zip(owner.fields, node.get("seq").items(), strict=False):
        # Such a list would take no input and any amount of time.
        if member.is_list and size_of(schema, item_steps(schema, member)).least == 0:
            item.fail("a repeated item that may take no bytes is outside the supported subset")
        entry = schema.types.get(member.shape.type) if member.shape else None
        if member.table and not (member.is_list and entry and {"key", "value"} <= entry.by_id.keys()):
            item.fail("'-table' needs a list of a type with a 'key' and a 'value'")
