"""The dice of combat, magic, loot and death, each beside a real change, in two runs on a whole ACE."""

import pytest

from acdissect.conformance.diff import compare
from acdissect.conformance.matching import ObjectMatcher
from tests.conformance.diff.planting import (
    APPRAISAL,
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
    swapped,
    verdict,
    without,
)
from tests.conformance.diff.runs import make, read
from tests.support import needs_shared

pytestmark = needs_shared

RUNS = ("fight", "fight-replay")
DRUDGE, CORPSE, PLAYER = "Drudge Skulker", "Corpse of Drudge Skulker", "+Warden"
BLOW, KILL = "Combat_HandleAttackerNotificationEvent", "Combat_HandleVictimNotificationEventOther"
INT, INT64 = "Qualities_PrivateUpdateInt", "Qualities_PrivateUpdateInt64"
BROADCAST = "Communication_ChannelBroadcast"


@pytest.fixture
def again():
    return ace("fight-replay")


def fight(candidate):
    return verdict(ace("fight"), candidate)


def test_an_id_in_a_text_is_matched(again):
    wrong = f"0x{id_of('fight-replay', 'Alcott'):08X}"
    for old, new in ((f"0x{id_of('fight-replay', DRUDGE):08X}", wrong), ("0xA9B40019", "0xA9B4001A")):
        change = setting("text", lambda text, old=old, new=new: text.replace(old, new))
        assert fight(changed(again, pick(again, BROADCAST), change)) == [("changed", BROADCAST, "text", 1)]


@pytest.mark.parametrize(
    ("name", "values"),
    [(SOUND, {"sound": "hit_flesh1"}), (SCRIPT, {"script": "splatter_mid_left_front"}), (BLOW, {})],
)
def test_every_blow_has_its_sound_blood_and_report(again, name, values):
    parts = pick(again, name, **values)
    assert fight(without(again, parts[1:2])) == [("missing", name, None, 1)]
    assert fight(without(again, parts)) == [("missing", name, None, 4)]


@pytest.mark.parametrize("name", ["Combat_HandleCommenceAttackEvent", KILL])
def test_a_message_of_a_fight_that_is_never_sent(again, name):
    assert [one[:3] for one in fight(without(again, pick(again, name)))] == [("missing", name, None)]


@pytest.mark.parametrize(
    ("name", "values", "path", "value"),
    [
        (SOUND, {"sound": "hit_flesh1"}, "sound", "eat1"),
        (SOUND, {"sound": "hit_flesh1"}, "volume", 1.0),
        (BLOW, {}, "damage_type", ["fire"]),
        (
            MOTION,
            {"movement__state__forward_command": "slash_med"},
            "movement.state.forward_command",
            "thrust_low",
        ),
        (MOTION, {"movement__state__forward_command": "slash_med"}, "movement.state.forward_speed", 2.0),
        (KILL, {}, "text", "You split somebody apart!"),
        ("Combat_HandleAttackDoneEvent", {"error": "action_cancelled"}, "error", "youre_too_busy"),
        (INT64, {"key": "total_experience", "value": 1964}, "value", 2964),
        (INT, {"key": "level"}, "value", 3),
        (CREATION, {"weenie__name": DRUDGE}, "physics.scale", 2.0),
        (CREATION, {"weenie__name": DRUDGE}, "physics.position.origin.x", 90.0),
        (CREATION, {"weenie__name": CORPSE}, "weenie.use_radius", 9.0),
        (APPRAISAL, {}, "creature.health", 41),
    ],
)
def test_what_no_dice_decide_in_a_fight(again, name, values, path, value):
    messages = pick(again, name, **values)
    for some in (messages, messages[-1:]):
        assert [one[:3] for one in fight(changed(again, some, setting(path, value)))] == [
            ("changed", name, path)
        ]


def test_damage_is_rolled_within_reason(again):
    def times(factor):
        damage = setting("damage", lambda one: round(one * factor))
        run = changed(again, pick(again, BLOW), damage, setting("severity", lambda one: one * factor))
        left = setting("health_fraction", lambda one: 1 - (1 - one) * factor)
        return changed(run, pick(run, "Combat_QueryHealthResponse")[:-1], left)

    assert fight(times(1.3)) == []
    assert fight(times(2)) == [("changed", BLOW, "damage", 1)]
    tougher = changed(again, pick(again, BLOW), setting("severity", lambda one: one / 2))
    assert fight(tougher) == [("changed", BLOW, "severity", 1)]


