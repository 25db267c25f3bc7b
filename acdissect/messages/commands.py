"""What a player types for the server, and not for other players."""

from acdissect.messages.message import Message


def is_command(message: Message) -> bool:
    return message.label == "Communication_Talk" and message.fields.get("text", "").startswith("@")
