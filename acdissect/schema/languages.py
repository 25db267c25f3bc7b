"""The official compiler's targets, and what each needs so that its output builds as it is.

The repairs stand here and not in ksy/, whose names and shapes the Python parsers have made public.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from acdissect.errors import Warn
from acdissect.schema.codecs import decode_bytes
from acdissect.schema.compiler import as_python_package, compile_documents, read_documents

# In the head of each file that the compiler or a repair writes.
GENERATED_MARK = "This is a generated file!"

Files = dict[str, str]

_SCALAR = re.compile(r"[usf][1248]([lb]e)?")
_CSHARP_ENCODINGS = f"""\
// {GENERATED_MARK} .NET knows Windows-1252 only once it is asked to.
#if NETCOREAPP
namespace Kaitai
{{
    public partial class Primitives
    {{
        public partial class Pstring
        {{
            static Pstring()
            {{
                System.Text.Encoding.RegisterProvider(System.Text.CodePagesEncodingProvider.Instance);
            }}
        }}
    }}
}}
#endif
"""


def _types(owner: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield owner
    for inner in list(owner.get("types", {}).values()):
        yield from _types(inner)


def _fields(document: dict[str, Any]) -> Iterator[dict[str, Any]]:
    return (member for owner in _types(document) for member in owner.get("seq", ()))


def _box_mixed_switches(document: dict[str, Any]) -> None:
    """C++ has no type for a number or a structure, so such numbers get a structure: `boxed_u4.value`."""
    for member in _fields(document):
        cases = member["type"]["cases"] if isinstance(member.get("type"), dict) else {}
        scalars = {label: name for label, name in cases.items() if _SCALAR.fullmatch(name)}
        if len(scalars) < len(cases):
            for label, name in scalars.items():
                cases[label] = f"boxed_{name}"
                document.setdefault("types", {})[cases[label]] = {"seq": [{"id": "value", "type": name}]}


def _rename_types_named_as_fields(document: dict[str, Any]) -> None:
    """A C# class cannot hold a class and a property of one name, so the class becomes `ReferralType`."""
    for owner in _types(document):
        for name in owner.get("types", {}).keys() & {member["id"] for member in owner.get("seq", ())}:
            owner["types"][f"{name}_type"] = owner["types"].pop(name)
            for member in _fields(owner):
                if isinstance(member.get("type"), str):
                    member["type"] = re.sub(rf"^{name}\b", f"{name}_type", member["type"])


def _cast_optional_numbers(document: dict[str, Any]) -> None:
    """A number with an `if` is nullable in C#, and must be cast to serve as a size or an argument."""
    for owner in _types(document):
        members = owner.get("seq", ())
        for number in members:
            if "if" in number and "enum" not in number and _SCALAR.fullmatch(str(number.get("type"))):
                for member in members:
                    _cast_uses(member, number["id"], number["type"])


def _cast_uses(member: dict[str, Any], name: str, scalar: str) -> None:
    def cast(text: str) -> str:
        """Where the name is all of a size, or all of an argument."""
        return re.sub(rf"^{name}$|(?<=[(,]) ?{name}(?=[,)])", f"{name}.as<{scalar}>", text)

    if isinstance(member.get("size"), str):
        member["size"] = cast(member["size"])
    if isinstance(spec := member.get("type"), dict):
        spec["cases"] = {label: cast(case) for label, case in spec["cases"].items()}
    elif spec and "(" in spec:
        member["type"] = cast(spec)