def test_short_fights_count_together_if_all_hit_harder():
    def fighting(name, slash, fire):
        run = ace(name)
        for number, blow in enumerate(pick(run, BLOW)):
            kind, damage = ("slash", slash) if number < 2 else ("fire", fire)
            values = {"damage_type": [kind], "damage": damage, "severity": damage / 42, "is_critical": False}
            run = changed(run, [blow], *(setting(*one) for one in values.items()))
        return run

    old = fighting(RUNS[0], 10, 10)
    assert verdict(old, fighting(RUNS[1], 30, 30)) == [("changed", BLOW, "damage", 2)]
    assert verdict(old, fighting(RUNS[1], 30, 10)) == []


def test_a_swing_keeps_its_cost(again):
    kill = pick(again, KILL)[0]
    updates = [one for one in pick(again, VITAL, key="stamina") if one.time < kill.time]
    dearer = changed(again, updates, setting("value", lambda one: 2 * one - 60))
    assert ("changed", VITAL, "value", 1) in fight(dearer)


def test_loot_is_rolled_but_an_npcs_weapon_and_the_players_things_are_not(again):
    for name in ("Paradox-touched Olthoi Spear", "Bread"):
        item = pick(again, CREATION, weenie__name=name)
        assert fight(without(again, item))[-1] == ("missing", CREATION, None, 1)
        assert fight(changed(again, item, setting("weenie.burden", 3))) == [
            ("changed", CREATION, "weenie.burden", 1)
        ]


def other_loot():
    """The fight again, with other things in the corpse, which the client picks up alike."""
    run = ace("fight")
    loot = pick(run, CREATION, weenie__container_id=id_of("fight", CORPSE))
    run = changed(
        run, loot, setting("weenie.class_id", (1).__add__), setting("weenie.name", "Other {}".format)
    )
    stone = pick(run, CREATION, weenie__name="Other Minor Mana Stone")
    run = changed(run, stone, setting("weenie.burden", (77).__add__))
    return changed(run, pick(run, INT, key="encumbrance_val"), setting("value", (77).__add__))


def test_picking_up_other_loot_is_still_compared():
    run = other_loot()
    assert fight(run) == []
    assert fight(without(run, pick(run, SOUND, sound="pick_up_item")[:1])) == [("missing", SOUND, None, 1)]


@pytest.mark.parametrize(("name", "found"), [("Pyreal", []), ("Ruby", [("extra", INT, None, 1)])])
def test_loot_fills_the_purse_only_if_it_is_coins(name, found):
    run = other_loot()
    taking = pick(run, "Inventory_PutItemInContainer")[0]
    run = changed(
        run, pick(run, CREATION, object_id=taking.fields["object_id"]), setting("weenie.name", name)
    )
    assert fight(spliced(run, taking, (0.509, make(INT, sequence=0, key="coin_value", value=10027)))) == found


def test_loot_that_the_client_treats_alike_outranks_loot_of_one_class():
    """Both corpses hold a kit, which only one client takes."""
    kit = setting("weenie.name", "Kit"), setting("weenie.class_id", 628)
    old, new = ace("fight"), other_loot()
    stone = pick(old, CREATION, weenie__name="Minor Mana Stone")[0]
    old = spliced(old, stone, (0.0, altered(stone, setting("object_id", 0x80009000), *kit)))
    listing = setting("contents", lambda some: [*some, {"object_id": 0x80009000, "container_kind": "item"}])
    old = changed(old, pick(old, "Item_OnViewContents", num_contents=3)[-1:], listing)
    assert verdict(old, changed(new, pick(new, CREATION, weenie__name="Other Minor Mana Stone"), *kit)) == []


def test_corpses_of_one_name_go_by_their_order_unless_they_lie_on_the_same_spot():
    def with_corpses(*places):
        run = ace("fight")
        corpse = pick(run, CREATION, weenie__name=CORPSE)[0]
        more = (
            altered(corpse, setting("object_id", 0x80009000 + at), setting("physics.position.origin.x", x))
            for at, x in enumerate(places)
        )
        return spliced(run, corpse, *((1 + at, one) for at, one in enumerate(more)))

    def first_is(*places):
        matcher = ObjectMatcher(with_corpses(75.0, 95.0))
        for message in with_corpses(*places):
            matcher.feed(message)
        return matcher.live_id(0x80009000) - 0x80009000

    assert (first_is(94.0, 76.0), first_is(95.0, 75.0)) == (0, 1)

    def looted(first, *places):
        run = with_corpses(*places)
        uses = [make("Inventory_UseEvent", object_id=0x80009000 + one) for one in (first, 1 - first)]
        return spliced(run, pick(run, CREATION, object_id=0x80009001)[0], *enumerate(uses, 1))

    def blames_client(*places):
        return any(
            one[1] == "Inventory_UseEvent" for one in verdict(looted(0, 75.0, 95.0), looted(1, *places))
        )

    assert (blames_client(94.0, 76.0), blames_client(75.0, 95.0)) == (False, True)


