# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import magic
from . import weenie_templates
from . import properties
from . import advancement
from . import inventory
from . import player_settings
from . import item_enums
from . import emote_scripts
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class PlayerDescription(KaitaiStruct):
    """Everything that the client learns about its character on entering the world."""

    class PropertyFlags(IntEnum):
        int_properties = 1
        bool_properties = 2
        float_properties = 4
        data_id_properties = 8
        string_properties = 16
        position_properties = 32
        instance_id_properties = 64
        int64_properties = 128

    class SectionFlags(IntEnum):
        attributes = 1
        skills = 2
        body_parts = 4
        filtered_events = 8
        emotes = 16
        creation_profiles = 32
        book = 64
        generators = 128
        spell_book = 256
        enchantments = 512
        generator_registry = 1024
        generator_queue = 2048
    def __init__(self, _io, _parent=None, _root=None):
        super(PlayerDescription, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class EquippedItem(KaitaiStruct):
        """Something that the player wears or wields.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L786
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerDescription.EquippedItem, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.location = self._io.read_u4le()
            self.coverage = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class LoginPlayerDescription(KaitaiStruct):
        """Gives the player's properties, skills, spells, settings and inventory.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPlayerDescription.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerDescription.LoginPlayerDescription, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.property_flags = self._io.read_u4le()
            self.weenie_type = KaitaiStream.resolve_enum(item_enums.ItemEnums.WeenieType, self._io.read_u4le())
            if self.property_flags & int(PlayerDescription.PropertyFlags.int_properties) != 0:
                pass
                self.int_properties = properties.Properties.IntPropertyTable(self._io)

            if self.property_flags & int(PlayerDescription.PropertyFlags.int64_properties) != 0:
                pass
                self.int64_properties = properties.Properties.Int64PropertyTable(self._io)

            if self.property_flags & int(PlayerDescription.PropertyFlags.bool_properties) != 0:
                pass
                self.bool_properties = properties.Properties.BoolPropertyTable(self._io)

            if self.property_flags & int(PlayerDescription.PropertyFlags.float_properties) != 0:
                pass
                self.float_properties = properties.Properties.FloatPropertyTable(self._io)

            if self.property_flags & int(PlayerDescription.PropertyFlags.string_properties) != 0:
                pass
                self.string_properties = properties.Properties.StringPropertyTable(self._io)

            if self.property_flags & int(PlayerDescription.PropertyFlags.data_id_properties) != 0:
                pass
                self.data_id_properties = properties.Properties.DataIdPropertyTable(self._io)

            if self.property_flags & int(PlayerDescription.PropertyFlags.instance_id_properties) != 0:
                pass
                self.instance_id_properties = properties.Properties.InstanceIdPropertyTable(self._io)

            if self.property_flags & int(PlayerDescription.PropertyFlags.position_properties) != 0:
                pass
                self.position_properties = properties.Properties.PositionPropertyTable(self._io)

            self.section_flags = self._io.read_u4le()
            self.has_health = self._io.read_u4le()
            if self.section_flags & int(PlayerDescription.SectionFlags.attributes) != 0:
                pass
                self.attributes = advancement.Advancement.AttributeSet(self._io)

            if self.section_flags & int(PlayerDescription.SectionFlags.skills) != 0:
                pass
                self.skills = advancement.Advancement.SkillTable(self._io)

            if self.section_flags & int(PlayerDescription.SectionFlags.body_parts) != 0:
                pass
                self.body_parts = weenie_templates.WeenieTemplates.BodyPartTable(self._io)

            if self.section_flags & int(PlayerDescription.SectionFlags.spell_book) != 0:
                pass
                self.spell_book = magic.Magic.SpellBookTable(self._io)

            if self.section_flags & int(PlayerDescription.SectionFlags.enchantments) != 0:
                pass
                self.enchantments = magic.Magic.EnchantmentRegistry(self._io)

            if self.section_flags & int(PlayerDescription.SectionFlags.filtered_events) != 0:
                pass
                self.num_filtered_events = self._io.read_u4le()
                if not self.num_filtered_events <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_filtered_events, self._io, u"/types/login_player_description/seq/17")

            if self.section_flags & int(PlayerDescription.SectionFlags.filtered_events) != 0:
                pass
                self.filtered_events = []
                for i in range(self.num_filtered_events):
                    self.filtered_events.append(self._io.read_u4le())


            if self.section_flags & int(PlayerDescription.SectionFlags.emotes) != 0:
                pass
                self.emotes = emote_scripts.EmoteScripts.EmoteTable(self._io)

            if self.section_flags & int(PlayerDescription.SectionFlags.creation_profiles) != 0:
                pass
                self.num_creation_profiles = self._io.read_u4le()
                if not self.num_creation_profiles <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_creation_profiles, self._io, u"/types/login_player_description/seq/20")

            if self.section_flags & int(PlayerDescription.SectionFlags.creation_profiles) != 0:
                pass
                self.creation_profiles = []
                for i in range(self.num_creation_profiles):
                    self.creation_profiles.append(weenie_templates.WeenieTemplates.CreationProfile(self._io))


            if self.section_flags & int(PlayerDescription.SectionFlags.book) != 0:
                pass
                self.book = weenie_templates.WeenieTemplates.PageList(self._io)

            if self.section_flags & int(PlayerDescription.SectionFlags.generators) != 0:
                pass
                self.num_generators = self._io.read_u4le()
                if not self.num_generators <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_generators, self._io, u"/types/login_player_description/seq/23")

            if self.section_flags & int(PlayerDescription.SectionFlags.generators) != 0:
                pass
                self.generators = []
                for i in range(self.num_generators):
                    self.generators.append(weenie_templates.WeenieTemplates.GeneratorProfile(self._io))


            if self.section_flags & int(PlayerDescription.SectionFlags.generator_registry) != 0:
                pass
                self.generator_registry = weenie_templates.WeenieTemplates.GeneratedObjectTable(self._io)

            if self.section_flags & int(PlayerDescription.SectionFlags.generator_queue) != 0:
                pass
                self.num_generator_queue = self._io.read_u4le()
                if not self.num_generator_queue <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_generator_queue, self._io, u"/types/login_player_description/seq/26")

            if self.section_flags & int(PlayerDescription.SectionFlags.generator_queue) != 0:
                pass
                self.generator_queue = []
                for i in range(self.num_generator_queue):
                    self.generator_queue.append(weenie_templates.WeenieTemplates.QueuedGeneration(self._io))


            self.settings = player_settings.PlayerSettings.PlayerModule(self._io)
            self.num_contents = self._io.read_u4le()
            if not self.num_contents <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_contents, self._io, u"/types/login_player_description/seq/29")
            self.contents = []
            for i in range(self.num_contents):
                self.contents.append(inventory.Inventory.ContainedItem(self._io))

            self.num_equipment = self._io.read_u4le()
            if not self.num_equipment <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_equipment, self._io, u"/types/login_player_description/seq/31")
            self.equipment = []
            for i in range(self.num_equipment):
                self.equipment.append(PlayerDescription.EquippedItem(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            if self.property_flags & int(PlayerDescription.PropertyFlags.int_properties) != 0:
                pass
                self.int_properties._fetch_instances()

            if self.property_flags & int(PlayerDescription.PropertyFlags.int64_properties) != 0:
                pass
                self.int64_properties._fetch_instances()

            if self.property_flags & int(PlayerDescription.PropertyFlags.bool_properties) != 0:
                pass
                self.bool_properties._fetch_instances()

            if self.property_flags & int(PlayerDescription.PropertyFlags.float_properties) != 0:
                pass
                self.float_properties._fetch_instances()

            if self.property_flags & int(PlayerDescription.PropertyFlags.string_properties) != 0:
                pass
                self.string_properties._fetch_instances()

            if self.property_flags & int(PlayerDescription.PropertyFlags.data_id_properties) != 0:
                pass
                self.data_id_properties._fetch_instances()

            if self.property_flags & int(PlayerDescription.PropertyFlags.instance_id_properties) != 0:
                pass
                self.instance_id_properties._fetch_instances()

            if self.property_flags & int(PlayerDescription.PropertyFlags.position_properties) != 0:
                pass
                self.position_properties._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.attributes) != 0:
                pass
                self.attributes._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.skills) != 0:
                pass
                self.skills._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.body_parts) != 0:
                pass
                self.body_parts._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.spell_book) != 0:
                pass
                self.spell_book._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.enchantments) != 0:
                pass
                self.enchantments._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.filtered_events) != 0:
                pass

            if self.section_flags & int(PlayerDescription.SectionFlags.filtered_events) != 0:
                pass
                for i in range(len(self.filtered_events)):
                    pass


            if self.section_flags & int(PlayerDescription.SectionFlags.emotes) != 0:
                pass
                self.emotes._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.creation_profiles) != 0:
                pass

            if self.section_flags & int(PlayerDescription.SectionFlags.creation_profiles) != 0:
                pass
                for i in range(len(self.creation_profiles)):
                    pass
                    self.creation_profiles[i]._fetch_instances()


            if self.section_flags & int(PlayerDescription.SectionFlags.book) != 0:
                pass
                self.book._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.generators) != 0:
                pass

            if self.section_flags & int(PlayerDescription.SectionFlags.generators) != 0:
                pass
                for i in range(len(self.generators)):
                    pass
                    self.generators[i]._fetch_instances()


            if self.section_flags & int(PlayerDescription.SectionFlags.generator_registry) != 0:
                pass
                self.generator_registry._fetch_instances()

            if self.section_flags & int(PlayerDescription.SectionFlags.generator_queue) != 0:
                pass

            if self.section_flags & int(PlayerDescription.SectionFlags.generator_queue) != 0:
                pass
                for i in range(len(self.generator_queue)):
                    pass
                    self.generator_queue[i]._fetch_instances()


            self.settings._fetch_instances()
            for i in range(len(self.contents)):
                pass
                self.contents[i]._fetch_instances()

            for i in range(len(self.equipment)):
                pass
                self.equipment[i]._fetch_instances()




