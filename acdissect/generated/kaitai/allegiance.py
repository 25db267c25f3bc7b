# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import character_enums
from . import geometry
from . import primitives
from . import error_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Allegiance(KaitaiStruct):

    class HouseAction(IntEnum):
        undef = 0
        check_status = 1
        guest_open = 2
        guest_close = 3
        storage_open = 4
        storage_close = 5

    class LockAction(IntEnum):
        undef = 0
        unlock = 1
        lock = 2
        toggle = 3
        check = 4
        check_approved = 5
        clear_approved = 6

    class MemberFlags(IntEnum):
        logged_in = 1
        update = 2
        has_age = 4
        has_level = 8
        may_pass_up_experience = 16

    class OfficerLevel(IntEnum):
        undef = 0
        speaker = 1
        seneschal = 2
        castellan = 3
    def __init__(self, _io, _parent=None, _root=None):
        super(Allegiance, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class AllegianceAddAllegianceBan(KaitaiStruct):
        """Bans a player from the allegiance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddAllegianceBan.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAddAllegianceBan, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceAllegianceChatBoot(KaitaiStruct):
        """Throws a member out of the allegiance's chat room.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceChatBoot.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAllegianceChatBoot, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.reason = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            self.reason._fetch_instances()


    class AllegianceAllegianceChatGag(KaitaiStruct):
        """Silences a member in the allegiance's chat room, or lets them speak again.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceChatGag.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAllegianceChatGag, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.gagged = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceAllegianceInfoRequest(KaitaiStruct):
        """Asks about a member's place in the allegiance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceInfoRequest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAllegianceInfoRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceAllegianceInfoResponseEvent(KaitaiStruct):
        """Describes a member's place in the allegiance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAllegianceInfoResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAllegianceInfoResponseEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.profile = Allegiance.AllegianceProfile(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.profile._fetch_instances()


    class AllegianceAllegianceLoginNotificationEvent(KaitaiStruct):
        """Says that a member has entered or left the world.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAllegianceLoginNotification.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAllegianceLoginNotificationEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.is_online = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class AllegianceAllegianceUpdate(KaitaiStruct):
        """Describes the character's allegiance and its place in it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAllegianceUpdate.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAllegianceUpdate, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.rank = self._io.read_u4le()
            self.profile = Allegiance.AllegianceProfile(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.profile._fetch_instances()


    class AllegianceAllegianceUpdateAborted(KaitaiStruct):
        """Says that an allegiance update will not come.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAllegianceUpdateAborted, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class AllegianceAllegianceUpdateDone(KaitaiStruct):
        """Marks the end of an allegiance update.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAllegianceAllegianceUpdateDone.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceAllegianceUpdateDone, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class AllegianceBreakAllegiance(KaitaiStruct):
        """Breaks with the character's patron or with one of its vassals.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceBreakAllegiance.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceBreakAllegiance, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class AllegianceBreakAllegianceBoot(KaitaiStruct):
        """Expels a member from the allegiance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBreakAllegianceBoot.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceBreakAllegianceBoot, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.whole_account = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceClearAllegianceName(KaitaiStruct):
        """Removes the allegiance's name.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearAllegianceName.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceClearAllegianceName, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceClearAllegianceOfficerTitles(KaitaiStruct):
        """Restores the officers' standard titles.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearAllegianceOfficerTitles.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceClearAllegianceOfficerTitles, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceClearAllegianceOfficers(KaitaiStruct):
        """Dismisses every officer.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearAllegianceOfficers.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceClearAllegianceOfficers, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceClearMotd(KaitaiStruct):
        """Removes the allegiance's message of the day.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearMotd.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceClearMotd, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceDoAllegianceHouseAction(KaitaiStruct):
        """Changes or asks what members may do at the allegiance's house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDoAllegianceHouseAction.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceDoAllegianceHouseAction, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.action = KaitaiStream.resolve_enum(Allegiance.HouseAction, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class AllegianceDoAllegianceLockAction(KaitaiStruct):
        """Changes or asks whether the allegiance takes new members.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDoAllegianceLockAction.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceDoAllegianceLockAction, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.action = KaitaiStream.resolve_enum(Allegiance.LockAction, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class AllegianceListAllegianceBans(KaitaiStruct):
        """Asks who is banned from the allegiance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionListAllegianceBans.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceListAllegianceBans, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceListAllegianceOfficerTitles(KaitaiStruct):
        """Asks what each level of officer is called.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionListAllegianceOfficerTitles.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceListAllegianceOfficerTitles, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceListAllegianceOfficers(KaitaiStruct):
        """Asks who the officers are.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionListAllegianceOfficers.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceListAllegianceOfficers, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceMember(KaitaiStruct):
        """One member of an allegiance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs#L230
        """
        def __init__(self, has_patron, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceMember, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.has_patron = has_patron
            self._read()

        def _read(self):
            if self.has_patron:
                pass
                self.patron_id = self._io.read_u4le()

            self.object_id = self._io.read_u4le()
            self.xp_cached = self._io.read_u4le()
            self.xp_tithed = self._io.read_u4le()
            self.flags = self._io.read_u4le()
            self.gender = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Gender, self._io.read_u1())
            self.heritage = KaitaiStream.resolve_enum(character_enums.CharacterEnums.HeritageGroup, self._io.read_u1())
            self.rank = self._io.read_u2le()
            if self.flags & int(Allegiance.MemberFlags.has_level) != 0:
                pass
                self.level = self._io.read_u4le()

            self.loyalty = self._io.read_u2le()
            self.leadership = self._io.read_u2le()
            if self.has_age:
                pass
                self.time_online = self._io.read_u4le()

            if self.has_age:
                pass
                self.allegiance_age = self._io.read_u4le()

            if (not (self.has_age)):
                pass
                self.old_time_online = self._io.read_f8le()

            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            if self.has_patron:
                pass

            if self.flags & int(Allegiance.MemberFlags.has_level) != 0:
                pass

            if self.has_age:
                pass

            if self.has_age:
                pass

            if (not (self.has_age)):
                pass

            self.name._fetch_instances()

        @property
        def has_age(self):
            if hasattr(self, '_m_has_age'):
                return self._m_has_age

            self._m_has_age = self.flags & int(Allegiance.MemberFlags.has_age) != 0
            return getattr(self, '_m_has_age', None)


    class AllegianceProfile(KaitaiStruct):
        """An allegiance's settings, and the members around one character. Each version adds fields.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs#L440
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.total_members = self._io.read_u4le()
            self.total_vassals = self._io.read_u4le()
            self.num_members = self._io.read_u2le()
            self.version = self._io.read_u2le()
            if  ((self.version >= 1) and (self.version < 6)) :
                pass
                self.spokesperson_id = self._io.read_u4le()

            if self.version >= 6:
                pass
                self.officers = Allegiance.OfficerTable(self._io, self, self._root)

            if self.version >= 9:
                pass
                self.num_officer_titles = self._io.read_u4le()
                if not self.num_officer_titles <= 1000:
                    raise kaitaistruct.ValidationGreaterThanError(1000, self.num_officer_titles, self._io, u"/types/allegiance_profile/seq/6")

            if self.version >= 9:
                pass
                self.officer_titles = []
                for i in range(self.num_officer_titles):
                    self.officer_titles.append(primitives.Primitives.Pstring(self._io))


            if self.version >= 2:
                pass
                self.monarch_broadcast_time = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.monarch_broadcasts_today = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.spokesperson_broadcast_time = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.spokesperson_broadcasts_today = self._io.read_u4le()

            if self.version >= 3:
                pass
                self.motd = primitives.Primitives.Pstring(self._io)

            if self.version >= 3:
                pass
                self.motd_set_by = primitives.Primitives.Pstring(self._io)

            if self.version >= 4:
                pass
                self.chat_room_id = self._io.read_u4le()

            if self.version >= 7:
                pass
                self.bind_point = geometry.Geometry.Position(self._io)

            if self.version >= 8:
                pass
                self.name = primitives.Primitives.Pstring(self._io)

            if self.version >= 8:
                pass
                self.name_set_time = self._io.read_u4le()

            if self.version >= 10:
                pass
                self.is_locked = self._io.read_u4le()

            if self.version >= 11:
                pass
                self.approved_vassal_id = self._io.read_u4le()

            self.members = []
            for i in range(self.num_members):
                self.members.append(Allegiance.AllegianceMember(i > 0, self._io, self, self._root))



        def _fetch_instances(self):
            pass
            if  ((self.version >= 1) and (self.version < 6)) :
                pass

            if self.version >= 6:
                pass
                self.officers._fetch_instances()

            if self.version >= 9:
                pass

            if self.version >= 9:
                pass
                for i in range(len(self.officer_titles)):
                    pass
                    self.officer_titles[i]._fetch_instances()


            if self.version >= 2:
                pass

            if self.version >= 2:
                pass

            if self.version >= 2:
                pass

            if self.version >= 2:
                pass

            if self.version >= 3:
                pass
                self.motd._fetch_instances()

            if self.version >= 3:
                pass
                self.motd_set_by._fetch_instances()

            if self.version >= 4:
                pass

            if self.version >= 7:
                pass
                self.bind_point._fetch_instances()

            if self.version >= 8:
                pass
                self.name._fetch_instances()

            if self.version >= 8:
                pass

            if self.version >= 10:
                pass

            if self.version >= 11:
                pass

            for i in range(len(self.members)):
                pass
                self.members[i]._fetch_instances()



    class AllegianceQueryAllegianceName(KaitaiStruct):
        """Asks for the allegiance's name.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionQueryAllegianceName.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceQueryAllegianceName, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceQueryMotd(KaitaiStruct):
        """Asks for the allegiance's message of the day.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionQueryMotd.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceQueryMotd, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceRecallAllegianceHometown(KaitaiStruct):
        """Recalls the character to the allegiance's bindstone.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRecallAllegianceHometown.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceRecallAllegianceHometown, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class AllegianceRemoveAllegianceBan(KaitaiStruct):
        """Lifts a player's ban from the allegiance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveAllegianceBan.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceRemoveAllegianceBan, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceRemoveAllegianceOfficer(KaitaiStruct):
        """Dismisses one officer.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveAllegianceOfficer.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceRemoveAllegianceOfficer, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceSetAllegianceApprovedVassal(KaitaiStruct):
        """Lets one player join although the allegiance is locked.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAllegianceApprovedVassal.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceSetAllegianceApprovedVassal, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceSetAllegianceName(KaitaiStruct):
        """Names the allegiance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAllegianceName.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceSetAllegianceName, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceSetAllegianceOfficer(KaitaiStruct):
        """Makes a member an officer, or changes an officer's level.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAllegianceOfficer.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceSetAllegianceOfficer, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.level = KaitaiStream.resolve_enum(Allegiance.OfficerLevel, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class AllegianceSetAllegianceOfficerTitle(KaitaiStruct):
        """Sets what one level of officer is called.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAllegianceOfficerTitle.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceSetAllegianceOfficerTitle, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.level = KaitaiStream.resolve_enum(Allegiance.OfficerLevel, self._io.read_u4le())
            self.title = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.title._fetch_instances()


    class AllegianceSetMotd(KaitaiStruct):
        """Sets the allegiance's message of the day.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetMotd.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceSetMotd, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class AllegianceSwearAllegiance(KaitaiStruct):
        """Offers to become another player's vassal.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceSwearAllegiance.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceSwearAllegiance, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class AllegianceUpdateRequest(KaitaiStruct):
        """Starts or stops updates for the allegiance panel.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceUpdateRequest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.AllegianceUpdateRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.subscribe = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class OfficerEntry(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.OfficerEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = KaitaiStream.resolve_enum(Allegiance.OfficerLevel, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class OfficerTable(KaitaiStruct):
        """The officers' levels, by id."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Allegiance.OfficerTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_bits_int_le(24)
            if not self.num_entries <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.num_entries, self._io, u"/types/officer_table/seq/0")
            self.bucket_index = self._io.read_bits_int_le(8)
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Allegiance.OfficerEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()




