"""`fixtures`: example messages as files, for the tests of another parser."""

import json
import re
from collections.abc import Iterable

from acdissect.capture.output_folder import make_folder, write_files
from acdissect.errors import AcdissectError
from acdissect.messages.examples import Examples
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.render.console import Console
from acdissect.render.records import json_line, message_record
from acdissect.text import plural
from acdissect.traffic import Traffic

_FIXTURE = re.compile(r"\w+\.(c2s|s2c)\.\d+\.bin")


def choose_fixtures(
    console: Console, captures: Iterable[Traffic], filters: Filters, count: int
) -> list[list[Message]]:
    """Up to `count` messages of each type."""
    examples = Examples(count)
    for traffic in captures:
        for message in traffic.messages(filters):
            examples.add(message)
    if examples.unreadable:
        console.warn(f"left out {plural(examples.unreadable, 'message')} that could not be read exactly")
    if types := examples.by_type():
        return types
    cause = "no readable message matches the filters" if filters.narrows else "there is no readable message"
    raise AcdissectError(f"nothing was written: {cause}")


def write_fixtures(console: Console, types: list[list[Message]], output: str, *, numeric: bool) -> None:
    files = {}
    for messages in types:
        for number, message in enumerate(messages, 1):
            stem = f"{message.name}.{message.direction}.{number}"
            record = json.loads(json_line({"file": message.file, **message_record(message, numeric=numeric)}))
            files[f"{stem}.bin"] = message.data
            files[f"{stem}.json"] = json.dumps(record, indent=2).encode() + b"\n"
    folder = make_folder(output)
    write_files(folder, files)
    console.note(f"wrote {plural(len(files) // 2, 'message')} of {plural(len(types), 'type')} to {output}")
    older = [path for path in folder.iterdir() if _FIXTURE.fullmatch(path.name) and path.name not in files]
    if older:
        console.note(f"the folder also holds {plural(len(older), 'fixture')} from an earlier run")
    console.warn("names and chat are in these files, unless the capture went through 'acdissect scrub' first")
