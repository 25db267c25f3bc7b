# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Fellowship(KaitaiStruct):

    class FellowUpdateType(IntEnum):
        undef = 0
        full = 1
        stats = 2
        vitals = 3
    def __init__(self, _io, _parent=None, _root=None):
        super(Fellowship, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class DepartureEntry(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.DepartureEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class DepartureTable(KaitaiStruct):
        """When each former member left a locked fellowship, by id."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.DepartureTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Fellowship.DepartureEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class Fellow(KaitaiStruct):
        """One member of a fellowship.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs#L286
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.Fellow, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.xp_cached = self._io.read_u4le()
            self.luminance_cached = self._io.read_u4le()
            self.level = self._io.read_u4le()
            self.max_health = self._io.read_u4le()
            self.max_stamina = self._io.read_u4le()
            self.max_mana = self._io.read_u4le()
            self.health = self._io.read_u4le()
            self.stamina = self._io.read_u4le()
            self.mana = self._io.read_u4le()
            self.share_loot = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class FellowEntry(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = Fellowship.Fellow(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class FellowTable(KaitaiStruct):
        """The members, by id."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Fellowship.FellowEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class FellowshipAssignNewLeader(KaitaiStruct):
        """Hands the lead to another member.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipAssignNewLeader.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipAssignNewLeader, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class FellowshipChangeFellowOpeness(KaitaiStruct):
        """Sets whether every member may recruit, or only the leader.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipChangeOpenness.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipChangeFellowOpeness, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.is_open = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class FellowshipCreate(KaitaiStruct):
        """Founds a fellowship.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipCreate.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipCreate, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.share_xp = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class FellowshipDisband(KaitaiStruct):
        """Says that the fellowship has ended.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipDisband.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipDisband, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class FellowshipDismissC2s(KaitaiStruct):
        """Removes a member from the fellowship.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipDismiss.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipDismissC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class FellowshipDismissS2c(KaitaiStruct):
        """Says that a member was removed from the fellowship.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipDismiss.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipDismissS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class FellowshipFellowStatsDone(KaitaiStruct):
        """Marks the end of a run of updates to members' statistics.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L7649
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipFellowStatsDone, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class FellowshipFellowUpdateDone(KaitaiStruct):
        """Marks the end of a run of member updates.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipFellowUpdateDone.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipFellowUpdateDone, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class FellowshipFullUpdate(KaitaiStruct):
        """Describes the fellowship and all its members.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipFullUpdate.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipFullUpdate, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.members = Fellowship.FellowTable(self._io, self, self._root)
            self.name = primitives.Primitives.Pstring(self._io)
            self.leader_id = self._io.read_u4le()
            self.share_xp = self._io.read_u4le()
            self.even_xp_split = self._io.read_u4le()
            self.is_open = self._io.read_u4le()
            self.is_locked = self._io.read_u4le()
            self.departed = Fellowship.DepartureTable(self._io, self, self._root)
            if (not (self._io.is_eof())):
                pass
                self.locks = Fellowship.LockTable(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            self.members._fetch_instances()
            self.name._fetch_instances()
            self.departed._fetch_instances()
            if (not (self._io.is_eof())):
                pass
                self.locks._fetch_instances()



    class FellowshipLock(KaitaiStruct):
        """One lock on a fellowship.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Structure/FellowshipLockData.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipLock, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.unknown1 = self._io.read_u4le()
            self.unknown2 = self._io.read_u4le()
            self.unknown3 = self._io.read_u4le()
            self.time = self._io.read_u4le()
            self.sequence = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class FellowshipQuitC2s(KaitaiStruct):
        """Leaves the fellowship.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipQuit.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipQuitC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.disband = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class FellowshipQuitS2c(KaitaiStruct):
        """Says that a member has left the fellowship.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipQuit.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipQuitS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class FellowshipRecruit(KaitaiStruct):
        """Invites a player into the fellowship.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipRecruit.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipRecruit, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class FellowshipUpdateFellow(KaitaiStruct):
        """Adds a member to the fellowship, or updates one.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipUpdateFellow.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipUpdateFellow, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.fellow = Fellowship.Fellow(self._io, self, self._root)
            self.update_type = KaitaiStream.resolve_enum(Fellowship.FellowUpdateType, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            self.fellow._fetch_instances()


    class FellowshipUpdateRequest(KaitaiStruct):
        """Starts or stops updates for the fellowship panel.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipUpdateRequest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.FellowshipUpdateRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.subscribe = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class LockEntry(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.LockEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = primitives.Primitives.Pstring(self._io)
            self.value = Fellowship.FellowshipLock(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.key._fetch_instances()
            self.value._fetch_instances()


    class LockTable(KaitaiStruct):
        """The locks that quests have put on the fellowship, by name."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Fellowship.LockTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Fellowship.LockEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()




