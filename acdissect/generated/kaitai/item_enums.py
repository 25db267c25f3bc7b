# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class ItemEnums(KaitaiStruct):
    """Values that describe an item or another object."""

    class AmmoType(IntEnum):
        arrow = 1
        bolt = 2
        atlatl = 4
        arrow_crystal = 8
        bolt_crystal = 16
        atlatl_crystal = 32
        arrow_chorizite = 64
        bolt_chorizite = 128
        atlatl_chorizite = 256

    class CombatUse(IntEnum):
        none = 0
        melee = 1
        missile = 2
        ammo = 3
        shield = 4
        two_handed = 5

    class ContainerKind(IntEnum):
        item = 0
        container = 1
        foci = 2

    class CoverageMask(IntEnum):
        unknown0 = 1
        underwear_upper_legs = 2
        underwear_lower_legs = 4
        underwear_chest = 8
        underwear_abdomen = 16
        underwear_upper_arms = 32
        underwear_lower_arms = 64
        outerwear_upper_legs = 256
        outerwear_lower_legs = 512
        outerwear_chest = 1024
        outerwear_abdomen = 2048
        outerwear_upper_arms = 4096
        outerwear_lower_arms = 8192
        head = 16384
        hands = 32768
        feet = 65536

    class DamageType(IntEnum):
        slash = 1
        pierce = 2
        bludgeon = 4
        cold = 8
        fire = 16
        acid = 32
        electric = 64
        health = 128
        stamina = 256
        mana = 512
        nether = 1024
        base = 268435456

    class EquipMask(IntEnum):
        head_wear = 1
        chest_wear = 2
        abdomen_wear = 4
        upper_arm_wear = 8
        lower_arm_wear = 16
        hand_wear = 32
        upper_leg_wear = 64
        lower_leg_wear = 128
        foot_wear = 256
        chest_armor = 512
        abdomen_armor = 1024
        upper_arm_armor = 2048
        lower_arm_armor = 4096
        upper_leg_armor = 8192
        lower_leg_armor = 16384
        neck_wear = 32768
        wrist_wear_left = 65536
        wrist_wear_right = 131072
        finger_wear_left = 262144
        finger_wear_right = 524288
        melee_weapon = 1048576
        shield = 2097152
        missile_weapon = 4194304
        missile_ammo = 8388608
        held = 16777216
        two_handed = 33554432
        trinket_one = 67108864
        cloak = 134217728
        sigil_one = 268435456
        sigil_two = 536870912
        sigil_three = 1073741824
        clothing = 2147483648

    class HookType(IntEnum):
        floor = 1
        wall = 2
        ceiling = 4
        yard = 8
        roof = 16

    class ItemType(IntEnum):
        melee_weapon = 1
        armor = 2
        clothing = 4
        jewelry = 8
        creature = 16
        food = 32
        money = 64
        misc = 128
        missile_weapon = 256
        container = 512
        useless = 1024
        gem = 2048
        spell_components = 4096
        writable = 8192
        key = 16384
        caster = 32768
        portal = 65536
        lockable = 131072
        promissory_note = 262144
        mana_stone = 524288
        service = 1048576
        magic_wieldable = 2097152
        craft_cooking_base = 4194304
        craft_alchemy_base = 8388608
        craft_unused = 16777216
        craft_fletching_base = 33554432
        craft_alchemy_intermediate = 67108864
        craft_fletching_intermediate = 134217728
        life_stone = 268435456
        tinkering_tool = 536870912
        tinkering_material = 1073741824
        gameboard = 2147483648

    class MaterialType(IntEnum):
        undef = 0
        ceramic = 1
        porcelain = 2
        cloth = 3
        linen = 4
        satin = 5
        silk = 6
        velvet = 7
        wool = 8
        gem = 9
        agate = 10
        amber = 11
        amethyst = 12
        aquamarine = 13
        azurite = 14
        black_garnet = 15
        black_opal = 16
        bloodstone = 17
        carnelian = 18
        citrine = 19
        diamond = 20
        emerald = 21
        fire_opal = 22
        green_garnet = 23
        green_jade = 24
        hematite = 25
        imperial_topaz = 26
        jet = 27
        lapis_lazuli = 28
        lavender_jade = 29
        malachite = 30
        moonstone = 31
        onyx = 32
        opal = 33
        peridot = 34
        red_garnet = 35
        red_jade = 36
        rose_quartz = 37
        ruby = 38
        sapphire = 39
        smokey_quartz = 40
        sunstone = 41
        tiger_eye = 42
        tourmaline = 43
        turquoise = 44
        white_jade = 45
        white_quartz = 46
        white_sapphire = 47
        yellow_garnet = 48
        yellow_topaz = 49
        zircon = 50
        ivory = 51
        leather = 52
        armoredillo_hide = 53
        gromnie_hide = 54
        reed_shark_hide = 55
        metal = 56
        brass = 57
        bronze = 58
        copper = 59
        gold = 60
        iron = 61
        pyreal = 62
        silver = 63
        steel = 64
        stone = 65
        alabaster = 66
        granite = 67
        marble = 68
        obsidian = 69
        sandstone = 70
        serpentine = 71
        wood = 72
        ebony = 73
        mahogany = 74
        oak = 75
        pine = 76
        teak = 77

    class Usable(IntEnum):
        not_usable = 1
        player_self = 2
        wielded = 4
        contained = 8
        viewed = 16
        remote = 32
        never_walk = 64
        object_self = 128
        target_not_usable = 65536
        target_player_self = 131072
        target_wielded = 262144
        target_contained = 524288
        target_viewed = 1048576
        target_remote = 2097152
        target_never_walk = 4194304
        target_object_self = 8388608

    class WeenieType(IntEnum):
        undef = 0
        generic = 1
        clothing = 2
        missile_launcher = 3
        missile = 4
        ammunition = 5
        melee_weapon = 6
        portal = 7
        book = 8
        coin = 9
        creature = 10
        admin = 11
        vendor = 12
        hot_spot = 13
        corpse = 14
        cow = 15
        ai = 16
        machine = 17
        food = 18
        door = 19
        chest = 20
        container = 21
        key = 22
        lockpick = 23
        pressure_plate = 24
        life_stone = 25
        switch = 26
        pk_modifier = 27
        healer = 28
        light_source = 29
        allegiance = 30
        spell_component = 32
        projectile_spell = 33
        scroll = 34
        caster = 35
        channel = 36
        mana_stone = 37
        gem = 38
        advocate_fane = 39
        advocate_item = 40
        sentinel = 41
        g_spell_economy = 42
        l_spell_economy = 43
        craft_tool = 44
        l_score_keeper = 45
        g_score_keeper = 46
        g_score_gatherer = 47
        score_book = 48
        event_coordinator = 49
        entity = 50
        stackable = 51
        hud = 52
        house = 53
        deed = 54
        slum_lord = 55
        hook = 56
        storage = 57
        boot_spot = 58
        house_portal = 59
        game = 60
        game_piece = 61
        skill_alteration_device = 62
        attribute_transfer_device = 63
        hooker = 64
        allegiance_bindstone = 65
        in_game_stat_keeper = 66
        augmentation_device = 67
        social_manager = 68
        pet = 69
        pet_device = 70
        combat_pet = 71
    def __init__(self, _io, _parent=None, _root=None):
        super(ItemEnums, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass


