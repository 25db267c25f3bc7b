# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import effect_enums
from . import primitives
from . import item_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class WeenieDescription(KaitaiStruct):
    """What every client in range is told about an object. The game calls any object a weenie."""

    class Behavior(IntEnum):
        openable = 1
        inscribable = 2
        stuck = 4
        player = 8
        attackable = 16
        player_killer = 32
        hidden_admin = 64
        ui_hidden = 128
        book = 256
        vendor = 512
        pk_switch = 1024
        npk_switch = 2048
        door = 4096
        corpse = 8192
        life_stone = 16384
        food = 32768
        healer = 65536
        lockpick = 131072
        portal = 262144
        admin = 1048576
        free_pk_status = 2097152
        immune_cell_restrictions = 4194304
        requires_pack_slot = 8388608
        retained = 16777216
        pk_lite_status = 33554432
        has_flags2 = 67108864
        bind_stone = 134217728
        volatile_rare = 268435456
        wield_on_use = 536870912
        wield_left = 1073741824

    class OldWeenieFlags(IntEnum):
        plural_name = 1
        items_capacity = 2
        containers_capacity = 4
        value = 8
        usable = 16
        use_radius = 32
        monarch = 64
        ui_effects = 128
        ammo_type = 256
        combat_use = 512
        structure = 1024
        max_structure = 2048
        stack_size = 4096
        max_stack_size = 8192
        container = 16384
        wielder = 32768
        valid_locations = 65536
        location = 131072
        coverage = 262144
        target_type = 524288
        radar_color = 1048576
        vendor_class = 2097152
        spell = 4194304
        radar_behavior = 8388608
        radar_distance = 16777216
        house_owner = 33554432
        house_restrictions = 67108864
        script = 134217728
        hook_type = 268435456
        hook_item_types = 536870912
        icon_overlay = 1073741824
        material = 2147483648

    class RadarBehavior(IntEnum):
        undefined = 0
        show_never = 1
        show_movement = 2
        show_attacking = 3
        show_always = 4

    class RadarColor(IntEnum):
        default = 0
        blue = 1
        gold = 2
        white = 3
        purple = 4
        red = 5
        pink = 6
        green = 7
        yellow = 8
        cyan = 9
        bright_green = 16

    class UiEffect(IntEnum):
        magical = 1
        poisoned = 2
        boost_health = 4
        boost_mana = 8
        boost_stamina = 16
        fire = 32
        lightning = 64
        frost = 128
        acid = 256
        bludgeoning = 512
        slashing = 1024
        piercing = 2048
        nether = 4096

    class WeenieFlags(IntEnum):
        plural_name = 1
        items_capacity = 2
        containers_capacity = 4
        value = 8
        usable = 16
        use_radius = 32
        monarch = 64
        ui_effects = 128
        ammo_type = 256
        combat_use = 512
        structure = 1024
        max_structure = 2048
        stack_size = 4096
        max_stack_size = 8192
        container = 16384
        wielder = 32768
        valid_locations = 65536
        location = 131072
        coverage = 262144
        target_type = 524288
        radar_color = 1048576
        burden = 2097152
        spell = 4194304
        radar_behavior = 8388608
        workmanship = 16777216
        house_owner = 33554432
        house_restrictions = 67108864
        script = 134217728
        hook_type = 268435456
        hook_item_types = 536870912
        icon_overlay = 1073741824
        material = 2147483648

    class WeenieFlags2(IntEnum):
        icon_underlay = 1
        cooldown = 2
        cooldown_duration = 4
        pet_owner = 8
    def __init__(self, _io, _parent=None, _root=None):
        super(WeenieDescription, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class GuestPermissionEntry(KaitaiStruct):
        """A guest, and whether they may use the storage."""
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieDescription.GuestPermissionEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class GuestPermissionTable(KaitaiStruct):
        """The guests of a house."""
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieDescription.GuestPermissionTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_bits_int_le(24)
            if not self.num_entries <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.num_entries, self._io, u"/types/guest_permission_table/seq/0")
            self.bucket_index = self._io.read_bits_int_le(8)
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(WeenieDescription.GuestPermissionEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class HouseRestrictions(KaitaiStruct):
        """Who may enter a house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs#L540
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieDescription.HouseRestrictions, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.is_open = self._io.read_u4le()
            self.monarch_id = self._io.read_u4le()
            self.guests = WeenieDescription.GuestPermissionTable(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.guests._fetch_instances()


    class OldWeenie(KaitaiStruct):
        """An earlier form of the description, which the client still accepts in a vendor's list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L1184
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieDescription.OldWeenie, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)
            self.class_id = self._io.read_u2le()
            self.icon_index = self._io.read_u2le()
            self.item_type = self._io.read_u4le()
            self.behavior = self._io.read_u4le()
            if self.flags & int(WeenieDescription.OldWeenieFlags.plural_name) != 0:
                pass
                self.plural_name = primitives.Primitives.Pstring(self._io)

            if self.flags & int(WeenieDescription.OldWeenieFlags.items_capacity) != 0:
                pass
                self.items_capacity = self._io.read_u1()

            if self.flags & int(WeenieDescription.OldWeenieFlags.containers_capacity) != 0:
                pass
                self.containers_capacity = self._io.read_u1()

            if self.flags & int(WeenieDescription.OldWeenieFlags.value) != 0:
                pass
                self.value = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.usable) != 0:
                pass
                self.usable = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.use_radius) != 0:
                pass
                self.use_radius = self._io.read_f4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.target_type) != 0:
                pass
                self.target_type = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.ui_effects) != 0:
                pass
                self.ui_effects = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.ammo_type) != 0:
                pass
                self.ammo_type = self._io.read_u1()

            if self.flags & int(WeenieDescription.OldWeenieFlags.combat_use) != 0:
                pass
                self.combat_use = KaitaiStream.resolve_enum(item_enums.ItemEnums.CombatUse, self._io.read_u1())

            if self.flags & int(WeenieDescription.OldWeenieFlags.structure) != 0:
                pass
                self.structure = self._io.read_u2le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.max_structure) != 0:
                pass
                self.max_structure = self._io.read_u2le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.stack_size) != 0:
                pass
                self.stack_size = self._io.read_u2le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.max_stack_size) != 0:
                pass
                self.max_stack_size = self._io.read_u2le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.container) != 0:
                pass
                self.container_id = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.wielder) != 0:
                pass
                self.wielder_id = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.valid_locations) != 0:
                pass
                self.valid_locations = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.location) != 0:
                pass
                self.location = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.coverage) != 0:
                pass
                self.coverage = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.radar_color) != 0:
                pass
                self.radar_color = KaitaiStream.resolve_enum(WeenieDescription.RadarColor, self._io.read_u1())

            if self.flags & int(WeenieDescription.OldWeenieFlags.radar_behavior) != 0:
                pass
                self.radar_behavior = KaitaiStream.resolve_enum(WeenieDescription.RadarBehavior, self._io.read_u1())

            if self.flags & int(WeenieDescription.OldWeenieFlags.radar_distance) != 0:
                pass
                self.radar_distance = self._io.read_f4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.vendor_class) != 0:
                pass
                self.vendor_class_id = self._io.read_u2le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.spell) != 0:
                pass
                self.spell_id = self._io.read_u2le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.house_owner) != 0:
                pass
                self.house_owner_id = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.script) != 0:
                pass
                self.script = KaitaiStream.resolve_enum(effect_enums.EffectEnums.PlayScript, self._io.read_u2le())

            if self.flags & int(WeenieDescription.OldWeenieFlags.house_restrictions) != 0:
                pass
                self.house_restrictions = WeenieDescription.HouseRestrictions(self._io, self, self._root)

            if self.flags & int(WeenieDescription.OldWeenieFlags.hook_type) != 0:
                pass
                self.hook_type = self._io.read_u2le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.hook_item_types) != 0:
                pass
                self.hook_item_types = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.monarch) != 0:
                pass
                self.monarch_id = self._io.read_u4le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.icon_overlay) != 0:
                pass
                self.icon_overlay_index = self._io.read_u2le()

            if self.flags & int(WeenieDescription.OldWeenieFlags.material) != 0:
                pass
                self.material = KaitaiStream.resolve_enum(item_enums.ItemEnums.MaterialType, self._io.read_u4le())

            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            if self.flags & int(WeenieDescription.OldWeenieFlags.plural_name) != 0:
                pass
                self.plural_name._fetch_instances()

            if self.flags & int(WeenieDescription.OldWeenieFlags.items_capacity) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.containers_capacity) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.value) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.usable) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.use_radius) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.target_type) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.ui_effects) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.ammo_type) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.combat_use) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.structure) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.max_structure) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.stack_size) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.max_stack_size) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.container) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.wielder) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.valid_locations) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.location) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.coverage) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.radar_color) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.radar_behavior) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.radar_distance) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.vendor_class) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.spell) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.house_owner) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.script) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.house_restrictions) != 0:
                pass
                self.house_restrictions._fetch_instances()

            if self.flags & int(WeenieDescription.OldWeenieFlags.hook_type) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.hook_item_types) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.monarch) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.icon_overlay) != 0:
                pass

            if self.flags & int(WeenieDescription.OldWeenieFlags.material) != 0:
                pass

            self.padding._fetch_instances()


    class Weenie(KaitaiStruct):
        """An object's name, class and the properties that need no appraisal.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L588
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieDescription.Weenie, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)
            self.class_id = primitives.Primitives.PackedDword(self._io)
            self.icon_id = primitives.Primitives.PackedId(100663296, self._io)
            self.item_type = self._io.read_u4le()
            self.behavior = self._io.read_u4le()
            self.header_padding = primitives.Primitives.Align(self._io)
            if self.has_flags2:
                pass
                self.flags2 = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.plural_name) != 0:
                pass
                self.plural_name = primitives.Primitives.Pstring(self._io)

            if self.flags & int(WeenieDescription.WeenieFlags.items_capacity) != 0:
                pass
                self.items_capacity = self._io.read_u1()

            if self.flags & int(WeenieDescription.WeenieFlags.containers_capacity) != 0:
                pass
                self.containers_capacity = self._io.read_u1()

            if self.flags & int(WeenieDescription.WeenieFlags.ammo_type) != 0:
                pass
                self.ammo_type = self._io.read_u2le()

            if self.flags & int(WeenieDescription.WeenieFlags.value) != 0:
                pass
                self.value = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.usable) != 0:
                pass
                self.usable = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.use_radius) != 0:
                pass
                self.use_radius = self._io.read_f4le()

            if self.flags & int(WeenieDescription.WeenieFlags.target_type) != 0:
                pass
                self.target_type = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.ui_effects) != 0:
                pass
                self.ui_effects = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.combat_use) != 0:
                pass
                self.combat_use = KaitaiStream.resolve_enum(item_enums.ItemEnums.CombatUse, self._io.read_u1())

            if self.flags & int(WeenieDescription.WeenieFlags.structure) != 0:
                pass
                self.structure = self._io.read_u2le()

            if self.flags & int(WeenieDescription.WeenieFlags.max_structure) != 0:
                pass
                self.max_structure = self._io.read_u2le()

            if self.flags & int(WeenieDescription.WeenieFlags.stack_size) != 0:
                pass
                self.stack_size = self._io.read_u2le()

            if self.flags & int(WeenieDescription.WeenieFlags.max_stack_size) != 0:
                pass
                self.max_stack_size = self._io.read_u2le()

            if self.flags & int(WeenieDescription.WeenieFlags.container) != 0:
                pass
                self.container_id = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.wielder) != 0:
                pass
                self.wielder_id = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.valid_locations) != 0:
                pass
                self.valid_locations = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.location) != 0:
                pass
                self.location = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.coverage) != 0:
                pass
                self.coverage = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.radar_color) != 0:
                pass
                self.radar_color = KaitaiStream.resolve_enum(WeenieDescription.RadarColor, self._io.read_u1())

            if self.flags & int(WeenieDescription.WeenieFlags.radar_behavior) != 0:
                pass
                self.radar_behavior = KaitaiStream.resolve_enum(WeenieDescription.RadarBehavior, self._io.read_u1())

            if self.flags & int(WeenieDescription.WeenieFlags.script) != 0:
                pass
                self.script = KaitaiStream.resolve_enum(effect_enums.EffectEnums.PlayScript, self._io.read_u2le())

            if self.flags & int(WeenieDescription.WeenieFlags.workmanship) != 0:
                pass
                self.workmanship = self._io.read_f4le()

            if self.flags & int(WeenieDescription.WeenieFlags.burden) != 0:
                pass
                self.burden = self._io.read_u2le()

            if self.flags & int(WeenieDescription.WeenieFlags.spell) != 0:
                pass
                self.spell_id = self._io.read_u2le()

            if self.flags & int(WeenieDescription.WeenieFlags.house_owner) != 0:
                pass
                self.house_owner_id = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.house_restrictions) != 0:
                pass
                self.house_restrictions = WeenieDescription.HouseRestrictions(self._io, self, self._root)

            if self.flags & int(WeenieDescription.WeenieFlags.hook_item_types) != 0:
                pass
                self.hook_item_types = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.monarch) != 0:
                pass
                self.monarch_id = self._io.read_u4le()

            if self.flags & int(WeenieDescription.WeenieFlags.hook_type) != 0:
                pass
                self.hook_type = self._io.read_u2le()

            if self.flags & int(WeenieDescription.WeenieFlags.icon_overlay) != 0:
                pass
                self.icon_overlay_id = primitives.Primitives.PackedId(100663296, self._io)

            if  ((self.has_flags2) and (self.flags2 & int(WeenieDescription.WeenieFlags2.icon_underlay) != 0)) :
                pass
                self.icon_underlay_id = primitives.Primitives.PackedId(100663296, self._io)

            if self.flags & int(WeenieDescription.WeenieFlags.material) != 0:
                pass
                self.material = KaitaiStream.resolve_enum(item_enums.ItemEnums.MaterialType, self._io.read_u4le())

            if  ((self.has_flags2) and (self.flags2 & int(WeenieDescription.WeenieFlags2.cooldown) != 0)) :
                pass
                self.cooldown_id = self._io.read_u4le()

            if  ((self.has_flags2) and (self.flags2 & int(WeenieDescription.WeenieFlags2.cooldown_duration) != 0)) :
                pass
                self.cooldown_duration = self._io.read_f8le()

            if  ((self.has_flags2) and (self.flags2 & int(WeenieDescription.WeenieFlags2.pet_owner) != 0)) :
                pass
                self.pet_owner_id = self._io.read_u4le()

            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            self.class_id._fetch_instances()
            self.icon_id._fetch_instances()
            self.header_padding._fetch_instances()
            if self.has_flags2:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.plural_name) != 0:
                pass
                self.plural_name._fetch_instances()

            if self.flags & int(WeenieDescription.WeenieFlags.items_capacity) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.containers_capacity) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.ammo_type) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.value) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.usable) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.use_radius) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.target_type) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.ui_effects) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.combat_use) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.structure) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.max_structure) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.stack_size) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.max_stack_size) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.container) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.wielder) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.valid_locations) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.location) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.coverage) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.radar_color) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.radar_behavior) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.script) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.workmanship) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.burden) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.spell) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.house_owner) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.house_restrictions) != 0:
                pass
                self.house_restrictions._fetch_instances()

            if self.flags & int(WeenieDescription.WeenieFlags.hook_item_types) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.monarch) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.hook_type) != 0:
                pass

            if self.flags & int(WeenieDescription.WeenieFlags.icon_overlay) != 0:
                pass
                self.icon_overlay_id._fetch_instances()

            if  ((self.has_flags2) and (self.flags2 & int(WeenieDescription.WeenieFlags2.icon_underlay) != 0)) :
                pass
                self.icon_underlay_id._fetch_instances()

            if self.flags & int(WeenieDescription.WeenieFlags.material) != 0:
                pass

            if  ((self.has_flags2) and (self.flags2 & int(WeenieDescription.WeenieFlags2.cooldown) != 0)) :
                pass

            if  ((self.has_flags2) and (self.flags2 & int(WeenieDescription.WeenieFlags2.cooldown_duration) != 0)) :
                pass

            if  ((self.has_flags2) and (self.flags2 & int(WeenieDescription.WeenieFlags2.pet_owner) != 0)) :
                pass

            self.padding._fetch_instances()

        @property
        def has_flags2(self):
            if hasattr(self, '_m_has_flags2'):
                return self._m_has_flags2

            self._m_has_flags2 = self.behavior & int(WeenieDescription.Behavior.has_flags2) != 0
            return getattr(self, '_m_has_flags2', None)



