"""Takes the triggers of a user's script, and keeps their faults from stopping the server."""

import traceback
from collections.abc import Callable
from typing import Any

from acdissect.errors import AcdissectError, Warn
from acdissect.live.server.triggers import ALWAYS, Action, Event, Trigger, Triggers
from acdissect.messages.filters import Filters

_MAX_COPIES = 100


def describe_fault(error: BaseException, file: str) -> str:
    """One line that points into the user's file."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == file:
        lines, text = [error.lineno], error.msg
    if not isinstance(error, AcdissectError):
        text = f"{type(error).__name__}: {text}"
    return f"{file}, line {lines[-1]}: {text}" if lines else f"{file}: {text}"


def _check_assignments(event: Event) -> None:
    if not isinstance(event.data, bytes | bytearray):
        raise AcdissectError(f"event.data must be bytes, not {type(event.data).__name__}")
    if not (isinstance(event.copies, int) and 0 <= event.copies <= _MAX_COPIES):
        raise AcdissectError(f"event.copies must be a whole number from 0 to {_MAX_COPIES}")
    if not (isinstance(event.delay, int | float) and event.delay >= 0):
        raise AcdissectError("event.delay must be a number of seconds, from 0")
    event.data = bytes(event.data)


def _guarded(action: Action, warn: Warn) -> Action:
    """A trigger that fails is reported, and its event goes on unchanged."""
    reported = set()

    def call(event: Event) -> Any:
        before = event.data, event.copies, event.delay
        try:
            result = action(event)
            _check_assignments(event)
        except Exception as error:
            event.data, event.copies, event.delay = before
            code = getattr(action, "__code__", None)
            if (problem := describe_fault(error, code.co_filename if code else "the script")) not in reported:
                reported.add(problem)
                warn(problem)
            return None
        return result

    return call


class HasTriggers:
    def __init__(self, triggers: Triggers, warn: Warn) -> None:
        self._triggers = triggers
        self._warn = warn

    def on(
        self, event: str, *types: str | int, chance: int = ALWAYS, every: float | None = None
    ) -> Callable[[Action], Action]:
        """A decorator that hangs a function on an event. `types` are names, globs or opcodes."""
        filters = Filters(types) if types else None
        if filters:
            filters.check()

        def add(action: Action) -> Action:
            self._triggers.add(event, Trigger(_guarded(action, self._warn), chance, filters), every)
            return action

        return add
