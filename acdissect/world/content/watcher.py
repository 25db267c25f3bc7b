"""What finds content in a session's messages, often by putting several together."""

from collections.abc import Callable
from typing import Any

from acdissect.messages.exchange import Exchange
from acdissect.messages.message import Message
from acdissect.world.model import World
from acdissect.world.part import Part

Report = Callable[[Message, Any], None]  # takes a finding, after the message to cite for it


class Watcher(Part):
    """Sees each message just after the world has taken it in."""

    needs_answers = False

    def __init__(self, world: World, report: Report) -> None:
        self.objects = world.objects
        self.report = report
        self.exchange: Exchange | None = None  # of the message in hand

    def finish(self) -> None:
        """Reports what has waited for the end of the capture."""
