# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import character_enums
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class PlayerSettings(KaitaiStruct):
    """The client's settings for a character. The server stores them and returns them at the next login."""

    class GenericOptionFlags(IntEnum):
        int_options = 1
        bool_options = 2
        float_options = 4
        string_options = 8

    class ModuleFlags(IntEnum):
        shortcuts = 1
        squelch_list = 2
        five_spell_bars = 4
        desired_components = 8
        seven_spell_bars = 16
        spell_book_filters = 32
        options2 = 64
        timestamp_format = 128
        generic_options = 256
        gameplay_options = 512
        eight_spell_bars = 1024

    class OptionKey(IntEnum):
        text_filter = 268435583
        default_opacity = 268435584
        active_opacity = 268435585
        x = 268435590
        y = 268435591
        width = 268435592
        height = 268435593
        visible = 268435594
        window = 268435595
        windows = 268435596
        title = 268435597

    class TextFilterFlags(IntEnum):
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
        society_channel = 4294967296
    def __init__(self, _io, _parent=None, _root=None):
        super(PlayerSettings, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class BoolOptionEntry(KaitaiStruct):
        """One option."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.BoolOptionEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class BoolOptionTable(KaitaiStruct):
        """Generic options that hold true or false."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.BoolOptionTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(PlayerSettings.BoolOptionEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class CharacterCharacterOptionsEvent(KaitaiStruct):
        """Saves all of the character's settings on the server.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetCharacterOptions.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.CharacterCharacterOptionsEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.settings = PlayerSettings.PlayerModule(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.settings._fetch_instances()


    class CharacterPlayerOptionChangedEvent(KaitaiStruct):
        """Turns one character option on or off.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetSingleCharacterOption.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.CharacterPlayerOptionChangedEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.option = KaitaiStream.resolve_enum(character_enums.CharacterEnums.CharacterOption, self._io.read_u4le())
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class DesiredComponentEntry(KaitaiStruct):
        """A component and the number wanted."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.DesiredComponentEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class DesiredComponentTable(KaitaiStruct):
        """How many of each spell component to buy when refilling at a vendor."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.DesiredComponentTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(PlayerSettings.DesiredComponentEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class FloatOptionEntry(KaitaiStruct):
        """One option."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.FloatOptionEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = self._io.read_f8le()


        def _fetch_instances(self):
            pass


    class FloatOptionTable(KaitaiStruct):
        """Generic options that hold floating-point numbers."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.FloatOptionTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(PlayerSettings.FloatOptionEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class GameplayOption(KaitaiStruct):
        """One setting for all windows, or the list of windows.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L665
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.GameplayOption, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(PlayerSettings.OptionKey, self._io.read_u4le())
            if not  ((self.key == PlayerSettings.OptionKey.text_filter) or (self.key == PlayerSettings.OptionKey.default_opacity) or (self.key == PlayerSettings.OptionKey.active_opacity) or (self.key == PlayerSettings.OptionKey.x) or (self.key == PlayerSettings.OptionKey.y) or (self.key == PlayerSettings.OptionKey.width) or (self.key == PlayerSettings.OptionKey.height) or (self.key == PlayerSettings.OptionKey.visible) or (self.key == PlayerSettings.OptionKey.windows) or (self.key == PlayerSettings.OptionKey.title)) :
                raise kaitaistruct.ValidationNotAnyOfError(self.key, self._io, u"/types/gameplay_option/seq/0")
            self.descriptor = KaitaiStream.resolve_enum(PlayerSettings.OptionKey, self._io.read_u4le())
            _on = self.key
            if _on == PlayerSettings.OptionKey.active_opacity:
                pass
                self.value = self._io.read_f4le()
            elif _on == PlayerSettings.OptionKey.default_opacity:
                pass
                self.value = self._io.read_f4le()
            elif _on == PlayerSettings.OptionKey.height:
                pass
                self.value = self._io.read_u4le()
            elif _on == PlayerSettings.OptionKey.text_filter:
                pass
                self.value = PlayerSettings.TextFilter(self._io, self, self._root)
            elif _on == PlayerSettings.OptionKey.title:
                pass
                self.value = PlayerSettings.WindowTitle(self._io, self, self._root)
            elif _on == PlayerSettings.OptionKey.visible:
                pass
                self.value = self._io.read_u1()
            elif _on == PlayerSettings.OptionKey.width:
                pass
                self.value = self._io.read_u4le()
            elif _on == PlayerSettings.OptionKey.windows:
                pass
                self.value = PlayerSettings.WindowList(self._io, self, self._root)
            elif _on == PlayerSettings.OptionKey.x:
                pass
                self.value = self._io.read_u4le()
            elif _on == PlayerSettings.OptionKey.y:
                pass
                self.value = self._io.read_u4le()
            else:
                pass
                self.value = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.key
            if _on == PlayerSettings.OptionKey.active_opacity:
                pass
            elif _on == PlayerSettings.OptionKey.default_opacity:
                pass
            elif _on == PlayerSettings.OptionKey.height:
                pass
            elif _on == PlayerSettings.OptionKey.text_filter:
                pass
                self.value._fetch_instances()
            elif _on == PlayerSettings.OptionKey.title:
                pass
                self.value._fetch_instances()
            elif _on == PlayerSettings.OptionKey.visible:
                pass
            elif _on == PlayerSettings.OptionKey.width:
                pass
            elif _on == PlayerSettings.OptionKey.windows:
                pass
                self.value._fetch_instances()
            elif _on == PlayerSettings.OptionKey.x:
                pass
            elif _on == PlayerSettings.OptionKey.y:
                pass
            else:
                pass
                self.value._fetch_instances()


    class GameplayOptionSet(KaitaiStruct):
        """The layout of the chat windows. Nothing in it has a length, so an unknown key ends the reading.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L597
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.GameplayOptionSet, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.bucket_index = self._io.read_u1()
            self.num_entries = self._io.read_u1()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(PlayerSettings.GameplayOption(self._io, self, self._root))

            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()

            self.padding._fetch_instances()


    class GenericOptionSet(KaitaiStruct):
        """Options in tables with plain numbers for keys.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L484
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.GenericOptionSet, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            if self.flags & int(PlayerSettings.GenericOptionFlags.int_options) != 0:
                pass
                self.int_options = PlayerSettings.IntOptionTable(self._io, self, self._root)

            if self.flags & int(PlayerSettings.GenericOptionFlags.bool_options) != 0:
                pass
                self.bool_options = PlayerSettings.BoolOptionTable(self._io, self, self._root)

            if self.flags & int(PlayerSettings.GenericOptionFlags.float_options) != 0:
                pass
                self.float_options = PlayerSettings.FloatOptionTable(self._io, self, self._root)

            if self.flags & int(PlayerSettings.GenericOptionFlags.string_options) != 0:
                pass
                self.string_options = PlayerSettings.StringOptionTable(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            if self.flags & int(PlayerSettings.GenericOptionFlags.int_options) != 0:
                pass
                self.int_options._fetch_instances()

            if self.flags & int(PlayerSettings.GenericOptionFlags.bool_options) != 0:
                pass
                self.bool_options._fetch_instances()

            if self.flags & int(PlayerSettings.GenericOptionFlags.float_options) != 0:
                pass
                self.float_options._fetch_instances()

            if self.flags & int(PlayerSettings.GenericOptionFlags.string_options) != 0:
                pass
                self.string_options._fetch_instances()



    class IntOptionEntry(KaitaiStruct):
        """One option."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.IntOptionEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class IntOptionTable(KaitaiStruct):
        """Generic options that hold integers."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.IntOptionTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(PlayerSettings.IntOptionEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class PlayerModule(KaitaiStruct):
        """A character's options, shortcuts, spell bars and window layout.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L233
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.PlayerModule, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            self.options = self._io.read_u4le()
            if self.flags & int(PlayerSettings.ModuleFlags.shortcuts) != 0:
                pass
                self.num_shortcuts = self._io.read_u4le()
                if not self.num_shortcuts <= 1000:
                    raise kaitaistruct.ValidationGreaterThanError(1000, self.num_shortcuts, self._io, u"/types/player_module/seq/2")

            if self.flags & int(PlayerSettings.ModuleFlags.shortcuts) != 0:
                pass
                self.shortcuts = []
                for i in range(self.num_shortcuts):
                    self.shortcuts.append(PlayerSettings.Shortcut(self._io, self, self._root))


            self.spell_bars = []
            for i in range(self.spell_bar_count):
                self.spell_bars.append(PlayerSettings.SpellBar(self._io, self, self._root))

            if self.flags & int(PlayerSettings.ModuleFlags.desired_components) != 0:
                pass
                self.desired_components = PlayerSettings.DesiredComponentTable(self._io, self, self._root)

            if self.flags & int(PlayerSettings.ModuleFlags.spell_book_filters) != 0:
                pass
                self.spell_book_filters = self._io.read_u4le()

            if self.flags & int(PlayerSettings.ModuleFlags.options2) != 0:
                pass
                self.options2 = self._io.read_u4le()

            if self.flags & int(PlayerSettings.ModuleFlags.timestamp_format) != 0:
                pass
                self.timestamp_format = primitives.Primitives.Pstring(self._io)

            if self.flags & int(PlayerSettings.ModuleFlags.generic_options) != 0:
                pass
                self.generic_options = PlayerSettings.GenericOptionSet(self._io, self, self._root)

            if self.flags & int(PlayerSettings.ModuleFlags.gameplay_options) != 0:
                pass
                self.gameplay_options = PlayerSettings.GameplayOptionSet(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            if self.flags & int(PlayerSettings.ModuleFlags.shortcuts) != 0:
                pass

            if self.flags & int(PlayerSettings.ModuleFlags.shortcuts) != 0:
                pass
                for i in range(len(self.shortcuts)):
                    pass
                    self.shortcuts[i]._fetch_instances()


            for i in range(len(self.spell_bars)):
                pass
                self.spell_bars[i]._fetch_instances()

            if self.flags & int(PlayerSettings.ModuleFlags.desired_components) != 0:
                pass
                self.desired_components._fetch_instances()

            if self.flags & int(PlayerSettings.ModuleFlags.spell_book_filters) != 0:
                pass

            if self.flags & int(PlayerSettings.ModuleFlags.options2) != 0:
                pass

            if self.flags & int(PlayerSettings.ModuleFlags.timestamp_format) != 0:
                pass
                self.timestamp_format._fetch_instances()

            if self.flags & int(PlayerSettings.ModuleFlags.generic_options) != 0:
                pass
                self.generic_options._fetch_instances()

            if self.flags & int(PlayerSettings.ModuleFlags.gameplay_options) != 0:
                pass
                self.gameplay_options._fetch_instances()


        @property
        def spell_bar_count(self):
            """The final client has eight bars. The smaller numbers come from older ones."""
            if hasattr(self, '_m_spell_bar_count'):
                return self._m_spell_bar_count

            self._m_spell_bar_count = (5 if self.flags & int(PlayerSettings.ModuleFlags.five_spell_bars) != 0 else (7 if self.flags & int(PlayerSettings.ModuleFlags.seven_spell_bars) != 0 else (8 if self.flags & int(PlayerSettings.ModuleFlags.eight_spell_bars) != 0 else 1)))
            return getattr(self, '_m_spell_bar_count', None)


    class Shortcut(KaitaiStruct):
        """One slot of the shortcut bar.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L185
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.Shortcut, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            self.object_id = self._io.read_u4le()
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class SpellBar(KaitaiStruct):
        """The spells on one tab of the casting bar, from left to right."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.SpellBar, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_spell_ids = self._io.read_u4le()
            if not self.num_spell_ids <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_spell_ids, self._io, u"/types/spell_bar/seq/0")
            self.spell_ids = []
            for i in range(self.num_spell_ids):
                self.spell_ids.append(self._io.read_u4le())



        def _fetch_instances(self):
            pass
            for i in range(len(self.spell_ids)):
                pass



    class StringOptionEntry(KaitaiStruct):
        """One option."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.StringOptionEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class StringOptionTable(KaitaiStruct):
        """Generic options that hold text."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.StringOptionTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(PlayerSettings.StringOptionEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class TextFilter(KaitaiStruct):
        """The kinds of text that a chat window shows."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.TextFilter, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text_types = self._io.read_u8le()


        def _fetch_instances(self):
            pass


    class Window(KaitaiStruct):
        """The settings of one window."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.Window, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(PlayerSettings.OptionKey, self._io.read_u4le())
            if not self.key == PlayerSettings.OptionKey.window:
                raise kaitaistruct.ValidationNotEqualError(PlayerSettings.OptionKey.window, self.key, self._io, u"/types/window/seq/0")
            self.bucket_index = self._io.read_u1()
            self.num_entries = self._io.read_u1()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(PlayerSettings.WindowOption(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class WindowList(KaitaiStruct):
        """The settings of each window, in a fixed order."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.WindowList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_windows = self._io.read_u4le()
            if not self.num_windows <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_windows, self._io, u"/types/window_list/seq/0")
            self.windows = []
            for i in range(self.num_windows):
                self.windows.append(PlayerSettings.Window(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.windows)):
                pass
                self.windows[i]._fetch_instances()



    class WindowOption(KaitaiStruct):
        """One setting of a window."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.WindowOption, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(PlayerSettings.OptionKey, self._io.read_u4le())
            if not  ((self.key == PlayerSettings.OptionKey.text_filter) or (self.key == PlayerSettings.OptionKey.default_opacity) or (self.key == PlayerSettings.OptionKey.active_opacity) or (self.key == PlayerSettings.OptionKey.x) or (self.key == PlayerSettings.OptionKey.y) or (self.key == PlayerSettings.OptionKey.width) or (self.key == PlayerSettings.OptionKey.height) or (self.key == PlayerSettings.OptionKey.visible) or (self.key == PlayerSettings.OptionKey.title)) :
                raise kaitaistruct.ValidationNotAnyOfError(self.key, self._io, u"/types/window_option/seq/0")
            self.descriptor = KaitaiStream.resolve_enum(PlayerSettings.OptionKey, self._io.read_u4le())
            _on = self.key
            if _on == PlayerSettings.OptionKey.active_opacity:
                pass
                self.value = self._io.read_f4le()
            elif _on == PlayerSettings.OptionKey.default_opacity:
                pass
                self.value = self._io.read_f4le()
            elif _on == PlayerSettings.OptionKey.height:
                pass
                self.value = self._io.read_u4le()
            elif _on == PlayerSettings.OptionKey.text_filter:
                pass
                self.value = PlayerSettings.TextFilter(self._io, self, self._root)
            elif _on == PlayerSettings.OptionKey.title:
                pass
                self.value = PlayerSettings.WindowTitle(self._io, self, self._root)
            elif _on == PlayerSettings.OptionKey.visible:
                pass
                self.value = self._io.read_u1()
            elif _on == PlayerSettings.OptionKey.width:
                pass
                self.value = self._io.read_u4le()
            elif _on == PlayerSettings.OptionKey.x:
                pass
                self.value = self._io.read_u4le()
            elif _on == PlayerSettings.OptionKey.y:
                pass
                self.value = self._io.read_u4le()
            else:
                pass
                self.value = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.key
            if _on == PlayerSettings.OptionKey.active_opacity:
                pass
            elif _on == PlayerSettings.OptionKey.default_opacity:
                pass
            elif _on == PlayerSettings.OptionKey.height:
                pass
            elif _on == PlayerSettings.OptionKey.text_filter:
                pass
                self.value._fetch_instances()
            elif _on == PlayerSettings.OptionKey.title:
                pass
                self.value._fetch_instances()
            elif _on == PlayerSettings.OptionKey.visible:
                pass
            elif _on == PlayerSettings.OptionKey.width:
                pass
            elif _on == PlayerSettings.OptionKey.x:
                pass
            elif _on == PlayerSettings.OptionKey.y:
                pass
            else:
                pass
                self.value._fetch_instances()


    class WindowTitle(KaitaiStruct):
        """A title that the player typed, or one from the client's string tables."""
        def __init__(self, _io, _parent=None, _root=None):
            super(PlayerSettings.WindowTitle, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.is_literal = self._io.read_u1()
            if self.is_literal == 1:
                pass
                self.text = primitives.Primitives.Wstring(self._io)

            if self.is_literal != 1:
                pass
                self.string_id = self._io.read_u4le()

            if self.is_literal != 1:
                pass
                self.table_id = self._io.read_u4le()

            self.has_strings = self._io.read_u4le()
            self.bucket_index = self._io.read_u1()
            self.variable_count = self._io.read_u1()


        def _fetch_instances(self):
            pass
            if self.is_literal == 1:
                pass
                self.text._fetch_instances()

            if self.is_literal != 1:
                pass

            if self.is_literal != 1:
                pass




