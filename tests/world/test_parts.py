import pytest

from acdissect.render.console import no_paint
from acdissect.render.state import state_lines
from acdissect.render.state_records import state_record
from acdissect.world.allegiance import passup_percent
from tests.world.made import FRIEND, ME, OTHER, THING, Play, place, weenie


def text_of(world, part):
    record = state_record(world, "made.pcap", [part], [])
    lines = state_lines(record, world.objects.name_of, no_paint, brief=False, detailed=False)
    return [" ".join(line.split()) for line in lines]


def test_stats_take_whole_records_and_single_values_but_not_stale_ones():
    record = {"ranks": 3, "starting_value": 10, "experience_spent": 99}
    play = (
        Play()
        .enter()
        .hear("Qualities_PrivateUpdateAttribute", sequence=1, key="self_attribute", value=record)
    )
    play.hear(
        "Qualities_PrivateUpdateAttribute", sequence=0, key="self_attribute", value=record | {"ranks": 2}
    )
    play.hear("Qualities_UpdateAttribute", sequence=2, object_id=FRIEND, key="strength", value=record)
    play.hear(
        "Qualities_PrivateUpdateAttribute2nd", sequence=0, key="max_health", value=record | {"current": 8}
    )
    play.hear("Qualities_PrivateUpdateAttribute2ndLevel", sequence=0, key="health", value=5)
    play.hear("Qualities_PrivateUpdateSkillAC", sequence=0, key="run", value="trained")
    player = play.world().player
    assert {name: one.base for name, one in player.attributes.items()} == {"self": 13}
    assert (player.vitals["health"].current, player.vitals["health"].ranks) == (5, 3)
    assert (player.skills["run"].advancement_class, player.skills["run"].ranks) == ("trained", None)


def enchantment(spell_id, layer, duration=60.0, flags=()):
    numbers = ("category", "has_spell_set", "power_level", "start_time", "degrade_modifier", "degrade_limit")
    fields = dict.fromkeys((*numbers, "last_degraded_time", "stat_key", "stat_value"), 0)
    return fields | {
        "spell_id": spell_id,
        "layer": layer,
        "duration": duration,
        "caster_id": ME,
        "stat_flags": list(flags),
    }


def references(*keys):
    return {"enchantments": [{"spell_id": spell_id, "layer": layer} for spell_id, layer in keys]}


@pytest.mark.parametrize(
    ("name", "fields", "gone"),
    [
        ("Magic_RemoveEnchantment", {"spell_id": 1, "layer": 2}, {(1, 2)}),
        ("Magic_DispelEnchantment", {"spell_id": 2, "layer": 1}, {(2, 1)}),
        ("Magic_RemoveMultipleEnchantments", references((1, 1), (9, 9)), {(1, 1)}),
        ("Magic_DispelMultipleEnchantments", references((1, 1), (3, 1)), {(1, 1), (3, 1)}),
        ("Magic_PurgeEnchantments", {}, {(1, 1), (1, 2), (2, 1)}),
        ("Magic_PurgeBadEnchantments", {}, {(1, 1), (1, 2)}),
    ],
)
def test_enchantments_end(name, fields, gone):
    several = [
        enchantment(1, 1),
        enchantment(1, 2),
        enchantment(2, 1, flags=["beneficial"]),
        enchantment(3, 1, -1.0),
    ]
    play = Play().event("Magic_UpdateMultipleEnchantments", enchantments=several)
    play.event("Magic_UpdateEnchantment", enchantment=enchantment(0x8003, 1, flags=["cooldown"]))
    left = set(play.event(name, **fields).world().magic.enchantments)
    assert left == {(1, 1), (1, 2), (2, 1), (3, 1), (0x8003, 1)} - gone


def test_only_the_server_changes_the_spell_book():
    play = Play().event("Magic_UpdateSpell", spell_id=5).event("Magic_UpdateSpell", spell_id=6)
    play.send("Magic_RemoveSpell", spell_id=5).event("Magic_RemoveSpell", spell_id=6)
    assert play.world().magic.spell_book == {5}


