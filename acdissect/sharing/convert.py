"""Writes the game's packets from any capture, or a part of them, as pcap or pcapng."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from acdissect.capture import CaptureFile
from acdissect.errors import AcdissectError, Warn
from acdissect.messages.masking import Masking
from acdissect.sharing.addresses import Addresses
from acdissect.sharing.files import Read, captures_in, write_output
from acdissect.text import plural
from acdissect.traffic import Traffic
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Packet
from acdissect.transport.tracker import TransportOptions

# aclogview takes whichever end has one of these ports for the server.
_ACLOGVIEW_PORTS = range(9000, 10014)
_CLIENT_PORT_SHIFT = 10_000


@dataclass(frozen=True)
class Cut:
    """The part to keep. Each kind that is given must match."""

    sessions: Sequence[int] = ()
    frames: Sequence[range] = ()
    seconds: Sequence[tuple[float, float]] = ()  # since the first packet

    def keeps(self, packet: Packet, start_time: float) -> bool:
        # Rounded as `show` prints it, so that a time copied from there includes its packet.
        moment = round(packet.time - start_time, 3)
        return (
            (not self.sessions or packet.session in self.sessions)
            and (not self.frames or any(packet.frame in frames for frames in self.frames))
            and (not self.seconds or any(first <= moment <= last for first, last in self.seconds))
        )


@dataclass
class Conversion:
    captures: int = 0
    packets: int = 0
    outside_cut: int = 0
    other_frames: int = 0
    with_secrets: int = 0
    hidden_from_aclogview: int = 0


class _AclogviewEnds:
    """Moves a conversation to where aclogview looks: IPv4, with only the server in its range of ports."""

    def __init__(self) -> None:
        self._addresses = Addresses()
        self._shifts: dict[tuple[str, int], int] = {}

    def move(self, datagram: Datagram) -> Datagram:
        ends = [datagram.source, datagram.destination]
        if any(":" in host for host, _ in ends):
            ends = [self._addresses.endpoint(end) for end in ends]
        step = 1 if datagram.direction == "c2s" else -1
        (client, client_port), (server, port) = ends[::step]
        if client_port in _ACLOGVIEW_PORTS:
            client_port += _CLIENT_PORT_SHIFT
        if port not in _ACLOGVIEW_PORTS:
            # A server's two ports must stay neighbours.
            shift = self._shifts.get((server, port - 1), _ACLOGVIEW_PORTS.start - port // 1000 * 1000)
            port += self._shifts.setdefault((server, port), shift)
        source, destination = [(client, client_port), (server, port)][::step]
        return datagram._replace(source=source, destination=destination)


def _suits_aclogview(datagram: Datagram) -> bool:
    ends = (datagram.source, datagram.destination)
    (host, client_port), (_, server_port) = ends if datagram.direction == "c2s" else ends[::-1]
    return ":" not in host and server_port in _ACLOGVIEW_PORTS and client_port not in _ACLOGVIEW_PORTS


def convert(
    paths: Sequence[str],
    output: str,
    cut: Cut,
    options: TransportOptions,
    warn: Warn,
    *,
    for_aclogview: bool = False,
    read: Read = CaptureFile.datagrams,
) -> Conversion:
    """Several captures are written one after the other, and the cut applies to each."""
    done, ends, masking = Conversion(), _AclogviewEnds(), Masking()

    def datagrams() -> Iterator[Datagram]:
        extent = ""
        for file in captures_in(paths, warn):
            traffic = Traffic(read(file), replace(options, show_secrets=True), warn, file)
            duration = 0.0
            for packet in traffic.packets():
                duration = max(duration, packet.time - traffic.start_time)
                if not cut.keeps(packet, traffic.start_time):
                    done.outside_cut += 1
                    continue
                place = (packet.frame, packet.time, packet.source, packet.destination)
                datagram = Datagram(*place, packet.payload, packet.reason == "cut", packet.direction)
                datagram = ends.move(datagram) if for_aclogview else datagram
                done.packets += 1
                done.with_secrets += masking.payload(packet) is not packet.payload
                done.hidden_from_aclogview += not _suits_aclogview(datagram)
                yield datagram
            done.captures += 1
            done.other_frames += file.frames - traffic.tracker.counts.packets
            sessions = plural(traffic.tracker.session_count, "session")
            extent = f"{file.name} has {plural(file.frames, 'frame')}, {duration:.3f} s and {sessions}"
        if done.outside_cut and not done.packets:
            raise AcdissectError(f"no packet is in the chosen part: {extent} (counted from 0)")

    write_output(output, datagrams(), paths)
    return done
