"""The options that commands share. A group of them reaches the command as one argument."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

import click

from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import all_names
from acdissect.messages.filter_text import object_id_or_name, parse_frames, parse_seconds, parse_word
from acdissect.messages.filters import Filters
from acdissect.render.listing import Form
from acdissect.transport.tracker import TransportOptions

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

_Value = TypeVar("_Value")


class _Parsed(click.ParamType[_Value]):
    def __init__(self, name: str, parse: Callable[[str], _Value]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> _Value:
        try:
            return self._parse(str(value))
        except AcdissectError as error:
            self.fail(str(error), param, ctx)


Word = functools.partial(_Parsed, "number", parse_word)
Frames = functools.partial(_Parsed, "frames", parse_frames)
Seconds = functools.partial(_Parsed, "seconds", parse_seconds)


def complete_type(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return [name for name in all_names() if name.lower().startswith(start.lower())]


def grouped(argument: str, build: Callable[..., Any], **options: Decorator) -> Decorator:
    """Adds `options`, each named as its parameter, and passes the command what `build` makes of them."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(*args: Any, **values: Any) -> Any:
            built = build(**{name: values.pop(name) for name in options})
            return command(*args, **values, **{argument: built})

        decorated: Command = run
        for option in reversed(options.values()):
            decorated = option(decorated)
        return decorated

    return decorate


def _filters(frames: tuple[list[range], ...], objects: tuple[str, ...], **others: Any) -> Filters:
    keys = [object_id_or_name(text) for text in objects]
    return Filters(
        frames=tuple(one for ranges in frames for one in ranges),
        objects=tuple(key for key in keys if isinstance(key, int)),
        object_names=tuple(key for key in keys if isinstance(key, str)),
        **others,
    )


def _checked_filters(**values: Any) -> Filters:
    filters = _filters(**values)
    filters.check()
    return filters


def _transport(**values: Any) -> TransportOptions:
    """A command gets secrets only by having the flag --show-secrets."""
    show_secrets = click.get_current_context().params.get("show_secrets", False)
    return TransportOptions(**values, show_secrets=show_secrets)


def _load_schema(ctx: click.Context, param: click.Parameter, path: str | None) -> object:
    if path is None or ctx.resilient_parsing:
        return None
    from acdissect.schema.load import load_user_schema  # YAML is slow to import

    return load_user_schema(path)


DIRECTION = click.Choice(["c2s", "s2c"], case_sensitive=False)

files_argument = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
)
sessions_option = click.option(
    "--session",
    "sessions",
    type=click.IntRange(0),
    multiple=True,
    metavar="N",
    help="Only this session, from 0.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
schema_option = click.option(
    "--schema",
    metavar="FILE.ksy",
    type=click.Path(readable=False),
    callback=_load_schema,
    help="Use this Kaitai schema, not the game's.",
)


def _around(context: int, before: int | None, after: int | None) -> tuple[int, int]:
    return context if before is None else before, context if after is None else after


_COUNT = click.IntRange(0, 100_000)
context_options = grouped(
    "around",
    _around,
    context=click.option(
        "-C", "--context", type=_COUNT, default=0, metavar="N", help="Print N messages around each hit."
    ),
    before=click.option("-B", "--before", type=_COUNT, metavar="N", help="Print N messages before each hit."),
    after=click.option("-A", "--after", type=_COUNT, metavar="N", help="Print N messages after each hit."),
)

listing_options = grouped(
    "form",
    Form,
    verbose=click.option("-v", "--verbose", is_flag=True, help="Print every field."),
    with_bytes=click.option(
        "--hex", "with_bytes", is_flag=True, help="Print every field with its offset and bytes."
    ),
    as_json=click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line."),
    numeric=click.option("--numeric", is_flag=True, help="Print enums and flags as numbers."),
    raw=click.option("--raw", is_flag=True, help="Add all the bytes, as 'hex'."),
    show_secrets=click.option("--show-secrets", is_flag=True, help="Do not mask passwords and tickets."),
)

transport_options = grouped(
    "transport",
    _transport,
    ports=click.option(
        "--port",
        "ports",
        type=click.IntRange(1, 65535),
        multiple=True,
        metavar="PORT",
        help="Read this server port and the next one, whatever they carry. By default, content decides.",
    ),
    client_seed=click.option(
        "--client-seed", type=Word(), help="The client's seed, if the capture lacks it."
    ),
    server_seed=click.option(
        "--server-seed", type=Word(), help="The server's seed, if the capture lacks it."
    ),
    trust_invalid=click.option("--trust-invalid", is_flag=True, help="Use packets whose checksum is wrong."),
)

frames_option = click.option(
    "--frames", type=Frames(), multiple=True, metavar="A-B", help="Only these frames."
)
seconds_option = click.option(
    "--time",
    "seconds",
    type=Seconds(),
    multiple=True,
    metavar="A-B",
    help="Only these seconds since the start.",
)

_filter_group = functools.partial(
    grouped,
    "filters",
    types=click.option(
        "--type",
        "-t",
        "types",
        multiple=True,
        metavar="TYPE",
        shell_complete=complete_type,
        help="Only this message: any project's name for it, a glob or an opcode.",
    ),
    excluded=click.option(
        "--exclude",
        "-x",
        "excluded",
        multiple=True,
        metavar="TYPE",
        shell_complete=complete_type,
        help="Leave this message out, such as 'Movement_*'.",
    ),
    no_background=click.option(
        "--no-background", is_flag=True, help="Leave out pings, position heartbeats and clock ticks."
    ),
    direction=click.option(
        "--direction", type=DIRECTION, help="Only from the client, or only from the server."
    ),
    sessions=sessions_option,
    frames=frames_option,
    seconds=seconds_option,
    objects=click.option(
        "--object",
        "objects",
        multiple=True,
        metavar="ID|NAME",
        help="Only messages about this object; 'player' is the session's own.",
    ),
    texts=click.option("--text", "texts", multiple=True, help="Only messages with this text, in any case."),
    where=click.option(
        "--where", multiple=True, metavar="EXPR", help="Only if this holds, such as 'weenie.burden > 100'."
    ),
    duplicates=click.option("--duplicates", is_flag=True, help="Include the messages that were sent again."),
)
filter_options = _filter_group(_checked_filters)
table_filter_options = _filter_group(_filters)  # a table checks them itself, as --where may name its columns
