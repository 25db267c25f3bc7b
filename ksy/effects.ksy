meta:
  id: effects
  title: "Asheron's Call: sounds and visual effects"
  imports:
    - effect_enums
    - primitives
  endian: le
doc: Effects that the server tells the client to play.
types:
  effects_sound_event:
    doc: Plays a sound from an object.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSound.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Effects_SoundEvent
      direction: s2c
      envelope: none
      opcode: 0xf750
      queue: 10
      aliases: [Sound, Evt_Physics__SoundEvent_ID]
      brief: [object_id, sound]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: sound
        type: u4
        enum: effect_enums::sound
      - id: volume
        type: f4
        -unit: fraction
        -range: [0, 1]
        doc: A factor on the loudness. 1 is the usual.
  effects_play_script_type:
    doc: Plays one of an object's visual effects, chosen by kind.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageScript.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Effects_PlayScriptType
      direction: s2c
      envelope: none
      opcode: 0xf755
      queue: 10
      aliases: [PlayEffect, Evt_Physics__PlayScriptType_ID, GameMessageScript]
      brief: [object_id, script]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: script
        type: u4
        enum: effect_enums::play_script
      - id: intensity
        type: f4
        doc: Picks among the variants of the effect in the object's table.
  effects_play_script_id:
    doc: Plays a visual effect on an object, chosen by its DAT resource.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Effects_PlayScriptId
      direction: s2c
      envelope: none
      opcode: 0xf754
      queue: 10
      aliases: [PlayScriptId, Evt_Physics__PlayScriptID_ID]
      brief: [object_id, script_id]
    -confidence: likely
    -evidence: [aclogview_reads]
    -compatibility:
      - ACE never sends it.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: script_id
        type: u4
        -role: data_id
  effects_player_teleport:
    doc: Sends the player into portal space, until the client reports that it has arrived.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePlayerTeleport.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
    -message:
      name: Effects_PlayerTeleport
      direction: s2c
      envelope: none
      opcode: 0xf751
      queue: 10
      aliases: [PlayerTeleport, Evt_Physics__PlayerTeleport_ID]
      brief: [teleport_sequence]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: teleport_sequence
        type: u2
        -role: counter
        -counter: teleport
        -rises: true
      - id: padding
        type: primitives::align
