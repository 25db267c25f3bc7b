meta:
  id: appraisal
  title: "Asheron's Call: examining objects"
  imports:
    - advancement
    - character_enums
    - item_enums
    - primitives
    - properties
  endian: le
  bit-endian: le
doc: What a player learns by selecting or examining an object.
types:
  item_appraise:
    doc: Asks to examine an object.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionIdentifyObject.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
    -message:
      name: Item_Appraise
      direction: c2s
      envelope: game_action
      opcode: 0x00c8
      queue: 3
      aliases: [IdentifyObject, Evt_Item__Appraise_ID]
      brief: [object_id]
    -answers:
      replies: [Item_AppraiseDone]
      ends: [Item_SetAppraiseInfo object_id=$object_id $object_id!=0]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: Zero stops examining.
  item_set_appraise_info:
    doc: Gives what the player learned by examining an object.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventIdentifyObjectResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs
    -message:
      name: Item_SetAppraiseInfo
      direction: s2c
      envelope: game_event
      opcode: 0x00c9
      queue: 9
      aliases: [IdentifyObjectResponse, APPRAISAL_INFO_EVENT]
      brief: [object_id, success, creature.health, creature.max_health, spells.spell_id]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: flags
        type: u4
        -flags: appraisal_flags
      - id: success
        type: u4
        -role: boolean
        doc: Whether the player's skill was enough to learn everything.
        -chance: appraisal
      - id: int_properties
        type: properties::int_property_table
        if: flags & appraisal_flags::int_properties.to_i != 0
      - id: int64_properties
        type: properties::int64_property_table
        if: flags & appraisal_flags::int64_properties.to_i != 0
      - id: bool_properties
        type: properties::bool_property_table
        if: flags & appraisal_flags::bool_properties.to_i != 0
      - id: float_properties
        type: properties::float_property_table
        if: flags & appraisal_flags::float_properties.to_i != 0
      - id: string_properties
        type: properties::string_property_table
        if: flags & appraisal_flags::string_properties.to_i != 0
      - id: data_id_properties
        type: properties::data_id_property_table
        if: flags & appraisal_flags::data_id_properties.to_i != 0
      - id: num_spells
        type: u4
        if: flags & appraisal_flags::spells.to_i != 0
        valid:
          max: 10000
      - id: spells
        type: appraised_spell
        repeat: expr
        repeat-expr: num_spells
        if: flags & appraisal_flags::spells.to_i != 0
        -unordered: true
      - id: armor
        type: armor_profile
        if: flags & appraisal_flags::armor.to_i != 0
        -chance: assessed
      - id: creature
        type: creature_profile
        if: flags & appraisal_flags::creature.to_i != 0
      - id: weapon
        type: weapon_profile
        if: flags & appraisal_flags::weapon.to_i != 0
        -chance: assessed
      - id: hook
        type: hook_profile
        if: flags & appraisal_flags::hook.to_i != 0
      - id: armor_highlights
        type: u2
        if: flags & appraisal_flags::armor_highlights.to_i != 0
        -flags: armor_highlight
        doc: The armor values that enchantments have changed.
        -chance: assessed
      - id: armor_raised
        type: u2
        if: flags & appraisal_flags::armor_highlights.to_i != 0
        -flags: armor_highlight
        doc: Those of them that changed for the better.
        -chance: assessed
      - id: weapon_highlights
        type: u2
        if: flags & appraisal_flags::weapon_highlights.to_i != 0
        -flags: weapon_highlight
        doc: The weapon values that enchantments have changed.
        -chance: assessed
      - id: weapon_raised
        type: u2
        if: flags & appraisal_flags::weapon_highlights.to_i != 0
        -flags: weapon_highlight
        doc: Those of them that changed for the better.
        -chance: assessed
      - id: resistance_highlights
        type: u2
        if: flags & appraisal_flags::resistance_highlights.to_i != 0
        -flags: resistance_highlight
        doc: The resistances and modifiers that enchantments have changed.
      - id: resistance_raised
        type: u2
        if: flags & appraisal_flags::resistance_highlights.to_i != 0
        -flags: resistance_highlight
        doc: Those of them that changed for the better.
      - id: armor_levels
        type: armor_level_set
        if: flags & appraisal_flags::armor_levels.to_i != 0
        -chance: assessed
  item_appraise_done:
    doc: Marks the end of an appraisal. The client does nothing with its value.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
    -message:
      name: Item_AppraiseDone
      direction: s2c
      envelope: game_event
      opcode: 0x01cb
      queue: 9
      aliases: [ItemAppraiseDone, Evt_Item__AppraiseDone_ID]
    -confidence: confirmed
    -evidence: [in_retail_capture, aclogview_reads, xml_same_layout]
    -compatibility:
      - ACE never sends it.
    -questions:
      - aclogview's authors saw only zero in the one word, which may be an error code.
    seq:
      - id: unused
        type: u4
        -default: 0
        doc: The client ignores it.
  item_query_item_mana:
    doc: Selects the item whose mana the server should report.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionQueryItemMana.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
    -message:
      name: Item_QueryItemMana
      direction: c2s
      envelope: game_action
      opcode: 0x0263
      queue: 3
      aliases: [QueryItemMana, Evt_Item__QueryItemMana_ID]
      brief: [object_id]
    -answers:
      ends: [Item_QueryItemManaResponse object_id=$object_id $object_id!=0]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: Zero stops the reports.
  item_query_item_mana_response:
    doc: Tells how much mana an item has left.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventQueryItemManaResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
    -message:
      name: Item_QueryItemManaResponse
      direction: s2c
      envelope: game_event
      opcode: 0x0264
      queue: 9
      aliases: [QueryItemManaResponse, Evt_Item__QueryItemManaResponse_ID]
      brief: [object_id, mana_fraction, success]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: mana_fraction
        type: f4
        -role: roll
        -unit: fraction
        -range: [0, 1]
        -chance: item_mana
      - id: success
        type: u4
        -role: boolean
  item_get_inscription_response:
    doc: Gives an item's inscription and who wrote it. The final client discards it.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventInscriptionResponse.cs
    -message:
      name: Item_GetInscriptionResponse
      direction: s2c
      envelope: game_event
      opcode: 0x00c3
      queue: 9
      aliases: [GetInscriptionResponse, GET_INSCRIPTION_RESPONSE_EVENT, GameEventInscriptionResponse]
      brief: [object_id, inscription, scribe_name]
    -confidence: confirmed
    -evidence:
      - >-
        ACE writes this layout. The retail client skips the same two words, which the community's
        protocol.xml lacks.
    -compatibility:
      - ACE has a writer for it that it never uses.
    -questions:
      - ACE puts the reader's own id in the second word. Its place suggests that retail sent the scribe's.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: inscription
        type: primitives::pstring
        -role: typed_text
      - id: scribe_id
        type: u4
        -role: object_id
      - id: scribe_name
        type: primitives::pstring
        -role: player_name
      - id: scribe_account
        type: primitives::pstring
        -role: account
  appraised_spell:
    doc: A spell that an item can cast, or an enchantment on it.
    seq:
      - id: spell_id
        type: b31
        -role: spell_id
      - id: is_enchantment
        type: b1
        doc: Set for a spell in effect on the item, clear for one that the item casts.
  armor_profile:
    doc: How the armor level is multiplied against each kind of damage.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L215
    seq:
      - id: slash
        type: f4
        -unit: factor
        doc: A factor on the armor level, with enchantments counted. 1 changes nothing.
      - id: pierce
        type: f4
        -unit: factor
        doc: A factor on the armor level, with enchantments counted. 1 changes nothing.
      - id: bludgeon
        type: f4
        -unit: factor
        doc: A factor on the armor level, with enchantments counted. 1 changes nothing.
      - id: cold
        type: f4
        -unit: factor
        doc: A factor on the armor level, with enchantments counted. 1 changes nothing.
      - id: fire
        type: f4
        -unit: factor
        doc: A factor on the armor level, with enchantments counted. 1 changes nothing.
      - id: acid
        type: f4
        -unit: factor
        doc: A factor on the armor level, with enchantments counted. 1 changes nothing.
      - id: nether
        type: f4
        -unit: factor
        doc: A factor on the armor level, with enchantments counted. 1 changes nothing.
      - id: electric
        type: f4
        -unit: factor
        doc: A factor on the armor level, with enchantments counted. 1 changes nothing.
  creature_profile:
    doc: A creature's health and, after a successful appraisal, its attributes.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L32
    seq:
      - id: flags
        type: u4
        -flags: creature_profile_flags
      - id: health
        type: u4
        -role: roll
        -chance: vitals
      - id: max_health
        type: u4
        doc: Points when full.
      - id: strength
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        doc: Points, with enchantments counted.
        -chance: assessed
      - id: endurance
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        doc: Points, with enchantments counted.
        -chance: assessed
      - id: quickness
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        doc: Points, with enchantments counted.
        -chance: assessed
      - id: coordination
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        doc: Points, with enchantments counted.
        -chance: assessed
      - id: focus
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        doc: Points, with enchantments counted.
        -chance: assessed
      - id: self_attribute
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        doc: The game calls it Self, which is a reserved word in Rust.
        -chance: assessed
      - id: stamina
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        -role: roll
        -chance: vitals
      - id: mana
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        -role: roll
        -chance: vitals
      - id: max_stamina
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        doc: Points when full.
        -chance: assessed
      - id: max_mana
        type: u4
        if: flags & creature_profile_flags::attributes.to_i != 0
        doc: Points when full.
        -chance: assessed
      - id: attribute_highlights
        type: u2
        if: flags & creature_profile_flags::attribute_highlights.to_i != 0
        -flags: advancement::attribute_flags
        doc: The attributes and vitals that enchantments have changed.
        -chance: assessed
      - id: attribute_raised
        type: u2
        if: flags & creature_profile_flags::attribute_highlights.to_i != 0
        -flags: advancement::attribute_flags
        doc: Those of them that changed for the better.
        -chance: assessed
  weapon_profile:
    doc: What a weapon does.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L308
    seq:
      - id: damage_type
        type: u4
        -flags: item_enums::damage_type
      - id: speed
        type: u4
        -orig-id: _weapon_time
        doc: Lower is faster.
      - id: skill
        type: u4
        enum: character_enums::skill
      - id: damage
        type: u4
        doc: The most that one hit does.
      - id: damage_variance
        type: f8
        -unit: fraction
        -range: [0, 1]
        doc: The share of `damage` by which a hit can fall short.
      - id: damage_modifier
        type: f8
        -unit: factor
        -range: [0, .inf]
        doc: A factor on the damage. 1 changes nothing.
      - id: length
        type: f8
        doc: The weapon's `weapon_length` property.
      - id: max_velocity
        type: f8
        doc: How fast a missile leaves the weapon, in metres a second. It decides the range.
      - id: attack_modifier
        type: f8
        -orig-id: _weapon_offense
        -unit: factor
        -range: [0, .inf]
        doc: A factor on the attack skill, so that 1.05 is a bonus of 5%.
      - id: is_max_velocity_estimated
        type: u4
        -role: boolean
  hook_profile:
    doc: The item that hangs on a house hook.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L261
    seq:
      - id: flags
        type: u4
        -flags: hook_profile_flags
      - id: valid_locations
        type: u4
        -flags: item_enums::equip_mask
      - id: ammo_type
        type: u4
        -flags: item_enums::ammo_type
  armor_level_set:
    doc: A creature's armor level on each part of its body.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Examine.cs#L165
    seq:
      - id: head
        type: u4
        doc: Armor level, in points.
      - id: chest
        type: u4
        doc: Armor level, in points.
      - id: abdomen
        type: u4
        doc: Armor level, in points.
      - id: upper_arm
        type: u4
        doc: Armor level, in points.
      - id: lower_arm
        type: u4
        doc: Armor level, in points.
      - id: hand
        type: u4
        doc: Armor level, in points.
      - id: upper_leg
        type: u4
        doc: Armor level, in points.
      - id: lower_leg
        type: u4
        doc: Armor level, in points.
      - id: foot
        type: u4
        doc: Armor level, in points.
