meta:
  id: object_physics
  title: "Asheron's Call: an object's physical state"
  imports:
    - effect_enums
    - geometry
    - motion
    - primitives
  endian: le
doc: Where an object is, how it moves and what it is attached to.
types:
  physics:
    doc: An object's physical state when the client first sees it.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L303
    -orig-id: PhysicsDesc
    -questions:
      - No source has seen a movement of length zero. ACE would leave out `is_autonomous` after one.
    seq:
      - id: flags
        type: u4
        -flags: physics_flags
        -habit: [setup]
      - id: state
        type: u4
        -flags: physics_state
      - id: len_movement
        type: u4
        if: flags & physics_flags::movement.to_i != 0
        valid:
          max: 0xffff
      - id: movement
        size: len_movement
        type: motion::movement
        if: has_movement
        -chance: idle
      - id: is_autonomous
        type: u4
        if: has_movement
        -role: boolean
        doc: Whether the object's own client started the movement.
        -chance: idle
      - id: placement
        type: u4
        enum: placement
        if: has_placement
      - id: position
        type: geometry::position
        if: flags & physics_flags::position.to_i != 0
        -chance: place
      - id: motion_table_id
        type: u4
        if: flags & physics_flags::motion_table.to_i != 0
        -role: data_id
      - id: sound_table_id
        type: u4
        if: flags & physics_flags::sound_table.to_i != 0
        -role: data_id
      - id: effect_table_id
        type: u4
        if: flags & physics_flags::effect_table.to_i != 0
        -role: data_id
      - id: setup_id
        type: u4
        if: flags & physics_flags::setup.to_i != 0
        -role: data_id
        doc: The basic model.
      - id: parent_id
        type: u4
        if: flags & physics_flags::parent.to_i != 0
        -role: object_id
      - id: parent_location
        type: u4
        enum: parent_location
        if: flags & physics_flags::parent.to_i != 0
      - id: num_children
        type: u4
        if: flags & physics_flags::children.to_i != 0
        valid:
          max: 1000
      - id: children
        type: child
        repeat: expr
        repeat-expr: num_children
        if: flags & physics_flags::children.to_i != 0
        -unordered: true
        -chance: contents
      - id: scale
        type: f4
        if: flags & physics_flags::scale.to_i != 0
        -unit: factor
        -range: [0, .inf]
        doc: A factor on the model's size. 1 when absent.
      - id: friction
        type: f4
        if: flags & physics_flags::friction.to_i != 0
        doc: How quickly the object stops sliding. 0 is no friction.
      - id: elasticity
        type: f4
        if: flags & physics_flags::elasticity.to_i != 0
        doc: How much the object bounces. 0 is not at all.
      - id: translucency
        type: f4
        if: flags & physics_flags::translucency.to_i != 0
        -unit: fraction
        -range: [0, 1]
        doc: From 0, which is opaque, to 1, which is invisible.
      - id: velocity
        type: geometry::vector
        if: flags & physics_flags::velocity.to_i != 0
        -unit: metres_per_second
        -range: [-200, 200]
        -chance: place
      - id: acceleration
        type: geometry::vector
        if: flags & physics_flags::acceleration.to_i != 0
      - id: angular_velocity
        type: geometry::vector
        if: flags & physics_flags::angular_velocity.to_i != 0
      - id: default_script
        type: u4
        enum: effect_enums::play_script
        if: flags & physics_flags::default_script.to_i != 0
      - id: default_script_intensity
        type: f4
        if: flags & physics_flags::default_script_intensity.to_i != 0
        doc: Picks among the variants of the default script.
      - id: position_sequence
        type: u2
        -role: counter
        -counter: position
      - id: movement_sequence
        type: u2
        -role: counter
        -counter: movement
      - id: state_sequence
        type: u2
        -role: counter
        -counter: state
      - id: vector_sequence
        type: u2
        -role: counter
        -counter: vector
      - id: teleport_sequence
        type: u2
        -role: counter
        -counter: teleport
      - id: server_control_sequence
        type: u2
        -role: counter
        -counter: server_control
      - id: force_position_sequence
        type: u2
        -role: counter
        -counter: force_position
      - id: appearance_sequence
        type: u2
        -role: counter
        -counter: appearance
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: padding
        type: primitives::align
    instances:
      has_movement:
        value: flags & physics_flags::movement.to_i != 0 and len_movement > 0
      has_placement:
        value: flags & physics_flags::placement.to_i != 0 and flags & physics_flags::movement.to_i == 0
        doc: A movement takes the place of the placement, even when both flags are set.
  child:
    doc: An object that is attached to this one.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L284
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: parent_location
        type: u4
        enum: parent_location
enums:
  physics_flags:
    0x00001: setup
    0x00002: motion_table
    0x00004: velocity
    0x00008: acceleration
    0x00010: angular_velocity
    0x00020: parent
    0x00040: children
    0x00080: scale
    0x00100: friction
    0x00200: elasticity
    0x00400: sequences
    0x00800: sound_table
    0x01000: effect_table
    0x02000: default_script
    0x04000: default_script_intensity
    0x08000: position
    0x10000: movement
    0x20000: placement
    0x40000: translucency
  physics_state:
    0x0000001: static
    0x0000002: unused1
    0x0000004: ethereal
    0x0000008: report_collisions
    0x0000010: ignore_collisions
    0x0000020: no_draw
    0x0000040: missile
    0x0000080: pushable
    0x0000100: align_path
    0x0000200: path_clipped
    0x0000400: gravity
    0x0000800: lighting_on
    0x0001000: particle_emitter
    0x0002000: unused2
    0x0004000: hidden
    0x0008000: scripted_collision
    0x0010000: has_physics_bsp
    0x0020000: inelastic
    0x0040000: has_default_anim
    0x0080000: has_default_script
    0x0100000: cloaked
    0x0200000: report_collisions_as_environment
    0x0400000: edge_slide
    0x0800000: sledding
    0x1000000: frozen
  parent_location:
    0: none
    1: right_hand
    2: left_hand
    3: shield
    4: belt
    5: quiver
    6: heraldry
    7: mouth
    8: left_weapon
    9: left_unarmed
  placement:
    0: default
    1: right_hand_combat
    2: right_hand_non_combat
    3: left_hand
    4: belt
    5: quiver
    6: shield
    7: left_weapon
    8: left_unarmed
    51: special_crossbow_bolt
    52: missile_flight
    101: resting
    102: other
    103: hook
    121: random1
    122: random2
    123: random3
    124: random4
    125: random5
    126: random6
    127: random7
    128: random8
    129: random9
    130: random10
