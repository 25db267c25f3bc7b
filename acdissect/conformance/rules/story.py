"""The order of a session: choosing a character, entering and leaving.

Most of these faults are a message that did not come. Such a finding waits for the server's next packet, and
is dropped if that shows that the capture has missed anything.
"""

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import Lifecycle, Step
from acdissect.conformance.roster import Roster
from acdissect.conformance.rules import story_rules as rules
from acdissect.conformance.rules.evidence import SessionEvidence, id_text
from acdissect.conformance.rules.messages import LOG_OFF_WITHOUT_ID
from acdissect.conformance.rules.rule import Rule, Severity
from acdissect.messages.message import Message
from acdissect.transport.packet import Packet

# The retail client sends this one before the server has described the player.
_SENT_WHILE_LOADING = "Allegiance_UpdateRequest"

_STEPS = {step for _, step in life.TRANSITIONS} | life.ANSWERS | {life.CREATE_OBJECT}

# In seconds.
_CROSSING = 2  # a message may still be on its way when the server changes the state
_PORTAL_TRIP, _LONGEST_TRIP, _STUCK_IN_PORTAL = 10, 30, 60
_DAT_ANSWER = 10
_LOG_OFF_ANSWER = 5
_OBJECTS_FOLLOW = 5

_ACTIONS_OF_PLAY = 5  # more than a client sends by itself while it loads
_MAX_REMEMBERED = 1024  # objects that a player carries


class Story:
    def __init__(self, session: SessionEvidence) -> None:
        self.life = Lifecycle()
        self._is_over = False  # the character has left, the server has refused, or the client has hung up
        self._session = session
        self._since, self._time = -1, 0.0  # when the state was entered
        self._crossing_until = 0.0
        self._sequence = self._counter = 0  # of the client's latest message, and its latest action
        self._counter_blamed = False
        self._interrogation: Message | None = None  # while it has no answer
        self._went_on: int | None = None  # the frame in which the client did so regardless
        self._roster = Roster()
        self._player: int | None = None
        self._loaded = self._first_trip = self._portal_blamed = False
        self._acted_in_portal = 0
        self._uncreated: set[int] = set()
        self._completed: Message | None = None

    @property
    def over_since(self) -> float | None:
        return self._time if self._is_over else None

    def begin(self, packet: Packet) -> None:
        if self.life.state == "unknown":
            self.life.state, self._since = "login", packet.frame

    def message(self, message: Message, step: Step) -> None:
        if message.direction == "s2c":
            self._loaded = True
            if step not in _STEPS:
                return
            self._from_server(message, step)
        else:
            if step == life.INTERROGATION_RESPONSE:
                self._interrogation = None
            # A server handles a late message in its proper place, which has passed.
            if message.sequence >= self._sequence:
                self._sequence = message.sequence
                self._from_client(message, step)
        before = self.life.state
        self.life.advance(message)
        if self.life.state != before or step == life.TELEPORT:
            guessed = before == "unknown" and (before, step) not in life.TRANSITIONS
            self._since, self._time = -1 if guessed else message.frame, message.time
            self._is_over = self.life.state == "refused" or before == "leaving" or step == life.LOGGED_OFF
            if message.direction == "s2c" and before in (*life.PLAYING, "loading", "unknown"):
                self._crossing_until = message.time + _CROSSING

    def _from_server(self, message: Message, step: Step) -> None:
        self._roster = self._roster.after(message)
        if step == life.CREATE_OBJECT:
            if self._uncreated:
                self._created(message)
        elif step == life.INTERROGATION:
            self._interrogation, self._went_on = message, None
        elif step == life.TELEPORT:
            self._leave_again(message)
            self._first_trip = self._portal_blamed = False
        elif not message.is_readable:
            pass
        elif step == life.CHARACTER_SET:
            self._player = None
        elif step == life.DESCRIPTION and not self._completed:
            self._uncreated.update(
                life.carried_ids(message)[: max(0, _MAX_REMEMBERED - len(self._uncreated))]
            )
        elif step == life.CREATE_PLAYER:
            self._player, self._first_trip, self._counter = message.fields["object_id"], True, 0
            self._uncreated.add(message.fields["object_id"])
            self._judge_interrogation()
        elif step in (life.BOOTED, life.BANNED, life.CHARACTER_ERROR):
            if step != life.CHARACTER_ERROR or self.life.state == "login":
                self._interrogation = None
            reason = str(message.fields.get("error") or message.fields.get("text", "")).strip()[:200]
            what = f'The reason given is "{reason}".' if reason else "No reason is given."
            self._session.report(rules.REFUSED, message, what)

    def _leave_again(self, teleport: Message) -> None:
        """A server may send a character on before it has arrived, but not after it has played a while."""
        waited = teleport.time - self._time
        if waited >= _LONGEST_TRIP or (waited >= _PORTAL_TRIP and self._acted_in_portal >= _ACTIONS_OF_PLAY):
            self._still_in_portal("The client was still in portal space when the next trip began")
        self._acted_in_portal = 0

    def _created(self, message: Message) -> None:
        object_id, completed = int.from_bytes(message.data[4:8], "little"), self._completed
        if completed and message.time - completed.time > _OBJECTS_FOLLOW:
            self._uncreated.clear()
        elif completed and object_id in self._uncreated:
            self._uncreated.clear()
            what = f"It was sent before the server created {id_text(object_id)}, in frame {message.frame}."
            self._suspect(rules.LOGIN_COMPLETE_BEFORE_OBJECTS, completed, what, since=self._roster.frame)
        else:
            self._uncreated.discard(object_id)

    def _from_client(self, message: Message, step: Step) -> None:
        state, name = self.life.state, step[1]
        is_action = message.sub_opcode is not None
        if is_action:
            self._check_counter(message)
            self._acted_in_portal = self._acted_in_portal + 1 if state == "portal_space" else 0
        needs_character = is_action or name == "Communication_TurbineChat"
        unplaced = state in life.NO_CHARACTER and message.time >= self._crossing_until
        too_soon = state == "loading" and not self._loaded
        if life.terms_of(message).at_selection and step not in life.DAT_STEPS:
            self._went_on = self._went_on or message.frame
            if state in (*life.PLAYING, "leaving"):
                self._suspect(rules.WRONG_STATE, message, "It was sent while a character was in the world.")
            elif step == life.ENTER_WORLD:
                self._enter(message)
        elif step == life.LOGIN_COMPLETE:
            if unplaced or state == "loading":
                self._portal_blamed = True
                what = "It was sent before the server had announced the player with CreatePlayer (0xF746)."
                self._suspect(rules.LOGIN_COMPLETE_EARLY, message, what)
            elif state == "portal_space":
                self._completed = self._completed or message
        elif step == life.LOG_OFF:
            self._log_off(message, outside=unplaced or too_soon)
        elif needs_character and (unplaced or (too_soon and name != _SENT_WHILE_LOADING)):
            harmless = message.type and message.type.background
            what = "It was sent while no character was in the world."
            self._suspect(rules.WRONG_STATE, message, what, "warning" if harmless else None)

    def _check_counter(self, message: Message) -> None:
        counter, previous = message.envelope["action_sequence"], self._counter
        self._counter = counter
        if counter <= previous and not self._counter_blamed and self.life.state != "unknown":
            self._counter_blamed = True
            what = f"The counter of a game action is {counter}" + f", after {previous}" * bool(previous) + "."
            self._session.report_frame(rules.ACTION_COUNTER, message.frame, "c2s", what)

    def _enter(self, message: Message) -> None:
        self._loaded = self._portal_blamed = False
        self._completed, self._uncreated, self._counter = None, set(), 0
        if self.life.state in ("login", "character_selection", "asking_to_enter"):
            asked = self.life.state == "asking_to_enter"
            early, unasked = "It was sent before ServerReady (0xF7DF).", "No EnterWorldRequest (0xF7C8) came."
            what = early if asked else unasked
            self._suspect(rules.ENTER_BEFORE_READY, message, what)
        if self._roster.account is None or not message.is_readable:
            return
        if (account := message.fields["account"]) != self._roster.account:
            what = (
                f'The account is "{account[:64]}", and the character list has "{self._roster.account[:64]}".'
            )
            self._session.report(rules.ENTER_ACCOUNT_SPELLING, message, what)
        if fault := self._roster.why_unavailable(message.fields["object_id"]):
            what = f"The character is {fault} in frame {self._roster.frame}."
            self._suspect(rules.UNAVAILABLE[fault], message, what, since=self._roster.frame)

    def _log_off(self, message: Message, outside: bool) -> None:
        if outside:
            self._suspect(rules.LOG_OFF_OUTSIDE_WORLD, message, "No character was in the world.")
            return
        if self._player is not None and message.is_readable and message.fields["object_id"] != self._player:
            what = f"The id is not that of the player, {id_text(self._player)}."
            self._suspect(LOG_OFF_WITHOUT_ID, message, what, since=self._roster.frame)
        if self._first_trip or message.time - self._time >= _PORTAL_TRIP:
            self._still_in_portal("The client logged off from portal space")

    def _still_in_portal(self, what: str) -> None:
        if self.life.state == "portal_space" and not self._portal_blamed:
            self._portal_blamed = True
            what += ", and sent none after this frame."
            self._miss(rules.LOGIN_COMPLETE_MISSING, life.LOGIN_COMPLETE, self._since, what, self._since)

    def client_packet(self, packet: Packet) -> None:
        if self.life.state == "portal_space" and packet.time - self._time > _STUCK_IN_PORTAL:
            self._still_in_portal(f"The client stayed in portal space for over {_STUCK_IN_PORTAL} s")
        if self._interrogation and packet.time - self._interrogation.time > _DAT_ANSWER:
            self._judge_interrogation()

    def disconnect(self, packet: Packet) -> None:
        state, waited = self.life.state, packet.time - self._time
        if self._interrogation and packet.time - self._interrogation.time > _CROSSING:
            self._judge_interrogation()
        if self._is_over:
            return
        self._is_over = True
        if waited >= _PORTAL_TRIP or (self._first_trip and self._acted_in_portal >= _ACTIONS_OF_PLAY):
            self._still_in_portal("The client disconnected from portal space")
        if state == "leaving":
            what = f"Disconnect came {waited:.1f} s after the client's log-off, before the server's."
            # Later than this, the answer may be the one packet that the capture missed.
            severity: Severity | None = None if waited < _LOG_OFF_ANSWER else "warning"
            self._suspect(rules.DISCONNECT_BEFORE_LOG_OFF, packet, what, severity)
        elif state in life.PLAYING:
            self._suspect(rules.DISCONNECT_IN_WORLD, packet, "Disconnect came with no log-off before it.")

    def _judge_interrogation(self) -> None:
        if asked := self._interrogation:
            self._interrogation = None
            what = f"The client never answered the DAT interrogation in frame {asked.frame}."
            frame = self._went_on or asked.frame
            self._miss(rules.DAT_UNANSWERED, life.INTERROGATION_RESPONSE, frame, what, asked.frame)

    def _miss(self, rule: Rule, step: Step, frame: int, what: str, since: int) -> None:
        self._session.hold(self._session.finding(rule, frame, "c2s", what, name=step[1]), since)

    def _suspect(
        self,
        rule: Rule,
        at: Packet | Message,
        what: str,
        severity: Severity | None = None,
        since: int | None = None,
    ) -> None:
        self._session.hold(
            self._session.about(rule, at, what, severity), self._since if since is None else since
        )

    def finish(self) -> None:
        if self._went_on:
            self._judge_interrogation()
