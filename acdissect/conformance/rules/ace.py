"""Where ACE departs from retail in a way that a capture shows."""

import struct
from collections.abc import Callable, Iterator

from acdissect.conformance.lifecycle import Step
from acdissect.conformance.rules.evidence import SessionEvidence
from acdissect.conformance.rules.rule import Rule
from acdissect.messages.message import Message
from acdissect.schema.model import Fields


def _departure(name: str, summary: str, retail: str, ace: str) -> Rule:
    return Rule(f"ace-{name}", "note", summary, retail, ace_as_sender=ace)


FRAGMENT_ID = _departure(
    "fragment-id",
    "Every fragment has the id 0x80000000. Reported once for a session.",
    "Varies this word, which makes one 64-bit message id with the sequence.",
    "Always writes 0x80000000, so a client must not rely on it to tell messages apart.",
)
CHAT_SIZES = _departure(
    "chat-sizes",
    "Both sizes in a TurbineChat message are 8 too large.",
    "Gives the exact number of bytes that follow.",
    "Adds 8 to both, so a client must not read by them.",
)
CHAT_LONG_TEXT = _departure(
    "chat-long-text",
    "A long name or text in a TurbineChat message has the wrong length.",
    "Writes a length of 128 or more in two bytes.",
    "Keeps only the low byte of a text's length, and gives a long name the length of the text.",
)
CHAT_IDS = _departure(
    "chat-ids",
    "A TurbineChat message has ACE's fixed ids.",
    "Likely varied the target id, and matched a response's ids to its dispatch type.",
    "Always writes 0x000B00B5, and answers with dispatch type 1 and ids of 2.",
)
SHARE_LOOT = _departure(
    "share-loot",
    "A fellow's share_loot has one of ACE's two encodings.",
    "Likely had one encoding, and real values for cached experience and luminance.",
    "Writes 0x10 in a full update and 0 or 2 in a single one, and caches nothing.",
)
CONTRACT_SIZE = _departure(
    "contract-size", "A contract tracker has 52 bytes.", "Sends 64 bytes.", "Leaves out three unused words."
)
CHANNEL_LISTS = _departure(
    "channel-lists",
    "A channel index has no list, or several.",
    "Likely sent exactly one list.",
    "Writes one list for each staff role that the player has.",
)
FELLOW_UPDATE_DONE = _departure(
    "fellow-update-done",
    "The server sent FellowUpdateDone (0x01C9).",
    "Likely never sent it.",
    "Sends it after a fellowship is founded.",
)
CHARACTER_LIST = _departure(
    "character-list",
    "The character list has ACE's stand-in for a time, or its mark for staff.",
    "Likely gave the real seconds, a status and a list of deleted characters.",
    "Writes 1 second for any pending deletion, no status or deleted list, and a + before staff.",
)
ALLEGIANCE_BLANKS = _departure(
    "allegiance-blanks",
    "An allegiance has no officers, message of the day or members' times.",
    "Likely filled in the message of the day and the times.",
    "Leaves them empty, with the broadcast counters and the lock.",
)
SKILL_USE = _departure(
    "skill-use",
    "No skill of the player has a last use. Reported once for a session.",
    "Likely gave the time and difficulty of each skill's last use.",
    "Always writes 0.",
)
PLACEHOLDER = _departure(
    "placeholder",
    "A trade, friends or salvage message has an empty stand-in.",
    "Likely gave real values.",
    "Always leaves the field 0 or empty.",
)
SHORT_ID = _departure(
    "short-id",
    "A packed id of 0x4000 to 0x7FFF above its base has two bytes. Reported once for a session.",
    "Takes four bytes from 0x4000 on.",
    "Takes two bytes up to 0x7FFF.",
)
NO_HANDLER = Rule(
    "ace-no-handler",
    "note",
    "The client sent ACE a retail message that it does not implement.",
    "Has this message.",
    "Logs it as unhandled, and goes on.",
)

_UNHANDLED_ACTIONS = {0x0140, 0x02AF, 0x02B2, 0xF61E, 0xF661, 0xF752, 0xF7C9}
_WITH_LOOKS = ("Item_CreateObject", "Item_UpdateObject", "Item_ObjDescEvent", "Vendor_VendorInfo")
_CHAT_ID = 0x000B00B5
_CHAT_HEAD = struct.Struct("<4x9I")
_CHAT_EVENT = 1

_Departures = Iterator[tuple[Rule, str]]


def _chat(message: Message) -> _Departures:
    if _has_ace_sizes(message):
        yield CHAT_SIZES, "Both sizes are 8 more than the bytes that follow."


def _chat_from_ace(message: Message) -> _Departures:
    yield from _chat(message)
    fields = message.fields
    if fields["dispatch_type"] == "send_to_room_by_name" and fields["payload"].get("response_id") == 2:
        yield CHAT_IDS, "The response has dispatch type 1 and id 2."
    elif fields["target_id"] == fields["transport_id"] == _CHAT_ID:
        yield CHAT_IDS, "The target and transport ids are 0x000B00B5."


def _has_ace_sizes(message: Message) -> bool:
    size, *_, payload_size = _CHAT_HEAD.unpack_from(message.data)
    return (size, payload_size) == (len(message.data), len(message.data) - _CHAT_HEAD.size + 8)


