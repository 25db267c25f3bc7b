"""Emits the protocol reference: a Markdown page for each schema file, and an index."""

import re
from collections.abc import Iterator

from acdissect.schema.model import MessageType, Schema, short_name
from acdissect.schema.reference import Entry, Reference, Row, offset_text, route_text
from acdissect.schema.source import NOTICE

_NOT_PAGES = ("dispatch", "client_message", "server_message")


def _file(name: str) -> str:
    return name.partition("::")[0]


def _anchor(name: str) -> str:
    return name.replace("::", "-")


def _escape(text: str) -> str:
    parts = re.split("(`[^`]*`)", text.replace("|", "\\|"))
    return "".join(part if part.startswith("`") else re.sub(r"([<*\[])", r"\\\1", part) for part in parts)


def _source_link(source: str) -> str:
    found = re.fullmatch(r"https://github\.com/[^/]+/([^/]+)/\S*/([^/#\s]+)(#\S*)?", source)
    return f"[{found[1]}: {_escape(found[2])}]({source})" if found else _escape(source)


def _table(*rows: tuple[str, ...]) -> list[str]:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return [lines[0], "|" + "---|" * len(rows[0]), *lines[1:], ""]


def emit_pages(schema: Schema) -> dict[str, str]:
    """The text of each page, by file name."""
    pages = _Pages(schema)
    files = sorted({_file(name) for name in schema.types if "::" in name} - set(_NOT_PAGES))
    texts = {f"{file}.md": pages.page(file) for file in files} | {"README.md": pages.index(files)}
    return {name: f"<!-- {NOTICE} -->\n" + "\n".join(lines).rstrip() + "\n" for name, lines in texts.items()}


class _Pages:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._reference = Reference(schema)
        self._messages = {message.type: message for message in schema.messages}

    def index(self, files: list[str]) -> Iterator[str]:
        yield "# Protocol reference\n"
        yield "Numbers are little-endian. A message's offsets count from its opcode, and a structure's"
        yield "from its own start. `acdissect describe TYPE` prints the same, and `acdissect describe ENUM`"
        yield "an enum's values."
        yield "[Schemas](../schemas.md) explains the roles and the levels of confidence.\n"
        yield "Pages: " + ", ".join(f"[{file}]({file}.md)" for file in files) + ".\n"
        for direction, title in (("c2s", "From the client"), ("s2c", "From the server")):
            yield f"## {title}\n"
            rows = (
                self._index_row(message)
                for message in self._schema.messages
                if message.direction == direction
            )
            yield from _table(("Opcode", "Message", "Confidence", "Summary"), *rows)

    def _index_row(self, message: MessageType) -> tuple[str, ...]:
        owner = self._schema.types[message.type]
        link = f"[{message.name}]({_file(owner.name)}.md#{_anchor(owner.name)})"
        return route_text(self._schema, message), link, owner.notes.confidence, _escape(owner.doc)

    def page(self, file: str) -> Iterator[str]:
        top = self._schema.types[file]
        yield f"# {file.replace('_', ' ').capitalize()}\n"
        yield f"{_escape(top.doc)}\n\nSource: [`ksy/{file}.ksy`](../../ksy/{file}.ksy). [Index](README.md).\n"
        names = [
            name
            for name, owner in self._schema.types.items()
            if _file(name) == file and (owner.fields or name != file)
        ]
        for name in sorted(names, key=lambda name: name not in self._messages):
            message = self._messages.get(name)
            entry = (
                self._reference.of_message(message)
                if message
                else self._reference.of_type(self._schema.types[name])
            )
            yield from self._entry(name, entry)

    def _entry(self, name: str, entry: Entry) -> Iterator[str]:
        yield f'<a id="{_anchor(name)}"></a>\n## {entry.name}\n'
        if entry.summary:
            yield _escape(entry.summary) + "\n"
        yield "\n".join(f"- **{title}:** {_escape(text)}" for title, text in entry.facts.items()) + "\n"
        if entry.rows:
            yield from _table(("Offset", "Size", "Field", "Type", "Notes"), *map(self._row, entry.rows))
        for title, items in entry.sections:
            yield f"**{title}**\n\n" + "\n".join(f"- {_escape(item)}" for item in items) + "\n"
        if entry.notes.sources:
            yield f"**Sources:** {', '.join(map(_source_link, entry.notes.sources))}\n"

    def _row(self, row: Row) -> tuple[str, ...]:
        type_text, notes = _escape(row.type), _escape(row.notes)
        for name in row.uses:
            word = short_name(name)
            if name in self._schema.enums:
                link = f"[{word}](../../ksy/{_file(name)}.ksy)"
                notes = re.sub(rf"\b(enum|flags) {word}\b", rf"\1 {link}", notes, count=1)
            else:
                link = f"[{word}]({_file(name)}.md#{_anchor(name)})"
                type_text = re.sub(rf"^{word}\b", link, type_text)
                notes = re.sub(rf"(?<=: ){word}(?=[;()])", link, notes)
        return offset_text(row), "" if row.size is None else str(row.size), f"`{row.field}`", type_text, notes
