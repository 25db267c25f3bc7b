"""The result of `wireshark check`."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from acdissect.sharing.dissector_check import Comparison
from acdissect.text import plural, printable

_TEXT_LIMIT = 200


def comparison_record(name: str, done: Comparison) -> dict[str, Any]:
    return {"file": name, **asdict(done), "disagreements": [one._asdict() for one in done.disagreements]}


def comparison_lines(name: str, done: Comparison) -> Iterator[str]:
    for one in done.disagreements:
        yield f"frame {one.frame}: {printable(one.field)}"
        for side, text in (("acdissect", one.acdissect), ("Wireshark", one.wireshark)):
            yield f"  {side}: {printable((text or 'absent')[:_TEXT_LIMIT])}"
    verdict = plural(done.disagreement_count, "disagreement") if done.disagreements else "no disagreement"
    if done.disagreement_count > len(done.disagreements):
        verdict += f", of which the first {len(done.disagreements)} are above"
    counts = (plural(done.fields, "field"), plural(done.messages, "message"), plural(done.packets, "packet"))
    yield f"{name}: compared {counts[0]} of {counts[1]} in {counts[2]}: {verdict}"