def test_a_replay_takes_what_the_corpse_has(again):
    matcher = ObjectMatcher(ace("fight"))
    for message in again:
        matcher.feed(message)
    wanted = pick(ace("fight"), CREATION, weenie__container_id=id_of("fight", CORPSE))
    held = pick(again, CREATION, weenie__container_id=id_of("fight-replay", CORPSE))
    taken = {matcher.live_id(one.fields["object_id"]) for one in wanted}
    assert len(taken) == 3 and taken < {one.fields["object_id"] for one in held}


def test_a_chests_treasure_changes_its_value_and_burden_together(again):
    chest = pick(again, CREATION, weenie__name="Chest")[:1]
    value, burden = (setting(f"weenie.{name}", (123).__add__) for name in ("value", "burden"))
    assert fight(changed(again, chest, value, burden)) == []
    assert fight(changed(again, chest, value)) == [("changed", CREATION, "weenie.value", 1)]


def test_a_monster_that_is_scattered_may_be_absent_but_not_one_with_a_place(again):
    def with_monster(x, y):
        monster = altered(
            pick(again, CREATION, weenie__name=DRUDGE)[0],
            setting("object_id", 0x80009999),
            setting("physics.children", []),
            setting("physics.position.origin", {"x": x, "y": y, "z": 94.0}),
        )
        return spliced(again, pick(again, "Character_LoginCompleteNotification")[0], (1.0, monster))

    assert fight(with_monster(31.415926, 127.18281)) == []
    assert fight(with_monster(31.5, 127.25)) == [("extra", CREATION, None, 1)]


def test_a_monster_that_outlives_the_run(again):
    kill, leave = pick(again, KILL)[0], pick(again, "Login_LogOffCharacter")[0]
    kept = (INT, MOTION, "Combat_HandleAttackDoneEvent", "Combat_ChangeCombatMode")
    lives = [
        one
        for one in again
        if not kill.time <= one.time < leave.time
        or (
            one.name in kept
            and one.fields.get("key", "combat_mode") == "combat_mode"
            and not _is_of_death(one)
        )
    ]
    report = compare(ace("fight"), without(lives, pick(lives, "Item_StopViewingObjectContents")))
    assert (report.differences, len(report.notes)) == ([], 1)
    assert report.notes[0].startswith("Drudge Skulker died only in the reference")


def _is_of_death(message):
    movement = message.fields.get("movement", {})
    return "target_id" in movement or movement.get("state", {}).get("forward_command") == "dead"


def magic(text):
    return make(TEXT, text=text, text_type="magic")


def casting(name, *outcomes):
    """A run with a spell cast for each outcome, before its fight. An outcome is a list of answers."""
    run = ace(name)
    timed = []
    for number, answers in enumerate(outcomes):
        start, mana = 0.1 + 0.5 * number, make(VITAL, sequence=0, key="mana", value=25 - 5 * number)
        timed.append((start, make("Magic_CastTargetedSpell", object_id=id_of(name, PLAYER), spell_id=2)))
        timed += [(start + 0.15, one) for one in (mana, *answers(name))]
        timed.append((start + 0.4, make("Item_UseDone", error="none")))
    return spliced(run, pick(run, "Character_LoginCompleteNotification")[0], *timed)


def script(name, which):
    return make(SCRIPT, object_id=id_of(name, PLAYER), script=which, intensity=1.0)


def fizzles(name):
    return [make("Communication_WeenieError", error="your_spell_fizzled"), script(name, "fizzle")]


def buffs(suffix="", effect="attrib_up_red"):
    return lambda name: [magic(f"You cast Strength Self I on yourself{suffix}"), script(name, effect)]


def heals(text):
    return lambda name: [magic(text)]


def spells(old, new):
    return verdict(casting(RUNS[0], *old), casting(RUNS[1], *new))


def test_a_fizzle_and_what_follows_from_it():
    twice = (buffs(), buffs(", refreshing Strength Self I"))
    assert spells(twice, (fizzles, buffs())) == []
    assert spells(twice, (fizzles, buffs(effect="level_up"))) == [("changed", SCRIPT, "script", 1)]
    assert spells(twice, (buffs(), buffs())) == [("changed", TEXT, "text", 1)]
    assert spells([fizzles], [lambda name: fizzles(name)[:1]]) == [("missing", SCRIPT, None, 1)]


def test_spells_that_always_fizzle():
    assert spells([buffs()] * 5, [fizzles] * 5) == [("extra", "Communication_WeenieError", None, 1)]


def test_spells_that_always_fizzle_though_one_was_resisted_in_the_other_run():
    def resisted(name):
        return [magic("Drudge Skulker resists your spell")]

    usual = [*[buffs()] * 4, resisted]
    assert spells(usual, [fizzles] * 5) == [("extra", "Communication_WeenieError", None, 1)]
    assert spells(usual, [*[fizzles] * 4, buffs()]) == []


