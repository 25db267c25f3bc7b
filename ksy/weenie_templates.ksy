meta:
  id: weenie_templates
  title: "Asheron's Call: bodies, pages and generators"
  imports:
    - combat
    - geometry
    - item_enums
    - writing
  endian: le
doc: >-
  Parts of the server's definition of an object. A player description has room for them, but no server
  is known to send them, and the layouts rest on the community's protocol.xml.
types:
  body_part_table:
    doc: The parts of a creature's body.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 8
      - id: entries
        type: body_part_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  body_part_entry:
    doc: One part of the body.
    seq:
      - id: key
        type: u4
        enum: body_part_kind
      - id: value
        type: body_part
  body_part:
    doc: How a part of the body attacks, and how well it is protected.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5612
    -confidence: unverified
    -questions:
      - >-
        The variance and hit chances are floats here, as in ACE's data model. The community's
        protocol.xml has integers.
    seq:
      - id: has_hit_chances
        type: u4
        -role: boolean
      - id: damage_type
        type: u4
        -flags: item_enums::damage_type
      - id: damage
        type: s4
        doc: The most damage that an attack with this part does, in points.
      - id: damage_variance
        type: f4
        doc: The share by which the damage may fall short of the most, from 0 to 1.
      - id: base_armor
        type: s4
        doc: The part's natural armor level.
      - id: armor_vs_slash
        type: s4
        doc: The armor level against this kind of damage.
      - id: armor_vs_pierce
        type: s4
        doc: The armor level against this kind of damage.
      - id: armor_vs_bludgeon
        type: s4
        doc: The armor level against this kind of damage.
      - id: armor_vs_cold
        type: s4
        doc: The armor level against this kind of damage.
      - id: armor_vs_fire
        type: s4
        doc: The armor level against this kind of damage.
      - id: armor_vs_acid
        type: s4
        doc: The armor level against this kind of damage.
      - id: armor_vs_electric
        type: s4
        doc: The armor level against this kind of damage.
      - id: armor_vs_nether
        type: s4
        doc: The armor level against this kind of damage.
      - id: height
        type: u4
        enum: combat::attack_height
      - id: hit_chances
        type: hit_chance_set
        if: has_hit_chances != 0
  hit_chance_set:
    doc: How likely an attack from each height and side is to strike a body part.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5636
    seq:
      - id: high_left_front
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: medium_left_front
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: low_left_front
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: high_right_front
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: medium_right_front
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: low_right_front
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: high_left_back
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: medium_left_back
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: low_left_back
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: high_right_back
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: medium_right_back
        type: f4
        doc: A weight against the other parts. 0 is never.
      - id: low_right_back
        type: f4
        doc: A weight against the other parts. 0 is never.
  creation_profile:
    doc: An item that an object starts with, sells or gives.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5851
    -confidence: unverified
    seq:
      - id: class_id
        type: u4
        -role: class_id
      - id: palette_template
        type: u4
        doc: The color to give the object, or 0 for its own.
      - id: shade
        type: f4
        doc: >-
          From 0 to 1. Picks one palette of the color's set. For treasure, ACE takes it as the chance of a
          drop.
      - id: destination
        type: u4
        -flags: destination_flags
      - id: stack_size
        type: s4
        doc: How many items the stack has.
      - id: try_to_bond
        type: u4
        -role: boolean
  page_list:
    doc: The pages of a book.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5859
    -confidence: unverified
    seq:
      - id: max_pages
        type: u4
        doc: The most pages that the book may have.
      - id: max_characters_per_page
        type: u4
        doc: The longest text that a page may have.
      - id: num_pages
        type: u4
        valid:
          max: 10000
      - id: pages
        type: writing::book_page
        repeat: expr
        repeat-expr: num_pages
  generator_profile:
    doc: Something that a generator can spawn, and when and where.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5891
    -confidence: unverified
    seq:
      - id: probability
        type: f4
        doc: A threshold for one roll that all profiles share, or -1 to spawn always.
      - id: class_id
        type: u4
        -role: class_id
        doc: A treasure table instead, when `where_create` has the treasure bit.
      - id: delay
        type: f8
        doc: Seconds before the object is spawned again.
      - id: initial_count
        type: u4
        doc: How many to spawn at a time.
      - id: max_count
        type: u4
        doc: The most that may exist at once, or 0xFFFFFFFF for no limit.
      - id: when_create
        type: u4
        -flags: generation_trigger
      - id: where_create
        type: u4
        -flags: generation_place
      - id: stack_size
        type: u4
        doc: How many items the stack has.
      - id: palette_template
        type: u4
        doc: The color to give the object, or 0 for its own.
      - id: shade
        type: f4
        doc: From 0 to 1. Picks one palette of the color's set.
      - id: position
        type: geometry::position
      - id: slot
        type: u4
  generated_object_table:
    doc: The objects that a generator has spawned.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 8
      - id: entries
        type: generated_object_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  generated_object_entry:
    doc: One spawned object.
    seq:
      - id: key
        type: u4
        -role: object_id
      - id: value
        type: generated_object
  generated_object:
    doc: What a generator remembers about an object that it spawned.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5908
    -confidence: unverified
    seq:
      - id: class_id
        type: u4
        -role: class_id
      - id: spawn_time
        type: f8
        -role: time
      - id: treasure_type
        type: u4
      - id: slot
        type: u4
      - id: checkpointed
        type: u4
      - id: shop
        type: u4
      - id: amount
        type: u4
  queued_generation:
    doc: A spawn that is waiting for its time.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5920
    -confidence: unverified
    seq:
      - id: slot
        type: u4
      - id: due_time
        type: f8
        -role: time
enums:
  body_part_kind:
    0: head
    1: chest
    2: abdomen
    3: upper_arm
    4: lower_arm
    5: hand
    6: upper_leg
    7: lower_leg
    8: foot
    9: horn
    10: front_leg
    12: front_foot
    13: rear_leg
    15: rear_foot
    16: torso
    17: tail
    18: arm
    19: leg
    20: claw
    21: wings
    22: breath
    23: tentacle
    24: upper_tentacle
    25: lower_tentacle
    26: cloak
  destination_flags:
    0x01: contain
    0x02: wield
    0x04: shop
    0x08: treasure
    0x10: house_buy
    0x20: house_rent
  generation_trigger:
    0x1: destruction
    0x2: pick_up
    0x4: death
  generation_place:
    0x01: on_top
    0x02: scatter
    0x04: specific
    0x08: contain
    0x10: wield
    0x20: shop
    0x40: treasure
