"""What the dice of a cast or a shot decide, and what stays the same in every roll."""

import math
from itertools import starmap

import pytest

from acdissect.conformance.diff import compare
from acdissect.render.differences import ReportText
from tests.conformance.diff.planting import (
    APPRAISAL,
    MOTION,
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
    sound,
    staged,
    text,
    the,
    vital,
)
from tests.conformance.diff.test_chance_in_fights import INT64, KILL
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.conformance.diff.test_chance_of_monsters import cast, curse
from tests.support import needs_shared

pytestmark = needs_shared

DIRK = "Training Dirk"
FIZZLE = make("Communication_WeenieError", error="your_spell_fizzled")


def own_spell(kind, key):
    own = setting("enchantment.spell_id", 35), setting("enchantment.caster_id", the(PLAYER))
    return altered(*curse(kind, key, 1800.0), *own), text("You cast A Buff I on yourself")


def casting(target, *effects, spell=35, start=0.2):
    cast = make("Magic_CastTargetedSpell", object_id=the(target), spell_id=spell)
    return (start, cast), (start + 0.4, *effects), (start + 0.7, make("Item_UseDone", error="none"))


@pytest.mark.parametrize(
    ("flags", "starts", "found"),
    [
        ("attribute", (0.0, 0.0), []),
        ("attribute", (0.0, -5.0), ["enchantment.start_time"]),
        ("attribute", (-5.0, 0.0), ["enchantment.start_time"]),
        ("vitae", (0.0, -5.0), []),
    ],
)
def test_a_spell_starts_anew_at_each_cast(flags, starts, found):
    def twice(*starts):
        spell, words = own_spell(flags, 1)
        spells = (altered(spell, setting("enchantment.start_time", one)) for one in starts)
        casts = (casting(PLAYER, one, words, start=0.2 + 6 * at) for at, one in enumerate(spells))
        return afterwards(*(moment for one in casts for moment in one))

    assert counted(twice(0.0, 0.0), twice(*starts)) == found


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        (f"You singe {DRUDGE} for 3", f"Critical hit! You incinerate {DRUDGE} for 30", []),
        (f"You singe {DRUDGE} for 3", f"You numb {DRUDGE} for 3", ["text"]),
        (f"{DRUDGE} scorches you for 3", f"{DRUDGE} burns you for 9", []),
        (f"{DRUDGE} scorches you for 3", f"{DRUDGE} crushes you for 9", ["text"]),
        (f"You singe {DRUDGE} for 3", f"You toast {DRUDGE} for 3", []),
    ],
)
def test_a_spell_keeps_its_element(old, new, found):
    runs = (staged((1, text(f"{one} points with Flame Bolt I.")), after=ARMING) for one in (old, new))
    assert counted(*runs) == found


@pytest.mark.parametrize(
    ("who", "other", "found"),
    [(PLAYER, "bow_release", []), (PLAYER, "crossbow_release", ["sound"]), (DRUDGE, "crossbow_release", [])],
)
def test_only_a_monster_draws_its_launcher(who, other, found):
    old, new = (staged((0.6, sound(who, one)), after=ATTACK) for one in ("bow_release", other))
    assert counted(old, new) == found


@pytest.mark.parametrize(
    ("who", "speed", "found"), [(PLAYER, 24.0, []), (PLAYER, 17.4, ["physics.velocity"]), (DRUDGE, 17.4, [])]
)
def test_only_a_monsters_shot_has_a_speed_that_was_drawn(who, speed, found):
    def shooting(speed, east):
        def launch(fields):
            physics = fields["physics"]
            physics["flags"] = [*{*physics["flags"], "velocity"}]
            physics["velocity"] = {"x": east * speed, "y": (1 - east**2) ** 0.5 * speed, "z": 0.0}

        missile = setting("physics.state", ["missile", "gravity"]), setting("weenie.item_type", [])
        shot = newcomer(80.0 + east, 10.0, launch, *missile)  # it starts ahead of the archer
        return staged((1, sound(who, "bow_release"), shot), after=ATTACK)

    assert counted(shooting(24.9, 0.6), shooting(speed, 0.8)) == found


