"""What the player must be told of a spell or a swing, however the dice fall."""

import pytest

from tests.conformance.diff.planting import (
    CREATION,
    MOTION,
    SCRIPT,
    SOUND,
    ace,
    altered,
    changed,
    pick,
    setting,
    spliced,
    verdict,
    without,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    DRUDGE,
    LOGIN,
    LOOTING,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    sound,
    staged,
    text,
    the,
    vital,
)
from tests.conformance.diff.test_chance_in_fights import BLOW, KILL
from tests.conformance.diff.test_chance_limits_of_rounds import blow_taken, waking
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.conformance.diff.test_chance_of_spells import casting
from tests.conformance.diff.test_natures import bolt
from tests.support import needs_shared

pytestmark = needs_shared


def resisted(times, kept=slice(None)):
    news = text(f"You resist the spell cast by {DRUDGE}"), sound(PLAYER, "resist_spell")
    return staged(waking(), *((0.6 + 0.4 * n, *news[kept]) for n in range(times)), after=ARMING)


@pytest.mark.parametrize(
    ("kept", "found"), [(slice(None), []), (slice(0, 1), ["missing"]), (slice(1, 2), ["missing"])]
)
def test_a_resistance_has_its_line_and_its_sound(kept, found):
    assert counted(resisted(1), resisted(2, kept)) == found


@pytest.mark.parametrize(("is_told", "found"), [(True, []), (False, ["missing"])])
@pytest.mark.parametrize("victim", [PLAYER, DRUDGE])
def test_a_bolt_that_harms_has_its_line(victim, is_told, found):
    def harming(points, is_told):
        def health(left):
            report = make("Combat_QueryHealthResponse", object_id=the(DRUDGE), health_fraction=left / 30)
            return vital("health", left) if victim == PLAYER else report

        who = f"{DRUDGE} sparks you" if victim == PLAYER else f"You spark {DRUDGE}"
        line = [text(f"{who} for {points} points with Lightning Bolt I.")] * is_told
        blast = make(SCRIPT, object_id=NEWCOMER, script="explode", intensity=1.0)
        hit = 0.9, health(30 - points), *line, blast
        return staged(waking(), (0.5, bolt(), health(30)), hit, after=ARMING)

    assert counted(harming(4, True), harming(4, is_told)) == found


@pytest.mark.parametrize(("is_told", "found"), [(True, []), (False, ["missing"])])
def test_a_burnt_component_has_its_line_whichever_cast_burns_it(is_told, found):
    def burning(which, is_told):
        stack = make(
            "Item_UpdateStackSize", sequence=0, object_id=the("Prismatic Taper"), stack_size=24, value=528
        )
        line = [text("The spell consumed the following components: Prismatic Taper")] * is_told
        casts = (casting(PLAYER, *[stack, *line] * (n == which), start=0.2 + n) for n in range(2))
        return staged(*(step for one in casts for step in one))

    assert counted(burning(0, True), burning(1, is_told)) == found


@pytest.mark.parametrize(("times", "found"), [(1, []), (0, ["missing"]), (2, ["extra"])])
def test_another_players_healing_has_one_line(times, found):
    def healing(points, times):
        pim = described(PLAYER, setting("object_id", 0x50009999), setting("weenie.name", "Pim"))
        line = text(f"Pim casts Heal Other I and restores {points} points of your health.")
        glow = make(SCRIPT, object_id=the(PLAYER), script="health_up_red", intensity=1.0)
        return staged((0.1, pim), (1, *[line] * times, glow))

    assert counted(healing(9, 1), healing(12, times)) == found


