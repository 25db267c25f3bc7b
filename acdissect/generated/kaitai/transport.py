# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Transport(KaitaiStruct):
    """A header of 20 bytes, the optional headers that its flags name, and then
    fragments of messages up to the end. Nothing is encrypted but the checksum.
    
    .. seealso::
       Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/PacketHeader.cs
    
    
    .. seealso::
       Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/PacketHeaderOptional.cs
    """

    class AuthType(IntEnum):
        account = 1
        account_password = 2
        gls_ticket = 1073741826

    class PacketFlags(IntEnum):
        retransmission = 1
        encrypted_checksum = 2
        blob_fragments = 4
        server_switch = 256
        logon_server_addr = 512
        empty_header = 1024
        referral = 2048
        request_retransmit = 4096
        reject_retransmit = 8192
        ack_sequence = 16384
        disconnect = 32768
        login_request = 65536
        world_login_request = 131072
        connect_request = 262144
        connect_response = 524288
        net_error = 1048576
        net_error_disconnect = 2097152
        cicmd_command = 4194304
        time_sync = 16777216
        echo_request = 33554432
        echo_response = 67108864
        flow = 134217728
    def __init__(self, _io, _parent=None, _root=None):
        super(Transport, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        self.sequence = self._io.read_u4le()
        self.flags = self._io.read_u4le()
        self.checksum_word = self._io.read_u4le()
        self.id = self._io.read_u2le()
        self.header_time = self._io.read_u2le()
        self.size = self._io.read_u2le()
        self.iteration = self._io.read_u2le()
        if self.flags & int(Transport.PacketFlags.server_switch) != 0:
            pass
            self.server_switch = Transport.ServerSwitch(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.logon_server_addr) != 0:
            pass
            self.logon_server_addr = Transport.SocketAddress(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.referral) != 0:
            pass
            self.referral = Transport.Referral(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.request_retransmit) != 0:
            pass
            self.request_retransmit = Transport.SequenceList(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.reject_retransmit) != 0:
            pass
            self.reject_retransmit = Transport.SequenceList(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.ack_sequence) != 0:
            pass
            self.ack_sequence = Transport.AckSequence(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.login_request) != 0:
            pass
            self.login_request = Transport.LoginRequest(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.world_login_request) != 0:
            pass
            self.world_login_request = Transport.HandshakeCookie(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.connect_request) != 0:
            pass
            self.connect_request = Transport.ConnectRequest(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.connect_response) != 0:
            pass
            self.connect_response = Transport.HandshakeCookie(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.net_error) != 0:
            pass
            self.net_error = Transport.NetError(self._io, self, self._root)

        if  ((self.flags & int(Transport.PacketFlags.net_error_disconnect) != 0) and ((not (self._io.is_eof())))) :
            pass
            self.net_error_disconnect = Transport.NetError(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.cicmd_command) != 0:
            pass
            self.cicmd_command = Transport.CicmdCommand(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.time_sync) != 0:
            pass
            self.time_sync = Transport.TimeSync(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.echo_request) != 0:
            pass
            self.echo_request = Transport.EchoRequest(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.echo_response) != 0:
            pass
            self.echo_response = Transport.EchoResponse(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.flow) != 0:
            pass
            self.flow = Transport.Flow(self._io, self, self._root)

        if self.flags & int(Transport.PacketFlags.blob_fragments) != 0:
            pass
            self.fragments = []
            i = 0
            while not self._io.is_eof():
                self.fragments.append(Transport.Fragment(self._io, self, self._root))
                i += 1




    def _fetch_instances(self):
        pass
        if self.flags & int(Transport.PacketFlags.server_switch) != 0:
            pass
            self.server_switch._fetch_instances()

        if self.flags & int(Transport.PacketFlags.logon_server_addr) != 0:
            pass
            self.logon_server_addr._fetch_instances()

        if self.flags & int(Transport.PacketFlags.referral) != 0:
            pass
            self.referral._fetch_instances()

        if self.flags & int(Transport.PacketFlags.request_retransmit) != 0:
            pass
            self.request_retransmit._fetch_instances()

        if self.flags & int(Transport.PacketFlags.reject_retransmit) != 0:
            pass
            self.reject_retransmit._fetch_instances()

        if self.flags & int(Transport.PacketFlags.ack_sequence) != 0:
            pass
            self.ack_sequence._fetch_instances()

        if self.flags & int(Transport.PacketFlags.login_request) != 0:
            pass
            self.login_request._fetch_instances()

        if self.flags & int(Transport.PacketFlags.world_login_request) != 0:
            pass
            self.world_login_request._fetch_instances()

        if self.flags & int(Transport.PacketFlags.connect_request) != 0:
            pass
            self.connect_request._fetch_instances()

        if self.flags & int(Transport.PacketFlags.connect_response) != 0:
            pass
            self.connect_response._fetch_instances()

        if self.flags & int(Transport.PacketFlags.net_error) != 0:
            pass
            self.net_error._fetch_instances()

        if  ((self.flags & int(Transport.PacketFlags.net_error_disconnect) != 0) and ((not (self._io.is_eof())))) :
            pass
            self.net_error_disconnect._fetch_instances()

        if self.flags & int(Transport.PacketFlags.cicmd_command) != 0:
            pass
            self.cicmd_command._fetch_instances()

        if self.flags & int(Transport.PacketFlags.time_sync) != 0:
            pass
            self.time_sync._fetch_instances()

        if self.flags & int(Transport.PacketFlags.echo_request) != 0:
            pass
            self.echo_request._fetch_instances()

        if self.flags & int(Transport.PacketFlags.echo_response) != 0:
            pass
            self.echo_response._fetch_instances()

        if self.flags & int(Transport.PacketFlags.flow) != 0:
            pass
            self.flow._fetch_instances()

        if self.flags & int(Transport.PacketFlags.blob_fragments) != 0:
            pass
            for i in range(len(self.fragments)):
                pass
                self.fragments[i]._fetch_instances()



    class AckSequence(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.AckSequence, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CicmdCommand(KaitaiStruct):
        """The retail client's keep-alive to a server's second port."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.CicmdCommand, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.command = self._io.read_u4le()
            self.parameter = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ConnectRequest(KaitaiStruct):
        """The server's offer of a connection. It comes before the password has been checked.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Packets/PacketoutboundConnectRequest.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.ConnectRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.server_time = self._io.read_f8le()
            self.cookie = self._io.read_u8le()
            self.client_id = self._io.read_u4le()
            self.server_seed = self._io.read_u4le()
            self.client_seed = self._io.read_u4le()
            self.padding = self._io.read_bytes(4)


        def _fetch_instances(self):
            pass


    class EchoRequest(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.EchoRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.client_time = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class EchoResponse(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.EchoResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.client_time = self._io.read_f4le()
            self.hold_time = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class Flow(KaitaiStruct):
        """Tells how much has arrived. Its 6 bytes leave the fragments unaligned."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.Flow, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.bytes_received = self._io.read_u4le()
            self.peer_time = self._io.read_u2le()


        def _fetch_instances(self):
            pass


    class Fragment(KaitaiStruct):
        """A piece of a message. The message is the data of all its pieces, joined by index.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/PacketFragmentHeader.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.Fragment, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u4le()
            self.id = self._io.read_u4le()
            self.count = self._io.read_u2le()
            self.size = self._io.read_u2le()
            if not self.size >= 16:
                raise kaitaistruct.ValidationLessThanError(16, self.size, self._io, u"/types/fragment/seq/3")
            self.index = self._io.read_u2le()
            self.queue = self._io.read_u2le()
            self.data = self._io.read_bytes(self.size - 16)


        def _fetch_instances(self):
            pass


    class HandshakeCookie(KaitaiStruct):
        """Returns the cookie of a Referral or a ConnectRequest."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.HandshakeCookie, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.cookie = self._io.read_u8le()


        def _fetch_instances(self):
            pass


    class LoginRequest(KaitaiStruct):
        """Opens a session. It runs to the end of the datagram.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Packets/PacketInboundLoginRequest.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.LoginRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.client_version = primitives.Primitives.Pstring(self._io)
            self.len_rest = self._io.read_u4le()
            self.auth_type = KaitaiStream.resolve_enum(Transport.AuthType, self._io.read_u4le())
            self.auth_flags = self._io.read_u4le()
            self.timestamp = self._io.read_u4le()
            self.account = primitives.Primitives.Pstring(self._io)
            self.account_to_impersonate = primitives.Primitives.Pstring(self._io)
            self.len_credential = self._io.read_u4le()
            if not self.len_credential <= 65535:
                raise kaitaistruct.ValidationGreaterThanError(65535, self.len_credential, self._io, u"/types/login_request/seq/7")
            if self.has_password:
                pass
                self.password_prefix = self._io.read_bytes(self.len_prefix)

            if self.has_password:
                pass
                self.password = (self._io.read_bytes(self.len_credential - self.len_prefix)).decode(u"ISO-8859-1")

            if  ((self.len_credential != 0) and ((not (self.has_password)))) :
                pass
                self.ticket = self._io.read_bytes(self.len_credential)

            self.padding = self._io.read_bytes_full()


        def _fetch_instances(self):
            pass
            self.client_version._fetch_instances()
            self.account._fetch_instances()
            self.account_to_impersonate._fetch_instances()
            if self.has_password:
                pass

            if self.has_password:
                pass

            if  ((self.len_credential != 0) and ((not (self.has_password)))) :
                pass


        @property
        def has_password(self):
            if hasattr(self, '_m_has_password'):
                return self._m_has_password

            self._m_has_password =  ((self.auth_type == Transport.AuthType.account_password) and (self.len_credential != 0)) 
            return getattr(self, '_m_has_password', None)

        @property
        def len_prefix(self):
            if hasattr(self, '_m_len_prefix'):
                return self._m_len_prefix

            self._m_len_prefix = (2 if self.len_credential > 256 else 1)
            return getattr(self, '_m_len_prefix', None)


    class NetError(KaitaiStruct):
        """Names a text in the client's string tables."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.NetError, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.string_id = self._io.read_u4le()
            self.table_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class Referral(KaitaiStruct):
        """Sends the client to another server, which expects the cookie in a WorldLoginRequest.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Packets/PacketOutboundReferral.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.Referral, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.cookie = self._io.read_u8le()
            self.server = Transport.SocketAddress(self._io, self, self._root)
            self.server_id = self._io.read_u2le()
            self.padding = self._io.read_bytes(6)


        def _fetch_instances(self):
            pass
            self.server._fetch_instances()


    class SequenceList(KaitaiStruct):
        """Packets that the sender wants again, or that it can no longer send again."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.SequenceList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_sequences = self._io.read_u4le()
            if not self.num_sequences <= 16383:
                raise kaitaistruct.ValidationGreaterThanError(16383, self.num_sequences, self._io, u"/types/sequence_list/seq/0")
            self.sequences = []
            for i in range(self.num_sequences):
                self.sequences.append(self._io.read_u4le())



        def _fetch_instances(self):
            pass
            for i in range(len(self.sequences)):
                pass



    class ServerSwitch(KaitaiStruct):
        """The sender takes over a role for this client."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.ServerSwitch, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.counter = self._io.read_u4le()
            self.kind = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class SocketAddress(KaitaiStruct):
        """A `sockaddr_in`."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.SocketAddress, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.family = self._io.read_u2le()
            self.port = self._io.read_u2be()
            self.address = self._io.read_bytes(4)
            self.padding = self._io.read_bytes(8)


        def _fetch_instances(self):
            pass


    class TimeSync(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Transport.TimeSync, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.game_time = self._io.read_f8le()


        def _fetch_instances(self):
            pass