@pytest.mark.parametrize(
    ("count", "cell", "found"), [(3, 0xA9B40019, []), (2, 0xA9B40019, ["weenie.name"]), (2, 0xA9B40155, [])]
)
def test_a_volley_has_as_many_bolts_unless_a_wall_is_in_the_way(count, cell, found):
    def volley(count):
        missile = setting("physics.state", ["missile"]), setting("weenie.item_type", [])
        place = setting("physics.position.cell_id", cell)
        bolts = (
            newcomer(80.0 + at, 10.0, setting("object_id", NEWCOMER + at), place, *missile)
            for at in range(count)
        )
        return staged(*casting(DRUDGE, *bolts), after=ARMING)

    assert counted(volley(3), volley(count)) == found


@pytest.mark.parametrize(
    ("left", "gain", "found"), [(0.77, 18, []), (0.75, 10, ["text"]), (0.6, 32, ["text"]), (0.75, 4, [])]
)
def test_a_drain_gives_in_step_with_what_it_takes(left, gain, found):
    def draining(left, gain):
        before, after = (
            make("Combat_QueryHealthResponse", object_id=the(DRUDGE), health_fraction=one)
            for one in (1.0, left)
        )
        words = text(f"You gain {gain} points of health due to casting Drain Health Other I on {DRUDGE}")
        return staged((0.1, before), *casting(DRUDGE, after, words), after=ARMING)

    assert counted(draining(0.75, 20), draining(left, gain)) == found


@pytest.mark.parametrize(
    ("lost", "gained", "found"),
    [(10, 9, []), (20, 10, ["text"]), (4, 2, []), (20, 17, []), (20, 16, ["text"])],
)
def test_a_transfer_gives_in_step_with_what_it_takes(lost, gained, found):
    def passing(lost, gained):
        words = f"You cast Stamina to Mana Self I on yourself and lose {lost} points of stamina"
        return staged(*casting(PLAYER, text(f"{words} and also gain {gained} points of mana")))

    assert counted(passing(20, 18), passing(lost, gained)) == found


@pytest.mark.parametrize(("healed", "cost", "found"), [(22, 4, []), (45, 15, ["text"]), (8, 3, [])])
def test_a_kit_costs_stamina_in_step_with_what_it_heals(healed, cost, found):
    def healing(healed, cost):
        use = make("Inventory_UseWithTargetEvent", object_id=the("Bread"), target_id=the(PLAYER))
        words = text(f"You heal yourself for {healed} Health points.", "broadcast")
        done = make("Item_UseDone", error="none")
        return staged(
            (0.1, vital("stamina", 50)), (0.2, use), (0.6, vital("stamina", 50 - cost), words, done)
        )

    assert counted(healing(45, 9), healing(healed, cost)) == found


@pytest.mark.parametrize(
    ("said", "tick", "found"), [(19, 1, []), (20, 1, []), (21, 1, ["text"]), (20, 0, ["text"])]
)
def test_a_kit_tells_of_what_was_lacking_as_its_use_began(said, tick, found):
    def healing(said, tick):
        use = make("Inventory_UseWithTargetEvent", object_id=the("Bread"), target_id=the(PLAYER))
        answers = vital("health", 25), text(f"You heal yourself for {said} Health points.", "broadcast")
        ticks = [(0.5, vital("health", 6))] * tick
        done = make("Item_UseDone", error="none")
        return staged((0.1, vital("health", 6 - tick)), (0.2, use), *ticks, (1.4, *answers, done))

    assert counted(healing(19, tick), healing(said, tick)) == found