@pytest.mark.parametrize(("told", "found"), [(3, []), (2, []), (1, ["missing"])])
def test_a_monsters_swings_have_outcomes(told, found):
    def swinging(swings, told):
        swing = altered(
            pick(ace("fight"), MOTION, movement__state__forward_command="slash_med")[0],
            setting("object_id", the(DRUDGE)),
            setting("movement.sticky_target_id", the(PLAYER)),
        )
        evaded = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
        timed = [(0.5 + 0.4 * n, swing, *[evaded] * (n < told)) for n in range(swings)]
        return staged(waking(), *timed, after=ARMING)

    assert counted(swinging(2, 2), swinging(3, told)) == found


@pytest.mark.parametrize(("times", "found"), [(1, []), (2, ["extra"])])
def test_the_news_of_a_kill_comes_once(times, found):
    def killing(words, times, which):
        run = ace("fight")
        run = without(run, pick(run, KILL) + pick(run, MOTION, movement__state__forward_command="dead"))
        news = [*[make(KILL, text=words.format(DRUDGE))] * times, gesture(DRUDGE, "dead")]
        casts = (casting(DRUDGE, *news * (n == which), start=0.2 + n) for n in range(2))
        return staged(*(step for one in casts for step in one), after=LOOTING, run=run)

    assert counted(killing("You obliterate {}!", 1, 0), killing("You flatten {}'s body!", times, 1)) == found


@pytest.mark.parametrize(("delay", "found"), [(0.0, ["text"]), (-0.01, [])])
def test_no_wound_is_reported_after_the_kill(delay, found):
    run = ace("fight-replay")
    (kill,), blow = pick(run, KILL), pick(run, BLOW)[-1]
    effects = [one for one in run if one.name in (SOUND, SCRIPT) and 0 <= one.time - blow.time < 0.1]
    late = spliced(run, kill, *((delay, one) for one in (blow, *effects)))
    assert [path for _, name, path, _ in verdict(ace("fight"), late) if name == KILL] == found


@pytest.mark.parametrize(("after", "found"), [(ARMING, ["missing"]), (LOGIN, [])])
def test_a_blow_costs_stamina_in_combat_mode(after, found):
    def struck(costs):
        return staged(waking(), (0.6, vital("health", 28), *costs, *blow_taken()), after=after)

    assert counted(struck([vital("stamina", 59)]), struck([])) == found


@pytest.mark.parametrize(
    ("class_id", "is_paid", "found"), [(9999, True, []), (1636, True, ["weenie.class_id"]), (1636, False, [])]
)
def test_the_players_spell_keeps_its_bolt(class_id, is_paid, found):
    def firing(class_id, is_paid):
        flying = altered(bolt(), setting("weenie.class_id", class_id))
        mana = vital("mana", 20)
        timed = casting(PLAYER, *[mana] * is_paid, flying, spell=27)
        return staged(*timed, *[(0.3, mana)] * (not is_paid), after=LOOTING)

    assert counted(firing(9999, True), firing(class_id, is_paid)) == found


@pytest.mark.parametrize(
    ("path", "value", "has_moved", "found"),
    [
        ("rotation", {"w": 0.6, "x": 0.0, "y": 0.0, "z": 0.8}, False, ["physics.position.rotation"]),
        ("rotation", {"w": 0.6, "x": 0.0, "y": 0.0, "z": 0.8}, True, []),
        ("cell_id", 0xA9B40021, False, ["physics.position.cell_id"]),
    ],
)
def test_a_monster_that_fights_later_starts_where_it_was_put(path, value, has_moved, found):
    run = staged(waking(), after=ARMING)
    changes = setting(f"physics.position.{path}", value), setting("physics.movement_sequence", int(has_moved))
    assert counted(run, changed(run, pick(run, CREATION, weenie__name=DRUDGE), *changes)) == found


@pytest.mark.parametrize(("who", "found"), [("Fispur Ansel the Grocer", []), ("Alcott", ["missing"])])
def test_a_vendors_gestures_need_not_end(who, found):
    def idling(*timed):
        run = ace("fight")
        fighters = {the(name) for name in (PLAYER, DRUDGE)}
        calm = without(run, [one for one in pick(run, MOTION) if one.fields["object_id"] not in fighters])
        return staged(*timed, run=calm)

    held = ((0.5 * n, gesture(who, command)) for n, command in enumerate(("nod", "wave", "bow_deep"), 1))
    assert counted(idling((0.5, gesture("Alcott", "nod")), (1, gesture("Alcott"))), idling(*held)) == found


