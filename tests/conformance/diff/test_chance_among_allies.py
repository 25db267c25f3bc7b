"""Who gets the credit for a kill, what it earns a fellow, and whom a blow may name."""

import pytest

from tests.conformance.diff.planting import (
    APPRAISAL,
    MOTION,
    SCRIPT,
    ace,
    altered,
    changed,
    pick,
    setting,
    spliced,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    ATTACK,
    DRUDGE,
    LOGIN,
    LOOTING,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    newcomer,
    staged,
    the,
    vital,
)
from tests.conformance.diff.test_bolts_add_up import totals
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.support import needs_shared

pytestmark = needs_shared

ALLY = 0x50000099
VITALS = {"max_health": 50, "max_stamina": 100, "max_mana": 10, "health": 50, "stamina": 100, "mana": 10}
FELLOW = {"xp_cached": 0, "luminance_cached": 0, "level": 1, **VITALS, "share_loot": 0, "name": "Maren"}


def ally():
    joins = described(PLAYER, setting("object_id", ALLY), setting("weenie.name", "Maren"))
    return 0.2, joins, altered(gesture(PLAYER, "slash_med", "sword_combat"), setting("object_id", ALLY))


@pytest.mark.parametrize(
    ("words", "has_ally", "is_excused"),
    [
        ("Killed by Maren.", True, True),
        ("Killed by Maren.", False, False),
        ("Slain by Maren.", True, False),
        (f"Killed by {DRUDGE}.", True, False),
    ],
)
def test_a_corpse_names_either_ally(words, has_ally, is_excused):
    def credited(words):
        table = {"num_buckets": 8, "entries": [{"key": "long_desc", "value": words}]}
        fields = {"success": True, "flags": ["string_properties"], "string_properties": table}
        appraisal = make(APPRAISAL, object_id=the(f"Corpse of {DRUDGE}"), **fields)
        return staged((1, appraisal), after=LOOTING, run=staged(*[ally()] * has_ally, after=ARMING))

    assert counted(credited("Killed by Warden."), credited(words)) == ["string_properties.long_desc"] * (
        not is_excused
    )


def doing(command):
    return altered(gesture(DRUDGE, command, "hand_combat"), setting("object_id", NEWCOMER))


def beside_a_fighter(*, is_pet):
    owner = setting("weenie.pet_owner_id", the(PLAYER)), setting("weenie.flags2", ["pet_owner"])
    owner += (setting("weenie.behavior", lambda flags: [*flags, "has_flags2"]),)
    return staged((0.1, newcomer(80.0, 10.0, *owner * is_pet)), (0.5, doing("attack_med1")), after=ARMING)


@pytest.mark.parametrize("is_pet", [True, False])
def test_a_pet_draws_blood_of_which_the_player_gets_no_report(is_pet):
    blood = make(SCRIPT, object_id=the(DRUDGE), script="splatter_mid_left_front", intensity=1.0)
    fight = beside_a_fighter(is_pet=is_pet)
    assert (counted(fight, staged((0.9, blood), after=ARMING, run=fight)) == []) == is_pet


@pytest.mark.parametrize("is_pet", [True, False])
def test_a_pet_may_die_in_one_run_only(is_pet):
    removal = make("Item_DeleteObject", object_id=NEWCOMER, instance_sequence=0)
    full = make("Combat_QueryHealthResponse", object_id=NEWCOMER, health_fraction=1.0)
    fight = staged((0.6, full), after=ARMING, run=beside_a_fighter(is_pet=is_pet))
    fatal = staged((0.9, doing("dead")), (1.3, removal), after=ARMING, run=fight)
    assert (counted(fight, fatal) == []) == is_pet


@pytest.mark.parametrize(
    ("parts", "shares", "found"),
    [((700, 300), True, []), ((500, 300), True, ["value"]), ((500, 300), False, [])],
)
def test_a_fellows_parts_of_a_kill_add_up(parts, shares, found):
    def experience(total):
        keys = ("total_experience", "available_experience")
        return [make("Qualities_PrivateUpdateInt64", sequence=0, key=key, value=total) for key in keys]

    def killing(first, second, swings=0):
        entries = [{"key": one, "value": FELLOW} for one in (the(PLAYER), ALLY)]
        changes = setting("members.entries", entries), setting("share_xp", shares)
        fellowship = altered(pick(ace("town"), "Fellowship_FullUpdate")[0], *changes)
        dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER))
        start = 0.4, fellowship, newcomer(80.0, 10.0), *experience(0)
        death = 1, dead, *experience(first), *experience(first + second)
        run = staged(ally(), start, *[(0.7, ally()[2])] * swings, death, after=ARMING)
        return [one for one in run if one.time < pick(run, ATTACK)[0].time]

    assert counted(killing(400, 600), killing(*parts, swings=1)) == found


@pytest.mark.parametrize(("mana", "found"), [(4, []), (100, ["fellow.mana"])])
def test_a_fellow_has_no_more_than_the_most(mana, found):
    def told(mana):
        return staged(
            (
                1,
                make(
                    "Fellowship_UpdateFellow",
                    object_id=ALLY,
                    fellow=FELLOW | {"mana": mana},
                    update_type="full",
                ),
            )
        )

    assert counted(told(10), told(mana)) == found


