import sys
from collections.abc import Iterator
from dataclasses import replace

import click

from acdissect.cli import COULD_NOT_RUN, FOUND_PROBLEM
from acdissect.cli.options import DIRECTION, listing_options, schema_option
from acdissect.errors import AcdissectError
from acdissect.messages.message import decode, possible_directions
from acdissect.messages.pasted_hex import messages_in_arguments, parse_hex, pasted_messages
from acdissect.render.console import Console
from acdissect.render.listing import Form, Listing
from acdissect.text import text_lines
from acdissect.transport.datagram import Direction


def _texts(arguments: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Where each message came from, and its hex."""
    if arguments and arguments != ("-",):
        return (
            (f"message {number}", text) for number, text in enumerate(messages_in_arguments(arguments), 1)
        )
    return ((f"line {number}", text) for number, text in pasted_messages(text_lines(sys.stdin.buffer)))


@click.command("decode")
@click.argument("hex_texts", metavar="[HEX...]", nargs=-1)
@click.option("--direction", type=DIRECTION, help="Who sent it. By default, the bytes decide.")
@schema_option
@listing_options
@click.pass_context
def command(
    ctx: click.Context,
    hex_texts: tuple[str, ...],
    direction: Direction | None,
    schema: str | None,
    form: Form,
) -> None:
    """Decode whole messages, from their opcode on: one an argument, or one a line of standard input.

    The digits may have spaces, commas, dashes or 0x between them, or be a hex dump from Wireshark.
    Exits with 1 if a message is not read to its last byte.

    \b
    Example:
      acdissect decode "b1f70000 01000000 45000000 01000000 e8030000"
    """
    console = Console()
    listing = Listing(console, replace(form, verbose=True))
    if schema:
        from acdissect.schema.load import load_user_schema

        own = load_user_schema(schema)
    status = None
    for place, text in _texts(hex_texts):
        try:
            data = parse_hex(text)
        except AcdissectError as error:
            console.error(f"{place}: {error}")
            status = COULD_NOT_RUN
            continue
        if schema:
            problem = listing.foreign_message(*own, data)
        else:
            first, *others = [direction] if direction else possible_directions(data)
            message = decode(data, first)
            if others and message.type:
                console.warn(
                    f"{place}: either side may have sent this; reading it as {first} (see --direction)"
                )
            listing.lone_message(message)
            problem = message.error
        status = max(status or 0, FOUND_PROBLEM if problem else 0)
    if status is None:
        raise AcdissectError("nothing to decode: give hex as arguments or on standard input")
    ctx.exit(status)
