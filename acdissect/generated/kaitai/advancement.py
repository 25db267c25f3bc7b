# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import character_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Advancement(KaitaiStruct):
    """Requests to spend experience and skill credits, and the updates that answer them. The client calls a vital (health, stamina or mana) a secondary attribute."""

    class AttributeFlags(IntEnum):
        strength = 1
        endurance = 2
        quickness = 4
        coordination = 8
        focus = 16
        self_attribute = 32
        health = 64
        stamina = 128
        mana = 256
    def __init__(self, _io, _parent=None, _root=None):
        super(Advancement, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class AttributeRecord(KaitaiStruct):
        """How far an attribute has been raised.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L493
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.AttributeRecord, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.ranks = self._io.read_u4le()
            self.starting_value = self._io.read_u4le()
            self.experience_spent = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class AttributeSet(KaitaiStruct):
        """A creature's six attributes and three vitals. In practice all nine are present.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L604
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.AttributeSet, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            if self.flags & int(Advancement.AttributeFlags.strength) != 0:
                pass
                self.strength = Advancement.AttributeRecord(self._io, self, self._root)

            if self.flags & int(Advancement.AttributeFlags.endurance) != 0:
                pass
                self.endurance = Advancement.AttributeRecord(self._io, self, self._root)

            if self.flags & int(Advancement.AttributeFlags.quickness) != 0:
                pass
                self.quickness = Advancement.AttributeRecord(self._io, self, self._root)

            if self.flags & int(Advancement.AttributeFlags.coordination) != 0:
                pass
                self.coordination = Advancement.AttributeRecord(self._io, self, self._root)

            if self.flags & int(Advancement.AttributeFlags.focus) != 0:
                pass
                self.focus = Advancement.AttributeRecord(self._io, self, self._root)

            if self.flags & int(Advancement.AttributeFlags.self_attribute) != 0:
                pass
                self.self_attribute = Advancement.AttributeRecord(self._io, self, self._root)

            if self.flags & int(Advancement.AttributeFlags.health) != 0:
                pass
                self.health = Advancement.VitalRecord(self._io, self, self._root)

            if self.flags & int(Advancement.AttributeFlags.stamina) != 0:
                pass
                self.stamina = Advancement.VitalRecord(self._io, self, self._root)

            if self.flags & int(Advancement.AttributeFlags.mana) != 0:
                pass
                self.mana = Advancement.VitalRecord(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            if self.flags & int(Advancement.AttributeFlags.strength) != 0:
                pass
                self.strength._fetch_instances()

            if self.flags & int(Advancement.AttributeFlags.endurance) != 0:
                pass
                self.endurance._fetch_instances()

            if self.flags & int(Advancement.AttributeFlags.quickness) != 0:
                pass
                self.quickness._fetch_instances()

            if self.flags & int(Advancement.AttributeFlags.coordination) != 0:
                pass
                self.coordination._fetch_instances()

            if self.flags & int(Advancement.AttributeFlags.focus) != 0:
                pass
                self.focus._fetch_instances()

            if self.flags & int(Advancement.AttributeFlags.self_attribute) != 0:
                pass
                self.self_attribute._fetch_instances()

            if self.flags & int(Advancement.AttributeFlags.health) != 0:
                pass
                self.health._fetch_instances()

            if self.flags & int(Advancement.AttributeFlags.stamina) != 0:
                pass
                self.stamina._fetch_instances()

            if self.flags & int(Advancement.AttributeFlags.mana) != 0:
                pass
                self.mana._fetch_instances()



    class QualitiesPrivateUpdateAttribute(KaitaiStruct):
        """Replaces the record of one of the player's attributes.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateAttribute.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesPrivateUpdateAttribute, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Attribute, self._io.read_u4le())
            self.value = Advancement.AttributeRecord(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class QualitiesPrivateUpdateAttribute2nd(KaitaiStruct):
        """Replaces the record of one of the player's vitals.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateVital.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesPrivateUpdateAttribute2nd, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Vital, self._io.read_u4le())
            self.value = Advancement.VitalRecord(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class QualitiesPrivateUpdateAttribute2ndLevel(KaitaiStruct):
        """Sets the player's current health, stamina or mana.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateAttribute2ndLevel.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesPrivateUpdateAttribute2ndLevel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Vital, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdateAttributeLevel(KaitaiStruct):
        """Sets the level of one of the player's attributes.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesPrivateUpdateAttributeLevel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Attribute, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdateSkill(KaitaiStruct):
        """Replaces the record of one of the player's skills.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateSkill.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesPrivateUpdateSkill, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.value = Advancement.SkillRecord(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class QualitiesPrivateUpdateSkillAc(KaitaiStruct):
        """Sets whether one of the player's skills is trained or specialized.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesPrivateUpdateSkillAc, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.value = KaitaiStream.resolve_enum(character_enums.CharacterEnums.SkillAdvancementClass, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdateSkillLevel(KaitaiStruct):
        """Sets the level of one of the player's skills.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesPrivateUpdateSkillLevel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdateAttribute(KaitaiStruct):
        """Replaces the record of one of an object's attributes.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesUpdateAttribute, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Attribute, self._io.read_u4le())
            self.value = Advancement.AttributeRecord(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class QualitiesUpdateAttribute2nd(KaitaiStruct):
        """Replaces the record of one of an object's vitals.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdateVital.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesUpdateAttribute2nd, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Vital, self._io.read_u4le())
            self.value = Advancement.VitalRecord(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class QualitiesUpdateAttribute2ndLevel(KaitaiStruct):
        """Sets an object's current health, stamina or mana.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesUpdateAttribute2ndLevel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Vital, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdateAttributeLevel(KaitaiStruct):
        """Sets the level of one of an object's attributes.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesUpdateAttributeLevel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Attribute, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdateSkill(KaitaiStruct):
        """Replaces the record of one of an object's skills.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesUpdateSkill, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.value = Advancement.SkillRecord(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class QualitiesUpdateSkillAc(KaitaiStruct):
        """Sets whether one of an object's skills is trained or specialized.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesUpdateSkillAc, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.value = KaitaiStream.resolve_enum(character_enums.CharacterEnums.SkillAdvancementClass, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesUpdateSkillLevel(KaitaiStruct):
        """Sets the level of one of an object's skills.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.QualitiesUpdateSkillLevel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class SkillEntry(KaitaiStruct):
        """One skill."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.SkillEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.value = Advancement.SkillRecord(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class SkillRecord(KaitaiStruct):
        """How far a skill has been raised.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L451
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.SkillRecord, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.ranks = self._io.read_u2le()
            self.adjust_experience = self._io.read_u2le()
            self.advancement_class = KaitaiStream.resolve_enum(character_enums.CharacterEnums.SkillAdvancementClass, self._io.read_u4le())
            self.experience_spent = self._io.read_u4le()
            self.starting_value = self._io.read_u4le()
            self.last_check_difficulty = self._io.read_u4le()
            self.last_used_time = self._io.read_f8le()


        def _fetch_instances(self):
            pass


    class SkillTable(KaitaiStruct):
        """A creature's skills."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.SkillTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Advancement.SkillEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class TrainTrainAttribute(KaitaiStruct):
        """Spends experience on an attribute.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRaiseAttribute.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Train.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.TrainTrainAttribute, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.attribute = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Attribute, self._io.read_u4le())
            self.experience = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TrainTrainAttribute2nd(KaitaiStruct):
        """Spends experience on the maximum of a vital.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRaiseVital.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Train.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.TrainTrainAttribute2nd, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.vital = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Vital, self._io.read_u4le())
            self.experience = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TrainTrainSkill(KaitaiStruct):
        """Spends experience on a skill.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRaiseSkill.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Train.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.TrainTrainSkill, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.skill = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.experience = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TrainTrainSkillAdvancementClass(KaitaiStruct):
        """Spends skill credits to train a skill.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTrainSkill.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Train.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.TrainTrainSkillAdvancementClass, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.skill = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.credits = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class VitalRecord(KaitaiStruct):
        """How far the maximum of a vital has been raised, and its present value.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L517
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Advancement.VitalRecord, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.ranks = self._io.read_u4le()
            self.starting_value = self._io.read_u4le()
            self.experience_spent = self._io.read_u4le()
            self.current = self._io.read_u4le()


        def _fetch_instances(self):
            pass



