"""What creatures do and say unasked, and a vendor's remarks. What an NPC is scripted to do stays compared."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import (
    CASTS,
    MOTION,
    OUTCOMES,
    SCRIPT,
    TELL,
    USE_DONE,
    dice_of,
    dice_of_motion,
    goal_of,
    subject_of,
)
from acdissect.conformance.diff.chance.totals import is_on_beat
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import CREATURES
from acdissect.messages.commands import is_command
from acdissect.text import printable
from acdissect.world.names import plain_name

SPEECH = ("Communication_HearSpeech", "Communication_HearRangedSpeech", "Communication_HearEmote")
_GIVE = "Inventory_GiveObjectRequest"
_ADDRESSES = ("Inventory_UseEvent", _GIVE, "Inventory_UseWithTargetEvent", "Communication_TalkDirect")
_ACTIONS_IN_A_CAST = 8
# In seconds.
_LONGEST_PAUSE = 30.0  # within one dialogue
_LONGEST_PAUSE_ALOUD = 10.0  # as what an NPC calls out unasked is said aloud too
_REPLY = 2.0  # to what the player says aloud
_LAST_GESTURE = 5.0  # after a dialogue's last word
WIND_UP = 1.0  # between the roll for an idle gesture and its start
_LONGEST_GESTURE = 10.0
_LONGEST_CAST = 6.0
_ROUND = 3.0


@dataclass(slots=True)
class _Dialogue:
    """From the first to the last sign that a creature is answering an action."""

    action: Item
    start: float
    end: float
    begun: bool = False
    next_gesture: Item | None = None
    done: Item | None = None  # the end of the use
    is_answered: bool = False  # by a word or a turn


def _dialogues(course: Course) -> dict[int, list[_Dialogue]]:
    dialogues: dict[int, list[_Dialogue]] = defaultdict(list)
    used = 0
    for item in course.run.items:
        message, now = item.message, item.message.time
        if item.label in _ADDRESSES:
            named = (one for one in course.named_by(item) if course.kind(one) in CREATURES)
            if used := next(named, 0):
                dialogues[used].append(_Dialogue(item, now, now))
            continue
        if item.label == USE_DONE:
            speaker, used = used, 0
        elif item.label in (TELL, *SPEECH) or goal_of(item.motion) in course.own:
            speaker = subject_of(message)
        else:
            continue
        pause = _LONGEST_PAUSE_ALOUD if item.label in SPEECH else _LONGEST_PAUSE
        if speaker in dialogues and now - (last := dialogues[speaker][-1]).end <= pause:
            last.start, last.end, last.begun = last.start if last.begun else now, now, True
            if item.label == USE_DONE:
                last.done = item
            else:
                last.is_answered = True
    return dialogues


def _lines(course: Course) -> dict[tuple[int, str], set[str]]:
    """The types of message in which each speaker said each text."""
    lines = defaultdict(set)
    for item in course.sent(TELL, *SPEECH):
        lines[course.subject(item), item.message.fields["text"]].add(item.label)
    return lines


def _gesture_at(course: Course, moment: Item, npc: int) -> Item | None:
    """The idle gesture that the NPC was making then, or was about to make."""
    now = moment.message.time
    own = (one for one in course.sent(MOTION) if subject_of(one.message) == npc)
    motions = [one for one in own if -_LONGEST_GESTURE <= one.message.time - now <= WIND_UP + TICK]
    current = [one for one in motions if one.message.time < now - TICK][-1:]
    for item in (*current, *(one for one in motions if one.message.time >= now - TICK)):
        motion = item.motion
        if motion.type == "interpreted_state" and motion.command not in (None, "ready"):
            return item if dice_of_motion(motion) == "idle" else None
    return None


def _talks_on(course: Course, refusal: Item, again: Item, npc: int) -> bool:
    """A town crier may draw a remark of several lines."""
    later = course.near(refusal, 0, again.message.time - refusal.message.time)
    lines = (one for one in later if one.label == TELL and subject_of(one.message) == npc)
    return any(one.arrived > refusal.arrived and dice_of(one.message) == "remark" for one in lines)


def mark_gifts_put_off(course: Course) -> None:
    """A gift that an NPC refused during a gesture or remark, and that the client then offered again."""
    for refusal in course.sent("Communication_WeenieErrorWithString"):
        if refusal.message.fields["error"] != "ai_refuse_item_during_emote":
            continue
        index = bisect_right(course.actions, refusal.arrived, key=lambda one: one.arrived)
        if not 0 < index < len(course.actions):
            continue
        gift, again = course.actions[index - 1 : index + 1]
        npc = gift.message.fields.get("target_id", 0)
        is_offered_again = gift.label == _GIVE and gift.key == again.key
        if is_offered_again and (_gesture_at(course, refusal, npc) or _talks_on(course, refusal, again, npc)):
            for item in (gift, refusal):
                course.mark(item, "idle")
            for item in course.near(refusal, refusal.message.time - gift.message.time, TICK):
                is_approach = subject_of(item.message) in course.own and goal_of(item.motion) == npc
                if is_approach or item.label == "Character_ServerSaysAttemptFailed":
                    course.mark(item, "idle")


def mark_uses_put_off(course: Course) -> None:
    """A use that an NPC dropped during a gesture, and that only this run's client made again, to effect."""
    ours, theirs = (Counter(one.key for one in each.actions) for each in (course, course.other))
    spare = ours - theirs
    for npc, dialogues in _dialogues(course).items() if spare else ():
        heard = None  # the next use that it answered, with only dropped ones between
        for later, use in pairwise(reversed(dialogues)):
            heard = later if later.is_answered else heard if later.action.dice else None
            is_dropped = not use.is_answered and use.action.label == _ADDRESSES[0]
            if not (is_dropped and heard and heard.action.key == use.action.key and spare[use.action.key]):
                continue
            if use.done and course.kind(npc) == "npc" and (gesture := _gesture_at(course, use.done, npc)):
                spare[use.action.key] -= 1
                course.in_vain.add(use.done)
                during = course.near(use.done, use.done.message.time - use.action.message.time, TICK)
                approach = (one for one in during if goal_of(one.motion) == npc)
                for item in (use.action, use.done, gesture, *approach):
                    course.mark(item, "idle")


