# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import dispatch


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class ClientMessage(KaitaiStruct):
    """One reassembled client message. Most are game actions, which have a second opcode.
    
    .. seealso::
       Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/GameActionPacket.cs
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(ClientMessage, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        self.opcode = self._io.read_u4le()
        if self.is_game_action:
            pass
            self.action_sequence = self._io.read_u4le()

        if self.is_game_action:
            pass
            self.sub_opcode = self._io.read_u4le()

        _on = self.opcode
        if _on == 63409:
            pass
            self.body = dispatch.Dispatch.GameAction(self.sub_opcode, self._io)
        else:
            pass
            self.body = dispatch.Dispatch.Client(self.opcode, self._io)


    def _fetch_instances(self):
        pass
        if self.is_game_action:
            pass

        if self.is_game_action:
            pass

        _on = self.opcode
        if _on == 63409:
            pass
            self.body._fetch_instances()
        else:
            pass
            self.body._fetch_instances()

    @property
    def is_game_action(self):
        if hasattr(self, '_m_is_game_action'):
            return self._m_is_game_action

        self._m_is_game_action = self.opcode == 63409
        return getattr(self, '_m_is_game_action', None)


