# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import primitives
from . import error_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Character(KaitaiStruct):

    class ConfirmationType(IntEnum):
        undef = 0
        swear_allegiance = 1
        alter_skill = 2
        alter_attribute = 3
        fellowship = 4
        craft_interaction = 5
        augmentation = 6
        yes_no = 7
    def __init__(self, _io, _parent=None, _root=None):
        super(Character, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class BarberAppearance(KaitaiStruct):
        """The parts of a character's looks that a barber can change."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.BarberAppearance, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.base_palette_id = self._io.read_u4le()
            self.head_object_id = self._io.read_u4le()
            self.head_texture_id = self._io.read_u4le()
            self.default_head_texture_id = self._io.read_u4le()
            self.eyes_texture_id = self._io.read_u4le()
            self.default_eyes_texture_id = self._io.read_u4le()
            self.nose_texture_id = self._io.read_u4le()
            self.default_nose_texture_id = self._io.read_u4le()
            self.mouth_texture_id = self._io.read_u4le()
            self.default_mouth_texture_id = self._io.read_u4le()
            self.skin_palette_id = self._io.read_u4le()
            self.hair_palette_id = self._io.read_u4le()
            self.eyes_palette_id = self._io.read_u4le()
            self.setup_id = self._io.read_u4le()
            self.option1 = self._io.read_s4le()
            self.option2 = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class CharacterAbuseLogRequest(KaitaiStruct):
        """Reports another player for abuse.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterAbuseLogRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.status = self._io.read_u4le()
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            self.text._fetch_instances()


    class CharacterAddPlayerPermission(KaitaiStruct):
        """Lets another player loot the character's corpse.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddPlayerPermission.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterAddPlayerPermission, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class CharacterAddShortCut(KaitaiStruct):
        """Puts an item or a spell on the shortcut bar.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddShortcut.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterAddShortCut, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            self.object_id = self._io.read_u4le()
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterAddSpellFavorite(KaitaiStruct):
        """Puts a spell on a spell bar.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddSpellFavorite.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterAddSpellFavorite, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u4le()
            self.index = self._io.read_u4le()
            self.spell_bar = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterClearPlayerConsentList(KaitaiStruct):
        """Gives up the leave to loot anyone's corpse.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearPlayerConsentList.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterClearPlayerConsentList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterConfirmationDone(KaitaiStruct):
        """Withdraws a question that is still open.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventConfirmationDone.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterConfirmationDone, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.confirmation_type = KaitaiStream.resolve_enum(Character.ConfirmationType, self._io.read_u4le())
            self.context = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterConfirmationRequest(KaitaiStruct):
        """Puts a yes-or-no question to the player.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventConfirmationRequest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterConfirmationRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.confirmation_type = KaitaiStream.resolve_enum(Character.ConfirmationType, self._io.read_u4le())
            self.context = self._io.read_u4le()
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CharacterConfirmationResponse(KaitaiStruct):
        """Gives the player's answer to a question.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionConfirmationResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterConfirmationResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.confirmation_type = KaitaiStream.resolve_enum(Character.ConfirmationType, self._io.read_u4le())
            self.context = self._io.read_u4le()
            self.accepted = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterDisplayPlayerConsentList(KaitaiStruct):
        """Asks whose corpses the character may loot.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDisplayPlayerConsentList.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterDisplayPlayerConsentList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterEnterPklite(KaitaiStruct):
        """Makes the character a player killer lite.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionEnterPkLite.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterEnterPklite, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterFinishBarber(KaitaiStruct):
        """Submits the looks chosen at the barber's.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFinishBarber.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterFinishBarber, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.appearance = Character.BarberAppearance(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.appearance._fetch_instances()


    class CharacterLoginCompleteNotification(KaitaiStruct):
        """Says that the client has left portal space, after entering the world or teleporting.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionLoginComplete.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterLoginCompleteNotification, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterQueryAge(KaitaiStruct):
        """Asks how long a character has been played.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterQueryAge, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterQueryAgeResponse(KaitaiStruct):
        """Tells how long a character has been played.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventQueryAgeResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterQueryAgeResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.age = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            self.age._fetch_instances()


    class CharacterQueryBirth(KaitaiStruct):
        """Asks when a character was created.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterQueryBirth, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterRemoveFromPlayerConsentList(KaitaiStruct):
        """Gives up the leave to loot one player's corpse.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveFromPlayerConsentList.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterRemoveFromPlayerConsentList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class CharacterRemovePlayerPermission(KaitaiStruct):
        """Takes back a player's leave to loot the character's corpse.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemovePlayerPermission.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterRemovePlayerPermission, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class CharacterRemoveShortCut(KaitaiStruct):
        """Clears a place on the shortcut bar.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveShortcut.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterRemoveShortCut, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.index = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterRemoveSpellFavorite(KaitaiStruct):
        """Takes a spell off a spell bar.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveSpellFavorite.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterRemoveSpellFavorite, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u4le()
            self.spell_bar = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterRequestPing(KaitaiStruct):
        """Asks for a reply, to measure the round trip.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionPingRequest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterRequestPing, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterReturnPing(KaitaiStruct):
        """Answers a ping.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPingResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterReturnPing, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterServerSaysAttemptFailed(KaitaiStruct):
        """Refuses an action on an item, so that the client puts the item back.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventInventoryServerSaveFailed.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterServerSaysAttemptFailed, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CharacterSetDesiredComponentLevel(KaitaiStruct):
        """Sets how many of a spell component to restock at a vendor.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetDesiredComponentLevel.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterSetDesiredComponentLevel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.class_id = self._io.read_u4le()
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterSpellbookFilterEvent(KaitaiStruct):
        """Saves which schools and levels the spell book shows.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSpellbookFilter.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterSpellbookFilterEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.filters = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CharacterStartBarber(KaitaiStruct):
        """Opens the barber's window with the character's present looks.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventStartBarber.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterStartBarber, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.appearance = Character.BarberAppearance(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.appearance._fetch_instances()


    class CharacterSuicide(KaitaiStruct):
        """Kills the character at the player's own request.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDie.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterSuicide, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterTeleToLifestone(KaitaiStruct):
        """Recalls the character to its lifestone.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToLifestone.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterTeleToLifestone, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterTeleToMarketplace(KaitaiStruct):
        """Recalls the character to the Marketplace.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToMarketplace.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterTeleToMarketplace, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterTeleToPkArena(KaitaiStruct):
        """Recalls a player killer to an arena.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToPkArena.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterTeleToPkArena, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CharacterTeleToPklArena(KaitaiStruct):
        """Recalls a player killer lite to an arena.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToPklArena.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Character.CharacterTeleToPklArena, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass



