# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Patching(KaitaiStruct):

    class DatFile(IntEnum):
        portal = 1
        cell = 2
        language = 3

    class Language(IntEnum):
        invalid = 0
        english = 1

    class ResourceType(IntEnum):
        land_block = 1
        land_block_info = 2
        env_cell = 3
        land_block_objects = 4
        instantiation = 5
        graphics_object = 6
        setup = 7
        animation = 8
        animation_hook = 9
        palette = 10
        surface_texture = 11
        texture = 12
        surface = 13
        motion_table = 14
        wave = 15
        environment = 16
        chat_pose_table = 17
        object_hierarchy = 18
        bad_data = 19
        taboo_table = 20
        file_to_id = 21
        name_filter_table = 22
        monitored_properties = 23
        palette_set = 24
        clothing = 25
        degrade_info = 26
        scene = 27
        region = 28
        key_map = 29
        render_texture = 30
        render_material = 31
        material_modifier = 32
        material_instance = 33
        sound_table = 34
        ui_layout = 35
        enum_mapper = 36
        string_table = 37
        did_mapper = 38
        action_map = 39
        dual_did_mapper = 40
        string = 41
        particle_emitter = 42
        physics_script = 43
        physics_script_table = 44
        master_property = 45
        font = 46
        font_local = 47
        string_state = 48
        db_properties = 49
        render_mesh = 67
        weenie_defaults = 268435457
        character_generator = 268435458
        secondary_attribute_table = 268435459
        skill_table = 268435460
        spell_table = 268435461
        spell_component_table = 268435462
        treasure_table = 268435463
        craft_table = 268435464
        xp_table = 268435465
        quests = 268435466
        game_event_table = 268435467
        quality_filter = 268435468
        combat_table = 268435469
        item_mutation = 268435470
        contract_table = 268435472
    def __init__(self, _io, _parent=None, _root=None):
        super(Patching, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class CompressedResource(KaitaiStruct):
        """A resource compressed with zlib."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.CompressedResource, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.len_data = self._io.read_u4le()
            if not self.len_data >= 8:
                raise kaitaistruct.ValidationLessThanError(8, self.len_data, self._io, u"/types/compressed_resource/seq/0")
            if not self.len_data <= 268435456:
                raise kaitaistruct.ValidationGreaterThanError(268435456, self.len_data, self._io, u"/types/compressed_resource/seq/0")
            self.uncompressed_size = self._io.read_u4le()
            self.data = self._io.read_bytes(self.len_data - 8)


        def _fetch_instances(self):
            pass


    class DatIterations(KaitaiStruct):
        """The iterations that one DAT file holds.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L951
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DatIterations, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.dat_type = self._io.read_u4le()
            self.dat_file = KaitaiStream.resolve_enum(Patching.DatFile, self._io.read_u4le())
            self.iterations = primitives.Primitives.IterationSet(self._io)


        def _fetch_instances(self):
            pass
            self.iterations._fetch_instances()


    class DatRevision(KaitaiStruct):
        """What one iteration changes in a DAT file.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L1026
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DatRevision, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.dat_type = self._io.read_u4le()
            self.dat_file = KaitaiStream.resolve_enum(Patching.DatFile, self._io.read_u4le())
            self.iteration = self._io.read_u4le()
            self.num_download_ids = self._io.read_u4le()
            if not self.num_download_ids <= 10000000:
                raise kaitaistruct.ValidationGreaterThanError(10000000, self.num_download_ids, self._io, u"/types/dat_revision/seq/3")
            self.download_ids = []
            for i in range(self.num_download_ids):
                self.download_ids.append(self._io.read_u4le())

            self.num_purge_ids = self._io.read_u4le()
            if not self.num_purge_ids <= 10000000:
                raise kaitaistruct.ValidationGreaterThanError(10000000, self.num_purge_ids, self._io, u"/types/dat_revision/seq/5")
            self.purge_ids = []
            for i in range(self.num_purge_ids):
                self.purge_ids.append(self._io.read_u4le())



        def _fetch_instances(self):
            pass
            for i in range(len(self.download_ids)):
                pass

            for i in range(len(self.purge_ids)):
                pass



    class DddBeginDddMessage(KaitaiStruct):
        """Announces a patch: the iterations that the client lacks, and what each one changes.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDBeginDDD.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DddBeginDddMessage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.total_bytes = self._io.read_u4le()
            self.num_revisions = self._io.read_u4le()
            if not self.num_revisions <= 1000000:
                raise kaitaistruct.ValidationGreaterThanError(1000000, self.num_revisions, self._io, u"/types/ddd_begin_ddd_message/seq/1")
            self.revisions = []
            for i in range(self.num_revisions):
                self.revisions.append(Patching.DatRevision(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.revisions)):
                pass
                self.revisions[i]._fetch_instances()



    class DddDataMessage(KaitaiStruct):
        """Delivers one resource for a DAT file.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDDataMessage.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DddDataMessage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.dat_type = self._io.read_u4le()
            self.dat_file = KaitaiStream.resolve_enum(Patching.DatFile, self._io.read_u4le())
            self.resource_type = KaitaiStream.resolve_enum(Patching.ResourceType, self._io.read_u4le())
            self.resource_id = self._io.read_u4le()
            self.iteration = self._io.read_u4le()
            self.is_compressed = self._io.read_u1()
            self.version = self._io.read_u4le()
            _on = self.is_compressed
            if _on == 0:
                pass
                self.resource = Patching.PlainResource(self._io, self, self._root)
            else:
                pass
                self.resource = Patching.CompressedResource(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            _on = self.is_compressed
            if _on == 0:
                pass
                self.resource._fetch_instances()
            else:
                pass
                self.resource._fetch_instances()


    class DddErrorMessage(KaitaiStruct):
        """Refuses a request for a resource.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDErrorMessage.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DddErrorMessage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.resource_type = KaitaiStream.resolve_enum(Patching.ResourceType, self._io.read_u4le())
            self.resource_id = self._io.read_u4le()
            self.error = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class DddInterrogationMessage(KaitaiStruct):
        """Asks which iterations of its DAT files the client holds.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDInterrogation.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DddInterrogationMessage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.region = self._io.read_u4le()
            self.name_rule_language = KaitaiStream.resolve_enum(Patching.Language, self._io.read_u4le())
            self.product_id = self._io.read_u4le()
            self.num_languages = self._io.read_u4le()
            if not self.num_languages <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_languages, self._io, u"/types/ddd_interrogation_message/seq/3")
            self.languages = []
            for i in range(self.num_languages):
                self.languages.append(KaitaiStream.resolve_enum(Patching.Language, self._io.read_u4le()))



        def _fetch_instances(self):
            pass
            for i in range(len(self.languages)):
                pass



    class DddInterrogationResponseMessage(KaitaiStruct):
        """Lists the iterations that each of the client's DAT files holds.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DddInterrogationResponseMessage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.language = KaitaiStream.resolve_enum(Patching.Language, self._io.read_u4le())
            self.num_files = self._io.read_u4le()
            if not self.num_files <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_files, self._io, u"/types/ddd_interrogation_response_message/seq/1")
            self.files = []
            for i in range(self.num_files):
                self.files.append(Patching.DatIterations(self._io, self, self._root))

            self.num_files_without_keys = self._io.read_u4le()
            if not self.num_files_without_keys <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_files_without_keys, self._io, u"/types/ddd_interrogation_response_message/seq/3")
            self.files_without_keys = []
            for i in range(self.num_files_without_keys):
                self.files_without_keys.append(Patching.DatIterations(self._io, self, self._root))

            self.flags = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            for i in range(len(self.files)):
                pass
                self.files[i]._fetch_instances()

            for i in range(len(self.files_without_keys)):
                pass
                self.files_without_keys[i]._fetch_instances()



    class DddOnEndDddC2s(KaitaiStruct):
        """Tells the server that the client has finished patching.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/DDDHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DddOnEndDddC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class DddOnEndDddS2c(KaitaiStruct):
        """Tells the client that there is nothing more to patch.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDEndDDD.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DddOnEndDddS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class DddRequestDataMessage(KaitaiStruct):
        """Asks for a resource that the client's DAT files lack.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/DDDHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.DddRequestDataMessage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.resource_type = KaitaiStream.resolve_enum(Patching.ResourceType, self._io.read_u4le())
            self.resource_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class PlainResource(KaitaiStruct):
        """A resource as the DAT file stores it."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Patching.PlainResource, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.len_data = self._io.read_u4le()
            if not self.len_data >= 4:
                raise kaitaistruct.ValidationLessThanError(4, self.len_data, self._io, u"/types/plain_resource/seq/0")
            if not self.len_data <= 268435456:
                raise kaitaistruct.ValidationGreaterThanError(268435456, self.len_data, self._io, u"/types/plain_resource/seq/0")
            self.data = self._io.read_bytes(self.len_data - 4)


        def _fetch_instances(self):
            pass



