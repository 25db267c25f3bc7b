# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import property_enums


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class PropertyRemovals(KaitaiStruct):
    """A private removal is about the player and names no object. Each starts with a one-byte counter, and no padding follows it."""
    def __init__(self, _io, _parent=None, _root=None):
        super(PropertyRemovals, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class QualitiesPrivateRemoveBoolEvent(KaitaiStruct):
        """Removes one of the player's true-or-false properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesPrivateRemoveBoolEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.BoolProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesPrivateRemoveDataIdEvent(KaitaiStruct):
        """Removes one of the player's data id properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesPrivateRemoveDataIdEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.DataIdProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesPrivateRemoveFloatEvent(KaitaiStruct):
        """Removes one of the player's floating-point properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesPrivateRemoveFloatEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.FloatProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesPrivateRemoveInstanceIdEvent(KaitaiStruct):
        """Removes one of the player's object id properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesPrivateRemoveInstanceIdEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.InstanceIdProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesPrivateRemoveInt64Event(KaitaiStruct):
        """Removes one of the player's 64-bit integer properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesPrivateRemoveInt64Event, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.Int64Property, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesPrivateRemoveIntEvent(KaitaiStruct):
        """Removes one of the player's 32-bit integer properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesPrivateRemoveIntEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.IntProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesPrivateRemovePositionEvent(KaitaiStruct):
        """Removes one of the player's position properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesPrivateRemovePositionEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.PositionProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesPrivateRemoveStringEvent(KaitaiStruct):
        """Removes one of the player's text properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesPrivateRemoveStringEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.StringProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesRemoveBoolEvent(KaitaiStruct):
        """Removes one of an object's true-or-false properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesRemoveBoolEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.BoolProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesRemoveDataIdEvent(KaitaiStruct):
        """Removes one of an object's data id properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesRemoveDataIdEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.DataIdProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesRemoveFloatEvent(KaitaiStruct):
        """Removes one of an object's floating-point properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesRemoveFloatEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.FloatProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesRemoveInstanceIdEvent(KaitaiStruct):
        """Removes one of an object's object id properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesRemoveInstanceIdEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.InstanceIdProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesRemoveInt64Event(KaitaiStruct):
        """Removes one of an object's 64-bit integer properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesRemoveInt64Event, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.Int64Property, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesRemoveIntEvent(KaitaiStruct):
        """Removes one of an object's 32-bit integer properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesRemoveIntEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.IntProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesRemovePositionEvent(KaitaiStruct):
        """Removes one of an object's position properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesRemovePositionEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.PositionProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class QualitiesRemoveStringEvent(KaitaiStruct):
        """Removes one of an object's text properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PropertyRemovals.QualitiesRemoveStringEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.StringProperty, self._io.read_u4le())


        def _fetch_instances(self):
            pass



