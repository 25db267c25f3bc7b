meta:
  id: server_message
  title: "Asheron's Call: a message from the server"
  endian: le
  imports:
    - dispatch
doc: One reassembled server message. Many are game events, which have a second opcode.
doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/GameEventMessage.cs
seq:
  - id: opcode
    type: u4
    doc: Names the message, or is 0xF7B0 for a game event.
  - id: event_object_id
    type: u4
    if: is_game_event
    -role: object_id
    doc: The character that the event is for.
  - id: event_sequence
    type: u4
    if: is_game_event
    -role: counter
    doc: The order in which the client handles events, which may differ from the order of arrival.
  - id: sub_opcode
    type: u4
    if: is_game_event
    doc: Names the game event.
  - id: body
    type:
      switch-on: opcode
      cases:
        0xf7b0: dispatch::game_event(sub_opcode)
        _: dispatch::server(opcode)
instances:
  is_game_event:
    value: opcode == 0xf7b0
