"""The keys of `-evidence`, and the sentence that each stands for."""

import re

from acdissect.schema.document import Node
from acdissect.text import suggestion

_XML = "The community's protocol.xml"

EVIDENCE = {
    "in_retail_capture": "Seen in a retail capture.",
    "in_retail_captures": "Seen in retail captures.",
    "in_emulator_capture": "Seen in traffic with an emulator.",
    "in_emulator_captures": "Seen in captures of emulator traffic.",
    "in_retail_and_emulator_capture": "Seen in a retail capture and in traffic with an emulator.",
    "in_retail_and_emulator_captures": "Seen in retail captures and in captures of emulator traffic.",
    "ace_reads": "ACE reads this layout.",
    "ace_writes": "ACE writes this layout.",
    "ace_reads_empty": "ACE reads no body.",
    "ace_writes_empty": "ACE writes no body.",
    "aclogview_reads": "aclogview reads this layout to the last byte.",
    "ace_reads_aclogview_agrees": "ACE reads this layout, and aclogview reads it to the last byte.",
    "ace_writes_aclogview_agrees": "ACE writes this layout, and aclogview reads it to the last byte.",
    "ace_and_aclogview_read": "ACE and aclogview both read this layout to the last byte.",
    "ace_reads_empty_aclogview_agrees": "ACE reads no body, and aclogview expects none.",
    "ace_writes_empty_aclogview_agrees": "ACE writes no body, and aclogview expects none.",
    "xml_agrees": f"{_XML} agrees.",
    "xml_same_layout": f"{_XML} has the same layout.",
    "xml_only": "Only the community's protocol.xml describes it.",
}


def load_evidence(node: Node, *, strict: bool) -> tuple[str, ...]:
    """Keys become their sentences. Unless `strict`, a word that is no key is taken for a remark."""
    items = node.sentences()
    for item in items:
        if strict and item not in EVIDENCE and re.fullmatch(r"\w+", item):
            node.fail(f"'{item}' is not a key of '-evidence'{suggestion(item, EVIDENCE)}")
    return tuple(EVIDENCE.get(item, item) for item in items)
