meta:
  id: client_message
  title: "Asheron's Call: a message from the client"
  endian: le
  imports:
    - dispatch
doc: One reassembled client message. Most are game actions, which have a second opcode.
doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/GameActionPacket.cs
seq:
  - id: opcode
    type: u4
    doc: Names the message, or is 0xF7B1 for a game action.
  - id: action_sequence
    type: u4
    if: is_game_action
    -role: counter
    doc: Rises by one with each action. ACE ignores it.
  - id: sub_opcode
    type: u4
    if: is_game_action
    doc: Names the game action.
  - id: body
    type:
      switch-on: opcode
      cases:
        0xf7b1: dispatch::game_action(sub_opcode)
        _: dispatch::client(opcode)
instances:
  is_game_action:
    value: opcode == 0xf7b1
