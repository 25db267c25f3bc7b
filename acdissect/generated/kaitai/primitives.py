# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Primitives(KaitaiStruct):
    """The encodings that plain Kaitai fields cannot express. A type with a `-codec`
    stands for one value in acdissect's output, and has a hand-written reader and
    writer that the tests hold equal to the description here.
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(Primitives, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class Align(KaitaiStruct):
        """Padding up to a multiple of 4 bytes, counted from the start of the message."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Primitives.Align, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.padding = self._io.read_bytes((4 - self._io.pos() % 4) % 4)


        def _fetch_instances(self):
            pass


    class CompressedCount(KaitaiStruct):
        """A number in 1, 2 or 4 bytes. The top bits of the first byte give the size."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Primitives.CompressedCount, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.first = self._io.read_u1()
            if self.first >= 128:
                pass
                self.second = self._io.read_u1()

            if self.first >= 192:
                pass
                self.low_half = self._io.read_u2le()



        def _fetch_instances(self):
            pass
            if self.first >= 128:
                pass

            if self.first >= 192:
                pass


        @property
        def value(self):
            if hasattr(self, '_m_value'):
                return self._m_value

            self._m_value = (self.first if self.first < 128 else ((self.first & 127) << 8 | self.second if self.first < 192 else ((self.first & 63) << 24 | self.second << 16) | self.low_half))
            return getattr(self, '_m_value', None)


    class IterationSet(KaitaiStruct):
        """The iterations of a DAT file that a client holds, as single values and runs.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L967
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Primitives.IterationSet, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.total = self._io.read_u4le()
            if not self.total <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.total, self._io, u"/types/iteration_set/seq/0")
            if self.total > 0:
                pass
                self.runs = []
                i = 0
                while True:
                    _ = Primitives.IterationSet.IterationRun((0 if i == 0 else self.runs[i - 1].covered), self._io, self, self._root)
                    self.runs.append(_)
                    if _.covered >= self.total:
                        break
                    i += 1



        def _fetch_instances(self):
            pass
            if self.total > 0:
                pass
                for i in range(len(self.runs)):
                    pass
                    self.runs[i]._fetch_instances()



        class IterationRun(KaitaiStruct):
            def __init__(self, covered_before, _io, _parent=None, _root=None):
                super(Primitives.IterationSet.IterationRun, self).__init__(_io)
                self._parent = _parent
                self._root = _root
                self.covered_before = covered_before
                self._read()

            def _read(self):
                self.word = self._io.read_s4le()
                if self.word < 0:
                    pass
                    self.run_start = self._io.read_s4le()



            def _fetch_instances(self):
                pass
                if self.word < 0:
                    pass


            @property
            def covered(self):
                if hasattr(self, '_m_covered'):
                    return self._m_covered

                self._m_covered = (self.covered_before + (-(self.word) if self.word < 0 else 1))
                return getattr(self, '_m_covered', None)



    class Nothing(KaitaiStruct):
        """No bytes. The case of a switch that has no body."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Primitives.Nothing, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class PackedDword(KaitaiStruct):
        """A number in 2 bytes, or in 4 with the high half first when bit 15 is set."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Primitives.PackedDword, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.first = self._io.read_u2le()
            if self.first >= 32768:
                pass
                self.low_half = self._io.read_u2le()



        def _fetch_instances(self):
            pass
            if self.first >= 32768:
                pass


        @property
        def value(self):
            if hasattr(self, '_m_value'):
                return self._m_value

            self._m_value = (self.first if self.first < 32768 else (self.first & 32767) << 16 | self.low_half)
            return getattr(self, '_m_value', None)


    class PackedId(KaitaiStruct):
        """A data id of a known kind, stored in 2 or 4 bytes as its distance from that kind's first id."""
        def __init__(self, first_id, _io, _parent=None, _root=None):
            super(Primitives.PackedId, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.first_id = first_id
            self._read()

        def _read(self):
            self.first = self._io.read_u2le()
            if self.first >= 32768:
                pass
                self.low_half = self._io.read_u2le()



        def _fetch_instances(self):
            pass
            if self.first >= 32768:
                pass


        @property
        def value(self):
            if hasattr(self, '_m_value'):
                return self._m_value

            self._m_value = self.first_id + (self.first if self.first < 32768 else (self.first & 16383) << 16 | self.low_half)
            return getattr(self, '_m_value', None)


    class Pstring(KaitaiStruct):
        """Windows-1252 text with its length in front, padded to a multiple of 4 bytes.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L209
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Primitives.Pstring, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.len_short = self._io.read_u2le()
            if self.len_short == 65535:
                pass
                self.len_long = self._io.read_u4le()
                if not self.len_long <= 16777215:
                    raise kaitaistruct.ValidationGreaterThanError(16777215, self.len_long, self._io, u"/types/pstring/seq/1")

            self.text = self._io.read_bytes((self.len_long if self.len_short == 65535 else self.len_short))
            self.padding = self._io.read_bytes((4 - self._io.pos() % 4) % 4)


        def _fetch_instances(self):
            pass
            if self.len_short == 65535:
                pass


        @property
        def value(self):
            if hasattr(self, '_m_value'):
                return self._m_value

            self._m_value = (self.text).decode(u"windows-1252")
            return getattr(self, '_m_value', None)


    class Wstring(KaitaiStruct):
        """UTF-16 text with a compressed count of code units in front, and no padding."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Primitives.Wstring, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_units = Primitives.CompressedCount(self._io, self, self._root)
            self.text = self._io.read_bytes(self.num_units.value * 2)


        def _fetch_instances(self):
            pass
            self.num_units._fetch_instances()

        @property
        def value(self):
            if hasattr(self, '_m_value'):
                return self._m_value

            self._m_value = (self.text).decode(u"UTF-16LE")
            return getattr(self, '_m_value', None)



