meta:
  id: login
  title: "Asheron's Call: the character list, entering and leaving the world"
  imports:
    - character_enums
    - primitives
  endian: le
types:
  login_login_character_set:
    doc: Lists the account's characters, for the selection screen.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterList.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: Login_LoginCharacterSet
      direction: s2c
      envelope: none
      opcode: 0xf658
      queue: 9
      aliases: [CharacterList, Evt_Login__CharacterSet_ID]
      brief: [account, active.name, deleted.name]
    -confidence: confirmed
    -evidence:
      - in_emulator_captures
      - ace_writes_aclogview_agrees
      - The retail client's CharacterSet::UnPack reads these fields in this order.
      - xml_agrees
    -compatibility:
      - >-
        ACE always writes a status of 0 and no deleted characters, so some clients mistake both words
        for padding.
      - ACE sends 1 as the grey-out time of any pending deletion, and puts a + before the names of staff.
    -questions:
      - What a status other than 0 means is not known.
    seq:
      - id: status
        type: u4
        -default: 0
        doc: 0 wherever it has been seen.
      - id: num_active
        type: u4
        valid:
          max: 1000
      - id: active
        type: character_identity
        repeat: expr
        repeat-expr: num_active
      - id: num_deleted
        type: u4
        valid:
          max: 1000
      - id: deleted
        type: character_identity
        repeat: expr
        repeat-expr: num_deleted
      - id: num_allowed_characters
        type: u4
        doc: How many character slots the account has.
      - id: account
        type: primitives::pstring
        -role: account
        doc: The account's name as the server spells it. The client echoes this spelling from now on.
      - id: use_turbine_chat
        type: u4
        -role: boolean
      - id: has_throne_of_destiny
        type: u4
        -role: boolean
        doc: Whether the account owns that expansion.
  login_world_info:
    doc: Names the world and tells how many players are connected.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageServerName.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: Login_WorldInfo
      direction: s2c
      envelope: none
      opcode: 0xf7e1
      queue: 9
      aliases: [ServerName, Evt_Login__WorldInfo_ID]
      brief: [name, connections]
    -confidence: confirmed
    -evidence:
      - in_emulator_captures
      - ace_writes_aclogview_agrees
      - The community's protocol.xml has both numbers unsigned.
    seq:
      - id: connections
        type: s4
        -volatile: true
        doc: Players connected now.
      - id: max_connections
        type: s4
        doc: The most players allowed, or -1 for no limit.
      - id: name
        type: primitives::pstring
        -volatile: true
        doc: The world's name.
  login_send_enter_world_request:
    doc: Asks whether the server is ready for a character to enter the world.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/CharacterHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Login_SendEnterWorldRequest
      direction: c2s
      envelope: none
      opcode: 0xf7c8
      queue: 4
      aliases: [CharacterEnterWorldRequest, CLIENT_REQUEST_ENTER_GAME_EVENT]
    -answers:
      ends: [Login_EnterGame_ServerReady]
      refusals: [Character_CharacterError]
      within: 10
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_reads_empty_aclogview_agrees, xml_agrees]
  login_enter_game_server_ready:
    doc: Tells the client to go ahead and name the character that enters.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterEnterWorldServerReady.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Login_EnterGame_ServerReady
      direction: s2c
      envelope: none
      opcode: 0xf7df
      queue: 9
      aliases: [CharacterEnterWorldServerReady, Evt_Character__EnterGame_ServerReady_ID]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_writes_empty_aclogview_agrees, xml_agrees]
  login_send_enter_world:
    doc: Enters the world with a character from the list.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/CharacterHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Login_SendEnterWorld
      direction: c2s
      envelope: none
      opcode: 0xf657
      queue: 4
      aliases: [CharacterEnterWorld, CHARACTER_ENTER_GAME_EVENT]
      brief: [object_id, account]
    -answers:
      ends: [Login_CreatePlayer sustains]
      refusals: [Character_CharacterError, Login_AccountB*]
      later: [arrival]
      until: [Character_LoginCompleteNotification, Login_LogOffCharacter, Login_SendEnterWorldRequest]
      within: 20
      lingers: 3
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: account
        type: primitives::pstring
        -role: account
        doc: Spelled as in the character list, not as typed at login.
  login_log_off_character_c2s:
    doc: Asks to take the character out of the world.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Login_LogOffCharacter
      direction: c2s
      envelope: none
      opcode: 0xf653
      queue: 4
      aliases: [CharacterLogOff, CHARACTER_EXIT_GAME_EVENT]
      brief: [object_id]
    -answers:
      replies:
        - chat_rooms
        - remarks chance
        - own_motion
        - own_effects chance
        - Item_SetState object_id=player
        - Item_StopViewingObjectContents chance
        - Fellowship_Quit object_id=player chance
        - Fellowship_Disband chance
        - Trade_CloseTrade chance
      ends: [Login_LogOffCharacter]
      later: [Login_LoginCharacterSet, Login_WorldInfo]
      within: 25
      lingers: 1
    -confidence: confirmed
    -evidence:
      - aclogview_reads
      - The retail client's Proto_UI::LogOffCharacter writes the id, which the community's protocol.xml lacks.
    -compatibility:
      - ACE ignores the id.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  login_log_off_character_s2c:
    doc: Confirms that the character has left the world.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterLogOff.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Login_LogOffCharacter
      direction: s2c
      envelope: none
      opcode: 0xf653
      queue: 9
      aliases: [CharacterLogOff, CHARACTER_EXIT_GAME_EVENT]
    -confidence: confirmed
    -evidence: [ace_writes_empty_aclogview_agrees, xml_agrees]
  character_character_error:
    doc: Reports why logging on, entering the world or deleting a character failed.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterError.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Character.cs
    -message:
      name: Character_CharacterError
      direction: s2c
      envelope: none
      opcode: 0xf659
      queue: 9
      aliases: [CharacterError, CHARACTER_ERROR_EVENT]
      brief: [error]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: error
        type: u4
        enum: character_error
  character_character_delete_c2s:
    doc: Asks to delete a character.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/CharacterHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Character_CharacterDelete
      direction: c2s
      envelope: none
      opcode: 0xf655
      queue: 4
      aliases: [CharacterDelete, CHARACTER_DELETE_EVENT]
      brief: [account, slot]
    -answers:
      replies: [Character_CharacterDelete, Login_WorldInfo]
      ends: [Login_LoginCharacterSet]
      refusals: [Character_CharacterError]
      within: 10
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: account
        type: primitives::pstring
        -role: account
      - id: slot
        type: s4
        -volatile: true
        doc: The character's place in the character list, from 0.
  character_character_delete_s2c:
    doc: Confirms that a character is marked for deletion.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterDelete.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Character_CharacterDelete
      direction: s2c
      envelope: none
      opcode: 0xf655
      queue: 9
      aliases: [CharacterDelete, CHARACTER_DELETE_EVENT]
    -confidence: confirmed
    -evidence: [ace_writes_empty_aclogview_agrees, xml_agrees]
  character_send_char_gen_result:
    doc: Asks to create a character with the choices made on the creation screens.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/CharacterHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Character_SendCharGenResult
      direction: c2s
      envelope: none
      opcode: 0xf656
      queue: 4
      aliases: [CharacterCreate, CHARACTER_CREATE_EVENT]
      brief: [name, heritage, gender]
    -answers:
      ends: [Character_CharGenVerificationResponse result=ok]
      refusals: [Character_CharGenVerificationResponse result!=ok, Character_CharacterError]
      within: 10
    -confidence: confirmed
    -evidence:
      - in_retail_captures
      - aclogview_reads
      - ACE reads the same fields, up to the checksum.
      - >-
        The community's protocol.xml repeats the account, and has the wrong types for heritage, gender
        and the shades.
    -compatibility:
      - ACE does not read the checksum.
    seq:
      - id: account
        type: primitives::pstring
        -role: account
      - id: version
        type: u4
        -default: 1
        doc: Always 1. ACE skips it.
      - id: heritage
        type: u4
        enum: character_enums::heritage_group
      - id: gender
        type: u4
        enum: character_enums::gender
      - id: eyes_strip
        type: s4
        doc: This and the other styles are indexes into the choices that the heritage and gender offer.
      - id: nose_strip
        type: s4
        doc: An index, from 0, into the choices that the portal DAT lists for the heritage and gender.
      - id: mouth_strip
        type: s4
        doc: An index, from 0, into the choices that the portal DAT lists for the heritage and gender.
      - id: hair_color
        type: s4
        doc: An index, from 0, into the choices that the portal DAT lists for the heritage and gender.
      - id: eye_color
        type: s4
        doc: An index, from 0, into the choices that the portal DAT lists for the heritage and gender.
      - id: hair_style
        type: s4
        doc: An index, from 0, into the choices that the portal DAT lists for the heritage and gender.
      - id: headgear_style
        type: s4
        doc: -1 for a bare head.
      - id: headgear_color
        type: u4
        doc: The garment's palette template.
      - id: shirt_style
        type: s4
        doc: An index, from 0, into the choices that the portal DAT lists for the heritage and gender.
      - id: shirt_color
        type: u4
        doc: The garment's palette template.
      - id: trousers_style
        type: s4
        doc: An index, from 0, into the choices that the portal DAT lists for the heritage and gender.
      - id: trousers_color
        type: u4
        doc: The garment's palette template.
      - id: footwear_style
        type: s4
        doc: An index, from 0, into the choices that the portal DAT lists for the heritage and gender.
      - id: footwear_color
        type: u4
        doc: The garment's palette template.
      - id: skin_shade
        type: f8
        -unit: fraction
        -range: [-1, 1]
        doc: This and the other shades run from 0 to 1.
      - id: hair_shade
        type: f8
        -unit: fraction
        -range: [-1, 1]
        doc: From 0 to 1. Picks one palette of the color's set.
      - id: headgear_shade
        type: f8
        -unit: fraction
        -range: [-1, 1]
        doc: From 0 to 1. Picks one palette of the color's set.
      - id: shirt_shade
        type: f8
        -unit: fraction
        -range: [-1, 1]
        doc: From 0 to 1. Picks one palette of the color's set.
      - id: trousers_shade
        type: f8
        -unit: fraction
        -range: [-1, 1]
        doc: From 0 to 1. Picks one palette of the color's set.
      - id: footwear_shade
        type: f8
        -unit: fraction
        -range: [-1, 1]
        doc: From 0 to 1. Picks one palette of the color's set.
      - id: template_index
        type: s4
        doc: The profession that the player started from.
      - id: strength
        type: s4
        doc: Starting points, from 10 to 100.
      - id: endurance
        type: s4
        doc: Starting points, from 10 to 100.
      - id: coordination
        type: s4
        doc: Starting points, from 10 to 100.
      - id: quickness
        type: s4
        doc: Starting points, from 10 to 100.
      - id: focus
        type: s4
        doc: Starting points, from 10 to 100.
      - id: self_attribute
        type: s4
        doc: The game calls it Self, which is a reserved word in Rust.
      - id: slot
        type: s4
        -volatile: true
        doc: The place that the character takes in the character list.
      - id: class_id
        type: u4
        -role: class_id
      - id: num_skills
        type: u4
        valid:
          max: 1000
      - id: skills
        type: u4
        enum: character_enums::skill_advancement_class
        repeat: expr
        repeat-expr: num_skills
        doc: One entry for each skill number, from 0.
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: start_area
        type: u4
        doc: An index, from 0, into the portal DAT's starting towns.
      - id: is_admin
        type: u4
        -role: boolean
      - id: is_envoy
        type: u4
        -role: boolean
      - id: checksum
        type: s4
        doc: >-
          The sum of the heritage, the gender, the three strips, the hair and eye colours, the five
          styles, the template and the six attributes.
  character_char_gen_verification_response:
    doc: Answers a request to create or restore a character.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterCreateResponse.cs
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCharacterRestore.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Character_CharGenVerificationResponse
      direction: s2c
      envelope: none
      opcode: 0xf643
      queue: 9
      aliases: [CharacterCreateResponse, CharacterRestoreResponse, CHARACTER_GENERATION_VERIFICATION_RESPONSE_EVENT]
      brief: [result, character.guid, character.name]
    -confidence: confirmed
    -evidence:
      - in_retail_captures
      - ace_writes_aclogview_agrees
      - The result codes are ACE's and aclogview's; the community's protocol.xml lacks 2 and misnames 6.
    seq:
      - id: result
        type: u4
        enum: char_gen_result
      - id: character
        type: character_identity
        if: result == char_gen_result::ok
  login_account_banned:
    doc: Turns away a banned account.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageAccountBanned.cs
    -message:
      name: Login_AccountBanned
      direction: s2c
      envelope: none
      opcode: 0xf7c1
      queue: 9
      aliases: [AccountBanned, ACCOUNT_BANNED_EVENT]
      brief: [seconds_remaining, text]
    -confidence: likely
    -evidence:
      - ace_writes
      - >-
        The community's protocol.xml has the same two fields, and calls the number the time at which the
        ban ends.
    -compatibility:
      - ACE can leave out the text.
    -questions:
      - Whether retail servers sent the time left or a date is not established.
    seq:
      - id: seconds_remaining
        type: u4
        -role: time
      - id: text
        type: primitives::pstring
        if: not _io.eof
        -role: game_text
  login_account_booted:
    doc: Throws the account off the server, with the reason to show.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageBootAccount.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Login_AccountBooted
      direction: s2c
      envelope: none
      opcode: 0xf7dc
      queue: 9
      aliases: [AccountBoot, ACCOUNT_BOOTED_EVENT, GameMessageBootAccount]
      brief: [text, extra_text]
    -confidence: confirmed
    -evidence:
      - in_emulator_captures
      - ace_writes_aclogview_agrees
      - The second string rests on the community's protocol.xml alone.
    -compatibility:
      - ACE writes one string or none.
    seq:
      - id: text
        type: primitives::pstring
        if: not _io.eof
        -role: game_text
      - id: extra_text
        type: primitives::pstring
        if: not _io.eof
        -role: game_text
  login_awaiting_subscription_expiration:
    doc: Warns that the account's subscription is about to run out.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L8264
    -message:
      name: Login_AwaitingSubscriptionExpiration
      direction: s2c
      envelope: none
      opcode: 0xf651
      queue: 9
      aliases: [EXPIRE_WARNING_EVENT]
      brief: [seconds_remaining]
    -confidence: unverified
    -evidence: [xml_only]
    seq:
      - id: seconds_remaining
        type: u4
        -role: time
  character_set_player_visual_desc:
    doc: Shows an alert to the user. Despite its name, it describes no appearance.
    doc-ref:
      - The retail client's UIQueueManager::ProcessNetBlobData, which has no public source
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/PacketOpcode.cs#L505
    -message:
      name: Character_SetPlayerVisualDesc
      direction: s2c
      envelope: none
      opcode: 0xf630
      queue: 9
      aliases: [USER_ALERT_EVENT]
      brief: [text]
    -confidence: likely
    -evidence:
      - >-
        The retail client's UIQueueManager::ProcessNetBlobData reads one string, and aclogview names the
        opcode a user alert.
      - The community's protocol.xml guesses at a visual description instead.
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
  character_identity:
    doc: One character of an account.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L85
    -orig-id: CharacterIdentity
    seq:
      - id: guid
        type: u4
        -role: object_id
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: seconds_greyed_out
        type: u4
        -role: time
        doc: Not 0 while the character awaits deletion, and so cannot enter the world.
enums:
  char_gen_result:
    0: undef
    1: ok
    2: pending
    3: name_in_use
    4: name_banned
    5: corrupt
    6: database_down
    7: admin_privilege_denied
  character_error:
    0: undef
    1: logon
    2: logged_on
    3: account_logon
    4: server_crash
    5: logoff
    6: delete
    7: no_premade
    8: account_in_use
    9: account_invalid
    10: account_doesnt_exist
    11: enter_game_generic
    12: enter_game_stress_account
    13: enter_game_character_in_world
    14: enter_game_player_account_missing
    15: enter_game_character_not_owned
    16: enter_game_character_in_world_server
    17: enter_game_old_character
    18: enter_game_corrupt_character
    19: enter_game_start_server_down
    20: enter_game_couldnt_place_character
    21: logon_server_full
    22: character_is_booted
    23: enter_game_character_locked
    24: subscription_expired
