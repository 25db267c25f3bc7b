meta:
  id: emote_scripts
  title: "Asheron's Call: scripted behaviour"
  imports:
    - character_enums
    - effect_enums
    - geometry
    - motion_enums
    - primitives
    - weenie_templates
  endian: le
doc: >-
  The scripts with which an object reacts to events. A player description has room for them, but no
  server is known to send them, and the layouts rest on the community's protocol.xml.
types:
  emote_table:
    doc: An object's scripts, by the event that starts them.
    -confidence: unverified
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 8
      - id: entries
        type: emote_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  emote_entry:
    doc: The scripts for one kind of event.
    seq:
      - id: key
        type: u4
        enum: emote_category
      - id: value
        type: emote_set_list
  emote_set_list:
    doc: Scripts of which chance picks one.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5705
    seq:
      - id: num_sets
        type: u4
        valid:
          max: 10000
      - id: sets
        type: emote_set
        repeat: expr
        repeat-expr: num_sets
  emote_set:
    doc: One script, and the condition under which it runs.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5708
    seq:
      - id: category
        type: u4
        enum: emote_category
      - id: probability
        type: f4
        doc: From 0 to 1. ACE rolls once, and runs the matching script with the lowest value above the roll.
      - id: condition
        type:
          switch-on: category
          cases:
            emote_category::refuse: item_condition
            emote_category::give: item_condition
            emote_category::heartbeat: stance_condition
            emote_category::vendor: vendor_condition
            emote_category::wounded_taunt: health_condition
            emote_category::quest_success: quest_condition
            emote_category::quest_failure: quest_condition
            emote_category::test_success: quest_condition
            emote_category::test_failure: quest_condition
            emote_category::event_success: quest_condition
            emote_category::event_failure: quest_condition
            emote_category::test_no_quality: quest_condition
            emote_category::quest_no_fellow: quest_condition
            emote_category::test_no_fellow: quest_condition
            emote_category::goto_set: quest_condition
            emote_category::num_fellows_success: quest_condition
            emote_category::num_fellows_failure: quest_condition
            emote_category::num_character_titles_success: quest_condition
            emote_category::num_character_titles_failure: quest_condition
            emote_category::receive_local_signal: quest_condition
            emote_category::receive_talk_direct: quest_condition
            _: primitives::nothing
      - id: num_emotes
        type: u4
        valid:
          max: 10000
      - id: emotes
        type: emote
        repeat: expr
        repeat-expr: num_emotes
  item_condition:
    doc: The kind of item that was offered.
    seq:
      - id: class_id
        type: u4
        -role: class_id
  stance_condition:
    doc: The stance and motion that the object must be in.
    seq:
      - id: stance
        type: u4
        enum: motion_enums::motion_command
      - id: command
        type: u4
        enum: motion_enums::motion_command
  vendor_condition:
    doc: What happened at the shop.
    seq:
      - id: vendor_event
        type: u4
        enum: vendor_event
  health_condition:
    doc: The range that the object's share of health must be in.
    seq:
      - id: min_health
        type: f4
        doc: The least share of full health, from 0 to 1.
      - id: max_health
        type: f4
        doc: The greatest share of full health, from 0 to 1.
  quest_condition:
    doc: The quest, test or signal that the script answers.
    seq:
      - id: quest
        type: primitives::pstring
        -role: game_text
  emote:
    doc: One step of a script.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5732
    seq:
      - id: emote_type
        type: u4
        enum: emote_type
      - id: delay
        type: f4
        doc: Seconds to wait before this step.
      - id: extent
        type: f4
        doc: The speed of a motion or an effect, or how far speech carries.
      - id: arguments
        type:
          switch-on: emote_type
          cases:
            emote_type::act: text_arguments
            emote_type::say: text_arguments
            emote_type::tell: text_arguments
            emote_type::text_direct: text_arguments
            emote_type::world_broadcast: text_arguments
            emote_type::local_broadcast: text_arguments
            emote_type::direct_broadcast: text_arguments
            emote_type::update_quest: text_arguments
            emote_type::inq_quest: text_arguments
            emote_type::stamp_quest: text_arguments
            emote_type::start_event: text_arguments
            emote_type::stop_event: text_arguments
            emote_type::log: text_arguments
            emote_type::admin_spam: text_arguments
            emote_type::erase_quest: text_arguments
            emote_type::inq_event: text_arguments
            emote_type::inq_fellow_quest: text_arguments
            emote_type::update_fellow_quest: text_arguments
            emote_type::stamp_fellow_quest: text_arguments
            emote_type::tell_fellow: text_arguments
            emote_type::fellow_broadcast: text_arguments
            emote_type::goto: text_arguments
            emote_type::pop_up: text_arguments
            emote_type::update_my_quest: text_arguments
            emote_type::inq_my_quest: text_arguments
            emote_type::stamp_my_quest: text_arguments
            emote_type::erase_my_quest: text_arguments
            emote_type::local_signal: text_arguments
            emote_type::inq_contracts_full: text_arguments
            emote_type::decrement_quest: text_amount_arguments
            emote_type::increment_quest: text_amount_arguments
            emote_type::set_quest_completions: text_amount_arguments
            emote_type::decrement_my_quest: text_amount_arguments
            emote_type::increment_my_quest: text_amount_arguments
            emote_type::set_my_quest_completions: text_amount_arguments
            emote_type::inq_pack_space: text_amount_arguments
            emote_type::inq_quest_bits_on: text_amount_arguments
            emote_type::inq_quest_bits_off: text_amount_arguments
            emote_type::inq_my_quest_bits_on: text_amount_arguments
            emote_type::inq_my_quest_bits_off: text_amount_arguments
            emote_type::set_quest_bits_on: text_amount_arguments
            emote_type::set_quest_bits_off: text_amount_arguments
            emote_type::set_my_quest_bits_on: text_amount_arguments
            emote_type::set_my_quest_bits_off: text_amount_arguments
            emote_type::set_int_stat: stat_amount_arguments
            emote_type::increment_int_stat: stat_amount_arguments
            emote_type::decrement_int_stat: stat_amount_arguments
            emote_type::set_bool_stat: stat_amount_arguments
            emote_type::untrain_skill: stat_arguments
            emote_type::set_int64_stat: stat_arguments
            emote_type::set_float_stat: stat_float_arguments
            emote_type::inq_quest_solves: text_range_arguments
            emote_type::inq_fellow_num: text_range_arguments
            emote_type::inq_num_character_titles: text_range_arguments
            emote_type::inq_my_quest_solves: text_range_arguments
            emote_type::award_xp: experience_arguments
            emote_type::award_no_share_xp: experience_arguments
            emote_type::spend_luminance: luminance_arguments
            emote_type::award_luminance: luminance_arguments
            emote_type::add_character_title: amount_arguments
            emote_type::award_training_credits: amount_arguments
            emote_type::inflict_vitae_penalty: amount_arguments
            emote_type::remove_vitae_penalty: amount_arguments
            emote_type::set_alt_racial_skills: amount_arguments
            emote_type::add_contract: amount_arguments
            emote_type::remove_contract: amount_arguments
            emote_type::cast_spell: spell_arguments
            emote_type::cast_spell_instant: spell_arguments
            emote_type::teach_spell: spell_arguments
            emote_type::pet_cast_spell_on_owner: spell_arguments
            emote_type::give: item_arguments
            emote_type::take_items: item_arguments
            emote_type::inq_owns_items: text_item_arguments
            emote_type::create_treasure: treasure_arguments
            emote_type::motion: motion_arguments
            emote_type::force_motion: motion_arguments
            emote_type::move_home: frame_arguments
            emote_type::move: frame_arguments
            emote_type::turn: frame_arguments
            emote_type::move_to_pos: frame_arguments
            emote_type::phys_script: script_arguments
            emote_type::sound: sound_arguments
            emote_type::award_skill_xp: skill_award_arguments
            emote_type::award_skill_points: skill_award_arguments
            emote_type::inq_bool_stat: stat_test_arguments
            emote_type::inq_skill_trained: stat_test_arguments
            emote_type::inq_skill_specialized: stat_test_arguments
            emote_type::inq_string_stat: string_test_arguments
            emote_type::inq_yes_no: string_test_arguments
            emote_type::inq_int_stat: int_test_arguments
            emote_type::inq_attribute_stat: int_test_arguments
            emote_type::inq_raw_attribute_stat: int_test_arguments
            emote_type::inq_secondary_attribute_stat: int_test_arguments
            emote_type::inq_raw_secondary_attribute_stat: int_test_arguments
            emote_type::inq_skill_stat: int_test_arguments
            emote_type::inq_raw_skill_stat: int_test_arguments
            emote_type::inq_int64_stat: int64_test_arguments
            emote_type::inq_float_stat: float_test_arguments
            emote_type::award_level_proportional_xp: level_share_arguments
            emote_type::award_level_proportional_skill_xp: skill_share_arguments
            emote_type::set_sanctuary_position: position_arguments
            emote_type::teleport_target: position_arguments
            emote_type::teleport_self: position_arguments
            _: primitives::nothing
  text_arguments:
    doc: Words to show, or the name of a quest, event or signal.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
  text_amount_arguments:
    doc: A name and a number.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
      - id: amount
        type: u4
        doc: A count of completions or of free slots, or a mask of quest bits, as the step's kind says.
  stat_amount_arguments:
    doc: A property and a number for it.
    seq:
      - id: stat
        type: u4
        doc: The key of an integer or boolean property.
      - id: amount
        type: u4
        doc: The new value, or the change.
  stat_arguments:
    doc: A property or skill.
    seq:
      - id: stat
        type: u4
        doc: A skill's number, or the key of a 64-bit property.
  stat_float_arguments:
    doc: A float property and its new value.
    seq:
      - id: stat
        type: u4
        doc: The key of a float property.
      - id: value
        type: f8
        doc: In the property's own unit.
  text_range_arguments:
    doc: A name and the range that passes the test.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
      - id: minimum
        type: u4
        doc: The least value that passes.
      - id: maximum
        type: u4
        doc: The greatest value that passes.
  experience_arguments:
    doc: Experience to award.
    seq:
      - id: amount
        type: u8
        doc: Experience points.
      - id: hero_experience
        type: u8
  luminance_arguments:
    doc: Luminance to award or spend.
    seq:
      - id: amount
        type: u8
        doc: Points of luminance.
  amount_arguments:
    doc: A count, or the number of a title or contract.
    seq:
      - id: amount
        type: u4
        doc: Skill credits, an amount of vitae, or a title's or contract's number, as the step's kind says.
  spell_arguments:
    doc: A spell to cast or teach.
    seq:
      - id: spell_id
        type: u4
        -role: spell_id
  item_arguments:
    doc: An item to give or take.
    seq:
      - id: item
        type: weenie_templates::creation_profile
  text_item_arguments:
    doc: A label and an item to look for.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
      - id: item
        type: weenie_templates::creation_profile
  treasure_arguments:
    doc: Random treasure to create.
    seq:
      - id: wealth_rating
        type: s4
        doc: The tier of the loot, at most 8.
      - id: treasure_class
        type: s4
        doc: The kind of item. ACE takes it for a TreasureItemType, and then ignores it.
      - id: treasure_type
        type: s4
        doc: The category of the loot, from 0 to 3.
  motion_arguments:
    doc: An animation to play.
    seq:
      - id: command
        type: u4
        enum: motion_enums::motion_command
  frame_arguments:
    doc: Where to move or turn.
    seq:
      - id: frame
        type: geometry::frame
  script_arguments:
    doc: A visual effect to play.
    seq:
      - id: script
        type: u4
        enum: effect_enums::play_script
  sound_arguments:
    doc: A sound to play.
    seq:
      - id: sound
        type: u4
        enum: effect_enums::sound
  skill_award_arguments:
    doc: Experience or points for a skill.
    seq:
      - id: amount
        type: u4
        doc: Experience points or ranks, as the step's kind says.
      - id: skill
        type: u4
        enum: character_enums::skill
  stat_test_arguments:
    doc: A label and a property or skill to test.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
      - id: stat
        type: u4
        doc: The key of a boolean property, or a skill's number.
  string_test_arguments:
    doc: A label and text to compare or ask.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
      - id: test_text
        type: primitives::pstring
        -role: game_text
      - id: stat
        type: u4
        doc: The key of a string property.
  int_test_arguments:
    doc: A label and the range in which an integer passes.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
      - id: minimum
        type: u4
        doc: The least value that passes.
      - id: maximum
        type: u4
        doc: The greatest value that passes.
      - id: stat
        type: u4
        doc: The key of an integer property, or the number of an attribute, vital or skill.
  int64_test_arguments:
    doc: A label and the range in which a 64-bit integer passes.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
      - id: minimum
        type: u8
        doc: The least value that passes.
      - id: maximum
        type: u8
        doc: The greatest value that passes.
      - id: stat
        type: u4
        doc: The key of a 64-bit property.
  float_test_arguments:
    doc: A label and the range in which a float passes.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
      - id: minimum
        type: f8
        doc: The least value that passes.
      - id: maximum
        type: f8
        doc: The greatest value that passes.
      - id: stat
        type: u4
        doc: The key of a float property.
  level_share_arguments:
    doc: Experience as a share of a level, within limits.
    seq:
      - id: fraction
        type: f8
        doc: The share of the experience that the next level takes. 1 is all of it.
      - id: minimum
        type: u8
        doc: The least award, in experience points.
      - id: maximum
        type: u8
        doc: The greatest award, in experience points.
  skill_share_arguments:
    doc: Experience as a share of a skill's next rank, within limits.
    seq:
      - id: skill
        type: u4
        enum: character_enums::skill
      - id: fraction
        type: f8
        doc: The share of the experience that the next rank takes. 1 is all of it.
      - id: minimum
        type: u4
        doc: The least award, in experience points.
      - id: maximum
        type: u4
        doc: The greatest award, in experience points.
      - id: display
        type: u4
        -role: boolean
  position_arguments:
    doc: A place to bind or teleport to.
    seq:
      - id: position
        type: geometry::position
enums:
  emote_category:
    0: invalid
    1: refuse
    2: vendor
    3: death
    4: portal
    5: heartbeat
    6: give
    7: use
    8: activation
    9: generation
    10: pick_up
    11: drop
    12: quest_success
    13: quest_failure
    14: taunt
    15: wounded_taunt
    16: kill_taunt
    17: new_enemy
    18: scream
    19: homesick
    20: receive_critical
    21: resist_spell
    22: test_success
    23: test_failure
    24: hear_chat
    25: wield
    26: unwield
    27: event_success
    28: event_failure
    29: test_no_quality
    30: quest_no_fellow
    31: test_no_fellow
    32: goto_set
    33: num_fellows_success
    34: num_fellows_failure
    35: num_character_titles_success
    36: num_character_titles_failure
    37: receive_local_signal
    38: receive_talk_direct
  emote_type:
    0: invalid
    1: act
    2: award_xp
    3: give
    4: move_home
    5: motion
    6: move
    7: phys_script
    8: say
    9: sound
    10: tell
    11: turn
    12: turn_to_target
    13: text_direct
    14: cast_spell
    15: activate
    16: world_broadcast
    17: local_broadcast
    18: direct_broadcast
    19: cast_spell_instant
    20: update_quest
    21: inq_quest
    22: stamp_quest
    23: start_event
    24: stop_event
    25: log
    26: admin_spam
    27: teach_spell
    28: award_skill_xp
    29: award_skill_points
    30: inq_quest_solves
    31: erase_quest
    32: decrement_quest
    33: increment_quest
    34: add_character_title
    35: inq_bool_stat
    36: inq_int_stat
    37: inq_float_stat
    38: inq_string_stat
    39: inq_attribute_stat
    40: inq_raw_attribute_stat
    41: inq_secondary_attribute_stat
    42: inq_raw_secondary_attribute_stat
    43: inq_skill_stat
    44: inq_raw_skill_stat
    45: inq_skill_trained
    46: inq_skill_specialized
    47: award_training_credits
    48: inflict_vitae_penalty
    49: award_level_proportional_xp
    50: award_level_proportional_skill_xp
    51: inq_event
    52: force_motion
    53: set_int_stat
    54: increment_int_stat
    55: decrement_int_stat
    56: create_treasure
    57: reset_home_position
    58: inq_fellow_quest
    59: inq_fellow_num
    60: update_fellow_quest
    61: stamp_fellow_quest
    62: award_no_share_xp
    63: set_sanctuary_position
    64: tell_fellow
    65: fellow_broadcast
    66: lock_fellow
    67: goto
    68: pop_up
    69: set_bool_stat
    70: set_quest_completions
    71: inq_num_character_titles
    72: generate
    73: pet_cast_spell_on_owner
    74: take_items
    75: inq_yes_no
    76: inq_owns_items
    77: delete_self
    78: kill_self
    79: update_my_quest
    80: inq_my_quest
    81: stamp_my_quest
    82: inq_my_quest_solves
    83: erase_my_quest
    84: decrement_my_quest
    85: increment_my_quest
    86: set_my_quest_completions
    87: move_to_pos
    88: local_signal
    89: inq_pack_space
    90: remove_vitae_penalty
    91: set_eye_texture
    92: set_eye_palette
    93: set_nose_texture
    94: set_nose_palette
    95: set_mouth_texture
    96: set_mouth_palette
    97: set_head_object
    98: set_head_palette
    99: teleport_target
    100: teleport_self
    101: start_barber
    102: inq_quest_bits_on
    103: inq_quest_bits_off
    104: inq_my_quest_bits_on
    105: inq_my_quest_bits_off
    106: set_quest_bits_on
    107: set_quest_bits_off
    108: set_my_quest_bits_on
    109: set_my_quest_bits_off
    110: untrain_skill
    111: set_alt_racial_skills
    112: spend_luminance
    113: award_luminance
    114: inq_int64_stat
    115: set_int64_stat
    116: open_me
    117: close_me
    118: set_float_stat
    119: add_contract
    120: remove_contract
    121: inq_contracts_full
    9001: enlightenment
  vendor_event:
    0: undef
    1: open
    2: close
    3: sell
    4: buy
    5: heartbeat
