"""Where a message holds text and padding, and what the schema says about each text."""

import re
import struct
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import TEXTS
from acdissect.messages.message import Message
from acdissect.schema.codecs import CODECS, encode_text, read_compressed_count
from acdissect.schema.model import Field, Fields, MessageType, Shape, Type
from acdissect.schema.trace import Span
from acdissect.schema.walk import Place, role_of
from acdissect.world.world_object import PLAYER_IDS

_NOBODY = 0xFFFFFFFF  # the author of the pages that came with the game
# An `object_name` by one of these names is that of the object which the message is about.
_OWN_NAMES = ("name", "plural_name", "display_name")
# The blank in a stock notice is someone's name, unless the notice's own name says otherwise.
_NOTICES_OF_THINGS = re.compile(
    "skill|channel|hook|salvag|material|use_item_magic|attribute|augmentation|buy_house|currently|must_wait"
    "|24_hours|your_allegiance_is_now|status_changed"
)
_NOTICES_OF_TYPED_TEXT = re.compile("^afk|known_as|(open|closed)_fellowship|message_blocked")


class Text(NamedTuple):
    wide: bool  # UTF-16, not Windows-1252
    value: str  # one character for each byte or UTF-16 unit, so that equal lengths mean equal sizes
    role: str
    of_player: bool | None  # whether the object that it names, or its speaker, is a player; None if unknown
    speaker: str = ""
    is_pet: bool = False  # its name then starts with its owner's

    @property
    def is_the_games(self) -> bool:
        """Whether it is written by the game, and so may be known to anyone."""
        if self.role in ("typed_text", "player_name"):
            return self.of_player is False
        return self.role != "account" and not (self.role == "object_name" and self.of_player)

    def encode(self, value: str) -> bytes:
        return encode_text(value, "utf-16-le" if self.wide else "cp1252")


class Extent(NamedTuple):
    """The bytes of a text, if any, and those of the padding that follows."""

    start: int | None
    padding: slice


def texts(message: Message) -> Iterator[Text]:
    """As far as the message can be read."""
    # A message that names no object is about the player.
    return _texts(message.place(), about_player=True) if has_text(message) else iter(())


def extents(message: Message) -> Iterator[Extent]:
    """The texts among these are those of `texts`, in the same order. This is many times as slow."""
    return _extents(message.data, message.spans())


def has_text(message: Message) -> bool:
    return message.type is not None and bool(TEXTS.plan(SCHEMA.types[message.type.type]))


@cache
def may_have_padding(known: MessageType | None) -> bool:
    inner = SCHEMA.reachable(known.type) if known else ()
    return any(one.codec in ("align", "pstring") for one in inner)


def _is_player(object_id: int | None) -> bool | None:
    return object_id in PLAYER_IDS if object_id else None


def _texts(place: Place, about_player: bool | None) -> Iterator[Text]:
    owner, siblings = place.type, place.values
    if "object_id" in siblings:
        about_player = _is_player(siblings["object_id"])
    for member in TEXTS.plan(owner):
        if member.id not in siblings:
            continue
        for index, value in enumerate(siblings[member.id] if member.is_list else [siblings[member.id]]):
            if inner := place.inside(member, value, index):
                yield from _texts(inner, about_player)
            elif (codec := _codec(place.shape(member, index))) and CODECS[codec].is_text:
                if wide := codec == "wstring":
                    units = encode_text(value, "utf-16-le")
                    value = "".join(map(chr, struct.unpack(f"<{len(units) // 2}H", units)))
                is_pet = bool(_is_player(siblings.get("pet_owner_id")))
                yield Text(wide, value, *_meaning(owner, member, siblings, about_player), is_pet)


def _codec(shape: Shape | None) -> str:
    return SCHEMA.types[shape.type].codec if shape and shape.type else ""


def _extents(data: bytes, spans: list[Span]) -> Iterator[Extent]:
    for span in spans:
        if span.children is not None:
            yield from _extents(data, span.children)
        elif (codec := _codec(span.shape)) == "align":
            yield Extent(None, slice(span.start, span.end))
        elif codec == "wstring":
            yield Extent(read_compressed_count(data, span.start)[1], slice(span.end, span.end))
        elif codec == "pstring":
            start = span.start + (6 if data.startswith(b"\xff\xff", span.start) else 2)
            yield Extent(start, slice(start + len(span.value), span.end))  # a closing NUL counts as padding


def _role_of_game_text(siblings: Fields) -> str:
    """Where the client has the sentence, the text only fills its blank."""
    if siblings.get("confirmation_type") in ("swear_allegiance", "fellowship"):
        return "player_name"
    if "error" not in siblings or _NOTICES_OF_THINGS.search(notice := str(siblings["error"])):
        return "game_text"
    return "typed_text" if _NOTICES_OF_TYPED_TEXT.search(notice) else "object_name"


def _meaning(
    owner: Type, member: Field, siblings: Fields, about_player: bool | None
) -> tuple[str, bool | None, str]:
    role = role_of(SCHEMA, owner, member, siblings)
    label = siblings.get(member.role_from, member.id)
    if isinstance(label, int):
        return "typed_text", None, ""  # a property that nobody knows may hold anything
    own_id = siblings.get(label.removesuffix("name") + "id")
    if role == "game_text":
        return _role_of_game_text(siblings), None, ""
    if role == "player_name" and label.startswith(("scribe", "author")):
        return role, False if own_id == _NOBODY else _is_player(own_id) or None, ""
    if role == "player_name":
        return role, True, ""
    if role == "object_name":
        return role, about_player if label in _OWN_NAMES else _is_player(own_id), ""
    if role == "typed_text" and siblings.get("author_id") == _NOBODY and not siblings.get("ignore_author"):
        return role, False, ""  # a page that no player wrote or may change
    if role == "typed_text" and (sender := owner.by_id.get("sender_name")) and sender.role == "object_name":
        return role, _is_player(siblings.get("sender_id")), siblings.get("sender_name", "")
    return role, None, ""
