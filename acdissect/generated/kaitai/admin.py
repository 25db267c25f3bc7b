# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import geometry
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Admin(KaitaiStruct):

    class EnvironmentChange(IntEnum):
        clear = 0
        red_fog = 1
        blue_fog = 2
        white_fog = 3
        green_fog = 4
        black_fog = 5
        black_fog2 = 6
        roar_sound = 101
        bell_sound = 102
        chant1_sound = 103
        chant2_sound = 104
        dark_whispers1_sound = 105
        dark_whispers2_sound = 106
        dark_laugh_sound = 107
        dark_wind_sound = 108
        dark_speech_sound = 109
        drums_sound = 110
        ghost_speak_sound = 111
        breathing_sound = 112
        howl_sound = 113
        lost_souls_sound = 114
        squeal_sound = 117
        thunder1_sound = 118
        thunder2_sound = 119
        thunder3_sound = 120
        thunder4_sound = 121
        thunder5_sound = 122
        thunder6_sound = 123
    def __init__(self, _io, _parent=None, _root=None):
        super(Admin, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class AccountRecord(KaitaiStruct):
        """One account in a list for staff.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L6739
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AccountRecord, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.account = primitives.Primitives.Pstring(self._io)
            self.bookie_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.account._fetch_instances()


    class AdminEnvirons(KaitaiStruct):
        """Changes the fog, or plays an ambient sound.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageAdminEnvirons.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminEnvirons, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.change = KaitaiStream.resolve_enum(Admin.EnvironmentChange, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class AdminQueryPlugin(KaitaiStruct):
        """Asks the client about one plugin.
        
        .. seealso::
           The retail client's CM_Admin, which has no public source
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/PacketOpcode.cs#L431
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminQueryPlugin, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.context = self._io.read_u4le()
            self.plugin_name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.plugin_name._fetch_instances()


    class AdminQueryPluginList(KaitaiStruct):
        """Asks the client which plugins it runs.
        
        .. seealso::
           The retail client's CM_Admin, which has no public source
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/PacketOpcode.cs#L428
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminQueryPluginList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.context = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class AdminQueryPluginListResponse(KaitaiStruct):
        """Lists the plugins that the client runs.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L7359
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminQueryPluginListResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.context = self._io.read_u4le()
            self.plugins = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.plugins._fetch_instances()


    class AdminQueryPluginResponse(KaitaiStruct):
        """Describes one of the client's plugins.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L7363
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminQueryPluginResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.context = self._io.read_u4le()
            self.success = self._io.read_u4le()
            self.plugin_name = primitives.Primitives.Pstring(self._io)
            self.author = primitives.Primitives.Pstring(self._io)
            self.email = primitives.Primitives.Pstring(self._io)
            self.web_page = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.plugin_name._fetch_instances()
            self.author._fetch_instances()
            self.email._fetch_instances()
            self.web_page._fetch_instances()


    class AdminQueryPluginResponse2(KaitaiStruct):
        """Passes a plugin's description on to the member of staff who asked.
        
        .. seealso::
           The retail client's CM_Admin, which has no public source
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/PacketOpcode.cs#L433
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminQueryPluginResponse2, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.player_name = primitives.Primitives.Pstring(self._io)
            self.plugin_name = primitives.Primitives.Pstring(self._io)
            self.author = primitives.Primitives.Pstring(self._io)
            self.email = primitives.Primitives.Pstring(self._io)
            self.web_page = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.player_name._fetch_instances()
            self.plugin_name._fetch_instances()
            self.author._fetch_instances()
            self.email._fetch_instances()
            self.web_page._fetch_instances()


    class AdminReceiveAccountData(KaitaiStruct):
        """Lists accounts for a member of staff.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L8352
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminReceiveAccountData, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.unknown = self._io.read_u4le()
            self.num_accounts = self._io.read_u4le()
            if not self.num_accounts <= 1000000:
                raise kaitaistruct.ValidationGreaterThanError(1000000, self.num_accounts, self._io, u"/types/admin_receive_account_data/seq/1")
            self.accounts = []
            for i in range(self.num_accounts):
                self.accounts.append(Admin.AccountRecord(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.accounts)):
                pass
                self.accounts[i]._fetch_instances()



    class AdminReceivePlayerData(KaitaiStruct):
        """Lists characters for a member of staff.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L8356
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminReceivePlayerData, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.unknown = self._io.read_s4le()
            self.num_players = self._io.read_u4le()
            if not self.num_players <= 1000000:
                raise kaitaistruct.ValidationGreaterThanError(1000000, self.num_players, self._io, u"/types/admin_receive_player_data/seq/1")
            self.players = []
            for i in range(self.num_players):
                self.players.append(Admin.PlayerRecord(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.players)):
                pass
                self.players[i]._fetch_instances()



    class AdminSendAdminGetServerVersion(KaitaiStruct):
        """Asks which version the server runs.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/GetServerVersionHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminSendAdminGetServerVersion, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AdminSendAdminRestoreCharacter(KaitaiStruct):
        """Restores a character that awaits deletion.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdminSendAdminRestoreCharacter, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)
            self.account = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            self.account._fetch_instances()


    class AdvocateTeleport(KaitaiStruct):
        """Teleports a member of staff to a place picked on the map.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAdvocateTeleport.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Advocate.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.AdvocateTeleport, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.position = geometry.Geometry.Position(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            self.position._fetch_instances()


    class MiscPortalStorm(KaitaiStruct):
        """Says that a portal storm has carried the character away.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPortalStorm.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Misc.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.MiscPortalStorm, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class MiscPortalStormBrewing(KaitaiStruct):
        """Warns that the area is crowded enough for a portal storm.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPortalStormBrewing.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Misc.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.MiscPortalStormBrewing, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.extent = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class MiscPortalStormImminent(KaitaiStruct):
        """Warns that a portal storm is about to strike.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPortalStormImminent.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Misc.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.MiscPortalStormImminent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.extent = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class MiscPortalStormSubsided(KaitaiStruct):
        """Says that the danger of a portal storm has passed.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPortalStormSubsided.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Misc.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.MiscPortalStormSubsided, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class PlayerRecord(KaitaiStruct):
        """One character in a list for staff.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L6743
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Admin.PlayerRecord, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.bookie_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()



