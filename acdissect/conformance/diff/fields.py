"""The differences between the fields of two messages of one type."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from acdissect.conformance.diff.alignment import Match, align_keys
from acdissect.conformance.diff.measures import Rotation, is_close, point_of
from acdissect.conformance.diff.normal import SOME, FacelessForm, Form, OwnNames, UnfilledForm
from acdissect.conformance.diff.options import Options
from acdissect.conformance.diff.plans import FieldPlan, Plan, level_inside, top_level
from acdissect.conformance.diff.raw import Paddings, body_of, envelope_name, have_same_zeros, other_bytes
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.lifecycle import CHARACTER_SET, step_of
from acdissect.conformance.matching import Matches, distance
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message, head_type
from acdissect.schema.model import Field, Fields, Shape
from acdissect.schema.trace import join_path
from acdissect.schema.walk import Place, role_of

_Places = tuple[Place | None, Place | None]
_RAW = Field("bytes", Shape("bytes"))


@dataclass(frozen=True)
class Context:
    """What holds for all the messages of two runs."""

    options: Options
    names: tuple[OwnNames, OwnNames]
    matches: Matches
    played: tuple[list[int], list[int]]  # the ids of each run's own characters
    paddings: Paddings = field(default_factory=Paddings)
    as_first_release: bool = False  # pairs a table's entries as its baselines have them


class _Slot(NamedTuple):
    """A field as it stands in both messages."""

    step: FieldPlan
    treatment: str
    role: str
    places: _Places


def field_differences(reference: Message, candidate: Message, context: Context) -> list[Difference]:
    return _Comparison(reference, candidate, context).run()


def raw_differences(first: Item, second: Item, context: Context) -> Iterator[Difference]:
    """The differences that no field shows."""
    reference, candidate = messages = (first.message, second.message)

    def changed(path: str, old: str, new: str, note: str = "", essence: Any = None) -> Difference:
        return Difference(
            "changed", *messages, path, old, new, note, _RAW, essence=essence, formerly_unseen=True
        )

    if (reference.sub_opcode is None) != (candidate.sub_opcode is None):
        old, new = map(envelope_name, messages)
        yield changed("envelope", old, new, essence=(old, new))
    elif reference.type is None and len(reference.data) == len(candidate.data):
        bodies = body_of(reference), body_of(candidate)
        if offsets := other_bytes(*bodies, context.matches):
            yield changed("bytes", bodies[0].hex(), bodies[1].hex(), "no layout is known", essence=offsets)
    if have_same_zeros(reference.data, candidate.data):
        return
    ours, theirs = map(context.paddings.filled, (first, second))
    for path in sorted(ours.keys() ^ theirs.keys()):
        zeros = bytes(len(ours.get(path) or theirs[path]))
        old, new = ours.get(path, zeros).hex(), theirs.get(path, zeros).hex()
        yield changed(path, old, new, "not zero: a value may lie in the wrong place")


def _outline(values: Any) -> Any:
    """Which fields a structure has, at every depth."""
    return (
        {name: _outline(value) for name, value in values.items()}
        if isinstance(values, dict)
        else values is None
    )


def _telling_values(entries: list[Fields]) -> dict[int, str]:
    """By index, those that can show an entry under a wrong key. Many keys hold a zero or a truth."""
    values = [entry.get("value") for entry in entries]
    counts = Counter(map(repr, values))
    return {
        index: repr(value)
        for index, value in enumerate(values)
        if value and value is not True and counts[repr(value)] == 1
    }


class _Comparison:
    def __init__(self, reference: Message, candidate: Message, context: Context) -> None:
        self._messages = (reference, candidate)
        self._context = context
        self._strict = context.options.strict
        self._tolerance = context.options.tolerance
        # What a message lacks after the place where it broke off is no further difference.
        self._whole = all(message.status in ("ok", "trailing") for message in self._messages)
        self._found: list[Difference] = []
        accounts = {message.fields.get("account") for message in self._messages}
        self._lists_other_account = (
            not self._strict and step_of(reference) == CHARACTER_SET and len(accounts) > 1
        )

    def run(self) -> list[Difference]:
        reference, candidate = self._messages
        lengths = len(reference.data), len(candidate.data)
        if reference.status != candidate.status or (reference.error and lengths[0] != lengths[1]):
            statuses = (reference.status, candidate.status)
            error = candidate.error or reference.error
            assert error
            note = f"{statuses[0]} in the reference, {statuses[1]} here: {error.reason}"
            self._found.append(
                Difference("malformed", *self._messages, "length", *lengths, note, essence=statuses)
            )
        self._envelope()
        (plan, place), (_, other_place) = top_level(reference), top_level(candidate)
        self._structure(plan, (place, other_place), reference.fields, candidate.fields, "")
        if self._strict and not self._found and reference.data != candidate.data:
            self._add("bytes", reference.data.hex(), candidate.data.hex())
        return self._with_swap_joined()

    def _with_swap_joined(self) -> list[Difference]:
        if len(self._found) == 2:
            first, second = self._found
            crossed = (first.reference, first.candidate) == (second.candidate, second.reference)
            if (
                crossed
                and None not in (first.reference, first.candidate)
                and not (first.dice and second.dice)
            ):
                first.swapped_with = second.path
                first.note = f"{first.path} and {second.path} have changed places"
                return [first]
        return self._found

    def _add(
        self, path: str, old: Any, new: Any, member: Field | None = None, role: str = "", note: str = ""
    ) -> None:
        essence = [
            self._essence(value, role, names)
            for value, names in zip((old, new), self._context.names, strict=True)
        ]
        found = Difference("changed", *self._messages, path, old, new, note, member, role, essence)
        names = self._context.names
        if isinstance(old, str) and isinstance(new, str) and (names[0].ids(old) or names[1].ids(new)):
            found.former_essence = [names[0].text_with_ids(old), names[1].text_with_ids(new)]
        self._found.append(found)

    def _drop_time(self, treatment: str) -> None:
        """From the last difference, whose value only one run has. The next run's clock says another."""
        found = self._found[-1]
        if treatment == "volatile" and not self._strict:
            found.former_essence = found.essence
            found.essence = [None if one is None else SOME for one in found.essence]

    def _essence(self, value: Any, role: str, names: OwnNames) -> Any:
        if isinstance(value, dict | float) or (role == "object_id" and value):
            return SOME
        if isinstance(value, list) and not all(isinstance(item, str) for item in value):
            return len(value)
        return names.text(value) if isinstance(value, str) else value

    def _envelope(self) -> None:
        old, new = (message.envelope for message in self._messages)
        for name in filter(new.__contains__, old):
            if name == "event_object_id":
                self._id(name, old[name], new[name], head_type("s2c").by_id[name])
            elif self._strict and old[name] != new[name]:
                self._add(name, old[name], new[name])

    def _id(self, path: str, old: int, new: int, member: Field) -> None:
        matches = self._context.matches
        if old != (new if self._strict else matches.as_recorded(new)):
            counterpart = matches.live.get(old, old)
            note = f"the reference's object is 0x{counterpart:08X} here" if counterpart != old else ""
            self._add(path, old, new, member, "object_id", note)

    def _structure(self, plan: Plan, places: _Places, old: Fields, new: Fields, path: str) -> None:
        if not self._strict:
            if not plan.has_ids and old == new:
                return
            if plan.type.role and self._geometry(plan, places, old, new, path):
                return
        said = (old, new)
        if plan.if_absent and self._whole and not self._strict:
            old, new = plan.if_absent | old, plan.if_absent | new
        for name, step in plan.steps.items():
            first, second = old.get(name), new.get(name)
            if first == second and (first is None or not (step.inner or step.treatment == "id" or places[0])):
                continue
            treatment = step.treatment_in(old)
            if treatment == "derived" or (treatment == "layout" and not self._strict):
                continue
            slot = _Slot(step, treatment, role_of(SCHEMA, plan.type, step.member, old), places)
            where, before = path if step.member.table else join_path(path, name), len(self._found)
            if first is None or second is None:
                if self._whole:
                    self._add(where, first, second, step.member, slot.role)
                    self._drop_time(treatment if second is None else step.treatment_in(new))
            elif not self._strict and "volatile" in (treatment, step.treatment_in(new)):
                continue
            elif treatment == "apart" and step.by_key and step.treatment_in(new) != treatment:
                continue  # the key has changed, which says it all
            elif step.is_list:
                self._list(slot, first, second, where or name)
            elif not (step.governs and self._follows_from_presence(step, *said)):
                self._value(slot, first, second, where)
            for found in self._found[before:]:
                found.dice = found.dice or step.dice_in(old)
                if None not in (first, second) and "apart" in (treatment, step.treatment_in(new)):
                    found.formerly_unseen = True

    def _follows_from_presence(self, step: FieldPlan, old: Fields, new: Fields) -> bool:
        member = step.member
        changed = SCHEMA.number(member, old[member.id]) ^ SCHEMA.number(member, new[member.id])
        for bit, names in step.governs.items():
            if changed & bit and any(_outline(old.get(name)) != _outline(new.get(name)) for name in names):
                changed &= ~bit
        return not changed

    def _geometry(self, plan: Plan, places: _Places, old: Fields, new: Fields, path: str) -> bool:
        """Compares a rotation or position as a whole. False for anything else."""
        if plan.type.role == "quaternion":
            if self._whole and not is_close(Rotation(**old), Rotation(**new), self._tolerance):
                self._add_parts(path, Rotation(**old)._asdict(), Rotation(**new)._asdict())
            return True
        if plan.type.role != "position" or not (first := point_of(old)) or not (second := point_of(new)):
            return False
        if not is_close(first, second, self._tolerance):
            note = f"{distance(first, second):.2f} m apart"
            if first.cell == second.cell:
                self._add_parts(join_path(path, "origin"), old["origin"], new["origin"], note)
            elif first[1:] == second[1:]:
                member = plan.type.by_id["cell_id"]
                self._add(join_path(path, "cell_id"), first.cell, second.cell, member, "cell_id")
            else:
                spots = ({name: one[name] for name in ("cell_id", "origin")} for one in (old, new))
                self._add(path, next(spots), next(spots), note=note)
        if "rotation" in old and "rotation" in new and (inner := plan.steps["rotation"].inner):
            self._structure(inner, places, old["rotation"], new["rotation"], join_path(path, "rotation"))
        return True

    def _add_parts(self, path: str, old: Fields, new: Fields, note: str = "") -> None:
        changed = [name for name in old if old[name] != new[name]]
        if len(changed) == 1:
            self._add(join_path(path, changed[0]), old[changed[0]], new[changed[0]], note=note)
        else:
            self._add(path, old, new, note=note)

    def _value(self, slot: _Slot, old: Any, new: Any, path: str, indexes: Match = (0, 0)) -> None:
        if isinstance(old, dict) and isinstance(new, dict):
            first = level_inside(slot.step, slot.places[0], old, indexes[0])
            second = level_inside(slot.step, slot.places[1], new, indexes[1])
            if first and second and first[0] is second[0]:
                self._structure(first[0], (first[1], second[1]), old, new, path)
                return
        if slot.treatment == "id":
            self._id(path, old, new, slot.step.member)
        elif old != new and not self._equivalent(slot.treatment, old, new):
            self._add(path, old, new, slot.step.member, slot.role)

    def _equivalent(self, treatment: str, old: Any, new: Any) -> bool:
        if isinstance(old, float) and isinstance(new, float):
            return repr(old) == repr(new) if self._strict else is_close(old, new, self._tolerance)
        if self._strict or not (isinstance(old, str) and isinstance(new, str)):
            return False
        first, second = self._context.names
        if treatment == "account":
            return self._messages[0].direction == "s2c" or first.account(old) == second.account(new)
        ids = list(map(self._context.matches.as_recorded, second.ids(new)))
        return (
            treatment in ("text", "apart") and first.text(old) == second.text(new) and first.ids(old) == ids
        )

    def _list(self, slot: _Slot, old: list[Any], new: list[Any], path: str) -> None:
        if self._lists_other_account:  # whose other characters are no part of the scenario
            played = self._context.played
            old = [one for one in old if one.get("guid") in played[0]]
            new = [one for one in new if one.get("guid") in played[1]]
        if not self._whole or (self._strict and len(old) == len(new)) or len(old) == len(new) == 1:
            matches = [(index, index) for index in range(min(len(old), len(new)))]
        elif slot.step.is_set:
            matches = self._match_set(slot, old, new)
        else:
            matches = self._match_sequence(slot, old, new)
        for i, j in matches:
            self._item(slot, old[i], new[j], path, (i, j))
        if not self._whole:
            return
        for side, items in enumerate((old, new)):
            matched = {match[side] for match in matches}
            for index, item in enumerate(items):
                if index not in matched:
                    self._lone_item(slot, item, path, index, side)

    def _entry_path(self, slot: _Slot, entry: Fields, path: str) -> str:
        key = entry.get("key")
        member = slot.step.inner.type.by_id["key"] if slot.step.inner else None
        if member and member.enum and isinstance(key, str):
            return join_path(path, key)
        return f"{path}[0x{key:08X}]" if member and member.role == "object_id" and key else f"{path}[{key}]"

    def _item(self, slot: _Slot, old: Any, new: Any, path: str, indexes: Match) -> None:
        if not slot.step.member.table:
            self._value(slot, old, new, f"{path}[{indexes[0]}]", indexes)
            return
        before, where = len(self._found), self._entry_path(slot, old, path)
        self._value(slot, old, new, where, indexes)
        for found in self._found[before:]:  # a table's value goes by its key
            if found.path and found.path.startswith(f"{where}.value"):
                found.path = where + found.path.removeprefix(f"{where}.value")

    def _lone_item(self, slot: _Slot, item: Any, path: str, index: int, side: int) -> None:
        member, role, where = slot.step.member, slot.role, f"{path}[{index}]"
        dice = treatment = ""
        if member.table and (entry := slot.step.inner):
            where, member = self._entry_path(slot, item, path), entry.type.by_id["value"]
            dice, treatment = entry.steps["value"].dice_in(item), entry.steps["value"].treatment_in(item)
            role, item = role_of(SCHEMA, entry.type, member, item), item.get("value", item)
        self._add(where, None if side else item, item if side else None, member, role)
        found = self._found[-1]
        found.dice = dice
        self._drop_time(treatment)
        if isinstance(item, dict) and not (slot.step.member.table or self._context.as_first_release):
            words = self._keys(slot, [item], side, UnfilledForm)[0][0]
            found.former_essence, found.essence = found.essence, [None, words] if side else [words, None]

    def _keys(
        self, slot: _Slot, items: list[Any], side: int, form_type: type[Form] = Form
    ) -> list[tuple[Hashable, ...]]:
        """For each item: its normal form's words, ids and measures."""
        keys: list[tuple[Hashable, ...]] = []
        for index, item in enumerate(items):
            form = form_type(self._context.names[side], self._messages[0].direction == "c2s")
            form.add_value(slot.step, slot.treatment, slot.places[side], item, index)
            ids = map(self._context.matches.as_recorded, form.ids) if side and not self._strict else form.ids
            keys.append((tuple(form.words), tuple(ids), tuple(form.measures)))
        return keys

    def _match_sequence(self, slot: _Slot, old: list[Any], new: list[Any]) -> list[Match]:
        # A roll may give one entry the value that another had.
        form_type = FacelessForm if len(old) == len(new) else Form
        anchors = align_keys(self._keys(slot, old, 0, form_type), self._keys(slot, new, 1, form_type))
        matches: list[Match] = []
        i = j = 0
        for next_i, next_j in (*anchors, (len(old), len(new))):
            matches += (*zip(range(i, next_i), range(j, next_j), strict=False), (next_i, next_j))
            i, j = next_i + 1, next_j + 1
        return matches[:-1]

    def _match_set(self, slot: _Slot, old: list[Any], new: list[Any]) -> list[Match]:
        keys = (self._keys(slot, old, 0), self._keys(slot, new, 1))
        orders = [list(range(len(items))) for items in (old, new)]
        for order, its in () if self._context.as_first_release else zip(orders, keys, strict=True):
            # Items with no like are paired in turn, and the next run may list them in another order.
            order.sort(key=[repr(one[0]) for one in its].__getitem__)
        free = (dict.fromkeys(orders[0]), dict.fromkeys(orders[1]))
        matches = []
        for likeness in self._likenesses(slot, (old, new), keys):
            waiting: dict[Hashable, deque[int]] = defaultdict(deque)
            for j in free[1]:
                waiting[likeness(1, j)].append(j)
            for i in list(free[0]):
                if others := waiting.get(likeness(0, i)):
                    matches.append((i, j := others.popleft()))
                    del free[0][i], free[1][j]
        return sorted(matches)

    def _likenesses(
        self, slot: _Slot, items: tuple[list[Any], list[Any]], keys: tuple[list[Any], list[Any]]
    ) -> Iterator[Callable[[int, int], Hashable]]:
        """Ever looser ways in which two items of a set are the same one."""
        yield lambda side, index: keys[side][index]
        if not (slot.step.member.table and slot.step.inner):
            yield lambda side, index: keys[side][index][1][:1] or keys[side][index][0][:4]
            yield lambda side, index: None
            return
        if slot.step.inner.steps["key"].treatment == "id":
            yield lambda side, index: keys[side][index][1][0]
        else:
            yield lambda side, index: repr(items[side][index].get("key"))
        if len(items[0]) != len(items[1]):
            return
        if self._context.as_first_release:
            yield lambda side, index: repr(items[side][index].get("value"))
        else:
            telling = [_telling_values(entries) for entries in items]
            yield lambda side, index: telling[side].get(index, side)