@pytest.mark.parametrize(
    ("words", "regains", "found"),
    [
        ("heal yourself for 7", True, []),
        ("heal yourself for 4", False, []),  # no more was lacking
        ("heal yourself for 4", True, ["text"]),
        ("expertly heal yourself for 8", True, ["text"]),
    ],
)
def test_a_kit_has_a_narrow_range(words, regains, found):
    def healing(words, regains):
        use = make("Inventory_UseWithTargetEvent", object_id=the("Bread"), target_id=the(PLAYER))
        health = 5 + int(words.split()[-1])
        answers = vital("health", health), text(f"You {words} Health points.", "broadcast")
        ticks = [(2, vital("health", health + 1))] * regains
        return staged(
            (0.1, vital("health", 5)), (0.2, use), (0.6, *answers, make("Item_UseDone", error="none")), *ticks
        )

    assert counted(healing("heal yourself for 17", True), healing(words, regains)) == found


@pytest.mark.parametrize(
    ("words", "health", "found"),
    [
        ("fail to heal Jory", 0.5, []),
        ("fail to heal +Warden", 0.5, ["text"]),
        ("heal Jory for 11 Health points", 1.0, []),
        ("heal Jory for 11 Health points", 0.6, ["text"]),
    ],
)
def test_a_kit_on_another_player(words, health, found):
    def healing(words, health):
        jory = described(PLAYER, setting("object_id", 0x50000099), setting("weenie.name", "Jory"))
        use = make("Inventory_UseWithTargetEvent", object_id=the("Bread"), target_id=0x50000099)
        report = make("Combat_QueryHealthResponse", object_id=0x50000099, health_fraction=health)
        line = text(f"You {words}. Your Kit has 9 uses left.", "broadcast")
        return staged((0.1, jory), (0.2, use), (0.6, report, line, make("Item_UseDone", error="none")))

    assert counted(healing("heal Jory for 60 Health points", 1.0), healing(words, health)) == found


@pytest.mark.parametrize(
    ("points", "is_filled", "found"), [(10, False, []), (4, False, ["text"]), (4, True, [])]
)
def test_a_healing_spell_has_a_narrow_range(points, is_filled, found):
    def healing(points, *updates):
        return staged(
            *casting(
                PLAYER, *updates, text(f"You cast Heal Self I and restore {points} points of your health.")
            )
        )

    assert counted(healing(25), healing(points, *[vital("health", 999)] * is_filled)) == found


def test_a_healing_spell_may_find_nothing_lacking():
    def healing(points, *updates):
        line = text(f"You cast Heal Self I and restore {points} points of your health.")
        return staged((0.1, vital("health", 2)), *casting(PLAYER, *updates, line))

    assert counted(healing(25, vital("health", 27)), healing(0)) == []
    assert counted(healing(25), healing(0)) == ["text"]


def appraised(*, damage=10, speed=20, spells=(), marks=()):
    weapon = {"damage_type": ["slash"], "speed": speed, "skill": "light_weapons", "damage": damage}
    weapon |= dict.fromkeys(
        ("damage_variance", "damage_modifier", "length", "max_velocity", "attack_modifier"), 1.0
    )
    fields = {"flags": ["weapon"], "weapon": weapon | {"is_max_velocity_estimated": False}}
    if spells:
        fields["flags"] += ["spells", "weapon_highlights"]
        fields["spells"] = [{"spell_id": one, "is_enchantment": True} for one in spells]
        fields |= {"weapon_highlights": list(marks), "weapon_raised": list(marks)}
    return 2, make(APPRAISAL, object_id=the(DIRK), success=True, **fields)


@pytest.mark.parametrize(
    ("fizzles", "changes", "is_excused"),
    [(True, {}, True), (False, {}, False), (True, {"speed": 5}, False), (True, {"spells": [49]}, False)],
)
def test_an_item_shows_a_spell_that_fizzled_in_the_other_run(fizzles, changes, is_excused):
    landed = text(f"You cast Blood Drinker I on {DIRK}")
    plain = staged(*casting(DIRK, FIZZLE if fizzles else landed), appraised())
    values = {"damage": 12, "spells": [35], "marks": ["damage"]} | changes
    enchanted = staged(*casting(DIRK, landed), appraised(**values))
    assert (counted(plain, enchanted) == counted(enchanted, plain) == []) == is_excused


