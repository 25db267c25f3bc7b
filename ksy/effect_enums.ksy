meta:
  id: effect_enums
  title: "Asheron's Call: sounds and visual effects"
doc: The effects that an object can play. Its own tables turn each into a DAT resource.
enums:
  sound:
    0: invalid
    1: speak1
    2: random
    3: attack1
    4: attack2
    5: attack3
    6: special_attack1
    7: special_attack2
    8: special_attack3
    9: damage1
    10: damage2
    11: damage3
    12: {id: wound1, -chance: hit}
    13: {id: wound2, -chance: hit}
    14: {id: wound3, -chance: hit}
    15: death1
    16: death2
    17: death3
    18: grunt1
    19: grunt2
    20: grunt3
    21: oh1
    22: oh2
    23: oh3
    24: heave1
    25: heave2
    26: heave3
    27: knockdown1
    28: knockdown2
    29: knockdown3
    30: swoosh1
    31: swoosh2
    32: swoosh3
    33: thump1
    34: smash1
    35: scratch1
    36: spear
    37: sling
    38: dagger
    39: arrow_whiz1
    40: arrow_whiz2
    41: crossbow_pull
    42: {id: crossbow_release, -chance: hit}
    43: bow_pull
    44: {id: bow_release, -chance: hit}
    45: {id: thrown_weapon_release1, -chance: hit}
    46: arrow_land
    47: {id: collision, -chance: hit}
    48: {id: hit_flesh1, -chance: impact}
    49: {id: hit_leather1, -chance: impact}
    50: {id: hit_chain1, -chance: impact}
    51: {id: hit_plate1, -chance: impact}
    52: hit_missile1
    53: hit_missile2
    54: hit_missile3
    55: footstep1
    56: footstep2
    57: walk1
    58: dance1
    59: dance2
    60: dance3
    61: hidden1
    62: hidden2
    63: hidden3
    64: eat1
    65: drink1
    66: open
    67: close
    68: open_slam
    69: close_slam
    70: ambient1
    71: ambient2
    72: ambient3
    73: ambient4
    74: ambient5
    75: ambient6
    76: ambient7
    77: ambient8
    78: waterfall
    79: log_out
    80: log_in
    81: lifestone_on
    82: attrib_up
    83: attrib_down
    84: skill_up
    85: skill_down
    86: health_up
    87: health_down
    88: shield_up
    89: shield_down
    90: enchant_up
    91: enchant_down
    92: vision_up
    93: vision_down
    94: fizzle
    95: launch
    96: explode
    97: trans_up
    98: trans_down
    99: breathe_flaem
    100: breathe_acid
    101: breathe_frost
    102: breathe_lightning
    103: create
    104: destroy
    105: lockpicking
    106: ui_enter_portal
    107: ui_exit_portal
    108: ui_general_query
    109: ui_general_error
    110: ui_transient_message
    111: ui_icon_pick_up
    112: ui_icon_successful_drop
    113: ui_icon_invalid_drop
    114: ui_button_press
    115: ui_grab_slider
    116: ui_release_slider
    117: ui_new_target_selected
    118: ui_roar
    119: ui_bell
    120: ui_chant1
    121: ui_chant2
    122: ui_dark_whispers1
    123: ui_dark_whispers2
    124: ui_dark_laugh
    125: ui_dark_wind
    126: ui_dark_speech
    127: ui_drums
    128: ui_ghost_speak
    129: ui_breathing
    130: ui_howl
    131: ui_lost_souls
    132: ui_squeal
    133: ui_thunder1
    134: ui_thunder2
    135: ui_thunder3
    136: ui_thunder4
    137: ui_thunder5
    138: ui_thunder6
    139: raise_trait
    140: wield_object
    141: unwield_object
    142: receive_item
    143: pick_up_item
    144: drop_item
    145: {id: resist_spell, -chance: failure}
    146: {id: picklock_fail, -chance: failure}
    147: lock_success
    148: open_fail_due_to_lock
    149: trigger_activated
    150: {id: spell_expire, -chance: decay}
    151: {id: item_mana_depleted, -chance: decay}
    152: trigger_activated1
    153: trigger_activated2
    154: trigger_activated3
    155: trigger_activated4
    156: trigger_activated5
    157: trigger_activated6
    158: trigger_activated7
    159: trigger_activated8
    160: trigger_activated9
    161: trigger_activated10
    162: trigger_activated11
    163: trigger_activated12
    164: trigger_activated13
    165: trigger_activated14
    166: trigger_activated15
    167: trigger_activated16
    168: trigger_activated17
    169: trigger_activated18
    170: trigger_activated19
    171: trigger_activated20
    172: trigger_activated21
    173: trigger_activated22
    174: trigger_activated23
    175: trigger_activated24
    176: trigger_activated25
    177: trigger_activated26
    178: trigger_activated27
    179: trigger_activated28
    180: trigger_activated29
    181: trigger_activated30
    182: trigger_activated31
    183: trigger_activated32
    184: trigger_activated33
    185: trigger_activated34
    186: trigger_activated35
    187: trigger_activated36
    188: trigger_activated37
    189: trigger_activated38
    190: trigger_activated39
    191: trigger_activated40
    192: trigger_activated41
    193: trigger_activated42
    194: trigger_activated43
    195: trigger_activated44
    196: trigger_activated45
    197: trigger_activated46
    198: trigger_activated47
    199: trigger_activated48
    200: trigger_activated49
    201: trigger_activated50
    202: health_down_void
    203: regen_down_void
    204: skill_down_void
  play_script:
    0: invalid
    1: test1
    2: test2
    3: test3
    4: launch
    5: explode
    6: {id: attrib_up_red, -chance: idle}
    7: attrib_down_red
    8: {id: attrib_up_orange, -chance: idle}
    9: attrib_down_orange
    10: attrib_up_yellow
    11: attrib_down_yellow
    12: attrib_up_green
    13: attrib_down_green
    14: attrib_up_blue
    15: attrib_down_blue
    16: attrib_up_purple
    17: attrib_down_purple
    18: skill_up_red
    19: skill_down_red
    20: skill_up_orange
    21: skill_down_orange
    22: skill_up_yellow
    23: skill_down_yellow
    24: skill_up_green
    25: skill_down_green
    26: skill_up_blue
    27: skill_down_blue
    28: skill_up_purple
    29: skill_down_purple
    30: skill_down_black
    31: health_up_red
    32: health_down_red
    33: health_up_blue
    34: health_down_blue
    35: health_up_yellow
    36: health_down_yellow
    37: regen_up_red
    38: regen_down_r_ed
    39: regen_up_blue
    40: regen_down_blue
    41: regen_up_yellow
    42: regen_down_yellow
    43: shield_up_red
    44: shield_down_red
    45: shield_up_orange
    46: shield_down_orange
    47: shield_up_yellow
    48: shield_down_yellow
    49: shield_up_green
    50: shield_down_green
    51: shield_up_blue
    52: shield_down_blue
    53: shield_up_purple
    54: shield_down_purple
    55: shield_up_grey
    56: shield_down_grey
    57: enchant_up_red
    58: enchant_down_red
    59: enchant_up_orange
    60: enchant_down_orange
    61: enchant_up_yellow
    62: enchant_down_yellow
    63: enchant_up_green
    64: enchant_down_green
    65: enchant_up_blue
    66: enchant_down_blue
    67: enchant_up_purple
    68: enchant_down_purple
    69: vitae_up_white
    70: vitae_down_black
    71: vision_up_white
    72: vision_down_black
    73: swap_health_red_to_yellow
    74: swap_health_red_to_blue
    75: swap_health_yellow_to_red
    76: swap_health_yellow_to_blue
    77: swap_health_blue_to_red
    78: swap_health_blue_to_yellow
    79: trans_up_white
    80: trans_down_black
    81: fizzle
    82: portal_entry
    83: portal_exit
    84: breathe_flame
    85: breathe_frost
    86: breathe_acid
    87: breathe_lightning
    88: create
    89: destroy
    90: projectile_collision
    91: {id: splatter_low_left_back, -chance: impact}
    92: {id: splatter_low_left_front, -chance: impact}
    93: {id: splatter_low_right_back, -chance: impact}
    94: {id: splatter_low_right_front, -chance: impact}
    95: {id: splatter_mid_left_back, -chance: impact}
    96: {id: splatter_mid_left_front, -chance: impact}
    97: {id: splatter_mid_right_back, -chance: impact}
    98: {id: splatter_mid_right_front, -chance: impact}
    99: {id: splatter_up_left_back, -chance: impact}
    100: {id: splatter_up_left_front, -chance: impact}
    101: {id: splatter_up_right_back, -chance: impact}
    102: {id: splatter_up_right_front, -chance: impact}
    103: spark_low_left_back
    104: spark_low_left_front
    105: spark_low_right_back
    106: spark_low_right_front
    107: spark_mid_left_back
    108: spark_mid_left_front
    109: spark_mid_right_back
    110: spark_mid_right_front
    111: spark_up_left_back
    112: spark_up_left_front
    113: spark_up_right_back
    114: spark_up_right_front
    115: portal_storm
    116: hide
    117: un_hide
    118: hidden
    119: disappear_destroy
    120: special_state1
    121: special_state2
    122: special_state3
    123: special_state4
    124: special_state5
    125: special_state6
    126: special_state7
    127: special_state8
    128: special_state9
    129: special_state0
    130: special_state_red
    131: special_state_orange
    132: special_state_yellow
    133: special_state_green
    134: special_state_blue
    135: special_state_purple
    136: special_state_white
    137: special_state_black
    138: level_up
    139: enchant_up_grey
    140: enchant_down_grey
    141: wedding_bliss
    142: enchant_up_white
    143: enchant_down_white
    144: camping_mastery
    145: camping_ineptitude
    146: dispel_life
    147: dispel_creature
    148: dispel_all
    149: bunny_smite
    150: bael_zharon_smite
    151: wedding_steele
    152: restriction_effect_blue
    153: restriction_effect_green
    154: restriction_effect_gold
    155: layingof_hands
    156: augmentation_use_attribute
    157: augmentation_use_skill
    158: augmentation_use_resistances
    159: augmentation_use_other
    160: black_madness
    161: aetheria_level_up
    162: {id: aetheria_surge_destruction, -chance: hit}
    163: {id: aetheria_surge_protection, -chance: hit}
    164: {id: aetheria_surge_regeneration, -chance: hit}
    165: {id: aetheria_surge_affliction, -chance: hit}
    166: {id: aetheria_surge_festering, -chance: hit}
    167: health_down_void
    168: regen_down_void
    169: skill_down_void
    170: {id: dirty_fighting_heal_debuff, -chance: hit}
    171: {id: dirty_fighting_attack_debuff, -chance: hit}
    172: {id: dirty_fighting_defense_debuff, -chance: hit}
    173: {id: dirty_fighting_damage_over_time, -chance: hit}
