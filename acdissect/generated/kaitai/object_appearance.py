# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import primitives


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class ObjectAppearance(KaitaiStruct):
    """Changes to the colours, textures and parts of an object's basic model."""
    def __init__(self, _io, _parent=None, _root=None):
        super(ObjectAppearance, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class Appearance(KaitaiStruct):
        """Everything in which an object differs from its basic model.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L173
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(ObjectAppearance.Appearance, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.version = self._io.read_u1()
            self.num_subpalettes = self._io.read_u1()
            self.num_texture_changes = self._io.read_u1()
            self.num_part_changes = self._io.read_u1()
            if self.num_subpalettes > 0:
                pass
                self.palette_id = primitives.Primitives.PackedId(67108864, self._io)

            self.subpalettes = []
            for i in range(self.num_subpalettes):
                self.subpalettes.append(ObjectAppearance.Subpalette(self._io, self, self._root))

            self.texture_changes = []
            for i in range(self.num_texture_changes):
                self.texture_changes.append(ObjectAppearance.TextureChange(self._io, self, self._root))

            self.part_changes = []
            for i in range(self.num_part_changes):
                self.part_changes.append(ObjectAppearance.PartChange(self._io, self, self._root))

            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            if self.num_subpalettes > 0:
                pass
                self.palette_id._fetch_instances()

            for i in range(len(self.subpalettes)):
                pass
                self.subpalettes[i]._fetch_instances()

            for i in range(len(self.texture_changes)):
                pass
                self.texture_changes[i]._fetch_instances()

            for i in range(len(self.part_changes)):
                pass
                self.part_changes[i]._fetch_instances()

            self.padding._fetch_instances()


    class PartChange(KaitaiStruct):
        """Swaps the mesh of one part of the model.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L151
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(ObjectAppearance.PartChange, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.part_index = self._io.read_u1()
            self.model_id = primitives.Primitives.PackedId(16777216, self._io)


        def _fetch_instances(self):
            pass
            self.model_id._fetch_instances()


    class Subpalette(KaitaiStruct):
        """A range of colours taken from another palette.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L90
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(ObjectAppearance.Subpalette, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.palette_id = primitives.Primitives.PackedId(67108864, self._io)
            self.offset = self._io.read_u1()
            self.length = self._io.read_u1()


        def _fetch_instances(self):
            pass
            self.palette_id._fetch_instances()


    class TextureChange(KaitaiStruct):
        """Swaps one texture on one part of the model.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L118
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(ObjectAppearance.TextureChange, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.part_index = self._io.read_u1()
            self.old_texture_id = primitives.Primitives.PackedId(83886080, self._io)
            self.new_texture_id = primitives.Primitives.PackedId(83886080, self._io)


        def _fetch_instances(self):
            pass
            self.old_texture_id._fetch_instances()
            self.new_texture_id._fetch_instances()



