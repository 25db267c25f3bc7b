"""The game behind `serve`: the lifecycle as ACE enforces it, and recorded answers for all the rest."""

from functools import reduce
from pathlib import Path

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import step_of
from acdissect.conformance.roster import Roster
from acdissect.live.recorded.recording import Recording, WorldEntry
from acdissect.live.server.arrival import arrival_for
from acdissect.live.server.expectations import ExpectedRequests, is_incidental, likenesses
from acdissect.live.server.listener import boot, character_error
from acdissect.live.server.progress import Progress
from acdissect.live.server.session import ServedClient
from acdissect.live.supplied import END_OF_RETAIL, iterations_in, supply
from acdissect.messages import Message, encode

SAMPLE = Path(__file__).with_name("sample.pcap")

_PING, _PING_ANSWER = "Character_RequestPing", "Character_ReturnPing"
_READ_OF_DAT_RESPONSE = ("language", "num_files", "files")
_CUT_SHORT = "cut short: ACE would fail to read it"


def _is_cut_short(request: Message) -> bool:
    error = request.error
    if error is None or error.status != "truncated":
        return False
    # ACE stops reading a DAT response after the first list of files.
    is_dat_response = step_of(request) == life.INTERROGATION_RESPONSE
    return not is_dat_response or error.path.partition("[")[0] in _READ_OF_DAT_RESPONSE


class ServedRecording:
    """A recording, made ready for any number of clients."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        roster = reduce(Roster.after, recording.opening, Roster())
        # A recording that never enters the world gets an empty one.
        announce = supply(life.CREATE_PLAYER, object_id=roster.active[0].id if roster.active else 0x50000001)
        self.entries = recording.entries or Recording([*recording.opening, announce]).entries
        self.arrivals = [
            arrival_for(entry, listed.name if (listed := roster.with_id(entry.player)) else "Player")
            for entry in self.entries
        ]
        self.in_world = [ExpectedRequests(entry.play, recording.exchange_of) for entry in self.entries]
        selections = [one for entry in self.entries for one in entry.selection] + recording.last_selection
        self.at_selection = ExpectedRequests(selections, recording.exchange_of)
        response = recording.dats.get(life.INTERROGATION_RESPONSE)
        self.dats = [END_OF_RETAIL._asdict(), *([iterations_in(response)] if response else [])]

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(one.warning for one in self.arrivals if one.warning))

    def __call__(self, session: ServedClient) -> "Playback":
        return Playback(self, session)


class Playback:
    def __init__(self, served: ServedRecording, session: ServedClient) -> None:
        self._served = served
        self._session = session
        self._selection = Progress(served.at_selection, self._send)
        self._entry = 0  # the recording's stays in the world are played in turn
        self._world: tuple[WorldEntry, Progress] | None = None
        self._roster = Roster()

    def connected(self) -> None:
        self._send(*self._served.recording.opening)

    def sent(self, message: Message) -> None:
        """A client is held to what it was really told, which a script may have changed."""
        self._roster = self._roster.after(message)
        if step_of(message) in (life.BOOTED, life.BANNED):
            self._session.end("booted")

    def handle(self, message: Message) -> None:
        step = step_of(message)
        if life.terms_of(message).at_selection == bool(self._world):
            self._unexpected(
                message, "in the world" if self._world else "before the character is in the world"
            )
        elif self._world and step == life.LOG_OFF:
            self._send(*self._world[0].log_off.followed)
            self._world = self._session.alarm = None
            self._session.log("left the world")
        elif self._world:
            self._answer(message, self._world[1])
        elif _is_cut_short(message):
            self._unexpected(message, _CUT_SHORT)
        elif step == life.INTERROGATION_RESPONSE:
            self._check_dats(message)
        elif step == life.ENTER_REQUEST:
            self._send(*self._served.entries[self._entry].ask.followed)
        elif step == life.ENTER_WORLD:
            self._enter(message)
        elif step in (life.CREATE, life.DELETE) and message.fields["account"] != self._roster.account:
            self._unexpected(message, "with an account that is not spelled as in the character list")
        elif step != life.DATS_DONE:
            self._answer(message, self._selection)

    def _send(self, *answers: Message) -> None:
        for answer in answers:
            if answer.label != _PING_ANSWER:  # each ping gets its own
                self._session.send(answer.data, answer.queue)

    def _unexpected(self, message: Message, why: str) -> None:
        self._session.log(f"did not expect {message.label} {why}")

    def _answer(self, message: Message, progress: Progress) -> None:
        if message.label == _PING:
            self._session.send(encode(_PING_ANSWER, event_object_id=self._session.player_id))
        match = progress.take(message, self._session.now)
        self._catch_up(progress)
        if is_incidental(message) or step_of(message) == life.LOGIN_COMPLETE:
            return
        if match is None and _is_cut_short(message):
            self._unexpected(message, _CUT_SHORT)
        elif match is None:
            self._unexpected(message, "here: the recording has no such request, or no more of them")
        elif likenesses(match)[0] != likenesses(message)[0]:
            self._unexpected(message, f"with these values; answered as for frame {match.frame}")

    def _catch_up(self, progress: Progress) -> None:
        self._session.alarm = progress.catch_up(self._session.now), lambda: self._catch_up(progress)

    def _check_dats(self, response: Message) -> None:
        held = iterations_in(response).items()
        if any(held <= accepted.items() for accepted in self._served.dats):
            self._send(supply(life.DATS_ACCEPTED))
        else:
            self._session.send(boot("the client's DAT files are not the server's"))
            self._session.end(
                "booted: its DAT iterations are neither the recording's nor the last retail ones"
            )

    def _enter(self, message: Message) -> None:
        if message.fields.get("account") != self._roster.account:
            problem = f"the account must be spelled '{self._roster.account}', as in the character list"
        elif self._roster.why_unavailable(message.fields["object_id"]):
            problem = "the character is not in the list, or is greyed out"
        else:
            served, at = self._served, self._entry
            entry, self._entry = served.entries[at], (at + 1) % len(served.entries)
            self._world = entry, Progress(served.in_world[at], self._send)
            self._session.player_id, self._session.event_sequence = entry.player, 0
            is_another = message.fields["object_id"] != entry.player
            instead = f", but as the recorded character, 0x{entry.player:08X}" if is_another else ""
            self._session.log(f"entered the world{instead}")
            self._send(*served.arrivals[at].messages)
            return
        self._session.log(f"may not enter: {problem}")
        self._session.send(character_error("enter_game_character_not_owned"))
