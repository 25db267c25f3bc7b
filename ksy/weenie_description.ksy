meta:
  id: weenie_description
  title: "Asheron's Call: an object's public properties"
  imports:
    - effect_enums
    - item_enums
    - primitives
  endian: le
  bit-endian: le
doc: What every client in range is told about an object. The game calls any object a weenie.
types:
  weenie:
    doc: An object's name, class and the properties that need no appraisal.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L588
    -orig-id: PublicWeenieDesc
    seq:
      - id: flags
        type: u4
        -flags: weenie_flags
      - id: name
        type: primitives::pstring
        -role: object_name
      - id: class_id
        type: primitives::packed_dword
        -role: class_id
      - id: icon_id
        type: primitives::packed_id(0x06000000)
        -role: data_id
      - id: item_type
        type: u4
        -flags: item_enums::item_type
      - id: behavior
        type: u4
        -flags: behavior
      - id: header_padding
        type: primitives::align
      - id: flags2
        type: u4
        if: has_flags2
        -flags: weenie_flags2
      - id: plural_name
        type: primitives::pstring
        if: flags & weenie_flags::plural_name.to_i != 0
        -role: object_name
      - id: items_capacity
        type: u1
        if: flags & weenie_flags::items_capacity.to_i != 0
        doc: How many items it holds.
      - id: containers_capacity
        type: u1
        if: flags & weenie_flags::containers_capacity.to_i != 0
        doc: How many packs it holds.
      - id: ammo_type
        type: u2
        if: flags & weenie_flags::ammo_type.to_i != 0
        -flags: item_enums::ammo_type
      - id: value
        type: u4
        if: flags & weenie_flags::value.to_i != 0
        doc: In pyreals.
        -chance: amount
      - id: usable
        type: u4
        if: flags & weenie_flags::usable.to_i != 0
        -flags: item_enums::usable
      - id: use_radius
        type: f4
        if: flags & weenie_flags::use_radius.to_i != 0
        doc: How near a player must come to use it, in metres.
      - id: target_type
        type: u4
        if: flags & weenie_flags::target_type.to_i != 0
        -flags: item_enums::item_type
        doc: The kinds of item that this one can be used on.
      - id: ui_effects
        type: u4
        if: flags & weenie_flags::ui_effects.to_i != 0
        -flags: ui_effect
        doc: The glow around the icon.
      - id: combat_use
        type: u1
        enum: item_enums::combat_use
        if: flags & weenie_flags::combat_use.to_i != 0
      - id: structure
        type: u2
        if: flags & weenie_flags::structure.to_i != 0
        doc: Uses left, or units in a bag of salvage.
      - id: max_structure
        type: u2
        if: flags & weenie_flags::max_structure.to_i != 0
        doc: The most uses, or units of salvage, that it can hold.
      - id: stack_size
        type: u2
        if: flags & weenie_flags::stack_size.to_i != 0
        doc: How many items the stack has.
        -chance: amount
      - id: max_stack_size
        type: u2
        if: flags & weenie_flags::max_stack_size.to_i != 0
        doc: The most items that one stack may have.
      - id: container_id
        type: u4
        if: flags & weenie_flags::container.to_i != 0
        -role: object_id
      - id: wielder_id
        type: u4
        if: flags & weenie_flags::wielder.to_i != 0
        -role: object_id
      - id: valid_locations
        type: u4
        if: flags & weenie_flags::valid_locations.to_i != 0
        -flags: item_enums::equip_mask
      - id: location
        type: u4
        if: flags & weenie_flags::location.to_i != 0
        -flags: item_enums::equip_mask
        doc: Where it is worn or wielded now.
      - id: coverage
        type: u4
        if: flags & weenie_flags::coverage.to_i != 0
        -flags: item_enums::coverage_mask
      - id: radar_color
        type: u1
        enum: radar_color
        if: flags & weenie_flags::radar_color.to_i != 0
      - id: radar_behavior
        type: u1
        enum: radar_behavior
        if: flags & weenie_flags::radar_behavior.to_i != 0
      - id: script
        type: u2
        enum: effect_enums::play_script
        if: flags & weenie_flags::script.to_i != 0
      - id: workmanship
        type: f4
        if: flags & weenie_flags::workmanship.to_i != 0
        doc: From 1 to 10. For salvage, the mean of the items that went into it.
      - id: burden
        type: u2
        if: flags & weenie_flags::burden.to_i != 0
        doc: The weight in burden units, of the whole stack or with all that it contains.
        -chance: amount
      - id: spell_id
        type: u2
        if: flags & weenie_flags::spell.to_i != 0
        -role: spell_id
      - id: house_owner_id
        type: u4
        if: flags & weenie_flags::house_owner.to_i != 0
        -role: object_id
      - id: house_restrictions
        type: house_restrictions
        if: flags & weenie_flags::house_restrictions.to_i != 0
      - id: hook_item_types
        type: u4
        if: flags & weenie_flags::hook_item_types.to_i != 0
        -flags: item_enums::item_type
      - id: monarch_id
        type: u4
        if: flags & weenie_flags::monarch.to_i != 0
        -role: object_id
      - id: hook_type
        type: u2
        if: flags & weenie_flags::hook_type.to_i != 0
        -flags: item_enums::hook_type
      - id: icon_overlay_id
        type: primitives::packed_id(0x06000000)
        if: flags & weenie_flags::icon_overlay.to_i != 0
        -role: data_id
      - id: icon_underlay_id
        type: primitives::packed_id(0x06000000)
        if: has_flags2 and flags2 & weenie_flags2::icon_underlay.to_i != 0
        -role: data_id
      - id: material
        type: u4
        enum: item_enums::material_type
        if: flags & weenie_flags::material.to_i != 0
      - id: cooldown_id
        type: u4
        if: has_flags2 and flags2 & weenie_flags2::cooldown.to_i != 0
        doc: Items with the same number share one cooldown.
      - id: cooldown_duration
        type: f8
        if: has_flags2 and flags2 & weenie_flags2::cooldown_duration.to_i != 0
        doc: In seconds.
      - id: pet_owner_id
        type: u4
        if: has_flags2 and flags2 & weenie_flags2::pet_owner.to_i != 0
        -role: object_id
      - id: padding
        type: primitives::align
    instances:
      has_flags2:
        value: behavior & behavior::has_flags2.to_i != 0
  old_weenie:
    doc: An earlier form of the description, which the client still accepts in a vendor's list.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L1184
    -orig-id: OldPublicWeenieDesc
    -confidence: likely
    -evidence:
      - This is aclogview's layout, although its authors never saw one.
    -questions:
      - >-
        The community's protocol.xml has packed class and icon ids, and two bytes each for the
        ammunition type and hook item types.
    seq:
      - id: flags
        type: u4
        -flags: old_weenie_flags
      - id: name
        type: primitives::pstring
        -role: object_name
      - id: class_id
        type: u2
        -role: class_id
      - id: icon_index
        type: u2
        doc: The icon's data id, less 0x06000000.
      - id: item_type
        type: u4
        -flags: item_enums::item_type
      - id: behavior
        type: u4
        -flags: behavior
      - id: plural_name
        type: primitives::pstring
        if: flags & old_weenie_flags::plural_name.to_i != 0
        -role: object_name
      - id: items_capacity
        type: u1
        if: flags & old_weenie_flags::items_capacity.to_i != 0
        doc: How many items it holds.
      - id: containers_capacity
        type: u1
        if: flags & old_weenie_flags::containers_capacity.to_i != 0
        doc: How many packs it holds.
      - id: value
        type: u4
        if: flags & old_weenie_flags::value.to_i != 0
        doc: In pyreals.
      - id: usable
        type: u4
        if: flags & old_weenie_flags::usable.to_i != 0
        -flags: item_enums::usable
      - id: use_radius
        type: f4
        if: flags & old_weenie_flags::use_radius.to_i != 0
        doc: How near a player must come to use it, in metres.
      - id: target_type
        type: u4
        if: flags & old_weenie_flags::target_type.to_i != 0
        -flags: item_enums::item_type
        doc: The kinds of item that this one can be used on.
      - id: ui_effects
        type: u4
        if: flags & old_weenie_flags::ui_effects.to_i != 0
        -flags: ui_effect
        doc: The glow around the icon.
      - id: ammo_type
        type: u1
        if: flags & old_weenie_flags::ammo_type.to_i != 0
        -flags: item_enums::ammo_type
      - id: combat_use
        type: u1
        enum: item_enums::combat_use
        if: flags & old_weenie_flags::combat_use.to_i != 0
      - id: structure
        type: u2
        if: flags & old_weenie_flags::structure.to_i != 0
        doc: Uses left, or units in a bag of salvage.
      - id: max_structure
        type: u2
        if: flags & old_weenie_flags::max_structure.to_i != 0
        doc: The most uses, or units of salvage, that it can hold.
      - id: stack_size
        type: u2
        if: flags & old_weenie_flags::stack_size.to_i != 0
        doc: How many items the stack has.
      - id: max_stack_size
        type: u2
        if: flags & old_weenie_flags::max_stack_size.to_i != 0
        doc: The most items that one stack may have.
      - id: container_id
        type: u4
        if: flags & old_weenie_flags::container.to_i != 0
        -role: object_id
      - id: wielder_id
        type: u4
        if: flags & old_weenie_flags::wielder.to_i != 0
        -role: object_id
      - id: valid_locations
        type: u4
        if: flags & old_weenie_flags::valid_locations.to_i != 0
        -flags: item_enums::equip_mask
      - id: location
        type: u4
        if: flags & old_weenie_flags::location.to_i != 0
        -flags: item_enums::equip_mask
        doc: Where it is worn or wielded now.
      - id: coverage
        type: u4
        if: flags & old_weenie_flags::coverage.to_i != 0
        -flags: item_enums::coverage_mask
      - id: radar_color
        type: u1
        enum: radar_color
        if: flags & old_weenie_flags::radar_color.to_i != 0
      - id: radar_behavior
        type: u1
        enum: radar_behavior
        if: flags & old_weenie_flags::radar_behavior.to_i != 0
      - id: radar_distance
        type: f4
        if: flags & old_weenie_flags::radar_distance.to_i != 0
      - id: vendor_class_id
        type: u2
        if: flags & old_weenie_flags::vendor_class.to_i != 0
        -role: class_id
      - id: spell_id
        type: u2
        if: flags & old_weenie_flags::spell.to_i != 0
        -role: spell_id
      - id: house_owner_id
        type: u4
        if: flags & old_weenie_flags::house_owner.to_i != 0
        -role: object_id
      - id: script
        type: u2
        enum: effect_enums::play_script
        if: flags & old_weenie_flags::script.to_i != 0
      - id: house_restrictions
        type: house_restrictions
        if: flags & old_weenie_flags::house_restrictions.to_i != 0
      - id: hook_type
        type: u2
        if: flags & old_weenie_flags::hook_type.to_i != 0
        -flags: item_enums::hook_type
      - id: hook_item_types
        type: u4
        if: flags & old_weenie_flags::hook_item_types.to_i != 0
        -flags: item_enums::item_type
      - id: monarch_id
        type: u4
        if: flags & old_weenie_flags::monarch.to_i != 0
        -role: object_id
      - id: icon_overlay_index
        type: u2
        if: flags & old_weenie_flags::icon_overlay.to_i != 0
        doc: The icon's data id, less 0x06000000.
      - id: material
        type: u4
        enum: item_enums::material_type
        if: flags & old_weenie_flags::material.to_i != 0
      - id: padding
        type: primitives::align
  house_restrictions:
    doc: Who may enter a house.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs#L540
    -orig-id: RestrictionDB
    -questions:
      - The retail client also reads two forms older than version 0x10000002, which no capture shows.
    seq:
      - id: version
        type: u4
        -default: 0x10000002
        doc: The version of the packing. ACE sends 0x10000002.
      - id: is_open
        type: u4
        -role: boolean
      - id: monarch_id
        type: u4
        -role: object_id
        doc: The allegiance whose members may enter, or zero.
      - id: guests
        type: guest_permission_table
  guest_permission_table:
    doc: The guests of a house.
    seq:
      - id: num_entries
        type: b24
        valid:
          max: 100000
      - id: bucket_index
        type: b8
        -role: layout
        -default: 3
      - id: entries
        type: guest_permission_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  guest_permission_entry:
    doc: A guest, and whether they may use the storage.
    seq:
      - id: key
        type: u4
        -role: object_id
      - id: value
        type: u4
        -role: boolean