@pytest.mark.parametrize(
    ("target", "found"), [("Bread", ["armor_levels.chest"]), (PLAYER, []), ("Shirt", [])]
)
def test_the_players_armour_follows_a_spell_on_what_is_worn(target, found):
    def wearing(chest, *outcome):
        parts = ("head", "abdomen", "upper_arm", "lower_arm", "hand", "upper_leg", "lower_leg", "foot")
        levels = dict.fromkeys(parts, 0) | {"chest": chest}
        appraisal = make(
            APPRAISAL, object_id=the(PLAYER), success=True, flags=["armor_levels"], armor_levels=levels
        )
        return staged(*casting(target, *outcome), (2, appraisal))

    assert counted(wearing(0, FIZZLE), wearing(20, text("You cast Impenetrability I on Shirt"))) == found
    if target == PLAYER:
        assert counted(wearing(0, FIZZLE), wearing(20, *own_spell("attribute", 5))) == ["armor_levels.chest"]


@pytest.mark.parametrize(("key", "found"), [(3, []), (5, ["movement.state.forward_speed"])])
def test_a_buff_that_fizzled_in_the_other_run_may_speed_the_player(key, found):
    buffed = staged(*casting(PLAYER, *own_spell("attribute", key)))
    swings = pick(buffed, MOTION, movement__state__forward_command="slash_med")
    quick = changed(buffed, swings, setting("movement.state.forward_speed", 1.1))
    assert counted(staged(*casting(PLAYER, FIZZLE)), quick) == found


def appraised_with_an_aura(speed=20):
    def aura(fields):
        fields["flags"] = ["weapon", "weapon_highlights"]
        del fields["spells"]

    moment, enchanted = appraised(damage=12, speed=speed, spells=[35], marks=["damage"])
    return moment, altered(enchanted, aura)


@pytest.mark.parametrize(
    ("kind", "speed", "found"), [("int_property", 20, 0), ("int_property", 5, 1), ("attribute", 20, 3)]
)
def test_a_wielded_weapon_shows_an_aura_that_it_does_not_list(kind, speed, found):
    plain = staged(*casting(PLAYER, FIZZLE), appraised())
    landed = staged(*casting(PLAYER, *own_spell(kind, 5)), appraised_with_an_aura(speed))
    assert len(counted(plain, landed)) == found


def test_a_monsters_curse_explains_no_aura():
    cursing = cast(text(f"{DRUDGE} cast A Curse I on you"), *curse("float_property", 5, 120.0))
    plain = staged(appraised(), after=LOOTING)
    assert counted(plain, staged(*cursing, appraised(), after=LOOTING)) == []
    assert "weapon.damage" in counted(plain, staged(*cursing, appraised_with_an_aura(), after=LOOTING))


@pytest.mark.parametrize("has_words", [True, False])
def test_a_spells_gain_on_the_beat_is_no_tick(has_words):
    def regaining(step):
        words = [text(f"You gain {step} points of mana due to casting A Drain I on {DRUDGE}")] * has_words
        ticks = (1, vital("stamina", 2)), (6, vital("mana", 1 + step), *words)
        run = staged((0.2, vital("stamina", 1), vital("mana", 1)), *ticks, run=ace("town"))
        return [one for one in run if one.time < pick(run, LOGIN)[0].time + 7]

    notes = [one.note for one in compare(regaining(1), regaining(5)).differences]
    assert any("a tick restores" in one for one in notes) != has_words


@pytest.mark.parametrize(("workmanship", "found"), [("5.00", []), ("6.00", ["text"])])
def test_two_failures_of_a_recipe_say_the_same(workmanship, found):
    def failing(workmanship):
        return staged(
            (1, text(f"Warden fails to apply the Steel (workmanship {workmanship}) to the Cap.", "craft"))
        )

    assert counted(failing("5.00"), failing(workmanship)) == found


