meta:
  id: fellowship
  title: "Asheron's Call: fellowships"
  imports:
    - primitives
  endian: le
types:
  fellowship_create:
    doc: Founds a fellowship.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipCreate.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_Create
      direction: c2s
      envelope: game_action
      opcode: 0x00a2
      queue: 3
      aliases: [FellowshipCreate, Evt_Fellowship__Create_ID]
      brief: [name, share_xp]
    -answers:
      replies: [Fellowship_FellowUpdateDone]
      ends: [Fellowship_FullUpdate]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: typed_text
      - id: share_xp
        type: u4
        -role: boolean
  fellowship_recruit:
    doc: Invites a player into the fellowship.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipRecruit.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_Recruit
      direction: c2s
      envelope: game_action
      opcode: 0x00a5
      queue: 3
      aliases: [FellowshipRecruit, Evt_Fellowship__Recruit_ID]
      brief: [object_id]
    -answers:
      replies:
        - Fellowship_UpdateFellow object_id=$object_id
        - Fellowship_FullUpdate
        - Fellowship_FellowUpdateDone
        - own_motion
        - remarks
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  fellowship_quit_c2s:
    doc: Leaves the fellowship.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipQuit.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_Quit
      direction: c2s
      envelope: game_action
      opcode: 0x00a3
      queue: 3
      aliases: [FellowshipQuit, Evt_Fellowship__Quit_ID]
      brief: [disband]
    -answers:
      replies: [remarks]
      ends: [Fellowship_Quit object_id=player, Fellowship_Disband]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: disband
        type: u4
        -role: boolean
        doc: Also end it for everyone else.
  fellowship_quit_s2c:
    doc: Says that a member has left the fellowship.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipQuit.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_Quit
      direction: s2c
      envelope: game_event
      opcode: 0x00a3
      queue: 9
      aliases: [FellowshipQuit, Evt_Fellowship__Quit_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - ACE and aclogview hold the word to be an id, where the community's protocol.xml has a boolean.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  fellowship_dismiss_c2s:
    doc: Removes a member from the fellowship.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipDismiss.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_Dismiss
      direction: c2s
      envelope: game_action
      opcode: 0x00a4
      queue: 3
      aliases: [FellowshipDismiss, Evt_Fellowship__Dismiss_ID]
      brief: [object_id]
    -answers:
      replies: [Fellowship_FullUpdate, text]
      ends: [Fellowship_Dismiss object_id=$object_id]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  fellowship_dismiss_s2c:
    doc: Says that a member was removed from the fellowship.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipDismiss.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_Dismiss
      direction: s2c
      envelope: game_event
      opcode: 0x00a4
      queue: 9
      aliases: [FellowshipDismiss, Evt_Fellowship__Dismiss_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  fellowship_disband:
    doc: Says that the fellowship has ended.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipDisband.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_Disband
      direction: s2c
      envelope: game_event
      opcode: 0x02bf
      queue: 9
      aliases: [FellowshipDisband, Evt_Fellowship__Disband_ID]
    -confidence: confirmed
    -evidence: [ace_writes_empty_aclogview_agrees, xml_agrees]
  fellowship_assign_new_leader:
    doc: Hands the lead to another member.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipAssignNewLeader.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_AssignNewLeader
      direction: c2s
      envelope: game_action
      opcode: 0x0290
      queue: 3
      aliases: [FellowshipAssignNewLeader, Evt_Fellowship__AssignNewLeader_ID]
      brief: [object_id]
    -answers:
      replies: [Fellowship_FullUpdate, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  fellowship_change_fellow_openess:
    doc: Sets whether every member may recruit, or only the leader.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipChangeOpenness.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_ChangeFellowOpeness
      direction: c2s
      envelope: game_action
      opcode: 0x0291
      queue: 3
      aliases: [FellowshipChangeOpenness, Evt_Fellowship__ChangeFellowOpeness_ID]
      brief: [is_open]
    -answers:
      replies: [Fellowship_FullUpdate, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: is_open
        type: u4
        -role: boolean
  fellowship_update_request:
    doc: Starts or stops updates for the fellowship panel.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFellowshipUpdateRequest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_UpdateRequest
      direction: c2s
      envelope: game_action
      opcode: 0x00a6
      queue: 3
      aliases: [FellowshipUpdateRequest, Evt_Fellowship__UpdateRequest_ID]
      brief: [subscribe]
    -answers:
      replies: [Fellowship_FullUpdate, Fellowship_Fellow*Done]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: subscribe
        type: u4
        -role: boolean
  fellowship_full_update:
    doc: Describes the fellowship and all its members.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipFullUpdate.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_FullUpdate
      direction: s2c
      envelope: game_event
      opcode: 0x02be
      queue: 9
      aliases: [FellowshipFullUpdate, Evt_Fellowship__FullUpdate_ID]
      brief: [name, members.entries.value.name]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The community's protocol.xml agrees, but takes share_loot for a boolean and requires the lock table.
    -compatibility:
      - ACE writes 0x10 for every member's share_loot here, and 0 for cached experience and luminance.
    -questions:
      - The retail client never reads the lock table, so the meaning of its values is a guess.
    seq:
      - id: members
        type: fellow_table
      - id: name
        type: primitives::pstring
        -role: typed_text
      - id: leader_id
        type: u4
        -role: object_id
      - id: share_xp
        type: u4
        -role: boolean
      - id: even_xp_split
        type: u4
        -role: boolean
      - id: is_open
        type: u4
        -role: boolean
        doc: Whether every member may recruit.
      - id: is_locked
        type: u4
        -role: boolean
      - id: departed
        type: departure_table
      - id: locks
        type: lock_table
        if: not _io.eof
  fellowship_update_fellow:
    doc: Adds a member to the fellowship, or updates one.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipUpdateFellow.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs
    -message:
      name: Fellowship_UpdateFellow
      direction: s2c
      envelope: game_event
      opcode: 0x02c0
      queue: 9
      aliases: [FellowshipUpdateFellow, Evt_Fellowship__UpdateFellow_ID]
      brief: [object_id, fellow.name, update_type]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The community's protocol.xml lacks the id.
    -compatibility:
      - ACE writes 0 or 2 for share_loot here, and 0 for cached experience and luminance.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: fellow
        type: fellow
      - id: update_type
        type: u4
        enum: fellow_update_type
  fellowship_fellow_update_done:
    doc: Marks the end of a run of member updates.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventFellowshipFellowUpdateDone.cs
    -message:
      name: Fellowship_FellowUpdateDone
      direction: s2c
      envelope: game_event
      opcode: 0x01c9
      queue: 9
      aliases: [FellowshipFellowUpdateDone, Evt_Fellowship__FellowUpdateDone_ID]
    -confidence: likely
    -evidence: [ace_writes_empty, xml_agrees]
    -compatibility:
      - ACE sends it after a fellowship is founded; the authors of aclogview found none in retail captures.
  fellowship_fellow_stats_done:
    doc: Marks the end of a run of updates to members' statistics.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L7649
    -message:
      name: Fellowship_FellowStatsDone
      direction: s2c
      envelope: game_event
      opcode: 0x01ca
      queue: 9
      aliases: [FellowshipFellowStatsDone, Evt_Fellowship__FellowStatsDone_ID]
    -confidence: unverified
    -evidence: [xml_only]
    -questions:
      - The authors of aclogview found none in retail captures, and ACE never sends it.
  fellow:
    doc: One member of a fellowship.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Fellowship.cs#L286
    -orig-id: Fellow
    seq:
      - id: xp_cached
        type: u4
        -role: roll
        -chance: experience
      - id: luminance_cached
        type: u4
        -role: roll
        -chance: experience
      - id: level
        type: u4
        doc: The character's level.
      - id: max_health
        type: u4
        doc: Points when full.
      - id: max_stamina
        type: u4
        doc: Points when full.
      - id: max_mana
        type: u4
        doc: Points when full.
      - id: health
        type: u4
        -role: roll
        -chance: vitals
      - id: stamina
        type: u4
        -role: roll
        -chance: vitals
      - id: mana
        type: u4
        -role: roll
        -chance: vitals
      - id: share_loot
        type: u4
        doc: Not 0 when the member shares loot. Servers differ on the value.
      - id: name
        type: primitives::pstring
        -role: player_name
  fellow_table:
    doc: The members, by id.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 16
      - id: entries
        type: fellow_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  fellow_entry:
    seq:
      - id: key
        type: u4
        -role: object_id
      - id: value
        type: fellow
  departure_table:
    doc: When each former member left a locked fellowship, by id.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: departure_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  departure_entry:
    seq:
      - id: key
        type: u4
        -role: object_id
      - id: value
        type: s4
        -role: time
  lock_table:
    doc: The locks that quests have put on the fellowship, by name.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: lock_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  lock_entry:
    seq:
      - id: key
        type: primitives::pstring
        doc: The lock's name.
      - id: value
        type: fellowship_lock
  fellowship_lock:
    doc: One lock on a fellowship.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Structure/FellowshipLockData.cs
    seq:
      - id: unknown1
        type: u4
        -default: 0
        doc: Its meaning is not known.
      - id: unknown2
        type: u4
        -volatile: true
        -default: 0
        doc: Its meaning is not known.
      - id: unknown3
        type: u4
        -volatile: true
        -default: 0
        doc: Its meaning is not known.
      - id: time
        type: u4
        -role: time
      - id: sequence
        type: u4
        -role: counter
enums:
  fellow_update_type:
    0: undef
    1: full
    2: stats
    3: vitals
