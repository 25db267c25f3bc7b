meta:
  id: objects
  title: "Asheron's Call: the life of an object"
  imports:
    - object_appearance
    - object_physics
    - primitives
    - weenie_description
  endian: le
doc: The messages that bring an object into the client's view, change it and take it away.
types:
  login_create_player:
    doc: Tells the client which object is its own character.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePlayerCreate.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Login_CreatePlayer
      direction: s2c
      envelope: none
      opcode: 0xf746
      queue: 10
      aliases: [PlayerCreate, Evt_Physics__CreatePlayer_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  item_create_object:
    doc: Introduces an object, with its looks, physics and public properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCreateObject.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Item_CreateObject
      direction: s2c
      envelope: none
      opcode: 0xf745
      queue: 10
      aliases: [ObjectCreate, Evt_Physics__CreateObject_ID]
      brief:
        - object_id
        - weenie.name
        - weenie.class_id
        - weenie.container_id
        - weenie.wielder_id
        - weenie.stack_size
        - physics.position
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: appearance
        type: object_appearance::appearance
      - id: physics
        type: object_physics::physics
      - id: weenie
        type: weenie_description::weenie
  item_update_object:
    doc: Describes a known object again, in full.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageUpdateObject.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Item_UpdateObject
      direction: s2c
      envelope: none
      opcode: 0xf7db
      queue: 10
      aliases: [UpdateObject, Evt_Physics__UpdateObject_ID]
      brief: [object_id, weenie.name, weenie.class_id]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: appearance
        type: object_appearance::appearance
      - id: physics
        type: object_physics::physics
      - id: weenie
        type: weenie_description::weenie
  item_delete_object:
    doc: Takes an object out of the client's world.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDeleteObject.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Item_DeleteObject
      direction: s2c
      envelope: none
      opcode: 0xf747
      queue: 10
      aliases: [ObjectDelete, Evt_Physics__DeleteObject_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: padding
        type: primitives::align
  item_obj_desc_event:
    doc: Changes how an object looks, as when it puts on armor.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageObjDescEvent.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Item_ObjDescEvent
      direction: s2c
      envelope: none
      opcode: 0xf625
      queue: 10
      aliases: [ObjDescEvent, Evt_Physics__ObjDescEvent_ID]
      brief:
        - object_id
        - appearance.num_subpalettes
        - appearance.num_texture_changes
        - appearance.num_part_changes
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: appearance
        type: object_appearance::appearance
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: appearance_sequence
        type: u2
        -role: counter
        -counter: appearance
        -rises: true
  object_send_force_objdesc:
    doc: Asks the server to send an object's appearance again.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/ControlHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Object_SendForceObjdesc
      direction: c2s
      envelope: none
      opcode: 0xf6ea
      queue: 2
      aliases: [ForceObjectDescSend, CONTROL_FORCE_OBJDESC_SEND_EVENT]
      brief: [object_id]
    -answers:
      replies:
        - Item_ObjDescEvent object_id=$object_id
        - Item_CreateObject object_id=$object_id
        - Item_UpdateObject object_id=$object_id
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  item_set_state:
    doc: Replaces an object's physics flags, as when a door opens.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSetState.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Item_SetState
      direction: s2c
      envelope: none
      opcode: 0xf74b
      queue: 10
      aliases: [SetState, Evt_Physics__SetState_ID]
      brief: [object_id, state]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: state
        type: u4
        -flags: object_physics::physics_state
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
      - id: state_sequence
        type: u2
        -role: counter
        -counter: state
        -rises: true
  item_parent_event:
    doc: Attaches one object to another, such as a weapon to a hand.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageParentEvent.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Item_ParentEvent
      direction: s2c
      envelope: none
      opcode: 0xf749
      queue: 10
      aliases: [ParentEvent, Evt_Physics__ParentEvent_ID]
      brief: [object_id, parent_id, parent_location]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: parent_id
        type: u4
        -role: object_id
      - id: object_id
        type: u4
        -role: object_id
        doc: The object that is attached.
      - id: parent_location
        type: u4
        enum: object_physics::parent_location
      - id: placement
        type: u4
        enum: object_physics::placement
      - id: instance_sequence
        type: u2
        -role: counter
        -counter: instance
        -counter-of: parent_id
        doc: The parent's counter.
      - id: position_sequence
        type: u2
        -role: counter
        -counter: position
        -rises: true
        doc: The attached object's counter.
  inventory_pickup_event:
    doc: Takes an object out of the landscape because someone picked it up or put it away.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePickupEvent.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Inventory_PickupEvent
      direction: s2c
      envelope: none
      opcode: 0xf74a
      queue: 10
      aliases: [PickupEvent, Evt_Physics__PickupEvent_ID]
      brief: [object_id]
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
      - id: position_sequence
        type: u2
        -role: counter
        -counter: position
        -rises: true
