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
    -message:
      name: Login_CreatePlayer
      direction: s2c
      envelope: none
      opcode: 0xf746
      queue: 10
      aliases: [PlayerCreate, Evt_Physics__CreatePlayer_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence:
      - Seen in a retail capture.
      - ACE writes this layout, and aclogview reads it to the last byte.
      - The community's protocol.xml has the same layout.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  item_create_object:
    doc: Introduces an object, with its looks, physics and public properties.
    -message:
      name: Item_CreateObject
      direction: s2c
      envelope: none
      opcode: 0xf745
      queue: 10
      aliases: [ObjectCreate, Evt_Physics__CreateObject_ID]
      brief: [object_id, weenie.name, weenie.class_id, weenie.container_id, weenie.wielder_id]
    -confidence: confirmed
    -evidence:
      - Seen in a retail capture and in traffic with an emulator.
      - ACE writes this layout, and aclogview reads it to the last byte.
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
    -message:
      name: Item_UpdateObject
      direction: s2c
      envelope: none
      opcode: 0xf7db
      queue: 10
      aliases: [UpdateObject, Evt_Physics__UpdateObject_ID]
      brief: [object_id, weenie.name, weenie.class_id]
    -confidence: confirmed
    -evidence:
      - ACE writes this layout, and aclogview reads it to the last byte.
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
    -message:
      name: Item_DeleteObject
      direction: s2c
      envelope: none
      opcode: 0xf747
      queue: 10
      aliases: [ObjectDelete, Evt_Physics__DeleteObject_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence:
      - Seen in a retail capture.
      - ACE writes this layout, and aclogview reads it to the last byte.
      - The community's protocol.xml has the same layout.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: instance_sequence
        type: u2
        -role: counter
      - id: padding
        type: primitives::align
  item_obj_desc_event:
    doc: Changes how an object looks, as when it puts on armor.
    -message:
      name: Item_ObjDescEvent
      direction: s2c
      envelope: none
      opcode: 0xf625
      queue: 10
      aliases: [ObjDescEvent, Evt_Physics__ObjDescEvent_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence:
      - Seen in a retail capture and in traffic with an emulator.
      - ACE writes this layout, and aclogview reads it to the last byte.
      - The community's protocol.xml has the same layout.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: appearance
        type: object_appearance::appearance
      - id: instance_sequence
        type: u2
        -role: counter
      - id: appearance_sequence
        type: u2
        -role: counter
  object_send_force_objdesc:
    doc: Asks the server to send an object's appearance again.
    -message:
      name: Object_SendForceObjdesc
      direction: c2s
      envelope: none
      opcode: 0xf6ea
      queue: 2
      aliases: [ForceObjectDescSend, CONTROL_FORCE_OBJDESC_SEND_EVENT]
      brief: [object_id]
    -confidence: confirmed
    -evidence:
      - Seen in a retail capture.
      - ACE and aclogview both read this layout to the last byte.
      - The community's protocol.xml has the same layout.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  item_set_state:
    doc: Replaces an object's physics flags, as when a door opens.
    -message:
      name: Item_SetState
      direction: s2c
      envelope: none
      opcode: 0xf74b
      queue: 10
      aliases: [SetState, Evt_Physics__SetState_ID]
      brief: [object_id, state]
    -confidence: confirmed
    -evidence:
      - Seen in a retail capture and in traffic with an emulator.
      - ACE writes this layout, and aclogview reads it to the last byte.
      - The community's protocol.xml has the same layout.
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
      - id: state_sequence
        type: u2
        -role: counter
  item_parent_event:
    doc: Attaches one object to another, such as a weapon to a hand.
    -message:
      name: Item_ParentEvent
      direction: s2c
      envelope: none
      opcode: 0xf749
      queue: 10
      aliases: [ParentEvent, Evt_Physics__ParentEvent_ID]
      brief: [object_id, parent_id, parent_location]
    -confidence: confirmed
    -evidence:
      - Seen in a retail capture.
      - ACE writes this layout, and aclogview reads it to the last byte.
      - The community's protocol.xml has the same layout.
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
        doc: The parent's counter.
      - id: position_sequence
        type: u2
        -role: counter
        doc: The attached object's counter.
  inventory_pickup_event:
    doc: Takes an object out of the landscape because someone picked it up or put it away.
    -message:
      name: Inventory_PickupEvent
      direction: s2c
      envelope: none
      opcode: 0xf74a
      queue: 10
      aliases: [PickupEvent, Evt_Physics__PickupEvent_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence:
      - Seen in a retail capture and in traffic with an emulator.
      - ACE writes this layout, and aclogview reads it to the last byte.
      - The community's protocol.xml has the same layout.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: instance_sequence
        type: u2
        -role: counter
      - id: position_sequence
        type: u2
        -role: counter