enums:
  appraisal_flags:
    0x0001: int_properties
    0x0002: bool_properties
    0x0004: float_properties
    0x0008: string_properties
    0x0010: spells
    0x0020: weapon
    0x0040: hook
    0x0080: armor
    0x0100: creature
    0x0200: armor_highlights
    0x0400: resistance_highlights
    0x0800: weapon_highlights
    0x1000: data_id_properties
    0x2000: int64_properties
    0x4000: armor_levels
  creature_profile_flags:
    0x1: attribute_highlights
    0x8: attributes
  hook_profile_flags:
    0x1: inscribable
    0x2: healer
    0x4: food
    0x8: lockpick
  armor_highlight:
    0x001: armor_level
    0x002: slash
    0x004: pierce
    0x008: bludgeon
    0x010: cold
    0x020: fire
    0x040: acid
    0x080: electric
    0x100: nether
  weapon_highlight:
    0x01: attack_modifier
    0x02: melee_defense
    0x04: speed
    0x08: damage
    0x10: damage_variance
    0x20: damage_modifier
  resistance_highlight:
    0x0001: slash
    0x0002: pierce
    0x0004: bludgeon
    0x0008: fire
    0x0010: cold
    0x0020: acid
    0x0040: electric
    0x0080: health_boost
    0x0100: stamina_drain
    0x0200: stamina_boost
    0x0400: mana_drain
    0x0800: mana_boost
    0x1000: mana_conversion_mod
    0x2000: elemental_damage_mod
    0x4000: nether