def test_combat_gives_an_id_only_where_the_name_fits():
    hit = {
        "damage_type": ["fire"],
        "severity": 0.5,
        "damage": 7,
        "is_critical": True,
        "attack_conditions": [],
    }
    play = (
        Play()
        .enter()
        .create(THING, "Drudge")
        .send("Combat_TargetedMeleeAttack", object_id=THING, height="high", power=1.0)
    )
    play.event(
        "Combat_HandleAttackerNotificationEvent", defender_name="Drudge", attack_conditions_high=0, **hit
    )
    play.event("Combat_HandleEvasionDefenderNotificationEvent", attacker_name="Rat")
    play.event("Combat_HandleVictimNotificationEventSelf", text="You are slain!")
    play.hear("Combat_HandlePlayerDeathEvent", text="Ada is slain!", object_id=ME, killer_id=OTHER).create(
        OTHER, "Rat"
    )
    rows = play.rows("combat")
    assert [(row["kind"], row["id"], row["name"]) for row in rows] == [
        ("melee_attack", THING, "Drudge"),
        ("hit_given", THING, "Drudge"),
        ("evaded", None, "Rat"),
        ("death", None, None),
        ("player_death", ME, None),
    ]
    assert (rows[1]["damage_type"], rows[1]["is_critical"], rows[4]["killer_name"]) == ("fire", True, "Rat")
    assert +play.world().combat.totals == {
        "hits_given": 1,
        "damage_given": 7,
        "attacks_evaded": 1,
        "deaths": 1,
    }


def test_chat_sent_and_received():
    play = Play().enter().create(ME, "Ada").say("a").send("Communication_Talk", text="b")
    play.send("Communication_TalkDirect", text="c", target_id=FRIEND)
    play.send("Communication_TalkDirectByName", text="d", target_name="Rook")
    play.send("Communication_ChannelBroadcast", channel="fellow", text="e")
    play.event("Communication_ChannelBroadcast", channel="fellow", sender_name="", text="e")
    play.hear(
        "Communication_HearRangedSpeech",
        text="f",
        sender_name="Crier",
        sender_id=THING,
        range=9.0,
        text_type="speech",
    )
    keys = ("direction", "kind", "name", "target_name", "channel", "text")
    assert [tuple(row[key] for key in keys) for row in play.rows("chat")] == [
        ("s2c", "local", "Wren", None, None, "a"),
        ("c2s", "local", "Ada", None, None, "b"),
        ("c2s", "tell", "Ada", "Wren", None, "c"),
        ("c2s", "tell", "Ada", "Rook", None, "d"),
        ("c2s", "channel", "Ada", None, "fellow", "e"),
        ("s2c", "channel", "Ada", None, "fellow", "e"),
        ("s2c", "ranged", "Crier", None, None, "f"),
    ]
    assert "5 local You: b" in text_of(play.world(), "chat")


def member(number, patron=None, loyalty=0, days=0, hours=0):
    fields = {"object_id": number, "name": f"M{number}", "flags": ["has_age"], "loyalty": loyalty, "rank": 1}
    fields |= dict.fromkeys(("xp_cached", "xp_tithed", "gender", "heritage", "leadership"), 0)
    fields |= {"time_online": hours * 3600, "allegiance_age": days * 86400}
    return fields | ({} if patron is None else {"patron_id": patron})


def profile(*members):
    return {"total_members": 9, "total_vassals": 2, "version": 0, "members": list(members)}


def tree(play):
    return [(depth, one.id) for depth, one in play.world().allegiance.tree()]


def test_passup():
    assert passup_percent(0, 0, 0) == 50
    assert round(passup_percent(10, 100, 0) * 10) == 508  # of 1,000 points
    assert passup_percent(291, 730, 720) == passup_percent(500, 9999, 9999) == 95


def test_allegiance_is_a_tree():
    members = member(1), member(2, 1), member(3, 2, loyalty=291, days=365, hours=360), member(4, 1)
    play = Play().event("Allegiance_AllegianceUpdate", rank=2, profile=profile(*members))
    play.event("Allegiance_AllegianceLoginNotificationEvent", object_id=3, is_online=True)
    allegiance = play.world().allegiance
    assert tree(play) == [(0, 1), (1, 2), (2, 3), (1, 4)]
    assert (allegiance.monarch.passup_percent, allegiance.members[3].passup_percent) == (None, 78.125)
    assert allegiance.patron_of(3).id == 2 and [one.id for one in allegiance.vassals_of(1)] == [2, 4]
    assert "M3 0x00000003 1 - 291 0 78.1% yes" in text_of(play.world(), "allegiance")
    # A reply hangs its subject's patron straight under the monarch.
    play.event(
        "Allegiance_AllegianceInfoResponseEvent",
        object_id=5,
        profile=profile(member(1), member(3, 1), member(5, 3)),
    )
    assert tree(play) == [(0, 1), (1, 2), (2, 3), (3, 5), (1, 4)]
    assert tree(play.event("Allegiance_AllegianceUpdate", rank=0, profile=profile())) == []


