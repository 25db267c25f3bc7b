meta:
  id: motion
  title: "Asheron's Call: what a body is doing"
  imports:
    - geometry
    - motion_enums
    - primitives
  endian: le
  bit-endian: le
doc: >-
  A raw state is the keys that a player holds. An interpreted state is the animations that follow from
  them. An absent command means standing still, and an absent speed is 1.
types:
  movement:
    doc: What an object is doing now, or the place or heading that it is making for.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L759
    seq:
      - id: movement_type
        type: u1
        enum: movement_type
      - id: flags
        type: u1
        -flags: movement_flags
      - id: stance
        type: u2
        enum: motion_enums::short_motion_command
      - id: state
        type: interpreted_state
        if: is_interpreted
      - id: sticky_target_id
        type: u4
        if: is_interpreted and flags & movement_flags::sticky.to_i != 0
        -role: object_id
        doc: The object to stay next to, as in melee.
      - id: target_id
        type: u4
        if: movement_type == movement_type::move_to_object or movement_type == movement_type::turn_to_object
        -role: object_id
      - id: destination
        type: geometry::location
        if: is_move
      - id: move_parameters
        type: move_parameters
        if: is_move
      - id: run_rate
        type: f4
        if: is_move
        -unit: factor
        -range: [-20, 20]
        doc: A factor on the speed of running.
      - id: target_heading
        type: f4
        if: movement_type == movement_type::turn_to_object
        -unit: degrees
        -range: [-360, 360]
        doc: The direction of the target, in degrees clockwise from north.
      - id: turn_parameters
        type: turn_parameters
        if: is_turn
    instances:
      is_interpreted:
        value: movement_type == movement_type::interpreted_state
      is_move:
        value: >-
          movement_type == movement_type::move_to_object or movement_type ==
          movement_type::move_to_position
      is_turn:
        value: >-
          movement_type == movement_type::turn_to_object or movement_type ==
          movement_type::turn_to_heading
  interpreted_state:
    doc: The animations that an object plays.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L439
    -orig-id: InterpretedMotionState
    seq:
      - id: flags
        type: b7
        -flags: interpreted_state_flags
      - id: num_actions
        type: b5
      - id: unused
        type: b20
        -role: layout
        -default: 0
      - id: stance
        type: u2
        enum: motion_enums::short_motion_command
        if: flags & interpreted_state_flags::stance.to_i != 0
        -if-absent: 0x3d
      - id: forward_command
        type: u2
        enum: motion_enums::short_motion_command
        if: flags & interpreted_state_flags::forward_command.to_i != 0
        -if-absent: 3
      - id: sidestep_command
        type: u2
        enum: motion_enums::short_motion_command
        if: flags & interpreted_state_flags::sidestep_command.to_i != 0
        -if-absent: 0
      - id: turn_command
        type: u2
        enum: motion_enums::short_motion_command
        if: flags & interpreted_state_flags::turn_command.to_i != 0
        -if-absent: 0
      - id: forward_speed
        type: f4
        if: flags & interpreted_state_flags::forward_speed.to_i != 0
        -if-absent: 1
        -unit: factor
        -range: [-20, 20]
        doc: A factor on the motion's usual speed. 1 when absent.
      - id: sidestep_speed
        type: f4
        if: flags & interpreted_state_flags::sidestep_speed.to_i != 0
        -if-absent: 1
        -unit: factor
        -range: [-20, 20]
        doc: A factor on the motion's usual speed. 1 when absent.
      - id: turn_speed
        type: f4
        if: flags & interpreted_state_flags::turn_speed.to_i != 0
        -if-absent: 1
        -unit: factor
        -range: [-20, 20]
        doc: A factor on the motion's usual speed. 1 when absent.
      - id: actions
        type: action
        repeat: expr
        repeat-expr: num_actions
      - id: padding
        type: primitives::align
  raw_state:
    doc: The movement keys that a player holds.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L969
    -orig-id: RawMotionState
    seq:
      - id: flags
        type: b11
        -habit: [hold_key]
        -flags: raw_state_flags
      - id: num_actions
        type: b21
        valid:
          max: 1000
      - id: hold_key
        type: u4
        enum: hold_key
        if: flags & raw_state_flags::hold_key.to_i != 0
        -if-absent: 1
      - id: stance
        type: u4
        enum: motion_enums::motion_command
        if: flags & raw_state_flags::stance.to_i != 0
        -if-absent: 0x8000003d
      - id: forward_command
        type: u4
        -habit: [walk_forward]
        enum: motion_enums::motion_command
        if: flags & raw_state_flags::forward_command.to_i != 0
        -if-absent: 0x41000003
      - id: forward_hold_key
        type: u4
        enum: hold_key
        if: flags & raw_state_flags::forward_hold_key.to_i != 0
        -if-absent: 0
      - id: forward_speed
        type: f4
        -habit: true
        if: flags & raw_state_flags::forward_speed.to_i != 0
        -if-absent: 1
        -unit: factor
        -range: [-5, 5]
        doc: A factor on the motion's usual speed. 1 when absent.
      - id: sidestep_command
        type: u4
        enum: motion_enums::motion_command
        if: flags & raw_state_flags::sidestep_command.to_i != 0
        -if-absent: 0
      - id: sidestep_hold_key
        type: u4
        enum: hold_key
        if: flags & raw_state_flags::sidestep_hold_key.to_i != 0
        -if-absent: 0
      - id: sidestep_speed
        type: f4
        -habit: true
        if: flags & raw_state_flags::sidestep_speed.to_i != 0
        -if-absent: 1
        -unit: factor
        -range: [-5, 5]
        doc: A factor on the motion's usual speed. 1 when absent.
      - id: turn_command
        type: u4
        enum: motion_enums::motion_command
        if: flags & raw_state_flags::turn_command.to_i != 0
        -if-absent: 0
      - id: turn_hold_key
        type: u4
        enum: hold_key
        if: flags & raw_state_flags::turn_hold_key.to_i != 0
        -if-absent: 0
      - id: turn_speed
        type: f4
        if: flags & raw_state_flags::turn_speed.to_i != 0
        -if-absent: 1
        -unit: factor
        -range: [-5, 5]
        doc: A factor on the motion's usual speed. 1 when absent.
      - id: actions
        type: action
        repeat: expr
        repeat-expr: num_actions
  action:
    doc: An animation that plays once, such as a swing or a wave.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L576
    seq:
      - id: command
        type: u2
        enum: motion_enums::short_motion_command
      - id: sequence
        type: b15
        -habit: true
        -role: counter
      - id: is_autonomous
        type: b1
        doc: Whether the object's own client started it.
      - id: speed
        type: f4
        -unit: factor
        -range: [-20, 20]
        doc: A factor on the animation's usual speed.
  move_parameters:
    doc: How to travel to a destination. Distances are in metres.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L611
    -questions:
      - Retail servers often set bit 22 of the flags, for which no source has a meaning.
    seq:
      - id: flags
        type: u4
        -flags: parameter_flags
        -habit: [use_spheres, set_hold_key, modify_raw_state, modify_interpreted_state, cancel_move_to]
      - id: distance_to_object
        type: f4
        doc: How close to come.
      - id: min_distance
        type: f4
        doc: The least distance to move, in metres.
      - id: fail_distance
        type: f4
        doc: How far to go before giving up.
      - id: speed
        type: f4
        -unit: factor
        -range: [-20, 20]
        doc: A factor on the speed of walking or running.
      - id: walk_run_threshold
        type: f4
        doc: The distance below which to walk.
      - id: heading
        type: f4
        -unit: degrees
        -range: [-360, 360]
        doc: In degrees, clockwise from north.
  turn_parameters:
    doc: How to turn.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L611
    seq:
      - id: flags
        type: u4
        -flags: parameter_flags
        -habit: [use_spheres, set_hold_key, modify_raw_state, modify_interpreted_state, cancel_move_to]
      - id: speed
        type: f4
        -unit: factor
        -range: [-20, 20]
        doc: A factor on the speed of turning.
      - id: heading
        type: f4
        -unit: degrees
        -range: [-360, 360]
        doc: In degrees, clockwise from north.
