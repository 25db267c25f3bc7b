# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import effect_enums
from . import primitives


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Effects(KaitaiStruct):
    """Effects that the server tells the client to play."""
    def __init__(self, _io, _parent=None, _root=None):
        super(Effects, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class EffectsPlayScriptId(KaitaiStruct):
        """Plays a visual effect on an object, chosen by its DAT resource.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Effects.EffectsPlayScriptId, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.script_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class EffectsPlayScriptType(KaitaiStruct):
        """Plays one of an object's visual effects, chosen by kind.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageScript.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Effects.EffectsPlayScriptType, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.script = KaitaiStream.resolve_enum(effect_enums.EffectEnums.PlayScript, self._io.read_u4le())
            self.intensity = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class EffectsPlayerTeleport(KaitaiStruct):
        """Sends the player into portal space, until the client reports that it has arrived.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePlayerTeleport.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Effects.EffectsPlayerTeleport, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.teleport_sequence = self._io.read_u2le()
            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            self.padding._fetch_instances()


    class EffectsSoundEvent(KaitaiStruct):
        """Plays a sound from an object.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSound.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Effects.EffectsSoundEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.sound = KaitaiStream.resolve_enum(effect_enums.EffectEnums.Sound, self._io.read_u4le())
            self.volume = self._io.read_f4le()


        def _fetch_instances(self):
            pass



