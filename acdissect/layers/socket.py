"""A game session as a Scapy socket, whose packets are messages."""

import os
import weakref
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any, Self

from scapy.automaton import ObjectPipe, select_objects
from scapy.base_classes import SetGen
from scapy.packet import Packet, Raw
from scapy.plist import PacketList, SndRcvList
from scapy.sendrecv import sndrcv
from scapy.sessions import DefaultSession
from scapy.supersocket import SuperSocket

from acdissect.capture import atomic_output
from acdissect.capture.output import check_outputs
from acdissect.errors import AcdissectError
from acdissect.layers.base import Sighting
from acdissect.layers.fragment import ACFragment
from acdissect.layers.message import ACMessage, Pairing
from acdissect.layers.named import named_layer
from acdissect.live.addresses import server_address
from acdissect.live.client.session import LiveSession
from acdissect.live.login import given_login
from acdissect.live.masking import write_conversation
from acdissect.live.replay.schedule import TIMEOUT
from acdissect.live.supplied import DatIterations
from acdissect.world.model import World

_Path = str | os.PathLike[str]

_SOCKET_NUMBERS = count()


def _show_readiness(pipe: ObjectPipe[None], is_ready: bool) -> None:
    """The pipe holds one item at most: a full one would block the link."""
    if is_ready and pipe.empty():
        pipe.send(None)
    elif not is_ready:
        pipe.clear()


def _save(session: LiveSession, path: _Path, *, show_secrets: bool = False) -> None:
    with atomic_output(path, is_capture=True) as file:
        write_conversation(file, path, session.datagrams(), show_secrets=show_secrets)


def _finish(session: LiveSession, output: _Path | None) -> None:
    try:
        session.leave()
    finally:
        if output is not None:
            _save(session, output)


def _requests(packets: Any) -> Iterator[ACMessage]:
    """Each message alone. What is under it plays no part, least of all an address."""
    for packet in SetGen(packets):
        if isinstance(packet, bytes | Raw):
            packet = ACMessage(bytes(packet))
        if not isinstance(packet, Packet):
            raise AcdissectError(f"expected a message layer or its bytes, not {type(packet).__name__}")
        layers = list(packet.iterpayloads())
        if any(isinstance(layer, ACFragment) and layer.getfieldval("data") for layer in layers):
            raise AcdissectError("the packet holds a piece of a longer message; ACSession joins the pieces")
        if not (messages := [layer for layer in layers if isinstance(layer, ACMessage)]):
            raise AcdissectError(f"there is no message to send in {packet.summary()}")
        for message in messages:
            if message.message.direction != "c2s":
                raise AcdissectError(f"this {message.name} is a server's message")
            alone = message.copy()
            if ACFragment in alone.payload:
                del alone[ACFragment]
            yield alone


class _DecisiveOnly(DefaultSession):
    """Keeps a request waiting through the answers that lead up to its end."""

    def process(self, pkt: Packet) -> Packet | None:
        pairing = pkt._pairing
        is_early = pairing.request is not None and not pairing.is_decisive
        return None if is_early else super().process(pkt)


class ACSocket(SuperSocket):
    """Logs in at `server`, which is "HOST:PORT", and enters the world. Closing it logs off.

    Without `password`, ACDISSECT_PASSWORD has it. Raises AcdissectError if the server does not let it in.
    """

    desc = "a session with an Asheron's Call server"

    def __init__(
        self,
        server: str,
        account: str,
        password: str | None = None,
        *,
        character: str | None = None,
        enter: bool = True,
        timeout: float = TIMEOUT,
        dat_iterations: tuple[int, int, int] | None = None,
        output: _Path | None = None,
    ) -> None:
        self.closed = True  # `close` is called even if this fails
        target, login = server_address(server), given_login(account, password)
        if not timeout > 0:
            raise AcdissectError(f"the timeout must be above 0 seconds, not {timeout}")
        if output is not None:
            check_outputs([], capture=os.fspath(output))
        self._number = next(_SOCKET_NUMBERS)
        self._ready = ObjectPipe[None]("acdissect")
        iterations = DatIterations(*dat_iterations) if dat_iterations else None
        self._session = LiveSession(target, login, timeout, iterations, partial(_show_readiness, self._ready))
        self._finish = weakref.finalize(self, _finish, self._session, output)  # at exit too
        self.closed = False
        try:
            self._session.perform(self._session.log_in())
            if enter:
                self.enter(character)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def enter(self, character: str | None = None) -> None:
        """From character selection, with the named character or the first that is available."""
        session = self._session
        if session.life.state != "character_selection":
            raise AcdissectError(f"cannot enter the world: the session is {session.life.state}")
        roster = session.roster
        choice = roster.named(character) if character else next(iter(roster.available), None)
        if choice is None or choice not in roster.available:
            raise AcdissectError(roster.no_such_character(character))
        session.perform(session.enter(choice.id))

    @property
    def world(self) -> World:
        """By all that has arrived up to now, whether or not it has been read from the socket."""
        return self._session.world()

    def save(self, path: _Path, *, show_secrets: bool = False) -> None:
        """Writes the traffic so far as a capture, with passwords masked. It works after `close` too."""
        _save(self._session, path, show_secrets=show_secrets)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._finish()

    def send(self, x: Any) -> int:
        """Gives the number of bytes. A game action gets the session's next `action_sequence`."""
        size = 0
        for request in list(_requests(x)):
            queue = request.underlayer.queue if isinstance(request.underlayer, ACFragment) else None
            sent = self._session.submit(bytes(request), queue)
            size += len(sent.data)
            if isinstance(x, Packet):
                x.sent_time = sent.time
            if isinstance(x, ACMessage):
                x._pairing = Pairing(self._number, sent.sequence)
        return size

    def recv(self, x: int | None = None, **options: Any) -> ACMessage:
        """Waits for the server's next message. After the last one it raises EOFError."""
        heard = self._session.receive()
        if heard is None:
            raise EOFError(self._session.failure or "the socket is closed")
        message = heard.message
        layer = (named_layer(message.type.name) if message.type else ACMessage)(message.data)
        layer.direction, layer.time = message.direction, message.time
        layer._sighting = Sighting(message, "valid")
        layer._pairing = Pairing(self._number, heard.request, heard.is_decisive)
        return layer

    def fileno(self) -> int:
        return self._ready.fileno()

    @staticmethod
    def select(sockets: list[SuperSocket], remain: float | None = None) -> list[SuperSocket]:
        return select_objects(sockets, remain)

    def sr(self, pkt: Any, *args: Any, **options: Any) -> tuple[SndRcvList, PacketList]:
        """As in Scapy, but quiet, with a default timeout, and raising if the session has failed."""
        requests = list(_requests(pkt))
        types = (request.message.type for request in requests)
        slowest = max((known.answers.within for known in types if known and known.answers), default=0)
        defaults: dict[str, Any] = {"verbose": 0, "threaded": False, "chainCC": True, "chainEX": True}
        if not args:
            defaults["timeout"] = max(self._session.client.timeout, slowest)
        if not options.get("multi"):
            options["session"] = _DecisiveOnly(options.get("session"))
        answered, unanswered = sndrcv(self, requests, *args, **defaults | options)
        if unanswered and self._session.failure:
            raise AcdissectError(self._session.failure)
        return answered, unanswered

    def sr1(self, pkt: Any, *args: Any, **options: Any) -> ACMessage | None:
        """The message that ends the request, or None if none comes in time."""
        answered, _ = self.sr(pkt, *args, **options)
        return answered[0].answer if answered else None
