"""Masks the secrets of one message, keeping every length. `masking` does it for whole traffic.

Three things are secret: a field that the schema calls so, the arguments of a chat command that takes a
password, and what follows the colon in an account, which is how GDLE's users log in.
"""

import re
from collections.abc import Iterator
from functools import cache

from acdissect.generated import model
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import TEXTS
from acdissect.messages.message import Message, decode
from acdissect.schema.codecs import CODECS, read_compressed_count
from acdissect.schema.model import Field, Schema, Type
from acdissect.schema.password_commands import arguments_start
from acdissect.schema.trace import Problem, Span, Trace, mask_secrets
from acdissect.schema.walk import Finder, role_of
from acdissect.transport.limits import MAX_ACCOUNT, MAX_FRAGMENT_DATA

STAR = b"*"

_LOWER_CASE = bytes(range(256)).lower()
_STARS = b"\0" + STAR * 255
_TEXT_RUN = re.compile(rb"[^\0-\x08]+")
_TEXT_BYTES = bytes(range(9, 256))
_ACCOUNTS = Finder(SCHEMA, lambda member, role: role == "account")

# The types of message that have a place for each.
WITH_ACCOUNTS: frozenset[str] = model.WITH_ACCOUNTS
WITH_SECRETS: frozenset[str] = model.WITH_SECRETS
WITH_SENTENCES: frozenset[str] = model.WITH_SENTENCES


def may_hold_command(data: bytes) -> bool:
    """A quick test for any of PASSWORD_WORDS. Without its zeros, UTF-16 looks like other text."""
    folded = data.translate(_LOWER_CASE, b'\0"')
    return b"passw" in folded or b"pasw" in folded or b"accountcreate" in folded


def may_hold_account(data: bytes) -> bool:
    """A quick test for a text that has something after its first colon, and could be an account."""
    done = 0
    while (colon := data.find(b":", done)) >= 0:
        name = data[done:colon]
        # Before the text stands the high byte of its length, and before that the low one.
        start = done + len(name.rstrip(_TEXT_BYTES))
        if start > max(done, 1) and colon - start <= 2 * MAX_ACCOUNT:
            length = int.from_bytes(data[start - 2 : start], "little")
            if colon - start + 1 < length <= MAX_FRAGMENT_DATA:
                return True
        done = colon + 1
    return False


def masked(message: Message) -> Message:
    """The message itself, unless it holds a secret."""
    name, data = message.type.type if message.type else "", message.data
    if not name and (reverse := decode(data, "c2s" if message.direction == "s2c" else "s2c")).type:
        shown = masked(reverse)  # the direction may have been taken wrongly
        return message if shown is reverse else message.with_data(shown.data)
    if not (name in WITH_SECRETS or _may_have_command(message) or _may_have_account_password(message)):
        return message
    blanked, from_server = bytearray(data), message.direction == "s2c"
    for span, role in _values(message.place().type, message.spans()):
        _mask_value(blanked, span, role, from_server=from_server)
    if problem := message.error:
        _mask_unread(blanked, message, problem)
    return message if blanked == data else message.with_data(bytes(blanked))


def masked_foreign(schema: Schema, owner: Type, traced: Trace, data: bytes) -> tuple[Trace, bytes]:
    """For a message of a user's own schema. What could not be read may be the secret too."""
    (spans, problem), blanked = traced, bytearray(data)
    mask_secrets(spans, blanked)
    if problem and any(member.secret for one in schema.reachable(owner.name) for member in one.fields):
        blanked[problem.offset :] = STAR * len(blanked[problem.offset :])
        if problem.status == "invalid":  # the reason quotes the value
            problem = problem._replace(reason="its value is not allowed (--show-secrets tells why)")
    return Trace(spans, problem), bytes(blanked)


