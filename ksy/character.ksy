meta:
  id: character
  title: "Asheron's Call: a character's commands, shortcuts, confirmations and barber"
  imports:
    - character_enums
    - error_enums
    - primitives
  endian: le
types:
  character_login_complete_notification:
    doc: Says that the client has left portal space, after entering the world or teleporting.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionLoginComplete.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_LoginCompleteNotification
      direction: c2s
      envelope: game_action
      opcode: 0x00a1
      queue: 3
      aliases: [LoginComplete, Evt_Character__LoginCompleteNotification_ID]
    -answers:
      replies: [own_effects, Movement_VectorUpdate object_id=player together]
      ends: [Item_SetState object_id=player state!=hidden]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_reads_empty_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE keeps the character in portal space until this arrives.
  character_request_ping:
    doc: Asks for a reply, to measure the round trip.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionPingRequest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_RequestPing
      direction: c2s
      envelope: game_action
      opcode: 0x01e9
      queue: 3
      aliases: [PingRequest, Evt_Character__RequestPing_ID]
      background: true
    -answers:
      ends: [Character_ReturnPing]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  character_return_ping:
    doc: Answers a ping.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPingResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_ReturnPing
      direction: s2c
      envelope: game_event
      opcode: 0x01ea
      queue: 9
      aliases: [PingResponse, Evt_Character__ReturnPing_ID]
      background: true
    -confidence: confirmed
    -evidence: [ace_writes_empty_aclogview_agrees, xml_agrees]
  character_server_says_attempt_failed:
    doc: Refuses an action on an item, so that the client puts the item back.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventInventoryServerSaveFailed.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Character_ServerSaysAttemptFailed
      direction: s2c
      envelope: game_event
      opcode: 0x00a0
      queue: 9
      aliases: [InventoryServerSaveFailed, INVENTORY_SERVER_SAYS_FAILED_EVENT]
      brief: [object_id, error]
    -confidence: confirmed
    -evidence:
      - in_retail_and_emulator_captures
      - ace_writes_aclogview_agrees
      - >-
        The community's protocol.xml lists it without the game event's envelope; the retail client takes
        either form.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: error
        type: u4
        enum: error_enums::weenie_error
  character_confirmation_request:
    doc: Puts a yes-or-no question to the player.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventConfirmationRequest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_ConfirmationRequest
      direction: s2c
      envelope: game_event
      opcode: 0x0274
      queue: 9
      aliases: [CharacterConfirmationRequest, Evt_Character__ConfirmationRequest_ID]
      brief: [confirmation_type, context, text]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: confirmation_type
        type: u4
        enum: confirmation_type
      - id: context
        type: u4
        -role: context
      - id: text
        type: primitives::pstring
        -role: game_text
        doc: The question, or only the part that varies, such as the name of the player who asks.
  character_confirmation_response:
    doc: Gives the player's answer to a question.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionConfirmationResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_ConfirmationResponse
      direction: c2s
      envelope: game_action
      opcode: 0x0275
      queue: 3
      aliases: [ConfirmationResponse, Evt_Character__ConfirmationResponse_ID]
      brief: [confirmation_type, context, accepted]
    -answers:
      prompts: [Character_ConfirmationRequest confirmation_type=$confirmation_type context=$context]
      replies:
        - Character_ConfirmationDone context=$context
        - own_motion
        - Fellowship_*
        - Allegiance_AllegianceUpdate*
        - Item_UpdateObject
      later: [Communication_HearDirectSpeech sustains, dialogue]
      lingers: 5
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: confirmation_type
        type: u4
        enum: confirmation_type
      - id: context
        type: u4
        -role: context
      - id: accepted
        type: u4
        -role: boolean
  character_confirmation_done:
    doc: Withdraws a question that is still open.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventConfirmationDone.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_ConfirmationDone
      direction: s2c
      envelope: game_event
      opcode: 0x0276
      queue: 9
      aliases: [CharacterConfirmationDone, Evt_Character__ConfirmationDone_ID]
      brief: [confirmation_type, context]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: confirmation_type
        type: u4
        enum: confirmation_type
      - id: context
        type: u4
        -role: context
  character_add_short_cut:
    doc: Puts an item or a spell on the shortcut bar.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddShortcut.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_AddShortCut
      direction: c2s
      envelope: game_action
      opcode: 0x019c
      queue: 3
      aliases: [AddShortCut, Evt_Character__AddShortCut_ID]
      brief: [index, object_id, spell_id]
    -answers: none
    -confidence: confirmed
    -evidence:
      - in_retail_captures
      - ace_reads_aclogview_agrees
      - The community's protocol.xml has the same bytes, but splits the spell id into an id and a layer.
    seq:
      - id: index
        type: s4
        doc: The place on the bar, from 0.
      - id: object_id
        type: u4
        -role: object_id
      - id: spell_id
        type: u4
        -role: spell_id
  character_remove_short_cut:
    doc: Clears a place on the shortcut bar.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveShortcut.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_RemoveShortCut
      direction: c2s
      envelope: game_action
      opcode: 0x019d
      queue: 3
      aliases: [RemoveShortCut, Evt_Character__RemoveShortCut_ID]
      brief: [index]
    -answers: none
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: index
        type: u4
        doc: The place on the shortcut bar, from 0.
  character_add_spell_favorite:
    doc: Puts a spell on a spell bar.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddSpellFavorite.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_AddSpellFavorite
      direction: c2s
      envelope: game_action
      opcode: 0x01e3
      queue: 3
      aliases: [AddSpellFavorite, Evt_Character__AddSpellFavorite_ID]
      brief: [spell_id, index, spell_bar]
    -answers: none
    -confidence: confirmed
    -evidence:
      - ace_reads_aclogview_agrees
      - The community's protocol.xml has the same bytes, but splits the spell id into an id and a layer.
    seq:
      - id: spell_id
        type: u4
        -role: spell_id
      - id: index
        type: u4
        doc: The place on the bar, from 0.
      - id: spell_bar
        type: u4
        doc: Which bar, from 0 to 7.
  character_remove_spell_favorite:
    doc: Takes a spell off a spell bar.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveSpellFavorite.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_RemoveSpellFavorite
      direction: c2s
      envelope: game_action
      opcode: 0x01e4
      queue: 3
      aliases: [RemoveSpellFavorite, Evt_Character__RemoveSpellFavorite_ID]
      brief: [spell_id, spell_bar]
    -answers: none
    -confidence: confirmed
    -evidence:
      - ace_reads_aclogview_agrees
      - The community's protocol.xml has the same bytes, but splits the spell id into an id and a layer.
    seq:
      - id: spell_id
        type: u4
        -role: spell_id
      - id: spell_bar
        type: u4
        doc: Which bar, from 0 to 7.
  character_spellbook_filter_event:
    doc: Saves which schools and levels the spell book shows.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSpellbookFilter.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_SpellbookFilterEvent
      direction: c2s
      envelope: game_action
      opcode: 0x0286
      queue: 3
      aliases: [SpellbookFilter, Evt_Character__SpellbookFilterEvent_ID]
      brief: [filters]
    -answers: none
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: filters
        type: u4
        -flags: character_enums::spell_book_filter
  character_set_desired_component_level:
    doc: Sets how many of a spell component to restock at a vendor.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetDesiredComponentLevel.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_SetDesiredComponentLevel
      direction: c2s
      envelope: game_action
      opcode: 0x0224
      queue: 3
      aliases: [SetDesiredComponentLevel, Evt_Character__SetDesiredComponentLevel_ID]
      brief: [class_id, amount]
    -answers: none
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: class_id
        type: u4
        -role: class_id
      - id: amount
        type: u4
        doc: How many to have after buying.
  character_tele_to_lifestone:
    doc: Recalls the character to its lifestone.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToLifestone.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_TeleToLifestone
      direction: c2s
      envelope: game_action
      opcode: 0x0063
      queue: 3
      aliases: [TeleToLifestone, Evt_Character__TeleToLifestone_ID]
    -answers:
      replies: [recalling, Communication_WeenieError error=i_teleported]
      ends: [Effects_PlayerTeleport]
      refusals: [Communication_WeenieError error!=i_teleported]
      within: 20
    -confidence: confirmed
    -evidence: [in_retail_captures, ace_reads_empty_aclogview_agrees, xml_agrees]
  character_tele_to_marketplace:
    doc: Recalls the character to the Marketplace.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToMarketplace.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_TeleToMarketplace
      direction: c2s
      envelope: game_action
      opcode: 0x028d
      queue: 3
      aliases: [TeleToMarketPlace, Evt_Character__TeleToMarketplace_ID]
    -answers:
      replies: [recalling, Communication_WeenieError error=i_teleported]
      ends: [Effects_PlayerTeleport]
      refusals: [Communication_WeenieError error!=i_teleported]
      within: 20
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  character_tele_to_pk_arena:
    doc: Recalls a player killer to an arena.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToPkArena.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_TeleToPKArena
      direction: c2s
      envelope: game_action
      opcode: 0x0027
      queue: 3
      aliases: [TeleToPkArena, Evt_Character__TeleToPKArena_ID]
      chance: place
    -answers:
      replies: [recalling, Communication_WeenieError error=i_teleported]
      ends: [Effects_PlayerTeleport]
      refusals: [Communication_WeenieError error!=i_teleported]
      within: 20
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  character_tele_to_pkl_arena:
    doc: Recalls a player killer lite to an arena.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToPklArena.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_TeleToPKLArena
      direction: c2s
      envelope: game_action
      opcode: 0x0026
      queue: 3
      aliases: [TeleToPklArena, Evt_Character__TeleToPKLArena_ID]
      chance: place
    -answers:
      replies: [recalling, Communication_WeenieError error=i_teleported]
      ends: [Effects_PlayerTeleport]
      refusals: [Communication_WeenieError error!=i_teleported]
      within: 20
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  character_enter_pklite:
    doc: Makes the character a player killer lite.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionEnterPkLite.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_EnterPKLite
      direction: c2s
      envelope: game_action
      opcode: 0x028f
      queue: 3
      aliases: [EnterPkLite, Evt_Character__EnterPKLite_ID]
    -answers:
      replies: [own_motion, remarks, Qualities_PrivateUpdateInt key=combat_mode]
      ends: [Qualities_*UpdateInt key=player_killer_status]
      refusals: [Communication_WeenieError error!=you_are_now_pk_lite]
      within: 10
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  character_suicide:
    doc: Kills the character at the player's own request.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDie.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_Suicide
      direction: c2s
      envelope: game_action
      opcode: 0x0279
      queue: 3
      aliases: [Suicide, Evt_Character__Suicide_ID, GameActionDie]
    -answers:
      replies:
        - Communication_HearSpeech sender_id=player
        - Combat_HandlePlayerDeathEvent object_id=player
        - Qualities_PrivateUpdate* together
        - Magic_*Enchantment* together
        - own_motion
        - remarks
      ends: [Combat_HandleVictimNotificationEventSelf sustains]
      refusals: [Communication_WeenieError error!=you_killed_yourself]
      later: [teleport]
      within: 15
      lingers: 10
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  character_query_age:
    doc: Asks how long a character has been played.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_QueryAge
      direction: c2s
      envelope: game_action
      opcode: 0x01c2
      queue: 3
      aliases: [QueryAge, Evt_Character__QueryAge_ID]
      brief: [object_id]
    -answers:
      ends: [Character_QueryAgeResponse]
    -confidence: likely
    -evidence: [aclogview_reads, xml_agrees]
    -compatibility:
      - ACE reads the id as a string, and then ignores it.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  character_query_age_response:
    doc: Tells how long a character has been played.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventQueryAgeResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_QueryAgeResponse
      direction: s2c
      envelope: game_event
      opcode: 0x01c3
      queue: 9
      aliases: [QueryAgeResponse, Evt_Character__QueryAgeResponse_ID]
      brief: [name, age]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
        doc: Empty for the player's own character.
      - id: age
        type: primitives::pstring
        -role: game_text
        -volatile: true
  character_query_birth:
    doc: Asks when a character was created.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_QueryBirth
      direction: c2s
      envelope: game_action
      opcode: 0x01c4
      queue: 3
      aliases: [QueryBirth, Evt_Character__QueryBirth_ID]
      brief: [object_id]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: likely
    -evidence: [aclogview_reads, xml_agrees]
    -compatibility:
      - ACE reads the id as a string, and then ignores it.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  character_add_player_permission:
    doc: Lets another player loot the character's corpse.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddPlayerPermission.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_AddPlayerPermission
      direction: c2s
      envelope: game_action
      opcode: 0x0219
      queue: 3
      aliases: [AddPlayerPermission, Evt_Character__AddPlayerPermission_ID]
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
  character_remove_player_permission:
    doc: Takes back a player's leave to loot the character's corpse.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemovePlayerPermission.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_RemovePlayerPermission
      direction: c2s
      envelope: game_action
      opcode: 0x021a
      queue: 3
      aliases: [RemovePlayerPermission, Evt_Character__RemovePlayerPermission_ID]
      brief: [name]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence:
      - ace_reads_aclogview_agrees
      - The community's protocol.xml gives it the opcode 0x0220, which belongs to a retired house command.
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  character_display_player_consent_list:
    doc: Asks whose corpses the character may loot.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDisplayPlayerConsentList.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_DisplayPlayerConsentList
      direction: c2s
      envelope: game_action
      opcode: 0x0217
      queue: 3
      aliases: [DisplayPlayerConsentList, Evt_Character__DisplayPlayerConsentList_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  character_remove_from_player_consent_list:
    doc: Gives up the leave to loot one player's corpse.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveFromPlayerConsentList.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_RemoveFromPlayerConsentList
      direction: c2s
      envelope: game_action
      opcode: 0x0218
      queue: 3
      aliases: [RemoveFromPlayerConsentList, Evt_Character__RemoveFromPlayerConsentList_ID]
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
  character_clear_player_consent_list:
    doc: Gives up the leave to loot anyone's corpse.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionClearPlayerConsentList.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_ClearPlayerConsentList
      direction: c2s
      envelope: game_action
      opcode: 0x0216
      queue: 3
      aliases: [ClearPlayerConsentList, Evt_Character__ClearPlayerConsentList_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  character_abuse_log_request:
    doc: Reports another player for abuse.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_AbuseLogRequest
      direction: c2s
      envelope: game_action
      opcode: 0x0140
      queue: 3
      aliases: [AbuseLogRequest, Evt_Character__AbuseLogRequest_ID]
      brief: [name, text]
    -answers:
      replies: [remarks]
    -confidence: likely
    -evidence: [aclogview_reads, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: status
        type: u4
        -default: 1
        doc: Its meaning is not known.
      - id: text
        type: primitives::pstring
        -role: typed_text
  character_start_barber:
    doc: Opens the barber's window with the character's present looks.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventStartBarber.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_StartBarber
      direction: s2c
      envelope: game_event
      opcode: 0x0075
      queue: 9
      aliases: [StartBarber, Evt_Character__StartBarber_ID]
      brief: [appearance.setup_id, appearance.head_object_id]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The community's protocol.xml wrongly packs the ids.
    seq:
      - id: appearance
        type: barber_appearance
  character_finish_barber:
    doc: Submits the looks chosen at the barber's.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionFinishBarber.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_FinishBarber
      direction: c2s
      envelope: game_action
      opcode: 0x0311
      queue: 3
      aliases: [FinishBarber, Evt_Character__FinishBarber_ID]
      brief: [appearance.setup_id, appearance.head_object_id]
    -answers:
      prompts: [Character_StartBarber]
      replies: [Qualities_Private*DataId*]
      ends: [Item_ObjDescEvent object_id=player]
    -confidence: confirmed
    -evidence:
      - aclogview_reads
      - ACE reads the same sixteen words.
      - The community's protocol.xml wrongly packs the ids.
    seq:
      - id: appearance
        type: barber_appearance
  barber_appearance:
    doc: The parts of a character's looks that a barber can change.
    seq:
      - id: base_palette_id
        type: u4
        -role: data_id
      - id: head_object_id
        type: u4
        -role: data_id
      - id: head_texture_id
        type: u4
        -role: data_id
      - id: default_head_texture_id
        type: u4
        -role: data_id
      - id: eyes_texture_id
        type: u4
        -role: data_id
      - id: default_eyes_texture_id
        type: u4
        -role: data_id
      - id: nose_texture_id
        type: u4
        -role: data_id
      - id: default_nose_texture_id
        type: u4
        -role: data_id
      - id: mouth_texture_id
        type: u4
        -role: data_id
      - id: default_mouth_texture_id
        type: u4
        -role: data_id
      - id: skin_palette_id
        type: u4
        -role: data_id
      - id: hair_palette_id
        type: u4
        -role: data_id
      - id: eyes_palette_id
        type: u4
        -role: data_id
      - id: setup_id
        type: u4
        -role: data_id
      - id: option1
        type: s4
        doc: A switch that some heritages have, such as the one that stops an Empyrean floating.
      - id: option2
        type: s4
        -default: 0
        doc: No use is known.
enums:
  confirmation_type:
    0: undef
    1: swear_allegiance
    2: alter_skill
    3: alter_attribute
    4: fellowship
    5: craft_interaction
    6: augmentation
    7: yes_no
