# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import properties
from . import primitives
from . import character_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Appraisal(KaitaiStruct):
    """What a player learns by selecting or examining an object."""

    class AppraisalFlags(IntEnum):
        int_properties = 1
        bool_properties = 2
        float_properties = 4
        string_properties = 8
        spells = 16
        weapon = 32
        hook = 64
        armor = 128
        creature = 256
        armor_highlights = 512
        resistance_highlights = 1024
        weapon_highlights = 2048
        data_id_properties = 4096
        int64_properties = 8192
        armor_levels = 16384

    class ArmorHighlight(IntEnum):
        armor_level = 1
        slash = 2
        pierce = 4
        bludgeon = 8
        cold = 16
        fire = 32
        acid = 64
        electric = 128
        nether = 256

    class CreatureProfileFlags(IntEnum):
        attribute_highlights = 1
        attributes = 8

    class HookProfileFlags(IntEnum):
        inscribable = 1
        healer = 2
        food = 4
        lockpick = 8

    class ResistanceHighlight(IntEnum):
        slash = 1
        pierce = 2
        bludgeon = 4
        fire = 8
        cold = 16
        acid = 32
        electric = 64
        health_boost = 128
        stamina_drain = 256
        stamina_boost = 512
        mana_drain = 1024
        mana_boost = 2048
        mana_conversion_mod = 4096
        elemental_damage_mod = 8192
        nether = 16384

    class WeaponHighlight(IntEnum):
        attack_modifier = 1
        melee_defense = 2
        speed = 4
        damage = 8
        damage_variance = 16
        damage_modifier = 32
    def __init__(self, _io, _parent=None, _root=None):
        super(Appraisal, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class AppraisedSpell(KaitaiStruct):
        """A spell that an item can cast, or an enchantment on it."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.AppraisedSpell, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_bits_int_le(31)
            self.is_enchantment = self._io.read_bits_int_le(1) != 0


        def _fetch_instances(self):
            pass


    class ArmorLevelSet(KaitaiStruct):
        """A creature's armor level on each part of its body.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L165
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.ArmorLevelSet, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.head = self._io.read_u4le()
            self.chest = self._io.read_u4le()
            self.abdomen = self._io.read_u4le()
            self.upper_arm = self._io.read_u4le()
            self.lower_arm = self._io.read_u4le()
            self.hand = self._io.read_u4le()
            self.upper_leg = self._io.read_u4le()
            self.lower_leg = self._io.read_u4le()
            self.foot = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ArmorProfile(KaitaiStruct):
        """How the armor level is multiplied against each kind of damage.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L215
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.ArmorProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.slash = self._io.read_f4le()
            self.pierce = self._io.read_f4le()
            self.bludgeon = self._io.read_f4le()
            self.cold = self._io.read_f4le()
            self.fire = self._io.read_f4le()
            self.acid = self._io.read_f4le()
            self.nether = self._io.read_f4le()
            self.electric = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class CreatureProfile(KaitaiStruct):
        """A creature's health and, after a successful appraisal, its attributes.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L32
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.CreatureProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            self.health = self._io.read_u4le()
            self.max_health = self._io.read_u4le()
            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.strength = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.endurance = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.quickness = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.coordination = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.focus = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.self_attribute = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.stamina = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.mana = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.max_stamina = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass
                self.max_mana = self._io.read_u4le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attribute_highlights) != 0:
                pass
                self.attribute_highlights = self._io.read_u2le()

            if self.flags & int(Appraisal.CreatureProfileFlags.attribute_highlights) != 0:
                pass
                self.attribute_raised = self._io.read_u2le()



        def _fetch_instances(self):
            pass
            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attributes) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attribute_highlights) != 0:
                pass

            if self.flags & int(Appraisal.CreatureProfileFlags.attribute_highlights) != 0:
                pass



    class HookProfile(KaitaiStruct):
        """The item that hangs on a house hook.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L261
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.HookProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            self.valid_locations = self._io.read_u4le()
            self.ammo_type = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemAppraise(KaitaiStruct):
        """Asks to examine an object.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionIdentifyObject.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.ItemAppraise, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemAppraiseDone(KaitaiStruct):
        """Marks the end of an appraisal. The client does nothing with its value.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.ItemAppraiseDone, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.unused = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemGetInscriptionResponse(KaitaiStruct):
        """Gives an item's inscription and who wrote it. The final client discards it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventInscriptionResponse.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.ItemGetInscriptionResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.inscription = primitives.Primitives.Pstring(self._io)
            self.scribe_id = self._io.read_u4le()
            self.scribe_name = primitives.Primitives.Pstring(self._io)
            self.scribe_account = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.inscription._fetch_instances()
            self.scribe_name._fetch_instances()
            self.scribe_account._fetch_instances()


    class ItemQueryItemMana(KaitaiStruct):
        """Selects the item whose mana the server should report.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionQueryItemMana.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.ItemQueryItemMana, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemQueryItemManaResponse(KaitaiStruct):
        """Tells how much mana an item has left.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventQueryItemManaResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.ItemQueryItemManaResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.mana_fraction = self._io.read_f4le()
            self.success = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemSetAppraiseInfo(KaitaiStruct):
        """Gives what the player learned by examining an object.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventIdentifyObjectResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.ItemSetAppraiseInfo, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.flags = self._io.read_u4le()
            self.success = self._io.read_u4le()
            if self.flags & int(Appraisal.AppraisalFlags.int_properties) != 0:
                pass
                self.int_properties = properties.Properties.IntPropertyTable(self._io)

            if self.flags & int(Appraisal.AppraisalFlags.int64_properties) != 0:
                pass
                self.int64_properties = properties.Properties.Int64PropertyTable(self._io)

            if self.flags & int(Appraisal.AppraisalFlags.bool_properties) != 0:
                pass
                self.bool_properties = properties.Properties.BoolPropertyTable(self._io)

            if self.flags & int(Appraisal.AppraisalFlags.float_properties) != 0:
                pass
                self.float_properties = properties.Properties.FloatPropertyTable(self._io)

            if self.flags & int(Appraisal.AppraisalFlags.string_properties) != 0:
                pass
                self.string_properties = properties.Properties.StringPropertyTable(self._io)

            if self.flags & int(Appraisal.AppraisalFlags.data_id_properties) != 0:
                pass
                self.data_id_properties = properties.Properties.DataIdPropertyTable(self._io)

            if self.flags & int(Appraisal.AppraisalFlags.spells) != 0:
                pass
                self.num_spells = self._io.read_u4le()
                if not self.num_spells <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_spells, self._io, u"/types/item_set_appraise_info/seq/9")

            if self.flags & int(Appraisal.AppraisalFlags.spells) != 0:
                pass
                self.spells = []
                for i in range(self.num_spells):
                    self.spells.append(Appraisal.AppraisedSpell(self._io, self, self._root))


            if self.flags & int(Appraisal.AppraisalFlags.armor) != 0:
                pass
                self.armor = Appraisal.ArmorProfile(self._io, self, self._root)

            if self.flags & int(Appraisal.AppraisalFlags.creature) != 0:
                pass
                self.creature = Appraisal.CreatureProfile(self._io, self, self._root)

            if self.flags & int(Appraisal.AppraisalFlags.weapon) != 0:
                pass
                self.weapon = Appraisal.WeaponProfile(self._io, self, self._root)

            if self.flags & int(Appraisal.AppraisalFlags.hook) != 0:
                pass
                self.hook = Appraisal.HookProfile(self._io, self, self._root)

            if self.flags & int(Appraisal.AppraisalFlags.armor_highlights) != 0:
                pass
                self.armor_highlights = self._io.read_u2le()

            if self.flags & int(Appraisal.AppraisalFlags.armor_highlights) != 0:
                pass
                self.armor_raised = self._io.read_u2le()

            if self.flags & int(Appraisal.AppraisalFlags.weapon_highlights) != 0:
                pass
                self.weapon_highlights = self._io.read_u2le()

            if self.flags & int(Appraisal.AppraisalFlags.weapon_highlights) != 0:
                pass
                self.weapon_raised = self._io.read_u2le()

            if self.flags & int(Appraisal.AppraisalFlags.resistance_highlights) != 0:
                pass
                self.resistance_highlights = self._io.read_u2le()

            if self.flags & int(Appraisal.AppraisalFlags.resistance_highlights) != 0:
                pass
                self.resistance_raised = self._io.read_u2le()

            if self.flags & int(Appraisal.AppraisalFlags.armor_levels) != 0:
                pass
                self.armor_levels = Appraisal.ArmorLevelSet(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            if self.flags & int(Appraisal.AppraisalFlags.int_properties) != 0:
                pass
                self.int_properties._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.int64_properties) != 0:
                pass
                self.int64_properties._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.bool_properties) != 0:
                pass
                self.bool_properties._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.float_properties) != 0:
                pass
                self.float_properties._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.string_properties) != 0:
                pass
                self.string_properties._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.data_id_properties) != 0:
                pass
                self.data_id_properties._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.spells) != 0:
                pass

            if self.flags & int(Appraisal.AppraisalFlags.spells) != 0:
                pass
                for i in range(len(self.spells)):
                    pass
                    self.spells[i]._fetch_instances()


            if self.flags & int(Appraisal.AppraisalFlags.armor) != 0:
                pass
                self.armor._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.creature) != 0:
                pass
                self.creature._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.weapon) != 0:
                pass
                self.weapon._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.hook) != 0:
                pass
                self.hook._fetch_instances()

            if self.flags & int(Appraisal.AppraisalFlags.armor_highlights) != 0:
                pass

            if self.flags & int(Appraisal.AppraisalFlags.armor_highlights) != 0:
                pass

            if self.flags & int(Appraisal.AppraisalFlags.weapon_highlights) != 0:
                pass

            if self.flags & int(Appraisal.AppraisalFlags.weapon_highlights) != 0:
                pass

            if self.flags & int(Appraisal.AppraisalFlags.resistance_highlights) != 0:
                pass

            if self.flags & int(Appraisal.AppraisalFlags.resistance_highlights) != 0:
                pass

            if self.flags & int(Appraisal.AppraisalFlags.armor_levels) != 0:
                pass
                self.armor_levels._fetch_instances()



    class WeaponProfile(KaitaiStruct):
        """What a weapon does.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L308
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Appraisal.WeaponProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.damage_type = self._io.read_u4le()
            self.speed = self._io.read_u4le()
            self.skill = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.damage = self._io.read_u4le()
            self.damage_variance = self._io.read_f8le()
            self.damage_modifier = self._io.read_f8le()
            self.length = self._io.read_f8le()
            self.max_velocity = self._io.read_f8le()
            self.attack_modifier = self._io.read_f8le()
            self.is_max_velocity_estimated = self._io.read_u4le()


        def _fetch_instances(self):
            pass



