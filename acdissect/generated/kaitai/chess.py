# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Chess(KaitaiStruct):

    class MoveResult(IntEnum):
        invalid_board_state = -111
        cannot_castle_after_moving = -110
        cannot_castle_through_check = -109
        cannot_castle_out_of_check = -108
        path_blocked = -107
        own_king_in_check = -106
        own_piece_in_the_way = -105
        bad_destination = -104
        not_your_piece = -103
        no_piece = -102
        bad_distance = -101
        bad_direction = -100
        not_your_turn = -3
        not_playing = -2
        invalid_command = -1
        none = 0
        moved = 1
        captured = 2
        captured_en_passant = 3
        check = 1024
        moved_check = 1025
        captured_check = 1026
        captured_en_passant_check = 1027
        checkmate = 2048
        moved_checkmate = 2049
        captured_checkmate = 2050
        captured_en_passant_checkmate = 2051
        promotion = 4096
        moved_promotion = 4097
        captured_promotion = 4098
        promotion_check = 5120
        moved_promotion_check = 5121
        captured_promotion_check = 5122
        promotion_checkmate = 6144
        moved_promotion_checkmate = 6145
        captured_promotion_checkmate = 6146

    class MoveType(IntEnum):
        invalid = 0
        pass_turn = 1
        resign = 2
        stalemate = 3
        grid = 4
        from_to = 5
        selected_piece = 6

    class Team(IntEnum):
        none = -1
        white = 0
        black = 1
    def __init__(self, _io, _parent=None, _root=None):
        super(Chess, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class GameGameOver(KaitaiStruct):
        """Ends the game, and names the winning side.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventGameOver.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameGameOver, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.winner = KaitaiStream.resolve_enum(Chess.Team, self._io.read_s4le())


        def _fetch_instances(self):
            pass


    class GameJoin(KaitaiStruct):
        """Asks to play at a chess board.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessJoin.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameJoin, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.team = KaitaiStream.resolve_enum(Chess.Team, self._io.read_s4le())


        def _fetch_instances(self):
            pass


    class GameJoinGameResponse(KaitaiStruct):
        """Tells which side the player has, or none when joining failed.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventJoinGameResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameJoinGameResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.team = KaitaiStream.resolve_enum(Chess.Team, self._io.read_s4le())


        def _fetch_instances(self):
            pass


    class GameMove(KaitaiStruct):
        """Moves a piece.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessMove.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameMove, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.from_x = self._io.read_s4le()
            self.from_y = self._io.read_s4le()
            self.to_x = self._io.read_s4le()
            self.to_y = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class GameMovePass(KaitaiStruct):
        """Passes the turn.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessMovePass.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameMovePass, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class GameMoveResponse(KaitaiStruct):
        """Tells whether the player's move was legal, and what it did.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventMoveResponse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameMoveResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.result = KaitaiStream.resolve_enum(Chess.MoveResult, self._io.read_s4le())


        def _fetch_instances(self):
            pass


    class GameOpponentStalemateState(KaitaiStruct):
        """Says that the opponent has offered a draw, or taken the offer back.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventOpponentStalemate.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameOpponentStalemateState, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.team = KaitaiStream.resolve_enum(Chess.Team, self._io.read_s4le())
            self.offered = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class GameOpponentTurn(KaitaiStruct):
        """Tells what the opponent did with their turn.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventOpponentTurn.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameOpponentTurn, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.team = KaitaiStream.resolve_enum(Chess.Team, self._io.read_s4le())
            self.move_type = KaitaiStream.resolve_enum(Chess.MoveType, self._io.read_s4le())
            self.player_id = self._io.read_u4le()
            if self.move_type == Chess.MoveType.from_to:
                pass
                self.from_x = self._io.read_s4le()

            if self.move_type == Chess.MoveType.from_to:
                pass
                self.from_y = self._io.read_s4le()

            if self.has_destination:
                pass
                self.to_x = self._io.read_s4le()

            if self.has_destination:
                pass
                self.to_y = self._io.read_s4le()

            if self.move_type == Chess.MoveType.selected_piece:
                pass
                self.piece_id = self._io.read_u4le()



        def _fetch_instances(self):
            pass
            if self.move_type == Chess.MoveType.from_to:
                pass

            if self.move_type == Chess.MoveType.from_to:
                pass

            if self.has_destination:
                pass

            if self.has_destination:
                pass

            if self.move_type == Chess.MoveType.selected_piece:
                pass


        @property
        def has_destination(self):
            if hasattr(self, '_m_has_destination'):
                return self._m_has_destination

            self._m_has_destination =  ((self.move_type == Chess.MoveType.grid) or (self.move_type == Chess.MoveType.from_to)) 
            return getattr(self, '_m_has_destination', None)


    class GameQuit(KaitaiStruct):
        """Resigns and leaves the board.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessQuit.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameQuit, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class GameStalemate(KaitaiStruct):
        """Offers a draw, or takes the offer back.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChessStalemate.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameStalemate, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.offered = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class GameStartGame(KaitaiStruct):
        """Starts the game, and tells which side moves first.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventStartGame.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Game.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chess.GameStartGame, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.team = KaitaiStream.resolve_enum(Chess.Team, self._io.read_s4le())


        def _fetch_instances(self):
            pass



