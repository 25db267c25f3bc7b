"""Compares two runs of one scenario, or the habits of unrelated ones. See docs/diff.md."""

from acdissect.conformance.diff.engine import compare
from acdissect.conformance.diff.options import Options, Tolerance
from acdissect.conformance.diff.report import Difference, Group, Pair, Report

__all__ = ["Difference", "Group", "Options", "Pair", "Report", "Tolerance", "compare"]
