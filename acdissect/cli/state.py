import click

from acdissect.cli.inputs import Inputs
from acdissect.cli.options import json_option, transport_options
from acdissect.errors import AcdissectError
from acdissect.messages.filter_text import object_id_or_name
from acdissect.render.console import Console
from acdissect.render.records import json_line
from acdissect.render.state import state_lines, unread_warning
from acdissect.render.state_records import PARTS, state_record
from acdissect.transport.tracker import TransportOptions
from acdissect.world.model import world_at


@click.command("state")
@click.argument("file", type=click.Path(readable=False))
@click.option("--at", type=click.IntRange(1), metavar="FRAME", help="Stop after this frame, not at the end.")
@click.option(
    "--part",
    "parts",
    type=click.Choice(list(PARTS), case_sensitive=False),
    multiple=True,
    metavar="PART",
    help=f"Only this part, in full: {', '.join(PARTS)}.",
)
@click.option("--object", "objects", multiple=True, metavar="ID|NAME", help="Only this object, in full.")
@click.option("--session", type=click.IntRange(0), metavar="N", help="Which session, if there are several.")
@json_option
@transport_options
def command(
    file: str,
    at: int | None,
    parts: tuple[str, ...],
    objects: tuple[str, ...],
    session: int | None,
    as_json: bool,
    transport: TransportOptions,
) -> None:
    """Print the game world as the client knew it: the player, what it carries, who is about, and more.

    \b
    Examples:
      acdissect state session.pcap
      acdissect state session.pcap --at 4300 --part inventory
      acdissect state session.pcap --object "Academy Token" --json
    """
    console = Console()
    inputs = Inputs([file], transport, console)
    keys = [object_id_or_name(text) for text in objects]
    for number, traffic in enumerate(inputs):
        try:
            world = world_at(traffic.messages(), at, session)
            chosen = [found for key in keys for found in world.objects.find(key)]
        except AcdissectError as error:
            console.error(f"{traffic.name}: {error}")
            inputs.failed = True
            continue
        if world.unread:
            traffic.warn(unread_warning(world.unread))
        record = state_record(world, traffic.name, parts, chosen)
        if as_json:
            console.json_writer()(json_line(record))
        else:
            lines = state_lines(
                record, world.objects.name_of, console.paint, brief=not parts, detailed=bool(keys)
            )
            console.lines([""] * bool(number) + [*lines])
    inputs.finish()
