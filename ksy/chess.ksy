meta:
  id: chess
  title: "Asheron's Call: chess"
  endian: le
types:
  game_join:
    doc: Asks to play at a chess board.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessJoin.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_Join
      direction: c2s
      envelope: game_action
      opcode: 0x0269
      queue: 3
      aliases: [ChessJoin, Evt_Game__Join_ID]
      brief: [object_id, team]
    -answers:
      replies: [Game_StartGame object_id=$object_id, remarks]
      ends: [Game_JoinGameResponse object_id=$object_id]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The board.
      - id: team
        type: s4
        enum: team
  game_join_game_response:
    doc: Tells which side the player has, or none when joining failed.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventJoinGameResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_JoinGameResponse
      direction: s2c
      envelope: game_event
      opcode: 0x0281
      queue: 9
      aliases: [JoinGameResponse, Evt_Game__Recv_JoinGameResponse_ID]
      brief: [object_id, team]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The board.
      - id: team
        type: s4
        enum: team
  game_start_game:
    doc: Starts the game, and tells which side moves first.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventStartGame.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_StartGame
      direction: s2c
      envelope: game_event
      opcode: 0x0282
      queue: 9
      aliases: [StartGame, Evt_Game__Recv_StartGame_ID]
      brief: [object_id, team]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The board.
      - id: team
        type: s4
        enum: team
  game_move:
    doc: Moves a piece.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessMove.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_Move
      direction: c2s
      envelope: game_action
      opcode: 0x026b
      queue: 3
      aliases: [ChessMove, Evt_Game__Move_ID]
      brief: [from_x, from_y, to_x, to_y]
    -answers:
      replies: [Game_GameOver]
      ends: [Game_MoveResponse]
      within: 10
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: from_x
        type: s4
        doc: The file that the piece leaves, from 0 (A) to 7 (H).
      - id: from_y
        type: s4
        doc: The rank that the piece leaves, from 0 to 7.
      - id: to_x
        type: s4
        doc: The file that the piece goes to, from 0 (A) to 7 (H).
      - id: to_y
        type: s4
        doc: The rank that the piece goes to, from 0 to 7.
  game_move_pass:
    doc: Passes the turn.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessMovePass.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_MovePass
      direction: c2s
      envelope: game_action
      opcode: 0x026d
      queue: 3
      aliases: [ChessMovePass, Evt_Game__MovePass_ID]
    -answers:
      replies: [Game_GameOver, Game_MoveResponse, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  game_move_response:
    doc: Tells whether the player's move was legal, and what it did.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMoveResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_MoveResponse
      direction: s2c
      envelope: game_event
      opcode: 0x0283
      queue: 9
      aliases: [MoveResponse, Evt_Game__Recv_MoveResponse_ID]
      brief: [object_id, result]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The board.
      - id: result
        type: s4
        enum: move_result
  game_opponent_turn:
    doc: Tells what the opponent did with their turn.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventOpponentTurn.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_OpponentTurn
      direction: s2c
      envelope: game_event
      opcode: 0x0284
      queue: 9
      aliases: [OpponentTurn, Evt_Game__Recv_OpponentTurn_ID]
      brief: [team, move_type, from_x, from_y, to_x, to_y]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - >-
        The retail client's GameMoveData::UnPack agrees with ACE. The community's protocol.xml repeats
        the team inside the move.
      - aclogview reads one word too many when the move is a pass, a resignation or a stalemate.
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The board.
      - id: team
        type: s4
        enum: team
      - id: move_type
        type: s4
        enum: move_type
      - id: player_id
        type: u4
        -role: object_id
      - id: from_x
        type: s4
        if: move_type == move_type::from_to
        doc: The file that the piece leaves, from 0 (A) to 7 (H).
      - id: from_y
        type: s4
        if: move_type == move_type::from_to
        doc: The rank that the piece leaves, from 0 to 7.
      - id: to_x
        type: s4
        if: has_destination
        doc: The file that the piece goes to, from 0 (A) to 7 (H).
      - id: to_y
        type: s4
        if: has_destination
        doc: The rank that the piece goes to, from 0 to 7.
      - id: piece_id
        type: u4
        if: move_type == move_type::selected_piece
        -role: object_id
    instances:
      has_destination:
        value: move_type == move_type::grid or move_type == move_type::from_to
  game_stalemate:
    doc: Offers a draw, or takes the offer back.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessStalemate.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_Stalemate
      direction: c2s
      envelope: game_action
      opcode: 0x026e
      queue: 3
      aliases: [ChessStalemate, Evt_Game__Stalemate_ID]
      brief: [offered]
    -answers:
      replies: [Game_GameOver, Game_MoveResponse, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: offered
        type: u4
        -role: boolean
  game_opponent_stalemate_state:
    doc: Says that the opponent has offered a draw, or taken the offer back.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventOpponentStalemate.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_OpponentStalemateState
      direction: s2c
      envelope: game_event
      opcode: 0x0285
      queue: 9
      aliases: [OpponentStalemate, Evt_Game__Recv_OppenentStalemateState_ID]
      brief: [object_id, team, offered]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The board.
      - id: team
        type: s4
        enum: team
      - id: offered
        type: u4
        -role: boolean
  game_quit:
    doc: Resigns and leaves the board.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessQuit.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_Quit
      direction: c2s
      envelope: game_action
      opcode: 0x026a
      queue: 3
      aliases: [ChessQuit, Evt_Game__Quit_ID]
    -answers:
      replies: [Game_GameOver, Game_MoveResponse, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  game_game_over:
    doc: Ends the game, and names the winning side.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventGameOver.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
    -message:
      name: Game_GameOver
      direction: s2c
      envelope: game_event
      opcode: 0x028c
      queue: 9
      aliases: [GameOver, Evt_Game__Recv_GameOver_ID]
      brief: [object_id, winner]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The board.
      - id: winner
        type: s4
        enum: team
enums:
  team:
    -1: none
    0: white
    1: black
  move_type:
    0: invalid
    1: pass_turn
    2: resign
    3: stalemate
    4: grid
    5: from_to
    6: selected_piece
  move_result:
    -111: invalid_board_state
    -110: cannot_castle_after_moving
    -109: cannot_castle_through_check
    -108: cannot_castle_out_of_check
    -107: path_blocked
    -106: own_king_in_check
    -105: own_piece_in_the_way
    -104: bad_destination
    -103: not_your_piece
    -102: no_piece
    -101: bad_distance
    -100: bad_direction
    -3: not_your_turn
    -2: not_playing
    -1: invalid_command
    0: none
    1: moved
    2: captured
    3: captured_en_passant
    0x400: check
    0x401: moved_check
    0x402: captured_check
    0x403: captured_en_passant_check
    0x800: checkmate
    0x801: moved_checkmate
    0x802: captured_checkmate
    0x803: captured_en_passant_checkmate
    0x1000: promotion
    0x1001: moved_promotion
    0x1002: captured_promotion
    0x1400: promotion_check
    0x1401: moved_promotion_check
    0x1402: captured_promotion_check
    0x1800: promotion_checkmate
    0x1801: moved_promotion_checkmate
    0x1802: captured_promotion_checkmate
