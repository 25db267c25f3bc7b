meta:
  id: advancement
  title: "Asheron's Call: skills, attributes and vitals"
  imports:
    - character_enums
  endian: le
doc: >-
  Requests to spend experience and skill credits, and the updates that answer them. The client calls a
  vital (health, stamina or mana) a secondary attribute.
types:
  train_train_attribute:
    doc: Spends experience on an attribute.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRaiseAttribute.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Train.cs
    -message:
      name: Train_TrainAttribute
      direction: c2s
      envelope: game_action
      opcode: 0x0045
      queue: 3
      aliases: [RaiseAttribute, Evt_Train__TrainAttribute_ID]
      brief: [attribute, experience]
    -answers:
      replies: [training]
      ends: [Qualities_PrivateUpdateAttribute key=$attribute]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: attribute
        type: u4
        enum: character_enums::attribute
      - id: experience
        type: u4
        doc: Experience points to take from those that are unassigned.
  train_train_attribute2nd:
    doc: Spends experience on the maximum of a vital.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRaiseVital.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Train.cs
    -message:
      name: Train_TrainAttribute2nd
      direction: c2s
      envelope: game_action
      opcode: 0x0044
      queue: 3
      aliases: [RaiseVital, Evt_Train__TrainAttribute2nd_ID]
      brief: [vital, experience]
    -answers:
      replies: [training]
      ends: [Qualities_PrivateUpdateAttribute2nd key=$vital]
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: vital
        type: u4
        enum: character_enums::vital
      - id: experience
        type: u4
        doc: Experience points to take from those that are unassigned.
  train_train_skill:
    doc: Spends experience on a skill.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRaiseSkill.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Train.cs
    -message:
      name: Train_TrainSkill
      direction: c2s
      envelope: game_action
      opcode: 0x0046
      queue: 3
      aliases: [RaiseSkill, Evt_Train__TrainSkill_ID]
      brief: [skill, experience]
    -answers:
      replies: [training]
      ends: [Qualities_PrivateUpdateSkill key=$skill, Qualities_PrivateUpdateSkillAC key=$skill]
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: skill
        type: u4
        enum: character_enums::skill
      - id: experience
        type: u4
        doc: Experience points to take from those that are unassigned.
  train_train_skill_advancement_class:
    doc: Spends skill credits to train a skill.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTrainSkill.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Train.cs
    -message:
      name: Train_TrainSkillAdvancementClass
      direction: c2s
      envelope: game_action
      opcode: 0x0047
      queue: 3
      aliases: [TrainSkill, Evt_Train__TrainSkillAdvancementClass_ID]
      brief: [skill, credits]
    -answers:
      replies: [training]
      ends: [Qualities_PrivateUpdateSkill key=$skill, Qualities_PrivateUpdateSkillAC key=$skill]
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: skill
        type: u4
        enum: character_enums::skill
      - id: credits
        type: u4
        doc: The skill credits that training costs.
  qualities_private_update_skill:
    doc: Replaces the record of one of the player's skills.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateSkill.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateSkill
      direction: s2c
      envelope: none
      opcode: 0x02dd
      queue: 9
      aliases: [PrivateUpdateSkill, Evt_Qualities__PrivateUpdateSkill_ID]
      brief: [key, value.ranks, value.advancement_class, value.experience_spent]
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
        enum: character_enums::skill
      - id: value
        type: skill_record
  qualities_update_skill:
    doc: Replaces the record of one of an object's skills.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateSkill
      direction: s2c
      envelope: none
      opcode: 0x02de
      queue: 9
      aliases: [PublicUpdateSkill, Evt_Qualities__UpdateSkill_ID]
      brief: [object_id, key, value.ranks, value.advancement_class]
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
        enum: character_enums::skill
      - id: value
        type: skill_record
  qualities_private_update_skill_level:
    doc: Sets the level of one of the player's skills.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateSkillLevel
      direction: s2c
      envelope: none
      opcode: 0x02df
      queue: 9
      aliases: [PrivateUpdateSkillLevel, Evt_Qualities__PrivateUpdateSkillLevel_ID]
      brief: [key, value]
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
        enum: character_enums::skill
      - id: value
        type: u4
        doc: The new level, in points.
  qualities_update_skill_level:
    doc: Sets the level of one of an object's skills.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateSkillLevel
      direction: s2c
      envelope: none
      opcode: 0x02e0
      queue: 9
      aliases: [PublicUpdateSkillLevel, Evt_Qualities__UpdateSkillLevel_ID]
      brief: [object_id, key, value]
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
        enum: character_enums::skill
      - id: value
        type: u4
        doc: The new level, in points.
  qualities_private_update_skill_ac:
    doc: Sets whether one of the player's skills is trained or specialized.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateSkillAC
      direction: s2c
      envelope: none
      opcode: 0x02e1
      queue: 9
      aliases: [Evt_Qualities__PrivateUpdateSkillAC_ID]
      brief: [key, value]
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
        enum: character_enums::skill
      - id: value
        type: u4
        enum: character_enums::skill_advancement_class
  qualities_update_skill_ac:
    doc: Sets whether one of an object's skills is trained or specialized.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateSkillAC
      direction: s2c
      envelope: none
      opcode: 0x02e2
      queue: 9
      aliases: [Evt_Qualities__UpdateSkillAC_ID]
      brief: [object_id, key, value]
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
        enum: character_enums::skill
      - id: value
        type: u4
        enum: character_enums::skill_advancement_class
  qualities_private_update_attribute:
    doc: Replaces the record of one of the player's attributes.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateAttribute.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateAttribute
      direction: s2c
      envelope: none
      opcode: 0x02e3
      queue: 9
      aliases: [PrivateUpdateAttribute, Evt_Qualities__PrivateUpdateAttribute_ID]
      brief: [key, value.ranks, value.starting_value, value.experience_spent]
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
        enum: character_enums::attribute
      - id: value
        type: attribute_record
  qualities_update_attribute:
    doc: Replaces the record of one of an object's attributes.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateAttribute
      direction: s2c
      envelope: none
      opcode: 0x02e4
      queue: 9
      aliases: [PublicUpdateAttribute, Evt_Qualities__UpdateAttribute_ID]
      brief: [object_id, key, value.ranks]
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
        enum: character_enums::attribute
      - id: value
        type: attribute_record
  qualities_private_update_attribute_level:
    doc: Sets the level of one of the player's attributes.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateAttributeLevel
      direction: s2c
      envelope: none
      opcode: 0x02e5
      queue: 9
      aliases: [Evt_Qualities__PrivateUpdateAttributeLevel_ID]
      brief: [key, value]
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
        enum: character_enums::attribute
      - id: value
        type: u4
        doc: The new level, in points.
  qualities_update_attribute_level:
    doc: Sets the level of one of an object's attributes.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateAttributeLevel
      direction: s2c
      envelope: none
      opcode: 0x02e6
      queue: 9
      aliases: [Evt_Qualities__UpdateAttributeLevel_ID]
      brief: [object_id, key, value]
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
        enum: character_enums::attribute
      - id: value
        type: u4
        doc: The new level, in points.
  qualities_private_update_attribute2nd:
    doc: Replaces the record of one of the player's vitals.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateVital.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateAttribute2nd
      direction: s2c
      envelope: none
      opcode: 0x02e7
      queue: 9
      aliases: [PrivateUpdateVital, Evt_Qualities__PrivateUpdateAttribute2nd_ID]
      brief: [key, value.ranks, value.current]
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
        enum: character_enums::vital
      - id: value
        type: vital_record
  qualities_update_attribute2nd:
    doc: Replaces the record of one of an object's vitals.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePublicUpdateVital.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateAttribute2nd
      direction: s2c
      envelope: none
      opcode: 0x02e8
      queue: 9
      aliases: [PublicUpdateVital, Evt_Qualities__UpdateAttribute2nd_ID]
      brief: [object_id, key, value.ranks, value.current]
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
        enum: character_enums::vital
      - id: value
        type: vital_record
  qualities_private_update_attribute2nd_level:
    doc: Sets the player's current health, stamina or mana.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePrivateUpdateAttribute2ndLevel.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_PrivateUpdateAttribute2ndLevel
      direction: s2c
      envelope: none
      opcode: 0x02e9
      queue: 9
      aliases: [PrivateUpdateAttribute2ndLevel, Evt_Qualities__PrivateUpdateAttribute2ndLevel_ID]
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
        enum: character_enums::vital
      - id: value
        type: u4
        -role: roll
        -chance: vitals
  qualities_update_attribute2nd_level:
    doc: Sets an object's current health, stamina or mana.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Qualities.cs
    -message:
      name: Qualities_UpdateAttribute2ndLevel
      direction: s2c
      envelope: none
      opcode: 0x02ea
      queue: 9
      aliases: [Evt_Qualities__UpdateAttribute2ndLevel_ID]
      brief: [object_id, key, value]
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
        enum: character_enums::vital
      - id: value
        type: u4
        -role: roll
        -chance: vitals
  skill_record:
    doc: How far a skill has been raised.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L451
    seq:
      - id: ranks
        type: u2
        doc: Points gained by spending experience.
      - id: adjust_experience
        type: u2
        -default: 1
        -orig-id: _adjust_pp
        doc: A marker that servers set to 1.
      - id: advancement_class
        type: u4
        enum: character_enums::skill_advancement_class
      - id: experience_spent
        type: u4
        -role: roll
        doc: Also grows when the skill is used.
        -chance: experience
      - id: starting_value
        type: u4
        doc: Points that did not come from experience, such as the bonus for specializing.
      - id: last_check_difficulty
        type: u4
        -role: roll
        -orig-id: _resistance_of_last_check
        -chance: experience
      - id: last_used_time
        type: f8
        -role: time
  attribute_record:
    doc: How far an attribute has been raised.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L493
    seq:
      - id: ranks
        type: u4
        doc: Points gained by spending experience.
      - id: starting_value
        type: u4
        doc: Points before any experience was spent.
      - id: experience_spent
        type: u4
        doc: Experience points spent on it so far.
  vital_record:
    doc: How far the maximum of a vital has been raised, and its present value.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L517
    seq:
      - id: ranks
        type: u4
        doc: Points gained by spending experience.
      - id: starting_value
        type: u4
        doc: Points before any experience was spent, apart from those that attributes give.
      - id: experience_spent
        type: u4
        doc: Experience points spent on it so far.
      - id: current
        type: u4
        -role: roll
        -chance: vitals
  attribute_set:
    doc: A creature's six attributes and three vitals. In practice all nine are present.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L604
    seq:
      - id: flags
        type: u4
        -flags: attribute_flags
        -default: 0x1ff
      - id: strength
        type: attribute_record
        if: flags & attribute_flags::strength.to_i != 0
      - id: endurance
        type: attribute_record
        if: flags & attribute_flags::endurance.to_i != 0
      - id: quickness
        type: attribute_record
        if: flags & attribute_flags::quickness.to_i != 0
      - id: coordination
        type: attribute_record
        if: flags & attribute_flags::coordination.to_i != 0
      - id: focus
        type: attribute_record
        if: flags & attribute_flags::focus.to_i != 0
      - id: self_attribute
        type: attribute_record
        if: flags & attribute_flags::self_attribute.to_i != 0
        doc: The game calls it Self, which is a reserved word in Rust.
      - id: health
        type: vital_record
        if: flags & attribute_flags::health.to_i != 0
      - id: stamina
        type: vital_record
        if: flags & attribute_flags::stamina.to_i != 0
      - id: mana
        type: vital_record
        if: flags & attribute_flags::mana.to_i != 0
  skill_table:
    doc: A creature's skills.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: skill_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  skill_entry:
    doc: One skill.
    seq:
      - id: key
        type: u4
        enum: character_enums::skill
      - id: value
        type: skill_record
enums:
  attribute_flags:
    0x001: strength
    0x002: endurance
    0x004: quickness
    0x008: coordination
    0x010: focus
    0x020: self_attribute
    0x040: health
    0x080: stamina
    0x100: mana
