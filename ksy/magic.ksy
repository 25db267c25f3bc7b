meta:
  id: magic
  title: "Asheron's Call: spells and enchantments"
  imports:
    - spell_enums
  endian: le
doc: >-
  An enchantment is a spell that is in effect. Its spell and layer identify it; the layer tells casts
  of one spell apart.
types:
  magic_cast_untargeted_spell:
    doc: Casts a spell that needs no target.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionMagicCastUntargetedSpell.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_CastUntargetedSpell
      direction: c2s
      envelope: game_action
      opcode: 0x0048
      queue: 3
      aliases: [CastUntargetedSpell, Evt_Magic__CastUntargetedSpell_ID]
      brief: [spell_id]
    -answers:
      begins: [spell_words]
      replies: [Magic_UpdateEnchantment enchantment.spell_id=$spell_id chance, casting]
      ends: [Item_UseDone]
      refusals: [use_refused]
      later: [spell_text, projectile, kill, teleport]
      within: 6
      lingers: 3
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: spell_id
        type: u4
        -role: spell_id
  magic_cast_targeted_spell:
    doc: Casts a spell at an object.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionMagicCastTargetedSpell.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_CastTargetedSpell
      direction: c2s
      envelope: game_action
      opcode: 0x004a
      queue: 3
      aliases: [CastTargetedSpell, Evt_Magic__CastTargetedSpell_ID]
      brief: [object_id, spell_id]
    -answers:
      begins: [spell_words]
      replies:
        - Magic_UpdateEnchantment enchantment.spell_id=$spell_id chance
        - Effects_PlayScriptType object_id=named script!~^(splatter|spark) chance
        - Qualities_Update* object_id=named chance
        - casting
      ends: [Item_UseDone]
      refusals: [use_refused]
      later: [spell_text, projectile, blow_on_target, kill, teleport]
      within: 6
      lingers: 3
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: spell_id
        type: u4
        -role: spell_id
  magic_update_spell:
    doc: Adds a spell to the player's spell book.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicUpdateSpell.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_UpdateSpell
      direction: s2c
      envelope: game_event
      opcode: 0x02c1
      queue: 9
      aliases: [MagicUpdateSpell, Evt_Magic__UpdateSpell_ID]
      brief: [spell_id]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: spell_id
        type: u4
        -role: spell_id
  magic_remove_spell_c2s:
    doc: Asks to remove a spell from the player's spell book.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionMagicRemoveSpellId.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_RemoveSpell
      direction: c2s
      envelope: game_action
      opcode: 0x01a8
      queue: 3
      aliases: [RemoveSpellC2S, Evt_Magic__RemoveSpell_ID, GameActionMagicRemoveSpellId]
      brief: [spell_id]
    -answers:
      ends: [Magic_RemoveSpell spell_id=$spell_id]
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: spell_id
        type: u4
        -role: spell_id
  magic_remove_spell_s2c:
    doc: Removes a spell from the player's spell book.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicRemoveSpell.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_RemoveSpell
      direction: s2c
      envelope: game_event
      opcode: 0x01a8
      queue: 9
      aliases: [MagicRemoveSpell, Evt_Magic__RemoveSpell_ID]
      brief: [spell_id]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: spell_id
        type: u4
        -role: spell_id
  magic_update_enchantment:
    doc: Puts an enchantment on the player, or renews it.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicUpdateEnchantment.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_UpdateEnchantment
      direction: s2c
      envelope: game_event
      opcode: 0x02c2
      queue: 9
      aliases: [MagicUpdateEnchantment, Evt_Magic__UpdateEnchantment_ID]
      brief:
        - enchantment.spell_id
        - enchantment.category
        - enchantment.duration
        - enchantment.caster_id
        - enchantment.stat_value
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees]
    seq:
      - id: enchantment
        type: enchantment
  magic_update_multiple_enchantments:
    doc: Puts several enchantments on the player.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicUpdateMultipleEnchantments.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_UpdateMultipleEnchantments
      direction: s2c
      envelope: game_event
      opcode: 0x02c4
      queue: 9
      aliases: [MagicUpdateMultipleEnchantments, Evt_Magic__UpdateMultipleEnchantments_ID]
      brief: [num_enchantments]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees]
    -compatibility:
      - ACE has a writer for it that it never uses.
      - aclogview's authors found none in their retail captures.
    seq:
      - id: num_enchantments
        type: u4
        valid:
          max: 10000
      - id: enchantments
        type: enchantment
        repeat: expr
        repeat-expr: num_enchantments
        -unordered: true
  magic_remove_enchantment:
    doc: Ends an enchantment, and tells the player that it expired.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicRemoveEnchantment.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_RemoveEnchantment
      direction: s2c
      envelope: game_event
      opcode: 0x02c3
      queue: 9
      aliases: [MagicRemoveEnchantment, Evt_Magic__RemoveEnchantment_ID]
      brief: [spell_id, layer]
      chance: decay
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: spell_id
        type: u2
        -role: spell_id
      - id: layer
        type: u2
        -role: counter
  magic_remove_multiple_enchantments:
    doc: Ends several enchantments, and tells the player that they expired.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicRemoveMultipleEnchantments.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_RemoveMultipleEnchantments
      direction: s2c
      envelope: game_event
      opcode: 0x02c5
      queue: 9
      aliases: [MagicRemoveMultipleEnchantments, Evt_Magic__RemoveMultipleEnchantments_ID]
      brief: [num_enchantments]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    -compatibility:
      - ACE has a writer for it that it never uses.
    seq:
      - id: num_enchantments
        type: u4
        valid:
          max: 10000
      - id: enchantments
        type: enchantment_reference
        repeat: expr
        repeat-expr: num_enchantments
        -unordered: true
  magic_dispel_enchantment:
    doc: Ends an enchantment without a word to the player.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicDispelEnchantment.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_DispelEnchantment
      direction: s2c
      envelope: game_event
      opcode: 0x02c7
      queue: 9
      aliases: [MagicDispelEnchantment, Evt_Magic__DispelEnchantment_ID]
      brief: [spell_id, layer]
    -confidence: confirmed
    -evidence: [in_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: spell_id
        type: u2
        -role: spell_id
      - id: layer
        type: u2
        -role: counter
  magic_dispel_multiple_enchantments:
    doc: Ends several enchantments without a word to the player.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicDispelMultipleEnchantments.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_DispelMultipleEnchantments
      direction: s2c
      envelope: game_event
      opcode: 0x02c8
      queue: 9
      aliases: [MagicDispelMultipleEnchantments, Evt_Magic__DispelMultipleEnchantments_ID]
      brief: [num_enchantments]
    -confidence: confirmed
    -evidence: [in_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: num_enchantments
        type: u4
        valid:
          max: 10000
      - id: enchantments
        type: enchantment_reference
        repeat: expr
        repeat-expr: num_enchantments
        -unordered: true
  magic_purge_enchantments:
    doc: Ends the player's enchantments, as at death.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicPurgeEnchantments.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_PurgeEnchantments
      direction: s2c
      envelope: game_event
      opcode: 0x02c6
      queue: 9
      aliases: [MagicPurgeEnchantments, Evt_Magic__PurgeEnchantments_ID]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
  magic_purge_bad_enchantments:
    doc: Ends the player's harmful enchantments.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMagicPurgeBadEnchantments.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs
    -message:
      name: Magic_PurgeBadEnchantments
      direction: s2c
      envelope: game_event
      opcode: 0x0312
      queue: 9
      aliases: [MagicPurgeBadEnchantments, Evt_Magic__PurgeBadEnchantments_ID]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
  enchantment_reference:
    doc: Names one enchantment.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs#L392
    seq:
      - id: spell_id
        type: u2
        -role: spell_id
      - id: layer
        type: u2
        -role: counter
  enchantment:
    doc: >-
      A spell in effect, and the change that it makes. A cooldown is one too, with 0x8000 plus its
      number as the spell.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Magic.cs#L322
    -evidence:
      - >-
        ACE and aclogview put the category before the spell set's flag; the community's protocol.xml
        swaps them.
    seq:
      - id: spell_id
        type: u2
        -role: spell_id
      - id: layer
        type: u2
        -role: counter
      - id: category
        type: u2
        enum: spell_enums::spell_category
        doc: Within one category, only the most powerful enchantment counts.
      - id: has_spell_set
        type: u2
        -role: boolean
      - id: power_level
        type: u4
        doc: The spell's strength. Of the spells in one category, only the strongest takes effect.
      - id: start_time
        type: f8
        -role: time
        doc: In seconds from now, so zero or negative.
      - id: duration
        type: f8
        doc: In seconds, or -1 for no end.
      - id: caster_id
        type: u4
        -role: object_id
      - id: degrade_modifier
        type: f4
        doc: ACE copies it from the spell's entry in the DAT file. No source knows what it does.
      - id: degrade_limit
        type: f4
        doc: ACE copies it from the spell's entry in the DAT file. No source knows what it does.
      - id: last_degraded_time
        type: f8
        -role: time
      - id: stat_flags
        type: u4
        -flags: stat_flags
        doc: The kind of value that changes, and how.
      - id: stat_key
        type: u4
        doc: An attribute, vital, skill or property key, as `stat_flags` says.
      - id: stat_value
        type: f4
        doc: The amount added or the factor applied, as the flags of the change say.
      - id: spell_set
        type: u4
        enum: spell_enums::spell_set
        if: has_spell_set != 0
  enchantment_registry:
    doc: All the enchantments on a creature.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L680
    seq:
      - id: flags
        type: u4
        -flags: registry_flags
      - id: num_multiplicative
        type: u4
        if: flags & registry_flags::multiplicative.to_i != 0
        valid:
          max: 10000
      - id: multiplicative
        type: enchantment
        repeat: expr
        repeat-expr: num_multiplicative
        if: flags & registry_flags::multiplicative.to_i != 0
        -unordered: true
      - id: num_additive
        type: u4
        if: flags & registry_flags::additive.to_i != 0
        valid:
          max: 10000
      - id: additive
        type: enchantment
        repeat: expr
        repeat-expr: num_additive
        if: flags & registry_flags::additive.to_i != 0
        -unordered: true
      - id: num_cooldowns
        type: u4
        if: flags & registry_flags::cooldowns.to_i != 0
        valid:
          max: 10000
      - id: cooldowns
        type: enchantment
        repeat: expr
        repeat-expr: num_cooldowns
        if: flags & registry_flags::cooldowns.to_i != 0
        -unordered: true
      - id: vitae
        type: enchantment
        if: flags & registry_flags::vitae.to_i != 0
        doc: The penalty for dying.
  spell_book_table:
    doc: The spells that a creature knows.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 64
      - id: entries
        type: spell_book_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  spell_book_entry:
    doc: One known spell.
    seq:
      - id: key
        type: u4
        -role: spell_id
      - id: value
        type: spell_book_page
  spell_book_page:
    doc: How readily a creature casts a spell.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5650
    -questions:
      - The two words after a likelihood below 2 rest on the community's protocol.xml alone.
    seq:
      - id: casting_likelihood
        type: f4
        -default: 2
        doc: The likelihood plus 2, which marks the current form. ACE always writes 2.
      - id: old_unknown
        type: s4
        if: is_old_form
        doc: The client skips it.
      - id: old_casting_likelihood
        type: f4
        if: is_old_form
        doc: In the older form, it stands in for the first likelihood.
    instances:
      is_old_form:
        value: casting_likelihood < 2
enums:
  registry_flags:
    0x1: multiplicative
    0x2: additive
    0x4: vitae
    0x8: cooldowns
  stat_flags:
    0x0000001: attribute
    0x0000002: vital
    0x0000004: int_property
    0x0000008: float_property
    0x0000010: skill
    0x0000020: body_damage_value
    0x0000040: body_damage_variance
    0x0000080: body_armor_value
    0x0001000: single_stat
    0x0002000: multiple_stat
    0x0004000: multiplicative
    0x0008000: additive
    0x0010000: attack_skills
    0x0020000: defense_skills
    0x0100000: multiplicative_degrade
    0x0200000: additive_degrade
    0x0800000: vitae
    0x1000000: cooldown
    0x2000000: beneficial