enums:
  movement_flags:
    0x1: sticky
    0x2: standing_long_jump
  interpreted_state_flags:
    0x01: stance
    0x02: forward_command
    0x04: forward_speed
    0x08: sidestep_command
    0x10: sidestep_speed
    0x20: turn_command
    0x40: turn_speed
  raw_state_flags:
    0x001: hold_key
    0x002: stance
    0x004: forward_command
    0x008: forward_hold_key
    0x010: forward_speed
    0x020: sidestep_command
    0x040: sidestep_hold_key
    0x080: sidestep_speed
    0x100: turn_command
    0x200: turn_hold_key
    0x400: turn_speed
  movement_type:
    0: interpreted_state
    1: raw_command
    2: interpreted_command
    3: stop_raw_command
    4: stop_interpreted_command
    5: stop_completely
    6: move_to_object
    7: move_to_position
    8: turn_to_object
    9: turn_to_heading
  parameter_flags:
    0x000001: can_walk
    0x000002: can_run
    0x000004: can_sidestep
    0x000008: can_walk_backwards
    0x000010: can_charge
    0x000020: fail_walk
    0x000040: use_final_heading
    0x000080: sticky
    0x000100: move_away
    0x000200: move_towards
    0x000400: use_spheres
    0x000800: set_hold_key
    0x001000: autonomous
    0x002000: modify_raw_state
    0x004000: modify_interpreted_state
    0x008000: cancel_move_to
    0x010000: stop_completely
    0x020000: disable_jump_during_link
    0x400000: unknown22
  hold_key:
    0: invalid
    1: none
    2: run
