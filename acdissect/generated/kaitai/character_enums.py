# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class CharacterEnums(KaitaiStruct):
    """Values that describe a character."""

    class Attribute(IntEnum):
        undef = 0
        strength = 1
        endurance = 2
        quickness = 3
        coordination = 4
        focus = 5
        self_attribute = 6

    class CharacterOption(IntEnum):
        auto_repeat_attack = 0
        ignore_allegiance_requests = 1
        ignore_fellowship_requests = 2
        ignore_trade_requests = 3
        disable_most_weather_effects = 4
        persistent_at_day = 5
        allow_give = 6
        view_combat_target = 7
        show_tooltips = 8
        use_deception = 9
        toggle_run = 10
        stay_in_chat_mode = 11
        advanced_combat_ui = 12
        auto_target = 13
        vivid_targeting_indicator = 14
        fellowship_share_xp = 15
        accept_loot_permits = 16
        fellowship_share_loot = 17
        fellowship_auto_accept_requests = 18
        side_by_side_vitals = 19
        coordinates_on_radar = 20
        spell_duration = 21
        disable_house_restriction_effects = 22
        drag_item_on_player_opens_secure_trade = 23
        display_allegiance_logon_notifications = 24
        use_charge_attack = 25
        use_craft_success_dialog = 26
        hear_allegiance_chat = 27
        display_date_of_birth = 28
        display_age = 29
        display_chess_rank = 30
        display_fishing_skill = 31
        display_number_deaths = 32
        display_time_stamps = 33
        salvage_multiple = 34
        hear_general_chat = 35
        hear_trade_chat = 36
        hear_lfg_chat = 37
        hear_roleplay_chat = 38
        appear_offline = 39
        display_number_character_titles = 40
        main_pack_preferred = 41
        lead_missile_targets = 42
        use_fast_missiles = 43
        filter_language = 44
        confirm_volatile_rare_use = 45
        hear_society_chat = 46
        show_helm = 47
        disable_distance_fog = 48
        use_mouse_turning = 49
        show_cloak = 50
        lock_ui = 51
        hear_pk_deaths = 52

    class CharacterOptions1(IntEnum):
        unused1 = 1
        auto_repeat_attack = 2
        ignore_allegiance_requests = 4
        ignore_fellowship_requests = 8
        unused2 = 16
        unused3 = 32
        allow_give = 64
        view_combat_target = 128
        show_tooltips = 256
        use_deception = 512
        toggle_run = 1024
        stay_in_chat_mode = 2048
        advanced_combat_ui = 4096
        auto_target = 8192
        unused4 = 16384
        vivid_targeting_indicator = 32768
        disable_most_weather_effects = 65536
        ignore_trade_requests = 131072
        fellowship_share_xp = 262144
        accept_loot_permits = 524288
        fellowship_share_loot = 1048576
        side_by_side_vitals = 2097152
        coordinates_on_radar = 4194304
        spell_duration = 8388608
        unused5 = 16777216
        disable_house_restriction_effects = 33554432
        drag_item_on_player_opens_secure_trade = 67108864
        display_allegiance_logon_notifications = 134217728
        use_charge_attack = 268435456
        fellowship_auto_accept_requests = 536870912
        hear_allegiance_chat = 1073741824
        use_craft_success_dialog = 2147483648

    class CharacterOptions2(IntEnum):
        persistent_at_day = 1
        display_date_of_birth = 2
        display_chess_rank = 4
        display_fishing_skill = 8
        display_number_deaths = 16
        display_age = 32
        display_time_stamps = 64
        salvage_multiple = 128
        hear_general_chat = 256
        hear_trade_chat = 512
        hear_lfg_chat = 1024
        hear_roleplay_chat = 2048
        appear_offline = 4096
        display_number_character_titles = 8192
        main_pack_preferred = 16384
        lead_missile_targets = 32768
        use_fast_missiles = 65536
        filter_language = 131072
        confirm_volatile_rare_use = 262144
        hear_society_chat = 524288
        show_helm = 1048576
        disable_distance_fog = 2097152
        use_mouse_turning = 4194304
        show_cloak = 8388608
        lock_ui = 16777216
        hear_pk_deaths = 33554432

    class Gender(IntEnum):
        invalid = 0
        male = 1
        female = 2

    class HeritageGroup(IntEnum):
        invalid = 0
        aluvian = 1
        gharundim = 2
        sho = 3
        viamontian = 4
        shadowbound = 5
        gearknight = 6
        tumerok = 7
        lugian = 8
        empyrean = 9
        penumbraen = 10
        undead = 11
        olthoi = 12
        olthoi_acid = 13

    class Skill(IntEnum):
        none = 0
        axe = 1
        bow = 2
        crossbow = 3
        dagger = 4
        mace = 5
        melee_defense = 6
        missile_defense = 7
        sling = 8
        spear = 9
        staff = 10
        sword = 11
        thrown_weapon = 12
        unarmed_combat = 13
        arcane_lore = 14
        magic_defense = 15
        mana_conversion = 16
        spellcraft = 17
        item_tinkering = 18
        assess_person = 19
        deception = 20
        healing = 21
        jump = 22
        lockpick = 23
        run = 24
        awareness = 25
        arms_and_armor_repair = 26
        assess_creature = 27
        weapon_tinkering = 28
        armor_tinkering = 29
        magic_item_tinkering = 30
        creature_enchantment = 31
        item_enchantment = 32
        life_magic = 33
        war_magic = 34
        leadership = 35
        loyalty = 36
        fletching = 37
        alchemy = 38
        cooking = 39
        salvaging = 40
        two_handed_combat = 41
        gearcraft = 42
        void_magic = 43
        heavy_weapons = 44
        light_weapons = 45
        finesse_weapons = 46
        missile_weapons = 47
        shield = 48
        dual_wield = 49
        recklessness = 50
        sneak_attack = 51
        dirty_fighting = 52
        challenge = 53
        summoning = 54

    class SkillAdvancementClass(IntEnum):
        inactive = 0
        untrained = 1
        trained = 2
        specialized = 3

    class SpellBookFilter(IntEnum):
        creature = 1
        item = 2
        life = 4
        war = 8
        level_1 = 16
        level_2 = 32
        level_3 = 64
        level_4 = 128
        level_5 = 256
        level_6 = 512
        level_7 = 1024
        level_8 = 2048
        level_9 = 4096
        void = 8192

    class Vital(IntEnum):
        undef = 0
        max_health = 1
        health = 2
        max_stamina = 3
        stamina = 4
        max_mana = 5
        mana = 6
    def __init__(self, _io, _parent=None, _root=None):
        super(CharacterEnums, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass


