"""A creature's face, which ACE rolls unless the world data fixes it."""

import re
from typing import NamedTuple

from acdissect.schema.model import Fields

_ENTRY = re.compile(r"appearance\.(\w+)\[(\d+)\]")
_HEAD = 0x10  # the part of a model
_PALETTES = {(0, 24), (24, 8), (32, 8)}  # the offsets and lengths of skin, hair and eyes
_TEXTURES = 3  # eyes, nose and mouth. Those of a helmet come after them


class Face(NamedTuple):
    textures: tuple[int, ...]
    palettes: tuple[int, ...]

    @property
    def repeats_a_feature(self) -> bool:
        return len(set(self.textures)) < len(self.textures)


def is_of_face(appearance: Fields, part: str, index: int) -> bool:
    if {(one["offset"], one["length"]) for one in appearance["subpalettes"][:3]} != _PALETTES:
        return False
    if part == "subpalettes":
        return index < len(_PALETTES)
    most = _TEXTURES if part == "texture_changes" else 1
    return index < most and all(one["part_index"] == _HEAD for one in appearance[part][: index + 1])


def is_in_face(path: str | None, fields: Fields) -> bool:
    """Of a value that the schema marks as a face's. In an appearance, the same lists hold clothes too."""
    entry = _ENTRY.match(path or "")
    return not entry or is_of_face(fields["appearance"], entry[1], int(entry[2]))


def face_of(appearance: Fields) -> Face | None:
    textures = appearance["texture_changes"][:_TEXTURES]
    if len(textures) < _TEXTURES or not is_of_face(appearance, "texture_changes", _TEXTURES - 1):
        return None
    palettes = appearance["subpalettes"][: len(_PALETTES)]
    return Face(
        tuple(one["new_texture_id"] for one in textures), tuple(one["palette_id"] for one in palettes)
    )


def is_fixed(old: Face, new: Face, has_common_colours: bool) -> bool:
    """Two rolls do not agree in five parts of six. Colours that other creatures share prove nothing."""
    textures, palettes = (sum(map(int.__ne__, *parts)) for parts in zip(old, new, strict=True))
    return textures + palettes <= 1 and not (textures and has_common_colours)
