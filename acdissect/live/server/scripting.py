"""What a `serve --script` file sees. These names are kept for good; docs/serve.md describes them."""

import sys
from pathlib import Path
from types import ModuleType

from acdissect.errors import AcdissectError, Warn
from acdissect.live.server.guard import HasTriggers, describe_fault
from acdissect.live.server.listener import Server
from acdissect.live.server.session import ScriptClient
from acdissect.text import decode_text

_MODULE = "acdissect_script"


class ScriptServer(HasTriggers):
    """The argument of a script's `setup`."""

    def __init__(self, server: Server, warn: Warn) -> None:
        super().__init__(server.triggers, warn)
        self._server = server

    @property
    def clients(self) -> list[ScriptClient]:
        return [session.client for session in self._server.sessions.values() if session.connected]


def load_script(path: str, server: Server, warn: Warn) -> None:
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
        raise AcdissectError(describe_fault(error, path)) from error
