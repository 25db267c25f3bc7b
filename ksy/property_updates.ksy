meta:
  id: property_updates
  title: "Asheron's Call: changes to properties"
  imports:
    - geometry
    - primitives
    - property_enums
  endian: le
doc: >-
  A private update is about the player and names no object. Each starts with a one-byte counter, kept
  for each object and key, and no padding follows it.
types:
  qualities_private_update_int:
    doc: Sets one of the player's 32-bit integer properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyInt.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateInt
      direction: s2c
      envelope: none
      opcode: 0x02cd
      queue: 9
      aliases: [PrivateUpdatePropertyInt, Evt_Qualities__PrivateUpdateInt_ID]
      brief: [key, value]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::int_property
      - id: value
        type: s4
        -role-from: key
  qualities_update_int:
    doc: Sets one of an object's 32-bit integer properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyInt.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateInt
      direction: s2c
      envelope: none
      opcode: 0x02ce
      queue: 9
      aliases: [PublicUpdatePropertyInt, Evt_Qualities__UpdateInt_ID]
      brief: [object_id, key, value]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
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
      - id: value
        type: s4
        -role-from: key
  qualities_private_update_int64:
    doc: Sets one of the player's 64-bit integer properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyInt64.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateInt64
      direction: s2c
      envelope: none
      opcode: 0x02cf
      queue: 9
      aliases: [PrivateUpdatePropertyInt64, Evt_Qualities__PrivateUpdateInt64_ID]
      brief: [key, value]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::int64_property
      - id: value
        type: s8
        -role-from: key
  qualities_update_int64:
    doc: Sets one of an object's 64-bit integer properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyInt64.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateInt64
      direction: s2c
      envelope: none
      opcode: 0x02d0
      queue: 9
      aliases: [PublicUpdatePropertyInt64, Evt_Qualities__UpdateInt64_ID]
      brief: [object_id, key, value]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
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
      - id: value
        type: s8
        -role-from: key
  qualities_private_update_bool:
    doc: Sets one of the player's true-or-false properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyBool.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateBool
      direction: s2c
      envelope: none
      opcode: 0x02d1
      queue: 9
      aliases: [PrivateUpdatePropertyBool, Evt_Qualities__PrivateUpdateBool_ID]
      brief: [key, value]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::bool_property
      - id: value
        type: u4
        -role: boolean
  qualities_update_bool:
    doc: Sets one of an object's true-or-false properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyBool.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateBool
      direction: s2c
      envelope: none
      opcode: 0x02d2
      queue: 9
      aliases: [PublicUpdatePropertyBool, Evt_Qualities__UpdateBool_ID]
      brief: [object_id, key, value]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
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
      - id: value
        type: u4
        -role: boolean
  qualities_private_update_float:
    doc: Sets one of the player's floating-point properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyFloat.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateFloat
      direction: s2c
      envelope: none
      opcode: 0x02d3
      queue: 9
      aliases: [PrivateUpdatePropertyFloat, Evt_Qualities__PrivateUpdateFloat_ID]
      brief: [key, value]
    -confidence: confirmed
    -evidence:
      - in_retail_capture
      - ace_writes_aclogview_agrees
      - The value has 8 bytes in ACE and aclogview; the community's protocol.xml gives it 4.
    -compatibility:
      - ACE has a writer for it that it never uses.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::float_property
      - id: value
        type: f8
        -role-from: key
  qualities_update_float:
    doc: Sets one of an object's floating-point properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyFloat.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateFloat
      direction: s2c
      envelope: none
      opcode: 0x02d4
      queue: 9
      aliases: [PublicUpdatePropertyFloat, Evt_Qualities__UpdateFloat_ID]
      brief: [object_id, key, value]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The value has 8 bytes in ACE and aclogview; the community's protocol.xml gives it 4.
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
      - id: value
        type: f8
        -role-from: key
  qualities_private_update_string:
    doc: Sets one of the player's text properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePropertyString.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateString
      direction: s2c
      envelope: none
      opcode: 0x02d5
      queue: 9
      aliases: [PrivateUpdatePropertyString, Evt_Qualities__PrivateUpdateString_ID]
      brief: [key, value]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    -compatibility:
      - ACE has a writer for it that it never uses.
      - aclogview's authors found none in their retail captures.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::string_property
      - id: padding
        type: primitives::align
      - id: value
        type: primitives::pstring
        -role-from: key
  qualities_update_string:
    doc: Sets one of an object's text properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePropertyString.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateString
      direction: s2c
      envelope: none
      opcode: 0x02d6
      queue: 9
      aliases: [PublicUpdatePropertyString, Evt_Qualities__UpdateString_ID]
      brief: [object_id, key, value]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - >-
        ACE and aclogview put the key before the object, unlike in the other updates; the community's
        protocol.xml does not.
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::string_property
      - id: object_id
        type: u4
        -role: object_id
      - id: padding
        type: primitives::align
      - id: value
        type: primitives::pstring
        -role-from: key
  qualities_private_update_data_id:
    doc: Sets one of the player's data id properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateDataID.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateDataId
      direction: s2c
      envelope: none
      opcode: 0x02d7
      queue: 9
      aliases: [PrivateUpdatePropertyDataID, Evt_Qualities__PrivateUpdateDataID_ID]
      brief: [key, value]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::data_id_property
      - id: value
        type: u4
        -role-from: key
  qualities_update_data_id:
    doc: Sets one of an object's data id properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdateDataID.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateDataId
      direction: s2c
      envelope: none
      opcode: 0x02d8
      queue: 9
      aliases: [PublicUpdatePropertyDataID, Evt_Qualities__UpdateDataID_ID]
      brief: [object_id, key, value]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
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
      - id: value
        type: u4
        -role-from: key
  qualities_private_update_instance_id:
    doc: Sets one of the player's object id properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateInstanceID.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateInstanceId
      direction: s2c
      envelope: none
      opcode: 0x02d9
      queue: 9
      aliases: [PrivateUpdatePropertyInstanceID, Evt_Qualities__PrivateUpdateInstanceID_ID]
      brief: [key, value]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::instance_id_property
      - id: value
        type: u4
        -role: object_id
  qualities_update_instance_id:
    doc: Sets one of an object's object id properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdateInstanceID.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateInstanceId
      direction: s2c
      envelope: none
      opcode: 0x02da
      queue: 9
      aliases: [PublicUpdateInstanceId, Evt_Qualities__UpdateInstanceID_ID]
      brief: [object_id, key, value]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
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
      - id: value
        type: u4
        -role: object_id
  qualities_private_update_position:
    doc: Sets one of the player's position properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdatePosition.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdatePosition
      direction: s2c
      envelope: none
      opcode: 0x02db
      queue: 9
      aliases: [PrivateUpdatePosition, Evt_Qualities__PrivateUpdatePosition_ID]
      brief: [key, value]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: key
        type: u4
        enum: property_enums::position_property
      - id: value
        type: geometry::position
        -role-from: key
  qualities_update_position:
    doc: Sets one of an object's position properties.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdatePosition.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdatePosition
      direction: s2c
      envelope: none
      opcode: 0x02dc
      queue: 9
      aliases: [PublicUpdatePosition, Evt_Qualities__UpdatePosition_ID]
      brief: [object_id, key, value]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    -compatibility:
      - ACE has a writer for it that it never uses.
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
      - id: value
        type: geometry::position
