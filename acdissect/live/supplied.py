"""The lifecycle's messages, for where a recording lacks them. Their `frame` is 0."""

from typing import Any, NamedTuple

from acdissect.conformance import lifecycle
from acdissect.messages import Message, decode, encode
from acdissect.transport.datagram import Direction


class DatIterations(NamedTuple):
    portal: int
    cell: int
    language: int


END_OF_RETAIL = DatIterations(2072, 982, 994)


def supply(step: lifecycle.Step, time: float = 0.0, **fields: Any) -> Message:
    direction: Direction = "c2s" if step[0] == "c2s" else "s2c"
    message = decode(encode(step[1], fields, direction), direction)
    assert message.type
    message.queue, message.time = message.type.queue, time
    return message


def interrogation() -> Message:
    languages = ["invalid", "english"]
    return supply(
        lifecycle.INTERROGATION, region=1, name_rule_language="english", product_id=1, languages=languages
    )


def interrogation_response(iterations: DatIterations) -> Message:
    files = [
        {
            "dat_type": int(name != "portal"),
            "dat_file": name,
            "iterations": {"total": total, "runs": [{"first": 1, "length": total}]},
        }
        for name in ("portal", "language", "cell")
        for total in [getattr(iterations, name)]
    ]
    return supply(
        lifecycle.INTERROGATION_RESPONSE, language="english", files=files, files_without_keys=[], flags=0
    )


def dat_answers(iterations: DatIterations | None = None) -> tuple[Message, Message]:
    return interrogation_response(iterations or END_OF_RETAIL), supply(lifecycle.DATS_DONE)


def iterations_in(response: Message) -> dict[str, int]:
    """By file. The high-resolution file is optional, and ACE lets a client lack the cell file."""
    return {
        str(file["dat_file"]): file["iterations"]["total"]
        for file in response.fields.get("files", ())
        if "iterations" in file
        and file["dat_file"] in DatIterations._fields
        and file["dat_type"] in (0, 1)
        and (file["iterations"]["total"] or file["dat_file"] != "cell")
    }


def is_outdated(response: Message) -> bool:
    """Servers run on the last retail files or on later ones, and boot a client that has less."""
    return any(total < getattr(END_OF_RETAIL, name) for name, total in iterations_in(response).items())


def character_set(account: str, characters: dict[int, str]) -> Message:
    return supply(
        lifecycle.CHARACTER_SET,
        status=0,
        active=[{"guid": guid, "name": name, "seconds_greyed_out": 0} for guid, name in characters.items()],
        deleted=[],
        num_allowed_characters=max(11, len(characters)),
        account=account,
        use_turbine_chat=True,
        has_throne_of_destiny=True,
    )


def world_info() -> Message:
    return supply(lifecycle.WORLD_INFO, connections=0, max_connections=128, name="acdissect")
