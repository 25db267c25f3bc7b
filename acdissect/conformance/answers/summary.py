"""Counts of what answers each action, in bounded memory. Those of several captures merge."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations

from acdissect.conformance.answers.choosing import Choice, Chosen
from acdissect.messages.exchange import BURST
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.schema.answers import Reply
from acdissect.traffic import Traffic
from acdissect.world.names import ObjectNames

MOST_ACTION_TYPES = 1024  # only nonsense has more
MOST_CASES = 512  # of one action
MOST_KINDS = 256  # of answer, to one action or case
_MOST_ORDERED = 24  # kinds of answer to one sending, whose order is counted
_MOST_REPEATS = 64

# What is chance in an action that got this answer: a vendor's remarks, and what a container holds.
_CHANCE_WITH = {
    "Vendor_VendorInfo": ("Communication_HearDirectSpeech", "Movement_SetObjectMovement"),
    "Item_OnViewContents": ("Item_CreateObject",),
}
_UNORDERED = "Item_UseDone"  # its place within one of ACE's ticks varies


class Spread(Counter[float]):
    """Numbers, kept to three digits so that there are few."""

    def add(self, number: float) -> None:
        self[float(f"{round(number, 3):.3g}")] += 1

    def at(self, share: float) -> float:
        """The value below which this share lies; between two values, their mean."""
        place, seen = share * (self.total() - 1), 0
        near: list[float] = []
        for value in sorted(self):
            seen += self[value]
            near += [value] * sum(seen > index for index in (int(place), -int(-place // 1))[len(near) :])
        return round(sum(near) / 2, 4)


@dataclass
class AnswerTally:
    repeats: Counter[int] = field(default_factory=Counter)  # how many sendings had it that many times
    delays: Spread = field(default_factory=Spread)  # of the first, in seconds
    places: Spread = field(default_factory=Spread)  # of the first among the answers, from 0 to 1
    ends: int = 0
    by_chance: int = 0
    waited: int = 0  # for a walk or a swing, so that its delay says little
    by_burst: int = 0  # paired only since it came with another answer
    example: tuple[str, int] = ("", 0)  # the file and frame of the first action that had it

    @property
    def actions(self) -> int:
        return self.repeats.total()

    def merge(self, other: "AnswerTally") -> None:
        self.example = self.example if self.actions else other.example
        self.repeats.update(other.repeats)
        self.delays.update(other.delays)
        self.places.update(other.places)
        self.ends += other.ends
        self.by_chance += other.by_chance
        self.waited += other.waited
        self.by_burst += other.by_burst


@dataclass
class ActionTally:
    count: int = 0
    unended: int = 0
    refused: int = 0
    patience: float = 0.0  # the seconds that its end may take
    cut: int = 0  # not among `count`
    answers: dict[str, AnswerTally] = field(default_factory=dict)
    # How often the first of two came before the second, and whether nothing but the server decides that.
    orders: Counter[tuple[str, str, bool]] = field(default_factory=Counter)
    cases: dict[str, "ActionTally"] = field(default_factory=dict)  # by the object, spell or command

    def merge(self, other: "ActionTally") -> None:
        self.count += other.count
        self.unended += other.unended
        self.refused += other.refused
        self.cut += other.cut
        self.patience = max(self.patience, other.patience)
        for kind, tally in other.answers.items():
            if kind in self.answers or len(self.answers) < MOST_KINDS:
                self.answers.setdefault(kind, AnswerTally()).merge(tally)
        self.orders.update({key: n for key, n in other.orders.items() if self.answers.keys() >= {*key[:2]}})
        for name, case in other.cases.items():
            if name in self.cases or len(self.cases) < MOST_CASES:
                self.cases.setdefault(name, ActionTally()).merge(case)

    def in_order(self) -> list[str]:
        """The kinds of answer, as they usually come."""
        return sorted(self.answers, key=lambda kind: self.answers[kind].places.at(0.5))

    def usual(self) -> list[str]:
        return [kind for kind in self.in_order() if 2 * self.answers[kind].actions >= self.count]


@dataclass
class Summary:
    actions: dict[str, ActionTally] = field(default_factory=dict)

    def add(self, chosen: Chosen, names: ObjectNames) -> None:
        one = _tally(chosen)
        if one.count:
            case = _case(chosen.exchange.action, names)
            whole = ActionTally(cases={f"{case}, refused".lstrip(", ") if one.refused else case: one})
            whole.merge(one)
            one = whole
        self.merge(Summary({chosen.exchange.action.label: one}))

    def merge(self, other: "Summary") -> None:
        for name, tally in other.actions.items():
            if name in self.actions or len(self.actions) < MOST_ACTION_TYPES:
                self.actions.setdefault(name, ActionTally()).merge(tally)


def summarise(traffic: Traffic, filters: Filters) -> Summary:
    """All the work for one capture. The result pickles."""
    summary, choice = Summary(), Choice(traffic, filters)
    for chosen in choice:
        summary.add(chosen, choice.names)
    return summary


def _case(action: Message, names: ObjectNames) -> str:
    """Using a door and using a vendor are one message, with little else in common."""
    fields = action.fields
    if "spell_id" in fields:
        return f"spell {fields['spell_id']}"
    if action.label == "Communication_Talk" and fields.get("text", "").startswith(("@", "/")):
        return str(fields["text"].split()[0][:32])
    if action.sub_opcode is None:  # a character at selection
        return ""
    ids: Iterable[int] = (fields[key] for key in ("object_id", "target_id") if key in fields)
    return ", ".join((names.get(one) or ("an object" if one else "nothing")).strip() for one in ids)


def _kind(answer: Message, reply: Reply) -> str:
    """A property's update goes by its key too, unless the action chose the key."""
    key = answer.fields.get("key")
    return answer.label if key is None or reply.ends else f"{answer.label} {key}"


