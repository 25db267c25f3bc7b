"""Decodes and encodes the messages that a user gave, one by one. A bad one does not stop the rest."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from acdissect.code_pages import LegacyDecoder
from acdissect.errors import AcdissectError, Warn
from acdissect.messages.encoding import encode_record
from acdissect.messages.message import decode, possible_directions
from acdissect.messages.pasted_hex import messages_in_arguments, parse_hex, pasted_messages
from acdissect.messages.pasted_json import pasted_records
from acdissect.render.console import Console
from acdissect.render.listing import Form, Listing
from acdissect.schema.model import Schema, Type
from acdissect.text import text_lines
from acdissect.transport.datagram import Direction


@dataclass
class Outcome:
    given: int = 0
    refused: int = 0  # the input was no hex, no JSON, or no message that can be written
    malformed: int = 0  # the bytes were not read to their end


def _hex_texts(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Where each message came from, and its hex."""
    if arguments and tuple(arguments) != ("-",):
        texts = enumerate(messages_in_arguments(arguments), 1)
        return ((f"message {number}", text) for number, text in texts)
    return ((f"line {number}", text) for number, text in pasted_messages(text_lines(sys.stdin.buffer)))


def print_decoded(
    console: Console,
    arguments: Sequence[str],
    form: Form,
    direction: Direction | None,
    own_schema: tuple[Schema, Type] | None,
) -> Outcome:
    listing, outcome = Listing(console, replace(form, verbose=True)), Outcome()
    for place, text in _hex_texts(arguments):
        outcome.given += 1
        try:
            data = parse_hex(text)
        except AcdissectError as error:
            console.error(f"{place}: {error}")
            outcome.refused += 1
            continue
        if own_schema:
            outcome.malformed += listing.foreign_message(*own_schema, data) is not None
            continue
        first, *others = [direction] if direction else possible_directions(data)
        message = decode(data, first)
        if others and message.type:
            console.warn(f"{place}: either side may have sent this; reading it as {first} (see --direction)")
        listing.lone_message(message)
        outcome.malformed += message.error is not None
    if not outcome.given:
        raise AcdissectError("nothing to decode: give hex as arguments or on standard input")
    return outcome


def _json_lines(source: str, warn: Warn) -> tuple[str, Iterator[str]]:
    """What to call a source in an error, and its lines."""
    text = source.strip().strip("'")  # cmd.exe leaves single quotes in
    if source == "-":
        return "", text_lines(sys.stdin.buffer, LegacyDecoder(is_piped=True, warn=warn))
    if text.removeprefix("[").lstrip().startswith("{"):
        return "", iter(text.split("\n"))
    return f"{source}: ", _file_lines(source, warn)


def _file_lines(path: str, warn: Warn) -> Iterator[str]:
    try:
        with Path(path).open("rb") as file:
            yield from text_lines(file, LegacyDecoder(warn=warn))
    except OSError as error:
        raise AcdissectError(error.strerror) from None


def print_encoded(console: Console, sources: Sequence[str], direction: Direction | None) -> Outcome:
    outcome = Outcome()

    def refuse(text: str) -> None:
        console.error(text)
        outcome.refused += 1

    for name, lines in (_json_lines(source, console.warn) for source in sources or ("-",)):
        try:
            for number, record in pasted_records(lines):
                outcome.given += 1
                try:
                    if isinstance(record, AcdissectError):
                        raise record
                    console.line(encode_record(record, direction).hex())
                except AcdissectError as error:
                    refuse(f"{name}line {number}: {error}")
        except AcdissectError as error:
            refuse(f"{name}{error}")
    if not (outcome.given or outcome.refused):
        console.warn("nothing to encode: the input is empty")
    return outcome
