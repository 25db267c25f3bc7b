# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import property_enums
from . import primitives
from . import geometry


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class PropertyUpdates(KaitaiStruct):
    """A private update is about the player and names no object. Each starts with a one-byte counter, kept for each object and key, and no padding follows it."""
    def __init__(self, _io, _parent=None, _root=None):
        super(PropertyUpdates, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class QualitiesPrivateUpdateBool(KaitaiStruct):
        """Sets one of the player's true-or-false properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyBool.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesPrivateUpdateBool, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.BoolProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdateDataId(KaitaiStruct):
        """Sets one of the player's data id properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateDataID.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesPrivateUpdateDataId, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.DataIdProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdateFloat(KaitaiStruct):
        """Sets one of the player's floating-point properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyFloat.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesPrivateUpdateFloat, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.FloatProperty, self._io.read_u4le())
            self.value = self._io.read_f8le()


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdateInstanceId(KaitaiStruct):
        """Sets one of the player's object id properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateInstanceID.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesPrivateUpdateInstanceId, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.InstanceIdProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdateInt(KaitaiStruct):
        """Sets one of the player's 32-bit integer properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyInt.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesPrivateUpdateInt, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.IntProperty, self._io.read_u4le())
            self.value = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdateInt64(KaitaiStruct):
        """Sets one of the player's 64-bit integer properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyInt64.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesPrivateUpdateInt64, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.Int64Property, self._io.read_u4le())
            self.value = self._io.read_s8le()


        def _fetch_instances(self):
            pass


    class QualitiesPrivateUpdatePosition(KaitaiStruct):
        """Sets one of the player's position properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePosition.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesPrivateUpdatePosition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.PositionProperty, self._io.read_u4le())
            self.value = geometry.Geometry.Position(self._io)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class QualitiesPrivateUpdateString(KaitaiStruct):
        """Sets one of the player's text properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyString.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesPrivateUpdateString, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.StringProperty, self._io.read_u4le())
            self.padding = primitives.Primitives.Align(self._io)
            self.value = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.padding._fetch_instances()
            self.value._fetch_instances()


    class QualitiesUpdateBool(KaitaiStruct):
        """Sets one of an object's true-or-false properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyBool.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesUpdateBool, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.BoolProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdateDataId(KaitaiStruct):
        """Sets one of an object's data id properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdateDataID.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesUpdateDataId, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.DataIdProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdateFloat(KaitaiStruct):
        """Sets one of an object's floating-point properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyFloat.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesUpdateFloat, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.FloatProperty, self._io.read_u4le())
            self.value = self._io.read_f8le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdateInstanceId(KaitaiStruct):
        """Sets one of an object's object id properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdateInstanceID.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesUpdateInstanceId, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.InstanceIdProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdateInt(KaitaiStruct):
        """Sets one of an object's 32-bit integer properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyInt.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesUpdateInt, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.IntProperty, self._io.read_u4le())
            self.value = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdateInt64(KaitaiStruct):
        """Sets one of an object's 64-bit integer properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyInt64.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesUpdateInt64, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.Int64Property, self._io.read_u4le())
            self.value = self._io.read_s8le()


        def _fetch_instances(self):
            pass


    class QualitiesUpdatePosition(KaitaiStruct):
        """Sets one of an object's position properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePosition.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesUpdatePosition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.PositionProperty, self._io.read_u4le())
            self.value = geometry.Geometry.Position(self._io)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class QualitiesUpdateString(KaitaiStruct):
        """Sets one of an object's text properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyString.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyUpdates.QualitiesUpdateString, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.StringProperty, self._io.read_u4le())
            self.object_id = self._io.read_u4le()
            self.padding = primitives.Primitives.Align(self._io)
            self.value = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.padding._fetch_instances()
            self.value._fetch_instances()



