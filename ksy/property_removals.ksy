meta:
  id: property_removals
  title: "Asheron's Call: removal of properties"
  imports:
    - property_enums
  endian: le
doc: >-
  A private removal is about the player and names no object. Each starts with a one-byte counter, and
  no padding follows it.
types:
  qualities_private_remove_int_event:
    doc: Removes one of the player's 32-bit integer properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateRemoveIntEvent
      direction: s2c
      envelope: none
      opcode: 0x01d1
      queue: 9
      aliases: [Evt_Qualities__PrivateRemoveIntEvent_ID]
      brief: [key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::int_property
  qualities_remove_int_event:
    doc: Removes one of an object's 32-bit integer properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_RemoveIntEvent
      direction: s2c
      envelope: none
      opcode: 0x01d2
      queue: 9
      aliases: [Evt_Qualities__RemoveIntEvent_ID]
      brief: [object_id, key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: key
        type: u4
        enum: property_enums::int_property
  qualities_private_remove_int64_event:
    doc: Removes one of the player's 64-bit integer properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateRemoveInt64Event
      direction: s2c
      envelope: none
      opcode: 0x02b8
      queue: 9
      aliases: [Evt_Qualities__PrivateRemoveInt64Event_ID]
      brief: [key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::int64_property
  qualities_remove_int64_event:
    doc: Removes one of an object's 64-bit integer properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_RemoveInt64Event
      direction: s2c
      envelope: none
      opcode: 0x02b9
      queue: 9
      aliases: [Evt_Qualities__RemoveInt64Event_ID]
      brief: [object_id, key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: key
        type: u4
        enum: property_enums::int64_property
  qualities_private_remove_bool_event:
    doc: Removes one of the player's true-or-false properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateRemoveBoolEvent
      direction: s2c
      envelope: none
      opcode: 0x01d3
      queue: 9
      aliases: [Evt_Qualities__PrivateRemoveBoolEvent_ID]
      brief: [key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::bool_property
  qualities_remove_bool_event:
    doc: Removes one of an object's true-or-false properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_RemoveBoolEvent
      direction: s2c
      envelope: none
      opcode: 0x01d4
      queue: 9
      aliases: [Evt_Qualities__RemoveBoolEvent_ID]
      brief: [object_id, key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: key
        type: u4
        enum: property_enums::bool_property
  qualities_private_remove_float_event:
    doc: Removes one of the player's floating-point properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateRemoveFloatEvent
      direction: s2c
      envelope: none
      opcode: 0x01d5
      queue: 9
      aliases: [Evt_Qualities__PrivateRemoveFloatEvent_ID]
      brief: [key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::float_property
  qualities_remove_float_event:
    doc: Removes one of an object's floating-point properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_RemoveFloatEvent
      direction: s2c
      envelope: none
      opcode: 0x01d6
      queue: 9
      aliases: [Evt_Qualities__RemoveFloatEvent_ID]
      brief: [object_id, key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: key
        type: u4
        enum: property_enums::float_property
  qualities_private_remove_string_event:
    doc: Removes one of the player's text properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateRemoveStringEvent
      direction: s2c
      envelope: none
      opcode: 0x01d7
      queue: 9
      aliases: [Evt_Qualities__PrivateRemoveStringEvent_ID]
      brief: [key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::string_property
  qualities_remove_string_event:
    doc: Removes one of an object's text properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_RemoveStringEvent
      direction: s2c
      envelope: none
      opcode: 0x01d8
      queue: 9
      aliases: [Evt_Qualities__RemoveStringEvent_ID]
      brief: [object_id, key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: key
        type: u4
        enum: property_enums::string_property
  qualities_private_remove_data_id_event:
    doc: Removes one of the player's data id properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateRemoveDataIdEvent
      direction: s2c
      envelope: none
      opcode: 0x01d9
      queue: 9
      aliases: [Evt_Qualities__PrivateRemoveDataIDEvent_ID]
      brief: [key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::data_id_property
  qualities_remove_data_id_event:
    doc: Removes one of an object's data id properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_RemoveDataIdEvent
      direction: s2c
      envelope: none
      opcode: 0x01da
      queue: 9
      aliases: [Evt_Qualities__RemoveDataIDEvent_ID]
      brief: [object_id, key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: key
        type: u4
        enum: property_enums::data_id_property
  qualities_private_remove_instance_id_event:
    doc: Removes one of the player's object id properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateRemoveInstanceIdEvent
      direction: s2c
      envelope: none
      opcode: 0x01db
      queue: 9
      aliases: [Evt_Qualities__PrivateRemoveInstanceIDEvent_ID]
      brief: [key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::instance_id_property
  qualities_remove_instance_id_event:
    doc: Removes one of an object's object id properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_RemoveInstanceIdEvent
      direction: s2c
      envelope: none
      opcode: 0x01dc
      queue: 9
      aliases: [Evt_Qualities__RemoveInstanceIDEvent_ID]
      brief: [object_id, key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: key
        type: u4
        enum: property_enums::instance_id_property
  qualities_private_remove_position_event:
    doc: Removes one of the player's position properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateRemovePositionEvent
      direction: s2c
      envelope: none
      opcode: 0x01dd
      queue: 9
      aliases: [Evt_Qualities__PrivateRemovePositionEvent_ID]
      brief: [key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::position_property
  qualities_remove_position_event:
    doc: Removes one of an object's position properties.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_RemovePositionEvent
      direction: s2c
      envelope: none
      opcode: 0x01de
      queue: 9
      aliases: [Evt_Qualities__RemovePositionEvent_ID]
      brief: [object_id, key]
    -confidence: confirmed
    -evidence: [aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: key
        type: u4
        enum: property_enums::position_property
