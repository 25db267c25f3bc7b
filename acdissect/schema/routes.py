"""Which message an opcode stands for, in each direction and envelope."""

from acdissect.schema.model import MessageType, Schema

UI_QUEUE = 9
OBJECT_QUEUE = 10

# The table of each direction and envelope, in ksy/dispatch.ksy and ksy/named_opcodes.ksy.
TABLES = {
    ("c2s", "none"): "client",
    ("c2s", "game_action"): "game_action",
    ("s2c", "none"): "server",
    ("s2c", "game_event"): "game_event",
}


def routes(schema: Schema) -> dict[tuple[str, str], dict[int, MessageType]]:
    tables: dict[tuple[str, str], dict[int, MessageType]] = {route: {} for route in TABLES}
    for message in schema.messages:
        tables[message.direction, message.envelope][message.opcode] = message
    # The retail client handles a message on its UI queue alike with and without the event envelope.
    for message in schema.messages:
        if message.direction == "s2c" and message.queue == UI_QUEUE:
            other = "none" if message.envelope == "game_event" else "game_event"
            if message.opcode not in schema.enums[f"named_opcodes::{TABLES['s2c', other]}"].names:
                tables["s2c", other].setdefault(message.opcode, message)
    return tables
