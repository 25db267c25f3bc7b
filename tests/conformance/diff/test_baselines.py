"""A baseline holds for the next run whatever its clocks and dice say, and covers no other fault."""

import json

import pytest

from acdissect.conformance.diff import Options, compare
from acdissect.conformance.diff.baseline import digest, fingerprint
from tests.conformance.diff.planting import (
    APPRAISAL,
    CREATION,
    SCRIPT,
    TELL,
    ace,
    changed,
    entry,
    path_of,
    pick,
    setting,
    swapped,
    verdict,
    without,
)
from tests.conformance.diff.runs import from_hex, in_order, make
from tests.conformance.diff.staging import PLAYER, staged, text
from tests.support import needs_shared
from tests.support import run as command

pytestmark = needs_shared


def baseline_of(reference, candidate):
    known = tuple(map(fingerprint, compare(reference, candidate).differences))
    assert known
    return known


def lacking(table, key):
    def change(fields):
        fields[table]["entries"] = [one for one in fields[table]["entries"] if one["key"] != key]

    return change


def holding(run, table, key):
    appraisals = pick(run, APPRAISAL)
    found = [
        one for one in appraisals if key in (e["key"] for e in one.fields.get(table, {}).get("entries", ()))
    ]
    assert found
    return found


def test_a_time_that_the_reference_lacks_is_another_in_each_run():
    """Retail's appraisals have no such time, and ACE's do."""
    old, time = ace("town"), ("int_properties", "creation_timestamp")
    old = changed(old, holding(old, *time), lacking(*time))
    assert verdict(old, ace("town-same-2"), baseline=baseline_of(old, ace("town-same"))) == []


def test_any_other_value_that_the_reference_lacks_is_known_by_its_number():
    old, new, value = ace("town"), ace("town-same-2"), ("int_properties", "value")
    old = changed(old, holding(old, *value), lacking(*value))
    known = baseline_of(old, ace("town-same"))
    assert verdict(old, new, baseline=known) == []
    new = changed(new, holding(new, *value)[:1], entry(*value, 77_777))
    assert verdict(old, new, baseline=known) == [("changed", APPRAISAL, "int_properties.value", 1)]


def test_a_rolled_face_where_the_reference_has_none():
    old, new = ace("town"), ace("town-same-2")
    alfrin = {"weenie__name": "Alfrin"}
    old = changed(old, pick(old, CREATION, **alfrin), setting("appearance.texture_changes.0.part_index", 3))
    known = baseline_of(old, ace("town-same"))
    assert len(known) > 1 and verdict(old, new, baseline=known) == []
    new = changed(new, pick(new, CREATION, **alfrin), setting("physics.setup_id", 0x02000123))
    assert verdict(old, new, baseline=known) == [("changed", CREATION, "physics.setup_id", 1)]


def test_a_line_with_a_rolled_number():
    def levelled(experience, credits):
        words = f"You have {experience} experience points and {credits} skill credits available"
        return staged(
            (1, text(f"You are now level 2!\n{words} to raise skills and attributes.", "advancement"))
        )

    old = levelled("1,002", 3)
    known = baseline_of(old, levelled("1,103", 4))
    assert verdict(old, levelled("1,090", 4), baseline=known) == []
    assert [one[2] for one in verdict(old, levelled("1,090", 5), baseline=known)] == ["text"]


def test_things_with_no_like_may_be_listed_in_any_order():
    def wearing(*things):
        def change(fields):
            fields["equipment"] = [
                {"object_id": 0x80007000 + number, "location": [place], "coverage": []}
                for number, place in things
            ]

        run = ace("town")
        return changed(run, pick(run, "Login_PlayerDescription"), change)

    old = wearing((1, "head_wear"), (2, "hand_wear"), (5, "lower_arm_wear"))
    known = baseline_of(old, wearing((3, "foot_wear"), (4, "chest_wear")))
    assert verdict(old, wearing((4, "chest_wear"), (3, "foot_wear")), baseline=known) == []
    assert verdict(old, wearing((4, "neck_wear"), (3, "foot_wear")), baseline=known)


class TestAFaultInEachBlow:
    @staticmethod
    def bloodless(count):
        run = ace("fight-replay")
        blood = [one for one in pick(run, SCRIPT) if one.fields["script"].startswith("splatter")]
        return without(run, [one for one in blood if one.fields["object_id"] != PLAYER][:count])

    def test_it_is_known_however_many_blows_there_are(self):
        old = ace("fight")
        once, twice = (baseline_of(old, self.bloodless(count)) for count in (1, 2))
        assert len(once) < len(twice)
        assert verdict(old, self.bloodless(2), baseline=once) == []
        assert compare(old, self.bloodless(1), Options(baseline=twice)).fixed == 0
        assert compare(old, ace("fight-replay"), Options(baseline=twice)).fixed == len(twice)

    def test_it_does_not_cover_another_part_of_a_blow(self):
        old, new = ace("fight"), self.bloodless(1)
        known = baseline_of(old, new)
        new = without(new, pick(new, "Effects_SoundEvent", sound="hit_flesh1"))
        assert {one[1] for one in verdict(old, new, baseline=known)} == {"Effects_SoundEvent"}


