# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import primitives


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Writing(KaitaiStruct):
    def __init__(self, _io, _parent=None, _root=None):
        super(Writing, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class BookPage(KaitaiStruct):
        """One page of a book.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs#L145
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.BookPage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.author_id = self._io.read_u4le()
            self.author_name = primitives.Primitives.Pstring(self._io)
            self.author_account = primitives.Primitives.Pstring(self._io)
            self.version = self._io.read_u4le()
            if self.has_options:
                pass
                self.text_included = self._io.read_u4le()

            if self.has_options:
                pass
                self.ignore_author = self._io.read_u4le()

            if self.has_text:
                pass
                self.text = primitives.Primitives.Pstring(self._io)



        def _fetch_instances(self):
            pass
            self.author_name._fetch_instances()
            self.author_account._fetch_instances()
            if self.has_options:
                pass

            if self.has_options:
                pass

            if self.has_text:
                pass
                self.text._fetch_instances()


        @property
        def has_options(self):
            if hasattr(self, '_m_has_options'):
                return self._m_has_options

            self._m_has_options = self.version == 4294901762
            return getattr(self, '_m_has_options', None)

        @property
        def has_text(self):
            if hasattr(self, '_m_has_text'):
                return self._m_has_text

            self._m_has_text = (self.text_included != 0 if self.has_options else  ((self.version != 0) and (self.version < 4294901760)) )
            return getattr(self, '_m_has_text', None)


    class WritingBookAddPage(KaitaiStruct):
        """Adds a blank page to a book.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookAddPage.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookAddPage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class WritingBookAddPageResponse(KaitaiStruct):
        """Tells whether a page was added.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookAddPageResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookAddPageResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.page_index = self._io.read_s4le()
            self.success = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class WritingBookData(KaitaiStruct):
        """Asks for a book's list of pages.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookData.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookData, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class WritingBookDeletePage(KaitaiStruct):
        """Removes a page from a book.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookDeletePage.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookDeletePage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.page_index = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class WritingBookDeletePageResponse(KaitaiStruct):
        """Tells whether a page was removed.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookDeletePageResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookDeletePageResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.page_index = self._io.read_s4le()
            self.success = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class WritingBookModifyPage(KaitaiStruct):
        """Replaces the text of a page.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookModifyPage.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookModifyPage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.page_index = self._io.read_s4le()
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class WritingBookModifyPageResponse(KaitaiStruct):
        """Tells whether a page was changed.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookModifyPageResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookModifyPageResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.page_index = self._io.read_s4le()
            self.success = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class WritingBookOpen(KaitaiStruct):
        """Opens a book, with its pages' authors but usually not their text.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookDataResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookOpen, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.max_pages = self._io.read_s4le()
            self.page_capacity = self._io.read_s4le()
            self.max_chars_per_page = self._io.read_s4le()
            self.num_pages = self._io.read_u4le()
            if not self.num_pages <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_pages, self._io, u"/types/writing_book_open/seq/4")
            self.pages = []
            for i in range(self.num_pages):
                self.pages.append(Writing.BookPage(self._io, self, self._root))

            self.inscription = primitives.Primitives.Pstring(self._io)
            self.scribe_id = self._io.read_u4le()
            self.scribe_name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            for i in range(len(self.pages)):
                pass
                self.pages[i]._fetch_instances()

            self.inscription._fetch_instances()
            self.scribe_name._fetch_instances()


    class WritingBookPageData(KaitaiStruct):
        """Asks for the text of a page.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookPageData.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookPageData, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.page_index = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class WritingBookPageDataResponse(KaitaiStruct):
        """Gives the text of a page.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookPageDataResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingBookPageDataResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.page_index = self._io.read_s4le()
            self.page = Writing.BookPage(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.page._fetch_instances()


    class WritingSetInscription(KaitaiStruct):
        """Inscribes an item, or erases its inscription with empty text.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetInscription.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Writing.WritingSetInscription, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()



