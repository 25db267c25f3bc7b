"""One entry of a `seq`, checked against the subset."""

import codecs
import keyword
import re
from collections.abc import Iterator
from dataclasses import replace

from acdissect.schema.document import Node
from acdissect.schema.expression import ExpressionError, looks_ahead, stream_uses
from acdissect.schema.load_expectations import with_expectations
from acdissect.schema.model import DICE, ROLES, SCALAR_NAMES, Expression, Field, Shape, Valid
from acdissect.schema.scope import Scope

_KEYS = (
    *("id", "type", "enum", "size", "size-eos", "encoding", "terminator", "pad-right", "contents"),
    *("if", "repeat", "repeat-expr", "repeat-until", "valid", "doc", "doc-ref"),
)
_FORMATS = {name: code for code, name in SCALAR_NAMES.items()}
_BUILT_IN = re.compile(r"([us][1248]|f[48]|b([1-9]\d?))(le|be)?")
_USER_TYPE = re.compile(r"([\w:]+)\s*(?:\((.*)\))?")
_ENCODINGS = re.compile(r"ascii|utf-8|utf-16-[lb]e|iso8859-\d+|cp\d+|shift_jis|big5|euc_kr")


def load_field(node: Node, scope: Scope) -> Field:
    keys = node.mapping(_KEYS)
    interpreted = scope.declaration.interpreted
    if interpreted and "id" not in keys:
        name = f"_unnamed{len(scope.kinds) - len(scope.declaration.parameters)}"  # as the compiler has it
    else:
        name = node.required("id").identifier()
    if keyword.iskeyword(name) and not interpreted:
        node.fail(f"'{name}' is a Python keyword, which breaks the generated parser")
    if name in scope.kinds:
        node.fail(f"'{name}' appears twice")
    repeat = node.get("repeat").choice(("expr", "eos", "until") if interpreted else ("expr", "eos"))
    for form in ("expr", "until"):
        if f"repeat-{form}" in keys and repeat != form:
            keys[f"repeat-{form}"].fail(f"'repeat-{form}' needs 'repeat: {form}'")
    member = Field(
        name,
        condition=scope.expression(keys["if"], "bool") if "if" in keys else None,
        repeat=scope.expression(node.required("repeat-expr"), "int") if repeat == "expr" else None,
        repeat_to_end=repeat == "eos",
        repeat_until=_until(node, scope) if repeat == "until" else None,
        enum=_enum_name(node.get("enum"), scope),
        flags=_enum_name(node.get("-flags"), scope),
        doc=node.get("doc").sentence(),
        role=node.get("-role").choice(ROLES),
        role_from=node.get("-role-from").text(),
        volatile=node.get("-volatile").flag(),
        chance=node.get("-chance").choice(DICE),
        chance_texts=tuple(_chance_texts(node.get("-chance-texts"))),
        secret=node.get("-secret").flag(),
        table=node.get("-table").flag(),
        unordered=node.get("-unordered").flag(),
        default=keys["-default"].integer() if "-default" in keys else None,
        if_absent=keys["-if-absent"].integer() if "-if-absent" in keys else None,
        size_of_rest=node.get("-size-of-rest").flag(),
    )
    scope.in_list = member.is_list
    member = _with_extent(_with_shape(member, node, scope), node, scope)
    _check_number_keys(member, node)
    member = with_expectations(member, node, scope)
    kind = scope.declaration.kind_of(node)
    if member.shape and member.shape.type == "primitives::packed_id" and not member.is_list:
        member = replace(member, short_mark=f"{name}_is_short")
    if "valid" in keys:
        member = replace(member, valid=_valid(keys["valid"], node.get("enum").text(), kind, scope))
    if member.role_from and "::" not in (scope.kinds.get(member.role_from) or ""):
        keys["-role-from"].fail(f"'{member.role_from}' is not an earlier field with an enum")
    scope.in_list = False
    scope.kinds[name] = None if member.is_list else kind
    return member