def test_a_spell_costs_mana_even_if_it_fizzles():
    unlucky = casting(RUNS[1], *[fizzles] * 3)
    lucky = casting(RUNS[0], *[buffs()] * 3)
    assert verdict(lucky, unlucky) == []
    free = without(unlucky, pick(unlucky, VITAL, key="mana")[:3])
    assert verdict(lucky, free) == [("missing", VITAL, None, 1)]


def test_a_spell_keeps_its_cost():
    dearer = casting(RUNS[1], buffs())
    dearer = changed(dearer, pick(dearer, VITAL, key="mana", value=25), setting("value", 20))
    assert verdict(casting(RUNS[0], buffs()), dearer) == [("changed", VITAL, "value", 1)]


def test_how_much_a_spell_heals_but_not_what():
    usual = [heals("You cast Heal Self I and restore 12 points of your health.")]
    assert spells(usual, [heals("You cast Heal Self I and restore 9 points of your health.")]) == []
    assert spells(usual, [heals("You cast Heal Self I and restore 9 points of your stamina.")]) == [
        ("changed", TEXT, "text", 1)
    ]
    assert spells(usual, [lambda name: []]) == [("missing", TEXT, None, 1)]


def test_burnt_components_but_no_other_loss():
    def uses_taper(*texts):
        def answers(name):
            stack = {"object_id": id_of(name, "Prismatic Taper"), "stack_size": 24, "value": 528}
            return [make("Item_UpdateStackSize", sequence=0, **stack), *map(magic, texts), *buffs()(name)]

        return [answers]

    assert spells([buffs()], uses_taper("The spell consumed the following components: Prismatic Taper")) == []
    assert spells([buffs()], uses_taper()) == [("extra", "Item_UpdateStackSize", None, 1)]


def test_a_projectile_has_all_its_effects():
    def bolt(*effects):
        def answers(name):
            flying = altered(
                pick(ace(name), CREATION, weenie__name="Holtburg")[0],
                setting("object_id", 0x80009999),
                setting("weenie.class_id", 1499),
                setting("physics.state", ["missile"]),
            )
            return [
                flying,
                *(make(SCRIPT, object_id=0x80009999, script=one, intensity=1.0) for one in effects),
            ]

        return [answers]

    assert spells(bolt("launch", "explode"), [fizzles]) == []
    assert spells(bolt("launch", "explode"), bolt("explode")) == [("missing", SCRIPT, None, 1)]


@pytest.mark.parametrize(("lasts", "kinds"), [(0.001, []), (0.2, ["missing"])])
def test_an_arrow_that_meets_a_wall_at_once_is_never_launched(lasts, kinds):
    def shot(name, seconds, *effects):
        run = ace(name)
        arrow = altered(
            pick(run, CREATION, weenie__name="Holtburg")[0],
            setting("object_id", 0x80009999),
            setting("weenie.class_id", 300),
            setting("physics.state", ["missile"]),
        )
        end = make("Item_DeleteObject", object_id=0x80009999, instance_sequence=0)
        scripts = ((0.1, make(SCRIPT, object_id=0x80009999, script=one, intensity=0.0)) for one in effects)
        return spliced(run, pick(run, BLOW)[0], (0.1, arrow), *scripts, (0.1 + seconds, end))

    assert [one[0] for one in verdict(shot(RUNS[0], 0.2, "launch"), shot(RUNS[1], lasts))] == kinds


def test_a_rolled_cost_goes_with_its_own_cast():
    def converting(name, attacked_at, *left):
        run = casting(name, *[buffs()] * 3)
        for update, value in zip(pick(run, VITAL, key="mana"), left, strict=False):
            run = changed(run, [update], setting("value", value))
        evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
        run = spliced(run, pick(run, VITAL, key="mana")[attacked_at], (0.05, evasion))
        (description,) = pick(run, "Login_PlayerDescription")

        def train(fields):
            (entry,) = (one for one in fields["skills"]["entries"] if one["key"] == "mana_conversion")
            entry["value"]["advancement_class"] = "trained"

        return changed(run, [description], train)

    old, new = converting(RUNS[0], 1, 24, 23, 22), converting(RUNS[1], 2, 23, 22, 20)
    costs = [pair for pair in compare(old, new).pairs if pair.reference in pick(old, VITAL, key="mana")[:3]]
    assert [pair.candidate.fields["value"] for pair in costs] == [23, 22, 20]
    assert verdict(old, new) == []
    assert verdict(old, without(new, pick(new, VITAL, key="mana")[:1])) == [("missing", VITAL, None, 1)]


