"""All that was said, by the player and to the player."""

from collections import deque
from typing import NamedTuple

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.objects import Objects
from acdissect.world.part import Part, handles

_RECEIVED = {
    "Communication_HearSpeech": "local",
    "Communication_HearRangedSpeech": "ranged",
    "Communication_HearDirectSpeech": "tell",
    "Communication_HearEmote": "emote",
    "Communication_HearSoulEmote": "emote",
    "Communication_ChannelBroadcast": "channel",
    "Communication_TurbineChat": "channel",
    "Communication_TextboxString": "system",
    "Communication_TransientString": "system",
    "Communication_PopUpString": "popup",
    "Communication_WeenieError": "notice",
    "Communication_WeenieErrorWithString": "notice",
}
_SENT = {
    "Communication_Talk": "local",
    "Communication_TalkDirect": "tell",
    "Communication_TalkDirectByName": "tell",
    "Communication_Emote": "emote",
    "Communication_SoulEmote": "emote",
    "Communication_ChannelBroadcast": "channel",
    "Communication_TurbineChat": "channel",
}
_KINDS = _RECEIVED | _SENT


class ChatLine(NamedTuple):
    frame: int
    time: float
    direction: str
    kind: str
    id: int | None  # of the speaker
    name: str | None
    target_id: int | None
    target_name: str | None
    channel: str | None
    text_type: str | None
    text: str


class Chat(Part):
    def __init__(self, objects: Objects, history: int | None = None) -> None:
        self._objects = objects
        self.lines: deque[ChatLine] = deque(maxlen=history)

    @handles(*_RECEIVED)
    @handles(*_SENT, direction="c2s")
    def _add(self, message: Message, fields: Fields) -> None:
        kind = _KINDS[message.label]
        said = fields.get("payload", fields)
        if kind == "notice":  # the client makes a sentence of the code
            text = ": ".join(str(part) for part in said.values())
        elif (text := said.get("text")) is None:
            return
        speaker_id, speaker = said.get("sender_id") or None, said.get("sender_name")
        # A channel returns the player's own line with no name.
        if message.direction == "c2s" or (speaker == "" and "channel" in said):
            speaker_id, speaker = self._objects.player_id, self._objects.player.name
        target_id = said.get("target_id") or None
        channel, text_type = said.get("channel", said.get("chat_type")), said.get("text_type")
        self.lines.append(
            ChatLine(
                message.frame,
                message.time,
                message.direction,
                kind,
                speaker_id,
                speaker or None,
                target_id,
                self._objects.name_of(target_id) if target_id else said.get("target_name"),
                None if channel is None else str(channel),
                None if text_type is None else str(text_type),
                text,
            )
        )
