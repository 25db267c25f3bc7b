"""Runs the Lua dissector in tshark, and holds every field against acdissect's own decoding."""

import os
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any, NamedTuple

from acdissect.capture import CaptureFile, CaptureWriter
from acdissect.capture.pyshark_run import dissect, find_tshark
from acdissect.capture.stream import Damage
from acdissect.capture.temporary import TemporaryCopy
from acdissect.capture.tshark import NEEDS_TSHARK
from acdissect.errors import AcdissectError, Warn, cannot_write
from acdissect.messages.masking import Masking
from acdissect.messages.secrets import may_hold_command
from acdissect.sharing.expected_fields import ExpectedFields
from acdissect.sharing.files import Read, rereadable
from acdissect.traffic import Traffic
from acdissect.transport.flags import LOGIN_REQUEST
from acdissect.transport.login import MASKED
from acdissect.transport.packet import Packet
from acdissect.transport.tracker import TransportOptions

MAX_LISTED = 50

# Where Wireshark looks for plugins and preferences, on any platform.
_FOLDER_VARIABLES = ("HOME", "APPDATA", "XDG_CONFIG_HOME", "WIRESHARK_CONFIG_DIR", "WIRESHARK_PLUGIN_DIR")
# Links between frames and expert info, for which acdissect's decoding has no counterpart.
_NOT_COMPARED = ("ac.reassembled_in", "ac.fragment_in", "ac.expert.")
# The dissector asks only whether a key word is in the stream, not whether it came in its turn.
_FINER_REASONS = ("key_ahead", "key_reused", "key_out_of_reach")
_CHECKSUM_WORD = "ac.checksum_word"


class Disagreement(NamedTuple):
    frame: int
    field: str
    acdissect: str | None  # None where that side lacks the field
    wireshark: str | None


@dataclass
class Comparison:
    packets: int = 0
    messages: int = 0
    fields: int = 0
    disagreement_count: int = 0
    disagreements: list[Disagreement] = field(default_factory=list)  # the first MAX_LISTED

    def disagree(self, frame: int, name: str, ours: str | None, theirs: str | None) -> None:
        self.disagreement_count += 1
        if len(self.disagreements) < MAX_LISTED:
            self.disagreements.append(Disagreement(frame, name, ours, theirs))


def check_dissector(
    file: CaptureFile, dissector: Path, ports: tuple[int, ...], warn: Warn, read: Read = CaptureFile.datagrams
) -> Comparison:
    if not find_tshark():
        raise AcdissectError(f"this check {NEEDS_TSHARK}")
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="acdissect-"))
        stack.enter_context(_without_installed_plugins(folder))
        path, frames = file.source.path, None
        if not path or file.format not in ("pcap", "pcapng"):
            copy = stack.enter_context(closing(TemporaryCopy()))
            path, frames = copy.path, _write_pcap(copy, rereadable(file))
        packets = Traffic(read(file), TransportOptions(ports, show_secrets=True), warn, file).packets()
        with closing(_layers(path, dissector, ports, frames, file)) as layers:
            done = _compare(packets, layers, others_count=not ports)
    return done


def _write_pcap(copy: TemporaryCopy, file: CaptureFile) -> list[int]:
    """Gives the number that each frame had."""
    frames = []
    try:
        with copy.writing() as output:
            writer = CaptureWriter(output, "pcap")
            for datagram in file.datagrams():
                writer.write(datagram)
                frames.append(datagram.frame)
    except OSError as error:
        raise cannot_write(f"a temporary copy in {gettempdir()}", error) from error
    return frames


@contextmanager
def _without_installed_plugins(empty_folder: str) -> Iterator[None]:
    """An installed copy would be loaded first, and be checked in place of the one that was asked for."""
    before = {name: os.environ.get(name) for name in _FOLDER_VARIABLES}
    os.environ.update(dict.fromkeys(_FOLDER_VARIABLES, empty_folder))
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


def _layers(
    path: Path, dissector: Path, ports: tuple[int, ...], frames: list[int] | None, file: CaptureFile
) -> Generator[tuple[int, Any], None, None]:
    """The number and the `ac` layer of each frame that has one."""
    # The filter also makes tshark stop, and say so, if the dissector was not loaded.
    options = ["-X", f"lua_script:{dissector.absolute()}", "-Y", "ac", "-J", "frame ac"]
    for port in ports:
        options += ["-d", f"udp.port=={port}-{min(port + 1, 65535)},ac"]
    started = False
    try:
        with closing(dissect(path, tuple(options))) as packets:
            for packet in packets:
                started, number = True, int(packet.number)
                yield frames[number - 1] if frames else number, packet["ac"]
    except Damage as damage:
        if not started:
            hint = "it needs Lua support, which newer versions turn off for root"
            raise AcdissectError(f"tshark did not run the dissector ({hint}): {damage}") from None
        file.warn(f"tshark stopped early: {damage}")


def _compare(
    packets: Iterator[Packet], layers: Iterator[tuple[int, Any]], *, others_count: bool
) -> Comparison:
    done, masking = Comparison(), Masking()
    packet, layer = next(packets, None), next(layers, None)
    while packet or layer:
        if layer and (not packet or layer[0] < packet.frame):
            if others_count:
                done.disagree(layer[0], "ac", None, "present")
            layer = next(layers, None)
        elif packet:
            done.packets += 1
            done.messages += len(packet.blobs)
            if layer and layer[0] == packet.frame:
                _compare_fields(done, packet, ExpectedFields(packet, masking), layer[1])
                layer = next(layers, None)
            else:
                done.disagree(packet.frame, "ac", "present", None)
            packet = next(packets, None)
    return done


def _compare_fields(done: Comparison, packet: Packet, ours: ExpectedFields, layer: Any) -> None:
    def disagree(name: str, *values: str | None) -> None:
        expected, shown = (value and MASKED if ours.has_secret else value for value in values)
        done.disagree(packet.frame, name, expected, shown)

    # pyshark's public names lose the difference between a dot and an underscore.
    theirs = {name: found.all_fields for name, found in layer._all_fields.items() if name.startswith("ac.")}
    skipped = _NOT_COMPARED + (("ac.checksum", "ac.duplicate_of") if packet.reason in _FINER_REASONS else ())
    # The dissector hides the sum over a password, and over a piece of a message that might have one.
    may_be_hidden = (
        ours.has_secret
        or may_hold_command(packet.payload)
        or packet.flags & LOGIN_REQUEST
        or any(one.count != 1 for one in packet.fragments)
    )
    if may_be_hidden and _CHECKSUM_WORD not in theirs:
        ours.pop(_CHECKSUM_WORD, None)
    for name in {**ours, **theirs}:
        if name.startswith(skipped):
            continue
        for expected, shown in zip_longest(ours.get(name, ()), theirs.get(name, ())):
            done.fields += 1
            if expected is None or shown is None:
                disagree(name, expected and str(expected), shown and _describe(shown))
            elif not expected.matches(shown.show or "", shown.raw_value, shown.showname or ""):
                disagree(name, str(expected), _describe(shown))


def _describe(shown: Any) -> str:
    text = shown.showname_value or shown.show or "present"
    return f"{text} from bytes {shown.raw_value}" if shown.raw_value else text