def _chance_texts(node: Node) -> Iterator[tuple[str, str]]:
    for dice, patterns in node.mapping(DICE).items():
        for pattern in patterns.items():
            try:
                re.compile(pattern.text())
            except re.error as error:
                pattern.fail(f"this is no regular expression: {error}")
            yield dice, pattern.text()


def _until(node: Node, scope: Scope) -> Expression:
    scope.item = node
    condition = scope.expression(node.required("repeat-until"), "bool")
    scope.item = None
    return condition


def _enum_name(node: Node, scope: Scope) -> str:
    try:
        return scope.declaration.find_enum(node.text()).name if node.text() else ""
    except ExpressionError as error:
        node.fail(str(error))


def _check_number_keys(member: Field, node: Node) -> None:
    shape = member.shape
    if shape and shape.kind in ("int", "bits"):
        if shape.bits and (member.condition or member.is_list):
            node.fail("a bit field with 'if' or 'repeat' is outside the supported subset")
    elif member.enum or member.flags or member.role == "boolean":
        node.fail("only an integer can be an enum, flags or a boolean")


def _with_shape(member: Field, node: Node, scope: Scope) -> Field:
    spec = node.get("type")
    if not isinstance(spec.value, dict):
        return replace(member, shape=_shape(spec, scope))
    spec.mapping(("switch-on", "cases"))
    selector, kind = scope.typed(spec.required("switch-on"))
    if kind == "float" or stream_uses(selector.tree):
        spec.fail("a switch on a float or on _io is outside the supported subset")
    cases: dict[int | None, Shape] = {}
    for label, case in spec.required("cases").mapping().items():
        shape = cases[None if label == "_" else scope.constant(case, kind, label)] = _shape(case, scope)
        if shape.kind not in ("int", "float", "user"):
            case.fail("a case that is bytes, text or bits is outside the supported subset")
    if not cases:
        spec.fail("a switch needs at least one case")
    if scope.declaration.interpreted and node.mapping().keys() & {"size", "size-eos"}:
        cases.setdefault(None, Shape("bytes"))  # Kaitai keeps the bytes of a case that it does not know
    return replace(member, switch_on=selector, cases=cases)


def _shape(node: Node, scope: Scope) -> Shape:
    text = node.sentence()
    if text in ("", "str", "strz"):
        return Shape("str" if text else "bytes")
    meta = scope.declaration.meta
    if built_in := _BUILT_IN.fullmatch(text):
        name, bits, order = built_in.groups()
        if bits:
            order = order or (meta["bit-endian"].text() if "bit-endian" in meta else "be")
            return Shape("bits", "<" if order == "le" else ">", bits=int(bits))
        order = order or (meta["endian"].text() if "endian" in meta else "le" if name[1] == "1" else "")
        if not order:
            node.fail(f"'{name}' needs a byte order: set 'endian' under 'meta'")
        return Shape("float" if name[0] == "f" else "int", ("<" if order == "le" else ">") + _FORMATS[name])
    call = _USER_TYPE.fullmatch(text) or node.fail(f"'{text}' is not a type")
    try:
        target = scope.declaration.find_type(call[1])
    except ExpressionError as error:
        node.fail(str(error))
    sources = call[2].split(",") if call[2] else []
    if len(sources) != len(target.parameters):
        node.fail(f"'{call[1]}' takes {len(target.parameters)} arguments, not {len(sources)}")
    arguments = tuple(
        scope.expression(node, kind, source=source.strip())
        for source, kind in zip(sources, target.parameters.values(), strict=True)
    )
    if any(stream_uses(argument.tree) for argument in arguments):
        node.fail("_io in an argument is outside the supported subset")
    return Shape("user", type=target.name, arguments=arguments)