@pytest.mark.parametrize(("name", "found"), [(DRUDGE, []), (PLAYER, ["extra"])])
def test_the_player_is_not_the_attacker(name, found):
    run = ace("fight-replay")
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=name)
    assert counted(ace("fight"), spliced(run, pick(run, ATTACK)[0], (2, evasion))) == found


@pytest.mark.parametrize(
    ("script", "found"), [("splatter_mid_right_back", []), ("splatter_low_left_front", ["script"])]
)
def test_blood_flies_at_the_height_of_the_attack(script, found):
    run = ace("fight-replay")
    blood = pick(run, SCRIPT, script="splatter_mid_left_front")
    assert counted(ace("fight"), changed(run, blood, setting("script", script))) == found


@pytest.mark.parametrize(("count", "found"), [(1, []), (0, ["missing"])])
def test_a_fellowship_tells_of_the_vitals_that_a_fight_changes(count, found):
    def told(count):
        news = make("Fellowship_UpdateFellow", object_id=the(PLAYER), fellow=FELLOW, update_type="vitals")
        return staged(*((1 + number, news) for number in range(count)), after=ATTACK)

    assert counted(told(6), told(count)) == found


@pytest.mark.parametrize(
    ("wording", "found"), [("You split {} apart!", []), ("+Warden splits {} apart!", ["text"])]
)
def test_the_killer_is_not_told_as_an_onlooker_is(wording, found):
    run = ace("fight-replay")
    kill = pick(run, "Combat_HandleVictimNotificationEventOther")
    assert counted(ace("fight"), changed(run, kill, setting("text", wording.format(DRUDGE)))) == found


@pytest.mark.parametrize(
    ("swings", "is_told", "found"), [(2, True, []), (1, False, []), (2, False, ["missing"])]
)
def test_a_fellowship_tells_of_each_fellow_who_fights(swings, is_told, found):
    def fighting(swings, is_told):
        own, allys = (
            make("Fellowship_UpdateFellow", object_id=who, fellow=FELLOW, update_type="vitals")
            for who in (the(PLAYER), ALLY)
        )
        _, joins, swing = ally()
        rounds = ((1 + number, swing, *[allys] * is_told) for number in range(swings))
        return staged((0.2, joins, own), *rounds, (4, own), after=ATTACK)

    assert counted(fighting(3, True), fighting(swings, is_told)) == found


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        (({}, {}), []),
        (({}, {"level": 2}), []),
        (({"level": 2},), []),
        (({"level": 2}, {"level": 2}), ["fellow.level"]),
        (({"max_mana": 12}, {"max_mana": 12}), ["fellow.max_mana"]),
        (({}, {"stamina": 40}), ["fellow"]),
    ],
)
def test_the_news_of_a_fellows_vitals_says_what_is_so(changes, found):
    def told(first, *changes):
        timed = []
        for number, change in enumerate(changes):
            fellow = FELLOW | {"stamina": first + number} | change
            news = make("Fellowship_UpdateFellow", object_id=the(PLAYER), fellow=fellow, update_type="vitals")
            timed.append((0.5 + number, vital("stamina", first + number), news))
        run = staged((0.1, vital("stamina", 50)), *timed)
        return [one for one in run if one.time < pick(run, LOGIN)[0].time + 2.9]

    assert counted(told(51, {}, {}), told(52, *changes)) == found


@pytest.mark.parametrize(
    ("gain", "joins_in", "found"), [(401, False, []), (620, True, []), (620, False, ["value"])]
)
def test_a_patrons_part_of_a_vassals_kill_is_no_roll(gain, joins_in, found):
    def killing(gain, swings):
        keys = ("total_experience", "available_experience")
        gains = [make("Qualities_PrivateUpdateInt64", sequence=0, key=key, value=900 + gain) for key in keys]
        attack = make(ATTACK, object_id=NEWCOMER, height="low", power=0.5)
        start = 0.4, newcomer(80.0, 10.0), doing("ready"), *[attack] * joins_in
        run = staged(ally(), start, *[(0.7, ally()[2])] * swings, (1, doing("dead"), *gains), after=ARMING)
        return [one for one in run if one.time < pick(run, ARMING)[0].time + 1.4]

    assert counted(killing(401, 0), killing(gain, 1)) == found


@pytest.mark.parametrize(
    ("strokes", "found"),
    [(("thrust_med", "slash_med"), []), (("thrust_med", "thrust_med"), ["movement.state.forward_command"])],
)
def test_another_players_weapon_chooses_the_stroke(strokes, found):
    def swinging(*strokes):
        own = pick(ace("fight"), MOTION, movement__state__forward_command="slash_med")[0]
        joins, swing = ally()[1], altered(own, setting("object_id", ALLY))
        swings = (altered(swing, setting("movement.state.forward_command", one)) for one in strokes)
        return staged((0.2, joins), *enumerate(swings, 1), after=ATTACK)

    assert counted(swinging("slash_med", "slash_med", "slash_med"), swinging(*strokes)) == found