class _Bystanders:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.dialogues = _dialogues(course)
        criers = (subject_of(item.message) for item in course.by_dice["remark"])
        sightings = course.run.seen.sightings.values()
        self._chatty = {*criers, *(one.id for one in sightings if one.kind == "vendor")}
        self._unprompted: dict[int, list[float]] = defaultdict(list)  # when each creature made a gesture
        self._first_named = {
            named: action.arrived for action in reversed(course.actions) for named in course.named_by(action)
        }

    def _dialogue(self, item: Item) -> _Dialogue | None:
        """The creature's latest. Those who make remarks follow a script only when handed something."""
        subject = subject_of(item.message)
        own = self.dialogues.get(subject, [])
        index = bisect_right(own, item.arrived, key=lambda one: one.action.arrived)
        if not index or (subject in self._chatty and not self._follows_script(own[index - 1], subject)):
            return None
        return own[index - 1]

    def _follows_script(self, dialogue: _Dialogue, subject: int) -> bool:
        return dialogue.action.label == _GIVE and self.course.kind(subject) == "vendor"

    def keeps_the_beat(self, gesture: Item) -> bool:
        """Whether it falls on the heartbeat of a nearby gesture that no dialogue explains."""
        now, others = gesture.message.time, self._unprompted[subject_of(gesture.message)]
        index = bisect_right(others, now)
        return any(is_on_beat(now, one) for one in others[max(index - 1, 0) : index + 1])

    def idle_motions(self) -> list[Item]:
        found = []
        for item in self.course.sent(MOTION):
            motion, now = item.motion, item.message.time
            if self.course.kind(subject_of(item.message)) in CREATURES and dice_of_motion(motion) == "idle":
                dialogue, is_rest = self._dialogue(item), motion.command == "ready"
                if dialogue and not is_rest and dialogue.start - TICK <= now <= dialogue.end + TICK:
                    continue
                if dialogue and not is_rest and 0 < now - dialogue.end < _LAST_GESTURE:
                    dialogue.next_gesture = dialogue.next_gesture or item
                elif not is_rest:
                    self._unprompted[subject_of(item.message)].append(now)
                found.append(item)
        return found

    def mark_dialogue(self, dialogue: _Dialogue, npc: int) -> None:
        for item in self.course.sent(MOTION, TELL, *SPEECH):
            is_part = subject_of(item.message) == npc and self._dialogue(item) is dialogue
            if is_part and item.message.time <= dialogue.end + _LAST_GESTURE:
                self.course.mark(item, "idle")

    def mark_unanswered_turns(self, other: "_Bystanders") -> None:
        """A town crier turns to the player only with a line, and may be busy or draw none."""
        chatty = {self.course.shared_id(one) for one in self._chatty if self.course.kind(one) == "npc"}
        criers = (npc for npc in other.dialogues if other.course.shared_id(npc) in chatty)
        silent = {
            one.action.partner
            for npc in criers
            for one in other.dialogues[npc]
            if not one.is_answered and one.action.label == _ADDRESSES[0]
        }
        for item in self.course.sent(MOTION) if silent else ():
            own = self.dialogues.get(subject_of(item.message), [])
            latest = [one for one in own if one.action.arrived < item.arrived][-1:]
            if goal_of(item.motion) in self.course.own and any(one.action in silent for one in latest):
                self.course.mark(item, "remark")

    def mark_glows(self) -> None:
        """Some monsters glow while idle, as if under a spell. After a cast, that is its effect."""
        course = self.course
        glows, stances = set(course.by_dice["idle"]), dict[int, object]()
        for item in course.sent(MOTION, SCRIPT) if glows else ():
            who = subject_of(item.message)
            if item.label == MOTION:
                stances[who] = item.motion.stance
            is_idle = course.kind(who) == "creature" and stances.get(who, "non_combat") == "non_combat"
            if item in glows and is_idle and not (self._follows_cast(item) or self._is_under_attack(item)):
                course.mark(item, "idle")

    def _is_under_attack(self, item: Item) -> bool:
        """Some never strike back."""
        attack = self.course.attack_before(item)
        is_target = attack and subject_of(attack.message) == subject_of(item.message)
        return bool(is_target) and any(one.label in OUTCOMES for one in self.course.near(item, _ROUND))

    def _follows_cast(self, item: Item) -> bool:
        recent = self.course.actions_before(item, _ACTIONS_IN_A_CAST)
        casts = (one for one in recent if one.label in CASTS)
        return any(
            one is recent[-1] or item.message.time - one.message.time <= _LONGEST_CAST for one in casts
        )

    def mark_speech(self) -> None:
        course = self.course
        theirs = _lines(course.other)
        for item in course.by_dice["remark"]:
            if item.label != TELL:
                course.mark(item, "remark")
        for item in course.sent(TELL, *SPEECH):
            speaker, dialogue = subject_of(item.message), self._dialogue(item)
            if dialogue and item.message.time <= dialogue.end:
                continue
            if item.label not in theirs.get(
                (course.subject(item), item.message.fields["text"]), [item.label]
            ):
                continue  # a table's line has one way of being said
            if item.label == TELL:
                if speaker in self._chatty and self._is_told_as_usual(item):
                    course.mark(item, "remark")
            elif course.kind(speaker) in CREATURES and not self._answers_talk(item):
                course.mark(item, "idle")

    def _is_told_as_usual(self, item: Item) -> bool:
        """A remark is a plain tell in the speaker's name, and a vendor makes it only to a customer."""
        fields = item.message.fields
        seen = self.course.run.seen.sightings.get(fields["sender_id"])
        if seen and not plain_name(fields["sender_name"]).startswith(seen.name):  # an olthoi's ends in &
            return False
        is_plain = (
            bool(fields["text"]) and fields["text_type"] == "tell" and fields["target_id"] in self.course.own
        )
        has_dealt = self._first_named.get(fields["sender_id"], item.arrived) < item.arrived
        return is_plain and (has_dealt or self.course.kind(fields["sender_id"]) != "vendor")

    def _answers_talk(self, item: Item) -> bool:
        """Nobody hears a command, but it may have brought the speaker."""
        seen = self.course.run.seen.sightings.get(subject_of(item.message))
        return any(
            action.label == "Communication_Talk"
            and item.message.time - action.message.time <= _REPLY
            and not (is_command(action.message) and seen and seen.frame < action.message.frame)
            for action in self.course.actions_before(item, 1)
        )