def test_cycles_orphans_and_long_chains_list_each_member_once():
    members = [member(1), member(2, 3), member(3, 2), member(4, 4), member(5, 99), member(1, 5)]
    play = Play().event("Allegiance_AllegianceUpdate", rank=1, profile=profile(*members))
    assert tree(play) == [(0, 1), (0, 5), (0, 2), (1, 3), (0, 4)]
    chain = [member(1), *(member(number + 1, number) for number in range(1, 1500))]
    assert tree(play.event("Allegiance_AllegianceUpdate", rank=1, profile=profile(*chain)))[-1] == (
        1499,
        1500,
    )


def fellow(name, health=10):
    numbers = (
        "xp_cached",
        "luminance_cached",
        "level",
        "max_health",
        "max_stamina",
        "max_mana",
        "stamina",
        "mana",
    )
    return dict.fromkeys(numbers, 10) | {"name": name, "health": health, "share_loot": 0}


@pytest.mark.parametrize(
    ("name", "fields", "left"),
    [
        ("Fellowship_Quit", {"object_id": FRIEND}, [ME]),
        ("Fellowship_Dismiss", {"object_id": ME}, []),
        ("Fellowship_Disband", {}, []),
    ],
)
def test_fellowship(name, fields, left):
    members = {"num_buckets": 8, "entries": [{"key": ME, "value": fellow("Ada")}]}
    settings = {"share_xp": True, "even_xp_split": False, "is_open": False, "is_locked": False}
    nobody = {"num_buckets": 8, "entries": []}
    play = Play().event(
        "Fellowship_FullUpdate", members=members, name="Band", leader_id=ME, departed=nobody, **settings
    )
    play.event("Fellowship_UpdateFellow", object_id=FRIEND, fellow=fellow("Wren", 4), update_type="full")
    lines = text_of(play.world(), "fellowship")
    assert (
        "Band, led by 0x50000001 (Ada), share_xp" in lines and "Wren 0x50000002 10 4/10 10/10 10/10" in lines
    )
    assert list(play.event(name, **fields).world().fellowship.members) == left


def test_a_vendors_stock_is_the_latest_but_its_rows_are_all():
    def shop(*items):
        terms = {"item_types": [], "min_value": 0, "max_value": 9, "deals_in_magic": False, "buy_rate": 0.5}
        terms |= {"sell_rate": 1.55, "currency_class_id": 0, "currency_amount": 0, "currency_name": ""}
        play.event("Vendor_VendorInfo", object_id=0x7A9B4001, items=list(items), **terms)

    play = Play()
    bread = {
        "amount": 0xFFFFFF,
        "description_form": "current",
        "object_id": THING,
        "weenie": weenie("Bread", value=10),
    }
    shop(
        bread,
        bread | {"amount": 2, "object_id": OTHER, "weenie": weenie("Note", 5, "promissory_note", value=100)},
    )
    shop(bread)
    play.create(0x7A9B4001, "Baker", x=place()["origin"]["x"])
    assert [offer.item.name for offer in play.world().vendors.by_id[0x7A9B4001].stock] == ["Bread"]
    assert [
        (row["name"], row["amount"], row["price"], row["vendor_name"]) for row in play.rows("vendors")
    ] == [
        ("Bread", None, 16, "Baker"),
        ("Note", 2, 115, "Baker"),
    ]


def test_rows_get_names_that_come_later_but_not_those_of_a_successor():
    play = Play().appraise(THING).appraise(OTHER).delete(OTHER).create(OTHER, "Tree").appraise(OTHER)
    for number in range(5000):  # more than is kept in memory
        play.move(THING, 1.0, number)
    play.create(THING, "Rock")
    assert [(row["name"], row["class_id"]) for row in play.rows("appraisals")] == [
        ("Rock", 100),
        (None, None),
        ("Tree", 100),
    ]
    assert [(row["frame"], row["name"]) for row in play.rows("movement")] == [
        (n + 6, "Rock") for n in range(5000)
    ]


def test_another_session_may_give_the_name():
    play = Play().appraise(THING)
    play.session = 1
    assert [row["name"] for row in play.create(THING, "Rock").rows("appraisals")] == ["Rock"]