def test_a_curse_that_is_resisted_in_one_run_shows_in_the_other_runs_appraisal():
    def cursing(name, text, **profile):
        run = ace(name)
        appraisal = pick(run, APPRAISAL)[0]
        changes = [setting(f"creature.{key}", value) for key, value in profile.items()]
        cast = make("Magic_CastTargetedSpell", object_id=id_of(name, DRUDGE), spell_id=3)
        timed = (-0.9, cast), (-0.7, magic(text)), (-0.5, make("Item_UseDone", error="none"))
        return spliced(changed(run, [appraisal], *changes), appraisal, *timed)

    lands, resisted = f"You cast Weakness Other I on {DRUDGE}", f"{DRUDGE} resists your spell"
    weak = {"flags": ["attributes", "attribute_highlights"], "strength": 60}
    weak |= {"attribute_highlights": ["strength"], "attribute_raised": []}
    assert verdict(cursing(RUNS[0], resisted), cursing(RUNS[1], lands, **weak)) == []
    assert verdict(cursing(RUNS[0], resisted), cursing(RUNS[1], lands, **weak, focus=5)) == [
        ("changed", APPRAISAL, "creature.focus", 1)
    ]
    assert verdict(cursing(RUNS[0], resisted), cursing(RUNS[1], lands, **weak | {"strength": 70}))
    assert ("changed", APPRAISAL, "creature.strength", 1) in verdict(
        cursing(RUNS[0], lands), cursing(RUNS[1], lands, **weak)
    )


@pytest.mark.parametrize("has_evaded", [True, False])
def test_a_cast_raises_a_skill_only_with_experience_that_a_fight_has_left(has_evaded):
    def gain(total):
        return [
            make(INT64, sequence=0, key=f"{key}_experience", value=total) for key in ("total", "available")
        ]

    def practising(name, *answers, before=()):
        run = casting(name, lambda _: [], lambda _: answers)
        run = spliced(run, pick(run, "Item_UseDone")[0], *((0.01, one) for one in before))
        return [one for one in run if one.time < pick(run, "Combat_ChangeCombatMode")[0].time]

    skill = pick(ace(RUNS[0]), "Qualities_PrivateUpdateSkill")[0]
    stance = pick(ace(RUNS[0]), MOTION, movement__stance="sword_combat")[0]
    waking = altered(stance, setting("object_id", id_of(RUNS[0], DRUDGE)))
    evasion = [
        waking,
        make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE),
        *gain(905),
    ]
    old = practising(RUNS[0], skill, *gain(928 + 5 * has_evaded), before=evasion if has_evaded else ())
    assert verdict(old, practising(RUNS[1], *gain(928))) == [("missing", skill.name, None, 1)] * (
        not has_evaded
    )


def test_news_of_one_skill_is_not_held_against_that_of_another():
    def practice(*skills):
        def answers(name):
            update = pick(ace(RUNS[0]), "Qualities_PrivateUpdateSkill")[0]
            news = []
            for one in skills:
                news.append(altered(update, setting("key", one.lower().replace(" ", "_"))))
                news.append(make(TEXT, text=f"Your base {one} skill is now 90!", text_type="advancement"))
            return [magic("You cast Heal Self I and restore 9 points of your health."), *news]

        return [answers]

    assert spells(practice("Life Magic"), practice("Mana Conversion", "Life Magic")) == []


def test_a_recipe_that_is_confirmed_may_fail():
    def yes(kind):
        return make("Character_ConfirmationResponse", confirmation_type=kind, context=1, accepted=True)

    def crafting(name, pause, text, *made):
        """After a short pause, the answers to the use are taken for those to an earlier confirmation."""
        run, bread = ace(name), id_of(name, "Bread")
        use = make("Inventory_UseWithTargetEvent", object_id=bread, target_id=id_of(name, "Ust"))
        question = make("Character_ConfirmationRequest", confirmation_type=5, context=1, text="?")
        sounds = (make(SOUND, object_id=id_of(name, PLAYER), sound=one, volume=1.0) for one in made)
        outcome = (
            make("Item_ServerSaysRemove", object_id=bread),
            make(INT, sequence=0, key="encumbrance_val", value=3324),
            make(TEXT, text=text, text_type="craft"),
            *sounds,
        )
        asking = (0.0, use), (1.1, question), (1.1, make("Item_UseDone", error="none")), (1.3, yes(5))
        timed = ((pause + delay, one) for delay, one in (*asking, *((1.35, one) for one in outcome)))
        word = pick(ace("town"), TELL)[0]
        ids = setting("sender_id", id_of(name, "Alcott")), setting("target_id", id_of(name, PLAYER))
        earlier = (0.07, yes(7)), (0.1, altered(word, *ids))
        start = pick(run, "Character_LoginCompleteNotification")[0]
        return spliced([one for one in run if one.time <= start.time], start, *earlier, *timed)

    old = crafting(RUNS[0], 9.0, "You make dough.", "raise_trait")
    assert verdict(old, crafting(RUNS[1], 0.11, "You fail to make dough, inconceivable.")) == []
    assert verdict(old, crafting(RUNS[1], 0.11, "You make dough.")) == [("missing", SOUND, None, 1)]
    other = crafting(RUNS[1], 0.11, "You make bread.", "raise_trait")
    assert verdict(old, other) == [("changed", TEXT, "text", 1)]