@pytest.mark.parametrize(("motions", "found"), [(0, ["physics.movement.stance"]), (1, [])])
def test_a_monster_is_at_peace_until_it_has_stirred(motions, found):
    run = staged(waking(), after=ARMING)
    changes = setting("physics.movement.stance", "hand_combat"), setting("physics.movement_sequence", motions)
    assert counted(run, changed(run, pick(run, CREATION, weenie__name=DRUDGE), *changes)) == found


@pytest.mark.parametrize(("points", "found"), [(90, []), (61, ["text"])])
def test_a_critical_bolt_is_no_weaker_than_a_plain_one(points, found):
    def hitting(preamble, points):
        line = text(f"{preamble}You slash {DRUDGE} for {points} points with Whirling Blade IV.")
        return staged(*casting(DRUDGE, line), after=ARMING)

    plain, critical = hitting("", 96), hitting("Critical hit! ", points)
    assert counted(plain, critical) == counted(critical, plain) == found


@pytest.mark.parametrize(("words", "found"), [("your Ust, and your Bread", []), ("your Bread", ["text"])])
def test_a_death_names_all_that_it_takes(words, found):
    def dying(words, *names):
        removals = (make("Item_ServerSaysRemove", object_id=the(name)) for name in names)
        return staged((0.5, *removals, text(f"You've lost {words}!", "broadcast")))

    assert counted(dying("your Letter From Home", "Letter From Home"), dying(words, "Ust", "Bread")) == found


@pytest.mark.parametrize(("seconds", "found"), [(0.2, []), (0.5, ["missing", "extra"])])
def test_a_busy_server_may_send_a_swing_a_little_after_its_cost(seconds, found):
    swing = pick(ace("fight"), MOTION, movement__state__forward_command="slash_med")[0]
    first = 0.4, vital("stamina", 58), swing
    second = (1.6 - seconds, vital("stamina", 56)), (1.6, swing)
    assert counted(staged(first, after=LOOTING), staged(first, *second, after=LOOTING)) == found


def test_rest_after_a_walk_is_no_end_of_a_gesture():
    def idling(*timed):
        run = ace("fight")
        fighters = {the(name) for name in (PLAYER, DRUDGE)}
        calm = without(run, [one for one in pick(run, MOTION) if one.fields["object_id"] not in fighters])
        return staged(*timed, (3, gesture("Town Crier")), run=calm)

    held = ((0.5 * n, gesture("Alcott", command)) for n, command in enumerate(("nod", "wave", "bow_deep"), 1))
    assert counted(idling((0.5, gesture("Alcott", "nod")), (1, gesture("Alcott"))), idling(*held)) == [
        "missing"
    ]


@pytest.mark.parametrize(
    ("left", "words", "found"),
    [(1, None, []), (0, "You're Exhausted!", []), (0, None, ["missing"]), (0, "You're Tired!", ["text"])],
)
def test_a_fight_may_exhaust_the_player_who_is_then_told(left, words, found):
    def dodging(left, words):
        evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
        notice = [make("Communication_TransientString", text=words)] if words else []
        return afterwards((1, vital("stamina", left), *notice, evasion))

    assert counted(dodging(0, "You're Exhausted!"), dodging(left, words)) == found


def test_a_swing_that_costs_more_than_is_left_exhausts_without_a_word():
    def swinging(*notice):
        return afterwards((1, make("Combat_HandleCommenceAttackEvent"), vital("stamina", 0), *notice))

    assert (
        counted(swinging(make("Communication_TransientString", text="You're Exhausted!")), swinging()) == []
    )
