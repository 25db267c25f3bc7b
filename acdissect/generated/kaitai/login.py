# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import character_enums
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Login(KaitaiStruct):

    class CharGenResult(IntEnum):
        undef = 0
        ok = 1
        pending = 2
        name_in_use = 3
        name_banned = 4
        corrupt = 5
        database_down = 6
        admin_privilege_denied = 7

    class CharacterError(IntEnum):
        undef = 0
        logon = 1
        logged_on = 2
        account_logon = 3
        server_crash = 4
        logoff = 5
        delete = 6
        no_premade = 7
        account_in_use = 8
        account_invalid = 9
        account_doesnt_exist = 10
        enter_game_generic = 11
        enter_game_stress_account = 12
        enter_game_character_in_world = 13
        enter_game_player_account_missing = 14
        enter_game_character_not_owned = 15
        enter_game_character_in_world_server = 16
        enter_game_old_character = 17
        enter_game_corrupt_character = 18
        enter_game_start_server_down = 19
        enter_game_couldnt_place_character = 20
        logon_server_full = 21
        character_is_booted = 22
        enter_game_character_locked = 23
        subscription_expired = 24
    def __init__(self, _io, _parent=None, _root=None):
        super(Login, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class CharacterCharGenVerificationResponse(KaitaiStruct):
        """Answers a request to create or restore a character.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterCreateResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterRestore.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.CharacterCharGenVerificationResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.result = KaitaiStream.resolve_enum(Login.CharGenResult, self._io.read_u4le())
            if self.result == Login.CharGenResult.ok:
                pass
                self.character = Login.CharacterIdentity(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            if self.result == Login.CharGenResult.ok:
                pass
                self.character._fetch_instances()



    class CharacterCharacterDeleteC2s(KaitaiStruct):
        """Asks to delete a character.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/CharacterHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.CharacterCharacterDeleteC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.account = primitives.Primitives.Pstring(self._io)
            self.slot = self._io.read_s4le()


        def _fetch_instances(self):
            pass
            self.account._fetch_instances()


    class CharacterCharacterDeleteS2c(KaitaiStruct):
        """Confirms that a character is marked for deletion.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterDelete.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.CharacterCharacterDeleteS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterCharacterError(KaitaiStruct):
        """Reports why logging on, entering the world or deleting a character failed.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterError.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.CharacterCharacterError, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(Login.CharacterError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CharacterIdentity(KaitaiStruct):
        """One character of an account.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L85
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.CharacterIdentity, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.guid = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)
            self.seconds_greyed_out = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class CharacterSendCharGenResult(KaitaiStruct):
        """Asks to create a character with the choices made on the creation screens.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/CharacterHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.CharacterSendCharGenResult, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.account = primitives.Primitives.Pstring(self._io)
            self.version = self._io.read_u4le()
            self.heritage = KaitaiStream.resolve_enum(character_enums.CharacterEnums.HeritageGroup, self._io.read_u4le())
            self.gender = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Gender, self._io.read_u4le())
            self.eyes_strip = self._io.read_s4le()
            self.nose_strip = self._io.read_s4le()
            self.mouth_strip = self._io.read_s4le()
            self.hair_color = self._io.read_s4le()
            self.eye_color = self._io.read_s4le()
            self.hair_style = self._io.read_s4le()
            self.headgear_style = self._io.read_s4le()
            self.headgear_color = self._io.read_u4le()
            self.shirt_style = self._io.read_s4le()
            self.shirt_color = self._io.read_u4le()
            self.trousers_style = self._io.read_s4le()
            self.trousers_color = self._io.read_u4le()
            self.footwear_style = self._io.read_s4le()
            self.footwear_color = self._io.read_u4le()
            self.skin_shade = self._io.read_f8le()
            self.hair_shade = self._io.read_f8le()
            self.headgear_shade = self._io.read_f8le()
            self.shirt_shade = self._io.read_f8le()
            self.trousers_shade = self._io.read_f8le()
            self.footwear_shade = self._io.read_f8le()
            self.template_index = self._io.read_s4le()
            self.strength = self._io.read_s4le()
            self.endurance = self._io.read_s4le()
            self.coordination = self._io.read_s4le()
            self.quickness = self._io.read_s4le()
            self.focus = self._io.read_s4le()
            self.self_attribute = self._io.read_s4le()
            self.slot = self._io.read_s4le()
            self.class_id = self._io.read_u4le()
            self.num_skills = self._io.read_u4le()
            if not self.num_skills <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_skills, self._io, u"/types/character_send_char_gen_result/seq/33")
            self.skills = []
            for i in range(self.num_skills):
                self.skills.append(KaitaiStream.resolve_enum(character_enums.CharacterEnums.SkillAdvancementClass, self._io.read_u4le()))

            self.name = primitives.Primitives.Pstring(self._io)
            self.start_area = self._io.read_u4le()
            self.is_admin = self._io.read_u4le()
            self.is_envoy = self._io.read_u4le()
            self.checksum = self._io.read_s4le()


        def _fetch_instances(self):
            pass
            self.account._fetch_instances()
            for i in range(len(self.skills)):
                pass

            self.name._fetch_instances()


    class CharacterSetPlayerVisualDesc(KaitaiStruct):
        """Shows an alert to the user. Despite its name, it describes no appearance.
        
        .. seealso::
           The retail client's UIQueueManager::ProcessNetBlobData, which has no public source
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/PacketOpcode.cs#L505
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.CharacterSetPlayerVisualDesc, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class LoginAccountBanned(KaitaiStruct):
        """Turns away a banned account.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageAccountBanned.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginAccountBanned, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.seconds_remaining = self._io.read_u4le()
            if (not (self._io.is_eof())):
                pass
                self.text = primitives.Primitives.Pstring(self._io)



        def _fetch_instances(self):
            pass
            if (not (self._io.is_eof())):
                pass
                self.text._fetch_instances()



    class LoginAccountBooted(KaitaiStruct):
        """Throws the account off the server, with the reason to show.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageBootAccount.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginAccountBooted, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            if (not (self._io.is_eof())):
                pass
                self.text = primitives.Primitives.Pstring(self._io)

            if (not (self._io.is_eof())):
                pass
                self.extra_text = primitives.Primitives.Pstring(self._io)



        def _fetch_instances(self):
            pass
            if (not (self._io.is_eof())):
                pass
                self.text._fetch_instances()

            if (not (self._io.is_eof())):
                pass
                self.extra_text._fetch_instances()



    class LoginAwaitingSubscriptionExpiration(KaitaiStruct):
        """Warns that the account's subscription is about to run out.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L8264
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginAwaitingSubscriptionExpiration, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.seconds_remaining = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class LoginEnterGameServerReady(KaitaiStruct):
        """Tells the client to go ahead and name the character that enters.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterEnterWorldServerReady.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginEnterGameServerReady, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class LoginLogOffCharacterC2s(KaitaiStruct):
        """Asks to take the character out of the world.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginLogOffCharacterC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class LoginLogOffCharacterS2c(KaitaiStruct):
        """Confirms that the character has left the world.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterLogOff.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginLogOffCharacterS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class LoginLoginCharacterSet(KaitaiStruct):
        """Lists the account's characters, for the selection screen.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterList.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginLoginCharacterSet, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.status = self._io.read_u4le()
            self.num_active = self._io.read_u4le()
            if not self.num_active <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_active, self._io, u"/types/login_login_character_set/seq/1")
            self.active = []
            for i in range(self.num_active):
                self.active.append(Login.CharacterIdentity(self._io, self, self._root))

            self.num_deleted = self._io.read_u4le()
            if not self.num_deleted <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_deleted, self._io, u"/types/login_login_character_set/seq/3")
            self.deleted = []
            for i in range(self.num_deleted):
                self.deleted.append(Login.CharacterIdentity(self._io, self, self._root))

            self.num_allowed_characters = self._io.read_u4le()
            self.account = primitives.Primitives.Pstring(self._io)
            self.use_turbine_chat = self._io.read_u4le()
            self.has_throne_of_destiny = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            for i in range(len(self.active)):
                pass
                self.active[i]._fetch_instances()

            for i in range(len(self.deleted)):
                pass
                self.deleted[i]._fetch_instances()

            self.account._fetch_instances()


    class LoginSendEnterWorld(KaitaiStruct):
        """Enters the world with a character from the list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/CharacterHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginSendEnterWorld, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.account = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.account._fetch_instances()


    class LoginSendEnterWorldRequest(KaitaiStruct):
        """Asks whether the server is ready for a character to enter the world.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/CharacterHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginSendEnterWorldRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class LoginWorldInfo(KaitaiStruct):
        """Names the world and tells how many players are connected.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageServerName.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Login.LoginWorldInfo, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.connections = self._io.read_s4le()
            self.max_connections = self._io.read_s4le()
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()



