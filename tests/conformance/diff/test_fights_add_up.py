"""Within one run, whatever the dice did: each round is whole, nothing comes twice, and the numbers agree."""

import pytest

from tests.conformance.diff.planting import (
    CREATION,
    MOTION,
    SCRIPT,
    SOUND,
    TELL,
    TEXT,
    VITAL,
    ace,
    altered,
    changed,
    id_of,
    pick,
    setting,
    spliced,
    verdict,
    without,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    CRIER,
    DRUDGE,
    LOGIN,
    PLAYER,
    counted,
    staged,
    text,
    the,
    vital,
)
from tests.conformance.diff.test_chance_in_fights import BLOW, INT64
from tests.conformance.diff.test_chance_limits import DELETION
from tests.conformance.diff.test_chance_limits_of_rounds import DONE, TAKEN, blow_taken, waking
from tests.support import needs_shared

pytestmark = needs_shared

COMMENCE, SKILL = "Combat_HandleCommenceAttackEvent", "Qualities_PrivateUpdateSkill"
EVADED = "Combat_HandleEvasionAttackerNotificationEvent"
SWING = {"movement__state__forward_command": "slash_med"}


def both_ways(run):
    """The differences from the recording, which must be the same with the two runs changing places."""
    found, mirrored = verdict(ace("fight"), run), verdict(run, ace("fight"))
    other = {"missing": "extra", "extra": "missing"}
    assert [(other.get(kind, kind), *rest) for kind, *rest in mirrored] == found
    return found


@pytest.mark.parametrize(
    ("name", "values", "count"),
    [
        (DONE, {"error": "none"}, 7),
        (COMMENCE, {}, 6),
        (MOTION, SWING, 7),
        (INT64, {"key": "total_experience"}, 1),
    ],
)
def test_any_one_step_of_a_round_is_missed(name, values, count):
    run = ace("fight-replay")
    for message in pick(run, name, **values)[:count]:
        assert ("missing", name, None, 1) in both_ways(without(run, [message]))


def test_each_swing_has_an_outcome():
    run = ace("fight-replay")
    for evasion in pick(run, EVADED):
        assert both_ways(without(run, [evasion])) == [("missing", BLOW, None, 1)]
    assert verdict(run, without(run, pick(run, EVADED))) == [("missing", EVADED, None, 3)]


@pytest.mark.parametrize(("stamina", "found"), [(40, [("missing", VITAL, None, 1)]), (0, [])])
def test_each_swing_costs_stamina_unless_that_ran_out(stamina, found):
    def tired(name):
        run = ace(name)
        return spliced(run, pick(run, "Inventory_UseEvent")[0], (1, vital("stamina", stamina)))

    run = tired("fight-replay")
    assert verdict(tired("fight"), without(run, pick(run, VITAL, key="stamina")[:1]))[:1] == found


def test_a_round_that_the_client_begins_anew_has_no_commencement():
    run = ace("fight-replay")
    commence, attack = pick(run, COMMENCE)[1], pick(run, "Combat_TargetedMeleeAttack")[0]
    again = spliced(run, commence, (-0.1, attack))
    again = without(again, pick(again, COMMENCE)[1:2])
    assert [name for _, name, _, _ in verdict(ace("fight"), again, side="server")] == []


def test_a_server_that_never_has_a_step_is_not_held_to_it():
    old, new = (without(run, pick(run, COMMENCE)) for run in (ace("fight"), ace("fight-replay")))
    assert verdict(old, new) == []


def doubled(run, messages):
    for index in sorted(map(run.index, messages), reverse=True):
        run = spliced(run, run[index], (0.0, run[index]))
    return run


@pytest.mark.parametrize(
    ("name", "values", "is_one_enough"),
    [
        (DONE, {"error": "none"}, True),
        (COMMENCE, {}, True),
        (MOTION, SWING, True),
        (SKILL, {}, True),
        (TEXT, {"text": "Your base Heavy Weapons skill is now 79!"}, True),
        (EVADED, {}, False),
        (BLOW, {}, False),
        (SOUND, {"sound": "hit_flesh1"}, False),
        (SCRIPT, {"script": "splatter_mid_left_front"}, False),
    ],
)
def test_two_at_once_are_luck_only_where_two_blows_can_fall_together(name, values, is_one_enough):
    run = ace("fight-replay")
    messages = pick(run, name, **values)
    assert both_ways(doubled(run, messages)) == [("extra", name, None, len(messages))]
    assert both_ways(doubled(run, messages[:1])) == [("extra", name, None, 1)] * is_one_enough


def test_a_monsters_health_falls_by_the_share_that_a_blow_reports():
    run = ace("fight-replay")
    louder = setting("damage", (2).__add__), setting("severity", (2 / 42).__add__)
    assert both_ways(changed(run, pick(run, BLOW)[1:2], *louder)) == [("changed", BLOW, "severity", 1)]


@pytest.mark.parametrize(("script", "found"), [("health_up_red", []), ("splatter_mid_left_front", [BLOW])])
def test_a_spell_on_a_monster_may_shift_its_share_of_health(script, found):
    def enchanted(name):
        run = ace(name)
        glow = make(SCRIPT, object_id=id_of(name, DRUDGE), script=script, intensity=1.0)
        return spliced(run, pick(run, BLOW)[1], (-0.1, glow))

    run = enchanted("fight-replay")
    louder = changed(
        run, pick(run, BLOW)[1:2], setting("damage", (2).__add__), setting("severity", (2 / 42).__add__)
    )
    assert [name for _, name, path, _ in verdict(enchanted("fight"), louder) if path == "severity"] == found