def _closing_gestures(old: _Bystanders, new: _Bystanders) -> set[Item]:
    """A gesture that follows a dialogue after the same pause in both runs is a part of it.

    A replay may also meet the creature's heartbeat at the same moment, and that rolls an idle gesture.
    """
    theirs = {one.action: one for dialogues in new.dialogues.values() for one in dialogues}
    found = set()
    for ours in (one for dialogues in old.dialogues.values() for one in dialogues):
        other = theirs.get(ours.action.partner) if ours.action.partner else None
        if other and (first := ours.next_gesture) and (second := other.next_gesture):
            pauses = first.message.time - ours.end, second.message.time - other.end
            is_rolled = old.keeps_the_beat(first) or new.keeps_the_beat(second)
            if abs(pauses[0] - pauses[1]) <= TICK and not is_rolled:
                found |= {first, second}
    return found


def _mark_ignored_uses(busy: _Bystanders, free: _Bystanders) -> Iterator[str]:
    """An NPC runs one script at a time, and an idle gesture is one. A use that comes then is dropped."""
    theirs = {one.action: (npc, one) for npc, dialogues in free.dialogues.items() for one in dialogues}
    for npc, ours in ((npc, one) for npc, dialogues in busy.dialogues.items() for one in dialogues):
        if ours.is_answered or not ours.done or ours.action.partner not in theirs:
            continue
        twin, other = theirs[ours.action.partner]
        gesture = _gesture_at(busy.course, ours.done, npc) if busy.course.kind(npc) == "npc" else None
        if not (gesture and other.is_answered and other.done):
            continue
        scripted = _gesture_at(free.course, other.done, twin)
        if scripted and scripted.motion.command == gesture.motion.command:
            continue  # the script has lost its words, and kept its gesture
        busy.course.mark(gesture, "idle")
        free.mark_dialogue(other, twin)
        name = printable(busy.course.run.seen.objects.name_of(npc) or "An NPC")
        run = "reference" if busy.course.is_reference else "candidate"
        yield (
            f"{name} was busy with a gesture in the {run} (frame {gesture.message.frame}) and ignored a use."
            " That is taken for luck."
        )