class TestSwaps:
    @staticmethod
    def with_swap(name, index):
        run = ace(name)
        return swapped(run, *pick(run, TELL, sender_name="Alcott")[index : index + 2])

    def test_the_same_swap_is_known(self):
        known = baseline_of(ace("town"), self.with_swap("town-same", 0))
        assert verdict(ace("town"), self.with_swap("town-same-2", 0), baseline=known) == []

    def test_another_swap_of_that_type_is_new(self):
        known = baseline_of(ace("town"), self.with_swap("town-same", 0))
        report = compare(ace("town"), self.with_swap("town-same-2", 1), Options(baseline=known))
        assert [one.kind for one in report.differences if one.name == TELL] == ["order"]
        assert (report.known, report.fixed) == ([], 1)

    def test_an_entry_that_names_only_the_type_still_holds(self):
        known = (digest("order", "s2c", TELL, "", None),)
        assert verdict(ace("town"), self.with_swap("town-same", 0), baseline=known) == []


def test_where_no_dice_fall_one_more_is_new():
    def said(*words):
        return in_order(*(make("Communication_Talk", text=one) for one in words))

    known = baseline_of(said("a"), said("a", "b"))
    assert verdict(said("a"), said("a", "b", "b"), baseline=known) == [
        ("extra", "Communication_Talk", None, 1)
    ]


def test_harder_blows_do_not_cover_softer_ones():
    def with_damage(factor):
        run = ace("fight-replay")
        blows = pick(run, "Combat_HandleAttackerNotificationEvent")
        return changed(run, blows, setting("damage", lambda points: round(points * factor)))

    known = baseline_of(ace("fight"), with_damage(4))
    assert verdict(ace("fight"), with_damage(5), baseline=known) == []
    assert verdict(ace("fight"), with_damage(0.2), baseline=known)


def test_a_kill_that_earns_a_little_more_does_not_cover_one_that_earns_far_more():
    def earning(more):
        run = ace("fight-replay")
        return changed(
            run, pick(run, "Qualities_PrivateUpdateInt64")[-2:], setting("value", lambda xp: xp + more)
        )

    known = baseline_of(ace("fight"), earning(100))
    assert verdict(ace("fight"), earning(100), baseline=known) == []
    assert verdict(ace("fight"), earning(1_000_000), baseline=known)


def _without_item(index):
    return "Vendor_VendorInfo", {}, setting("items", lambda items: [*items[:index], *items[index + 1 :]])


def _louder(sound):
    return "Effects_SoundEvent", {"sound": sound}, setting("volume", 4.0)


def _dearer(points):
    return "Qualities_PrivateUpdateSkill", {"key": "run"}, setting("value.experience_spent", points)


def _healthier(points):
    return APPRAISAL, {"creature__max_health": 42}, setting("creature.health", points)


@pytest.mark.parametrize(
    ("names", "known", "other"),
    [
        (("town", "town-same", "town-same-2"), _without_item(3), _without_item(5)),
        (("town", "town-same", "town-same-2"), _dearer(731), _dearer(2218)),
        (("fight", "fight", "fight-replay"), _louder("raise_trait"), _louder("wield_object")),
        (("fight", "fight", "fight-replay"), _healthier(47), _healthier(166)),
    ],
)
def test_a_baseline_holds_for_its_fault_and_not_for_the_next_of_that_field(names, known, other):
    def faulty(name, label, wanted, change):
        return changed(run := ace(name), pick(run, label, **wanted)[:1], change)

    old = ace(names[0])
    baseline = baseline_of(old, faulty(names[1], *known))
    assert verdict(old, faulty(names[2], *known), baseline=baseline) == []
    assert verdict(old, faulty(names[2], *other), baseline=baseline) != []


def test_nor_for_other_bytes_of_an_unknown_message():
    old, first, second = (
        in_order(from_hex(f"efbe0000{one}")) for one in ("01020304", "01020305", "ffeeddcc")
    )
    baseline = baseline_of(old, first)
    assert [len(verdict(old, one, baseline=baseline)) for one in (first, second)] == [0, 1]


def test_a_face_is_rolled_though_its_layout_is_at_fault():
    def shifted(name):
        run = ace(name)
        return changed(
            run, pick(run, CREATION, weenie__name="Alcott"), setting("appearance.subpalettes.0.offset", 1)
        )

    baseline = baseline_of(ace("town"), shifted("town-same"))
    assert verdict(ace("town"), shifted("town-same-2"), baseline=baseline) == []


def test_what_the_other_side_sent_has_not_gone_from_the_baseline(tmp_path):
    runs, known = [path_of("town"), path_of("town-price")], tmp_path / "known.json"
    known.write_text(command("diff", *runs, "--json").stdout)
    assert (
        json.loads(command("diff", *runs, "--baseline", known, "--side", "client", "--json").stdout)["fixed"]
        == 0
    )
    assert json.loads(command("diff", runs[0], runs[0], "--baseline", known, "--json").stdout)["fixed"] == 3
