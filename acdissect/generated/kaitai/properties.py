# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import property_enums
from . import geometry
from . import primitives


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Properties(KaitaiStruct):
    """The keyed values that make up an object, with one table for each kind of value."""
    def __init__(self, _io, _parent=None, _root=None):
        super(Properties, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class BoolPropertyEntry(KaitaiStruct):
        """One true-or-false property."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.BoolPropertyEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.BoolProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class BoolPropertyTable(KaitaiStruct):
        """An object's true-or-false properties."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.BoolPropertyTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Properties.BoolPropertyEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class DataIdPropertyEntry(KaitaiStruct):
        """One data id property."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.DataIdPropertyEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.DataIdProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class DataIdPropertyTable(KaitaiStruct):
        """An object's data id properties."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.DataIdPropertyTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Properties.DataIdPropertyEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class FloatPropertyEntry(KaitaiStruct):
        """One floating-point property."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.FloatPropertyEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.FloatProperty, self._io.read_u4le())
            self.value = self._io.read_f8le()


        def _fetch_instances(self):
            pass


    class FloatPropertyTable(KaitaiStruct):
        """An object's floating-point properties."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.FloatPropertyTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Properties.FloatPropertyEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class InstanceIdPropertyEntry(KaitaiStruct):
        """One object id property."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.InstanceIdPropertyEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.InstanceIdProperty, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InstanceIdPropertyTable(KaitaiStruct):
        """An object's object id properties."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.InstanceIdPropertyTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Properties.InstanceIdPropertyEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class Int64PropertyEntry(KaitaiStruct):
        """One 64-bit integer property."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.Int64PropertyEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.Int64Property, self._io.read_u4le())
            self.value = self._io.read_s8le()


        def _fetch_instances(self):
            pass


    class Int64PropertyTable(KaitaiStruct):
        """An object's 64-bit integer properties."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.Int64PropertyTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Properties.Int64PropertyEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class IntPropertyEntry(KaitaiStruct):
        """One 32-bit integer property."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.IntPropertyEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.IntProperty, self._io.read_u4le())
            self.value = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class IntPropertyTable(KaitaiStruct):
        """An object's 32-bit integer properties."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.IntPropertyTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Properties.IntPropertyEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class PositionPropertyEntry(KaitaiStruct):
        """One position property."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.PositionPropertyEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.PositionProperty, self._io.read_u4le())
            self.value = geometry.Geometry.Position(self._io)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class PositionPropertyTable(KaitaiStruct):
        """An object's position properties."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.PositionPropertyTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Properties.PositionPropertyEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class StringPropertyEntry(KaitaiStruct):
        """One text property."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.StringPropertyEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(property_enums.PropertyEnums.StringProperty, self._io.read_u4le())
            self.value = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class StringPropertyTable(KaitaiStruct):
        """An object's text properties."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Properties.StringPropertyTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Properties.StringPropertyEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()




