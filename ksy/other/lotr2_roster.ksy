meta:
  id: lotr2_roster
  title: Lords of the Realm II roster sync
  application: Lords of the Realm II
  endian: le
  encoding: windows-1252
doc: Tells every player who holds each of the five slots of a multiplayer game.
-confidence: likely
-transport: >-
  Application opcode 3, inside the game's DirectPlay message. The host sends it reliably, in three copies,
  after it accepts a join and when a player leaves before play.
-evidence:
  - The game's builder (FUN_0044a0d0) and its parser (FUN_0044a36a) agree on this layout.
-questions:
  - What do the per-slot bytes mean?
seq:
  - id: player_count
    type: u4
  - id: slot_flags_a
    type: u1
    repeat: expr
    repeat-expr: 5
  - id: slot_flags_b
    type: u1
    repeat: expr
    repeat-expr: 5
  - id: slot_ids
    type: u1
    repeat: expr
    repeat-expr: 5
  - id: player_ids
    type: u4
    repeat: expr
    repeat-expr: 5
  - id: player_names
    type: strz
    size: 0x14
    repeat: expr
    repeat-expr: 5
    -role: player_name
    doc: Fixed blocks with no length. A name that fills its block has no terminator.
  - id: slot_to_player
    type: u1
    repeat: expr
    repeat-expr: 6
    doc: For index 0 and slots 1 to 5.
