"""Shows each packet and message to the rules that it concerns."""

from functools import cache
from operator import attrgetter
from struct import Struct

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import Step, step_of
from acdissect.conformance.rules.ace import Departures, explain_malformed_chat
from acdissect.conformance.rules.checksums import Checksums
from acdissect.conformance.rules.counters import Counters, has_counters
from acdissect.conformance.rules.course import Whereabouts, has_fix
from acdissect.conformance.rules.events import Events
from acdissect.conformance.rules.evidence import (
    ACE_FRAGMENT_ID,
    ConnectionEvidence,
    Reporter,
    SessionEvidence,
)
from acdissect.conformance.rules.fragments import Fragments
from acdissect.conformance.rules.handshake import Handshake
from acdissect.conformance.rules.messages import DatVersions, check_message
from acdissect.conformance.rules.packets import ClientPackets, check_size
from acdissect.conformance.rules.padding import check_padding
from acdissect.conformance.rules.play import Follower, Play, follower_of
from acdissect.conformance.rules.sequences import Sequences
from acdissect.conformance.rules.story import Story
from acdissect.conformance.rules.upkeep import Upkeep
from acdissect.messages.message import Message
from acdissect.messages.padding import StrictMessage
from acdissect.schema.model import Fields, MessageType
from acdissect.transport import flags as flag
from acdissect.transport.headers import HEADER_SIZE, USUAL_ENDS
from acdissect.transport.packet import Packet
from acdissect.transport.summary import is_status_ping
from acdissect.world.names import NAME_SOURCES

_HANDSHAKE = flag.LOGIN_REQUEST | flag.CONNECT_REQUEST | flag.CONNECT_RESPONSE
_CLOSING = flag.DISCONNECT | flag.NET_ERROR_DISCONNECT
_WORTH_DECODING = (
    _HANDSHAKE | flag.ACK_SEQUENCE | flag.REQUEST_RETRANSMIT | flag.REJECT_RETRANSMIT | flag.ECHO_REQUEST
)
_UPKEEP = _WORTH_DECODING | flag.ECHO_RESPONSE | flag.TIME_SYNC
_SERVER_CHAT = ("s2c", "Communication_TurbineChat")
_MILESTONES = {life.CHARACTER_SET, life.ENTER_WORLD, life.CREATE_PLAYER, life.LOGIN_COMPLETE}
_DAT_CHECK = {life.INTERROGATION_RESPONSE, life.DATS_ACCEPTED, life.CREATE_PLAYER}
_U4, _F4 = Struct("<I").unpack_from, Struct("<f").unpack_from
_by_sequence = attrgetter("sequence")


@cache
def _concerns(known: MessageType) -> tuple[bool, bool, Follower | None]:
    return has_counters(known), has_fix(known), follower_of(known)


def _headers_of(packet: Packet) -> dict[str, Fields]:
    """Every third packet has an ack or an echo and nothing else that a rule reads, so those are read here."""
    flags, payload = packet.flags, packet.payload
    if flags not in USUAL_ENDS or len(payload) < USUAL_ENDS[flags]:
        return packet.optional_headers()
    headers: dict[str, Fields] = {}
    if flags & flag.ACK_SEQUENCE:
        headers["ack_sequence"] = {"sequence": _U4(payload, HEADER_SIZE)[0]}
    if flags & flag.ECHO_REQUEST:
        headers["echo_request"] = {"client_time": _F4(payload, USUAL_ENDS[flags % flag.ECHO_REQUEST])[0]}
    return headers


class SessionWatch:
    def __init__(self, index: int, reporter: Reporter) -> None:
        self.session = SessionEvidence(index, reporter)
        self.story = Story(self.session)
        self._departures = Departures(self.session)
        self._counters = Counters(self.session)
        self._course = Whereabouts(self.session)
        self._events = Events(self.session)
        self._play = Play(self.session)
        self._dats = DatVersions(self.session)

    def messages(self, packet: Packet) -> None:
        session, blobs = self.session, packet.blobs
        # The retail client fills a packet with its newest message first.
        for blob in sorted(blobs, key=_by_sequence) if packet.direction == "c2s" else blobs:
            if blob.duplicate:
                continue
            if packet.direction == "s2c" and not session.is_turbine:
                session.is_turbine = blob.id > ACE_FRAGMENT_ID
                session.is_retail |= blob.id != ACE_FRAGMENT_ID
                session.is_ace = not session.is_retail
            message = StrictMessage(packet, blob)
            step = step_of(message)
            if message.type in NAME_SOURCES:
                session.reporter.names.apply(message)
            session.doubts.messages[step[1]] += 1
            if not (step == _SERVER_CHAT and explain_malformed_chat(session, message)):
                check_message(session, message, step)
            self.story.message(message, step)
            self._departures.message(message, step)
            self._follow_play(message, step)
            if step in _DAT_CHECK:
                self._dats.message(message, step)

    def _follow_play(self, message: StrictMessage, step: Step) -> None:
        if step in _MILESTONES:
            self._pass_milestone(message, step)
        if message.direction == "s2c" and (message.sub_opcode is not None or not self.session.is_turbine):
            self._events.message(message)
        if (known := message.type) and not message.error:
            if message.is_suspect:
                check_padding(self.session, message)
            counted, placed, follower = _concerns(known)
            if follower:
                follower(self._play, message)
            if counted:
                self._counters.message(message, known)
            if placed:
                self._course.message(message, known, self.story.life.state == "portal_space")

    def _pass_milestone(self, message: Message, step: Step) -> None:
        session = self.session
        if step == life.LOGIN_COMPLETE:
            self._course.arrived(message)
        elif step == life.CREATE_PLAYER:
            session.player, session.entered_frame = message.fields.get("object_id"), message.frame
        else:
            session.player, session.entered_frame = None, message.frame
            self._counters.restart()
            self._course.restart()
            self._events.restart()
            self._play.restart()

    def shrink(self) -> None:
        """For one that has long been silent, and has most likely ended."""
        self._counters.forget_objects()

    def finish(self) -> None:
        self.story.finish()
        self._course.finish()
        self._dats.finish()
        self.session.finish()
        self._departures.finish()


