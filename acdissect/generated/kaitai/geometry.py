# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Geometry(KaitaiStruct):
    """The world is a grid of landblocks, each 192 metres square. The top two bytes
    of a cell id are the landblock's column and row, and an origin is measured
    from that landblock's south-west corner.
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(Geometry, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class Frame(KaitaiStruct):
        """A point and a rotation, relative to something else.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L354
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Geometry.Frame, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.origin = Geometry.Vector(self._io, self, self._root)
            self.rotation = Geometry.Quaternion(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.origin._fetch_instances()
            self.rotation._fetch_instances()


    class Location(KaitaiStruct):
        """A point in a cell."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Geometry.Location, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.cell_id = self._io.read_u4le()
            self.origin = Geometry.Vector(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.origin._fetch_instances()


    class Position(KaitaiStruct):
        """A point in a cell, and which way something there faces.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L419
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Geometry.Position, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.cell_id = self._io.read_u4le()
            self.origin = Geometry.Vector(self._io, self, self._root)
            self.rotation = Geometry.Quaternion(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.origin._fetch_instances()
            self.rotation._fetch_instances()


    class Quaternion(KaitaiStruct):
        """A rotation. Negating all four components gives the same rotation."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Geometry.Quaternion, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.w = self._io.read_f4le()
            self.x = self._io.read_f4le()
            self.y = self._io.read_f4le()
            self.z = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class Vector(KaitaiStruct):
        """Three components, with x to the east, y to the north and z up."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Geometry.Vector, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.x = self._io.read_f4le()
            self.y = self._io.read_f4le()
            self.z = self._io.read_f4le()


        def _fetch_instances(self):
            pass



