"""Whether dice explain one changed value. The schemas name the dice; this asks whether they fell."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.allies import is_harmed, names_another_killer
from acdissect.conformance.diff.chance.countdowns import follows_the_clock
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.deaths import straddles_a_death
from acdissect.conformance.diff.chance.enchantments import shows_enchantment
from acdissect.conformance.diff.chance.faces import is_fixed, is_in_face
from acdissect.conformance.diff.chance.facts import dice_of_motion, read_text, subject_of
from acdissect.conformance.diff.chance.falls import has_yet_to_drop, is_of_a_fall
from acdissect.conformance.diff.chance.graves import are_near_on_the_map, tells_of_a_strayed_corpse
from acdissect.conformance.diff.chance.loads import dice_behind_speeds
from acdissect.conformance.diff.chance.mirrors import contradicts_updates, is_above_its_most
from acdissect.conformance.diff.chance.outfits import is_redressed
from acdissect.conformance.diff.chance.overlaps import may_be_of_two_clicks
from acdissect.conformance.diff.chance.placements import is_led_astray
from acdissect.conformance.diff.chance.rares import tells_of_a_rare
from acdissect.conformance.diff.chance.spells import is_of_another_level, is_slowed
from acdissect.conformance.diff.chance.starts import has_stirred, has_turned, is_of_heading, starts_elsewhere
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.chance.wear import have_burnt_alike, lucky_uses, without_lucky_uses
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import CREATURES
from acdissect.world.names import plain_name
from acdissect.world.world_object import motion_of

_FELLOW = re.compile(r"\[0x(5[0-9A-F]{7})\]")
TOUCHES = {
    "vitals": ("hit", "skill", "failure", "regeneration", "loot", "fall", "hazard"),
    "experience": ("hit", "skill", "failure", "spawn"),
    "wealth": ("loot", "spent", "loss", "failure", "spawn"),
}
_DIED = " died!"  # of wounds, and not of a blow
_ROUND_VALUE = 25
_SPEEDS = ("movement.state.forward_speed", "movement.state.sidestep_speed", "movement.run_rate")
_USES = ("int_properties.structure", "weenie.structure")
_OF_A_LOCK = (
    "bool_properties.locked",
    "int_properties.resist_lockpick",
    "int_properties.appraisal_lockpick_success_percent",
)
_WHEREABOUTS = ("object_id", "event_object_id", "weenie.container_id", "weenie.wielder_id")


def _ids_in(value: Any) -> list[int]:
    entries = value if isinstance(value, list) else [] if value is None else [value]
    return [one.get("object_id", 0) if isinstance(one, dict) else one for one in entries]


def _names_player(course: Course, text: str) -> bool:
    names = (re.escape(name.removeprefix("+")) for name in course.run.seen.own_names())
    return any(re.search(rf"(?<!\w){name}(?!\w)", text) for name in names)


def _points_of(meal: Item) -> int:
    return int(facts.named_parts(meal.message).get("points", 0))


class Verdict:
    """Of the differences between two messages."""

    def __init__(self, ends: dict[Course, Item], totals: dict[Course, Totals]) -> None:
        self._ends = ends
        self._totals = totals
        (self._course, self._old), (_, self._new) = ends.items()
        self._fields = self._old.message.fields, self._new.message.fields
        self._id = subject_of(self._old.message)
        self._kind = self._course.kind(self._id)

    def dice_behind(self, found: Difference) -> str:
        if found.kind != "changed" or self._old.message.error or self._new.message.error:
            return ""
        if self._old.dice == self._new.dice == "spawn" and self._old.partner is not self._new:
            return "spawn" if found.dice or found.role == "object_id" else ""  # two of one class
        if self._describes_loot(found) or tells_of_a_rare(self._ends, found):
            return "loot"
        if follows_the_clock(self._ends, found):
            return "timing"
        if found.member and found.member.chance_texts and None not in (found.reference, found.candidate):
            return self._text(found)
        if is_of_another_level(self._ends, found) or may_be_of_two_clicks(self._ends, found):
            return "hit"
        if self._old.dice == "hit" and found.path and self._kind == "projectile":
            is_of_flight = found.dice == "place" or has_yet_to_drop(self._ends, found)
            return "hit" if is_of_flight or found.role == "object_id" else ""
        if self._old.dice and self._new.dice and self._is_alike_but_for_whom(found):
            return self._old.dice
        if found.dice == "vitals" and self.assessed(found):
            return "assessed"
        if self._shows_lucky_uses(found) or self._shows_lucky_lock(found):
            return "skill"
        if shows_enchantment(self._ends, found):
            return "enchantment"
        if found.path == "int_properties.level" and self._id in self._course.own:
            return "hit" if self._either(partial(self._gained_level_by_luck, found)) else ""
        if is_of_a_fall(self._ends, found) or is_redressed(self._course, self._id, found, *self._fields):
            return "timing"
        if found.path in _SPEEDS and self._id in self._course.own and self._is_slowed():
            return "hit"
        if found.path in _SPEEDS and self._id in self._course.own and (dice := self._dice_behind_load(found)):
            return dice
        if names_another_killer(self._ends, found):
            return "hit"
        if found.path == "killer_id" and self._are_both_fighters(found):
            return "hit"
        rule = _RULES.get(found.dice)
        return found.dice if rule and rule(self, found) else ""

    def steps(self) -> str:
        """Of a total that differed before, whose two values alone would mislead."""
        ends = self._ends.items()
        old, new = (self._totals[course].rise(item) for course, item in ends)
        if (
            old is None
            or new is None
            or len({self._totals[course].before[item] for course, item in ends}) < 2
        ):
            return ""
        return f"it changes by {old:+,} in the reference, and by {new:+,} here"

    def _is_slowed(self) -> bool:
        return self._either(is_slowed) or straddles_a_death(self._ends)

    def _dice_behind_load(self, found: Difference) -> str:
        loads = (self._totals[course].loads.at(item) for course, item in self._ends.items())
        dice = dice_behind_speeds((found.reference, found.candidate), loads)
        return dice if dice != "loot" or self.touched("wealth") else ""

    def _shows_lucky_uses(self, found: Difference) -> bool:
        is_update = found.path == "value" and self._fields[0].get("key") == "structure"
        counts = (found.reference, found.candidate)
        if None in counts or not (is_update or found.path in _USES):
            return False
        old, new = (lucky_uses(course, self._id, item) for course, item in self._ends.items())
        return bool(counts[0] + old == counts[1] + new)

    def _shows_lucky_lock(self, found: Difference) -> bool:
        if (
            found.path not in _OF_A_LOCK
            or self._course.causes.get(self._old) not in self._course.unlike_locks
        ):
            return False
        return found.path == _OF_A_LOCK[0] or None in (found.reference, found.candidate)

    def _gained_level_by_luck(self, found: Difference, course: Course, appraisal: Item) -> bool:
        """The level that the player's appraisal shows came with a kill that only this run has."""
        level = found.reference if course.is_reference else found.candidate
        lucky = (one for one in course.sent("Qualities_PrivateUpdateInt") if one.dice and not one.partner)
        news = (one.message.fields for one in lucky if one.arrived < appraisal.arrived)
        return any((one["key"], one["value"]) == ("level", level) for one in news)

    def _is_alike_but_for_whom(self, found: Difference) -> bool:
        """An effect of a fight is held against the same effect on another of that class."""
        return found.path == "object_id" and self._old.label in (facts.SOUND, facts.SCRIPT)

    def _either(self, test: Callable[[Course, Item], Any]) -> bool:
        return any(test(course, item) for course, item in self._ends.items())

    def touched(self, total: str) -> bool:
        if total == "wealth" and self._either(self._follows_looting):
            return True
        return self._either(lambda course, item: course.has_rolled(item, *TOUCHES[total]))

    def _follows_looting(self, course: Course, item: Item) -> bool:
        return course.first_looting <= item.arrived

    def _are_both_fighters(self, found: Difference) -> bool:
        ids = zip(self._ends, (found.reference, found.candidate), strict=True)
        return all(course.shared_id(one) in course.harmed for course, one in ids)

    def _is_loot(self) -> bool:
        return self._either(lambda course, _: course.rolled.get(self._id) in ("loot", "failure", "loss"))

    def _describes_loot(self, found: Difference) -> bool:
        if self._old.label not in (facts.CREATION, facts.APPRAISAL) or not self._is_loot():
            return False
        sightings = [
            course.run.seen.sightings.get(subject_of(item.message)) for course, item in self._ends.items()
        ]
        is_rolled = len({one and one.class_id for one in sightings}) > 1
        is_of_its_making = found.path not in (*_WHEREABOUTS, "success")
        return is_of_its_making and (is_rolled or any(one and one.is_treasure for one in sightings))

    def _text(self, found: Difference) -> str:
        assert found.member
        texts = (found.reference, found.candidate)
        read = {
            (dice, course.run.names.text(without_lucky_uses(course, item, rest)))
            for (course, item), text in zip(self._ends.items(), texts, strict=True)
            for dice, rest in [read_text(found.member, text)]
        }
        dice = read.pop()[0] if len(read) == 1 else ""
        if dice == "vitals":
            course, smaller = min(self._ends.items(), key=lambda end: _points_of(end[1]))
            is_capped = self._totals[course].is_capped(smaller)
            old, new = (self._totals[course].ends_after_death(item) for course, item in self._ends.items())
            return dice if self.touched(dice) and (is_capped or old & new) else ""
        if dice == "place" and self._old.label == facts.TEXT:
            return dice if tells_of_a_strayed_corpse(self._ends) and are_near_on_the_map(*texts) else ""
        if dice == "place":
            return dice if self._either(is_led_astray) else ""
        if dice == "item_mana":
            return dice if have_burnt_alike(self._ends) else ""
        if dice == "experience":
            return dice if self.touched(dice) else ""
        if dice == "enchantment":
            return (
                dice if self._either(lambda course, item: course.has_rolled(item, "failure", "hit")) else ""
            )
        return dice if self._old.dice else ""

    def face(self, found: Difference) -> bool:
        if None in (found.reference, found.candidate) or not self.has_rolled_face(found):
            return False
        return all(is_in_face(found.path, one) for one in self._fields)

    def has_rolled_face(self, found: Difference) -> bool:
        if not (self._kind in CREATURES or self._course.run.seen.is_monsters_corpse(self._id)):
            return False
        # World data that fixes a face mostly leaves the hair style to the dice.
        path = found.path or ""
        return "head_object" in path or "part_changes" in path or not self._has_fixed_face()

    def _has_fixed_face(self) -> bool:
        old, new = (course.faces.get(self._id) for course in self._ends)
        return bool(old and new and is_fixed(old, new, self._course.colourings[old.palettes] > 1))

    def appraisal(self, found: Difference) -> bool:
        """Only another creature resists one, and a failed one withholds its attributes."""
        return (
            self._id not in self._course.own
            and self._fields[0]["success"] != self._fields[1]["success"]
            and all(
                "creature" in one and ("strength" in one["creature"]) == one["success"]
                for one in self._fields
            )
        )

    def assessed(self, found: Difference) -> bool:
        withheld = found.candidate if self._fields[0].get("success") else found.reference
        return withheld is None and self._old.label == facts.APPRAISAL and self.appraisal(found)

    def vitals(self, found: Difference) -> bool:
        if None in (found.reference, found.candidate) or is_above_its_most(found):
            return False
        fellow = _FELLOW.search(found.path or "")
        whose = int(fellow[1], 16) if fellow else self._id
        if whose and whose not in self._course.own:
            # Another player's fights and meals are not in the capture.
            return self._course.kind(whose) in ("player", "") or self._either(partial(is_harmed, whose))
        if contradicts_updates(self._ends, self._totals, found):
            return False
        if self._fields[0].get("key") == "mana" and self._either(self._converts_mana):
            return True
        has_cast = self._either(
            lambda one, item: min(one.harmed.values(), default=item.arrived) < item.arrived
        )
        return self._total("vitals", found) or (has_cast and self._old.label != facts.VITAL)

    def _converts_mana(self, course: Course, item: Item) -> bool:
        cast = course.causes.get(item)
        return self._totals[course].converts_mana and cast is not None and cast.label in facts.CASTS

    def _total(self, total: str, found: Difference) -> bool:
        """Without a roll of its own, an update keeps the gap between the runs."""
        if None in (found.reference, found.candidate):
            return found.path != "value" and self.touched(total)
        if self._old.dice or self._new.dice:
            return True
        if found.path != "value" or "key" not in self._fields[0]:
            return self.touched(total)
        if total == "wealth" and self._either(self._answers_looting):
            return True
        if self._either(lambda course, item: item in self._totals[course].late_burdens):
            return True
        old, new = (self._totals[course].before.get(item, 0) for course, item in self._ends.items())
        is_converted = self._fields[0]["key"] == "mana" and self._totals[self._course].converts_mana
        # A tick amid other news is not set aside, and ACE carries a fraction of a point from tick to tick.
        carried = all(self._totals[course].may_be_tick(item) for course, item in self._ends.items())
        gap = found.reference - found.candidate
        # Only a vital has a maximum, at which a gap closes.
        widening = abs(gap) - abs(old - new) if total == "vitals" else abs(gap - (old - new))
        return (self.touched(total) or is_converted) and bool(widening <= carried)

    def _answers_looting(self, course: Course, item: Item) -> bool:
        action = course.causes.get(item)
        if action is None or action not in course.lootings:
            return False
        if item.message.fields["key"] == "coin_value" and action.label == "Inventory_PutItemInContainer":
            return course.run.seen.objects.name_of(action.message.fields["object_id"]) in ("Pyreal", None)
        return True

    def experience(self, found: Difference) -> bool:
        is_shared = self._either(lambda course, item: course.has_allies and item in course.floating)
        return is_shared or self._total("experience", found)

    def wealth(self, found: Difference) -> bool:
        if self._fields[0].get("currency_class_id") == 0:
            return False  # a vendor tells only of a currency of its own
        is_of_item = self._old.label == facts.APPRAISAL and self._id not in self._course.own
        return self.amount(found) if is_of_item else self._total("wealth", found)

    def amount(self, found: Difference) -> bool:
        is_coin = self._course.run.seen.objects.name_of(self._id) == "Pyreal"
        is_rolled = self._is_loot() or self._course.run.seen.is_a_monsters(self._id)
        if is_rolled and self._old.label == facts.CREATION:
            # What is no treasure has the value and burden of its class, times the stack.
            return len({one["weenie"].get("stack_size") for one in self._fields}) > 1
        is_fixed_by_class = self._old.label == facts.APPRAISAL and all(
            self._id in course.unstacked for course in self._ends
        )
        return (
            (self._is_loot() and not is_fixed_by_class)
            or self.contents(found)
            or self._is_refilled()
            or self._either(lambda course, item: self._id in course.spent)
            or (is_coin and self._either(lambda course, item: course.first_coin <= item.arrived))
        )

    def _is_refilled(self) -> bool:
        """A chest's value and burden include its treasure. A roll seldom keeps one, or gives a round sum."""
        old, new = (one.get("weenie", {}) for one in self._fields)
        is_chest = self._kind == "fixture" and "container" in old.get("item_type", ())
        values = {one.get("value", 0) for one in (old, new)}
        is_odd = all(value % _ROUND_VALUE for value in values)
        return is_chest and len(values) > 1 and (is_odd or old.get("burden") != new.get("burden"))

    def contents(self, found: Difference) -> bool:
        """An entry must name a rolled object. A holder's burden follows from all that it holds."""
        values = (found.reference, found.candidate)
        if self._kind == "creature" and found.dice == "contents":
            return True  # what a monster has in its hands
        if found.role != "object_id" and not any(isinstance(one, dict | list) for one in values):
            return self._either(lambda course, _: self._id in course.holders)
        is_reshuffled = self._kind == "corpse" and self._course.losses != self._course.other.losses
        return any(
            course.shared_id(one) in course.rolled
            or (is_reshuffled and course.shared_id(one) in course.losses)
            for course, value in zip(self._ends, values, strict=True)
            for one in _ids_in(value)
        )

    def place(self, found: Difference) -> bool:
        """One that moves later has yet to be described where it began."""
        if "key" in self._fields[0]:
            return tells_of_a_strayed_corpse(self._ends)
        is_placed = self._kind in CREATURES and self._id not in self._course.scattered
        if (
            self._old.label == facts.CREATION
            and is_of_heading(found, *self._fields)
            and self._either(has_turned)
        ):
            return True
        if self._old.label == facts.CREATION and is_placed and starts_elsewhere(found, *self._fields):
            return False
        return self._either(lambda course, _: self._id in course.moved)

    def idle(self, found: Difference) -> bool:
        """A creature may come into view in the middle of a motion."""
        movements = [one["physics"].get("movement") for one in self._fields]
        is_awake = self._either(lambda course, _: self._id in course.harmed and self._id in course.moved)
        is_idle = all(one and dice_of_motion(motion_of(one)) == "idle" for one in movements)
        could_change = has_stirred(*self._fields) or (is_idle and not (found.path or "").endswith("stance"))
        return self._kind in CREATURES and (is_awake or is_idle) and could_change

    def death(self, found: Difference) -> bool:
        """Any wording, so long as it names the same ones, or others who were in the fight."""
        texts = (found.reference, found.candidate)
        if fallen := next(
            (plain_name(text.removesuffix(_DIED)) for text in texts if text.endswith(_DIED)), ""
        ):
            own = (plain_name(name) for course in self._ends for name in course.run.seen.own_names())
            is_named = fallen in ("you", *own) or all(fallen in text.casefold() for text in texts)
            return self._either(lambda course, _: course.harmed and (is_named or fallen in course.cast))
        if self._old.label == facts.KILL and len(set(map(_names_player, self._ends, texts))) > 1:
            return False  # the killer is "you" in each of its wordings
        named = [
            {course.cast[name] for name in course.cast if name in text.casefold()}
            for course, text in zip(self._ends, texts, strict=True)
        ]
        return named[0] == named[1]

    def item_mana(self, found: Difference) -> bool:
        """Only what is worn burns mana."""
        drains = self._either(lambda course, item: self._id in course.worn or course.has_rolled(item, "loot"))
        return None not in (found.reference, found.candidate) and (drains or self._is_loot())


_RULES: dict[str, Callable[[Verdict, Difference], bool]] = {
    **dict.fromkeys(("hit", "chess"), lambda verdict, found: True),
    "face": Verdict.face,
    "appraisal": Verdict.appraisal,
    "assessed": Verdict.assessed,
    "vitals": Verdict.vitals,
    "experience": Verdict.experience,
    "wealth": Verdict.wealth,
    "amount": Verdict.amount,
    "contents": Verdict.contents,
    "place": Verdict.place,
    "idle": Verdict.idle,
    "death": Verdict.death,
    "item_mana": Verdict.item_mana,
}
