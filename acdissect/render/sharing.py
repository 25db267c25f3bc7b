"""What `convert` and `scrub` did."""

from collections.abc import Iterator
from typing import Any

from acdissect.render.columns import columns
from acdissect.sharing.convert import Conversion
from acdissect.sharing.files import STANDARD_OUTPUT
from acdissect.sharing.scrub import Scrubbing
from acdissect.text import plural, printable

_LABELS = {
    "credentials": "passwords and tickets of logins",
    "accounts": "accounts",
    "players": "players' names",
    "typed_texts": "typed texts",
    "addresses": "addresses",
    "other_frames": "frames of other traffic",
    "undecodable_messages": "messages that could not be decoded",
    "incomplete_messages": "incomplete messages",
    "damaged_packets": "damaged parts of packets",
}


def _written(output: str, packets: int, captures: int) -> str:
    place = "standard output" if output == STANDARD_OUTPUT else printable(output)
    origin = f" from {captures:,} captures" if captures > 1 else ""
    return f"Wrote {plural(packets, 'packet')}{origin} to {place}."


def conversion_lines(done: Conversion, output: str) -> Iterator[str]:
    yield _written(output, done.packets, done.captures)
    if done.outside_cut:
        yield f"Left out {plural(done.outside_cut, 'packet')} outside the chosen part."
    if done.other_frames:
        yield f"Left out {plural(done.other_frames, 'frame')} of other traffic."
    if done.hidden_from_aclogview:
        count = plural(done.hidden_from_aclogview, "packet")
        yield f"aclogview will miss or misread {count}, for their ports or IPv6; --aclogview moves them."
    if done.with_secrets:
        yield "It holds a password or ticket in clear text. Run 'acdissect scrub' before you share it."


def scrubbing_record(done: Scrubbing, *, with_names: bool) -> dict[str, Any]:
    names = {"accounts": done.accounts, "players": done.players, "addresses": done.addresses}
    record = {
        "packets": done.packets,
        "replaced": {
            "credentials": done.credentials,
            **{kind: len(replaced) for kind, replaced in names.items()},
            "typed_texts": done.typed_texts,
        },
        "dropped": {
            "other_frames": done.other_frames,
            "undecodable_messages": done.undecodable_messages,
            "incomplete_messages": done.incomplete_messages,
            "damaged_packets": done.damaged_packets,
        },
    }
    if with_names:
        record["stand_ins"] = {
            kind: {printable(name): new for name, new in replaced.items()} for kind, replaced in names.items()
        }
    return record


def scrubbing_lines(done: Scrubbing, output: str, *, with_names: bool, keep_chat: bool) -> Iterator[str]:
    record = scrubbing_record(done, with_names=with_names)
    yield _written(output, done.packets, done.captures)
    for heading in ("replaced", "dropped"):
        yield heading.title()
        rows = [(f"{count:7,}", _LABELS[kind]) for kind, count in record[heading].items()]
        yield from columns(rows, right=[0])
    yield "File comments, interface names and MAC addresses are never copied."
    yield "The game's own text was kept, and can name a player in a way that scrub does not know."
    if keep_chat:
        yield "Chat was kept too, with known names and passwords replaced."
    yield "Read it with 'acdissect export chat' before you publish."
    for kind, replaced in record.get("stand_ins", {}).items():
        if replaced:
            yield f"Stand-ins for {_LABELS[kind]}"
            yield from columns(list(replaced.items()), indent="  ")
