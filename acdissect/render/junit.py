"""JUnit XML, which CI services show as a list of passed and failed tests."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal
from xml.etree import ElementTree

from acdissect.capture import atomic_output
from acdissect.text import printable

Outcome = Literal["passed", "failure", "error", "skipped"]

# XML cannot hold these two, even as references. `printable` deals with the other such characters.
_NOT_XML = {0xFFFE: "\\ufffe", 0xFFFF: "\\uffff"}


@dataclass(frozen=True)
class Case:
    name: str
    outcome: Outcome = "passed"
    summary: str = ""
    lines: Sequence[str] = ()  # the details; for a case that passed, its output


@dataclass(frozen=True)
class Suite:
    name: str
    cases: Sequence[Case]


def _safe(text: str) -> str:
    return printable(text).translate(_NOT_XML)


def _totals(cases: Sequence[Case]) -> dict[str, str]:
    outcomes = [case.outcome for case in cases]
    return {
        "tests": str(len(cases)),
        "failures": str(outcomes.count("failure")),
        "errors": str(outcomes.count("error")),
        "time": "0",  # which some services demand
    }


def junit_xml(suites: Sequence[Suite]) -> bytes:
    root = ElementTree.Element("testsuites", _totals([case for suite in suites for case in suite.cases]))
    for suite in suites:
        # Jenkins's schema refuses `skipped` on the root.
        skipped = sum(case.outcome == "skipped" for case in suite.cases)
        parent = ElementTree.SubElement(
            root, "testsuite", {"name": _safe(suite.name)} | _totals(suite.cases), skipped=str(skipped)
        )
        for case in suite.cases:
            element = ElementTree.SubElement(
                parent, "testcase", classname=_safe(suite.name), name=_safe(case.name), time="0"
            )
            details = "\n".join(map(_safe, case.lines))
            if case.outcome != "passed":
                ElementTree.SubElement(element, case.outcome, message=_safe(case.summary)).text = details
            elif details:
                ElementTree.SubElement(element, "system-out").text = details
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return document + b"\n"


def write_junit(
    path: str | os.PathLike[str], suites: Sequence[Suite], inputs: Iterable[str | os.PathLike[str]] = ()
) -> None:
    """Writes the whole file or nothing, and never over one of `inputs`."""
    with atomic_output(path, inputs) as file:
        file.write(junit_xml(suites))
