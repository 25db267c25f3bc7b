meta:
  id: client_message
  title: "Asheron's Call: a message from the client"
  endian: le
  imports:
    - dispatch
doc: One reassembled client message. Most are game actions, which have a second opcode.
seq:
  - id: opcode
    type: u4
  - id: action_sequence
    type: u4
    if: is_game_action
    -role: counter
    doc: Rises by one with each action. ACE ignores it.
  - id: sub_opcode
    type: u4
    if: is_game_action
  - id: body
    type:
      switch-on: opcode
      cases:
        0xf7b1: dispatch::game_action(sub_opcode)
        _: dispatch::client(opcode)
instances:
  is_game_action:
    value: opcode == 0xf7b1
