# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import geometry
from . import writing
from . import combat
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class WeenieTemplates(KaitaiStruct):
    """Parts of the server's definition of an object. A player description has room for them, but no server is known to send them, and the layouts rest on the community's protocol.xml."""

    class BodyPartKind(IntEnum):
        head = 0
        chest = 1
        abdomen = 2
        upper_arm = 3
        lower_arm = 4
        hand = 5
        upper_leg = 6
        lower_leg = 7
        foot = 8
        horn = 9
        front_leg = 10
        front_foot = 12
        rear_leg = 13
        rear_foot = 15
        torso = 16
        tail = 17
        arm = 18
        leg = 19
        claw = 20
        wings = 21
        breath = 22
        tentacle = 23
        upper_tentacle = 24
        lower_tentacle = 25
        cloak = 26

    class DestinationFlags(IntEnum):
        contain = 1
        wield = 2
        shop = 4
        treasure = 8
        house_buy = 16
        house_rent = 32

    class GenerationPlace(IntEnum):
        on_top = 1
        scatter = 2
        specific = 4
        contain = 8
        wield = 16
        shop = 32
        treasure = 64

    class GenerationTrigger(IntEnum):
        destruction = 1
        pick_up = 2
        death = 4
    def __init__(self, _io, _parent=None, _root=None):
        super(WeenieTemplates, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class BodyPart(KaitaiStruct):
        """How a part of the body attacks, and how well it is protected.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5612
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.BodyPart, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.has_hit_chances = self._io.read_u4le()
            self.damage_type = self._io.read_u4le()
            self.damage = self._io.read_s4le()
            self.damage_variance = self._io.read_f4le()
            self.base_armor = self._io.read_s4le()
            self.armor_vs_slash = self._io.read_s4le()
            self.armor_vs_pierce = self._io.read_s4le()
            self.armor_vs_bludgeon = self._io.read_s4le()
            self.armor_vs_cold = self._io.read_s4le()
            self.armor_vs_fire = self._io.read_s4le()
            self.armor_vs_acid = self._io.read_s4le()
            self.armor_vs_electric = self._io.read_s4le()
            self.armor_vs_nether = self._io.read_s4le()
            self.height = KaitaiStream.resolve_enum(combat.Combat.AttackHeight, self._io.read_u4le())
            if self.has_hit_chances != 0:
                pass
                self.hit_chances = WeenieTemplates.HitChanceSet(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            if self.has_hit_chances != 0:
                pass
                self.hit_chances._fetch_instances()



    class BodyPartEntry(KaitaiStruct):
        """One part of the body."""
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.BodyPartEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(WeenieTemplates.BodyPartKind, self._io.read_u4le())
            self.value = WeenieTemplates.BodyPart(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class BodyPartTable(KaitaiStruct):
        """The parts of a creature's body."""
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.BodyPartTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(WeenieTemplates.BodyPartEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class CreationProfile(KaitaiStruct):
        """An item that an object starts with, sells or gives.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5851
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.CreationProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.class_id = self._io.read_u4le()
            self.palette_template = self._io.read_u4le()
            self.shade = self._io.read_f4le()
            self.destination = self._io.read_u4le()
            self.stack_size = self._io.read_s4le()
            self.try_to_bond = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class GeneratedObject(KaitaiStruct):
        """What a generator remembers about an object that it spawned.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5908
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.GeneratedObject, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.class_id = self._io.read_u4le()
            self.spawn_time = self._io.read_f8le()
            self.treasure_type = self._io.read_u4le()
            self.slot = self._io.read_u4le()
            self.checkpointed = self._io.read_u4le()
            self.shop = self._io.read_u4le()
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class GeneratedObjectEntry(KaitaiStruct):
        """One spawned object."""
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.GeneratedObjectEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = WeenieTemplates.GeneratedObject(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class GeneratedObjectTable(KaitaiStruct):
        """The objects that a generator has spawned."""
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.GeneratedObjectTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(WeenieTemplates.GeneratedObjectEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class GeneratorProfile(KaitaiStruct):
        """Something that a generator can spawn, and when and where.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5891
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.GeneratorProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.probability = self._io.read_f4le()
            self.class_id = self._io.read_u4le()
            self.delay = self._io.read_f8le()
            self.initial_count = self._io.read_u4le()
            self.max_count = self._io.read_u4le()
            self.when_create = self._io.read_u4le()
            self.where_create = self._io.read_u4le()
            self.stack_size = self._io.read_u4le()
            self.palette_template = self._io.read_u4le()
            self.shade = self._io.read_f4le()
            self.position = geometry.Geometry.Position(self._io)
            self.slot = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.position._fetch_instances()


    class HitChanceSet(KaitaiStruct):
        """How likely an attack from each height and side is to strike a body part.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5636
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.HitChanceSet, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.high_left_front = self._io.read_f4le()
            self.medium_left_front = self._io.read_f4le()
            self.low_left_front = self._io.read_f4le()
            self.high_right_front = self._io.read_f4le()
            self.medium_right_front = self._io.read_f4le()
            self.low_right_front = self._io.read_f4le()
            self.high_left_back = self._io.read_f4le()
            self.medium_left_back = self._io.read_f4le()
            self.low_left_back = self._io.read_f4le()
            self.high_right_back = self._io.read_f4le()
            self.medium_right_back = self._io.read_f4le()
            self.low_right_back = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class PageList(KaitaiStruct):
        """The pages of a book.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5859
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.PageList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.max_pages = self._io.read_u4le()
            self.max_characters_per_page = self._io.read_u4le()
            self.num_pages = self._io.read_u4le()
            if not self.num_pages <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_pages, self._io, u"/types/page_list/seq/2")
            self.pages = []
            for i in range(self.num_pages):
                self.pages.append(writing.Writing.BookPage(self._io))



        def _fetch_instances(self):
            pass
            for i in range(len(self.pages)):
                pass
                self.pages[i]._fetch_instances()



    class QueuedGeneration(KaitaiStruct):
        """A spawn that is waiting for its time.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5920
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(WeenieTemplates.QueuedGeneration, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.slot = self._io.read_u4le()
            self.due_time = self._io.read_f8le()


        def _fetch_instances(self):
            pass



