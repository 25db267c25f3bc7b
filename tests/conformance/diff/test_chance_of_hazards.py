"""Hot spots, an NPC's spell amid its script, and what another player's death costs."""

import pytest

from tests.conformance.diff.planting import ace, altered, changed, pick, setting, spliced
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    DRUDGE,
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
from tests.conformance.diff.test_chance_limits_of_rounds import blow_taken, waking
from tests.support import needs_shared

pytestmark = needs_shared

ALLY = 0x50000099


def burning(
    *amounts,
    words="You suffer {} damage from acid!",
    cry="wound1",
    surplus=0,
    key="health",
    sign=-1,
    clicks=1,
):
    left, pulses = 200, []
    for number, amount in enumerate(amounts):
        left += sign * amount - surplus
        said = [text(words.format(amount), "broadcast")] if words else []
        noises = sound(PLAYER, cry), *[sound("Chest", "trigger_activated")] * clicks
        pulses.append((0.5 + 0.5 * number, vital(key, left), *said, *noises))
    return staged((0.1, vital("health", 200), vital("mana", 200)), *pulses)


@pytest.mark.parametrize("amounts", [(12, 19, 15), (14,), (20, 11, 17, 13)])
def test_a_hot_spot_rolls_its_amounts_and_its_pauses(amounts):
    assert counted(burning(18, 10, 16), burning(*amounts)) == []


@pytest.mark.parametrize(
    ("other", "found"),
    [
        ({"words": "You suffer {} damage from fire!"}, "text"),
        ({"words": ""}, "missing"),
        ({"cry": "wound2"}, "sound"),
        ({"surplus": 5}, "value"),
    ],
)
def test_a_hot_spots_words_cry_and_cost_are_no_rolls(other, found):
    assert found in counted(burning(18, 10, 16), burning(12, 19, 15, **other))


@pytest.mark.parametrize("other", [{"key": "mana"}, {"sign": 1}])
def test_a_hot_spot_keeps_to_its_vital_and_either_harms_or_heals(other):
    assert counted(burning(18, 10, 16), burning(18, 10, 16, **other))


def test_an_invisible_hot_spot_has_no_sound():
    assert counted(burning(18, 10, 16, clicks=0), burning(12, 19, clicks=0)) == []
    assert counted(burning(18, 10, 16), burning(12, 19, 15, clicks=0)) == ["missing"]


def test_what_an_action_takes_is_no_hot_spots_roll():
    def pricked(amount):
        use = make("Inventory_UseEvent", object_id=the("Chest"))
        news = vital("health", 200 - amount), text(f"You suffer {amount} damage from a thorn!", "broadcast")
        return staged(
            (0.1, vital("health", 200)), (0.5, use), (0.55, *news, make("Item_UseDone", error="none"))
        )

    assert counted(pricked(10), pricked(12)) == ["value", "text"]


def test_a_hot_spot_that_always_does_twice_as_much():
    assert counted(burning(18, 10, 16), burning(36, 40, 35)) == ["text"]


@pytest.mark.parametrize(("damage_type", "found"), [("slash", ["sound"]), ("bludgeon", [])])
def test_the_type_of_a_blow_chooses_the_players_cry(damage_type, found):
    def struck(damage_type, cry):
        report, *effects = blow_taken()
        blow = altered(report, setting("damage_type", [damage_type]))
        return staged(waking(), (0.9, blow, *effects, sound(PLAYER, cry)), after=ARMING)

    assert counted(struck("slash", "wound3"), struck(damage_type, "wound2")) == found


@pytest.mark.parametrize(("has_spell", "found"), [(False, ["severity"]), (True, [])])
def test_only_a_spell_changes_a_monsters_full_health(has_spell, found):
    glow = make("Effects_PlayScriptType", object_id=the(DRUDGE), script="attrib_down_red", intensity=1.0)

    def fought(full_health):
        run = ace("fight")
        blows = pick(run, "Combat_HandleAttackerNotificationEvent")
        same_share = changed(
            run, blows, lambda blow: blow.update(damage=round(blow["severity"] * full_health))
        )
        return staged(*[(0.1, glow)] * has_spell, run=same_share)

    old, new = fought(7000), fought(7700)
    assert set(counted(old, new)) == set(found)


@pytest.mark.parametrize(("delay", "found"), [(1.2, []), (6, ["missing"])])
def test_a_resisted_spell_excuses_only_its_moment_of_an_npcs_script(delay, found):
    def talk(*later):
        use = make("Inventory_UseEvent", object_id=the("Alcott"))
        greeting = make(
            "Communication_HearDirectSpeech",
            text="Hail.",
            sender_name="Alcott",
            sender_id=the("Alcott"),
            target_id=the(PLAYER),
            text_type="tell",
            secret_flags=0,
        )
        run, done = ace("fight"), make("Item_UseDone", error="none")
        return spliced(run, run[-1], (0.2, use), (0.3, greeting), (0.3, done), (1.19, greeting), *later)

    resisted = talk((1.2, text("You resist the spell cast by Alcott")), (1.2, sound(PLAYER, "resist_spell")))
    landed = 1.2, text("Alcott casts Enfeeble Other II and drains 12 points of your stamina.")
    assert counted(talk(landed, (delay, text("You feel odd.", "broadcast"))), resisted) == found


def bereaved(*things, dies=True):
    """Another player dies, and the player opens the corpse."""
    joins = described(PLAYER, setting("object_id", ALLY), setting("weenie.name", "Maren"))
    falls = [altered(gesture(PLAYER, "dead"), setting("object_id", ALLY))] * dies
    body = described(
        f"Corpse of {DRUDGE}", setting("object_id", NEWCOMER), setting("weenie.name", "Corpse of Maren")
    )
    ids = {
        name: NEWCOMER + 1 + number for number, name in enumerate(("Viamontian Pants", "Minor Mana Stone"))
    }
    contents = [{"object_id": ids[one], "container_kind": "item"} for one in things]
    held = (
        described(one, setting("object_id", ids[one]), setting("weenie.container_id", NEWCOMER))
        for one in things
    )
    listing = make("Item_OnViewContents", object_id=NEWCOMER, contents=contents)
    return staged((0.1, joins), (0.3, *falls), (1, body), (2, listing, *held))


@pytest.mark.parametrize("dies", [True, False])
def test_dice_choose_what_another_players_death_costs(dies):
    old, new = (
        bereaved("Viamontian Pants", "Minor Mana Stone", dies=dies),
        bereaved("Viamontian Pants", dies=dies),
    )
    assert (counted(old, new) == []) == dies
