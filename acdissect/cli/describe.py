import click

from acdissect.cli.options import DIRECTION, complete_type, json_option, schema_option
from acdissect.render.console import Console
from acdissect.render.describe import describe_schema, describe_types
from acdissect.schema.model import Schema, Type


@click.command("describe")
@click.argument("pattern", metavar="[TYPE]", default="*", shell_complete=complete_type)
@click.option("--direction", type=DIRECTION, help="Only the messages that this side sends.")
@schema_option
@json_option
def command(pattern: str, direction: str | None, schema: tuple[Schema, Type] | None, as_json: bool) -> None:
    """Print what is known of a message: its layout, how it travels, the evidence and what is still open.

    TYPE is any project's name for the message, its opcode, or the name of an enum or structure. With a
    glob, or with no TYPE, the matching types are listed.

    \b
    Examples:
      acdissect describe CharacterSet
      acdissect describe "Trade_*"
    """
    if schema:
        describe_schema(Console(), *schema, as_json=as_json)
    else:
        describe_types(Console(), pattern, direction, as_json=as_json)