class ConnectionWatch:
    def __init__(self, owner: SessionWatch) -> None:
        session = owner.session
        self.owner = owner
        self.link = link = ConnectionEvidence(session)
        self.frame, self.time = 0, 0.0  # of the latest packet
        self.replaced = False
        self.fragments = Fragments(link)
        self.client_packets = ClientPackets(link)
        self._handshake = Handshake(link)
        self._upkeep, self._upkeep_due = Upkeep(link), {"c2s": 0.0, "s2c": 0.0}
        self._checksums = {"c2s": Checksums(session), "s2c": Checksums(session)}
        self._sequences = {"c2s": Sequences(link, "c2s"), "s2c": Sequences(link, "s2c")}
        if session.connections:
            session.spread()
        session.connections.append(link)

    def packet(self, packet: Packet) -> None:
        link, story = self.link, self.owner.story
        direction, flags = packet.direction, packet.flags
        flow = link.flow(direction)
        self.frame = packet.frame
        self.time = flow.time = packet.time
        link.session.at_hand = flow, packet
        link.session.is_late = bool(flags & flag.RETRANSMISSION) or packet.sequence < (
            flow.packets.highest or 0
        )
        if packet.checksum == "invalid":
            flow.lost_frame = flow.damaged_frame = packet.frame
            self._checksums[direction].invalid(packet)
            self.owner.messages(packet)  # there are some only if the user trusts such packets
            return
        if packet.reason == "cut":
            flow.lost_frame = packet.frame
        headers = _headers_of(packet) if flags & _WORTH_DECODING else {}
        if flags & _HANDSHAKE:
            if is_status_ping(headers.get("login_request", {}).get("account")):
                link.session.is_status_ping = True
            self._handshake.sent(packet, headers)
            if link.login:
                story.begin(packet)
        check_size(link, packet)
        self._checksums[direction].sound(packet)
        was_heard = flow.heard
        self._sequences[direction].sent(packet)
        if headers:
            self._headers(packet, headers)
        if direction == "c2s":
            self.client_packets.sent(packet)
        else:
            self._follow_referral(packet, first=flow.heard and not was_heard)
            link.session.settle(packet.time)
        # Upkeep is a matter of seconds, so one packet of each is enough besides those that do it.
        if flags & _UPKEEP or packet.time >= self._upkeep_due[direction]:
            self._upkeep_due[direction] = packet.time + 1
            self._upkeep.sent(packet, story.over_since is not None)
        self.fragments.sent(packet)
        if packet.blobs:
            self.owner.messages(packet)
        if direction == "c2s":
            story.client_packet(packet)
            if flags & flag.DISCONNECT:
                link.session.hung_up = packet.time
                story.disconnect(packet)
        if flags & _CLOSING:
            link.closed = True

    def _headers(self, packet: Packet, headers: dict[str, Fields]) -> None:
        peer = self._sequences["s2c" if packet.direction == "c2s" else "c2s"]
        if "ack_sequence" in headers:
            peer.acknowledged(headers["ack_sequence"]["sequence"], packet)
        if "reject_retransmit" in headers:
            self._sequences[packet.direction].rejected(headers["reject_retransmit"]["sequences"], packet)
        if packet.flags & flag.RETRANSMISSION:
            return
        if "request_retransmit" in headers:
            peer.requested(headers["request_retransmit"]["sequences"], packet)
        if "echo_request" in headers and packet.direction == "c2s":
            in_world = self.owner.story.life.state in life.PLAYING
            self.client_packets.echo(packet, headers["echo_request"]["client_time"], in_world)

    def _follow_referral(self, packet: Packet, first: bool) -> None:
        session = self.link.session
        if packet.flags & flag.REFERRAL:
            session.spread()
            session.awaits_referral = True
        elif first:
            session.awaits_referral = False

    def finish(self, now: float) -> None:
        for direction in ("c2s", "s2c"):
            self._checksums[direction].finish()
            self._sequences[direction].finish()
        self.fragments.finish()
        self._handshake.finish(now)
        self.client_packets.finish(now, over_since=self.owner.story.over_since, replaced=self.replaced)
        session = self.link.session
        if len(session.connections) == 1:
            self.owner.finish()
        session.connections.remove(self.link)
        session.lost_frame = max(session.lost_frame, self.frame)