def test_a_corpse_fades_when_it_rots():
    def rotting(name, *, fades=True):
        run, corpse = ace(name), id_of(name, CORPSE)
        fade = make(SCRIPT, object_id=corpse, script="destroy", intensity=1.0)
        end = make("Item_DeleteObject", object_id=corpse, instance_sequence=0)
        return spliced(
            run, pick(run, "Item_StopViewingObjectContents")[0], *[(0.2, fade)] * fades, (1.2, end)
        )

    assert fight(rotting(RUNS[1])) == verdict(rotting(RUNS[0]), rotting(RUNS[1])) == []
    assert verdict(rotting(RUNS[0]), rotting(RUNS[1], fades=False)) == [("missing", SCRIPT, None, 1)]


def test_each_blow_that_the_lifestone_wards_off_has_its_shield():
    def warded(name, blows, *, shield="shield_up_blue"):
        run = ace(name)
        parts = [make("Communication_WeenieError", error="lifestone_magic_protects_you")]
        parts += [script(name, shield)] if shield else []
        timed = ((0.2 + 0.5 * blow, one) for blow in range(blows) for one in parts)
        return spliced(run, pick(run, "Character_LoginCompleteNotification")[0], *timed)

    assert verdict(warded(RUNS[0], 3), warded(RUNS[1], 1)) == fight(warded(RUNS[1], 2)) == []
    assert verdict(warded(RUNS[0], 3), warded(RUNS[1], 1, shield=None)) == [("missing", SCRIPT, None, 1)]
    assert fight(warded(RUNS[1], 1, shield="shield_up_red")) == [("extra", SCRIPT, None, 1)]


def test_an_item_that_the_first_death_costs_in_one_run_and_the_second_in_the_other():
    def dying_twice(name, lost_at, answer):
        run, bread = ace(name), id_of(name, "Bread")
        fall = altered(
            pick(run, MOTION, movement__state__forward_command="dead")[0],
            setting("object_id", id_of(name, PLAYER)),
        )
        timed = []
        for death in (0, 1):
            loss = make(
                TEXT,
                text=f"You've lost 5 Pyreals{', and your Bread' * (death == lost_at)}!",
                text_type="broadcast",
            )
            removal = [make("Item_ServerSaysRemove", object_id=bread)] * (death == lost_at)
            timed += [(0.1 + death, fall), *((0.5 + death, one) for one in (*removal, loss))]
        take = make("Inventory_PutItemInContainer", object_id=bread, container_id=id_of(name, PLAYER), slot=0)
        failure = make("Character_ServerSaysAttemptFailed", object_id=bread, error="none")
        timed += [(2.0, take), *[(2.1, failure)] * (answer == "fails")]
        run = spliced(run, pick(run, "Character_LoginCompleteNotification")[0], *timed)
        return [one for one in run if one.time < pick(run, "Combat_ChangeCombatMode")[0].time]

    old = dying_twice(RUNS[0], 1, "")
    assert verdict(old, dying_twice(RUNS[1], 0, "fails")) == []
    assert [one[0] for one in verdict(old, dying_twice(RUNS[1], 1, "fails"))] == ["extra"]


def dying(name, loss, lost=None, deaths=1):
    run = ace(name)
    news = [
        make("Combat_HandleVictimNotificationEventSelf", text=f"{DRUDGE} {name}s you to death!"),
        make(INT, sequence=0, key="num_deaths", value=deaths),
    ]
    losses = [make(TEXT, text=loss, text_type="broadcast")]
    losses += [make("Item_ServerSaysRemove", object_id=id_of(name, lost))] if lost else []
    timed = (*((0.0, one) for one in news), *((0.3, one) for one in losses))
    return spliced(
        run, pick(run, "Combat_ChangeCombatMode")[0], *((delay + 0.5, one) for delay, one in timed)
    )