@pytest.mark.parametrize(("is_asked", "found"), [(True, []), (False, ["order"])])
def test_a_fellows_word_may_meet_an_answer_in_one_tick(is_asked, found):
    word = make("Communication_ChannelBroadcast", "s2c", channel="fellow", sender_name="Maren", text="Yours.")
    asking = make("Character_QueryAge", object_id=the(PLAYER))
    answer = make("Character_QueryAgeResponse", name="", age="1s")
    old, new = (
        staged((1, *[asking] * is_asked), (1.005, *some)) for some in ((word, answer), (answer, word))
    )
    assert counted(old, new) == found


@pytest.mark.parametrize(("has_ally", "found"), [(True, []), (False, ["health_fraction"])])
def test_a_monster_that_an_ally_strikes_first_wakes_after_the_report_of_its_health(has_ally, found):
    def struck(health):
        report = make("Combat_QueryHealthResponse", object_id=NEWCOMER, health_fraction=health)
        return staged(
            (0.1, newcomer(80.0, 10.0), *[ally()[1]] * has_ally), (1, report), (1.2, doing("ready"))
        )

    assert counted(struck(0.51), struck(0.77)) == found


@pytest.mark.parametrize(("fizzles", "found"), [(True, []), (False, ["fellow.max_stamina"])])
def test_a_fellows_maximum_may_follow_from_a_spell_that_failed(fizzles, found):
    def told(most, *effects):
        fellow = FELLOW | {"max_stamina": most}
        news = make("Fellowship_UpdateFellow", object_id=ALLY, fellow=fellow, update_type="vitals")
        return staged((0.1, ally()[1], *effects), (1, news), (2, news))

    fizzle = [make("Communication_WeenieError", error="your_spell_fizzled")] * fizzles
    assert counted(told(120), told(100, *fizzle)) == found


def allys_swing(speed=2.0):
    swing = pick(ace("fight"), MOTION, movement__state__forward_command="slash_med")[0]
    return altered(swing, setting("object_id", ALLY), setting("movement.state.forward_speed", speed))


@pytest.mark.parametrize(("speed", "found"), [(2.0, []), (1.2, ["movement.state.forward_speed"])])
def test_an_ally_swings_as_fast_however_often(speed, found):
    def swinging(speed, count):
        return afterwards(ally()[:2], *((1 + at, allys_swing(speed)) for at in range(count)))

    assert counted(swinging(2.0, 2), swinging(speed, 3)) == found


@pytest.mark.parametrize(("has_fought", "found"), [(True, []), (False, ["movement.destination.origin.x"])])
def test_a_fight_leaves_an_ally_elsewhere(has_fought, found):
    def approaching(x):
        walk = pick(ace("replay-retail"), MOTION, movement__movement_type="move_to_object")[0]
        values = {"object_id": the(PLAYER), "movement.target_id": ALLY, "movement.destination.origin.x": x}
        swings = [(1, allys_swing())] * has_fought
        return afterwards(ally()[:2], *swings, (3, altered(walk, *(setting(*one) for one in values.items()))))

    assert counted(approaching(80.0), approaching(81.0)) == found


def sharing(part, reward, *also, last=()):
    blow = pick(ace("fight"), "Combat_HandleAttackerNotificationEvent")[0]
    values = {
        "defender_name": "Newcomer",
        "severity": part,
        "damage": round(100 * part),
        "is_critical": True,
    }
    dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER))
    return afterwards(
        (*ally()[:2], newcomer(80.0, 10.0), *totals(0)),
        (
            1,
            allys_swing(),
            doing("attack_med1"),
            altered(blow, *(setting(*one) for one in values.items())),
        ),
        *also,
        (2, allys_swing(), *last, dead, *totals(reward)),
    )


@pytest.mark.parametrize(
    ("part", "reward", "found"), [(0.3, 300, []), (0.8, 800, []), (0.5, 1000, ["value"]), (0.1, 1000, [])]
)
def test_a_shared_kill_earns_by_the_damage_done(part, reward, found):
    assert counted(sharing(0.5, 500), sharing(part, reward)) == found


@pytest.mark.parametrize(
    ("bar", "reward", "found"), [((0.5, 0), 800, []), ((0.1, 0), 800, ["value"]), ((0.5, 0.5), 800, [])]
)
def test_the_last_blow_of_a_shared_kill_counts_by_the_health_bar(bar, reward, found):
    """A bar that is not empty is of another monster, so the share is not known."""

    def killing(bar, reward):
        whose = the(DRUDGE) if bar[1] else NEWCOMER
        reports = [make("Combat_QueryHealthResponse", object_id=whose, health_fraction=one) for one in bar]
        kill = make("Combat_HandleVictimNotificationEventOther", text="You split Newcomer apart!")
        return sharing(0.3, reward, (1.5, reports[0]), last=(reports[1], kill))

    assert counted(killing((0.2, 0), 500), killing(bar, reward)) == found