def _tally(chosen: Chosen) -> ActionTally:
    exchange = chosen.exchange
    if chosen.is_cut:
        return ActionTally(cut=1)
    action, shown = exchange.action, set(chosen.answers)
    groups: dict[str, list[tuple[Message, Reply]]] = {}
    kinds: dict[str, str] = {}  # of the end, so that a repeat of it is of the same kind
    for answer, reply in zip(exchange.answers, exchange.reasons, strict=True):
        if answer in shown:
            kind = _kind(answer, reply)
            if reply.ends:
                kinds[f"{answer.label} {answer.fields.get('key')}"] = kind
            groups.setdefault(kinds.get(kind, kind), []).append((answer, reply))
    dice = {name for kind in groups for name in _CHANCE_WITH.get(kind, ())}
    tally = ActionTally(1, int(bool(exchange.endings) and not exchange.end), int(exchange.refused))
    tally.patience = exchange.rules.within
    for place, (kind, group) in enumerate(groups.items()):
        one = tally.answers[kind] = AnswerTally(example=(action.file or "", action.frame))
        one.repeats[min(len(group), _MOST_REPEATS)] = 1
        one.delays.add(group[0][0].time - action.time)
        one.places.add((place + 0.5) / len(groups))
        one.ends = any(reply.ends for _, reply in group)
        one.by_chance = kind in dice or any("chance" in reply.marks or reply.is_vague for _, reply in group)
        one.waited = "waits" in exchange.marks
        one.by_burst = any("together" in reply.marks and reply.part != "strays" for _, reply in group)
    firsts = [(kind, [one for one, _ in group]) for kind, group in groups.items()][:_MOST_ORDERED]
    for (kind, first), (other, second) in combinations(firsts, 2):
        tally.orders[kind, other, _is_servers_order(first, second)] = 1
    return tally


def _is_servers_order(firsts: list[Message], seconds: list[Message]) -> bool:
    """Each queue travels apart, and a late packet is overtaken."""
    first, second = firsts[0], seconds[0]
    apart = second.time - first.time > BURST
    if not apart and _UNORDERED in (first.label, second.label):
        return False
    as_sent = min(one.sequence for one in firsts) <= min(one.sequence for one in seconds)
    return as_sent and (apart or first.queue == second.queue)