def test_the_items_that_a_death_costs_but_not_its_coins_or_count():
    old = dying(RUNS[0], "You've lost 5,000 Pyreals, and your Bread!", "Bread")
    assert verdict(old, dying(RUNS[1], "You've lost 5,000 Pyreals, and your Ust!", "Ust")) == []
    assert verdict(old, dying(RUNS[1], "You've lost 5,000 Pyreals!", deaths=2)) == [
        ("changed", INT, "value", 1)
    ]
    assert verdict(
        dying(RUNS[0], "You've lost 5,000 Pyreals!"), dying(RUNS[1], "You've lost 3,333 Pyreals!")
    ) == [("changed", TEXT, "text", 1)]


def test_a_death_that_costs_items_still_costs_its_coins_and_says_so():
    def robbed(name, lost, coins):
        run = dying(name, f"You've lost 5,000 Pyreals, and your {lost}!", lost)
        fall = altered(
            pick(run, MOTION, movement__state__forward_command="dead")[0],
            setting("object_id", id_of(name, PLAYER)),
        )
        purse = make(INT, sequence=0, key="coin_value", value=coins)
        run = spliced(run, pick(run, "Item_ServerSaysRemove")[0], (0.001, purse), (0.002, fall))
        return [one for one in run if one.time < pick(run, "Combat_TargetedMeleeAttack")[0].time]

    old, new = robbed(RUNS[0], "Bread", 5000), robbed(RUNS[1], "Bread", 5000)
    assert verdict(old, robbed(RUNS[1], "Ust", 5000)) == []
    assert verdict(old, robbed(RUNS[1], "Ust", 4000)) == [("changed", INT, "value", 1)]
    silent = without(new, [one for one in pick(new, TEXT) if "lost" in one.fields["text"]])
    assert ("missing", TEXT, None, 1) in verdict(old, silent)


def test_a_player_who_dies_in_one_run_is_reported_with_a_note(again):
    last = pick(again, MOTION, object_id=id_of("fight-replay", PLAYER), movement__stance="non_combat")[0]
    fatal = spliced(again, last, (9, altered(last, setting("movement.state.forward_command", "dead"))))
    assert "record the reference again" in compare(fatal, ace("fight")).notes[0]
    report = compare(ace("fight"), fatal)
    assert [one.name for one in report.differences] == [MOTION]
    assert report.notes[0].startswith("The player died in a fight only in the candidate")


def test_a_landblock_may_be_loaded_already(again):
    flashes = pick(again, SCRIPT, script="create")
    assert fight(without(again, flashes[:-1])) == []
    assert (
        fight(without(again, flashes[:1]))
        == fight(without(again, flashes[-1:]))
        == [("missing", SCRIPT, None, 1)]
    )


def test_a_round_keeps_its_order(again):
    blow, blood = pick(again, BLOW)[1], pick(again, SCRIPT, script="splatter_mid_left_front")[1]
    health = next(one for one in pick(again, "Combat_QueryHealthResponse") if one.frame == blow.frame)
    assert fight(swapped(again, health, blow)) == [("order", BLOW, None, 1)]
    assert fight(swapped(again, pick(again, SOUND, sound="hit_flesh1")[1], blood)) == [
        ("order", SOUND, None, 1)
    ]


def test_a_wound_may_bleed_right_after_a_blow(again):
    sound, blood = (
        pick(again, SOUND, sound="hit_flesh1")[1],
        pick(again, SCRIPT, script="splatter_mid_left_front")[1],
    )
    bleeding = make(SCRIPT, **blood.fields | {"script": "dirty_fighting_damage_over_time"})
    found = fight(spliced(again, blood, (0.0, make(SOUND, **sound.fields)), (0.0, bleeding)))
    assert [one for one in found if one[0] == "order"] == []


def test_a_blow_on_another_player_has_no_report():
    def with_bystander(name):
        run = ace(name)
        me = pick(run, CREATION, weenie__name=PLAYER)[0]
        return spliced(
            run,
            me,
            (
                1.0,
                altered(
                    me,
                    setting("object_id", 0x50009999),
                    setting("weenie.name", "Ally"),
                ),
            ),
        )

    run = with_bystander("fight-replay")
    blood = altered(pick(run, SCRIPT, script="splatter_mid_left_front")[0], setting("object_id", 0x50009999))
    bled = spliced(run, pick(run, "Combat_TargetedMeleeAttack")[0], (1.0, blood))
    assert verdict(with_bystander("fight"), bled) == []


def test_a_heavy_blow_draws_the_players_cry():
    def struck(severity, *sounds):
        run = ace("fight")
        values = {
            "damage_type": ["slash"],
            "severity": severity,
            "damage": round(100 * severity),
            "is_critical": False,
        }
        blow = altered(
            pick(read(), "Combat_HandleDefenderNotificationEvent")[0],
            *(setting(*one) for one in values.items()),
            setting("attacker_name", DRUDGE),
        )
        cries = (make(SOUND, object_id=id_of("fight", PLAYER), sound=one, volume=1.0) for one in sounds)
        return spliced(run, pick(run, BLOW)[0], (0.4, blow), *((0.41, one) for one in cries))

    assert verdict(struck(0.2, "wound3"), struck(0.05)) == []
    assert verdict(struck(0.2, "wound3"), struck(0.2)) == [("missing", SOUND, None, 1)]