def _with_extent(member: Field, node: Node, scope: Scope) -> Field:
    """Add the keys that say where a run of bytes or a substream ends."""
    keys = node.mapping()
    kinds = {shape.kind for shape in member.shapes}
    is_run = kinds <= {"bytes", "str"}
    allowed = {
        "size": is_run
        or (kinds - {"bytes"} == {"user"} and (member.shape is not None or None in member.cases)),
        "terminator": is_run,
        "pad-right": is_run,
        "encoding": kinds == {"str"},
        "contents": kinds == {"bytes"} and not keys.keys() & {"size", "size-eos", "terminator", "pad-right"},
    }
    allowed["size-eos"] = allowed["size"] and "size" not in keys and not member.is_list
    for key in keys:
        if not allowed.get(key, True):
            keys[key].fail(f"'{key}' on a field of this type is outside the supported subset")
    if "contents" in keys:
        contents = _contents(keys["contents"])
        return replace(
            member, contents=contents, size=Expression(str(len(contents)), ("number", len(contents)))
        )
    implied_terminator = 0 if node.get("type").value == "strz" else None
    member = replace(
        member,
        size=scope.expression(keys["size"], "int") if "size" in keys else None,
        size_to_end=node.get("size-eos").flag(),
        terminator=_byte(keys["terminator"]) if "terminator" in keys else implied_terminator,
        pad=_byte(keys["pad-right"]) if "pad-right" in keys else None,
        encoding=_encoding(node, scope) if kinds == {"str"} else "",
    )
    if is_run and not (member.size or member.size_to_end or member.terminator is not None):
        node.fail("needs a 'type', a 'size', 'size-eos' or a 'terminator'")
    extents = [one.tree for one in (member.size, member.repeat) if one]
    if not scope.declaration.interpreted and any(map(looks_ahead, extents)):
        node.fail("the writer can use _io.size and _io.eof only in an 'if'")
    if member.encoding.startswith("utf-16") and member.terminator is not None:
        node.fail("UTF-16 text with a terminator is outside the supported subset")
    return member


def _byte(node: Node) -> int:
    return node.integer() if 0 <= node.integer() < 256 else node.fail(f"{node.value} is not a byte")


def _contents(node: Node) -> bytes:
    def is_number(part: Node) -> bool:
        return re.fullmatch(r"\d+|0x[0-9a-fA-F]+", part.text()) is not None

    if isinstance(node.value, str):
        return node.value.encode(errors="replace")
    parts = (bytes([_byte(part)]) if is_number(part) else _contents(part) for part in node.items())
    return b"".join(parts)


def _encoding(node: Node, scope: Scope) -> str:
    spec = node.mapping().get("encoding") or scope.declaration.meta.get("encoding")
    if spec is None:
        node.fail("text needs an 'encoding', here or under 'meta'")
    try:
        name = codecs.lookup(spec.text()).name
    except (LookupError, ValueError):
        name = ""
    return name if _ENCODINGS.fullmatch(name) else spec.fail(f"the encoding '{spec.value}' is not supported")


def _valid(node: Node, enum: str, kind: str | None, scope: Scope) -> Valid:
    if kind is None or kind == "float":
        node.fail("'valid' on anything but an integer is outside the supported subset")
    if not isinstance(node.value, dict):
        return Valid(any_of=(scope.constant(node, kind),))
    keys = node.mapping(("eq", "min", "max", "any-of", "in-enum"))
    if len(keys) != 1 and keys.keys() != {"min", "max"}:
        node.fail("'valid' takes one rule, or 'min' with 'max'")
    if "in-enum" in keys:
        if not (enum and keys["in-enum"].flag()):
            node.fail("'in-enum' needs an 'enum' and the value true")
        return Valid(any_of=tuple(scope.declaration.find_enum(enum).names))
    choices = [keys["eq"]] if "eq" in keys else node.get("any-of").items()
    bounds = [scope.expression(keys[key], "int") if key in keys else None for key in ("min", "max")]
    if any(bound and stream_uses(bound.tree) for bound in bounds):
        node.fail("_io in 'valid' is outside the supported subset")
    return Valid(bounds[0], bounds[1], tuple(scope.constant(choice, kind) for choice in choices))
