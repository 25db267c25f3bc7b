meta:
  id: combat
  title: "Asheron's Call: melee and missile combat"
  imports:
    - error_enums
    - item_enums
    - primitives
  endian: le
doc: Attacks, and the reports from which the client writes its combat text.
types:
  combat_change_combat_mode:
    doc: Asks to enter peace, melee, missile or magic mode.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChangeCombatMode.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_ChangeCombatMode
      direction: c2s
      envelope: game_action
      opcode: 0x0053
      queue: 3
      aliases: [ChangeCombatMode, Evt_Combat__ChangeCombatMode_ID]
      brief: [mode]
    -answers:
      replies:
        - Qualities_PrivateUpdateInt key=combat_mode waits
        - own_motion together
        - Item_ParentEvent parent_id=player
        - Inventory_PickupEvent together
        - errors
        - Communication_TransientString
      ends: [own_motion chance]
      within: 5
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: mode
        type: u4
        enum: combat_mode
  combat_targeted_melee_attack:
    doc: Starts a melee attack on a creature.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTargetedMeleeAttack.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_TargetedMeleeAttack
      direction: c2s
      envelope: game_action
      opcode: 0x0008
      queue: 3
      aliases: [TargetedMeleeAttack, Evt_Combat__TargetedMeleeAttack_ID]
      brief: [object_id, height, power]
    -answers:
      replies: [errors, Communication_TransientString]
      ends: [Combat_HandleAttackDoneEvent error=none sustains, Combat_HandleAttackDoneEvent]
      later: [swing]
      within: 5
      lingers: 3
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: height
        type: u4
        enum: attack_height
      - id: power
        type: f4
        -unit: fraction
        -range: [0, 1]
        doc: The power bar, from 0 to 1.
  combat_targeted_missile_attack:
    doc: Starts a missile attack on a creature.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTargetedMissileAttack.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_TargetedMissileAttack
      direction: c2s
      envelope: game_action
      opcode: 0x000a
      queue: 3
      aliases: [TargetedMissileAttack, Evt_Combat__TargetedMissileAttack_ID]
      brief: [object_id, height, accuracy]
    -answers:
      replies: [errors, Communication_TransientString]
      ends: [Combat_HandleAttackDoneEvent error=none sustains, Combat_HandleAttackDoneEvent]
      later:
        - swing
        - projectile
        - Item_UpdateStackSize together
        - Item_ParentEvent parent_id=player
        - Inventory_PickupEvent together
        - Effects_SoundEvent object_id=player sound=bow_release|crossbow_release|thrown_weapon_release1
      within: 5
      lingers: 3
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: height
        type: u4
        enum: attack_height
      - id: accuracy
        type: f4
        -unit: fraction
        -range: [0, 1]
        doc: The accuracy bar, from 0 to 1.
  combat_cancel_attack:
    doc: Stops the player's attack.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionCancelAttack.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_CancelAttack
      direction: c2s
      envelope: game_action
      opcode: 0x01b7
      queue: 3
      aliases: [CancelAttack, Evt_Combat__CancelAttack_ID]
    -answers:
      replies: [Combat_HandleAttackDoneEvent error=action_cancelled]
      within: 1
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
  combat_handle_commence_attack_event:
    doc: Tells the client that its next attack has begun.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCombatCommenceAttack.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_HandleCommenceAttackEvent
      direction: s2c
      envelope: game_event
      opcode: 0x01b8
      queue: 9
      aliases: [CombatCommenceAttack, Evt_Combat__CommenceAttack_ID]
      chance: hit
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
  combat_handle_attack_done_event:
    doc: Tells the client that an attack is over, and why if it was cut short.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAttackDone.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_HandleAttackDoneEvent
      direction: s2c
      envelope: game_event
      opcode: 0x01a7
      queue: 9
      aliases: [AttackDone, ATTACK_DONE_EVENT]
      brief: [error]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees]
    seq:
      - id: error
        type: u4
        enum: error_enums::weenie_error
  combat_query_health:
    doc: Selects the creature whose health the server should report.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionQueryHealth.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_QueryHealth
      direction: c2s
      envelope: game_action
      opcode: 0x01bf
      queue: 3
      aliases: [QueryHealth, Evt_Combat__QueryHealth_ID]
      brief: [object_id]
    -answers:
      ends: [Combat_QueryHealthResponse object_id=$object_id $object_id!=0]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: Zero stops the reports.
  combat_query_health_response:
    doc: Tells how much health the selected creature has left.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventUpdateHealth.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_QueryHealthResponse
      direction: s2c
      envelope: game_event
      opcode: 0x01c0
      queue: 9
      aliases: [UpdateHealth, Evt_Combat__QueryHealthResponse_ID]
      brief: [object_id, health_fraction]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: health_fraction
        type: f4
        -role: roll
        -unit: fraction
        -range: [0, 1]
        -chance: vitals
  combat_handle_attacker_notification_event:
    doc: Reports that the player hit something.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAttackerNotification.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_HandleAttackerNotificationEvent
      direction: s2c
      envelope: game_event
      opcode: 0x01b1
      queue: 9
      aliases: [AttackerNotification, ATTACKER_NOTIFICATION_EVENT]
      brief: [defender_name, damage, damage_type, is_critical]
      chance: hit
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees]
    seq:
      - id: defender_name
        type: primitives::pstring
        -role: object_name
      - id: damage_type
        type: u4
        -flags: item_enums::damage_type
      - id: severity
        type: f8
        -role: roll
        -unit: fraction
        -range: [0, .inf]
        doc: The share of the victim's health that was lost, from 0 to 1.
        -chance: hit
      - id: damage
        type: u4
        -role: roll
        -chance: hit
      - id: is_critical
        type: u4
        -role: boolean
        -chance: hit
      - id: attack_conditions
        type: u4
        -flags: attack_condition
        -chance: hit
      - id: attack_conditions_high
        type: u4
        if: not _io.eof
        -role: layout
        -default: 0
        doc: Servers send the conditions as 8 bytes, but the client reads only the first 4.
  combat_handle_defender_notification_event:
    doc: Reports that something hit the player.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventDefenderNotification.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_HandleDefenderNotificationEvent
      direction: s2c
      envelope: game_event
      opcode: 0x01b2
      queue: 9
      aliases: [DefenderNotification, DEFENDER_NOTIFICATION_EVENT]
      brief: [attacker_name, damage, damage_type, body_part, is_critical]
      chance: hit
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees]
    seq:
      - id: attacker_name
        type: primitives::pstring
        -role: object_name
      - id: damage_type
        type: u4
        -flags: item_enums::damage_type
        -chance: hit
      - id: severity
        type: f8
        -role: roll
        -unit: fraction
        -range: [0, .inf]
        doc: The share of the victim's health that was lost, from 0 to 1.
        -chance: hit
      - id: damage
        type: u4
        -role: roll
        -chance: hit
      - id: body_part
        type: u4
        enum: damage_location
        -role: roll
        -chance: hit
      - id: is_critical
        type: u4
        -role: boolean
        -chance: hit
      - id: attack_conditions
        type: u4
        -flags: attack_condition
        -chance: hit
      - id: attack_conditions_high
        type: u4
        if: not _io.eof
        -role: layout
        -default: 0
        doc: Servers send the conditions as 8 bytes, but the client reads only the first 4.
  combat_handle_evasion_attacker_notification_event:
    doc: Reports that something evaded the player's attack.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventEvasionAttackerNotification.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_HandleEvasionAttackerNotificationEvent
      direction: s2c
      envelope: game_event
      opcode: 0x01b3
      queue: 9
      aliases: [EvasionAttackerNotification, EVASION_ATTACKER_NOTIFICATION_EVENT]
      brief: [defender_name]
      chance: hit
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: defender_name
        type: primitives::pstring
        -role: object_name
  combat_handle_evasion_defender_notification_event:
    doc: Reports that the player evaded an attack.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventEvasionDefenderNotification.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
    -message:
      name: Combat_HandleEvasionDefenderNotificationEvent
      direction: s2c
      envelope: game_event
      opcode: 0x01b4
      queue: 9
      aliases: [EvasionDefenderNotification, EVASION_DEFENDER_NOTIFICATION_EVENT]
      brief: [attacker_name]
      chance: hit
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: attacker_name
        type: primitives::pstring
        -role: object_name
  combat_handle_victim_notification_event_self:
    doc: Tells the player how they died.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventVictimNotification.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Death.cs
    -message:
      name: Combat_HandleVictimNotificationEventSelf
      direction: s2c
      envelope: game_event
      opcode: 0x01ac
      queue: 9
      aliases: [VictimNotification, VICTIM_NOTIFICATION_EVENT]
      brief: [text]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
        -chance: death
  combat_handle_victim_notification_event_other:
    doc: Tells the player that they killed something.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventKillerNotification.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Death.cs
    -message:
      name: Combat_HandleVictimNotificationEventOther
      direction: s2c
      envelope: game_event
      opcode: 0x01ad
      queue: 9
      aliases: [KillerNotification, KILLER_NOTIFICATION_EVENT]
      brief: [text]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
        -chance: death
  combat_handle_player_death_event:
    doc: Tells those nearby that a player died.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePlayerKilled.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Death.cs
    -message:
      name: Combat_HandlePlayerDeathEvent
      direction: s2c
      envelope: none
      opcode: 0x019e
      queue: 9
      aliases: [PlayerKilled, PLAYER_DEATH_EVENT]
      brief: [object_id, killer_id, text]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
        -chance: death
      - id: object_id
        type: u4
        -role: object_id
        doc: The player who died.
      - id: killer_id
        type: u4
        -role: object_id
enums:
  combat_mode:
    0: undef
    1: non_combat
    2: melee
    4: missile
    8: magic
  attack_height:
    0: undef
    1: high
    2: medium
    3: low
  attack_condition:
    0x1: critical_protection_augmentation
    0x2: recklessness
    0x4: sneak_attack
    0x8: overpower
  damage_location:
    0: head
    1: chest
    2: abdomen
    3: upper_arm
    4: lower_arm
    5: hand
    6: upper_leg
    7: lower_leg
    8: foot