@pytest.mark.parametrize(("key", "found"), [(1, []), (5, ["creature.strength"])])
def test_a_stronger_buff_shows_in_an_attribute_that_both_runs_mark(key, found):
    def buffed(strength, *effects):
        marks = {"attribute_highlights": ["strength"], "attribute_raised": ["strength"], "strength": strength}
        changes = [setting(f"creature.{name}", value) for name, value in marks.items()]
        flags = setting("creature.flags", ["attributes", "attribute_highlights"])
        appraisal = altered(
            pick(ace("fight"), APPRAISAL)[0], setting("object_id", the(PLAYER)), flags, *changes
        )
        return staged(*casting(PLAYER, *effects), (2, appraisal))

    landed = own_spell("attribute", key)
    assert counted(buffed(20, FIZZLE), buffed(30, *landed)) == found


@pytest.mark.parametrize(("state", "found"), [(["missile", "no_draw"], []), (["missile"], ["state"])])
def test_a_bolt_ends_in_one_state(state, found):
    def flying(object_id, state):
        missile = setting("physics.state", ["missile"]), setting("weenie.item_type", [])
        bolt = newcomer(80.0, 10.0, setting("object_id", object_id), *missile)
        impact = make(
            "Item_SetState", object_id=object_id, state=state, instance_sequence=0, state_sequence=1
        )
        return staged((0.5, bolt), (0.8, impact), after=ATTACK)

    assert counted(flying(NEWCOMER, ["missile", "no_draw"]), flying(NEWCOMER + 1, state)) == found


@pytest.mark.parametrize(("speed", "found"), [(0.0, []), (15.0, ["velocity"])])
def test_a_bolt_stops_where_it_hits(speed, found):
    def stopping(x, speed):
        missile = setting("physics.state", ["missile"]), setting("weenie.item_type", [])
        still, counters = dict.fromkeys("xyz", 0.0), {"instance_sequence": 0, "vector_sequence": 1}
        velocities = {"velocity": still | {"x": speed}, "angular_velocity": still}
        stop = make("Movement_VectorUpdate", object_id=NEWCOMER, **velocities, **counters)
        return staged((0.5, newcomer(x, 10.0, *missile)), (0.8, stop), after=ATTACK)

    assert counted(stopping(80.0, 0.0), stopping(82.0, speed)) == found


def burning(count, *, size=None, value=None, lacking=None):
    """Of 25 tapers, which are worth 22 each."""
    size = size or 25 - count
    stack = {"object_id": the("Prismatic Taper"), "stack_size": size, "value": value or 22 * size}
    news = (
        make("Item_UpdateStackSize", sequence=0, **stack),
        make("Qualities_PrivateUpdateInt", sequence=0, key="encumbrance_val", value=1430 - 6 * count),
        text("The spell consumed the following components: " + ", ".join(["Prismatic Taper"] * count)),
    )
    return staged(*casting(PLAYER, *(one for one in news if one.name != lacking)))


@pytest.mark.parametrize(
    ("fault", "found"),
    [
        ({}, []),
        ({"size": 22}, [("changed", "Communication_TextboxString", "text", 1)]),
        ({"value": 550}, [("changed", "Item_UpdateStackSize", "value", 1)]),
        ({"lacking": "Item_UpdateStackSize"}, [("missing", "Item_UpdateStackSize", None, 1)]),
        ({"lacking": "Qualities_PrivateUpdateInt"}, [("missing", "Qualities_PrivateUpdateInt", None, 1)]),
    ],
)
def test_however_many_components_burn_the_pack_loses_those(fault, found):
    assert verdict(burning(1), burning(2, **fault)) == found


def test_a_line_that_is_wrong_though_equal_is_quoted_once():
    report = compare(burning(1), burning(1, size=23))
    line = next(one for one in report.differences if one.path == "text")
    assert ReportText(report).detail(line) == (
        'text: "The spell consumed the following components: Prismatic Taper"'
        "  (in the candidate, stacks fall: Prismatic Taper by 2)"
    )


