# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class ChatEnums(KaitaiStruct):

    class Channel(IntEnum):
        undef = 0
        abuse = 1
        admin = 2
        audit = 4
        advocate1 = 8
        advocate2 = 16
        advocate3 = 32
        qa1 = 64
        qa2 = 128
        debug = 256
        sentinel = 512
        help = 1024
        all_broadcast = 1025
        fellow = 2048
        vassals = 4096
        patron = 8192
        monarch = 16384
        al_arqas = 32768
        holtburg = 65536
        lytelthorpe = 131072
        nanto = 262144
        rithwic = 524288
        samsur = 1048576
        shoushi = 2097152
        yanshi = 4194304
        yaraq = 8388608
        co_vassals = 16777216
        allegiance_broadcast = 33554432
        fellow_broadcast = 67108864
        celestial_hand_broadcast = 134217728
        eldrytch_web_broadcast = 268435456
        radiant_blood_broadcast = 536870912
        olthoi = 1073741824

    class TextType(IntEnum):
        broadcast = 0
        all_channels = 1
        speech = 2
        tell = 3
        outgoing_tell = 4
        system = 5
        combat = 6
        magic = 7
        channel = 8
        channel_send = 9
        social = 10
        social_send = 11
        emote = 12
        advancement = 13
        abuse = 14
        help = 15
        appraisal = 16
        spellcasting = 17
        allegiance = 18
        fellowship = 19
        world_broadcast = 20
        combat_enemy = 21
        combat_self = 22
        recall = 23
        craft = 24
        salvaging = 25
        error = 26
        general_channel = 27
        trade_channel = 28
        lfg_channel = 29
        roleplay_channel = 30
        admin_tell = 31

    class TextTypeMask(IntEnum):
        broadcast = 1
        all_channels = 2
        speech = 4
        tell = 8
        outgoing_tell = 16
        system = 32
        combat = 64
        magic = 128
        channel = 256
        channel_send = 512
        social = 1024
        social_send = 2048
        emote = 4096
        advancement = 8192
        abuse = 16384
        help = 32768
        appraisal = 65536
        spellcasting = 131072
        allegiance = 262144
        fellowship = 524288
        world_broadcast = 1048576
        combat_enemy = 2097152
        combat_self = 4194304
        recall = 8388608
        craft = 16777216
        salvaging = 33554432
        error = 67108864
        general_channel = 134217728
        trade_channel = 268435456
        lfg_channel = 536870912
        roleplay_channel = 1073741824
        admin_tell = 2147483648
    def __init__(self, _io, _parent=None, _root=None):
        super(ChatEnums, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass


