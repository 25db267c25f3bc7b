meta:
  id: movement
  title: "Asheron's Call: moving through the world"
  imports:
    - geometry
    - motion
    - motion_enums
    - object_physics
    - primitives
  endian: le
doc: >-
  The client moves its own character and reports the result, echoing the last counters that it
  received. The server tells everyone nearby.
types:
  movement_move_to_state:
    doc: Reports a change in the movement keys that the player holds.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionMoveToState.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_MoveToState
      direction: c2s
      envelope: game_action
      opcode: 0xf61c
      queue: 3
      aliases: [MoveToState, Evt_Movement__MoveToState_ID]
      brief:
        - state.hold_key
        - state.stance
        - state.forward_command
        - state.sidestep_command
        - state.turn_command
        - state.actions.command
        - position
    -answers:
      ends: [Movement_SetObjectMovement object_id=player is_autonomous=true]
      within: 0.5
      routine: true
    -confidence: confirmed
    -evidence:
      - in_retail_capture
      - ace_and_aclogview_read
      - >-
        The stance and commands have 4 bytes each in ACE and aclogview; the community's protocol.xml
        gives them 2.
    seq:
      - id: state
        type: motion::raw_state
        -habit: true
      - id: position
        type: geometry::position
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: server_control_sequence
        type: u2
        -role: counter
        -counter: server_control
      - id: teleport_sequence
        type: u2
        -role: counter
        -counter: teleport
      - id: force_position_sequence
        type: u2
        -role: counter
        -counter: force_position
      - id: contact_flags
        type: u1
        -flags: contact_flags
        -habit: [on_ground]
      - id: padding
        type: primitives::align
  movement_autonomous_position:
    doc: Reports where the player is, about once a second while moving.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAutonomousPosition.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_AutonomousPosition
      direction: c2s
      envelope: game_action
      opcode: 0xf753
      queue: 3
      aliases: [AutonomousPosition, Evt_Movement__AutonomousPosition_ID]
      brief: [position]
      background: true
    -answers: none
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: position
        type: geometry::position
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: server_control_sequence
        type: u2
        -role: counter
        -counter: server_control
      - id: teleport_sequence
        type: u2
        -role: counter
        -counter: teleport
      - id: force_position_sequence
        type: u2
        -role: counter
        -counter: force_position
      - id: on_ground
        type: u1
        -role: boolean
        -habit: true
      - id: padding
        type: primitives::align
  movement_jump:
    doc: Reports that the player jumped.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_Jump
      direction: c2s
      envelope: game_action
      opcode: 0xf61b
      queue: 3
      aliases: [Jump, Evt_Movement__Jump_ID]
      brief: [extent, velocity, position]
    -answers:
      replies:
        - Movement_VectorUpdate object_id=player
        - Qualities_PrivateUpdateAttribute2ndLevel key=stamina value=less
        - own_motion together
        - errors
      within: 0.5
    -confidence: confirmed
    -evidence: [in_retail_capture, aclogview_reads]
    -compatibility:
      - >-
        ACE expects 32 bytes, with no position and two more words at the end, so it takes part of a
        retail position for the counters. Clients written against ACE may send that form.
    seq:
      - id: extent
        type: f4
        -unit: fraction
        -range: [0, 1]
        doc: How far the jump bar was charged, from 0 to 1.
      - id: velocity
        type: geometry::vector
        -unit: metres_per_second
        -range: [-50, 50]
      - id: position
        type: geometry::position
        if: _io.size - _io.pos != 16
        doc: The retail client always sends it. It is absent only from ACE's 32-byte form.
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: server_control_sequence
        type: u2
        -role: counter
        -counter: server_control
      - id: teleport_sequence
        type: u2
        -role: counter
        -counter: teleport
      - id: force_position_sequence
        type: u2
        -role: counter
        -counter: force_position
      - id: ace_tail
        type: ace_jump_tail
        if: not _io.eof
  movement_jump_non_autonomous:
    doc: Asks the server to make the player jump.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_Jump_NonAutonomous
      direction: c2s
      envelope: game_action
      opcode: 0xf7c9
      queue: 3
      aliases: [JumpNonAutonomous, Evt_Movement__Jump_NonAutonomous_ID]
      brief: [extent]
    -answers:
      replies:
        - Movement_VectorUpdate object_id=player
        - Qualities_PrivateUpdateAttribute2ndLevel key=stamina value=less
        - own_motion together
        - errors
      within: 0.5
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE has no handler for it.
    seq:
      - id: extent
        type: f4
        -unit: fraction
        -range: [0, 1]
        doc: How far the jump bar was charged, from 0 to 1.
  movement_do_movement_command:
    doc: Asks the server to start a motion, when the client does not move itself.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_DoMovementCommand
      direction: c2s
      envelope: game_action
      opcode: 0xf61e
      queue: 3
      aliases: [DoMovementCommand, Evt_Movement__DoMovementCommand_ID]
      brief: [command, speed]
    -answers:
      ends: [Movement_SetObjectMovement object_id=player is_autonomous=true]
      within: 0.5
      routine: true
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE has no handler for it.
    seq:
      - id: command
        type: u4
        enum: motion_enums::motion_command
      - id: speed
        type: f4
        -unit: factor
        -range: [-5, 5]
        doc: A factor on the animation's usual speed.
      - id: hold_key
        type: u4
        enum: motion::hold_key
  movement_stop_movement_command:
    doc: Asks the server to end a motion, when the client does not move itself.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_StopMovementCommand
      direction: c2s
      envelope: game_action
      opcode: 0xf661
      queue: 3
      aliases: [StopMovementCommand, Evt_Movement__StopMovementCommand_ID]
      brief: [command]
    -answers:
      ends: [Movement_SetObjectMovement object_id=player is_autonomous=true]
      within: 0.5
      routine: true
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE has no handler for it.
    seq:
      - id: command
        type: u4
        enum: motion_enums::motion_command
      - id: hold_key
        type: u4
        enum: motion::hold_key
  movement_autonomy_level:
    doc: Tells how much of its own movement the client decides.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_AutonomyLevel
      direction: c2s
      envelope: game_action
      opcode: 0xf752
      queue: 3
      aliases: [AutonomyLevel, Evt_Movement__AutonomyLevel_ID]
      brief: [autonomy_level]
    -answers: none
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE has no handler for it.
    seq:
      - id: autonomy_level
        type: u4
        doc: From 0 to 2. At 2 the client moves itself.
  movement_position_event:
    doc: Tells where an object is.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageUpdatePosition.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_PositionEvent
      direction: s2c
      envelope: none
      opcode: 0xf748
      queue: 10
      aliases: [UpdatePosition, Evt_Movement__UpdatePosition_ID]
      brief: [object_id, position]
      background: true
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: flags
        type: u4
        -flags: position_flags
        -habit: [on_ground]
      - id: position
        type: packed_position(flags)
      - id: velocity
        type: geometry::vector
        if: flags & position_flags::velocity.to_i != 0
        -unit: metres_per_second
        -range: [-200, 200]
      - id: placement
        type: u4
        enum: object_physics::placement
        if: flags & position_flags::placement.to_i != 0
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: position_sequence
        type: u2
        -role: counter
        -counter: position
        -rises: true
      - id: teleport_sequence
        type: u2
        -role: counter
        -counter: teleport
      - id: force_position_sequence
        type: u2
        -role: counter
        -counter: force_position
  movement_set_object_movement:
    doc: Tells what an object is doing or where it is heading.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageUpdateMotion.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_SetObjectMovement
      direction: s2c
      envelope: none
      opcode: 0xf74c
      queue: 10
      aliases: [Motion, Evt_Movement__MovementEvent_ID, GameMessageUpdateMotion]
      brief:
        - object_id
        - movement.movement_type
        - movement.stance
        - movement.state.forward_command
        - movement.state.forward_speed
        - movement.state.sidestep_command
        - movement.state.turn_command
        - movement.state.actions.command
        - movement.target_id
        - movement.destination
        - movement.turn_parameters.heading
        - is_autonomous
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: movement_sequence
        type: u2
        -role: counter
        -counter: movement
        -rises: true
      - id: server_control_sequence
        type: u2
        -role: counter
        -counter: server_control
      - id: is_autonomous
        type: u1
        -role: boolean
        doc: Whether the object's own client started the movement.
      - id: padding
        type: primitives::align
      - id: movement
        type: motion::movement
  movement_position_and_movement_event:
    doc: Gives an object's position and movement together.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
    -message:
      name: Movement_PositionAndMovementEvent
      direction: s2c
      envelope: none
      opcode: 0xf619
      queue: 10
      aliases: [PositionAndMovement, Evt_Movement__PositionAndMovement]
      brief: [object_id, position, movement.movement_type, movement.stance, movement.state.forward_command]
    -confidence: likely
    -evidence:
      - aclogview_reads
      - >-
        Both halves have the layouts of their own messages. Three bytes of padding lie before the
        movement here, where the community's protocol.xml has one.
    -compatibility:
      - ACE never sends it.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: flags
        type: u4
        -flags: position_flags
        -habit: [on_ground]
      - id: position
        type: packed_position(flags)
      - id: velocity
        type: geometry::vector
        if: flags & position_flags::velocity.to_i != 0
        -unit: metres_per_second
        -range: [-200, 200]
      - id: placement
        type: u4
        enum: object_physics::placement
        if: flags & position_flags::placement.to_i != 0
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: position_sequence
        type: u2
        -role: counter
        -counter: position
        -rises: true
      - id: teleport_sequence
        type: u2
        -role: counter
        -counter: teleport
      - id: force_position_sequence
        type: u2
        -role: counter
        -counter: force_position
      - id: movement_sequence
        type: u2
        -role: counter
        -counter: movement
        -rises: true
      - id: server_control_sequence
        type: u2
        -role: counter
        -counter: server_control
      - id: is_autonomous
        type: u1
        -role: boolean
        doc: Whether the object's own client started the movement.
      - id: padding
        type: primitives::align
      - id: movement
        type: motion::movement
  movement_vector_update:
    doc: Sets an object's velocity and spin, as when it jumps.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageVectorUpdate.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Movement_VectorUpdate
      direction: s2c
      envelope: none
      opcode: 0xf74e
      queue: 10
      aliases: [VectorUpdate, Evt_Physics__VectorUpdate_ID]
      brief: [object_id, velocity]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: velocity
        type: geometry::vector
        -unit: metres_per_second
        -range: [-200, 200]
      - id: angular_velocity
        type: geometry::vector
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: vector_sequence
        type: u2
        -role: counter
        -counter: vector
        -rises: true
  packed_position:
    doc: A position whose rotation leaves out the components that are zero.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L252
    -role: position
    params:
      - id: flags
        type: u4
    seq:
      - id: cell_id
        type: u4
        -role: cell_id
      - id: origin
        type: geometry::vector
      - id: rotation
        type: packed_rotation(flags)
  packed_rotation:
    doc: A rotation. A component whose flag is set is absent, and zero.
    -role: quaternion
    params:
      - id: flags
        type: u4
    seq:
      - id: w
        type: f4
        if: has_w
        -if-absent: 0
        doc: The cosine of half the angle.
      - id: x
        type: f4
        if: has_x
        -if-absent: 0
        doc: The axis's part to the east, times the sine of half the angle.
      - id: 'y'
        type: f4
        if: has_y
        -if-absent: 0
        doc: The axis's part to the north, times the sine of half the angle.
      - id: z
        type: f4
        if: has_z
        -if-absent: 0
        doc: The axis's upward part, times the sine of half the angle.
    instances:
      has_w:
        value: flags & position_flags::zero_w.to_i == 0
      has_x:
        value: flags & position_flags::zero_x.to_i == 0
      has_y:
        value: flags & position_flags::zero_y.to_i == 0
      has_z:
        value: flags & position_flags::zero_z.to_i == 0
  ace_jump_tail:
    doc: Two words that ACE reads after a jump and does not use. The names are ACE's.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: spell_id
        type: u4
        -role: spell_id
enums:
  position_flags:
    0x01: velocity
    0x02: placement
    0x04: on_ground
    0x08: zero_w
    0x10: zero_x
    0x20: zero_y
    0x40: zero_z
  contact_flags:
    0x1: on_ground
    0x2: standing_long_jump
