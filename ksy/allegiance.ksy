meta:
  id: allegiance
  title: "Asheron's Call: allegiances"
  imports:
    - character_enums
    - error_enums
    - geometry
    - primitives
  endian: le
  bit-endian: le
types:
  allegiance_swear_allegiance:
    doc: Offers to become another player's vassal.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceSwearAllegiance.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_SwearAllegiance
      direction: c2s
      envelope: game_action
      opcode: 0x001d
      queue: 3
      aliases: [SwearAllegiance, Evt_Allegiance__SwearAllegiance_ID]
      brief: [object_id]
    -answers:
      replies: [allegiance_news, own_motion]
      ends: [Allegiance_AllegianceUpdate]
      refusals: [Communication_WeenieError]
      within: 10
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  allegiance_break_allegiance:
    doc: Breaks with the character's patron or with one of its vassals.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceBreakAllegiance.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_BreakAllegiance
      direction: c2s
      envelope: game_action
      opcode: 0x001e
      queue: 3
      aliases: [BreakAllegiance, Evt_Allegiance__BreakAllegiance_ID]
      brief: [object_id]
    -answers:
      replies: [allegiance_news]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  allegiance_update_request:
    doc: Starts or stops updates for the allegiance panel.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceUpdateRequest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_UpdateRequest
      direction: c2s
      envelope: game_action
      opcode: 0x001f
      queue: 3
      aliases: [AllegianceUpdateRequest, Evt_Allegiance__UpdateRequest_ID]
      brief: [subscribe]
    -answers:
      replies: [Allegiance_AllegianceUpdateDone, Allegiance_AllegianceUpdate $subscribe=false]
      ends: [Allegiance_AllegianceUpdate $subscribe=true]
      refusals: [Allegiance_AllegianceUpdateAborted $subscribe=true]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: subscribe
        type: u4
        -role: boolean
  allegiance_allegiance_update:
    doc: Describes the character's allegiance and its place in it.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAllegianceUpdate.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AllegianceUpdate
      direction: s2c
      envelope: game_event
      opcode: 0x0020
      queue: 9
      aliases: [AllegianceUpdate, ALLEGIANCE_UPDATE_EVENT]
      brief: [profile.name, rank, profile.total_members]
    -confidence: confirmed
    -evidence:
      - in_retail_and_emulator_captures
      - ace_writes_aclogview_agrees
      - >-
        The fields that each version has, and the two forms of a member's times, follow the retail
        client's AllegianceHierarchy::UnPack and AllegianceData::UnPack.
      - The community's protocol.xml has only version 11, and the wrong test for the form of the times.
    -compatibility:
      - >-
        ACE writes only version 11, with no officers, titles or message of the day, and 0 for the
        broadcast counts, the lock and the members' times.
    seq:
      - id: rank
        type: u4
        doc: The character's rank in the allegiance, counted up from 1.
      - id: profile
        type: allegiance_profile
  allegiance_allegiance_update_done:
    doc: Marks the end of an allegiance update.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAllegianceAllegianceUpdateDone.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AllegianceUpdateDone
      direction: s2c
      envelope: game_event
      opcode: 0x01c8
      queue: 9
      aliases: [AllegianceAllegianceUpdateDone, Evt_Allegiance__AllegianceUpdateDone_ID]
      brief: [error]
    -confidence: confirmed
    -evidence: [in_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE sends it, but the retail client of 2013 has no handler for it.
    seq:
      - id: error
        type: u4
        enum: error_enums::weenie_error
  allegiance_allegiance_update_aborted:
    doc: Says that an allegiance update will not come.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AllegianceUpdateAborted
      direction: s2c
      envelope: game_event
      opcode: 0x0003
      queue: 9
      aliases: [AllegianceUpdateAborted, Evt_Allegiance__AllegianceUpdateAborted_ID]
      brief: [error]
    -confidence: likely
    -evidence: [aclogview_reads, xml_agrees]
    -questions:
      - The authors of aclogview found none in retail captures.
    seq:
      - id: error
        type: u4
        enum: error_enums::weenie_error
  allegiance_allegiance_info_request:
    doc: Asks about a member's place in the allegiance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceInfoRequest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AllegianceInfoRequest
      direction: c2s
      envelope: game_action
      opcode: 0x027b
      queue: 3
      aliases: [AllegianceInfoRequest, Evt_Allegiance__AllegianceInfoRequest_ID]
      brief: [name]
    -answers:
      replies: [text]
      ends: [Allegiance_AllegianceInfoResponseEvent]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  allegiance_allegiance_info_response_event:
    doc: Describes a member's place in the allegiance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAllegianceInfoResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AllegianceInfoResponseEvent
      direction: s2c
      envelope: game_event
      opcode: 0x027c
      queue: 9
      aliases: [AllegianceInfoResponse, Evt_Allegiance__AllegianceInfoResponseEvent_ID]
      brief: [object_id, profile.name, profile.total_members]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - >-
        The fields that each version has, and the two forms of a member's times, follow the retail
        client's AllegianceHierarchy::UnPack and AllegianceData::UnPack.
      - The community's protocol.xml has only version 11, and the wrong test for the form of the times.
    -compatibility:
      - >-
        ACE writes only version 11, with no officers, titles or message of the day, and 0 for the
        broadcast counts, the lock and the members' times.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: profile
        type: allegiance_profile
  allegiance_allegiance_login_notification_event:
    doc: Says that a member has entered or left the world.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAllegianceLoginNotification.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AllegianceLoginNotificationEvent
      direction: s2c
      envelope: game_event
      opcode: 0x027a
      queue: 9
      aliases: [AllegianceLoginNotification, Evt_Allegiance__AllegianceLoginNotificationEvent_ID]
      brief: [object_id, is_online]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: is_online
        type: u4
        -role: boolean
  allegiance_query_allegiance_name:
    doc: Asks for the allegiance's name.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionQueryAllegianceName.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_QueryAllegianceName
      direction: c2s
      envelope: game_action
      opcode: 0x0030
      queue: 3
      aliases: [QueryAllegianceName, Evt_Allegiance__QueryAllegianceName_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_set_allegiance_name:
    doc: Names the allegiance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAllegianceName.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_SetAllegianceName
      direction: c2s
      envelope: game_action
      opcode: 0x0033
      queue: 3
      aliases: [SetAllegianceName, Evt_Allegiance__SetAllegianceName_ID]
      brief: [name]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: typed_text
  allegiance_clear_allegiance_name:
    doc: Removes the allegiance's name.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearAllegianceName.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_ClearAllegianceName
      direction: c2s
      envelope: game_action
      opcode: 0x0031
      queue: 3
      aliases: [ClearAllegianceName, Evt_Allegiance__ClearAllegianceName_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_query_motd:
    doc: Asks for the allegiance's message of the day.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionQueryMotd.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_QueryMotd
      direction: c2s
      envelope: game_action
      opcode: 0x0255
      queue: 3
      aliases: [QueryMotd, Evt_Allegiance__QueryMotd_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_set_motd:
    doc: Sets the allegiance's message of the day.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetMotd.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_SetMotd
      direction: c2s
      envelope: game_action
      opcode: 0x0254
      queue: 3
      aliases: [SetMotd, Evt_Allegiance__SetMotd_ID]
      brief: [text]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
  allegiance_clear_motd:
    doc: Removes the allegiance's message of the day.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearMotd.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_ClearMotd
      direction: c2s
      envelope: game_action
      opcode: 0x0256
      queue: 3
      aliases: [ClearMotd, Evt_Allegiance__ClearMotd_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_list_allegiance_officers:
    doc: Asks who the officers are.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionListAllegianceOfficers.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_ListAllegianceOfficers
      direction: c2s
      envelope: game_action
      opcode: 0x02a6
      queue: 3
      aliases: [ListAllegianceOfficers, Evt_Allegiance__ListAllegianceOfficers_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_set_allegiance_officer:
    doc: Makes a member an officer, or changes an officer's level.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAllegianceOfficer.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_SetAllegianceOfficer
      direction: c2s
      envelope: game_action
      opcode: 0x003b
      queue: 3
      aliases: [SetAllegianceOfficer, Evt_Allegiance__SetAllegianceOfficer_ID]
      brief: [name, level]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: level
        type: u4
        enum: officer_level
  allegiance_remove_allegiance_officer:
    doc: Dismisses one officer.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveAllegianceOfficer.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_RemoveAllegianceOfficer
      direction: c2s
      envelope: game_action
      opcode: 0x02a5
      queue: 3
      aliases: [RemoveAllegianceOfficer, Evt_Allegiance__RemoveAllegianceOfficer_ID]
      brief: [name]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  allegiance_clear_allegiance_officers:
    doc: Dismisses every officer.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearAllegianceOfficers.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_ClearAllegianceOfficers
      direction: c2s
      envelope: game_action
      opcode: 0x02a7
      queue: 3
      aliases: [ClearAllegianceOfficers, Evt_Allegiance__ClearAllegianceOfficers_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_list_allegiance_officer_titles:
    doc: Asks what each level of officer is called.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionListAllegianceOfficerTitles.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_ListAllegianceOfficerTitles
      direction: c2s
      envelope: game_action
      opcode: 0x003d
      queue: 3
      aliases: [ListAllegianceOfficerTitles, Evt_Allegiance__ListAllegianceOfficerTitles_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_set_allegiance_officer_title:
    doc: Sets what one level of officer is called.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAllegianceOfficerTitle.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_SetAllegianceOfficerTitle
      direction: c2s
      envelope: game_action
      opcode: 0x003c
      queue: 3
      aliases: [SetAllegianceOfficerTitle, Evt_Allegiance__SetAllegianceOfficerTitle_ID]
      brief: [level, title]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: level
        type: u4
        enum: officer_level
      - id: title
        type: primitives::pstring
        -role: typed_text
  allegiance_clear_allegiance_officer_titles:
    doc: Restores the officers' standard titles.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearAllegianceOfficerTitles.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_ClearAllegianceOfficerTitles
      direction: c2s
      envelope: game_action
      opcode: 0x003e
      queue: 3
      aliases: [ClearAllegianceOfficerTitles, Evt_Allegiance__ClearAllegianceOfficerTitles_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_do_allegiance_lock_action:
    doc: Changes or asks whether the allegiance takes new members.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDoAllegianceLockAction.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_DoAllegianceLockAction
      direction: c2s
      envelope: game_action
      opcode: 0x003f
      queue: 3
      aliases: [DoAllegianceLockAction, Evt_Allegiance__DoAllegianceLockAction_ID]
      brief: [action]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: action
        type: u4
        enum: lock_action
  allegiance_set_allegiance_approved_vassal:
    doc: Lets one player join although the allegiance is locked.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAllegianceApprovedVassal.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_SetAllegianceApprovedVassal
      direction: c2s
      envelope: game_action
      opcode: 0x0040
      queue: 3
      aliases: [SetAllegianceApprovedVassal, Evt_Allegiance__SetAllegianceApprovedVassal_ID]
      brief: [name]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  allegiance_break_allegiance_boot:
    doc: Expels a member from the allegiance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBreakAllegianceBoot.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_BreakAllegianceBoot
      direction: c2s
      envelope: game_action
      opcode: 0x0277
      queue: 3
      aliases: [BreakAllegianceBoot, Evt_Allegiance__BreakAllegianceBoot_ID]
      brief: [name, whole_account]
    -answers:
      replies: [allegiance_news]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: whole_account
        type: u4
        -role: boolean
        doc: Also expel the other characters of that account.
  allegiance_list_allegiance_bans:
    doc: Asks who is banned from the allegiance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionListAllegianceBans.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_ListAllegianceBans
      direction: c2s
      envelope: game_action
      opcode: 0x02a3
      queue: 3
      aliases: [ListAllegianceBans, Evt_Allegiance__ListAllegianceBans_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_add_allegiance_ban:
    doc: Bans a player from the allegiance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddAllegianceBan.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AddAllegianceBan
      direction: c2s
      envelope: game_action
      opcode: 0x02a1
      queue: 3
      aliases: [AddAllegianceBan, Evt_Allegiance__AddAllegianceBan_ID]
      brief: [name]
    -answers:
      replies: [allegiance_news]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  allegiance_remove_allegiance_ban:
    doc: Lifts a player's ban from the allegiance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveAllegianceBan.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_RemoveAllegianceBan
      direction: c2s
      envelope: game_action
      opcode: 0x02a2
      queue: 3
      aliases: [RemoveAllegianceBan, Evt_Allegiance__RemoveAllegianceBan_ID]
      brief: [name]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  allegiance_allegiance_chat_boot:
    doc: Throws a member out of the allegiance's chat room.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceChatBoot.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AllegianceChatBoot
      direction: c2s
      envelope: game_action
      opcode: 0x02a0
      queue: 3
      aliases: [AllegianceChatBoot, Evt_Allegiance__AllegianceChatBoot_ID]
      brief: [name, reason]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: reason
        type: primitives::pstring
        -role: typed_text
  allegiance_allegiance_chat_gag:
    doc: Silences a member in the allegiance's chat room, or lets them speak again.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAllegianceChatGag.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_AllegianceChatGag
      direction: c2s
      envelope: game_action
      opcode: 0x0041
      queue: 3
      aliases: [AllegianceChatGag, Evt_Allegiance__AllegianceChatGag_ID]
      brief: [name, gagged]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: gagged
        type: u4
        -role: boolean
  allegiance_do_allegiance_house_action:
    doc: Changes or asks what members may do at the allegiance's house.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDoAllegianceHouseAction.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_DoAllegianceHouseAction
      direction: c2s
      envelope: game_action
      opcode: 0x0042
      queue: 3
      aliases: [DoAllegianceHouseAction, Evt_Allegiance__DoAllegianceHouseAction_ID]
      brief: [action]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: action
        type: u4
        enum: house_action
  allegiance_recall_allegiance_hometown:
    doc: Recalls the character to the allegiance's bindstone.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRecallAllegianceHometown.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs
    -message:
      name: Allegiance_RecallAllegianceHometown
      direction: c2s
      envelope: game_action
      opcode: 0x02ab
      queue: 3
      aliases: [RecallAllegianceHometown, Evt_Allegiance__RecallAllegianceHometown_ID]
    -answers:
      replies: [recalling, Communication_WeenieError error=i_teleported]
      ends: [Effects_PlayerTeleport]
      refusals: [Communication_WeenieError error!=i_teleported]
      within: 20
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  allegiance_profile:
    doc: An allegiance's settings, and the members around one character. Each version adds fields.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs#L440
    -orig-id: AllegianceProfile
    seq:
      - id: total_members
        type: u4
        doc: The size of the whole allegiance.
      - id: total_vassals
        type: u4
        doc: How many members are below the character.
      - id: num_members
        type: u2
      - id: version
        type: u2
        -default: 11
        doc: Decides which fields follow. The last is 11.
      - id: spokesperson_id
        type: u4
        if: version >= 1 and version < 6
        -role: object_id
        doc: The one officer of early versions. The last client skips it.
      - id: officers
        type: officer_table
        if: version >= 6
      - id: num_officer_titles
        type: u4
        if: version >= 9
        valid:
          max: 1000
      - id: officer_titles
        type: primitives::pstring
        repeat: expr
        repeat-expr: num_officer_titles
        if: version >= 9
        -role: typed_text
      - id: monarch_broadcast_time
        type: u4
        if: version >= 2
        -role: time
      - id: monarch_broadcasts_today
        type: u4
        if: version >= 2
        -role: counter
      - id: spokesperson_broadcast_time
        type: u4
        if: version >= 2
        -role: time
      - id: spokesperson_broadcasts_today
        type: u4
        if: version >= 2
        -role: counter
      - id: motd
        type: primitives::pstring
        if: version >= 3
        -role: typed_text
        doc: The message of the day.
      - id: motd_set_by
        type: primitives::pstring
        if: version >= 3
        -role: player_name
      - id: chat_room_id
        type: u4
        if: version >= 4
        -role: object_id
        doc: ACE uses the allegiance's object id.
      - id: bind_point
        type: geometry::position
        if: version >= 7
      - id: name
        type: primitives::pstring
        if: version >= 8
        -role: typed_text
      - id: name_set_time
        type: u4
        if: version >= 8
        -role: time
      - id: is_locked
        type: u4
        if: version >= 10
        -role: boolean
      - id: approved_vassal_id
        type: u4
        if: version >= 11
        -role: object_id
      - id: members
        type: allegiance_member(_index > 0)
        repeat: expr
        repeat-expr: num_members
        doc: The monarch comes first, and every patron before its vassals.
  officer_table:
    doc: The officers' levels, by id.
    seq:
      - id: num_entries
        type: b24
        valid:
          max: 100000
      - id: bucket_index
        type: b8
        -role: layout
        -default: 1
        doc: Picks the number of buckets from a list in the client.
      - id: entries
        type: officer_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  officer_entry:
    seq:
      - id: key
        type: u4
        -role: object_id
      - id: value
        type: u4
        enum: officer_level
  allegiance_member:
    doc: One member of an allegiance.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Allegiance.cs#L230
    -orig-id: AllegianceData
    params:
      - id: has_patron
        type: bool
    seq:
      - id: patron_id
        type: u4
        if: has_patron
        -role: object_id
        doc: The nearest member above this one that the list holds.
      - id: object_id
        type: u4
        -role: object_id
      - id: xp_cached
        type: u4
        -role: roll
        doc: Experience from vassals that the member has yet to receive.
        -chance: experience
      - id: xp_tithed
        type: u4
        -role: roll
        doc: Experience that the member has passed up.
        -chance: experience
      - id: flags
        type: u4
        -flags: member_flags
      - id: gender
        type: u1
        enum: character_enums::gender
      - id: heritage
        type: u1
        enum: character_enums::heritage_group
      - id: rank
        type: u2
        doc: Counted up from 1. With heritage and gender, it decides the title.
      - id: level
        type: u4
        if: flags & member_flags::has_level.to_i != 0
        doc: The character's level.
      - id: loyalty
        type: u2
        doc: Points in the Loyalty skill.
      - id: leadership
        type: u2
        doc: Points in the Leadership skill.
      - id: time_online
        type: u4
        if: has_age
        -role: time
      - id: allegiance_age
        type: u4
        if: has_age
        -role: time
      - id: old_time_online
        type: f8
        if: not has_age
        -role: time
      - id: name
        type: primitives::pstring
        -role: player_name
    instances:
      has_age:
        value: flags & member_flags::has_age.to_i != 0
enums:
  member_flags:
    0x01: logged_in
    0x02: update
    0x04: has_age
    0x08: has_level
    0x10: may_pass_up_experience
  officer_level:
    0: undef
    1: speaker
    2: seneschal
    3: castellan
  lock_action:
    0: undef
    1: unlock
    2: lock
    3: toggle
    4: check
    5: check_approved
    6: clear_approved
  house_action:
    0: undef
    1: check_status
    2: guest_open
    3: guest_close
    4: storage_open
    5: storage_close
