"""The command line. Each command is a module, imported only when it is used."""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from acdissect.cli.ending import COULD_NOT_RUN, FOUND_PROBLEM, failures_as_status, signals_as_interrupts
from acdissect.streams import guarded_streams

__all__ = ["COMMANDS", "COULD_NOT_RUN", "FOUND_PROBLEM", "main"]

# The summaries stand here so that --help imports no command.
_JOBS = {
    "Read a capture": {
        "info": "Summarise captures: sessions, checksums, message types.",
        "show": "Print the messages or packets of captures.",
        "answers": "Print what the server sent in reply to each action, and how late.",
        "state": "Print the game world at a moment of a capture.",
        "view": "Write a capture as a web page.",
    },
    "Test a client or a server": {
        "check": "Find what is wrong with a client's or server's traffic.",
        "diff": "Compare a capture with a reference capture.",
        "record": "Capture through a proxy, or from a network interface.",
        "replay": "Play a recorded client against a server, and compare the answers.",
        "serve": "Play a recorded server to any client.",
    },
    "Mine many captures": {
        "grep": "Search folders and archives of captures.",
        "index": "Build an index of many captures.",
        "query": "Run SQL on an index.",
        "export": "Write a table of objects, appraisals, chat and more.",
    },
    "Work with single messages": {
        "describe": "Print a message's layout, or list the types.",
        "decode": "Decode single messages from hex.",
        "encode": "Build messages from JSON, and print them as hex.",
    },
    "Write a parser in another language": {
        "generate": "Write parsers in C#, Rust, JavaScript, C++ and more.",
        "fixtures": "Write example messages, with what a parser must read from them.",
    },
    "Share a capture": {
        "convert": "Write a capture, or part of it, as pcap or pcapng.",
        "scrub": "Make a capture fit to publish.",
        "wireshark": "Install or check the Wireshark dissector.",
    },
}
COMMANDS = {name: summary for commands in _JOBS.values() for name, summary in commands.items()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = import_module(f"acdissect.cli.{cmd_name}").command
            return command
        if ctx.resilient_parsing or cmd_name.startswith("-"):
            return None
        from acdissect.text import suggestion

        ctx.fail(f"there is no command '{cmd_name}'{suggestion(cmd_name, COMMANDS)}")

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for job, commands in _JOBS.items():
            with formatter.section(job):
                formatter.write_dl([(name.ljust(width), summary) for name, summary in commands.items()])

    def main(self, *args: Any, **kwargs: Any) -> Any:
        atexit.register(gc.freeze)  # looking for cycles at exit is wasted time
        with guarded_streams(), signals_as_interrupts():
            # Commands expand wildcards in paths themselves. Click would also expand those of --type.
            return super().main(*args, windows_expand_args=False, **kwargs)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with failures_as_status():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with failures_as_status():
            super().invoke(ctx)


@click.group(
    "acdissect",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="acdissect")
def main() -> None:
    """Packet dissector and replay analyzer for Asheron's Call.

    Exit status: 0 nothing wrong, 1 a fault or difference was found, 2 the job could not be done.
    """