def _replaced(files: Files, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Files:
    return {name: re.sub(pattern, replacement, text) for name, text in files.items()}


def _repair_csharp(files: Files) -> Files:
    def widened(enum: re.Match[str]) -> str:
        fits = all(int(number) < 2**31 for number in re.findall(r"= (\d+),", enum[2]))
        return enum[0] if fits else f"{enum[1]} : long{enum[2]}"

    files = _replaced(files, r"(public enum \w+)(\s*\{[^}]*\})", widened)
    files = _replaced(files, r"& \(\(int\) ", "& ((long) ")  # a flag's number
    # A property may hide the class that holds an enum.
    classes = "|".join(name.removesuffix(".cs") for name in files)
    files = _replaced(files, rf"\(long\) (({classes})\.)", r"(long) global::Kaitai.\1")
    # A count of bit fields is a ulong, which cannot be compared with an int.
    files = _replaced(files, r"(for \(var i = 0; i < )(\w+);", r"\1(long) \2;")
    return files | {"Encodings.cs": _CSHARP_ENCODINGS}


def _repair_rust(files: Files) -> Files:
    # The runtime's versions differ in what this returns, and our runs of bits end on a byte anyway.
    files = _replaced(files, r" *_io\.align_to_byte\(\)\?;\n", "")
    files = _replaced(files, r"\*_io\.size\(\)", "_io.size()")  # mistaken for a packet's field `size`
    # A type from another file has no root, at which the runtime would panic. No schema uses `_root`.
    files = _replaced(files, r"(read_into\w*::<.*>\(&[*\w]+), None,", r"\1, Some(SharedType::empty()),")
    files = _replaced(files, r" *let _r = _rrc\.as_ref\(\)\.unwrap\(\);\n", "")
    # A u4 is compared as an i32, which is wrong from 2^31 on.
    files = _replaced(files, r"(\(\) as) i32(\) [<>=!]=? \(\d{10} as) i32", r"\1 i64\2 i64")
    modules = "".join(f"pub mod {name.removesuffix('.rs')};\n" for name in files)
    return files | {"mod.rs": f"// {GENERATED_MARK}\n#![allow(warnings, clippy::all)]\n\n{modules}"}


def _repair_javascript(files: Files) -> Files:
    # The runtime reads half of all negative s8 values wrong, by 2^32.
    files = _replaced(files, r"(this\._io)\.readS8le\(\)", r"(\1.readU4le() + \1.readS4le() * 0x100000000)")
    # Some versions of Node.js decode Windows-1252 as Latin-1, which differs from 0x80 to 0x9F.
    table = json.dumps(decode_bytes(bytes(range(0x80, 0xA0)), "cp1252"))
    mend = rf".replace(/[\x80-\x9f]/g, function (c) {{ return {table}[c.charCodeAt(0) - 0x80]; }})"
    return _replaced(files, r'bytesToStr\(.*, "windows-1252"\)', lambda call: call[0] + mend)


def _repair_java(files: Files) -> Files:
    """A `u4` is a `long`, on which Java cannot switch."""
    return _replaced(files, r"switch \((\w+\(\))\)(?= \{\s*case -?\d)", r"switch ((int) (long) \1)")


class Language(NamedTuple):
    target: str  # the compiler's name for it
    runtime: str  # what the output must be built with
    adaptations: tuple[Callable[[dict[str, Any]], None], ...] = ()
    repair: Callable[[Files], Files] = dict


LANGUAGES = {
    "csharp": Language(
        "csharp",
        "the NuGet package KaitaiStruct.Runtime.CSharp 0.11",
        (_rename_types_named_as_fields, _cast_optional_numbers),
        _repair_csharp,
    ),
    "rust": Language(
        "rust", "the crate of kaitai-io/kaitai_struct_rust_runtime v0.11.0", repair=_repair_rust
    ),
    "javascript": Language("javascript", "the npm package kaitai-struct 0.11", repair=_repair_javascript),
    "cpp": Language("cpp_stl", "kaitai-io/kaitai_struct_cpp_stl_runtime 0.11", (_box_mixed_switches,)),
    "java": Language("java", "io.kaitai:kaitai-struct-runtime 0.11", repair=_repair_java),
    "python": Language("python", "the PyPI package kaitaistruct 0.11", repair=as_python_package),
}


def parser_files(name: str, paths: Iterable[Path], note: Warn | None = None) -> Files:
    """The parsers in one language, for these schemas and all that they import."""
    language = LANGUAGES[name]
    documents = read_documents(paths)
    for document in documents.values():
        for adapt in language.adaptations:
            adapt(document)
    return language.repair(compile_documents(language.target, documents, note))