enums:
  weenie_flags:
    0x00000001: plural_name
    0x00000002: items_capacity
    0x00000004: containers_capacity
    0x00000008: value
    0x00000010: usable
    0x00000020: use_radius
    0x00000040: monarch
    0x00000080: ui_effects
    0x00000100: ammo_type
    0x00000200: combat_use
    0x00000400: structure
    0x00000800: max_structure
    0x00001000: stack_size
    0x00002000: max_stack_size
    0x00004000: container
    0x00008000: wielder
    0x00010000: valid_locations
    0x00020000: location
    0x00040000: coverage
    0x00080000: target_type
    0x00100000: radar_color
    0x00200000: burden
    0x00400000: spell
    0x00800000: radar_behavior
    0x01000000: workmanship
    0x02000000: house_owner
    0x04000000: house_restrictions
    0x08000000: script
    0x10000000: hook_type
    0x20000000: hook_item_types
    0x40000000: icon_overlay
    0x80000000: material
  weenie_flags2:
    0x1: icon_underlay
    0x2: cooldown
    0x4: cooldown_duration
    0x8: pet_owner
  old_weenie_flags:
    0x00000001: plural_name
    0x00000002: items_capacity
    0x00000004: containers_capacity
    0x00000008: value
    0x00000010: usable
    0x00000020: use_radius
    0x00000040: monarch
    0x00000080: ui_effects
    0x00000100: ammo_type
    0x00000200: combat_use
    0x00000400: structure
    0x00000800: max_structure
    0x00001000: stack_size
    0x00002000: max_stack_size
    0x00004000: container
    0x00008000: wielder
    0x00010000: valid_locations
    0x00020000: location
    0x00040000: coverage
    0x00080000: target_type
    0x00100000: radar_color
    0x00200000: vendor_class
    0x00400000: spell
    0x00800000: radar_behavior
    0x01000000: radar_distance
    0x02000000: house_owner
    0x04000000: house_restrictions
    0x08000000: script
    0x10000000: hook_type
    0x20000000: hook_item_types
    0x40000000: icon_overlay
    0x80000000: material
  behavior:
    0x00000001: openable
    0x00000002: inscribable
    0x00000004: stuck
    0x00000008: player
    0x00000010: attackable
    0x00000020: player_killer
    0x00000040: hidden_admin
    0x00000080: ui_hidden
    0x00000100: book
    0x00000200: vendor
    0x00000400: pk_switch
    0x00000800: npk_switch
    0x00001000: door
    0x00002000: corpse
    0x00004000: life_stone
    0x00008000: food
    0x00010000: healer
    0x00020000: lockpick
    0x00040000: portal
    0x00100000: admin
    0x00200000: free_pk_status
    0x00400000: immune_cell_restrictions
    0x00800000: requires_pack_slot
    0x01000000: retained
    0x02000000: pk_lite_status
    0x04000000: has_flags2
    0x08000000: bind_stone
    0x10000000: volatile_rare
    0x20000000: wield_on_use
    0x40000000: wield_left
  ui_effect:
    0x0001: magical
    0x0002: poisoned
    0x0004: boost_health
    0x0008: boost_mana
    0x0010: boost_stamina
    0x0020: fire
    0x0040: lightning
    0x0080: frost
    0x0100: acid
    0x0200: bludgeoning
    0x0400: slashing
    0x0800: piercing
    0x1000: nether
  radar_color:
    0: default
    1: blue
    2: gold
    3: white
    4: purple
    5: red
    6: pink
    7: green
    8: yellow
    9: cyan
    16: bright_green
  radar_behavior:
    0: undefined
    1: show_never
    2: show_movement
    3: show_attacking
    4: show_always
