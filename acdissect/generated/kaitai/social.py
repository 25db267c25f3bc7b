# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import contract_enums
from . import title_enums
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Social(KaitaiStruct):

    class ContractStage(IntEnum):
        available = 1
        in_progress = 2
        done_or_pending_repeat = 3
        progress_counter = 4

    class FriendsUpdateType(IntEnum):
        full = 0
        added = 1
        removed = 2
        removed_silently = 3
        online_status = 4
    def __init__(self, _io, _parent=None, _root=None):
        super(Social, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class ContractEntry(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.ContractEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(contract_enums.ContractEnums.Contract, self._io.read_u4le())
            self.value = Social.ContractTracker(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class ContractTable(KaitaiStruct):
        """The progress of each contract."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.ContractTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Social.ContractEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class ContractTracker(KaitaiStruct):
        """A character's progress in one contract.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs#L272
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.ContractTracker, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.contract = KaitaiStream.resolve_enum(contract_enums.ContractEnums.Contract, self._io.read_u4le())
            self.stage = KaitaiStream.resolve_enum(Social.ContractStage, self._io.read_u4le())
            self.time_when_done = self._io.read_f8le()
            self.time_when_repeats = self._io.read_f8le()


        def _fetch_instances(self):
            pass


    class FriendInfo(KaitaiStruct):
        """One entry of the friends list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs#L117
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.FriendInfo, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.is_online = self._io.read_u4le()
            self.appear_offline = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)
            self.num_friend_ids = self._io.read_u4le()
            if not self.num_friend_ids <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.num_friend_ids, self._io, u"/types/friend_info/seq/4")
            self.friend_ids = []
            for i in range(self.num_friend_ids):
                self.friend_ids.append(self._io.read_u4le())

            self.num_friend_of_ids = self._io.read_u4le()
            if not self.num_friend_of_ids <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.num_friend_of_ids, self._io, u"/types/friend_info/seq/6")
            self.friend_of_ids = []
            for i in range(self.num_friend_of_ids):
                self.friend_of_ids.append(self._io.read_u4le())



        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            for i in range(len(self.friend_ids)):
                pass

            for i in range(len(self.friend_of_ids)):
                pass



    class SocialAbandonContract(KaitaiStruct):
        """Gives up a contract.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAbandonContract.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialAbandonContract, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.contract = KaitaiStream.resolve_enum(contract_enums.ContractEnums.Contract, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class SocialAddFriend(KaitaiStruct):
        """Adds a player to the friends list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddFriend.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialAddFriend, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class SocialAddOrSetCharacterTitle(KaitaiStruct):
        """Grants a title, or confirms the choice of one.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventUpdateTitle.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialAddOrSetCharacterTitle, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.title = KaitaiStream.resolve_enum(title_enums.TitleEnums.CharacterTitle, self._io.read_u4le())
            self.display = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class SocialCharacterTitleTable(KaitaiStruct):
        """Lists the titles that the character has earned.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCharacterTitle.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialCharacterTitleTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.display_title = KaitaiStream.resolve_enum(title_enums.TitleEnums.CharacterTitle, self._io.read_u4le())
            self.num_titles = self._io.read_u4le()
            if not self.num_titles <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.num_titles, self._io, u"/types/social_character_title_table/seq/2")
            self.titles = []
            for i in range(self.num_titles):
                self.titles.append(KaitaiStream.resolve_enum(title_enums.TitleEnums.CharacterTitle, self._io.read_u4le()))



        def _fetch_instances(self):
            pass
            for i in range(len(self.titles)):
                pass



    class SocialClearFriends(KaitaiStruct):
        """Empties the friends list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveAllFriends.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialClearFriends, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class SocialFriendsUpdate(KaitaiStruct):
        """Gives the whole friends list, or a change to it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFriendsListUpdate.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialFriendsUpdate, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_friends = self._io.read_u4le()
            if not self.num_friends <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.num_friends, self._io, u"/types/social_friends_update/seq/0")
            self.friends = []
            for i in range(self.num_friends):
                self.friends.append(Social.FriendInfo(self._io, self, self._root))

            self.update_type = KaitaiStream.resolve_enum(Social.FriendsUpdateType, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            for i in range(len(self.friends)):
                pass
                self.friends[i]._fetch_instances()



    class SocialRemoveFriend(KaitaiStruct):
        """Takes a player off the friends list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveFriend.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialRemoveFriend, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class SocialSendClientContractTracker(KaitaiStruct):
        """Adds, updates or removes one contract.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventSendClientContractTracker.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialSendClientContractTracker, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.tracker = Social.ContractTracker(self._io, self, self._root)
            self.remove = self._io.read_u4le()
            self.display = self._io.read_u4le()
            if self._io.size() - self._io.pos() >= 12:
                pass
                self.unused = []
                for i in range(3):
                    self.unused.append(self._io.read_u4le())




        def _fetch_instances(self):
            pass
            self.tracker._fetch_instances()
            if self._io.size() - self._io.pos() >= 12:
                pass
                for i in range(len(self.unused)):
                    pass




    class SocialSendClientContractTrackerTable(KaitaiStruct):
        """Lists the character's contracts.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventSendClientContractTrackerTable.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialSendClientContractTrackerTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.contracts = Social.ContractTable(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.contracts._fetch_instances()


    class SocialSendFriendsCommand(KaitaiStruct):
        """Asks for the friends list in its old, text form.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialSendFriendsCommand, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.command = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class SocialSetDisplayCharacterTitle(KaitaiStruct):
        """Chooses the title that others see.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetTitle.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Social.SocialSetDisplayCharacterTitle, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.title = KaitaiStream.resolve_enum(title_enums.TitleEnums.CharacterTitle, self._io.read_u4le())


        def _fetch_instances(self):
            pass