def test_a_blow_names_a_creature(again):
    assert fight(changed(again, pick(again, BLOW)[:1], setting("defender_name", "Nobody"))) == [
        ("extra", BLOW, None, 1)
    ]


def test_swings_that_cost_nothing(again):
    kill = pick(again, KILL)[0]
    costs = [one for one in pick(again, VITAL, key="stamina") if one.time < kill.time]
    assert [one[:2] for one in fight(without(again, costs))] == [("missing", VITAL)]


def test_a_new_rank_has_its_sound(again):
    assert fight(without(again, pick(again, SOUND, sound="raise_trait"))) == [("missing", SOUND, None, 1)]


def test_a_monster_that_evades_far_more_often(again):
    def with_more(name, label, count):
        run = ace(name)
        more = pick(run, label)[0]
        return spliced(run, more, *((0.001 * n, more) for n in range(1, count + 1)))

    evasion = "Combat_HandleEvasionAttackerNotificationEvent"
    assert fight(with_more("fight-replay", evasion, 3)) == []
    assert fight(with_more("fight-replay", evasion, 90)) == [("extra", evasion, None, 1)]


def test_plain_loot_has_the_value_of_its_class():
    def with_loot(*changes):
        run = ace("fight")
        bread = pick(run, CREATION, weenie__name="Bread")[0]
        where = setting("object_id", 0x80009999), setting("weenie.container_id", id_of("fight", CORPSE))
        last = pick(run, CREATION, weenie__container_id=id_of("fight", CORPSE))[-1]
        return spliced(run, last, (0.001, altered(bread, *where, *changes)))

    dearer = setting("weenie.value", (2).__mul__)
    assert verdict(with_loot(), with_loot(dearer, setting("weenie.stack_size", (2).__mul__))) == []
    assert verdict(with_loot(), with_loot(dearer)) == [("changed", CREATION, "weenie.value", 1)]


def test_a_monster_that_fights_later_began_at_its_place():
    def placed_at(name, x):
        run = ace(name)
        run = changed(run, pick(run, CREATION, weenie__name=DRUDGE), setting("physics.position.origin.x", x))
        ready = pick(run, MOTION, movement__stance="sword_combat")[0]
        return spliced(run, ready, (1.0, altered(ready, setting("object_id", id_of(name, DRUDGE)))))

    assert verdict(placed_at("fight", 84.5), placed_at("fight-replay", 87.5)) == [
        ("changed", CREATION, "physics.position.origin.x", 1)
    ]


def test_a_death_without_its_fall_or_corpse(again):
    assert fight(without(again, [one for one in pick(again, MOTION) if "dead" in str(one.fields)]))
    assert ("missing", CREATION) in [
        one[:2] for one in fight(without(again, pick(again, CREATION, weenie__name=CORPSE)))
    ]


def test_an_attack_that_stops_for_no_reason(again):
    first, leave = pick(again, BLOW)[0], pick(again, "Login_LogOffCharacter")[0]
    kept = (INT, "Combat_ChangeCombatMode")
    stops = [
        one
        for one in again
        if not first.time + 0.1 <= one.time < leave.time
        or (one.name in kept and one.fields.get("key", "combat_mode") == "combat_mode")
    ]
    attack = pick(stops, "Combat_TargetedMeleeAttack")[0]
    assert ("missing", KILL, None, 1) in fight(
        without(
            stops,
            [
                one
                for one in stops
                if one.direction == "s2c" and attack.time + 1 < one.time < first.time + 0.1
            ],
        )
    )


def test_an_attack_that_is_called_off_may_end_twice(again):
    end = pick(again, "Combat_HandleAttackDoneEvent", error="action_cancelled")[0]
    assert fight(spliced(again, end, (-0.5, end))) == []


@pytest.mark.parametrize(("rise", "counted"), [(2, []), (4, [(VITAL, "value")])])
def test_a_tick_amid_other_news_may_carry_one_point(rise, counted):
    def with_tick(name, points):
        run = ace(name)
        last = pick(run, VITAL, key="stamina")[-1]
        tick = make(VITAL, **last.fields | {"value": last.fields["value"] + points})
        news = make(TEXT, text="The wind turns.", text_type="broadcast")
        return spliced(run, last, (1.3, tick), (1.3, news))

    report = compare(with_tick("fight", 1), with_tick("fight-replay", rise))
    assert [(one.name, one.path) for one in report.differences] == counted
