"""A whole replay on real sockets, for the command line and for Python."""

import logging
import os
from collections.abc import Iterable
from contextlib import closing, nullcontext
from typing import TYPE_CHECKING, BinaryIO

from acdissect.capture import atomic_output
from acdissect.conformance.diff import Options
from acdissect.conformance.diff.baseline import with_baseline
from acdissect.conformance.diff.engine import Progress
from acdissect.conformance.diff.ignoring import parse_ignore
from acdissect.errors import AcdissectError, Warn
from acdissect.live.addresses import server_address
from acdissect.live.client.transport import CONNECT_DELAY, Client
from acdissect.live.login import Login, given_login
from acdissect.live.loop import Sockets, turns
from acdissect.live.masking import write_conversation
from acdissect.live.recorded.loading import load_recording
from acdissect.live.replay.outcome import ReplayReport, report_of
from acdissect.live.replay.plan import Plan
from acdissect.live.replay.player import Player
from acdissect.live.replay.schedule import TIMEOUT, Settings
from acdissect.live.supplied import DatIterations
from acdissect.messages.filters import TEXTS
from acdissect.text import plural
from acdissect.transport.datagram import Endpoint
from acdissect.transport.tracker import TransportOptions

if TYPE_CHECKING:
    from acdissect.live.recorded.loading import CaptureInput

Path = str | os.PathLike[str]

_LOG = logging.getLogger("acdissect")


def _warn_of_accents(plan: Plan, warn: Warn) -> None:
    frames = [
        step.request.frame
        for step in plan.steps()
        if step.request.sub_opcode is not None
        and any(not str(found.value).isascii() for found in TEXTS.find(step.request.place()))
    ]
    if frames:
        warn(
            f"{plural(len(frames), 'action')} with text outside ASCII, first at frame {frames[0]}: "
            "ACE reads text as UTF-8, and may lose what goes out as recorded"
        )


def play(
    plan: Plan,
    server: Endpoint,
    login: Login,
    options: Options,
    warn: Warn,
    output: Path | None = None,
    inputs: Iterable[Path] = (),
    progress: Progress = lambda done, what: None,
) -> ReplayReport:
    """However this ends, Disconnect has gone out and the run is in `output`."""
    _warn_of_accents(plan, warn)
    total = max(sum(1 for _ in plan.steps()), 1)
    interruption: BaseException | None = None
    file: BinaryIO | None
    saving = atomic_output(output, inputs, is_capture=True) if output else nullcontext()
    with Sockets() as sockets, saving as file:
        settings = plan.settings
        client = Client(sockets.open_towards(server), server, login, settings.timeout, settings.connect_delay)
        player = Player(plan, client, warn)
        try:
            with closing(turns(player, sockets)) as running:
                for _ in running:
                    done = len(player.sent) + len(player.skipped) + len(player.held_back)
                    skipped = f", {len(player.skipped):,} skipped" if player.skipped else ""
                    progress(done / total, f"{len(player.sent):,} of {total:,} sent{skipped}")
        except BaseException as error:  # raised again once the file has its name
            interruption = error
        if output and file:
            write_conversation(file, output, client.log)
    if interruption:
        raise interruption
    if player.failure:
        raise AcdissectError(player.failure)
    if client.lost_for_good:
        warn(f"the server could not resend {plural(client.lost_for_good, 'packet')}; answers may be missing")
    return report_of(player, options, progress)


def replay(
    source: "CaptureInput",
    server: str,
    account: str,
    password: str | None = None,
    *,
    character: str | None = None,
    session: int | None = None,
    frames: range | None = None,
    speed: float = 1.0,
    timeout: float = TIMEOUT,
    connect_delay: float = CONNECT_DELAY,
    dat_iterations: tuple[int, int, int] | None = None,
    allow_create: bool = False,
    allow_delete: bool = False,
    allow_commands: bool = False,
    stop_on_mismatch: bool = False,
    ignore: Iterable[str] = (),
    baseline: Path | None = None,
    noise: Iterable[Path] = (),
    output: Path | None = None,
    warn: Warn = _LOG.warning,
) -> ReplayReport:
    """Plays the client's side of a capture file or of Scapy packets against `server`, which is "HOST:PORT".

    The keywords are the options of `acdissect replay`. Without `password`, ACDISSECT_PASSWORD has it.
    The report's `differences` is empty if the server answered as recorded. Raises AcdissectError if the
    replay cannot be done: no answer, a wrong password, no available character and so on.
    """
    login = given_login(account, password)
    settings = Settings(
        character=character,
        speed=speed,
        frames=() if frames is None else (frames,),
        timeout=timeout,
        connect_delay=connect_delay,
        dat_iterations=DatIterations(*dat_iterations) if dat_iterations else None,
        allow_create=allow_create,
        allow_delete=allow_delete,
        allow_commands=allow_commands,
        stop_on_mismatch=stop_on_mismatch,
    )
    others = [noise] if isinstance(noise, str | os.PathLike) else list(noise)
    options = Options(
        noise=tuple(load_recording(one, None, TransportOptions(), warn).messages for one in others),
        ignores=tuple(map(parse_ignore, [ignore] if isinstance(ignore, str) else ignore)),
    )
    options = with_baseline(options, os.fspath(baseline) if baseline else None)
    target = server_address(server)
    plan = Plan(load_recording(source, session, TransportOptions(), warn), settings)
    inputs = [one for one in (source, baseline, *others) if isinstance(one, str | os.PathLike)]
    return play(plan, target, login, options, warn, output, inputs)
