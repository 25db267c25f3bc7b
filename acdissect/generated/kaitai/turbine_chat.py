# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class TurbineChat(KaitaiStruct):

    class BlobType(IntEnum):
        event = 1
        request = 3
        response = 5

    class ChatType(IntEnum):
        undef = 0
        allegiance = 1
        general = 2
        trade = 3
        lfg = 4
        roleplay = 5
        society = 6
        celestial_hand = 7
        eldrytch_web = 8
        radiant_blood = 9
        olthoi = 10

    class DispatchType(IntEnum):
        undefined = 0
        send_to_room_by_name = 1
        send_to_room_by_id = 2
        create_room = 3
        invite_client_to_room_by_id = 4
        eject_client_from_room_by_id = 5
    def __init__(self, _io, _parent=None, _root=None):
        super(TurbineChat, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class CommunicationChatRoomTracker(KaitaiStruct):
        """Gives the numbers of the chat rooms that the character can use.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventSetTurbineChatChannels.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TurbineChat.CommunicationChatRoomTracker, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.allegiance_room_id = self._io.read_u4le()
            self.general_room_id = self._io.read_u4le()
            self.trade_room_id = self._io.read_u4le()
            self.lfg_room_id = self._io.read_u4le()
            self.roleplay_room_id = self._io.read_u4le()
            self.olthoi_room_id = self._io.read_u4le()
            self.society_room_id = self._io.read_u4le()
            self.celestial_hand_room_id = self._io.read_u4le()
            self.eldrytch_web_room_id = self._io.read_u4le()
            self.radiant_blood_room_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CommunicationTurbineChatC2s(KaitaiStruct):
        """Speaks in a chat room.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/TurbineChatHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Admin.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TurbineChat.CommunicationTurbineChatC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.blob_size = self._io.read_u4le()
            self.blob_type = KaitaiStream.resolve_enum(TurbineChat.BlobType, self._io.read_u4le())
            if not isinstance(self.blob_type, TurbineChat.BlobType):
                raise kaitaistruct.ValidationNotInEnumError(self.blob_type, self._io, u"/types/communication_turbine_chat_c2s/seq/1")
            self.dispatch_type = KaitaiStream.resolve_enum(TurbineChat.DispatchType, self._io.read_u4le())
            self.target_type = self._io.read_u4le()
            self.target_id = self._io.read_u4le()
            self.transport_type = self._io.read_u4le()
            self.transport_id = self._io.read_u4le()
            self.cookie = self._io.read_u4le()
            self.payload_size = self._io.read_u4le()
            _on = self.blob_type
            if _on == TurbineChat.BlobType.event:
                pass
                self.payload = TurbineChat.RoomEvent(self._io, self, self._root)
            elif _on == TurbineChat.BlobType.request:
                pass
                self.payload = TurbineChat.RoomRequest(self.by_name, self._io, self, self._root)
            elif _on == TurbineChat.BlobType.response:
                pass
                self.payload = TurbineChat.RoomResponse(self._io, self, self._root)
            else:
                pass
                self.payload = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.blob_type
            if _on == TurbineChat.BlobType.event:
                pass
                self.payload._fetch_instances()
            elif _on == TurbineChat.BlobType.request:
                pass
                self.payload._fetch_instances()
            elif _on == TurbineChat.BlobType.response:
                pass
                self.payload._fetch_instances()
            else:
                pass
                self.payload._fetch_instances()

        @property
        def by_name(self):
            if hasattr(self, '_m_by_name'):
                return self._m_by_name

            self._m_by_name = self.dispatch_type == TurbineChat.DispatchType.send_to_room_by_name
            return getattr(self, '_m_by_name', None)


    class CommunicationTurbineChatS2c(KaitaiStruct):
        """Delivers what was said in a chat room, or acknowledges the player's own line.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageTurbineChat.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Admin.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TurbineChat.CommunicationTurbineChatS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.blob_size = self._io.read_u4le()
            self.blob_type = KaitaiStream.resolve_enum(TurbineChat.BlobType, self._io.read_u4le())
            if not isinstance(self.blob_type, TurbineChat.BlobType):
                raise kaitaistruct.ValidationNotInEnumError(self.blob_type, self._io, u"/types/communication_turbine_chat_s2c/seq/1")
            self.dispatch_type = KaitaiStream.resolve_enum(TurbineChat.DispatchType, self._io.read_u4le())
            self.target_type = self._io.read_u4le()
            self.target_id = self._io.read_u4le()
            self.transport_type = self._io.read_u4le()
            self.transport_id = self._io.read_u4le()
            self.cookie = self._io.read_u4le()
            self.payload_size = self._io.read_u4le()
            _on = self.blob_type
            if _on == TurbineChat.BlobType.event:
                pass
                self.payload = TurbineChat.RoomEvent(self._io, self, self._root)
            elif _on == TurbineChat.BlobType.request:
                pass
                self.payload = TurbineChat.RoomRequest(self.by_name, self._io, self, self._root)
            elif _on == TurbineChat.BlobType.response:
                pass
                self.payload = TurbineChat.RoomResponse(self._io, self, self._root)
            else:
                pass
                self.payload = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.blob_type
            if _on == TurbineChat.BlobType.event:
                pass
                self.payload._fetch_instances()
            elif _on == TurbineChat.BlobType.request:
                pass
                self.payload._fetch_instances()
            elif _on == TurbineChat.BlobType.response:
                pass
                self.payload._fetch_instances()
            else:
                pass
                self.payload._fetch_instances()

        @property
        def by_name(self):
            if hasattr(self, '_m_by_name'):
                return self._m_by_name

            self._m_by_name = self.dispatch_type == TurbineChat.DispatchType.send_to_room_by_name
            return getattr(self, '_m_by_name', None)


    class RoomEvent(KaitaiStruct):
        """A line that someone said in a room.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Admin.cs#L175
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TurbineChat.RoomEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.room_id = self._io.read_u4le()
            self.sender_name = primitives.Primitives.Wstring(self._io)
            self.text = primitives.Primitives.Wstring(self._io)
            self.extra_size = self._io.read_u4le()
            self.sender_id = self._io.read_u4le()
            self.result = self._io.read_s4le()
            self.chat_type = KaitaiStream.resolve_enum(TurbineChat.ChatType, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            self.sender_name._fetch_instances()
            self.text._fetch_instances()


    class RoomRequest(KaitaiStruct):
        """A line that the player says in a room.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/TurbineChatHandler.cs
        """
        def __init__(self, by_name, _io, _parent=None, _root=None):
            super(TurbineChat.RoomRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.by_name = by_name
            self._read()

        def _read(self):
            self.context = self._io.read_u4le()
            self.request_id = self._io.read_u4le()
            self.method_id = self._io.read_u4le()
            if self.by_name:
                pass
                self.room_name = primitives.Primitives.Wstring(self._io)

            if (not (self.by_name)):
                pass
                self.room_id = self._io.read_u4le()

            self.text = primitives.Primitives.Wstring(self._io)
            self.extra_size = self._io.read_u4le()
            self.sender_id = self._io.read_u4le()
            self.result = self._io.read_s4le()
            self.chat_type = KaitaiStream.resolve_enum(TurbineChat.ChatType, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            if self.by_name:
                pass
                self.room_name._fetch_instances()

            if (not (self.by_name)):
                pass

            self.text._fetch_instances()


    class RoomResponse(KaitaiStruct):
        """The outcome of a request.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageTurbineChat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TurbineChat.RoomResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.context = self._io.read_u4le()
            self.response_id = self._io.read_u4le()
            self.method_id = self._io.read_u4le()
            self.result = self._io.read_s4le()


        def _fetch_instances(self):
            pass



