meta:
  id: chat
  title: "Asheron's Call: speech, tells, emotes, channels and notices"
  imports:
    - chat_enums
    - error_enums
    - primitives
  endian: le
types:
  communication_talk:
    doc: Says something to everyone nearby.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTalk.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_Talk
      direction: c2s
      envelope: game_action
      opcode: 0x0015
      queue: 3
      aliases: [Talk, Evt_Communication__Talk_ID]
      brief: [text]
    -answers:
      replies:
        - Communication_TransientString
        - Communication_TextboxString $text~^[@/]
        - Communication_ChannelBroadcast $text~^[@/] chance
        - arrival $text~^[@/]
      ends:
        - Communication_HearSpeech sender_id=player text=$text $text!~^[@/]
      within: 1
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
        -chance-texts:
          contents:
            - '(?i)@ciloot .+'
          pick:
            - '(?i)@cirand .+'
          amount:
            - '(?i)@lootgen .+'
  communication_hear_speech:
    doc: Delivers what a player or creature nearby said.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageHearSpeech.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_HearSpeech
      direction: s2c
      envelope: none
      opcode: 0x02bb
      queue: 9
      aliases: [HearSpeech, Evt_Communication__HearSpeech_ID]
      brief: [sender_name, text, text_type]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
      - id: sender_name
        type: primitives::pstring
        -role: object_name
      - id: sender_id
        type: u4
        -role: object_id
      - id: text_type
        type: u4
        enum: chat_enums::text_type
  communication_hear_ranged_speech:
    doc: Delivers speech that carries a given distance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageHearRangedSpeech.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_HearRangedSpeech
      direction: s2c
      envelope: none
      opcode: 0x02bc
      queue: 9
      aliases: [HearRangedSpeech, Evt_Communication__HearRangedSpeech_ID]
      brief: [sender_name, text, text_type]
    -confidence: confirmed
    -evidence: [in_retail_captures, ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
      - id: sender_name
        type: primitives::pstring
        -role: object_name
      - id: sender_id
        type: u4
        -role: object_id
      - id: range
        type: f4
        doc: How far the speech carries, in metres.
      - id: text_type
        type: u4
        enum: chat_enums::text_type
  communication_talk_direct:
    doc: Sends a tell to a player or creature, by id.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTalkDirect.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_TalkDirect
      direction: c2s
      envelope: game_action
      opcode: 0x0032
      queue: 3
      aliases: [TalkDirect, Evt_Communication__TalkDirect_ID]
      brief: [target_id, text]
    -answers:
      replies: [remarks, Communication_HearDirectSpeech sender_id=player]
      ends: [Communication_TextboxString text_type=outgoing_tell]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
      - id: target_id
        type: u4
        -role: object_id
  communication_talk_direct_by_name:
    doc: Sends a tell to a player, by name.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTell.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_TalkDirectByName
      direction: c2s
      envelope: game_action
      opcode: 0x005d
      queue: 3
      aliases: [Tell, Evt_Communication__TalkDirectByName_ID]
      brief: [target_name, text]
    -answers:
      replies: [remarks, Communication_HearDirectSpeech sender_id=player]
      ends: [Communication_TextboxString text_type=outgoing_tell]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
      - id: target_name
        type: primitives::pstring
        -role: player_name
  communication_hear_direct_speech:
    doc: Delivers a tell from a player or creature.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventTell.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_HearDirectSpeech
      direction: s2c
      envelope: game_event
      opcode: 0x02bd
      queue: 9
      aliases: [Tell, Evt_Communication__HearDirectSpeech_ID]
      brief: [sender_name, text]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    -questions:
      - The last word is 0 wherever it has been seen, and its bits have no known meaning.
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
      - id: sender_name
        type: primitives::pstring
        -role: object_name
        -chance-texts:
          remark: ['(?:.+ )?Town Crier']
      - id: sender_id
        type: u4
        -role: object_id
      - id: target_id
        type: u4
        -role: object_id
      - id: text_type
        type: u4
        enum: chat_enums::text_type
      - id: secret_flags
        type: u4
        -default: 0
        doc: ACE sends 0. No effect on the client is known.
  communication_emote:
    doc: Acts out text that the player typed.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionEmote.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_Emote
      direction: c2s
      envelope: game_action
      opcode: 0x01df
      queue: 3
      aliases: [Emote, Evt_Communication__Emote_ID]
      brief: [text]
    -answers:
      replies: [remarks]
      ends: [Communication_HearEmote sender_id=player]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
  communication_hear_emote:
    doc: Delivers an emote from a player or creature nearby.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageEmoteText.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_HearEmote
      direction: s2c
      envelope: none
      opcode: 0x01e0
      queue: 9
      aliases: [EmoteText, Evt_Communication__HearEmote_ID]
      brief: [sender_name, text]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: sender_id
        type: u4
        -role: object_id
      - id: sender_name
        type: primitives::pstring
        -role: object_name
      - id: text
        type: primitives::pstring
        -role: typed_text
  communication_soul_emote:
    doc: Sends the text that goes with a pose, such as a wave.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSoulEmote.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_SoulEmote
      direction: c2s
      envelope: game_action
      opcode: 0x01e1
      queue: 3
      aliases: [SoulEmote, Evt_Communication__SoulEmote_ID]
      brief: [text]
    -answers:
      replies: [remarks]
      ends: [Communication_HearSoulEmote sender_id=player]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
  communication_hear_soul_emote:
    doc: Delivers the text that goes with the pose of someone nearby.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSoulEmote.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_HearSoulEmote
      direction: s2c
      envelope: none
      opcode: 0x01e2
      queue: 9
      aliases: [SoulEmote, Evt_Communication__HearSoulEmote_ID]
      brief: [sender_name, text]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: sender_id
        type: u4
        -role: object_id
      - id: sender_name
        type: primitives::pstring
        -role: object_name
      - id: text
        type: primitives::pstring
        -role: typed_text
  communication_textbox_string:
    doc: Prints a line in the chat window.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSystemChat.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_TextboxString
      direction: s2c
      envelope: none
      opcode: 0xf7e0
      queue: 9
      aliases: [ServerMessage, Evt_Communication__TextboxString_ID, GameMessageSystemChat]
      brief: [text, text_type]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
        -chance-texts:
          hit:
            # Each element has four verbs, from the strongest to the weakest.
            - "((?:Critical hit! |Overpower! |Sneak Attack! )*)(?:You|.+(?= \\w+ you for )) \
              (?:(?P<slash>(?:mangle|slash|cut|scratch)e?s?)|(?P<pierce>(?:gore|impale|stab|nick)s?)\
              |(?P<bludgeon>(?:crush|smash|bash|graze)e?s?)|(?P<fire>(?:incinerate|burn|scorch|singe)e?s?)\
              |(?P<cold>(?:freeze|frost|chill|numb)s?)|(?P<acid>(?:dissolve|corrode|sear|blister)s?)\
              |(?P<electric>(?:blast|jolt|shock|spark)s?)|(?P<nether>(?:eradicate|wither|twist|scar)s?)\
              |(?P<health>(?:deplete|siphon|exhaust|drain)s?)|(\\w+)) .+ for (?P<struck>\\d+) points with [^.]+\\.(.*)"
            - '.+ casts .+ and drains (?P<harmed>\d+) points of your \w+\.'
            - 'You resist the spell cast by .+'
            - 'You \w+ .*?(?P<periodic>\d+) points of periodic .+'
            - 'With Surge of .+ (\d+) points .+'
            - '(?:Dirty Fighting!|Aetheria surges on) .+'
            - '(?:Your cloak|The cloak of .+) (?:reduced|weaves) .+'
            - 'Your missile attack hit the environment\.'
          skill:
            - 'You ((?:expertly )?)heal .+ for (?P<healed>\d+) \w+ points\..*'
            - '.+ heals you for (?P<received>\d+) \w+ points\.'
            - 'You cast .+ and (?:restore (?P<restored>\d+)|drain (?P<sapped>\d+)) points of your \w+\.'
            - 'With .+ you (?:restore (?P<restored>\d+)|drain (?P<harmed>\d+)) points of .+'
            - '.+ casts .+ and restores (?P<received>\d+) points of your \w+\.'
            - 'You (?:(?:cast .+ on yourself and )?lose (?P<lost>\d+)|gain (?P<gained>\d+)) points of \D+(?P<passed>\d*).*'
            - 'You have successfully picked the lock!.*'
          failure:
            - '.+ resists your spell'
            - 'You fail to heal .+'
            - '.+ fails to (?:heal you|apply ).*'
            - 'You have failed to pick the lock\..*'
            - 'You (?:fail to (?!affect )|apply .+, but ).+'
            - 'The \w+ energies permeating .+'
          spent:
            - 'The spell consumed the following components: (?P<components>.+)'
            - 'The Mana Stone is destroyed\.'
          item_mana:
            - 'The Mana Stone gives (?P<given>\d[\d,]{0,11}) points of mana to .+?(?:\nYou need (?P<lacking>\d[\d,]{0,11}) more mana .+)?'
          fall:
            - 'You suffer (?P<damage>\d{1,9}) points of (\w+) impact damage\.'
          pick:
            - 'You cannot spawn (?P<classes>.+) in your inventory because it cannot be picked up'
          contents:
            - '.+ has discovered the .+!'
          loss:
            - '(?P<no_item>You''ve lost [\d,]+ Pyreals?!|You have retained all your items\..*)'
            - '(You''ve lost .+)'
          place:
            - 'Your corpse is located at \(([\d.]+[NS], [\d.]+[EW])\)\.'
          remark:
            - '(?:The )?(?:.+ )?Town Crier (?:produces|chortles).+'
          appraisal:
            - '.+ tried and failed to assess you!'
          vitals:
            - 'The .+ (?:restores|takes) (?P<points>\d{1,9}) points of your \w+\.'
          experience:
            - 'You (?:are now|have reached the maximum) level .+\nYou have (?P<available>[\d,.]+) experience points .+'
            - 'Your base .+ skill is now (?P<base>\d{1,9})((?: and has reached its upper limit)?).*'
          enchantment:
            - '.+ cast .+ on [^,]+((?:, (?:refreshing|surpassing|but it is surpassed by) .+)?)'
          decay:
            - 'The spell .+ has expired\.'
            - 'Your .+ is (?:low on|out of) Mana\.'
            - 'You''re no longer protected by the (?P<lifestone>Lifestone)''s magic!'
      - id: text_type
        type: u4
        enum: chat_enums::text_type
  communication_transient_string:
    doc: Shows a short notice that fades.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCommunicationTransientString.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_TransientString
      direction: s2c
      envelope: game_event
      opcode: 0x02eb
      queue: 9
      aliases: [CommunicationTransientString, Evt_Communication__TransientString_ID]
      brief: [text]
    -confidence: confirmed
    -evidence: [in_retail_captures, ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
  communication_pop_up_string:
    doc: Shows text in a dialog box.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPopupString.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_PopUpString
      direction: s2c
      envelope: game_event
      opcode: 0x0004
      queue: 9
      aliases: [PopupString, Evt_Communication__PopUpString_ID]
      brief: [text]
    -confidence: confirmed
    -evidence: [in_retail_captures, ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: game_text
  communication_weenie_error:
    doc: Shows one of the client's stock errors or notices.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventWeenieError.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_WeenieError
      direction: s2c
      envelope: game_event
      opcode: 0x028a
      queue: 9
      aliases: [WeenieError, Evt_Communication__WeenieError_ID]
      brief: [error]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: error
        type: u4
        enum: error_enums::weenie_error
  communication_weenie_error_with_string:
    doc: Shows a stock error or notice, with text to fill its blank.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventWeenieErrorWithString.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_WeenieErrorWithString
      direction: s2c
      envelope: game_event
      opcode: 0x028b
      queue: 9
      aliases: [WeenieErrorWithString, Evt_Communication__WeenieErrorWithString_ID]
      brief: [error, text]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: error
        type: u4
        enum: error_enums::weenie_error
      - id: text
        type: primitives::pstring
        -role: game_text
  communication_channel_broadcast_c2s:
    doc: Speaks on a fellowship, allegiance or staff channel.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChatChannel.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_ChannelBroadcast
      direction: c2s
      envelope: game_action
      opcode: 0x0147
      queue: 3
      aliases: [ChatChannel, Evt_Communication__ChannelBroadcast_ID]
      brief: [channel, text]
    -answers:
      replies: [text]
      ends: [Communication_ChannelBroadcast channel=$channel text=$text]
      refusals: [errors]
    -confidence: confirmed
    -evidence:
      - ace_reads_aclogview_agrees
      - The community's protocol.xml puts the sender's name here instead of in the event.
    seq:
      - id: channel
        type: u4
        enum: chat_enums::channel
      - id: text
        type: primitives::pstring
        -role: typed_text
  communication_channel_broadcast_s2c:
    doc: Delivers what was said on a fellowship, allegiance or staff channel.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventChannelBroadcast.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_ChannelBroadcast
      direction: s2c
      envelope: game_event
      opcode: 0x0147
      queue: 9
      aliases: [ChannelBroadcast, Evt_Communication__ChannelBroadcast_ID]
      brief: [channel, sender_name, text]
    -confidence: confirmed
    -evidence:
      - in_emulator_captures
      - ace_writes_aclogview_agrees
      - The community's protocol.xml lacks the sender's name.
    seq:
      - id: channel
        type: u4
        enum: chat_enums::channel
      - id: sender_name
        type: primitives::pstring
        -role: player_name
        doc: Empty when the player's own words come back.
      - id: text
        type: primitives::pstring
        -role: typed_text
        -chance-texts:
          place:
            - '.+ has created .+ (?:at|near) (0x[0-9A-F]{8} \[[^\]]+\][^\]]*)\.'
  communication_add_to_channel:
    doc: Joins a staff channel.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddChannel.cs
    -message:
      name: Communication_AddToChannel
      direction: c2s
      envelope: game_action
      opcode: 0x0145
      queue: 3
      aliases: [AddChannel, Evt_Communication__AddToChannel_ID]
      brief: [channel]
    -answers:
      replies: [remarks]
    -confidence: likely
    -evidence: [ace_reads, xml_agrees]
    seq:
      - id: channel
        type: u4
        enum: chat_enums::channel
  communication_remove_from_channel:
    doc: Leaves a staff channel.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveChannel.cs
    -message:
      name: Communication_RemoveFromChannel
      direction: c2s
      envelope: game_action
      opcode: 0x0146
      queue: 3
      aliases: [RemoveChannel, Evt_Communication__RemoveFromChannel_ID]
      brief: [channel]
    -answers:
      replies: [remarks]
    -confidence: likely
    -evidence: [ace_reads, xml_agrees]
    seq:
      - id: channel
        type: u4
        enum: chat_enums::channel
  communication_channel_list_c2s:
    doc: Asks who listens to a channel.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChannelList.cs
    -message:
      name: Communication_ChannelList
      direction: c2s
      envelope: game_action
      opcode: 0x0148
      queue: 3
      aliases: [ListChannels, Evt_Communication__ChannelList_ID]
      brief: [channel]
    -answers:
      ends: [Communication_ChannelList]
    -confidence: likely
    -evidence: [ace_reads, xml_agrees]
    seq:
      - id: channel
        type: u4
        enum: chat_enums::channel
  communication_channel_list_s2c:
    doc: Lists the players who listen to a channel.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventChannelList.cs
    -message:
      name: Communication_ChannelList
      direction: s2c
      envelope: game_event
      opcode: 0x0148
      queue: 9
      aliases: [ChannelList, Evt_Communication__ChannelList_ID]
      brief: [names]
    -confidence: likely
    -evidence: [ace_writes, xml_agrees]
    seq:
      - id: num_names
        type: u4
        valid:
          max: 100000
      - id: names
        type: primitives::pstring
        repeat: expr
        repeat-expr: num_names
        -role: player_name
        -unordered: true
  communication_channel_index_c2s:
    doc: Asks which channels the player may join.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChannelIndex.cs
    -message:
      name: Communication_ChannelIndex
      direction: c2s
      envelope: game_action
      opcode: 0x0149
      queue: 3
      aliases: [IndexChannels, Evt_Communication__ChannelIndex_ID]
    -answers:
      ends: [Communication_ChannelIndex]
    -confidence: likely
    -evidence: [ace_reads_empty, xml_agrees]
  communication_channel_index_s2c:
    doc: Lists the channels that the player may join.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventChannelIndex.cs
    -message:
      name: Communication_ChannelIndex
      direction: s2c
      envelope: game_event
      opcode: 0x0149
      queue: 9
      aliases: [ChannelIndex, Evt_Communication__ChannelIndex_ID]
      brief: [lists.names]
    -confidence: likely
    -evidence:
      - ace_writes
      - The community's protocol.xml has exactly one list.
    -compatibility:
      - ACE writes one list for each staff role that the player has, so there can be none or several.
    seq:
      - id: lists
        type: channel_names
        repeat: eos
  communication_set_afk_mode:
    doc: Marks the player as away from the keyboard, or as back.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAFKMode.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_SetAFKMode
      direction: c2s
      envelope: game_action
      opcode: 0x000f
      queue: 3
      aliases: [SetAfkMode, Evt_Communication__SetAFKMode_ID]
      brief: [away]
    -answers:
      replies: [Qualities_*UpdateBool key=afk]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: away
        type: u4
        -role: boolean
  communication_set_afk_message:
    doc: Sets the reply that tells get while the player is away.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAFKMessage.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_SetAFKMessage
      direction: c2s
      envelope: game_action
      opcode: 0x0010
      queue: 3
      aliases: [SetAfkMessage, Evt_Communication__SetAFKMessage_ID]
      brief: [text]
    -answers: none
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: text
        type: primitives::pstring
        -role: typed_text
  communication_modify_character_squelch:
    doc: Mutes or unmutes one kind of text from a character, given by id or by name.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionModifyCharacterSquelch.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_ModifyCharacterSquelch
      direction: c2s
      envelope: game_action
      opcode: 0x0058
      queue: 3
      aliases: [ModifyCharacterSquelch, Evt_Communication__ModifyCharacterSquelch_ID]
      brief: [squelch, object_id, name, text_type]
    -answers:
      replies: [Communication_SetSquelchDB, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: squelch
        type: u4
        -role: boolean
      - id: object_id
        type: u4
        -role: object_id
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: text_type
        type: u4
        enum: chat_enums::text_type
  communication_modify_account_squelch:
    doc: Mutes or unmutes every character on another player's account.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionModifyAccountSquelch.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_ModifyAccountSquelch
      direction: c2s
      envelope: game_action
      opcode: 0x0059
      queue: 3
      aliases: [ModifyAccountSquelch, Evt_Communication__ModifyAccountSquelch_ID]
      brief: [squelch, name]
    -answers:
      replies: [Communication_SetSquelchDB, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: squelch
        type: u4
        -role: boolean
      - id: name
        type: primitives::pstring
        -role: player_name
        doc: One of that account's characters.
  communication_modify_global_squelch:
    doc: Mutes or unmutes one kind of text from everyone.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionModifyGlobalSquelch.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_ModifyGlobalSquelch
      direction: c2s
      envelope: game_action
      opcode: 0x005b
      queue: 3
      aliases: [ModifyGlobalSquelch, Evt_Communication__ModifyGlobalSquelch_ID]
      brief: [squelch, text_type]
    -answers:
      replies: [Communication_SetSquelchDB, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: squelch
        type: u4
        -role: boolean
      - id: text_type
        type: u4
        enum: chat_enums::text_type
  communication_set_squelch_db:
    doc: Lists everyone and everything that the player has muted.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCommunicationSetSquelch.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_SetSquelchDB
      direction: s2c
      envelope: game_event
      opcode: 0x01f4
      queue: 9
      aliases: [SetSquelchDB, Evt_Communication__SetSquelchDB_ID]
      brief: [characters.entries.value.name]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The filter words are bit masks in ACE, where the community's protocol.xml has text types.
    -questions:
      - >-
        The account table is empty from ACE and was on retail, so its entries rest on the community's
        protocol.xml.
    seq:
      - id: accounts
        type: squelched_account_table
      - id: characters
        type: squelched_character_table
      - id: everyone
        type: squelch_info
  channel_names:
    doc: The channels that one staff role may join.
    seq:
      - id: num_names
        type: u4
        valid:
          max: 1000
      - id: names
        type: primitives::pstring
        repeat: expr
        repeat-expr: num_names
        doc: One name for each channel.
  squelched_account_table:
    doc: Muted accounts, by name. Servers list these among the characters instead.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: squelched_account_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
  squelched_account_entry:
    seq:
      - id: key
        type: primitives::pstring
        -role: account
      - id: value
        type: u4
        doc: Its meaning is not known. ACE keeps a character's id here.
  squelched_character_table:
    doc: Muted characters, by id.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: squelched_character_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  squelched_character_entry:
    seq:
      - id: key
        type: u4
        -role: object_id
      - id: value
        type: squelch_info
  squelch_info:
    doc: What is muted from one source.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs#L478
    -orig-id: SquelchInfo
    seq:
      - id: num_filters
        type: u4
        valid:
          max: 1000
      - id: filters
        type: u4
        repeat: expr
        repeat-expr: num_filters
        -flags: chat_enums::text_type_mask
        doc: The kinds of text that are muted.
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: whole_account
        type: u4
        -role: boolean