def test_a_cast_has_one_line_for_all_that_it_burns():
    run = burning(1)
    line = next(one for one in pick(run, TEXT) if "consumed" in one.fields["text"])
    assert counted(burning(2), run) == []
    assert counted(burning(2), spliced(run, line, (0.0, line))) == ["extra"]


def test_the_sound_of_a_failure_excuses_no_action_that_cannot_fail():
    run = ace("fight-replay")
    wrong = changed(
        run, pick(run, "Effects_SoundEvent", sound="wield_object"), setting("sound", "picklock_fail")
    )
    assert counted(ace("fight"), wrong) == ["sound"]


@pytest.mark.parametrize(("drained", "found"), [((12,), []), ((), ["missing"])])
def test_a_report_of_health_does_not_stand_in_for_the_outcome_of_a_spell(drained, found):
    def harming(*points):
        lines = (text(f"With Harm Other I you drain {one} points of health from {DRUDGE}.") for one in points)
        health = make("Combat_QueryHealthResponse", object_id=the(DRUDGE), health_fraction=0.75)
        return staged(*casting(DRUDGE, vital("mana", 20), health, *lines), after=ARMING)

    assert counted(harming(9), harming(*drained)) == found


@pytest.mark.parametrize(
    ("vital_name", "points", "found"), [("health", 19, []), ("health", 40, ["text"]), ("mana", 40, [])]
)
def test_a_harm_keeps_to_its_range_unless_little_is_left_to_take(vital_name, points, found):
    def harmed(points):
        return staged(
            (1, text(f"{DRUDGE} casts Harm Other III and drains {points} points of your {vital_name}.")),
            after=ATTACK,
        )

    assert counted(harmed(10), harmed(points)) == found


@pytest.mark.parametrize(
    ("words", "found"), [("successfully picked the lock!", ["sound"]), ("failed to pick the lock.", [])]
)
def test_the_sound_of_a_failure_does_not_undo_the_words_of_a_success(words, found):
    def picking(words, noise):
        use = make("Inventory_UseWithTargetEvent", object_id=the(DIRK), target_id=the("Chest"))
        done = make("Item_UseDone", error="none")
        return staged((0.2, use), (0.25, text(f"You have {words}", "broadcast"), sound(PLAYER, noise), done))

    success = picking("successfully picked the lock!", "lockpicking")
    assert counted(success, picking(words, "picklock_fail")) == found


def test_an_unknown_vital_beside_a_spell_is_a_difference():
    def healing(key):
        line = text("You cast Heal Self I and restore 0 points of your health.")
        return staged(*casting(PLAYER, vital(key, 30), line))

    assert counted(healing("health"), healing(99)) == ["key"]


@pytest.mark.parametrize(("headings", "found"), [((125, 170, 215), []), ((-30, 0, 30), ["physics.velocity"])])
def test_a_blast_keeps_its_spread_wherever_it_is_aimed(headings, found):
    def bolt(number, degrees):
        velocity = {
            "x": 15 * math.sin(math.radians(degrees)),
            "y": 15 * math.cos(math.radians(degrees)),
            "z": 0.0,
        }
        return newcomer(
            80.0,
            10.0,
            setting("object_id", NEWCOMER + number),
            setting("physics.state", ["missile"]),
            setting("weenie.item_type", []),
            setting("physics.flags", lambda flags: [*flags, "velocity"]),
            setting("physics.velocity", velocity),
        )

    old, new = (
        staged(*casting(DRUDGE, *starmap(bolt, enumerate(some)))) for some in ((-45, 0, 45), headings)
    )
    assert counted(old, new) == found