def explain_malformed_chat(session: SessionEvidence, message: Message) -> bool:
    """Reports a chat line that ACE's lengths have spoilt, which is then no fault of its own."""
    data = message.data
    long_enough = len(data) >= _CHAT_HEAD.size + 2 * 128
    if not (long_enough and _CHAT_HEAD.unpack_from(data)[1] == _CHAT_EVENT and _has_ace_sizes(message)):
        return False
    if message.error:
        session.report(CHAT_LONG_TEXT, message, "Its name and text do not fill it.")
    return bool(message.error)


def _fellowship(message: Message) -> _Departures:
    if any(entry["value"]["share_loot"] == 0x10 for entry in message.numeric_fields()["members"]["entries"]):
        yield SHARE_LOOT, "share_loot is 0x10."


def _fellow(message: Message) -> _Departures:
    if message.numeric_fields()["fellow"]["share_loot"] == 2:
        yield SHARE_LOOT, "share_loot is 2."


def _contract(message: Message) -> _Departures:
    if not message.fields.get("unused"):
        yield CONTRACT_SIZE, f"It has {len(message.data)} bytes."


def _channels(message: Message) -> _Departures:
    if (count := len(message.fields["lists"])) != 1:
        yield CHANNEL_LISTS, f"It has {count} lists."


def _characters(message: Message) -> _Departures:
    active = message.fields["active"]
    if any(each["seconds_greyed_out"] == 1 for each in active):
        yield CHARACTER_LIST, "A character is greyed out for 1 second."
    if any(each["name"].startswith("+") for each in active):
        yield CHARACTER_LIST, "A name starts with +."


def _allegiance(message: Message) -> _Departures:
    profile = message.fields["profile"]
    times = (member.get("time_online") or member.get("allegiance_age") for member in profile["members"])
    if profile["members"] and not profile.get("motd") and not any(times):
        yield ALLEGIANCE_BLANKS, "The message of the day is empty, and every member's times are 0."


def _blank(key: str) -> Callable[[Message], _Departures]:
    def find(message: Message) -> _Departures:
        if not message.fields[key]:
            yield PLACEHOLDER, f"{key} is {message.fields[key]}."

    return find


def _friends(message: Message) -> _Departures:
    friends = message.fields["friends"]
    if friends and not any(each["friend_ids"] or each["friend_of_ids"] for each in friends):
        yield PLACEHOLDER, "Every friend's own two lists are empty."


def _has_short_id(fields: Fields) -> bool:
    for key, value in fields.items():
        if key.endswith("_is_short"):
            return True
        for item in value if isinstance(value, list) else (value,):
            if isinstance(item, dict) and _has_short_id(item):
                return True
    return False


_ON_ANY_SERVER: dict[str, Callable[[Message], _Departures]] = {
    "Communication_TurbineChat": _chat,
    "Social_SendClientContractTracker": _contract,
    "Communication_ChannelIndex": _channels,
    "Fellowship_FellowUpdateDone": lambda message: iter([(FELLOW_UPDATE_DONE, "The server sent it.")]),
}
# Retail can send these values too, so they mean something only from a server that is ACE.
_ON_ACE = _ON_ANY_SERVER | {
    "Communication_TurbineChat": _chat_from_ace,
    "Fellowship_FullUpdate": _fellowship,
    "Fellowship_UpdateFellow": _fellow,
    "Login_LoginCharacterSet": _characters,
    "Allegiance_AllegianceUpdate": _allegiance,
    "Allegiance_AllegianceInfoResponseEvent": _allegiance,
    "Trade_RegisterTrade": _blank("stamp"),
    "Trade_AddToTrade": _blank("slot"),
    "Inventory_SalvageOperationsResultData": _blank("num_unsalvageable_ids"),
    "Social_FriendsUpdate": _friends,
}


class Departures:
    def __init__(self, session: SessionEvidence) -> None:
        self._session = session
        self._first_frame = 0
        self._skills_noted = self._short_id_noted = False

    def message(self, message: Message, step: Step) -> None:
        session = self._session
        if message.direction == "c2s":
            if session.is_ace and message.sub_opcode in _UNHANDLED_ACTIONS:
                session.report(NO_HANDLER, message, "The server is ACE.")
            return
        self._first_frame = self._first_frame or message.frame
        if (find := (_ON_ACE if session.is_ace else _ON_ANY_SERVER).get(step[1])) and message.is_readable:
            for rule, what in find(message):
                session.report(rule, message, what)
        elif step[1] == "Login_PlayerDescription" and session.is_ace and not self._skills_noted:
            skills = message.fields.get("skills", {}).get("entries") if message.is_readable else None
            if skills and not any(entry["value"]["last_used_time"] for entry in skills):
                self._skills_noted = True
                what = "Every skill in the player's description was last used at time 0."
                session.report_frame(SKILL_USE, message.frame, "s2c", what)
        elif step[1] in _WITH_LOOKS and session.is_ace and not self._short_id_noted:
            self._short_id_noted = _has_short_id(message.fields)
            if self._short_id_noted:
                session.report_frame(SHORT_ID, message.frame, "s2c", "An object has an id in the short form.")

    def finish(self) -> None:
        if self._session.is_ace:
            what = "Every fragment from the server has the id 0x80000000."
            self._session.report_frame(FRAGMENT_ID, self._first_frame, "s2c", what)
