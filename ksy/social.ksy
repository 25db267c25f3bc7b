meta:
  id: social
  title: "Asheron's Call: friends, titles and contracts"
  imports:
    - contract_enums
    - primitives
    - title_enums
  endian: le
types:
  social_add_friend:
    doc: Adds a player to the friends list.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddFriend.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_AddFriend
      direction: c2s
      envelope: game_action
      opcode: 0x0018
      queue: 3
      aliases: [AddFriend, Evt_Social__AddFriend_ID]
      brief: [name]
    -answers:
      replies: [remarks]
      ends: [Social_FriendsUpdate update_type=added]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  social_remove_friend:
    doc: Takes a player off the friends list.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveFriend.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_RemoveFriend
      direction: c2s
      envelope: game_action
      opcode: 0x0017
      queue: 3
      aliases: [RemoveFriend, Evt_Social__RemoveFriend_ID]
      brief: [object_id]
    -answers:
      replies: [remarks]
      ends: [Social_FriendsUpdate update_type=removed]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  social_clear_friends:
    doc: Empties the friends list.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveAllFriends.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_ClearFriends
      direction: c2s
      envelope: game_action
      opcode: 0x0025
      queue: 3
      aliases: [RemoveAllFriends, Evt_Social__ClearFriends_ID]
    -answers: none
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  social_friends_update:
    doc: Gives the whole friends list, or a change to it.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFriendsListUpdate.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_FriendsUpdate
      direction: s2c
      envelope: game_event
      opcode: 0x0021
      queue: 9
      aliases: [FriendsListUpdate, Evt_Social__FriendsUpdate_ID]
      brief: [update_type, friends.name]
    -confidence: confirmed
    -evidence: [in_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE leaves each friend's own two lists empty, and appear_offline false.
    seq:
      - id: num_friends
        type: u4
        valid:
          max: 100000
      - id: friends
        type: friend_info
        repeat: expr
        repeat-expr: num_friends
        -unordered: true
      - id: update_type
        type: u4
        enum: friends_update_type
  social_send_friends_command:
    doc: Asks for the friends list in its old, text form.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Social_SendFriendsCommand
      direction: c2s
      envelope: none
      opcode: 0xf7cd
      queue: 2
      aliases: [FriendsOld, Evt_Admin__Friends_ID]
      brief: [command, name]
    -answers:
      replies: [Social_FriendsUpdate, remarks]
    -confidence: likely
    -evidence: [aclogview_reads, xml_agrees]
    -compatibility:
      - ACE reads none of the body, and answers that the command is not in use.
    seq:
      - id: command
        type: u4
        -default: 0
        doc: The retail client always sends 0.
      - id: name
        type: primitives::pstring
        -role: player_name
        doc: The retail client leaves it empty.
  social_character_title_table:
    doc: Lists the titles that the character has earned.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCharacterTitle.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_CharacterTitleTable
      direction: s2c
      envelope: game_event
      opcode: 0x0029
      queue: 9
      aliases: [CharacterTitle, Evt_Social__CharacterTitleTable_ID]
      brief: [display_title, titles]
    -confidence: confirmed
    -evidence:
      - in_retail_and_emulator_captures
      - ace_writes_aclogview_agrees
      - The community's protocol.xml lacks the version.
    seq:
      - id: version
        type: u4
        -default: 1
        doc: ACE sends 1.
      - id: display_title
        type: u4
        enum: title_enums::character_title
      - id: num_titles
        type: u4
        valid:
          max: 100000
      - id: titles
        type: u4
        enum: title_enums::character_title
        repeat: expr
        repeat-expr: num_titles
        -unordered: true
  social_add_or_set_character_title:
    doc: Grants a title, or confirms the choice of one.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventUpdateTitle.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_AddOrSetCharacterTitle
      direction: s2c
      envelope: game_event
      opcode: 0x002b
      queue: 9
      aliases: [UpdateTitle, Evt_Social__AddOrSetCharacterTitle_ID]
      brief: [title, display]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: title
        type: u4
        enum: title_enums::character_title
      - id: display
        type: u4
        -role: boolean
        doc: Whether it becomes the title that others see.
  social_set_display_character_title:
    doc: Chooses the title that others see.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetTitle.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_SetDisplayCharacterTitle
      direction: c2s
      envelope: game_action
      opcode: 0x002c
      queue: 3
      aliases: [TitleSet, Evt_Social__SetDisplayCharacterTitle_ID, GameActionSetTitle]
      brief: [title]
    -answers:
      replies: [remarks]
      ends: [Social_AddOrSetCharacterTitle title=$title]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: title
        type: u4
        enum: title_enums::character_title
  social_send_client_contract_tracker_table:
    doc: Lists the character's contracts.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventSendClientContractTrackerTable.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_SendClientContractTrackerTable
      direction: s2c
      envelope: game_event
      opcode: 0x0314
      queue: 9
      aliases: [SendClientContractTrackerTable, Evt_Social__SendClientContractTrackerTable_ID]
      brief: [contracts.entries.key]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The times are doubles in ACE and aclogview, and integers in the community's protocol.xml.
    seq:
      - id: contracts
        type: contract_table
  social_send_client_contract_tracker:
    doc: Adds, updates or removes one contract.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventSendClientContractTracker.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_SendClientContractTracker
      direction: s2c
      envelope: game_event
      opcode: 0x0315
      queue: 9
      aliases: [SendClientContractTracker, Evt_Social__SendClientContractTracker_ID]
      brief: [tracker.contract, tracker.stage, remove]
    -confidence: confirmed
    -evidence:
      - in_retail_captures
      - ace_writes_aclogview_agrees
      - The times are doubles in ACE and aclogview, and integers in the community's protocol.xml.
    -compatibility:
      - ACE's message is 52 bytes. Retail's is 64, with three more words that the client does not use.
    seq:
      - id: tracker
        type: contract_tracker
      - id: remove
        type: u4
        -role: boolean
      - id: display
        type: u4
        -role: boolean
        doc: Whether it becomes the contract that is shown on screen.
      - id: unused
        type: u4
        repeat: expr
        repeat-expr: 3
        if: _io.size - _io.pos >= 12
        -role: layout
  social_abandon_contract:
    doc: Gives up a contract.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAbandonContract.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs
    -message:
      name: Social_AbandonContract
      direction: c2s
      envelope: game_action
      opcode: 0x0316
      queue: 3
      aliases: [AbandonContract, Evt_Social__AbandonContract_ID]
      brief: [contract]
    -answers:
      ends: [Social_SendClientContractTracker tracker.contract=$contract]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: contract
        type: u4
        enum: contract_enums::contract
  friend_info:
    doc: One entry of the friends list.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs#L117
    -orig-id: FriendData
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: is_online
        type: u4
        -role: boolean
      - id: appear_offline
        type: u4
        -role: boolean
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: num_friend_ids
        type: u4
        valid:
          max: 100000
      - id: friend_ids
        type: u4
        repeat: expr
        repeat-expr: num_friend_ids
        -role: object_id
        -unordered: true
        doc: The players on this friend's own list.
      - id: num_friend_of_ids
        type: u4
        valid:
          max: 100000
      - id: friend_of_ids
        type: u4
        repeat: expr
        repeat-expr: num_friend_of_ids
        -role: object_id
        -unordered: true
        doc: The players who have this friend on their lists.
  contract_table:
    doc: The progress of each contract.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: contract_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  contract_entry:
    seq:
      - id: key
        type: u4
        enum: contract_enums::contract
      - id: value
        type: contract_tracker
  contract_tracker:
    doc: A character's progress in one contract.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Social.cs#L272
    -orig-id: CContractTracker
    seq:
      - id: version
        type: u4
        -default: 0
        doc: The version of the contract's entry in the portal DAT.
      - id: contract
        type: u4
        enum: contract_enums::contract
      - id: stage
        type: u4
        enum: contract_stage
        doc: Values above 4 count steps of progress.
      - id: time_when_done
        type: f8
        -role: time
        -chance: countdown
        doc: The seconds left in which to finish it.
      - id: time_when_repeats
        type: f8
        -role: time
        -chance: countdown
        doc: The seconds until it can be taken again.
enums:
  friends_update_type:
    0: full
    1: added
    2: removed
    3: removed_silently
    4: online_status
  contract_stage:
    1: available
    2: in_progress
    3: done_or_pending_repeat
    4: progress_counter
