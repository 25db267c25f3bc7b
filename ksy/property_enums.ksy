meta:
  id: property_enums
  title: "Asheron's Call: property keys"
doc: |
  The keys of an object's property tables. A key's `-role` describes the value
  stored under it. Keys from 9000 up are ACE's own.
enums:
  int_property:
    0: undef
    1:
      id: item_type
      -value-flags: item_enums::item_type
    2:
      id: creature_type
      -value-enum: property_value_enums::creature_type
    3:
      id: palette_template
      -value-enum: property_value_enums::palette_template
    4:
      id: clothing_priority
      -value-flags: item_enums::coverage_mask
    5:
      id: encumbrance_val
      -chance: wealth
      -role: roll
    6: items_capacity
    7: containers_capacity
    8: mass
    9:
      id: valid_locations
      -value-flags: item_enums::equip_mask
    10:
      id: current_wielded_location
      -value-flags: item_enums::equip_mask
    11: max_stack_size
    12: {id: stack_size, -chance: amount}
    13: stack_unit_encumbrance
    14: stack_unit_mass
    15: stack_unit_value
    16:
      id: item_useable
      -value-flags: item_enums::usable
    17: rare_id
    18:
      id: ui_effects
      -value-flags: weenie_description::ui_effect
    19: {id: value, -chance: amount}
    20:
      id: coin_value
      -chance: wealth
      -role: roll
    21:
      id: total_experience
      -chance: experience
      -role: roll
    22: available_character
    23: total_skill_credits
    24: available_skill_credits
    25: level
    26:
      id: account_requirements
      -value-enum: property_value_enums::subscription_status
    27:
      id: armor_type
      -value-enum: property_value_enums::armor_type
    28: armor_level
    29:
      id: allegiance_cp_pool
      -chance: experience
      -role: roll
    30: allegiance_rank
    31:
      id: channels_allowed
      -value-flags: chat_enums::channel
    32:
      id: channels_active
      -value-flags: chat_enums::channel
    33:
      id: bonded
      -value-enum: property_value_enums::bonded_status
    34: monarchs_rank
    35: allegiance_followers
    36: resist_magic
    37: resist_item_appraisal
    38: resist_lockpick
    39: deprecated_resist_repair
    40:
      id: combat_mode
      -value-flags: combat::combat_mode
    41: current_attack_height
    42: combat_collisions
    43: num_deaths
    44: damage
    45:
      id: damage_type
      -value-flags: item_enums::damage_type
    46:
      id: default_combat_style
      -value-flags: property_value_enums::combat_style
    47:
      id: attack_type
      -value-flags: property_value_enums::attack_type
    48:
      id: weapon_skill
      -value-enum: character_enums::skill
    49: weapon_time
    50:
      id: ammo_type
      -value-flags: item_enums::ammo_type
    51:
      id: combat_use
      -value-enum: item_enums::combat_use
    52:
      id: parent_location
      -value-enum: object_physics::parent_location
    53:
      id: placement_position
      -value-enum: object_physics::placement
    54: weapon_encumbrance
    55: weapon_mass
    56: shield_value
    57: shield_encumbrance
    58: missile_inventory_location
    59: full_damage_type
    60: weapon_range
    61: attackers_skill
    62: defenders_skill
    63: attackers_skill_value
    64: attackers_class
    65:
      id: placement
      -value-enum: object_physics::placement
    66: checkpoint_status
    67:
      id: tolerance
      -value-flags: property_value_enums::tolerance
    68:
      id: targeting_tactic
      -value-flags: property_value_enums::targeting_tactic
    69: combat_tactic
    70: homesick_targeting_tactic
    71: num_follow_failures
    72:
      id: friend_type
      -value-enum: property_value_enums::creature_type
    73:
      id: foe_type
      -value-enum: property_value_enums::creature_type
    74:
      id: merchandise_item_types
      -value-flags: item_enums::item_type
    75: merchandise_min_value
    76: merchandise_max_value
    77: num_items_sold
    78: num_items_bought
    79: money_income
    80: money_outflow
    81: max_generated_objects
    82: init_generated_objects
    83:
      id: activation_response
      -value-flags: property_value_enums::activation_response
    84: original_value
    85: num_move_failures
    86: min_level
    87: max_level
    88: lockpick_mod
    89:
      id: booster_enum
      -value-enum: character_enums::vital
    90: boost_value
    91: max_structure
    92: structure
    93:
      id: physics_state
      -value-flags: object_physics::physics_state
    94:
      id: target_type
      -value-flags: item_enums::item_type
    95:
      id: radar_blip_color
      -value-enum: weenie_description::radar_color
    96: encumbrance_capacity
    97:
      id: login_timestamp
      -role: time
    98:
      id: creation_timestamp
      -role: time
    99: pk_level_modifier
    100:
      id: generator_type
      -value-enum: property_value_enums::generator_type
    101:
      id: ai_allowed_combat_style
      -value-flags: property_value_enums::combat_style
    102:
      id: logoff_timestamp
      -role: time
    103:
      id: generator_destruction_type
      -value-enum: property_value_enums::generator_destruct
    104: activation_create_class
    105: item_workmanship
    106: item_spellcraft
    107:
      id: item_cur_mana
      -chance: item_mana
      -role: roll
    108: item_max_mana
    109: item_difficulty
    110: item_allegiance_rank_limit
    111:
      id: portal_bitmask
      -value-flags: property_value_enums::portal_bitmask
    112: advocate_level
    113:
      id: gender
      -value-enum: character_enums::gender
    114:
      id: attuned
      -value-enum: property_value_enums::attuned_status
    115: item_skill_level_limit
    116: gate_logic
    117: item_mana_cost
    118:
      id: logoff
      -role: time
    119: active
    120:
      id: attack_height
      -value-enum: combat::attack_height
    121: num_attack_failures
    122: ai_cp_threshold
    123: ai_advancement_strategy
    124: version
    125:
      id: age
      -role: time
    126: vendor_happy_mean
    127: vendor_happy_variance
    128: cloak_status
    129:
      id: vitae_cp_pool
      -chance: experience
      -role: roll
    130: num_services_sold
    131:
      id: material_type
      -value-enum: item_enums::material_type
    132: num_allegiance_breaks
    133:
      id: showable_on_radar
      -value-enum: weenie_description::radar_behavior
    134:
      id: player_killer_status
      -value-flags: property_value_enums::player_killer_status
    135: vendor_happy_max_items
    136: score_page_num
    137: score_config_num
    138: score_num_scores
    139: death_level
    140: ai_options
    141: open_to_everyone
    142:
      id: generator_time_type
      -value-enum: property_value_enums::generator_time_type
    143:
      id: generator_start_time
      -role: time
    144:
      id: generator_end_time
      -role: time
    145:
      id: generator_end_destruction_type
      -value-enum: property_value_enums::generator_destruct
    146: xp_override
    147: num_crash_and_turns
    148: component_warning_threshold
    149:
      id: house_status
      -value-enum: property_value_enums::house_status
    150:
      id: hook_placement
      -value-enum: object_physics::placement
    151:
      id: hook_type
      -value-flags: item_enums::hook_type
    152:
      id: hook_item_type
      -value-flags: item_enums::item_type
    153: ai_pp_threshold
    154: generator_version
    155:
      id: house_type
      -value-enum: house::house_type
    156: pickup_emote_offset
    157: weenie_iteration
    158:
      id: wield_requirements
      -value-enum: property_value_enums::wield_requirement
    159: wield_skill_type
    160: wield_difficulty
    161: house_max_hooks_usable
    162: house_current_hooks_usable
    163: allegiance_min_level
    164: allegiance_max_level
    165: house_relink_hook_count
    166:
      id: slayer_creature_type
      -value-enum: property_value_enums::creature_type
    167: confirmation_in_progress
    168: confirmation_type_in_progress
    169: tsys_mutation_data
    170: num_items_in_material
    171: num_times_tinkered
    172: appraisal_long_desc_decoration
    173: appraisal_lockpick_success_percent
    174: appraisal_pages
    175: appraisal_max_pages
    176:
      id: appraisal_item_skill
      -value-enum: character_enums::skill
    177: gem_count
    178:
      id: gem_type
      -value-enum: item_enums::material_type
    179:
      id: imbued_effect
      -value-flags: property_value_enums::imbued_effect_type
    180: attackers_raw_skill_value
    181:
      id: chess_rank
      -chance: chess
    182: chess_total_games
    183:
      id: chess_games_won
      -chance: chess
    184:
      id: chess_games_lost
      -chance: chess
    185: type_of_alteration
    186:
      id: skill_to_be_altered
      -value-enum: character_enums::skill
    187: skill_alteration_count
    188:
      id: heritage_group
      -value-enum: character_enums::heritage_group
    189:
      id: transfer_from_attribute
      -value-enum: character_enums::attribute
    190:
      id: transfer_to_attribute
      -value-enum: character_enums::attribute
    191: attribute_transfer_count
    192:
      id: fake_fishing_skill
      -chance: experience
      -role: roll
    193: num_keys
    194:
      id: death_timestamp
      -role: time
    195:
      id: pk_timestamp
      -role: time
    196:
      id: victim_timestamp
      -role: time
    197:
      id: hook_group
      -value-enum: property_value_enums::hook_group_type
    198:
      id: allegiance_swear_timestamp
      -role: time
    199:
      id: house_purchase_timestamp
      -role: time
    200: redirectable_equipped_armor_count
    201: melee_defense_imbued_effect_type_cache
    202: missile_defense_imbued_effect_type_cache
    203: magic_defense_imbued_effect_type_cache
    204: elemental_damage_bonus
    205:
      id: imbue_attempts
      -chance: experience
      -role: roll
    206:
      id: imbue_successes
      -chance: experience
      -role: roll
    207:
      id: creature_kills
      -chance: experience
      -role: roll
    208: player_kills_pk
    209: player_kills_pkl
    210:
      id: rares_tier_one
      -chance: wealth
      -role: roll
    211:
      id: rares_tier_two
      -chance: wealth
      -role: roll
    212:
      id: rares_tier_three
      -chance: wealth
      -role: roll
    213:
      id: rares_tier_four
      -chance: wealth
      -role: roll
    214:
      id: rares_tier_five
      -chance: wealth
      -role: roll
    215: augmentation_stat
    216: augmentation_family_stat
    217: augmentation_innate_family
    218: augmentation_innate_strength
    219: augmentation_innate_endurance
    220: augmentation_innate_coordination
    221: augmentation_innate_quickness
    222: augmentation_innate_focus
    223: augmentation_innate_self
    224: augmentation_specialize_salvaging
    225: augmentation_specialize_item_tinkering
    226: augmentation_specialize_armor_tinkering
    227: augmentation_specialize_magic_item_tinkering
    228: augmentation_specialize_weapon_tinkering
    229: augmentation_extra_pack_slot
    230: augmentation_increased_carrying_capacity
    231: augmentation_less_death_item_loss
    232: augmentation_spells_remain_past_death
    233: augmentation_critical_defense
    234: augmentation_bonus_xp
    235: augmentation_bonus_salvage
    236: augmentation_bonus_imbue_chance
    237: augmentation_faster_regen
    238: augmentation_increased_spell_duration
    239: augmentation_resistance_family
    240: augmentation_resistance_slash
    241: augmentation_resistance_pierce
    242: augmentation_resistance_blunt
    243: augmentation_resistance_acid
    244: augmentation_resistance_fire
    245: augmentation_resistance_frost
    246: augmentation_resistance_lightning
    247:
      id: rares_tier_one_login
      -role: time
    248:
      id: rares_tier_two_login
      -role: time
    249:
      id: rares_tier_three_login
      -role: time
    250:
      id: rares_tier_four_login
      -role: time
    251:
      id: rares_tier_five_login
      -role: time
    252:
      id: rares_login_timestamp
      -role: time
    253:
      id: rares_tier_six
      -chance: wealth
      -role: roll
    254:
      id: rares_tier_seven
      -chance: wealth
      -role: roll
    255:
      id: rares_tier_six_login
      -role: time
    256:
      id: rares_tier_seven_login
      -role: time
    257:
      id: item_attribute_limit
      -value-enum: character_enums::attribute
    258: item_attribute_level_limit
    259: item_vital_limit
    260: item_vital_level_limit
    261:
      id: character_title_id
      -value-enum: title_enums::character_title
    262: num_character_titles
    263:
      id: resistance_modifier_type
      -value-flags: item_enums::damage_type
    264: free_tinkers_bitfield
    265:
      id: equipment_set_id
      -value-enum: spell_enums::spell_set
    266: pet_class
    267: lifespan
    268:
      id: remaining_lifespan
      -role: time
    269: use_create_quantity
    270:
      id: wield_requirements2
      -value-enum: property_value_enums::wield_requirement
    271: wield_skill_type2
    272: wield_difficulty2
    273:
      id: wield_requirements3
      -value-enum: property_value_enums::wield_requirement
    274: wield_skill_type3
    275: wield_difficulty3
    276:
      id: wield_requirements4
      -value-enum: property_value_enums::wield_requirement
    277: wield_skill_type4
    278: wield_difficulty4
    279: unique
    280: shared_cooldown
    281:
      id: faction1_bits
      -value-flags: property_value_enums::faction_bits
    282:
      id: faction2_bits
      -value-flags: property_value_enums::faction_bits
    283:
      id: faction3_bits
      -value-flags: property_value_enums::faction_bits
    284:
      id: hatred1_bits
      -value-flags: property_value_enums::faction_bits
    285:
      id: hatred2_bits
      -value-flags: property_value_enums::faction_bits
    286:
      id: hatred3_bits
      -value-flags: property_value_enums::faction_bits
    287: society_rank_celhan
    288: society_rank_eldweb
    289: society_rank_radblo
    290: hear_local_signals
    291: hear_local_signals_radius
    292: cleaving
    293: augmentation_specialize_gearcraft
    294: augmentation_infused_creature_magic
    295: augmentation_infused_item_magic
    296: augmentation_infused_life_magic
    297: augmentation_infused_war_magic
    298: augmentation_critical_expertise
    299: augmentation_critical_power
    300: augmentation_skilled_melee
    301: augmentation_skilled_missile
    302: augmentation_skilled_magic
    303:
      id: imbued_effect2
      -value-flags: property_value_enums::imbued_effect_type
    304:
      id: imbued_effect3
      -value-flags: property_value_enums::imbued_effect_type
    305:
      id: imbued_effect4
      -value-flags: property_value_enums::imbued_effect_type
    306:
      id: imbued_effect5
      -value-flags: property_value_enums::imbued_effect_type
    307: {id: damage_rating, -chance: assessed}
    308: {id: damage_resist_rating, -chance: assessed}
    309: augmentation_damage_bonus
    310: augmentation_damage_reduction
    311: imbue_stacking_bits
    312: heal_over_time
    313: {id: crit_rating, -chance: assessed}
    314: {id: crit_damage_rating, -chance: assessed}
    315: {id: crit_resist_rating, -chance: assessed}
    316: {id: crit_damage_resist_rating, -chance: assessed}
    317: healing_resist_rating
    318: damage_over_time
    319: item_max_level
    320:
      id: item_xp_style
      -value-enum: property_value_enums::item_xp_style
    321: equipment_set_extra
    322:
      id: aetheria_bitfield
      -value-flags: property_value_enums::aetheria_bitfield
    323: {id: healing_boost_rating, -chance: assessed}
    324:
      id: heritage_specific_armor
      -value-enum: character_enums::heritage_group
    325: alternate_racial_skills
    326: augmentation_jack_of_all_trades
    327: augmentation_resistance_nether
    328: augmentation_infused_void_magic
    329: weakness_rating
    330: nether_over_time
    331: {id: nether_resist_rating, -chance: assessed}
    332: luminance_award
    333: lum_aug_damage_rating
    334: lum_aug_damage_reduction_rating
    335: lum_aug_crit_damage_rating
    336: lum_aug_crit_reduction_rating
    337: lum_aug_surge_effect_rating
    338: lum_aug_surge_chance_rating
    339: lum_aug_item_mana_usage
    340: lum_aug_item_mana_gain
    341: lum_aug_vitality
    342: lum_aug_healing_rating
    343: lum_aug_skilled_craft
    344: lum_aug_skilled_spec
    345: lum_aug_no_destroy_craft
    346: restrict_interaction
    347:
      id: olthoi_loot_timestamp
      -role: time
    348: olthoi_loot_step
    349:
      id: use_creates_contract_id
      -value-enum: contract_enums::contract
    350: {id: dot_resist_rating, -chance: assessed}
    351: {id: life_resist_rating, -chance: assessed}
    352: cloak_weave_proc
    353:
      id: weapon_type
      -value-enum: property_value_enums::weapon_type
    354:
      id: melee_mastery
      -value-enum: property_value_enums::weapon_type
    355:
      id: ranged_mastery
      -value-enum: property_value_enums::weapon_type
    356: sneak_attack_rating
    357: recklessness_rating
    358: deception_rating
    359: combat_pet_range
    360: weapon_aura_damage
    361: weapon_aura_speed
    362:
      id: summoning_mastery
      -value-enum: property_value_enums::summoning_mastery
    363: heartbeat_lifespan
    364: use_level_requirement
    365: lum_aug_all_skills
    366:
      id: use_requires_skill
      -value-enum: character_enums::skill
    367: use_requires_skill_level
    368:
      id: use_requires_skill_spec
      -value-enum: character_enums::skill
    369: use_requires_level
    370: gear_damage
    371: gear_damage_resist
    372: gear_crit
    373: gear_crit_resist
    374: gear_crit_damage
    375: gear_crit_damage_resist
    376: gear_healing_boost
    377: gear_nether_resist
    378: gear_life_resist
    379: {id: gear_max_health, -chance: assessed}
    380: unknown380
    381: {id: pk_damage_rating, -chance: assessed}
    382: {id: pk_damage_resist_rating, -chance: assessed}
    383: gear_pk_damage_rating
    384: gear_pk_damage_resist_rating
    385: unknown385
    386: overpower
    387: overpower_resist
    388: gear_overpower
    389: gear_overpower_resist
    390: enlightenment
    9008: current_loyalty_at_last_logoff
    9009: current_leadership_at_last_logoff
    9010: allegiance_officer_rank
    9011:
      id: house_rent_timestamp
      -role: time
    9012: hairstyle
    9013: visual_clothing_priority
    9014: squelch_global
    9015: inventory_order
  int64_property:
    0: undef
    1:
      id: total_experience
      -chance: experience
      -role: roll
    2:
      id: available_experience
      -chance: experience
      -role: roll
    3: augmentation_cost
    4:
      id: item_total_xp
      -chance: experience
      -role: roll
    5: item_base_xp
    6:
      id: available_luminance
      -chance: experience
      -role: roll
    7: maximum_luminance
    8: interaction_reqs
    9000:
      id: allegiance_xp_cached
      -chance: experience
      -role: roll
    9001:
      id: allegiance_xp_generated
      -chance: experience
      -role: roll
    9002:
      id: allegiance_xp_received
      -chance: experience
      -role: roll
    9003:
      id: verify_xp
      -chance: experience
      -role: roll
  bool_property:
    0: undef
    1: stuck
    2: open
    3: locked
    4: rot_proof
    5: allegiance_update_request
    6: ai_uses_mana
    7: ai_use_human_magic_animations
    8: allow_give
    9: currently_attacking
    10: attacker_ai
    11: ignore_collisions
    12: report_collisions
    13: ethereal
    14: gravity_status
    15: lights_status
    16: scripted_collision
    17: inelastic
    18: visibility
    19: attackable
    20: safe_spell_components
    21: advocate_state
    22: inscribable
    23: destroy_on_sell
    24: ui_hidden
    25: ignore_house_barriers
    26: hidden_admin
    27: pk_wounder
    28: pk_killer
    29: no_corpse
    30: under_lifestone_protection
    31: item_mana_update_pending
    32: generator_status
    33: reset_message_pending
    34: default_open
    35: default_locked
    36: default_on
    37: open_for_business
    38: is_frozen
    39: deal_magical_items
    40: logoff_im_dead
    41: report_collisions_as_environment
    42: allow_edge_slide
    43: advocate_quest
    44: is_admin
    45: is_arch
    46: is_sentinel
    47: is_advocate
    48: currently_powering_up
    49: generator_entered_world
    50: never_fail_casting
    51: vendor_service
    52: ai_immobile
    53: damaged_by_collisions
    54: is_dynamic
    55: is_hot
    56: is_affecting
    57: affects_ais
    58: spell_queue_active
    59: generator_disabled
    60: is_accepting_tells
    61: logging_channel
    62: opens_any_lock
    63: unlimited_use
    64: generated_treasure_item
    65: ignore_magic_resist
    66: ignore_magic_armor
    67: ai_allow_trade
    68: spell_components_required
    69: is_sellable
    70: ignore_shields_by_skill
    71: no_draw
    72: activation_untargeted
    73: house_has_gotten_priority_boot_pos
    74: generator_automatic_destruction
    75: house_hooks_visible
    76: house_requires_monarch
    77: house_hooks_enabled
    78: house_notified_hud_of_hook_count
    79: ai_accept_everything
    80: ignore_portal_restrictions
    81: requires_backpack_slot
    82: dont_turn_or_move_when_giving
    83: npc_looks_like_object
    84: ignore_clo_icons
    85: appraisal_has_allowed_wielder
    86: chest_regen_on_close
    87: logoff_in_minigame
    88: portal_show_destination
    89: portal_ignores_pk_attack_timer
    90: npc_interacts_silently
    91: retained
    92: ignore_author
    93: limbo
    94: appraisal_has_allowed_activator
    95: existed_before_allegiance_xp_changes
    96: is_deaf
    97: is_psr
    98: invincible
    99: ivoryable
    100: dyable
    101: can_generate_rare
    102: corpse_generated_rare
    103: non_projectile_magic_immune
    104: actd_received_items
    105: unknown105
    106: first_enter_world_done
    107: recalls_disabled
    108: rare_uses_timer
    109: actd_preorder_received_items
    110: afk
    111: is_gagged
    112: proc_spell_self_targeted
    113: is_allegiance_gagged
    114: equipment_set_trigger_piece
    115: uninscribe
    116: wield_on_use
    117: chest_cleared_when_closed
    118: never_attack
    119: suppress_generate_effect
    120: treasure_corpse
    121: equipment_set_add_level
    122: barber_active
    123: top_layer_priority
    124: no_held_item_shown
    125: login_at_lifestone
    126: olthoi_pk
    127: account15_days
    128: had_no_vitae
    129: no_olthoi_talk
    130: autowield_left
    9001: linked_portal_one_summon
    9002: linked_portal_two_summon
    9003: house_evicted
    9004: untrained_skills
    9005: is_envoy
    9006: unspecialized_skills
    9007: free_skill_reset_renewed
    9008: free_attribute_reset_renewed
    9009: skill_temples_timer_reset
    9010: free_mastery_reset_renewed
  float_property:
    0: undef
    1: heartbeat_interval
    2:
      id: heartbeat_timestamp
      -role: time
    3: health_rate
    4: stamina_rate
    5: mana_rate
    6: health_upon_resurrection
    7: stamina_upon_resurrection
    8: mana_upon_resurrection
    9:
      id: start_time
      -role: time
    10:
      id: stop_time
      -role: time
    11: reset_interval
    12: shade
    13: armor_mod_vs_slash
    14: armor_mod_vs_pierce
    15: armor_mod_vs_bludgeon
    16: armor_mod_vs_cold
    17: armor_mod_vs_fire
    18: armor_mod_vs_acid
    19: armor_mod_vs_electric
    20: combat_speed
    21: weapon_length
    22: damage_variance
    23: current_power_mod
    24: accuracy_mod
    25: strength_mod
    26: maximum_velocity
    27: rotation_speed
    28:
      id: motion_timestamp
      -role: time
    29: weapon_defense
    30: wimpy_level
    31: visual_awareness_range
    32: aural_awareness_range
    33: perception_level
    34: powerup_time
    35: max_charge_distance
    36: charge_speed
    37: buy_price
    38: sell_price
    39: default_scale
    40: lockpick_mod
    41: regeneration_interval
    42:
      id: regeneration_timestamp
      -role: time
    43: generator_radius
    44:
      id: time_to_rot
      -role: time
    45:
      id: death_timestamp
      -role: time
    46:
      id: pk_timestamp
      -role: time
    47:
      id: victim_timestamp
      -role: time
    48:
      id: login_timestamp
      -role: time
    49:
      id: creation_timestamp
      -role: time
    50:
      id: minimum_time_since_pk
      -role: time
    51: deprecated_housekeeping_priority
    52:
      id: abuse_logging_timestamp
      -role: time
    53:
      id: last_portal_teleport_timestamp
      -role: time
    54: use_radius
    55: home_radius
    56:
      id: released_timestamp
      -role: time
    57: min_home_radius
    58: facing
    59:
      id: reset_timestamp
      -role: time
    60:
      id: logoff_timestamp
      -role: time
    61: econ_recovery_interval
    62: weapon_offense
    63: damage_mod
    64: resist_slash
    65: resist_pierce
    66: resist_bludgeon
    67: resist_fire
    68: resist_cold
    69: resist_acid
    70: resist_electric
    71: resist_health_boost
    72: resist_stamina_drain
    73: resist_stamina_boost
    74: resist_mana_drain
    75: resist_mana_boost
    76: translucency
    77: physics_script_intensity
    78: friction
    79: elasticity
    80: ai_use_magic_delay
    81: item_min_spellcraft_mod
    82: item_max_spellcraft_mod
    83: item_rank_probability
    84: shade2
    85: shade3
    86: shade4
    87: item_efficiency
    88:
      id: item_mana_update_timestamp
      -role: time
    89: spell_gesture_speed_mod
    90: spell_stance_speed_mod
    91:
      id: allegiance_appraisal_timestamp
      -role: time
    92: power_level
    93: accuracy_level
    94: attack_angle
    95:
      id: attack_timestamp
      -role: time
    96:
      id: checkpoint_timestamp
      -role: time
    97:
      id: sold_timestamp
      -role: time
    98:
      id: use_timestamp
      -role: time
    99:
      id: use_lock_timestamp
      -role: time
    100: healkit_mod
    101:
      id: frozen_timestamp
      -role: time
    102: health_rate_mod
    103:
      id: allegiance_swear_timestamp
      -role: time
    104: obvious_radar_range
    105: hotspot_cycle_time
    106: hotspot_cycle_time_variance
    107:
      id: spam_timestamp
      -role: time
    108: spam_rate
    109: bond_wielded_treasure
    110: bulk_mod
    111: size_mod
    112:
      id: gag_timestamp
      -role: time
    113:
      id: generator_update_timestamp
      -role: time
    114:
      id: death_spam_timestamp
      -role: time
    115: death_spam_rate
    116: wild_attack_probability
    117: focused_probability
    118: crash_and_turn_probability
    119: crash_and_turn_radius
    120: crash_and_turn_bias
    121: generator_initial_delay
    122: ai_acquire_health
    123: ai_acquire_stamina
    124: ai_acquire_mana
    125: resist_health_drain
    126:
      id: lifestone_protection_timestamp
      -role: time
    127: ai_counteract_enchantment
    128: ai_dispel_enchantment
    129:
      id: trade_timestamp
      -role: time
    130: ai_targeted_detection_radius
    131: emote_priority
    132:
      id: last_teleport_start_timestamp
      -role: time
    133:
      id: event_spam_timestamp
      -role: time
    134: event_spam_rate
    135: inventory_offset
    136: critical_multiplier
    137: mana_stone_destroy_chance
    138: slayer_damage_bonus
    139:
      id: allegiance_info_spam_timestamp
      -role: time
    140: allegiance_info_spam_rate
    141:
      id: next_spellcast_timestamp
      -role: time
    142:
      id: appraisal_requested_timestamp
      -role: time
    143:
      id: appraisal_heartbeat_due_timestamp
      -role: time
    144: mana_conversion_mod
    145:
      id: last_pk_attack_timestamp
      -role: time
    146:
      id: fellowship_update_timestamp
      -role: time
    147: critical_frequency
    148:
      id: limbo_start_timestamp
      -role: time
    149: weapon_missile_defense
    150: weapon_magic_defense
    151: ignore_shield
    152: elemental_damage_mod
    153:
      id: start_missile_attack_timestamp
      -role: time
    154:
      id: last_rare_used_timestamp
      -role: time
    155: ignore_armor
    156: proc_spell_rate
    157: resistance_modifier
    158:
      id: allegiance_gag_timestamp
      -role: time
    159: absorb_magic_damage
    160: cached_max_absorb_magic_damage
    161:
      id: gag_duration
      -role: time
    162:
      id: allegiance_gag_duration
      -role: time
    163: global_xp_mod
    164: healing_modifier
    165: armor_mod_vs_nether
    166: resist_nether
    167: cooldown_duration
    168: weapon_aura_offense
    169: weapon_aura_defense
    170: weapon_aura_elemental
    171: weapon_aura_mana_conv
  string_property:
    0: undef
    1:
      id: name
      -role: object_name
    2:
      id: title
      -role: game_text
    3: sex
    4: heritage_group
    5:
      id: template
      -role: game_text
    6:
      id: attackers_name
      -role: object_name
    7:
      id: inscription
      -role: typed_text
    8:
      id: scribe_name
      -role: player_name
    9:
      id: vendors_name
      -role: object_name
    10:
      id: fellowship
      -role: typed_text
    11:
      id: monarchs_name
      -role: player_name
    12: lock_code
    13: key_code
    14:
      id: use
      -role: game_text
    15:
      id: short_desc
      -role: game_text
    16:
      id: long_desc
      -role: game_text
    17:
      id: activation_talk
      -role: game_text
    18:
      id: use_message
      -role: game_text
    19: item_heritage_group_restriction
    20:
      id: plural_name
      -role: object_name
    21:
      id: monarchs_title
      -role: player_name
    22:
      id: activation_failure
      -role: game_text
    23:
      id: scribe_account
      -role: account
    24: town_name
    25:
      id: craftsman_name
      -role: player_name
    26: use_pk_server_error
    27:
      id: score_cached_text
      -role: game_text
    28: score_default_entry_format
    29: score_first_entry_format
    30: score_last_entry_format
    31: score_only_entry_format
    32: score_no_entry
    33: quest
    34: generator_event
    35:
      id: patrons_title
      -role: player_name
    36:
      id: house_owner_name
      -role: player_name
    37: quest_restriction
    38: appraisal_portal_destination
    39:
      id: tinker_name
      -role: player_name
    40:
      id: imbuer_name
      -role: player_name
    41:
      id: house_owner_account
      -role: account
    42:
      id: display_name
      -role: object_name
    43:
      id: date_of_birth
      -role: time
    44:
      id: third_party_api
      -role: game_text
    45: kill_quest
    46:
      id: afk
      -role: typed_text
    47:
      id: allegiance_name
      -role: typed_text
    48: augmentation_add_quest
    49: kill_quest2
    50: kill_quest3
    51: use_sends_signal
    52: gear_plating_name
    9001:
      id: allegiance_motd
      -role: typed_text
    9002:
      id: allegiance_motd_set_by
      -role: player_name
    9003:
      id: allegiance_speaker_title
      -role: typed_text
    9004:
      id: allegiance_seneschal_title
      -role: typed_text
    9005:
      id: allegiance_castellan_title
      -role: typed_text
    9006:
      id: god_state
      -role: game_text
    9007:
      id: tinker_log
      -role: game_text
  data_id_property:
    0: undef
    1:
      id: setup
      -role: data_id
    2:
      id: motion_table
      -role: data_id
    3:
      id: sound_table
      -role: data_id
    4:
      id: combat_table
      -role: data_id
    5:
      id: quality_filter
      -role: data_id
    6:
      id: palette_base
      -role: data_id
    7:
      id: clothing_base
      -role: data_id
    8:
      id: icon
      -role: data_id
    9:
      id: eyes_texture
      -chance: face
      -role: data_id
    10:
      id: nose_texture
      -chance: face
      -role: data_id
    11:
      id: mouth_texture
      -chance: face
      -role: data_id
    12:
      id: default_eyes_texture
      -chance: face
      -role: data_id
    13:
      id: default_nose_texture
      -chance: face
      -role: data_id
    14:
      id: default_mouth_texture
      -chance: face
      -role: data_id
    15:
      id: hair_palette
      -chance: face
      -role: data_id
    16:
      id: eyes_palette
      -chance: face
      -role: data_id
    17:
      id: skin_palette
      -chance: face
      -role: data_id
    18:
      id: head_object
      -chance: face
      -role: data_id
    19: activation_animation
    20: init_motion
    21: activation_sound
    22:
      id: physics_effect_table
      -role: data_id
    23: use_sound
    24: use_target_animation
    25: use_target_success_animation
    26: use_target_failure_animation
    27: use_user_animation
    28:
      id: spell
      -role: spell_id
    29: spell_component
    30: physics_script
    31:
      id: linked_portal_one
      -role: class_id
    32: wielded_treasure_type
    33: inventory_treasure_type
    34: shop_treasure_type
    35: death_treasure_type
    36:
      id: mutate_filter
      -role: data_id
    37: item_skill_limit
    38:
      id: use_create_item
      -role: class_id
    39:
      id: death_spell
      -role: spell_id
    40:
      id: vendors_class_id
      -role: class_id
    41: item_specialized_only
    42: house_id
    43: account_house_id
    44: restriction_effect
    45:
      id: creation_mutation_filter
      -role: data_id
    46:
      id: tsys_mutation_filter
      -role: data_id
    47:
      id: last_portal
      -role: class_id
    48:
      id: linked_portal_two
      -role: class_id
    49:
      id: original_portal
      -role: class_id
    50:
      id: icon_overlay
      -role: data_id
    51:
      id: icon_overlay_secondary
      -role: data_id
    52:
      id: icon_underlay
      -role: data_id
    53:
      id: augmentation_mutation_filter
      -role: data_id
    54: augmentation_effect
    55:
      id: proc_spell
      -role: spell_id
    56:
      id: augmentation_create_item
      -role: class_id
    57:
      id: alternate_currency
      -role: class_id
    58:
      id: blue_surge_spell
      -role: spell_id
    59:
      id: yellow_surge_spell
      -role: spell_id
    60:
      id: red_surge_spell
      -role: spell_id
    61: olthoi_death_treasure_type
  instance_id_property:
    0: undef
    1: owner
    2: container
    3: wielder
    4: freezer
    5: viewer
    6: generator
    7: scribe
    8: current_combat_target
    9: current_enemy
    10: projectile_launcher
    11: {id: current_attacker, -chance: hit}
    12: current_damager
    13: current_follow_target
    14: current_appraisal_target
    15: current_fellowship_appraisal_target
    16: activation_target
    17: creator
    18: victim
    19: killer
    20: vendor
    21: customer
    22: bonded
    23: wounder
    24: allegiance
    25: patron
    26: monarch
    27: combat_target
    28: health_query_target
    29: last_unlocker
    30: crash_and_turn_target
    31: allowed_activator
    32: house_owner
    33: house
    34: slumlord
    35: mana_query_target
    36: current_game
    37: requested_appraisal_target
    38: allowed_wielder
    39: assigned_target
    40: limbo_source
    41: snooper
    42: teleported_character
    43: pet
    44: pet_owner
    45: pet_device
  position_property:
    0: undef
    1: location
    2: destination
    3: instantiation
    4: sanctuary
    5: home
    6: activation_move
    7: target
    8: linked_portal_one
    9: last_portal
    10: portal_storm
    11: crash_and_turn
    12: portal_summon_loc
    13: house_boot
    14: {id: last_outside_death, -chance: place}
    15: linked_lifestone
    16: linked_portal_two
    17: save1
    18: save2
    19: save3
    20: save4
    21: save5
    22: save6
    23: save7
    24: save8
    25: save9
    26: relative_destination
    27: teleported_character