def masked_commands(data: bytes, *, from_server: bool = False) -> bytes:
    """For bytes of no known layout, where a text is taken to run up to the next zero."""
    if not may_hold_command(data):
        return data
    blanked = bytearray(data)
    for first, step in ((0, 1), (0, 2), (1, 2)):  # Windows-1252, and UTF-16 at even and at odd offsets
        units = data[first::step]
        if step == 2:  # a character beyond Latin-1 may have any low byte
            units = bytes(
                0xFF if high else low for low, high in zip(units, data[first + 1 :: 2] + b"\0", strict=False)
            )
        for run in _TEXT_RUN.finditer(units):
            for skip in range(3):  # the run may start with the text's length
                if start := arguments_start(run[0][skip:].decode("latin-1"), from_server=from_server):
                    start += run.start() + skip
                    _blank_text(blanked, first + start * step, first + run.end() * step)
                    break
    return bytes(blanked)


def _may_have_command(message: Message) -> bool:
    """By the fields, which are far quicker to get than their byte ranges."""
    if not may_hold_command(message.data):
        return False
    texts = (str(found.value) for found in TEXTS.find(message.place()))
    return bool(message.error) or any(arguments_start(text, from_server=False) is not None for text in texts)


def _may_have_account_password(message: Message) -> bool:
    if not (message.type and message.type.type in WITH_ACCOUNTS):
        return False
    if not (may_hold_account(message.data) or may_hold_command(message.data)):
        return False
    return bool(message.error) or any(":" in str(found.value) for found in _ACCOUNTS.find(message.place()))


def _blank_text(data: bytearray, start: int, end: int) -> None:
    data[start:end] = data[start:end].translate(_STARS)  # zeros are padding


def _values(owner: Type, spans: list[Span], secret: bool = False) -> Iterator[tuple[Span, str]]:
    """Each plain value with its role, which is `secret` for all that is in a secret field."""
    siblings = {str(span.label): span.value for span in spans}
    for whole in spans:
        is_secret = whole.field.secret or (secret and not _shapes_layout(owner, whole.field))
        for span in [whole] if whole.shape else whole.children or ():
            if span.shape and span.children is not None:
                yield from _values(SCHEMA.types[span.shape.type], span.children, is_secret)
            else:
                yield span, "secret" if is_secret else role_of(SCHEMA, owner, span.field, siblings)


@cache
def _shapes_layout(owner: Type, member: Field) -> bool:
    """Without a count or a flag, the rest of the message could not be read."""
    uses = (
        expression
        for one in owner.fields
        for expression in (
            *(one.condition, one.repeat, one.size, one.switch_on),
            *(argument for shape in one.shapes for argument in shape.arguments),
        )
    )
    return any(re.search(rf"\b{member.id}\b", use.source) for use in uses if use)


def _mask_value(data: bytearray, span: Span, role: str, *, from_server: bool) -> None:
    codec = SCHEMA.types[span.shape.type].codec if span.shape and span.shape.type else ""
    if not (codec and CODECS[codec].is_text):
        if role == "secret":
            end = span.end - (span.field.terminator is not None and not span.field.size)
            data[span.start : end] = STAR * (end - span.start)
        return
    if role == "secret":
        kept: int | None = 0
    elif role == "account":
        kept = span.value.index(":") + 1 if ":" in span.value else None
    else:
        kept = arguments_start(span.value, from_server=from_server)
    if kept is None:
        return
    if codec == "wstring":
        start = read_compressed_count(bytes(data), span.start)[1]
        start += len(span.value[:kept].encode("utf-16-le", "surrogatepass"))
        data[start : span.end] = b"*\0" * ((span.end - start) // 2)
    else:
        # The padding too: ACE counts characters of UTF-8, so a client's text can run on into it.
        _blank_text(
            data, span.start + (6 if data.startswith(b"\xff\xff", span.start) else 2) + kept, span.end
        )


def _mask_unread(data: bytearray, message: Message, problem: Problem) -> None:
    """A secret may be cut short, or run on past a length that is wrong."""
    start, owner = problem.offset, message.place().type
    is_trailing = problem.status == "trailing"
    if owner.name in WITH_SECRETS:
        data[start:] = STAR * len(data[start:])
    elif is_trailing and data != message.data:
        _blank_text(data, start, len(data))
    elif problem.path.endswith("account") and (colon := data.find(b":", start + 2)) >= 0:
        _blank_text(data, colon + 1, len(data))
    else:
        data[start:] = masked_commands(bytes(data[start:]), from_server=message.direction == "s2c")
