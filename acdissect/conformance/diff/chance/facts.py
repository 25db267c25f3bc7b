"""What the schemas say of one message's dice."""

import re
from functools import cache

from acdissect.messages.catalogue import SCHEMA, has_field
from acdissect.messages.message import Message
from acdissect.schema.model import Field, MessageType
from acdissect.world.world_object import Motion

CREATION = "Item_CreateObject"
DELETION = "Item_DeleteObject"
MOTION = "Movement_SetObjectMovement"
POSITION = "Movement_PositionEvent"
SOUND = "Effects_SoundEvent"
SCRIPT = "Effects_PlayScriptType"
TELEPORT = "Effects_PlayerTeleport"
TEXT = "Communication_TextboxString"
NOTICE = "Communication_TransientString"
TELL = "Communication_HearDirectSpeech"
VITAL = "Qualities_PrivateUpdateAttribute2ndLevel"
EXPERIENCE = "Qualities_PrivateUpdateInt64"
APPRAISAL = "Item_SetAppraiseInfo"
ENCHANTMENT = "Magic_UpdateEnchantment"
HEALTH = "Combat_QueryHealthResponse"
FELLOW = "Fellowship_UpdateFellow"
USE_DONE = "Item_UseDone"
BLOW_GIVEN = "Combat_HandleAttackerNotificationEvent"
BLOW_TAKEN = "Combat_HandleDefenderNotificationEvent"
KILL = "Combat_HandleVictimNotificationEventOther"
OWN_DEATH = "Combat_HandleVictimNotificationEventSelf"
SKILL = "Qualities_PrivateUpdateSkill"
OUTCOMES = (BLOW_GIVEN, "Combat_HandleEvasionAttackerNotificationEvent", KILL)  # of a swing or shot
ATTACKS = ("Combat_TargetedMeleeAttack", "Combat_TargetedMissileAttack")
PEACE = SCHEMA.enums["combat::combat_mode"].numbers["non_combat"]
CASTS = ("Magic_CastTargetedSpell", "Magic_CastUntargetedSpell")

# The report's word for dice that the schemas tell apart more finely.
_CLASSES = {
    **dict.fromkeys(("impact", "death", "hazard"), "hit"),
    **dict.fromkeys(("failure", "enchantment", "spent", "chess", "experience"), "skill"),
    **dict.fromkeys(("contents", "amount", "pick", "loss", "wealth"), "loot"),
    "assessed": "appraisal",
    "place": "spawn",
    **dict.fromkeys(("fall", "date", "countdown"), "timing"),
    "item_mana": "decay",
}
_HEIGHT = re.compile(r"_(high|med|low)\d?$")
_LONGEST_TEXT = 400  # keeps the patterns quick
_COMMANDS = "motion_enums::short_motion_command"


def class_of(dice: str) -> str:
    return _CLASSES.get(dice, dice)


def dice_of_value(enum: str, name: object) -> str:
    known = SCHEMA.enums[enum]
    return known.chances.get(known.numbers.get(name, -1), "") if isinstance(name, str) else ""


@cache
def _patterns(member: Field) -> list[tuple[str, re.Pattern[str]]]:
    return [(dice, re.compile(pattern, re.DOTALL)) for dice, pattern in member.chance_texts]


def _first_match(member: Field, text: str) -> tuple[str, re.Match[str] | None]:
    for dice, pattern in _patterns(member) if len(text) <= _LONGEST_TEXT else ():
        if match := pattern.fullmatch(text):
            return dice, match
    return "", None


def read_text(member: Field, text: str) -> tuple[str, str]:
    """The dice of the first pattern that fits, and the text without the parts that they decide."""
    dice, match = _first_match(member, text)
    for start, end in map(match.span, range(match.re.groups, 0, -1)) if match else ():
        text = f"{text[:start]}\0{text[end:]}" if start >= 0 else text
    return dice, text


def named_parts(message: Message) -> dict[str, str]:
    """Of a line of text, those that the schema has a name for."""
    _, match = _first_match(message.place().type.by_id["text"], message.fields["text"])
    return {name: part for name, part in match.groupdict().items() if part} if match else {}


def choices_of(message: Message, part: str) -> list[str]:
    """The words that the schema lists for a named part of this line, in its order."""
    _, match = _first_match(message.place().type.by_id["text"], message.fields["text"])
    listed = re.search(rf"<{part}>\(\?:([\w|]+)\)", match.re.pattern) if match else None
    return listed[1].split("|") if listed else []


@cache
def _telling_fields(known: MessageType) -> list[Field]:
    return [
        member
        for member in SCHEMA.types[known.type].fields
        if member.chance_texts or (member.enum and SCHEMA.enums[member.enum].chances)
    ]


def dice_of(message: Message) -> str:
    """By its type, its text, or a value such as its sound."""
    if message.type is None or message.error:
        return ""
    for member in _telling_fields(message.type):
        value = message.fields.get(member.id, "")
        dice = dice_of_value(member.enum, value) if member.enum else read_text(member, value)[0]
        if dice and (member.id != "key" or dice == "hit"):  # other keys speak only of their value
            return dice
    return message.type.chance


def dice_of_motion(motion: Motion) -> str:
    if motion.type in ("move_to_position", "turn_to_heading"):
        dice = "idle"
    elif motion.type == "interpreted_state":
        dice = dice_of_value(_COMMANDS, motion.command or "ready")
    else:
        return ""
    return "" if dice == "idle" and motion.stance != "non_combat" else dice


@cache
def _opens_with_subject(known: MessageType | None) -> bool:
    first = SCHEMA.types[known.type].fields[:1] if known and known.envelope == "none" else ()
    return any(one.id == "object_id" and not one.condition and one.shapes[0].format == "<I" for one in first)


@cache
def _has_subject(known: MessageType | None) -> bool:
    return has_field(known, "object_id") or has_field(known, "sender_id")


def height_of(stroke: object) -> str:
    """Of a motion's command; empty if it is no stroke."""
    return found[1] if (found := _HEIGHT.search(str(stroke))) else ""


def falls_freely(creation: Message) -> bool:
    return bool(creation.fields["physics"].get("acceleration", {}).get("z", 0) < 0)


def goal_of(motion: Motion) -> int:
    """What it walks or turns to; 0 if nothing. To stick to a target in a fight is neither."""
    return 0 if motion.type == "interpreted_state" else motion.target_id or 0


def subject_of(message: Message) -> int:
    """The object that a message is about or from; 0 if none."""
    # This is asked often of every message, and a long run would have to decode it again each time.
    if not _has_subject(message.type):
        return 0
    is_at_hand = _opens_with_subject(message.type) and message.sub_opcode is None and len(message.data) >= 8
    if is_at_hand and (first := int.from_bytes(message.data[4:8], "little")):
        return first
    subject = message.fields.get("object_id") or message.fields.get("sender_id")
    return subject if isinstance(subject, int) else 0