def _mark_calls_amid_dialogues(old: Course, new: Course) -> None:
    """A line that a creature calls out unasked may come just as it is addressed, but not twice at once."""
    idle = ((run, one) for run in (old, new) for one in run.sent(*SPEECH) if one.dice == "idle")
    calls = {(run.subject(one), one.message.fields["text"]) for run, one in idle}
    for course in (old, new) if calls else ():
        for item in course.sent(*SPEECH):
            is_call = not item.dice and (course.subject(item), item.message.fields["text"]) in calls
            if is_call and not any(one.key == item.key for one in course.near(item)):
                course.mark(item, "idle")


def mark_bystanders(old: Course, new: Course) -> list[str]:
    """Gives notes for the report."""
    sides = _Bystanders(old), _Bystanders(new)
    motions = [side.idle_motions() for side in sides]
    scripted = _closing_gestures(*sides)
    for side, items in zip(sides, motions, strict=True):
        side.mark_speech()
        side.mark_glows()
        for item in items:
            if item not in scripted:
                side.course.mark(item, "idle")
                if item.motion.type != "interpreted_state":
                    side.course.moved.add(side.course.subject(item))
    _mark_calls_amid_dialogues(old, new)
    for side, other in (sides, sides[::-1]):
        side.mark_unanswered_turns(other)
    return [*_mark_ignored_uses(*sides), *_mark_ignored_uses(*reversed(sides))]
