meta:
  id: player_description
  title: "Asheron's Call: the player's own character"
  imports:
    - advancement
    - emote_scripts
    - inventory
    - item_enums
    - magic
    - player_settings
    - properties
    - weenie_templates
  endian: le
doc: Everything that the client learns about its character on entering the world.
types:
  login_player_description:
    doc: Gives the player's properties, skills, spells, settings and inventory.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPlayerDescription.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: Login_PlayerDescription
      direction: s2c
      envelope: game_event
      opcode: 0x0013
      queue: 9
      aliases: [PlayerDescription, PLAYER_DESCRIPTION_EVENT]
      brief: [string_properties.name, int_properties.level, num_contents, num_equipment]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees]
    -compatibility:
      - ACE writes zero for the time and difficulty of each skill's last use.
    -questions:
      - >-
        The body, event filter, emote, creation, page and generator sections rest on the community's
        protocol.xml alone. ACE does not write them and aclogview does not read them.
    seq:
      - id: property_flags
        type: u4
        -flags: property_flags
      - id: weenie_type
        type: u4
        enum: item_enums::weenie_type
      - id: int_properties
        type: properties::int_property_table
        if: property_flags & property_flags::int_properties.to_i != 0
      - id: int64_properties
        type: properties::int64_property_table
        if: property_flags & property_flags::int64_properties.to_i != 0
      - id: bool_properties
        type: properties::bool_property_table
        if: property_flags & property_flags::bool_properties.to_i != 0
      - id: float_properties
        type: properties::float_property_table
        if: property_flags & property_flags::float_properties.to_i != 0
      - id: string_properties
        type: properties::string_property_table
        if: property_flags & property_flags::string_properties.to_i != 0
      - id: data_id_properties
        type: properties::data_id_property_table
        if: property_flags & property_flags::data_id_properties.to_i != 0
      - id: instance_id_properties
        type: properties::instance_id_property_table
        if: property_flags & property_flags::instance_id_properties.to_i != 0
      - id: position_properties
        type: properties::position_property_table
        if: property_flags & property_flags::position_properties.to_i != 0
      - id: section_flags
        type: u4
        -flags: section_flags
      - id: has_health
        type: u4
        -role: boolean
      - id: attributes
        type: advancement::attribute_set
        if: section_flags & section_flags::attributes.to_i != 0
      - id: skills
        type: advancement::skill_table
        if: section_flags & section_flags::skills.to_i != 0
      - id: body_parts
        type: weenie_templates::body_part_table
        if: section_flags & section_flags::body_parts.to_i != 0
      - id: spell_book
        type: magic::spell_book_table
        if: section_flags & section_flags::spell_book.to_i != 0
      - id: enchantments
        type: magic::enchantment_registry
        if: section_flags & section_flags::enchantments.to_i != 0
      - id: num_filtered_events
        type: u4
        if: section_flags & section_flags::filtered_events.to_i != 0
        valid:
          max: 10000
      - id: filtered_events
        type: u4
        repeat: expr
        repeat-expr: num_filtered_events
        if: section_flags & section_flags::filtered_events.to_i != 0
      - id: emotes
        type: emote_scripts::emote_table
        if: section_flags & section_flags::emotes.to_i != 0
      - id: num_creation_profiles
        type: u4
        if: section_flags & section_flags::creation_profiles.to_i != 0
        valid:
          max: 10000
      - id: creation_profiles
        type: weenie_templates::creation_profile
        repeat: expr
        repeat-expr: num_creation_profiles
        if: section_flags & section_flags::creation_profiles.to_i != 0
      - id: book
        type: weenie_templates::page_list
        if: section_flags & section_flags::book.to_i != 0
      - id: num_generators
        type: u4
        if: section_flags & section_flags::generators.to_i != 0
        valid:
          max: 10000
      - id: generators
        type: weenie_templates::generator_profile
        repeat: expr
        repeat-expr: num_generators
        if: section_flags & section_flags::generators.to_i != 0
      - id: generator_registry
        type: weenie_templates::generated_object_table
        if: section_flags & section_flags::generator_registry.to_i != 0
      - id: num_generator_queue
        type: u4
        if: section_flags & section_flags::generator_queue.to_i != 0
        valid:
          max: 10000
      - id: generator_queue
        type: weenie_templates::queued_generation
        repeat: expr
        repeat-expr: num_generator_queue
        if: section_flags & section_flags::generator_queue.to_i != 0
      - id: settings
        type: player_settings::player_module
      - id: num_contents
        type: u4
        valid:
          max: 10000
      - id: contents
        type: inventory::contained_item
        repeat: expr
        repeat-expr: num_contents
        doc: What is in the main pack and the pack slots.
      - id: num_equipment
        type: u4
        valid:
          max: 10000
      - id: equipment
        type: equipped_item
        repeat: expr
        repeat-expr: num_equipment
        -unordered: true
  equipped_item:
    doc: Something that the player wears or wields.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L786
    -orig-id: InventoryPlacement
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: location
        type: u4
        -flags: item_enums::equip_mask
      - id: coverage
        type: u4
        -flags: item_enums::coverage_mask
enums:
  property_flags:
    0x01: int_properties
    0x02: bool_properties
    0x04: float_properties
    0x08: data_id_properties
    0x10: string_properties
    0x20: position_properties
    0x40: instance_id_properties
    0x80: int64_properties
  section_flags:
    0x001: attributes
    0x002: skills
    0x004: body_parts
    0x008: filtered_events
    0x010: emotes
    0x020: creation_profiles
    0x040: book
    0x080: generators
    0x100: spell_book
    0x200: enchantments
    0x400: generator_registry
    0x800: generator_queue
