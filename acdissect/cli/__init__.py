"""The command line. Each command is a module, imported only when it is used."""

import errno
import os
import sys
from importlib import import_module
from typing import Any

import click

from acdissect.errors import AcdissectError

FOUND_PROBLEM = 1
COULD_NOT_RUN = 2
_INTERRUPTED = 130

# The summaries stand here so that --help imports no command.
COMMANDS = {
    "info": "Summarise captures: sessions, checksums, message types.",
    "show": "Print the messages or packets of captures.",
    "decode": "Decode single messages from hex.",
    "encode": "Build messages from JSON, and print them as hex.",
    "describe": "Print a message's layout, or list the types.",
    "check": "Find what is wrong with a client's or server's traffic.",
    "diff": "Compare a capture with a reference capture.",
    "replay": "Play a recorded client against a server, and compare the answers.",
    "serve": "Play a recorded server to any client.",
    "record": "Capture through a proxy, or from a network interface.",
    "state": "Print the game world at a moment of a capture.",
    "export": "Write a table of objects, appraisals, chat and more.",
    "grep": "Search folders and archives of captures.",
    "index": "Build an index of many captures.",
    "query": "Run SQL on an index.",
    "view": "Write a capture as a web page.",
    "convert": "Write a capture, or part of it, as pcap or pcapng.",
    "scrub": "Make a capture fit to publish.",
    "wireshark": "Install or check the Wireshark dissector.",
}


def _is_closed_pipe(error: OSError) -> bool:
    # Windows reports a write to a closed pipe as EINVAL.
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    )


def _drop_output() -> None:
    """Python flushes standard output once more as it exits, and would complain of the same fault."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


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
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Commands expand wildcards in paths themselves. Click would also expand those of --type.
        return super().main(*args, windows_expand_args=False, **kwargs)

    def invoke(self, ctx: click.Context) -> None:
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="backslashreplace")  # a console may lack a captured character
        try:
            try:
                super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except AcdissectError as error:
            from acdissect.text import printable

            click.echo(f"error: {printable(str(error))}", err=True)
            ctx.exit(COULD_NOT_RUN)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except OSError as error:
            if error.errno == errno.ENOSPC or _is_closed_pipe(error):
                _drop_output()
            if not _is_closed_pipe(error):
                click.echo(f"error: {error}", err=True)
                ctx.exit(COULD_NOT_RUN)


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
