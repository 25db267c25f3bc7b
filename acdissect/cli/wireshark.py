from functools import partial
from pathlib import Path

import click

from acdissect.cli import FOUND_PROBLEM
from acdissect.cli.inputs import Inputs, with_progress
from acdissect.cli.options import files_argument, json_option, transport_options
from acdissect.errors import AcdissectError
from acdissect.render.console import Console
from acdissect.render.records import json_line
from acdissect.sharing import plugin
from acdissect.text import printable
from acdissect.transport.tracker import TransportOptions


@click.group("wireshark")
def command() -> None:
    """Install or check the Lua dissector for Wireshark.

    \b
    Examples:
      acdissect wireshark install
      acdissect wireshark check session.pcap
    """


@command.command()
@click.option("--folder", type=click.Path(path_type=Path), help="Use this folder, not your plugin folder.")
def install(folder: Path | None) -> None:
    """Put the dissector in your Wireshark plugin folder, in place of any earlier version.

    \b
    Examples:
      acdissect wireshark install
      acdissect wireshark install --folder WiresharkPortable/Data/plugins
    """
    target = plugin.install(folder.expanduser() if folder else plugin.personal_plugin_folder())
    click.echo(f"Installed {printable(str(target))}")
    click.echo("Restart Wireshark, or choose Analyze > Reload Lua Plugins. The display filter is 'ac'.")


@command.command()
@files_argument
@click.option(
    "--dissector",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE.lua",
    help="Check this copy, not the one that comes with acdissect.",
)
@json_option
@transport_options
def check(files: tuple[str, ...], dissector: Path | None, as_json: bool, transport: TransportOptions) -> None:
    """Run the dissector in tshark, and compare every field with acdissect's decoding.

    The exit status is 1 if they disagree. The dissector need not be installed.

    \b
    Example:
      acdissect wireshark check session.pcap
    """
    # pyshark is slow to import, and `install` does without it.
    from acdissect.render.dissector_check import comparison_lines, comparison_record
    from acdissect.sharing.dissector_check import check_dissector

    if transport != TransportOptions(transport.ports):
        raise AcdissectError(
            "the dissector has nothing like --trust-invalid or a supplied seed to compare with"
        )
    console = Console()
    inputs, agreed = Inputs(files, transport, console), True
    for traffic in inputs:
        assert traffic.file
        read = partial(with_progress, console)
        done = check_dissector(
            traffic.file, dissector or plugin.DISSECTOR, transport.ports, console.warn, read
        )
        inputs.failed |= not done.packets  # nothing was checked
        agreed &= not done.disagreements
        if as_json:
            console.json_writer()(json_line(comparison_record(traffic.file.name, done)))
        else:
            console.lines(comparison_lines(traffic.file.name, done))
    inputs.finish(0 if agreed else FOUND_PROBLEM)