@pytest.mark.parametrize(("fails", "found"), [(True, []), (False, ["missing"])])
def test_a_healing_that_fails_leaves_nothing_to_regain(fails, found):
    def healing(words, *news, ticks=()):
        run = ace("town")
        run = [one for one in run if not (one.name == VITAL and one.fields["key"] == "stamina")]
        kit, me = id_of("town", "Handy Healing Kit"), 0x50000001
        use = make("Inventory_UseWithTargetEvent", object_id=kit, target_id=me)
        line = text(f"{words} Your Handy Healing Kit has 9 uses left.", "broadcast")
        scene = (0.2, use), *((0.3, one) for one in (*news, line, make("Item_UseDone", error="none")))
        regained = ((2.05 + 5 * number, vital("stamina", value)) for number, value in enumerate(ticks))
        return spliced(run, pick(run, LOGIN)[0], *scene, *regained)

    success = "You heal yourself for 19 Health points.", vital("stamina", 50)
    other = healing("You fail to heal yourself.") if fails else healing(*success)
    assert counted(healing(*success, ticks=(51, 52, 53, 54)), other) == found


@pytest.mark.parametrize(
    ("words", "resists", "found"),
    [
        (f"You singe {DRUDGE} for 11", False, []),
        (f"You singe {DRUDGE} for 12", False, ["text"]),
        (f"You singe {DRUDGE} for 12", True, []),  # the other run's vulnerability
        (f"Critical hit! You singe {DRUDGE} for 12", False, []),
    ],
)
def test_a_bolt_has_a_narrow_range(words, resists, found):
    def striking(words, resists):
        outcome = f"{DRUDGE} resists your spell" if resists else f"You cast A Curse I on {DRUDGE}"
        bolt = casting(DRUDGE, text(f"{words} points with Flame Bolt I."), spell=27, start=1.2)
        return staged(*casting(DRUDGE, text(outcome)), *bolt)

    assert counted(striking(f"You singe {DRUDGE} for 3", False), striking(words, resists)) == found


@pytest.mark.parametrize(
    ("layers", "ends", "found"),
    [((4, 7), False, []), ((1, 1), True, []), ((1, 1), False, ["enchantment.layer"])],
)
def test_two_spells_of_one_category_keep_their_layers_apart(layers, ends, found):
    def buffed(*layers):
        earlier, first, second = (
            altered(
                own_spell("attribute", 1)[0],
                setting("enchantment.spell_id", spell),
                setting("enchantment.layer", layer),
            )
            for spell, layer in zip((34, 35, 36), (9, *layers), strict=True)
        )
        end = [make("Magic_RemoveEnchantment", spell_id=35, layer=layers[0])] * ends
        return staged((0.2, earlier), (0.5, first, *end), (1.5, second))

    assert counted(buffed(1, 2), buffed(*layers)) == found


@pytest.mark.parametrize(
    ("gains", "start", "counts"),
    [((55, 2), 2.0, False), ((55, 0), 1.0, False), ((55, 9), 2.0, True), ((56, 1), 2.0, True)],
)
def test_a_harder_cast_earns_by_the_time_since_the_last_gain(gains, start, counts):
    def practising(gains, start):
        def totals(gain):
            values = ("total", 900 + gain), ("available", 900 + gain)
            return [make(INT64, sequence=0, key=f"{key}_experience", value=value) for key, value in values]

        line = text("You cast A Buff I on yourself")
        second = casting(PLAYER, line, *totals(sum(gains)), spell=36, start=start)
        run = staged((0.1, *totals(0)), *casting(PLAYER, line, *totals(gains[0])), *second)
        return [one for one in run if one.time < pick(run, LOGIN)[0].time + 2.9]

    assert set(counted(practising((55, 1), 2.0), practising(gains, start))) == (
        {"value"} if counts else set()
    )


