meta:
  id: player_settings
  title: "Asheron's Call: options, shortcuts and windows"
  imports:
    - character_enums
    - primitives
  endian: le
doc: The client's settings for a character. The server stores them and returns them at the next login.
types:
  character_player_option_changed_event:
    doc: Turns one character option on or off.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetSingleCharacterOption.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_PlayerOptionChangedEvent
      direction: c2s
      envelope: game_action
      opcode: 0x0005
      queue: 3
      aliases: [SetSingleCharacterOption, Evt_Character__PlayerOptionChangedEvent_ID]
      brief: [option, value]
    -answers:
      replies: [chat_rooms, Item_ObjDescEvent object_id=player]
    -confidence: confirmed
    -evidence:
      - ace_and_aclogview_read
      - The option is an ordinal in ACE and aclogview, not the bit mask of the community's protocol.xml.
    seq:
      - id: option
        type: u4
        enum: character_enums::character_option
      - id: value
        type: u4
        -role: boolean
  character_character_options_event:
    doc: Saves all of the character's settings on the server.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetCharacterOptions.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_CharacterOptionsEvent
      direction: c2s
      envelope: game_action
      opcode: 0x01a1
      queue: 3
      aliases: [SetCharacterOptions, Evt_Character__CharacterOptionsEvent_ID]
      brief: [settings.flags]
    -answers: none
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_and_aclogview_read]
    -compatibility:
      - >-
        ACE misreads the float and string tables of the generic options, and keeps what is left as
        gameplay options.
    seq:
      - id: settings
        type: player_module
  player_module:
    doc: A character's options, shortcuts, spell bars and window layout.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L233
    -orig-id: PlayerModule
    seq:
      - id: flags
        type: u4
        -flags: module_flags
      - id: options
        type: u4
        -flags: character_enums::character_options1
      - id: num_shortcuts
        type: u4
        if: flags & module_flags::shortcuts.to_i != 0
        valid:
          max: 1000
      - id: shortcuts
        type: shortcut
        repeat: expr
        repeat-expr: num_shortcuts
        if: flags & module_flags::shortcuts.to_i != 0
        -unordered: true
      - id: spell_bars
        type: spell_bar
        repeat: expr
        repeat-expr: spell_bar_count
      - id: desired_components
        type: desired_component_table
        if: flags & module_flags::desired_components.to_i != 0
      - id: spell_book_filters
        type: u4
        if: flags & module_flags::spell_book_filters.to_i != 0
        -flags: character_enums::spell_book_filter
      - id: options2
        type: u4
        if: flags & module_flags::options2.to_i != 0
        -flags: character_enums::character_options2
      - id: timestamp_format
        type: primitives::pstring
        if: flags & module_flags::timestamp_format.to_i != 0
        -role: typed_text
      - id: generic_options
        type: generic_option_set
        if: flags & module_flags::generic_options.to_i != 0
      - id: gameplay_options
        type: gameplay_option_set
        if: flags & module_flags::gameplay_options.to_i != 0
    instances:
      spell_bar_count:
        value: >-
          flags & module_flags::five_spell_bars.to_i != 0 ? 5 : flags &
          module_flags::seven_spell_bars.to_i != 0 ? 7 : flags & module_flags::eight_spell_bars.to_i
          != 0 ? 8 : 1
        doc: The final client has eight bars. The smaller numbers come from older ones.
  shortcut:
    doc: One slot of the shortcut bar.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L185
    -orig-id: ShortCutData
    seq:
      - id: index
        type: s4
        doc: The place on the shortcut bar, from 0.
      - id: object_id
        type: u4
        -role: object_id
      - id: spell_id
        type: u4
        -role: spell_id
  spell_bar:
    doc: The spells on one tab of the casting bar, from left to right.
    seq:
      - id: num_spell_ids
        type: u4
        valid:
          max: 10000
      - id: spell_ids
        type: u4
        repeat: expr
        repeat-expr: num_spell_ids
        -role: spell_id
  desired_component_table:
    doc: How many of each spell component to buy when refilling at a vendor.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 256
      - id: entries
        type: desired_component_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  desired_component_entry:
    doc: A component and the number wanted.
    seq:
      - id: key
        type: u4
        -role: class_id
      - id: value
        type: u4
        doc: How many to have after buying.
  generic_option_set:
    doc: Options in tables with plain numbers for keys.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L484
    -orig-id: GenericQualitiesData
    seq:
      - id: flags
        type: u4
        -flags: generic_option_flags
      - id: int_options
        type: int_option_table
        if: flags & generic_option_flags::int_options.to_i != 0
      - id: bool_options
        type: bool_option_table
        if: flags & generic_option_flags::bool_options.to_i != 0
      - id: float_options
        type: float_option_table
        if: flags & generic_option_flags::float_options.to_i != 0
      - id: string_options
        type: string_option_table
        if: flags & generic_option_flags::string_options.to_i != 0
  int_option_table:
    doc: Generic options that hold integers.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 8
      - id: entries
        type: int_option_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  int_option_entry:
    doc: One option.
    seq:
      - id: key
        type: u4
        doc: The option's number.
      - id: value
        type: s4
  bool_option_table:
    doc: Generic options that hold true or false.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 8
      - id: entries
        type: bool_option_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  bool_option_entry:
    doc: One option.
    seq:
      - id: key
        type: u4
        doc: The option's number.
      - id: value
        type: u4
        -role: boolean
  float_option_table:
    doc: Generic options that hold floating-point numbers.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 8
      - id: entries
        type: float_option_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  float_option_entry:
    doc: One option.
    seq:
      - id: key
        type: u4
        doc: The option's number.
      - id: value
        type: f8
  string_option_table:
    doc: Generic options that hold text.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 8
      - id: entries
        type: string_option_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  string_option_entry:
    doc: One option.
    seq:
      - id: key
        type: u4
        doc: The option's number.
      - id: value
        type: primitives::pstring
        -role: typed_text
  gameplay_option_set:
    doc: The layout of the chat windows. Nothing in it has a length, so an unknown key ends the reading.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L597
    -orig-id: PackObjPropertyCollection
    seq:
      - id: version
        type: u4
        -default: 2
        doc: The version of the packing, which is 2 in the final client.
      - id: bucket_index
        type: u1
        -role: layout
        -default: 0
      - id: num_entries
        type: u1
      - id: entries
        type: gameplay_option
        repeat: expr
        repeat-expr: num_entries
        -table: true
      - id: padding
        type: primitives::align
  gameplay_option:
    doc: One setting for all windows, or the list of windows.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs#L665
    seq:
      - id: key
        type: u4
        enum: option_key
        valid:
          any-of:
            - option_key::text_filter
            - option_key::default_opacity
            - option_key::active_opacity
            - option_key::x
            - option_key::y
            - option_key::width
            - option_key::height
            - option_key::visible
            - option_key::windows
            - option_key::title
      - id: descriptor
        type: u4
        enum: option_key
        doc: The key again.
      - id: value
        type:
          switch-on: key
          cases:
            option_key::text_filter: text_filter
            option_key::default_opacity: f4
            option_key::active_opacity: f4
            option_key::x: u4
            option_key::y: u4
            option_key::width: u4
            option_key::height: u4
            option_key::visible: u1
            option_key::windows: window_list
            option_key::title: window_title
            _: primitives::nothing
  window_list:
    doc: The settings of each window, in a fixed order.
    seq:
      - id: num_windows
        type: u4
        valid:
          max: 1000
      - id: windows
        type: window
        repeat: expr
        repeat-expr: num_windows
  window:
    doc: The settings of one window.
    seq:
      - id: key
        type: u4
        enum: option_key
        valid: option_key::window
        -default: 0x1000008b
      - id: bucket_index
        type: u1
        -role: layout
        -default: 0
      - id: num_entries
        type: u1
      - id: entries
        type: window_option
        repeat: expr
        repeat-expr: num_entries
        -table: true
  window_option:
    doc: One setting of a window.
    seq:
      - id: key
        type: u4
        enum: option_key
        valid:
          any-of:
            - option_key::text_filter
            - option_key::default_opacity
            - option_key::active_opacity
            - option_key::x
            - option_key::y
            - option_key::width
            - option_key::height
            - option_key::visible
            - option_key::title
      - id: descriptor
        type: u4
        enum: option_key
        doc: The key again.
      - id: value
        type:
          switch-on: key
          cases:
            option_key::text_filter: text_filter
            option_key::default_opacity: f4
            option_key::active_opacity: f4
            option_key::x: u4
            option_key::y: u4
            option_key::width: u4
            option_key::height: u4
            option_key::visible: u1
            option_key::title: window_title
            _: primitives::nothing
  text_filter:
    doc: The kinds of text that a chat window shows.
    seq:
      - id: text_types
        type: u8
        -flags: text_filter_flags
  window_title:
    doc: A title that the player typed, or one from the client's string tables.
    -orig-id: StringInfo
    seq:
      - id: is_literal
        type: u1
        -role: boolean
      - id: text
        type: primitives::wstring
        if: is_literal == 1
        -role: typed_text
      - id: string_id
        type: u4
        if: is_literal != 1
        doc: The text's key in the string table.
      - id: table_id
        type: u4
        if: is_literal != 1
        -role: data_id
      - id: has_strings
        type: u4
        -role: boolean
        -default: 0
      - id: bucket_index
        type: u1
        -role: layout
        -default: 0
      - id: variable_count
        type: u1
        -default: 0
        doc: The size of a table of values to put in the text. No source shows one that is not empty.
