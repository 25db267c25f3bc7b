# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import spell_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Magic(KaitaiStruct):
    """An enchantment is a spell that is in effect. Its spell and layer identify it; the layer tells casts of one spell apart."""

    class RegistryFlags(IntEnum):
        multiplicative = 1
        additive = 2
        vitae = 4
        cooldowns = 8

    class StatFlags(IntEnum):
        attribute = 1
        vital = 2
        int_property = 4
        float_property = 8
        skill = 16
        body_damage_value = 32
        body_damage_variance = 64
        body_armor_value = 128
        single_stat = 4096
        multiple_stat = 8192
        multiplicative = 16384
        additive = 32768
        attack_skills = 65536
        defense_skills = 131072
        multiplicative_degrade = 1048576
        additive_degrade = 2097152
        vitae = 8388608
        cooldown = 16777216
        beneficial = 33554432
    def __init__(self, _io, _parent=None, _root=None):
        super(Magic, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class Enchantment(KaitaiStruct):
        """A spell in effect, and the change that it makes. A cooldown is one too, with 0x8000 plus its number as the spell.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs#L322
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.Enchantment, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u2le()
            self.layer = self._io.read_u2le()
            self.category = KaitaiStream.resolve_enum(spell_enums.SpellEnums.SpellCategory, self._io.read_u2le())
            self.has_spell_set = self._io.read_u2le()
            self.power_level = self._io.read_u4le()
            self.start_time = self._io.read_f8le()
            self.duration = self._io.read_f8le()
            self.caster_id = self._io.read_u4le()
            self.degrade_modifier = self._io.read_f4le()
            self.degrade_limit = self._io.read_f4le()
            self.last_degraded_time = self._io.read_f8le()
            self.stat_flags = self._io.read_u4le()
            self.stat_key = self._io.read_u4le()
            self.stat_value = self._io.read_f4le()
            if self.has_spell_set != 0:
                pass
                self.spell_set = KaitaiStream.resolve_enum(spell_enums.SpellEnums.SpellSet, self._io.read_u4le())



        def _fetch_instances(self):
            pass
            if self.has_spell_set != 0:
                pass



    class EnchantmentReference(KaitaiStruct):
        """Names one enchantment.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs#L392
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.EnchantmentReference, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u2le()
            self.layer = self._io.read_u2le()


        def _fetch_instances(self):
            pass


    class EnchantmentRegistry(KaitaiStruct):
        """All the enchantments on a creature.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L680
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.EnchantmentRegistry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            if self.flags & int(Magic.RegistryFlags.multiplicative) != 0:
                pass
                self.num_multiplicative = self._io.read_u4le()
                if not self.num_multiplicative <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_multiplicative, self._io, u"/types/enchantment_registry/seq/1")

            if self.flags & int(Magic.RegistryFlags.multiplicative) != 0:
                pass
                self.multiplicative = []
                for i in range(self.num_multiplicative):
                    self.multiplicative.append(Magic.Enchantment(self._io, self, self._root))


            if self.flags & int(Magic.RegistryFlags.additive) != 0:
                pass
                self.num_additive = self._io.read_u4le()
                if not self.num_additive <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_additive, self._io, u"/types/enchantment_registry/seq/3")

            if self.flags & int(Magic.RegistryFlags.additive) != 0:
                pass
                self.additive = []
                for i in range(self.num_additive):
                    self.additive.append(Magic.Enchantment(self._io, self, self._root))


            if self.flags & int(Magic.RegistryFlags.cooldowns) != 0:
                pass
                self.num_cooldowns = self._io.read_u4le()
                if not self.num_cooldowns <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_cooldowns, self._io, u"/types/enchantment_registry/seq/5")

            if self.flags & int(Magic.RegistryFlags.cooldowns) != 0:
                pass
                self.cooldowns = []
                for i in range(self.num_cooldowns):
                    self.cooldowns.append(Magic.Enchantment(self._io, self, self._root))


            if self.flags & int(Magic.RegistryFlags.vitae) != 0:
                pass
                self.vitae = Magic.Enchantment(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            if self.flags & int(Magic.RegistryFlags.multiplicative) != 0:
                pass

            if self.flags & int(Magic.RegistryFlags.multiplicative) != 0:
                pass
                for i in range(len(self.multiplicative)):
                    pass
                    self.multiplicative[i]._fetch_instances()


            if self.flags & int(Magic.RegistryFlags.additive) != 0:
                pass

            if self.flags & int(Magic.RegistryFlags.additive) != 0:
                pass
                for i in range(len(self.additive)):
                    pass
                    self.additive[i]._fetch_instances()


            if self.flags & int(Magic.RegistryFlags.cooldowns) != 0:
                pass

            if self.flags & int(Magic.RegistryFlags.cooldowns) != 0:
                pass
                for i in range(len(self.cooldowns)):
                    pass
                    self.cooldowns[i]._fetch_instances()


            if self.flags & int(Magic.RegistryFlags.vitae) != 0:
                pass
                self.vitae._fetch_instances()



    class MagicCastTargetedSpell(KaitaiStruct):
        """Casts a spell at an object.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionMagicCastTargetedSpell.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicCastTargetedSpell, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class MagicCastUntargetedSpell(KaitaiStruct):
        """Casts a spell that needs no target.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionMagicCastUntargetedSpell.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicCastUntargetedSpell, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class MagicDispelEnchantment(KaitaiStruct):
        """Ends an enchantment without a word to the player.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicDispelEnchantment.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicDispelEnchantment, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u2le()
            self.layer = self._io.read_u2le()


        def _fetch_instances(self):
            pass


    class MagicDispelMultipleEnchantments(KaitaiStruct):
        """Ends several enchantments without a word to the player.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicDispelMultipleEnchantments.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicDispelMultipleEnchantments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_enchantments = self._io.read_u4le()
            if not self.num_enchantments <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_enchantments, self._io, u"/types/magic_dispel_multiple_enchantments/seq/0")
            self.enchantments = []
            for i in range(self.num_enchantments):
                self.enchantments.append(Magic.EnchantmentReference(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.enchantments)):
                pass
                self.enchantments[i]._fetch_instances()



    class MagicPurgeBadEnchantments(KaitaiStruct):
        """Ends the player's harmful enchantments.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicPurgeBadEnchantments.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicPurgeBadEnchantments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class MagicPurgeEnchantments(KaitaiStruct):
        """Ends the player's enchantments, as at death.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicPurgeEnchantments.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicPurgeEnchantments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class MagicRemoveEnchantment(KaitaiStruct):
        """Ends an enchantment, and tells the player that it expired.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicRemoveEnchantment.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicRemoveEnchantment, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u2le()
            self.layer = self._io.read_u2le()


        def _fetch_instances(self):
            pass


    class MagicRemoveMultipleEnchantments(KaitaiStruct):
        """Ends several enchantments, and tells the player that they expired.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicRemoveMultipleEnchantments.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicRemoveMultipleEnchantments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_enchantments = self._io.read_u4le()
            if not self.num_enchantments <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_enchantments, self._io, u"/types/magic_remove_multiple_enchantments/seq/0")
            self.enchantments = []
            for i in range(self.num_enchantments):
                self.enchantments.append(Magic.EnchantmentReference(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.enchantments)):
                pass
                self.enchantments[i]._fetch_instances()



    class MagicRemoveSpellC2s(KaitaiStruct):
        """Asks to remove a spell from the player's spell book.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionMagicRemoveSpellId.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicRemoveSpellC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class MagicRemoveSpellS2c(KaitaiStruct):
        """Removes a spell from the player's spell book.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicRemoveSpell.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicRemoveSpellS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class MagicUpdateEnchantment(KaitaiStruct):
        """Puts an enchantment on the player, or renews it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicUpdateEnchantment.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicUpdateEnchantment, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.enchantment = Magic.Enchantment(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.enchantment._fetch_instances()


    class MagicUpdateMultipleEnchantments(KaitaiStruct):
        """Puts several enchantments on the player.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicUpdateMultipleEnchantments.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicUpdateMultipleEnchantments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_enchantments = self._io.read_u4le()
            if not self.num_enchantments <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_enchantments, self._io, u"/types/magic_update_multiple_enchantments/seq/0")
            self.enchantments = []
            for i in range(self.num_enchantments):
                self.enchantments.append(Magic.Enchantment(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.enchantments)):
                pass
                self.enchantments[i]._fetch_instances()



    class MagicUpdateSpell(KaitaiStruct):
        """Adds a spell to the player's spell book.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicUpdateSpell.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.MagicUpdateSpell, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class SpellBookEntry(KaitaiStruct):
        """One known spell."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.SpellBookEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = Magic.SpellBookPage(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class SpellBookPage(KaitaiStruct):
        """How readily a creature casts a spell.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5650
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.SpellBookPage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.casting_likelihood = self._io.read_f4le()
            if self.is_old_form:
                pass
                self.old_unknown = self._io.read_s4le()

            if self.is_old_form:
                pass
                self.old_casting_likelihood = self._io.read_f4le()



        def _fetch_instances(self):
            pass
            if self.is_old_form:
                pass

            if self.is_old_form:
                pass


        @property
        def is_old_form(self):
            if hasattr(self, '_m_is_old_form'):
                return self._m_is_old_form

            self._m_is_old_form = self.casting_likelihood < 2
            return getattr(self, '_m_is_old_form', None)


    class SpellBookTable(KaitaiStruct):
        """The spells that a creature knows."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Magic.SpellBookTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Magic.SpellBookEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()