def struck(*blows):
    """Each is the damage that is reported, and the health that is left of 30."""
    timed = [waking()]
    for number, (damage, left) in enumerate(blows):
        report, *effects = blow_taken()
        report = altered(report, setting("damage", damage), setting("severity", damage / 30))
        update = [vital("health", left)] if left else []
        timed.append((0.5 + 0.3 * number, *update, report, *effects))
    return staged(*timed, after=ARMING)


@pytest.mark.parametrize(
    ("blows", "found"),
    [
        ([(1, 29), (2, 27)], []),
        ([(1, 29), (2, 25)], [("changed", TAKEN, "damage", 1)]),
        ([(1, 29), (2, None)], [("changed", TAKEN, "damage", 1)]),
    ],
)
def test_the_players_health_falls_by_the_damage(blows, found):
    assert verdict(struck((2, 28)), struck(*blows)) == found


def test_a_blow_on_the_player_tells_of_the_same_full_health():
    run = struck((1, 29))
    frail = changed(run, pick(run, TAKEN), setting("severity", 1 / 15))
    assert verdict(struck((2, 28)), frail) == [("changed", TAKEN, "severity", 1)]


@pytest.mark.parametrize(
    ("after", "key", "found"),
    [
        (BLOW, "mana", ["extra"]),
        (BLOW, "health", ["extra"]),
        (COMMENCE, "health", ["extra"]),
        (TAKEN, "mana", ["extra"]),
        (TAKEN, "stamina", []),
    ],
)
def test_a_round_changes_only_the_vitals_that_it_can(after, key, found):
    run = struck((2, 28))
    assert counted(run, staged((0.0, vital(key, 20)), after=after, run=run)) == found


def practised(spent, gain):
    """The replay, in which the first blow is practice that spends and earns so much."""
    run = ace("fight-replay")
    payment, *later = pick(run, INT64)
    run = changed(run, [payment], setting("value", 900 - spent))
    for key, shift in (("total", gain - 64), ("available", gain - 64 - (spent - 58))):
        some = [one for one in later if one.fields["key"] == f"{key}_experience"]
        run = changed(run, some, setting("value", shift.__add__))
    return run


@pytest.mark.parametrize(
    ("spent", "gain", "found"), [(66, 73, []), (58, 70, ["value"]), (116, 128, ["value"])]
)
def test_practice_earns_by_the_targets_defence_and_a_tenth_more(spent, gain, found):
    assert counted(ace("fight"), practised(spent, gain)) == found


def test_experience_that_is_earned_becomes_available():
    run = ace("fight-replay")
    later = pick(run, INT64, key="available_experience")[1:]
    for lost in (later[:1], pick(run, INT64)[:1]):
        assert both_ways(without(run, lost)) == [("changed", INT64, "value", 1)]
    assert both_ways(changed(run, later, setting("value", (-30).__add__))) == [("changed", INT64, "value", 1)]


@pytest.mark.parametrize(("spent", "found"), [(58, ["value.ranks"]), (70, [])])
def test_a_rank_follows_from_the_experience_spent(spent, found):
    run = ace("fight-replay")
    change = setting("value.ranks", 3), setting("value.experience_spent", spent)
    assert counted(ace("fight"), changed(run, pick(run, SKILL), *change)) == found


@pytest.mark.parametrize(("name", "thing"), [(CREATION, "Knife"), (DELETION, "Knife"), (CREATION, "Mug")])
def test_whatever_a_monster_wields_and_drops_is_described_and_goes_with_it(name, thing):
    run = ace("fight-replay")
    gone = pick(run, name, object_id=id_of("fight-replay", thing))
    assert both_ways(without(run, gone)) == [("missing", name, None, 1)]


@pytest.mark.parametrize(("kept", "found"), [(1, []), (0, ["missing"])])
def test_gestures_end(kept, found):
    run = ace("fight-replay")
    own = id_of("fight-replay", PLAYER)
    rests = pick(run, MOTION, movement__state__forward_command="ready")
    assert (
        counted(ace("fight"), without(run, [one for one in rests if one.fields["object_id"] != own][kept:]))
        == found
    )


@pytest.mark.parametrize(("lines", "found"), [(["Buy a bottle!"], []), ([], [("missing", TELL, None, 1)])])
def test_a_town_crier_has_a_line_for_every_gift(lines, found):
    def tipped(*words):
        coin = {"object_id": the("Pyreal")}
        gift = make("Inventory_GiveObjectRequest", target_id=the(CRIER), amount=1, **coin)
        taken = make(
            "Item_ServerSaysContainId", container_id=the(CRIER), slot=0, container_kind="item", **coin
        )
        who = {"sender_name": CRIER, "sender_id": the(CRIER), "target_id": the(PLAYER)}
        tells = (make(TELL, text=one, text_type="tell", secret_flags=0, **who) for one in words)
        return staged((0.2, gift), (0.3, taken), (1.3, *tells))

    assert verdict(tipped("The Queen seeks help."), tipped(*lines)) == found


def in_town(*messages):
    return staged((1, *messages), after=LOGIN, run=ace("town"))


def towns_player():
    return pick(ace("town"), "Login_CreatePlayer")[0].fields["object_id"]


@pytest.mark.parametrize(
    "stray",
    [
        lambda: make(SOUND, object_id=towns_player(), sound="hit_flesh1", volume=1.0),
        lambda: text("You resist the spell cast by Alcott"),
        lambda: make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name="Alcott"),
    ],
    ids=["sound", "resist", "evasion"],
)
def test_nothing_is_hit_where_nobody_fights_and_no_trap_is_sprung(stray):
    assert counted(ace("town"), in_town(stray())) == ["extra"]
    assert (
        counted(in_town(text("Magic Trap scorches you for 3 points with Flame Bolt I.")), in_town(stray()))
        == []
    )