enums:
  module_flags:
    0x001: shortcuts
    0x002: squelch_list
    0x004: five_spell_bars
    0x008: desired_components
    0x010: seven_spell_bars
    0x020: spell_book_filters
    0x040: options2
    0x080: timestamp_format
    0x100: generic_options
    0x200: gameplay_options
    0x400: eight_spell_bars
  generic_option_flags:
    0x1: int_options
    0x2: bool_options
    0x4: float_options
    0x8: string_options
  option_key:
    0x1000007f: text_filter
    0x10000080: default_opacity
    0x10000081: active_opacity
    0x10000086: x
    0x10000087: 'y'
    0x10000088: width
    0x10000089: height
    0x1000008a: visible
    0x1000008b: window
    0x1000008c: windows
    0x1000008d: title
  text_filter_flags:
    0x000000001: broadcast
    0x000000002: all_channels
    0x000000004: speech
    0x000000008: tell
    0x000000010: outgoing_tell
    0x000000020: system
    0x000000040: combat
    0x000000080: magic
    0x000000100: channel
    0x000000200: channel_send
    0x000000400: social
    0x000000800: social_send
    0x000001000: emote
    0x000002000: advancement
    0x000004000: abuse
    0x000008000: help
    0x000010000: appraisal
    0x000020000: spellcasting
    0x000040000: allegiance
    0x000080000: fellowship
    0x000100000: world_broadcast
    0x000200000: combat_enemy
    0x000400000: combat_self
    0x000800000: recall
    0x001000000: craft
    0x002000000: salvaging
    0x004000000: error
    0x008000000: general_channel
    0x010000000: trade_channel
    0x020000000: lfg_channel
    0x040000000: roleplay_channel
    0x080000000: admin_tell
    0x100000000: society_channel
