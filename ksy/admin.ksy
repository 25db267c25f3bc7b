meta:
  id: admin
  title: "Asheron's Call: staff commands, plugin queries and portal storms"
  imports:
    - geometry
    - primitives
  endian: le
types:
  admin_environs:
    doc: Changes the fog, or plays an ambient sound.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageAdminEnvirons.cs
    -message:
      name: Admin_Environs
      direction: s2c
      envelope: none
      opcode: 0xea60
      queue: 9
      aliases: [AdminEnvirons, Evt_Admin__Environs_ID]
      brief: [change]
    -confidence: likely
    -evidence: [ace_writes, xml_agrees]
    seq:
      - id: change
        type: u4
        enum: environment_change
  admin_send_admin_get_server_version:
    doc: Asks which version the server runs.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/GetServerVersionHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Admin_SendAdminGetServerVersion
      direction: c2s
      envelope: none
      opcode: 0xf7cc
      queue: 2
      aliases: [GetServerVersion, Evt_Admin__GetServerVersion_ID]
    -answers:
      replies: [remarks]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  admin_send_admin_restore_character:
    doc: Restores a character that awaits deletion.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
    -message:
      name: Admin_SendAdminRestoreCharacter
      direction: c2s
      envelope: none
      opcode: 0xf7d9
      queue: 2
      aliases: [CharacterRestore, Evt_Admin__AdminRestoreCharacter_ID]
      brief: [object_id, name]
    -answers:
      ends: [Character_CharGenVerificationResponse result=ok]
      refusals: [Character_CharGenVerificationResponse result!=ok, Character_CharacterError]
      within: 10
    -confidence: likely
    -evidence: [aclogview_reads, xml_agrees]
    -compatibility:
      - ACE reads only the id.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: name
        type: primitives::pstring
        -role: player_name
        doc: The retail client leaves it empty.
      - id: account
        type: primitives::pstring
        -role: account
        doc: The retail client leaves it empty.
  admin_receive_account_data:
    doc: Lists accounts for a member of staff.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L8352
    -message:
      name: Admin_ReceiveAccountData
      direction: s2c
      envelope: none
      opcode: 0xf7ca
      queue: 9
      aliases: [Evt_Admin__ReceiveAccountData_ID]
      brief: [accounts.account]
    -confidence: unverified
    -evidence: [xml_only]
    -questions:
      - The meaning of the first word is not known.
    seq:
      - id: unknown
        type: u4
        doc: Its meaning is not known.
      - id: num_accounts
        type: u4
        valid:
          max: 1000000
      - id: accounts
        type: account_record
        repeat: expr
        repeat-expr: num_accounts
  admin_receive_player_data:
    doc: Lists characters for a member of staff.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L8356
    -message:
      name: Admin_ReceivePlayerData
      direction: s2c
      envelope: none
      opcode: 0xf7cb
      queue: 9
      aliases: [Evt_Admin__ReceivePlayerData_ID]
      brief: [players.name]
    -confidence: unverified
    -evidence: [xml_only]
    -questions:
      - The meaning of the first word is not known.
    seq:
      - id: unknown
        type: s4
        doc: Its meaning is not known.
      - id: num_players
        type: u4
        valid:
          max: 1000000
      - id: players
        type: player_record
        repeat: expr
        repeat-expr: num_players
  advocate_teleport:
    doc: Teleports a member of staff to a place picked on the map.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAdvocateTeleport.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Advocate.cs
    -message:
      name: Advocate_Teleport
      direction: c2s
      envelope: game_action
      opcode: 0x00d6
      queue: 3
      aliases: [AdvocateTeleport, Evt_Advocate__Teleport_ID]
      brief: [name, position]
    -answers:
      replies: [teleport, remarks]
      ends: [Effects_PlayerTeleport]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    -questions:
      - The authors of aclogview found none in retail captures.
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
        doc: Whom to teleport.
      - id: position
        type: geometry::position
  admin_query_plugin_list:
    doc: Asks the client which plugins it runs.
    doc-ref:
      - The retail client's CM_Admin, which has no public source
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/PacketOpcode.cs#L428
    -message:
      name: Admin_QueryPluginList
      direction: s2c
      envelope: game_event
      opcode: 0x02ae
      queue: 9
      aliases: [AdminQueryPluginList, Evt_Admin__Recv_QueryPluginList_ID]
      brief: [context]
    -confidence: likely
    -evidence:
      - The retail client's CM_Admin reads this layout. The community's protocol.xml has an empty body.
    seq:
      - id: context
        type: u4
        -role: context
  admin_query_plugin_list_response:
    doc: Lists the plugins that the client runs.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L7359
    -message:
      name: Admin_QueryPluginListResponse
      direction: c2s
      envelope: game_action
      opcode: 0x02af
      queue: 3
      aliases: [QueryPluginListResponse, Evt_Admin__QueryPluginListResponse_ID]
      brief: [context, plugins]
    -answers:
      prompts: [Admin_QueryPluginList context=$context]
    -confidence: confirmed
    -evidence:
      - The retail client's CM_Admin writes this layout, and the community's protocol.xml agrees.
    seq:
      - id: context
        type: u4
        -role: context
      - id: plugins
        type: primitives::pstring
        doc: The plugins' names, in one string.
  admin_query_plugin:
    doc: Asks the client about one plugin.
    doc-ref:
      - The retail client's CM_Admin, which has no public source
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/PacketOpcode.cs#L431
    -message:
      name: Admin_QueryPlugin
      direction: s2c
      envelope: game_event
      opcode: 0x02b1
      queue: 9
      aliases: [AdminQueryPlugin, Evt_Admin__Recv_QueryPlugin_ID]
      brief: [context, plugin_name]
    -confidence: likely
    -evidence:
      - The retail client's CM_Admin reads this layout. The community's protocol.xml has an empty body.
    seq:
      - id: context
        type: u4
        -role: context
      - id: plugin_name
        type: primitives::pstring
        doc: The plugin that was asked about.
  admin_query_plugin_response:
    doc: Describes one of the client's plugins.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L7363
    -message:
      name: Admin_QueryPluginResponse
      direction: c2s
      envelope: game_action
      opcode: 0x02b2
      queue: 3
      aliases: [QueryPluginResponse, Evt_Admin__QueryPluginResponse_ID]
      brief: [context, success, plugin_name]
    -answers:
      prompts: [Admin_QueryPlugin context=$context]
    -confidence: confirmed
    -evidence:
      - The retail client's CM_Admin writes this layout, and the community's protocol.xml agrees.
    seq:
      - id: context
        type: u4
        -role: context
      - id: success
        type: u4
        -role: boolean
      - id: plugin_name
        type: primitives::pstring
        doc: The plugin that was asked about.
      - id: author
        type: primitives::pstring
        -role: typed_text
      - id: email
        type: primitives::pstring
        -role: typed_text
      - id: web_page
        type: primitives::pstring
        -role: typed_text
  admin_query_plugin_response2:
    doc: Passes a plugin's description on to the member of staff who asked.
    doc-ref:
      - The retail client's CM_Admin, which has no public source
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/PacketOpcode.cs#L433
    -message:
      name: Admin_QueryPluginResponse2
      direction: s2c
      envelope: game_event
      opcode: 0x02b3
      queue: 9
      aliases: [AdminQueryPluginResponse, Evt_Admin__Recv_QueryPluginResponse_ID]
      brief: [player_name, plugin_name]
    -confidence: likely
    -evidence:
      - The retail client's CM_Admin reads this layout. The community's protocol.xml has an empty body.
    -questions:
      - The client does not name the last string. It is taken to be the web page, as in the action.
    seq:
      - id: player_name
        type: primitives::pstring
        -role: player_name
      - id: plugin_name
        type: primitives::pstring
        doc: The plugin that was asked about.
      - id: author
        type: primitives::pstring
        -role: typed_text
      - id: email
        type: primitives::pstring
        -role: typed_text
      - id: web_page
        type: primitives::pstring
        -role: typed_text
  misc_portal_storm_brewing:
    doc: Warns that the area is crowded enough for a portal storm.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPortalStormBrewing.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Misc.cs
    -message:
      name: Misc_PortalStormBrewing
      direction: s2c
      envelope: game_event
      opcode: 0x02c9
      queue: 9
      aliases: [MiscPortalStormBrewing, Evt_Misc__PortalStormBrewing_ID]
      brief: [extent]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE sends it only on a developer's command.
    seq:
      - id: extent
        type: f4
        doc: Above 0 it starts the client's storm timer, and otherwise clears it. ACE sends 0.4.
  misc_portal_storm_imminent:
    doc: Warns that a portal storm is about to strike.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPortalStormImminent.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Misc.cs
    -message:
      name: Misc_PortalStormImminent
      direction: s2c
      envelope: game_event
      opcode: 0x02ca
      queue: 9
      aliases: [MiscPortalStormImminent, Evt_Misc__PortalStormImminent_ID]
      brief: [extent]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE sends it only on a developer's command.
    seq:
      - id: extent
        type: f4
        doc: Above 0 it starts the client's storm timer, and otherwise clears it. ACE sends 0.6.
  misc_portal_storm:
    doc: Says that a portal storm has carried the character away.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPortalStorm.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Misc.cs
    -message:
      name: Misc_PortalStorm
      direction: s2c
      envelope: game_event
      opcode: 0x02cb
      queue: 9
      aliases: [MiscPortalStorm, Evt_Misc__PortalStorm_ID]
    -confidence: confirmed
    -evidence: [ace_writes_empty_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE sends it only on a developer's command.
  misc_portal_storm_subsided:
    doc: Says that the danger of a portal storm has passed.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPortalStormSubsided.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Misc.cs
    -message:
      name: Misc_PortalStormSubsided
      direction: s2c
      envelope: game_event
      opcode: 0x02cc
      queue: 9
      aliases: [MiscPortalstormSubsided, Evt_Misc__PortalStormSubsided_ID]
    -confidence: confirmed
    -evidence: [ace_writes_empty_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE sends it only on a developer's command.
  account_record:
    doc: One account in a list for staff.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L6739
    seq:
      - id: account
        type: primitives::pstring
        -role: account
      - id: bookie_id
        type: u4
        -volatile: true
  player_record:
    doc: One character in a list for staff.
    doc-ref: https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L6743
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: bookie_id
        type: u4
        -volatile: true
enums:
  environment_change:
    0x00: clear
    0x01: red_fog
    0x02: blue_fog
    0x03: white_fog
    0x04: green_fog
    0x05: black_fog
    0x06: black_fog2
    0x65: roar_sound
    0x66: bell_sound
    0x67: chant1_sound
    0x68: chant2_sound
    0x69: dark_whispers1_sound
    0x6a: dark_whispers2_sound
    0x6b: dark_laugh_sound
    0x6c: dark_wind_sound
    0x6d: dark_speech_sound
    0x6e: drums_sound
    0x6f: ghost_speak_sound
    0x70: breathing_sound
    0x71: howl_sound
    0x72: lost_souls_sound
    0x75: squeal_sound
    0x76: thunder1_sound
    0x77: thunder2_sound
    0x78: thunder3_sound
    0x79: thunder4_sound
    0x7a: thunder5_sound
    0x7b: thunder6_sound
