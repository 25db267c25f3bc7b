"""The report of a comparison as text, JSON and JUnit cases."""

from acdissect.render.differences.cases import case_of, report_cases, warning_cases
from acdissect.render.differences.outcome import advice_of, chance_text, outcome_text, tally_of, warnings_of
from acdissect.render.differences.records import report_record
from acdissect.render.differences.text import MOST_GROUPS, ReportText

__all__ = [
    "MOST_GROUPS",
    "ReportText",
    "advice_of",
    "case_of",
    "chance_text",
    "outcome_text",
    "report_cases",
    "report_record",
    "tally_of",
    "warning_cases",
    "warnings_of",
]
