meta:
  id: motion_enums
  title: "Asheron's Call: motion commands"
doc: |
  Stances, movements and animations, as the final client numbers them. Older
  clients lack three commands at 0x10f, so their later numbers are 3 lower.
enums:
  # The top byte holds the class of the command.
  motion_command:
    0x00000000: invalid
    0x080000a2: cancel
    0x080000a9: create_shortcut_to_selected
    0x080000b5: enter_chat
    0x080000b6: toggle_chat
    0x080000b7: save_position
    0x090000a3: use_selected
    0x090000a4: autosort_selected
    0x090000a5: drop_selected
    0x090000a6: give_selected
    0x090000a7: split_selected
    0x090000a8: examine_selected
    0x090000aa: previous_compass_item
    0x090000ab: next_compass_item
    0x090000ac: closest_compass_item
    0x090000ad: previous_selection
    0x090000ae: last_attacker
    0x090000af: previous_fellow
    0x090000b0: next_fellow
    0x090000b1: toggle_combat
    0x090000b8: options_panel
    0x090000b9: reset_view
    0x090000c0: floor_view
    0x090000c2: previous_item
    0x090000c3: next_item
    0x090000c4: closest_item
    0x090000c6: map_view
    0x090000c7: auto_run
    0x090000c8: decrease_power_setting
    0x090000c9: increase_power_setting
    0x090000d5: first_person_view
    0x090000d6: allegiance_panel
    0x090000d7: fellowship_panel
    0x090000d8: spellbook_panel
    0x090000d9: spell_components_panel
    0x090000da: house_panel
    0x090000db: attributes_panel
    0x090000dc: skills_panel
    0x090000dd: map_panel
    0x090000de: inventory_panel
    0x090000e7: capture_screenshot_to_file
    0x090000fe: auto_create_shortcuts
    0x090000ff: auto_repeat_attacks
    0x09000100: auto_target
    0x09000101: advanced_combat_interface
    0x09000102: ignore_allegiance_requests
    0x09000103: ignore_fellowship_requests
    0x09000104: invert_mouse_look
    0x09000105: let_players_give_you_items
    0x09000106: auto_track_combat_targets
    0x09000107: display_tooltips
    0x09000108: attempt_to_deceive_players
    0x09000109: run_as_default_movement
    0x0900010a: stay_in_chat_mode_after_send
    0x0900010b: right_click_to_mouse_look
    0x0900010c: vivid_target_indicator
    0x0900010d: select_self
    0x09000112: next_monster
    0x09000113: previous_monster
    0x09000114: closest_monster
    0x09000115: next_player
    0x09000116: previous_player
    0x09000117: closest_player
    0x0900011d: trade_panel
    0x09000154: character_options_panel
    0x09000155: sound_and_graphics_panel
    0x09000156: helpful_spells_panel
    0x09000157: harmful_spells_panel
    0x09000158: character_information_panel
    0x09000159: link_status_panel
    0x0900015a: vitae_panel
    0x0900015b: share_fellowship_xp
    0x0900015c: share_fellowship_loot
    0x0900015d: accept_corpse_looting
    0x0900015e: ignore_trade_requests
    0x0900015f: disable_weather
    0x09000160: disable_house_effect
    0x09000161: side_by_side_vitals
    0x09000162: show_radar_coordinates
    0x09000163: show_spell_durations
    0x09000164: mute_on_losing_focus
    0x09000168: allegiance_chat
    0x09000169: automatically_accept_fellowship_requests
    0x0900016a: reply
    0x0900016b: monarch_reply
    0x0900016c: patron_reply
    0x0900016d: toggle_crafting_chance_of_success_dialog
    0x0900016e: use_closest_unopened_corpse
    0x0900016f: use_next_unopened_corpse
    0x09000170: issue_slash_command
    0x0c0000c1: mouse_look
    0x0d0000b2: high_attack
    0x0d0000b3: medium_attack
    0x0d0000b4: low_attack
    0x0d0000ba: camera_left_rotate
    0x0d0000bb: camera_right_rotate
    0x0d0000bc: camera_raise
    0x0d0000bd: camera_lower
    0x0d0000be: camera_closer
    0x0d0000bf: camera_farther
    0x0d0000c5: shift_view
    0x1000004a: hop
    0x1000004b: jumpup
    0x1000004d: chest_beat
    0x1000004e: tipped_left
    0x1000004f: tipped_right
    0x10000050: fall_down
    0x10000051: twitch1
    0x10000052: twitch2
    0x10000053: twitch3
    0x10000054: twitch4
    0x10000055: stagger_backward
    0x10000056: stagger_forward
    0x10000057: sanctuary
    0x10000058: thrust_med
    0x10000059: thrust_low
    0x1000005a: thrust_high
    0x1000005b: slash_high
    0x1000005c: slash_med
    0x1000005d: slash_low
    0x1000005e: backhand_high
    0x1000005f: backhand_med
    0x10000060: backhand_low
    0x10000061: shoot
    0x10000062: attack_high1
    0x10000063: attack_med1
    0x10000064: attack_low1
    0x10000065: attack_high2
    0x10000066: attack_med2
    0x10000067: attack_low2
    0x10000068: attack_high3
    0x10000069: attack_med3
    0x1000006a: attack_low3
    0x1000006b: head_throw
    0x1000006c: fist_slam
    0x1000006d: breathe_flame
    0x1000006e: spin_attack
    0x1000006f: magic_power_up01
    0x10000070: magic_power_up02
    0x10000071: magic_power_up03
    0x10000072: magic_power_up04
    0x10000073: magic_power_up05
    0x10000074: magic_power_up06
    0x10000075: magic_power_up07
    0x10000076: magic_power_up08
    0x10000077: magic_power_up09
    0x10000078: magic_power_up10
    0x1000009c: enter_game
    0x1000009d: exit_game
    0x1000009e: on_creation
    0x1000009f: on_destruction
    0x100000a0: enter_portal
    0x100000a1: exit_portal
    0x100000cd: special_attack1
    0x100000ce: special_attack2
    0x100000cf: special_attack3
    0x100000d0: missile_attack1
    0x100000d1: missile_attack2
    0x100000d2: missile_attack3
    0x100000e2: blink
    0x100000e3: bite
    0x1000010e: skill_heal_self
    0x1000010f: skill_heal_other
    0x10000110: mime_drink_duplicate1
    0x10000111: mime_drink_duplicate2
    0x1000011e: log_out
    0x1000011f: double_slash_low
    0x10000120: double_slash_med
    0x10000121: double_slash_high
    0x10000122: triple_slash_low
    0x10000123: triple_slash_med
    0x10000124: triple_slash_high
    0x10000125: double_thrust_low
    0x10000126: double_thrust_med
    0x10000127: double_thrust_high
    0x10000128: triple_thrust_low
    0x10000129: triple_thrust_med
    0x1000012a: triple_thrust_high
    0x1000012b: magic_power_up01_purple
    0x1000012c: magic_power_up02_purple
    0x1000012d: magic_power_up03_purple
    0x1000012e: magic_power_up04_purple
    0x1000012f: magic_power_up05_purple
    0x10000130: magic_power_up06_purple
    0x10000131: magic_power_up07_purple
    0x10000132: magic_power_up08_purple
    0x10000133: magic_power_up09_purple
    0x10000134: magic_power_up10_purple
    0x1000013a: house_recall
    0x10000153: lifestone_recall
    0x10000165: fishing
    0x10000166: marketplace_recall
    0x10000167: enter_pk_lite
    0x10000171: allegiance_hometown_recall
    0x10000172: pk_arena_recall
    0x10000173: offhand_slash_high
    0x10000174: offhand_slash_med
    0x10000175: offhand_slash_low
    0x10000176: offhand_thrust_high
    0x10000177: offhand_thrust_med
    0x10000178: offhand_thrust_low
    0x10000179: offhand_double_slash_low
    0x1000017a: offhand_double_slash_med
    0x1000017b: offhand_double_slash_high
    0x1000017c: offhand_triple_slash_low
    0x1000017d: offhand_triple_slash_med
    0x1000017e: offhand_triple_slash_high
    0x1000017f: offhand_double_thrust_low
    0x10000180: offhand_double_thrust_med
    0x10000181: offhand_double_thrust_high
    0x10000182: offhand_triple_thrust_low
    0x10000183: offhand_triple_thrust_med
    0x10000184: offhand_triple_thrust_high
    0x10000185: offhand_kick
    0x10000186: attack_high4
    0x10000187: attack_med4
    0x10000188: attack_low4
    0x10000189: attack_high5
    0x1000018a: attack_med5
    0x1000018b: attack_low5
    0x1000018c: attack_high6
    0x1000018d: attack_med6
    0x1000018e: attack_low6
    0x1000018f: punch_fast_high
    0x10000190: punch_fast_med
    0x10000191: punch_fast_low
    0x10000192: punch_slow_high
    0x10000193: punch_slow_med
    0x10000194: punch_slow_low
    0x10000195: offhand_punch_fast_high
    0x10000196: offhand_punch_fast_med
    0x10000197: offhand_punch_fast_low
    0x10000198: offhand_punch_slow_high
    0x10000199: offhand_punch_slow_med
    0x1000019a: offhand_punch_slow_low
    0x1000019b: woah_duplicate2
    0x1200009b: ymca
    0x120000d4: flatulence
    0x120000df: demonet
    0x1300004c: cheer
    0x13000079: shake_fist
    0x1300007a: beckon
    0x1300007b: be_seeing_you
    0x1300007c: blow_kiss
    0x1300007d: bow_deep
    0x1300007e: clap_hands
    0x1300007f: cry
    0x13000080: laugh
    0x13000081: mime_eat
    0x13000082: mime_drink
    0x13000083: nod
    0x13000084: point
    0x13000085: shake_head
    0x13000086: shrug
    0x13000087: wave
    0x13000088: akimbo
    0x13000089: hearty_laugh
    0x1300008a: salute
    0x1300008b: scratch_head
    0x1300008c: smack_head
    0x1300008d: tap_foot
    0x1300008e: wave_high
    0x1300008f: wave_low
    0x13000090: yawn_stretch
    0x13000091: cringe
    0x13000092: kneel
    0x13000093: plead
    0x13000094: shiver
    0x13000095: shoo
    0x13000096: slouch
    0x13000097: spit
    0x13000098: surrender
    0x13000099: woah
    0x1300009a: winded
    0x130000ca: pray
    0x130000cb: mock
    0x130000cc: teapot
    0x13000119: warm_hands
    0x13000135: helper
    0x1300014a: nudge_left
    0x1300014b: nudge_right
    0x1300014c: point_left
    0x1300014d: point_right
    0x1300014e: point_down
    0x1300014f: knock
    0x13000150: scan_horizon
    0x13000151: drudge_dance
    0x13000152: have_a_seat
    0x2000003a: stop_turning
    0x2500003b: jump
    0x40000004: stop
    0x40000008: fallen
    0x40000009: interpolating
    0x4000000a: hover
    0x4000000b: 'on'
    0x4000000c: 'off'
    0x40000011: dead
    0x40000015: falling
    0x40000016: reload
    0x40000017: unload
    0x40000018: pickup
    0x40000019: store_in_backpack
    0x4000001a: eat
    0x4000001b: drink
    0x4000001c: reading
    0x4000001d: jump_charging
    0x4000001e: aim_level
    0x4000001f: aim_high15
    0x40000020: aim_high30
    0x40000021: aim_high45
    0x40000022: aim_high60
    0x40000023: aim_high75
    0x40000024: aim_high90
    0x40000025: aim_low15
    0x40000026: aim_low30
    0x40000027: aim_low45
    0x40000028: aim_low60
    0x40000029: aim_low75
    0x4000002a: aim_low90
    0x4000002b: magic_blast
    0x4000002c: magic_self_head
    0x4000002d: magic_self_heart
    0x4000002e: magic_bonus
    0x4000002f: magic_clap
    0x40000030: magic_harm
    0x40000031: magic_heal
    0x40000032: magic_throw_missile
    0x40000033: magic_recoil_missile
    0x40000034: magic_penalty
    0x40000035: magic_transfer
    0x40000036: magic_vision
    0x40000037: magic_enchant_item
    0x40000038: magic_portal
    0x40000039: magic_pray
    0x400000d3: cast_spell
    0x400000e0: use_magic_staff
    0x400000e1: use_magic_wand
    0x400000e4: twitch_substate1
    0x400000e5: twitch_substate2
    0x400000e6: twitch_substate3
    0x40000136: pickup5
    0x40000137: pickup10
    0x40000138: pickup15
    0x40000139: pickup20
    0x41000003: ready
    0x41000012: crouch
    0x41000013: sitting
    0x41000014: sleeping
    0x420000f9: atoyot
    0x430000ea: shake_fist_state
    0x430000eb: pray_state
    0x430000ec: bow_deep_state
    0x430000ed: clap_hands_state
    0x430000ee: cross_arms_state
    0x430000ef: shiver_state
    0x430000f0: point_state
    0x430000f1: wave_state
    0x430000f2: akimbo_state
    0x430000f3: salute_state
    0x430000f4: scratch_head_state
    0x430000f5: tap_foot_state
    0x430000f6: lean_state
    0x430000f7: kneel_state
    0x430000f8: plead_state
    0x430000fa: slouch_state
    0x430000fb: surrender_state
    0x430000fc: woah_state
    0x430000fd: winded_state
    0x43000118: snow_angel_state
    0x4300011a: curtsey_state
    0x4300011b: afk_state
    0x4300011c: meditate_state
    0x4300013d: sit_state
    0x4300013e: sit_crosslegged_state
    0x4300013f: sit_back_state
    0x43000140: point_left_state
    0x43000141: point_right_state
    0x43000142: talktothe_hand_state
    0x43000143: point_down_state
    0x43000144: drudge_dance_state
    0x43000145: possum_state
    0x43000146: read_state
    0x43000147: thinker_state
    0x43000148: have_a_seat_state
    0x43000149: at_ease_state
    0x44000007: run_forward
    0x45000005: walk_forward
    0x45000006: walk_backwards
    0x6500000d: turn_right
    0x6500000e: turn_left
    0x6500000f: side_step_right
    0x65000010: side_step_left
    0x80000000: invalid_stance
    0x8000003c: hand_combat
    0x8000003d: non_combat
    0x8000003e: sword_combat
    0x8000003f: bow_combat
    0x80000040: sword_shield_combat
    0x80000041: crossbow_combat
    0x80000042: unused_combat
    0x80000043: sling_combat
    0x80000044: two_handed_sword_combat
    0x80000045: two_handed_staff_combat
    0x80000046: dual_wield_combat
    0x80000047: thrown_weapon_combat
    0x80000048: graze
    0x80000049: magic
    0x800000e8: bow_no_ammo
    0x800000e9: cross_bow_no_ammo
    0x8000013b: atlatl_combat
    0x8000013c: thrown_shield_combat
    0x85000001: hold_run
    0x85000002: hold_sidestep
  # The same commands without their class.
  short_motion_command:
    0x000: invalid
    0x001: hold_run
    0x002: hold_sidestep
    0x003: {id: ready, -chance: idle}
    0x004: stop
    0x005: walk_forward
    0x006: walk_backwards
    0x007: run_forward
    0x008: fallen
    0x009: interpolating
    0x00a: hover
    0x00b: 'on'
    0x00c: 'off'
    0x00d: turn_right
    0x00e: turn_left
    0x00f: side_step_right
    0x010: side_step_left
    0x011: dead
    0x012: {id: crouch, -chance: idle}
    0x013: {id: sitting, -chance: idle}
    0x014: {id: sleeping, -chance: idle}
    0x015: falling
    0x016: {id: reload, -chance: hit}
    0x017: unload
    0x018: {id: pickup, -chance: idle}
    0x019: store_in_backpack
    0x01a: eat
    0x01b: {id: drink, -chance: idle}
    0x01c: {id: reading, -chance: idle}
    0x01d: jump_charging
    0x01e: {id: aim_level, -chance: hit}
    0x01f: {id: aim_high15, -chance: hit}
    0x020: {id: aim_high30, -chance: hit}
    0x021: {id: aim_high45, -chance: hit}
    0x022: {id: aim_high60, -chance: hit}
    0x023: {id: aim_high75, -chance: hit}
    0x024: {id: aim_high90, -chance: hit}
    0x025: {id: aim_low15, -chance: hit}
    0x026: {id: aim_low30, -chance: hit}
    0x027: {id: aim_low45, -chance: hit}
    0x028: {id: aim_low60, -chance: hit}
    0x029: {id: aim_low75, -chance: hit}
    0x02a: {id: aim_low90, -chance: hit}
    0x02b: magic_blast
    0x02c: magic_self_head
    0x02d: magic_self_heart
    0x02e: magic_bonus
    0x02f: magic_clap
    0x030: magic_harm
    0x031: magic_heal
    0x032: magic_throw_missile
    0x033: magic_recoil_missile
    0x034: magic_penalty
    0x035: magic_transfer
    0x036: magic_vision
    0x037: magic_enchant_item
    0x038: magic_portal
    0x039: magic_pray
    0x03a: stop_turning
    0x03b: jump
    0x03c: hand_combat
    0x03d: non_combat
    0x03e: sword_combat
    0x03f: bow_combat
    0x040: sword_shield_combat
    0x041: crossbow_combat
    0x042: unused_combat
    0x043: sling_combat
    0x044: two_handed_sword_combat
    0x045: two_handed_staff_combat
    0x046: dual_wield_combat
    0x047: thrown_weapon_combat
    0x048: graze
    0x049: magic
    0x04a: hop
    0x04b: jumpup
    0x04c: {id: cheer, -chance: idle}
    0x04d: {id: chest_beat, -chance: idle}
    0x04e: tipped_left
    0x04f: tipped_right
    0x050: fall_down
    0x051: {id: twitch1, -chance: idle}
    0x052: {id: twitch2, -chance: idle}
    0x053: {id: twitch3, -chance: idle}
    0x054: {id: twitch4, -chance: idle}
    0x055: stagger_backward
    0x056: stagger_forward
    0x057: sanctuary
    0x058: {id: thrust_med, -chance: hit}
    0x059: {id: thrust_low, -chance: hit}
    0x05a: {id: thrust_high, -chance: hit}
    0x05b: {id: slash_high, -chance: hit}
    0x05c: {id: slash_med, -chance: hit}
    0x05d: {id: slash_low, -chance: hit}
    0x05e: {id: backhand_high, -chance: hit}
    0x05f: {id: backhand_med, -chance: hit}
    0x060: {id: backhand_low, -chance: hit}
    0x061: {id: shoot, -chance: hit}
    0x062: {id: attack_high1, -chance: hit}
    0x063: {id: attack_med1, -chance: hit}
    0x064: {id: attack_low1, -chance: hit}
    0x065: {id: attack_high2, -chance: hit}
    0x066: {id: attack_med2, -chance: hit}
    0x067: {id: attack_low2, -chance: hit}
    0x068: {id: attack_high3, -chance: hit}
    0x069: {id: attack_med3, -chance: hit}
    0x06a: {id: attack_low3, -chance: hit}
    0x06b: head_throw
    0x06c: fist_slam
    0x06d: breathe_flame
    0x06e: spin_attack
    0x06f: magic_power_up01
    0x070: magic_power_up02
    0x071: magic_power_up03
    0x072: magic_power_up04
    0x073: magic_power_up05
    0x074: magic_power_up06
    0x075: magic_power_up07
    0x076: magic_power_up08
    0x077: magic_power_up09
    0x078: magic_power_up10
    0x079: {id: shake_fist, -chance: idle}
    0x07a: {id: beckon, -chance: idle}
    0x07b: {id: be_seeing_you, -chance: idle}
    0x07c: {id: blow_kiss, -chance: idle}
    0x07d: {id: bow_deep, -chance: idle}
    0x07e: {id: clap_hands, -chance: idle}
    0x07f: {id: cry, -chance: idle}
    0x080: {id: laugh, -chance: idle}
    0x081: {id: mime_eat, -chance: idle}
    0x082: {id: mime_drink, -chance: idle}
    0x083: {id: nod, -chance: idle}
    0x084: {id: point, -chance: idle}
    0x085: {id: shake_head, -chance: idle}
    0x086: {id: shrug, -chance: idle}
    0x087: {id: wave, -chance: idle}
    0x088: {id: akimbo, -chance: idle}
    0x089: {id: hearty_laugh, -chance: idle}
    0x08a: {id: salute, -chance: idle}
    0x08b: {id: scratch_head, -chance: idle}
    0x08c: {id: smack_head, -chance: idle}
    0x08d: {id: tap_foot, -chance: idle}
    0x08e: {id: wave_high, -chance: idle}
    0x08f: {id: wave_low, -chance: idle}
    0x090: {id: yawn_stretch, -chance: idle}
    0x091: {id: cringe, -chance: idle}
    0x092: {id: kneel, -chance: idle}
    0x093: {id: plead, -chance: idle}
    0x094: {id: shiver, -chance: idle}
    0x095: {id: shoo, -chance: idle}
    0x096: {id: slouch, -chance: idle}
    0x097: {id: spit, -chance: idle}
    0x098: {id: surrender, -chance: idle}
    0x099: {id: woah, -chance: idle}
    0x09a: {id: winded, -chance: idle}
    0x09b: {id: ymca, -chance: idle}
    0x09c: enter_game
    0x09d: exit_game
    0x09e: on_creation
    0x09f: on_destruction
    0x0a0: enter_portal
    0x0a1: exit_portal
    0x0a2: cancel
    0x0a3: use_selected
    0x0a4: autosort_selected
    0x0a5: drop_selected
    0x0a6: give_selected
    0x0a7: split_selected
    0x0a8: examine_selected
    0x0a9: create_shortcut_to_selected
    0x0aa: previous_compass_item
    0x0ab: next_compass_item
    0x0ac: closest_compass_item
    0x0ad: previous_selection
    0x0ae: last_attacker
    0x0af: previous_fellow
    0x0b0: next_fellow
    0x0b1: toggle_combat
    0x0b2: high_attack
    0x0b3: medium_attack
    0x0b4: low_attack
    0x0b5: enter_chat
    0x0b6: toggle_chat
    0x0b7: save_position
    0x0b8: options_panel
    0x0b9: reset_view
    0x0ba: camera_left_rotate
    0x0bb: camera_right_rotate
    0x0bc: camera_raise
    0x0bd: camera_lower
    0x0be: camera_closer
    0x0bf: camera_farther
    0x0c0: floor_view
    0x0c1: mouse_look
    0x0c2: previous_item
    0x0c3: next_item
    0x0c4: closest_item
    0x0c5: shift_view
    0x0c6: map_view
    0x0c7: auto_run
    0x0c8: decrease_power_setting
    0x0c9: increase_power_setting
    0x0ca: {id: pray, -chance: idle}
    0x0cb: {id: mock, -chance: idle}
    0x0cc: {id: teapot, -chance: idle}
    0x0cd: special_attack1
    0x0ce: special_attack2
    0x0cf: special_attack3
    0x0d0: missile_attack1
    0x0d1: missile_attack2
    0x0d2: missile_attack3
    0x0d3: cast_spell
    0x0d4: {id: flatulence, -chance: idle}
    0x0d5: first_person_view
    0x0d6: allegiance_panel
    0x0d7: fellowship_panel
    0x0d8: spellbook_panel
    0x0d9: spell_components_panel
    0x0da: house_panel
    0x0db: attributes_panel
    0x0dc: skills_panel
    0x0dd: map_panel
    0x0de: inventory_panel
    0x0df: demonet
    0x0e0: use_magic_staff
    0x0e1: use_magic_wand
    0x0e2: blink
    0x0e3: bite
    0x0e4: twitch_substate1
    0x0e5: twitch_substate2
    0x0e6: twitch_substate3
    0x0e7: capture_screenshot_to_file
    0x0e8: bow_no_ammo
    0x0e9: cross_bow_no_ammo
    0x0ea: {id: shake_fist_state, -chance: idle}
    0x0eb: {id: pray_state, -chance: idle}
    0x0ec: {id: bow_deep_state, -chance: idle}
    0x0ed: {id: clap_hands_state, -chance: idle}
    0x0ee: {id: cross_arms_state, -chance: idle}
    0x0ef: {id: shiver_state, -chance: idle}
    0x0f0: {id: point_state, -chance: idle}
    0x0f1: {id: wave_state, -chance: idle}
    0x0f2: {id: akimbo_state, -chance: idle}
    0x0f3: {id: salute_state, -chance: idle}
    0x0f4: {id: scratch_head_state, -chance: idle}
    0x0f5: {id: tap_foot_state, -chance: idle}
    0x0f6: {id: lean_state, -chance: idle}
    0x0f7: {id: kneel_state, -chance: idle}
    0x0f8: {id: plead_state, -chance: idle}
    0x0f9: atoyot
    0x0fa: {id: slouch_state, -chance: idle}
    0x0fb: {id: surrender_state, -chance: idle}
    0x0fc: {id: woah_state, -chance: idle}
    0x0fd: {id: winded_state, -chance: idle}
    0x0fe: auto_create_shortcuts
    0x0ff: auto_repeat_attacks
    0x100: auto_target
    0x101: advanced_combat_interface
    0x102: ignore_allegiance_requests
    0x103: ignore_fellowship_requests
    0x104: invert_mouse_look
    0x105: let_players_give_you_items
    0x106: auto_track_combat_targets
    0x107: display_tooltips
    0x108: attempt_to_deceive_players
    0x109: run_as_default_movement
    0x10a: stay_in_chat_mode_after_send
    0x10b: right_click_to_mouse_look
    0x10c: vivid_target_indicator
    0x10d: select_self
    0x10e: skill_heal_self
    0x10f: skill_heal_other
    0x110: mime_drink_duplicate1
    0x111: mime_drink_duplicate2
    0x112: next_monster
    0x113: previous_monster
    0x114: closest_monster
    0x115: next_player
    0x116: previous_player
    0x117: closest_player
    0x118: {id: snow_angel_state, -chance: idle}
    0x119: {id: warm_hands, -chance: idle}
    0x11a: {id: curtsey_state, -chance: idle}
    0x11b: {id: afk_state, -chance: idle}
    0x11c: {id: meditate_state, -chance: idle}
    0x11d: trade_panel
    0x11e: log_out
    0x11f: {id: double_slash_low, -chance: hit}
    0x120: {id: double_slash_med, -chance: hit}
    0x121: {id: double_slash_high, -chance: hit}
    0x122: {id: triple_slash_low, -chance: hit}
    0x123: {id: triple_slash_med, -chance: hit}
    0x124: {id: triple_slash_high, -chance: hit}
    0x125: {id: double_thrust_low, -chance: hit}
    0x126: {id: double_thrust_med, -chance: hit}
    0x127: {id: double_thrust_high, -chance: hit}
    0x128: {id: triple_thrust_low, -chance: hit}
    0x129: {id: triple_thrust_med, -chance: hit}
    0x12a: {id: triple_thrust_high, -chance: hit}
    0x12b: magic_power_up01_purple
    0x12c: magic_power_up02_purple
    0x12d: magic_power_up03_purple
    0x12e: magic_power_up04_purple
    0x12f: magic_power_up05_purple
    0x130: magic_power_up06_purple
    0x131: magic_power_up07_purple
    0x132: magic_power_up08_purple
    0x133: magic_power_up09_purple
    0x134: magic_power_up10_purple
    0x135: {id: helper, -chance: idle}
    0x136: pickup5
    0x137: pickup10
    0x138: pickup15
    0x139: pickup20
    0x13a: house_recall
    0x13b: atlatl_combat
    0x13c: thrown_shield_combat
    0x13d: {id: sit_state, -chance: idle}
    0x13e: {id: sit_crosslegged_state, -chance: idle}
    0x13f: {id: sit_back_state, -chance: idle}
    0x140: {id: point_left_state, -chance: idle}
    0x141: {id: point_right_state, -chance: idle}
    0x142: {id: talktothe_hand_state, -chance: idle}
    0x143: {id: point_down_state, -chance: idle}
    0x144: {id: drudge_dance_state, -chance: idle}
    0x145: {id: possum_state, -chance: idle}
    0x146: {id: read_state, -chance: idle}
    0x147: {id: thinker_state, -chance: idle}
    0x148: {id: have_a_seat_state, -chance: idle}
    0x149: {id: at_ease_state, -chance: idle}
    0x14a: {id: nudge_left, -chance: idle}
    0x14b: {id: nudge_right, -chance: idle}
    0x14c: {id: point_left, -chance: idle}
    0x14d: {id: point_right, -chance: idle}
    0x14e: {id: point_down, -chance: idle}
    0x14f: {id: knock, -chance: idle}
    0x150: {id: scan_horizon, -chance: idle}
    0x151: {id: drudge_dance, -chance: idle}
    0x152: {id: have_a_seat, -chance: idle}
    0x153: lifestone_recall
    0x154: character_options_panel
    0x155: sound_and_graphics_panel
    0x156: helpful_spells_panel
    0x157: harmful_spells_panel
    0x158: character_information_panel
    0x159: link_status_panel
    0x15a: vitae_panel
    0x15b: share_fellowship_xp
    0x15c: share_fellowship_loot
    0x15d: accept_corpse_looting
    0x15e: ignore_trade_requests
    0x15f: disable_weather
    0x160: disable_house_effect
    0x161: side_by_side_vitals
    0x162: show_radar_coordinates
    0x163: show_spell_durations
    0x164: mute_on_losing_focus
    0x165: {id: fishing, -chance: idle}
    0x166: marketplace_recall
    0x167: enter_pk_lite
    0x168: allegiance_chat
    0x169: automatically_accept_fellowship_requests
    0x16a: reply
    0x16b: monarch_reply
    0x16c: patron_reply
    0x16d: toggle_crafting_chance_of_success_dialog
    0x16e: use_closest_unopened_corpse
    0x16f: use_next_unopened_corpse
    0x170: issue_slash_command
    0x171: allegiance_hometown_recall
    0x172: pk_arena_recall
    0x173: {id: offhand_slash_high, -chance: hit}
    0x174: {id: offhand_slash_med, -chance: hit}
    0x175: {id: offhand_slash_low, -chance: hit}
    0x176: {id: offhand_thrust_high, -chance: hit}
    0x177: {id: offhand_thrust_med, -chance: hit}
    0x178: {id: offhand_thrust_low, -chance: hit}
    0x179: {id: offhand_double_slash_low, -chance: hit}
    0x17a: {id: offhand_double_slash_med, -chance: hit}
    0x17b: {id: offhand_double_slash_high, -chance: hit}
    0x17c: {id: offhand_triple_slash_low, -chance: hit}
    0x17d: {id: offhand_triple_slash_med, -chance: hit}
    0x17e: {id: offhand_triple_slash_high, -chance: hit}
    0x17f: {id: offhand_double_thrust_low, -chance: hit}
    0x180: {id: offhand_double_thrust_med, -chance: hit}
    0x181: {id: offhand_double_thrust_high, -chance: hit}
    0x182: {id: offhand_triple_thrust_low, -chance: hit}
    0x183: {id: offhand_triple_thrust_med, -chance: hit}
    0x184: {id: offhand_triple_thrust_high, -chance: hit}
    0x185: {id: offhand_kick, -chance: hit}
    0x186: {id: attack_high4, -chance: hit}
    0x187: {id: attack_med4, -chance: hit}
    0x188: {id: attack_low4, -chance: hit}
    0x189: {id: attack_high5, -chance: hit}
    0x18a: {id: attack_med5, -chance: hit}
    0x18b: {id: attack_low5, -chance: hit}
    0x18c: {id: attack_high6, -chance: hit}
    0x18d: {id: attack_med6, -chance: hit}
    0x18e: {id: attack_low6, -chance: hit}
    0x18f: {id: punch_fast_high, -chance: hit}
    0x190: {id: punch_fast_med, -chance: hit}
    0x191: {id: punch_fast_low, -chance: hit}
    0x192: {id: punch_slow_high, -chance: hit}
    0x193: {id: punch_slow_med, -chance: hit}
    0x194: {id: punch_slow_low, -chance: hit}
    0x195: {id: offhand_punch_fast_high, -chance: hit}
    0x196: {id: offhand_punch_fast_med, -chance: hit}
    0x197: {id: offhand_punch_fast_low, -chance: hit}
    0x198: {id: offhand_punch_slow_high, -chance: hit}
    0x199: {id: offhand_punch_slow_med, -chance: hit}
    0x19a: {id: offhand_punch_slow_low, -chance: hit}
    0x19b: woah_duplicate2
