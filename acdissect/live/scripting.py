"""What a `serve --script` file sees. These names are kept for good; docs/serve.md describes them."""

import sys
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from acdissect.errors import AcdissectError, Warn
from acdissect.live.triggers import ALWAYS, Action, Event, Trigger, Triggers
from acdissect.messages import encode
from acdissect.messages.catalogue import GAME_EVENT
from acdissect.messages.filters import Filters
from acdissect.text import decode_text
from acdissect.transport.datagram import Endpoint

if TYPE_CHECKING:
    from acdissect.live.server import Server
    from acdissect.live.session import Session

_MODULE = "acdissect_script"
_MAX_COPIES = 100


def _describe(error: BaseException, file: str) -> str:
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
            if (problem := _describe(error, code.co_filename if code else "the script")) not in reported:
                reported.add(problem)
                warn(problem)
            return None
        return result

    return call


class _HasTriggers:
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


class ScriptClient(_HasTriggers):
    """One client of the server."""

    def __init__(self, session: "Session", warn: Warn) -> None:
        super().__init__(session.triggers, warn)
        self._session = session
        self.number: int = session.number
        self.account: str = session.account
        self.address: Endpoint = session.address

    @property
    def connected(self) -> bool:
        return self._session.connected

    def send(self, message: str | int | bytes, fields: Mapping[str, Any] | None = None) -> None:
        """Queues a message for the next turn: a type and its fields, or bytes from the opcode on."""
        if not isinstance(message, bytes):
            message = encode(message, fields, "s2c")
            if message[:4] == GAME_EVENT.to_bytes(4, "little"):
                message = message[:4] + self._session.player_id.to_bytes(4, "little") + message[8:]
        self._session.send(message)

    def close(self) -> None:
        """Ends the session without a word, as ACE does. What was queued still goes out."""
        self._session.end("closed by the script")


class ScriptServer(_HasTriggers):
    """The argument of a script's `setup`."""

    def __init__(self, server: "Server", warn: Warn) -> None:
        super().__init__(server.triggers, warn)
        self._server = server

    @property
    def clients(self) -> list[ScriptClient]:
        return [session.client for session in self._server.sessions.values() if session.connected]


def load_script(path: str, server: "Server", warn: Warn) -> None:
    """Runs the file, then its `setup(server)`."""
    try:
        source = decode_text(Path(path).read_bytes())
    except OSError as error:
        raise AcdissectError(f"cannot read {path}: {error.strerror}") from error
    module = sys.modules[_MODULE] = ModuleType(_MODULE)  # dataclasses look their module up
    module.__file__ = path
    try:
        exec(compile(source, path, "exec"), module.__dict__)
        if not callable(setup := getattr(module, "setup", None)):
            raise AcdissectError("it must define a function setup(server)")
        setup(ScriptServer(server, warn))
    except Exception as error:
        raise AcdissectError(_describe(error, path)) from error
