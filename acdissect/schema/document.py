"""A YAML file as nodes that remember their line, so that every complaint can name it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import yaml

from acdissect.errors import AcdissectError
from acdissect.text import decode_text, printable, suggestion

MAX_BYTES = 2**20
MAX_DEPTH = 40

_IDENTIFIER = re.compile(r"[a-z][a-z0-9_]*")
# The desktop compiler reads YAML 1.1 and the JavaScript one YAML 1.2.
_AMBIGUOUS = ("on", "off", "yes", "no", "null", "true", "false")


class SchemaError(AcdissectError):
    """A schema is malformed, or outside the subset."""


@dataclass
class Node:
    value: "str | list[Node] | dict[str, Node]"
    file: Path
    line: int
    quoted: bool = False

    def fail(self, problem: str) -> NoReturn:
        raise SchemaError(printable(f"{self.file}:{self.line}: {problem}"))

    def mapping(self, allowed: Collection[str] | None = None) -> "dict[str, Node]":
        """The entries. Kaitai leaves keys that start with a dash free for any use."""
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            self.fail("expected keys and values")
        for key, node in self.value.items():
            if allowed is not None and key not in allowed and not key.startswith("-"):
                node.fail(f"'{key}' is outside the supported subset{suggestion(key, allowed)}")
        return self.value

    def required(self, key: str) -> "Node":
        return self.mapping().get(key) or self.fail(f"'{key}' is missing")

    def get(self, key: str) -> "Node":
        """The node under a key, or an empty one."""
        return self.mapping().get(key) or Node("", self.file, self.line)

    def items(self) -> "list[Node]":
        if self.value == "":
            return []
        return self.value if isinstance(self.value, list) else self.fail("expected a list")

    def text(self) -> str:
        return self.value if isinstance(self.value, str) else self.fail("expected a single value")

    def sentence(self) -> str:
        return " ".join(self.text().split())

    def sentences(self) -> tuple[str, ...]:
        """A list of texts, or one text alone."""
        nodes = [self] if self.value and isinstance(self.value, str) else self.items()
        return tuple(node.sentence() for node in nodes)

    def choice(self, options: Collection[str]) -> str:
        """One of these words, or nothing."""
        if self.text() and self.text() not in options:
            self.fail(f"'{self.value}' is not supported here; use {', '.join(options)}")
        return self.text()

    def flag(self) -> bool:
        return self.choice(("true", "false")) == "true"

    def integer(self, text: str | None = None) -> int:
        """This value as a number, or else `text`, the key that it stands under."""
        text = self.text() if text is None else text
        try:
            number = int(text, 0)
        except ValueError:
            self.fail(f"'{text}' is not a whole number in decimal or 0x form")
        return number if abs(number) < 2**64 else self.fail("the number has more than 64 bits")

    def identifier(self, text: str | None = None) -> str:
        """This value as a name, or else `text`, the key that it stands under."""
        if text is None and self.text() in _AMBIGUOUS and not self.quoted:
            self.fail(f"put '{self.value}' in quotes: YAML readers disagree on what it means")
        text = self.text() if text is None else text
        if not _IDENTIFIER.fullmatch(text):
            self.fail(f"'{text}' is not a name: use lower-case letters, digits and underscores")
        return text

    def canonical(self) -> object:
        """The content without documentation, for comparing."""
        if isinstance(self.value, dict):
            keys = sorted(key for key in self.value if not key.startswith(("-", "doc")))
            return [(key, self.value[key].canonical()) for key in keys]
        return [node.canonical() for node in self.value] if isinstance(self.value, list) else self.sentence()


def read_document(path: Path) -> Node:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SchemaError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise SchemaError(f"{path}: a schema may have at most {MAX_BYTES:,} bytes")
    try:
        return _build(decode_text(data), path)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SchemaError(printable(f"{path}:{line}: not valid YAML: {error.problem}")) from None
    except yaml.YAMLError:
        raise SchemaError(f"{path}: not a text file: it has control characters") from None


def _build(text: str, path: Path) -> Node:
    """Work from parser events, so that nothing is ever constructed from a tag or expanded from an alias."""
    documents: list[Node] = []
    open_nodes = [Node(documents, path, 1)]
    key: Node | None = None
    for event in yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.CollectionEndEvent):
            open_nodes.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        node = Node("", path, event.start_mark.line + 1 if event.start_mark else 1)
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            node.fail("YAML aliases and tags are outside the supported subset")
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.quoted = event.value, bool(event.style)
        else:
            node.value = [] if isinstance(event, yaml.SequenceStartEvent) else {}
        holder = open_nodes[-1].value
        if isinstance(holder, list):
            holder.append(node)
        elif key is None:
            key = node
            if key.text() in holder:
                key.fail(f"'{key.value}' appears twice")
        elif isinstance(holder, dict):
            node.line = key.line
            holder[key.text()], key = node, None
        if not isinstance(node.value, str):
            open_nodes.append(node)
            if len(open_nodes) > MAX_DEPTH:
                node.fail(f"nested more than {MAX_DEPTH} deep")
    if len(documents) != 1 or not isinstance(documents[0].value, dict):
        open_nodes[0].fail("not a Kaitai schema: expected one YAML document with a 'meta' key")
    return documents[0]
