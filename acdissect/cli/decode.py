import click

from acdissect.cli import COULD_NOT_RUN, FOUND_PROBLEM
from acdissect.cli.options import DIRECTION, listing_options, schema_option
from acdissect.render.console import Console
from acdissect.render.listing import Form
from acdissect.render.pasted import print_decoded
from acdissect.schema.model import Schema, Type
from acdissect.transport.datagram import Direction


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
    schema: tuple[Schema, Type] | None,
    form: Form,
) -> None:
    """Decode whole messages, from their opcode on: one an argument, or one a line of standard input.

    The digits may have spaces, commas, dashes or 0x between them, or be a hex dump from Wireshark.
    Exits with 1 if a message is not read to its last byte.

    \b
    Example:
      acdissect decode "b1f70000 01000000 45000000 01000000 e8030000"
    """
    outcome = print_decoded(Console(), hex_texts, form, direction, schema)
    ctx.exit(COULD_NOT_RUN if outcome.refused else FOUND_PROBLEM if outcome.malformed else 0)