@pytest.mark.parametrize(("lands", "found"), [(True, []), (False, ["missing"])])
def test_a_spell_that_the_player_resists_is_no_failure_of_the_players_own(lands, found):
    resisted = text(f"You resist the spell cast by {DRUDGE}"), sound(PLAYER, "resist_spell")
    line = text("You cast A Buff I on yourself")
    old = staged(*casting(PLAYER, line, own_spell("attribute", 1)[0]), after=LOOTING)
    new = staged(*casting(PLAYER, *resisted, line, *own_spell("attribute", 1)[:lands]), after=LOOTING)
    assert counted(old, new) == found


@pytest.mark.parametrize(("teleports", "found"), [(1, []), (0, ["missing"])])
def test_a_resisted_spell_does_not_excuse_the_death_that_follows(teleports, found):
    def dying(outcome, teleports):
        teleport = [make("Effects_PlayerTeleport", teleport_sequence=1)] * teleports
        return staged(*casting(DRUDGE, text(outcome)), (1, gesture(PLAYER, "dead")), (1.5, *teleport))

    old = dying(f"You cast A Curse I on {DRUDGE}", 1)
    assert counted(old, dying(f"{DRUDGE} resists your spell", teleports)) == found


@pytest.mark.parametrize(
    ("gain", "is_awake", "found"), [(29, False, []), (44, True, []), (44, False, ["text"])]
)
def test_a_first_drain_finds_its_target_whole(gain, is_awake, found):
    def draining(gain):
        line = text(f"You gain {gain} points of mana due to casting Drain Mana Other IV on {DRUDGE}")
        waking = [(0.1, gesture(DRUDGE, stance="sword_combat"))] * is_awake
        return staged(*waking, *casting(DRUDGE, line))

    assert counted(draining(28), draining(gain)) == found


@pytest.mark.parametrize(("rewards", "found"), [((2000, 3500), []), ((2000, 4500), ["value"])])
def test_each_kill_earns_its_own_experience_whichever_cast_makes_it(rewards, found):
    def hunting(rewards, *hunts):
        def totals(value):
            keys = ("total_experience", "available_experience")
            return [make(INT64, sequence=0, key=key, value=value) for key in keys]

        timed = [(0.1, *totals(0))]
        for number, kills in enumerate(hunts):
            monster = NEWCOMER + number
            own = setting("object_id", monster), setting("weenie.class_id", 9000 + number)
            cast = make("Magic_CastTargetedSpell", object_id=monster, spell_id=27 + number)
            dead = altered(gesture(DRUDGE, "dead"), setting("object_id", monster))
            kill = make(KILL, text="Down!"), *totals(sum(rewards[: number + 1])), dead
            timed.append((0.5 + 9 * number, newcomer(80.0 + number, 10.0, *own)))
            for attempt, is_fatal in enumerate(kills):
                start, done = 1 + 9 * number + 3 * attempt, make("Item_UseDone", error="none")
                timed += (start, cast), (start + 0.5, *kill * is_fatal), (start + 1, done)
        return afterwards(*timed)

    recorded = hunting((2000, 3500), [True], [False, True])
    assert counted(recorded, hunting(rewards, [False, True], [True, False])) == found


def test_after_a_death_a_drain_may_fill_a_maximum_that_is_not_sent():
    def draining(gain):
        line = text(f"You gain {gain} points of mana due to casting Drain Mana Other IV on {DRUDGE}")
        return staged((0.05, gesture(PLAYER, "dead")), (0.1, gesture(PLAYER)), *casting(DRUDGE, line))

    assert counted(draining(28), draining(44)) == []


@pytest.mark.parametrize(("healed", "found"), [(45, ["missing"]), (2, [])])
def test_a_kit_costs_its_user_stamina_unless_that_rounds_to_nothing(healed, found):
    def healing(healed, *cost):
        use = make("Inventory_UseWithTargetEvent", object_id=the("Bread"), target_id=the(PLAYER))
        words = text(f"You heal Alcott for {healed} Health points.", "broadcast")
        return staged(
            (0.1, vital("stamina", 50)), (0.2, use), (0.6, *cost, words, make("Item_UseDone", error="none"))
        )

    assert counted(healing(40, vital("stamina", 42)), healing(healed)) == found
