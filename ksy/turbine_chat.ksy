meta:
  id: turbine_chat
  title: "Asheron's Call: the chat rooms (General, Trade, allegiance and the rest)"
  imports:
    - primitives
  endian: le
types:
  communication_chat_room_tracker:
    doc: Gives the numbers of the chat rooms that the character can use.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventSetTurbineChatChannels.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
    -message:
      name: Communication_ChatRoomTracker
      direction: s2c
      envelope: game_event
      opcode: 0x0295
      queue: 9
      aliases: [SetTurbineChatChannels, Evt_Communication__Recv_ChatRoomTracker_ID]
      brief: [general_room_id, allegiance_room_id]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE uses the allegiance's object id as its room, and small constants for the others.
    seq:
      - id: allegiance_room_id
        type: u4
        -role: object_id
        doc: 0 without an allegiance.
      - id: general_room_id
        type: u4
        -volatile: true
        doc: The room of the General channel.
      - id: trade_room_id
        type: u4
        -volatile: true
        doc: The room of the Trade channel.
      - id: lfg_room_id
        type: u4
        -volatile: true
        doc: The room for those who are looking for a group.
      - id: roleplay_room_id
        type: u4
        -volatile: true
        doc: The room of the Roleplay channel.
      - id: olthoi_room_id
        type: u4
        -volatile: true
        doc: The room for Olthoi players.
      - id: society_room_id
        type: u4
        -volatile: true
        doc: The room of the character's own society, or 0.
      - id: celestial_hand_room_id
        type: u4
        -volatile: true
        doc: The room for members of that society.
      - id: eldrytch_web_room_id
        type: u4
        -volatile: true
        doc: The room for members of that society.
      - id: radiant_blood_room_id
        type: u4
        -volatile: true
        doc: The room for members of that society.
  communication_turbine_chat_c2s:
    doc: Speaks in a chat room.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/TurbineChatHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Admin.cs
    -message:
      name: Communication_TurbineChat
      direction: c2s
      envelope: none
      opcode: 0xf7de
      queue: 4
      aliases: [TurbineChat, Evt_Admin__ChatServerData_ID]
      brief: [payload.chat_type, payload.text]
    -answers:
      replies: [Communication_TurbineChat payload.sender_id=player payload.text=$payload.text, remarks]
      ends: [Communication_TurbineChat payload.context=$payload.context]
    -confidence: confirmed
    -evidence:
      - ace_reads_aclogview_agrees
      - >-
        The community's protocol.xml has only the request that numbers its room; naming the room rests
        on aclogview alone.
    -compatibility:
      - ACE reads a room number whatever the dispatch type.
    seq:
      - id: blob_size
        type: u4
        -role: layout
        -size-of-rest: true
      - id: blob_type
        type: u4
        enum: blob_type
        valid:
          in-enum: true
      - id: dispatch_type
        type: u4
        enum: dispatch_type
      - id: target_type
        type: u4
        -default: 1
        doc: The client sends 1.
      - id: target_id
        type: u4
        -volatile: true
        -default: 0
        doc: An address within the chat service, not an object.
      - id: transport_type
        type: u4
        -default: 0
        doc: The client sends 0.
      - id: transport_id
        type: u4
        -volatile: true
        -default: 0
        doc: The client sends 0.
      - id: cookie
        type: u4
        -volatile: true
        -default: 0
        doc: The client sends 0.
      - id: payload_size
        type: u4
        -role: layout
        -size-of-rest: true
      - id: payload
        type:
          switch-on: blob_type
          cases:
            blob_type::event: room_event
            blob_type::request: room_request(by_name)
            blob_type::response: room_response
            _: primitives::nothing
    instances:
      by_name:
        value: dispatch_type == dispatch_type::send_to_room_by_name
  communication_turbine_chat_s2c:
    doc: Delivers what was said in a chat room, or acknowledges the player's own line.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageTurbineChat.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Admin.cs
    -message:
      name: Communication_TurbineChat
      direction: s2c
      envelope: none
      opcode: 0xf7de
      queue: 4
      aliases: [TurbineChat, Evt_Admin__ChatServerData_ID]
      brief: [payload.chat_type, payload.sender_name, payload.text, payload.context]
    -confidence: confirmed
    -evidence:
      - in_retail_captures
      - ace_writes_aclogview_agrees
      - The community's protocol.xml agrees, but ties a response's ids to the dispatch type.
    -compatibility:
      - Both of ACE's sizes are 8 more than the bytes that follow; retail's are exact.
      - >-
        ACE keeps only the low byte of a text's length, so text of 256 units or more is malformed, as is
        a name of 128 or more.
      - >-
        ACE's responses have dispatch type 1 with a response and method id of 2, and its target and
        transport ids never vary.
    seq:
      - id: blob_size
        type: u4
        -role: layout
        -size-of-rest: true
      - id: blob_type
        type: u4
        enum: blob_type
        valid:
          in-enum: true
      - id: dispatch_type
        type: u4
        enum: dispatch_type
      - id: target_type
        type: u4
        -default: 1
        doc: ACE sends 1.
      - id: target_id
        type: u4
        -volatile: true
        -default: 0
        doc: An address within the chat service, not an object.
      - id: transport_type
        type: u4
        -default: 1
        doc: ACE sends 1.
      - id: transport_id
        type: u4
        -volatile: true
        -default: 0
        doc: ACE repeats the target's id.
      - id: cookie
        type: u4
        -volatile: true
        -default: 0
        doc: ACE sends 0.
      - id: payload_size
        type: u4
        -role: layout
        -size-of-rest: true
      - id: payload
        type:
          switch-on: blob_type
          cases:
            blob_type::event: room_event
            blob_type::request: room_request(by_name)
            blob_type::response: room_response
            _: primitives::nothing
    instances:
      by_name:
        value: dispatch_type == dispatch_type::send_to_room_by_name
  room_event:
    doc: A line that someone said in a room.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Admin.cs#L175
    seq:
      - id: room_id
        type: u4
        -volatile: true
        doc: One of the numbers from Communication_ChatRoomTracker.
      - id: sender_name
        type: primitives::wstring
        -role: player_name
      - id: text
        type: primitives::wstring
        -role: typed_text
      - id: extra_size
        type: u4
        -role: layout
        -default: 12
        doc: The size of the three fields that follow.
      - id: sender_id
        type: u4
        -role: object_id
      - id: result
        type: s4
        -default: 0
        doc: 'An HRESULT: 0 is success.'
      - id: chat_type
        type: u4
        enum: chat_type
  room_request:
    doc: A line that the player says in a room.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/TurbineChatHandler.cs
    params:
      - id: by_name
        type: bool
    seq:
      - id: context
        type: u4
        -role: context
      - id: request_id
        type: u4
        -default: 2
        doc: 1 when the room is named, 2 when it is numbered.
      - id: method_id
        type: u4
        -default: 2
        doc: 1 when the room is named, 2 when it is numbered.
      - id: room_name
        type: primitives::wstring
        if: by_name
        -volatile: true
        doc: The room, when the request names it.
      - id: room_id
        type: u4
        if: not by_name
        -volatile: true
        doc: One of the numbers from Communication_ChatRoomTracker.
      - id: text
        type: primitives::wstring
        -role: typed_text
      - id: extra_size
        type: u4
        -role: layout
        -default: 12
        doc: The size of the three fields that follow.
      - id: sender_id
        type: u4
        -role: object_id
      - id: result
        type: s4
        -default: 0
        doc: 'An HRESULT: 0 is success.'
      - id: chat_type
        type: u4
        enum: chat_type
  room_response:
    doc: The outcome of a request.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageTurbineChat.cs
    seq:
      - id: context
        type: u4
        -role: context
      - id: response_id
        type: u4
        -default: 2
        doc: 1 when the request named the room, 2 when it numbered it.
      - id: method_id
        type: u4
        -default: 2
        doc: 1 when the request named the room, 2 when it numbered it.
      - id: result
        type: s4
        -default: 0
        doc: 'An HRESULT: 0 is success.'
enums:
  blob_type:
    1: event
    3: request
    5: response
  dispatch_type:
    0: undefined
    1: send_to_room_by_name
    2: send_to_room_by_id
    3: create_room
    4: invite_client_to_room_by_id
    5: eject_client_from_room_by_id
  chat_type:
    0: undef
    1: allegiance
    2: general
    3: trade
    4: lfg
    5: roleplay
    6: society
    7: celestial_hand
    8: eldrytch_web
    9: radiant_blood
    10: olthoi
