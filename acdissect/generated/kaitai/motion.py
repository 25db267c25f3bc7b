# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import motion_enums
from . import primitives
from . import geometry
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Motion(KaitaiStruct):
    """A raw state is the keys that a player holds. An interpreted state is the animations that follow from them. An absent command means standing still, and an absent speed is 1."""

    class HoldKey(IntEnum):
        invalid = 0
        none = 1
        run = 2

    class InterpretedStateFlags(IntEnum):
        stance = 1
        forward_command = 2
        forward_speed = 4
        sidestep_command = 8
        sidestep_speed = 16
        turn_command = 32
        turn_speed = 64

    class MovementFlags(IntEnum):
        sticky = 1
        standing_long_jump = 2

    class MovementType(IntEnum):
        interpreted_state = 0
        raw_command = 1
        interpreted_command = 2
        stop_raw_command = 3
        stop_interpreted_command = 4
        stop_completely = 5
        move_to_object = 6
        move_to_position = 7
        turn_to_object = 8
        turn_to_heading = 9

    class ParameterFlags(IntEnum):
        can_walk = 1
        can_run = 2
        can_sidestep = 4
        can_walk_backwards = 8
        can_charge = 16
        fail_walk = 32
        use_final_heading = 64
        sticky = 128
        move_away = 256
        move_towards = 512
        use_spheres = 1024
        set_hold_key = 2048
        autonomous = 4096
        modify_raw_state = 8192
        modify_interpreted_state = 16384
        cancel_move_to = 32768
        stop_completely = 65536
        disable_jump_during_link = 131072
        unknown22 = 4194304

    class RawStateFlags(IntEnum):
        hold_key = 1
        stance = 2
        forward_command = 4
        forward_hold_key = 8
        forward_speed = 16
        sidestep_command = 32
        sidestep_hold_key = 64
        sidestep_speed = 128
        turn_command = 256
        turn_hold_key = 512
        turn_speed = 1024
    def __init__(self, _io, _parent=None, _root=None):
        super(Motion, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class Action(KaitaiStruct):
        """An animation that plays once, such as a swing or a wave.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L576
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Motion.Action, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.ShortMotionCommand, self._io.read_u2le())
            self.sequence = self._io.read_bits_int_le(15)
            self.is_autonomous = self._io.read_bits_int_le(1) != 0
            self.speed = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class InterpretedState(KaitaiStruct):
        """The animations that an object plays.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L439
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Motion.InterpretedState, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_bits_int_le(7)
            self.num_actions = self._io.read_bits_int_le(5)
            self.unused = self._io.read_bits_int_le(20)
            if self.flags & int(Motion.InterpretedStateFlags.stance) != 0:
                pass
                self.stance = KaitaiStream.resolve_enum(motion_enums.MotionEnums.ShortMotionCommand, self._io.read_u2le())

            if self.flags & int(Motion.InterpretedStateFlags.forward_command) != 0:
                pass
                self.forward_command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.ShortMotionCommand, self._io.read_u2le())

            if self.flags & int(Motion.InterpretedStateFlags.sidestep_command) != 0:
                pass
                self.sidestep_command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.ShortMotionCommand, self._io.read_u2le())

            if self.flags & int(Motion.InterpretedStateFlags.turn_command) != 0:
                pass
                self.turn_command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.ShortMotionCommand, self._io.read_u2le())

            if self.flags & int(Motion.InterpretedStateFlags.forward_speed) != 0:
                pass
                self.forward_speed = self._io.read_f4le()

            if self.flags & int(Motion.InterpretedStateFlags.sidestep_speed) != 0:
                pass
                self.sidestep_speed = self._io.read_f4le()

            if self.flags & int(Motion.InterpretedStateFlags.turn_speed) != 0:
                pass
                self.turn_speed = self._io.read_f4le()

            self.actions = []
            for i in range(self.num_actions):
                self.actions.append(Motion.Action(self._io, self, self._root))

            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            if self.flags & int(Motion.InterpretedStateFlags.stance) != 0:
                pass

            if self.flags & int(Motion.InterpretedStateFlags.forward_command) != 0:
                pass

            if self.flags & int(Motion.InterpretedStateFlags.sidestep_command) != 0:
                pass

            if self.flags & int(Motion.InterpretedStateFlags.turn_command) != 0:
                pass

            if self.flags & int(Motion.InterpretedStateFlags.forward_speed) != 0:
                pass

            if self.flags & int(Motion.InterpretedStateFlags.sidestep_speed) != 0:
                pass

            if self.flags & int(Motion.InterpretedStateFlags.turn_speed) != 0:
                pass

            for i in range(len(self.actions)):
                pass
                self.actions[i]._fetch_instances()

            self.padding._fetch_instances()


    class MoveParameters(KaitaiStruct):
        """How to travel to a destination. Distances are in metres.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L611
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Motion.MoveParameters, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            self.distance_to_object = self._io.read_f4le()
            self.min_distance = self._io.read_f4le()
            self.fail_distance = self._io.read_f4le()
            self.speed = self._io.read_f4le()
            self.walk_run_threshold = self._io.read_f4le()
            self.heading = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class Movement(KaitaiStruct):
        """What an object is doing now, or the place or heading that it is making for.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L759
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Motion.Movement, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.movement_type = KaitaiStream.resolve_enum(Motion.MovementType, self._io.read_u1())
            self.flags = self._io.read_u1()
            self.stance = KaitaiStream.resolve_enum(motion_enums.MotionEnums.ShortMotionCommand, self._io.read_u2le())
            if self.is_interpreted:
                pass
                self.state = Motion.InterpretedState(self._io, self, self._root)

            if  ((self.is_interpreted) and (self.flags & int(Motion.MovementFlags.sticky) != 0)) :
                pass
                self.sticky_target_id = self._io.read_u4le()

            if  ((self.movement_type == Motion.MovementType.move_to_object) or (self.movement_type == Motion.MovementType.turn_to_object)) :
                pass
                self.target_id = self._io.read_u4le()

            if self.is_move:
                pass
                self.destination = geometry.Geometry.Location(self._io)

            if self.is_move:
                pass
                self.move_parameters = Motion.MoveParameters(self._io, self, self._root)

            if self.is_move:
                pass
                self.run_rate = self._io.read_f4le()

            if self.movement_type == Motion.MovementType.turn_to_object:
                pass
                self.target_heading = self._io.read_f4le()

            if self.is_turn:
                pass
                self.turn_parameters = Motion.TurnParameters(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            if self.is_interpreted:
                pass
                self.state._fetch_instances()

            if  ((self.is_interpreted) and (self.flags & int(Motion.MovementFlags.sticky) != 0)) :
                pass

            if  ((self.movement_type == Motion.MovementType.move_to_object) or (self.movement_type == Motion.MovementType.turn_to_object)) :
                pass

            if self.is_move:
                pass
                self.destination._fetch_instances()

            if self.is_move:
                pass
                self.move_parameters._fetch_instances()

            if self.is_move:
                pass

            if self.movement_type == Motion.MovementType.turn_to_object:
                pass

            if self.is_turn:
                pass
                self.turn_parameters._fetch_instances()


        @property
        def is_interpreted(self):
            if hasattr(self, '_m_is_interpreted'):
                return self._m_is_interpreted

            self._m_is_interpreted = self.movement_type == Motion.MovementType.interpreted_state
            return getattr(self, '_m_is_interpreted', None)

        @property
        def is_move(self):
            if hasattr(self, '_m_is_move'):
                return self._m_is_move

            self._m_is_move =  ((self.movement_type == Motion.MovementType.move_to_object) or (self.movement_type == Motion.MovementType.move_to_position)) 
            return getattr(self, '_m_is_move', None)

        @property
        def is_turn(self):
            if hasattr(self, '_m_is_turn'):
                return self._m_is_turn

            self._m_is_turn =  ((self.movement_type == Motion.MovementType.turn_to_object) or (self.movement_type == Motion.MovementType.turn_to_heading)) 
            return getattr(self, '_m_is_turn', None)


    class RawState(KaitaiStruct):
        """The movement keys that a player holds.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L969
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Motion.RawState, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_bits_int_le(11)
            self.num_actions = self._io.read_bits_int_le(21)
            if not self.num_actions <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_actions, self._io, u"/types/raw_state/seq/1")
            if self.flags & int(Motion.RawStateFlags.hold_key) != 0:
                pass
                self.hold_key = KaitaiStream.resolve_enum(Motion.HoldKey, self._io.read_u4le())

            if self.flags & int(Motion.RawStateFlags.stance) != 0:
                pass
                self.stance = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())

            if self.flags & int(Motion.RawStateFlags.forward_command) != 0:
                pass
                self.forward_command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())

            if self.flags & int(Motion.RawStateFlags.forward_hold_key) != 0:
                pass
                self.forward_hold_key = KaitaiStream.resolve_enum(Motion.HoldKey, self._io.read_u4le())

            if self.flags & int(Motion.RawStateFlags.forward_speed) != 0:
                pass
                self.forward_speed = self._io.read_f4le()

            if self.flags & int(Motion.RawStateFlags.sidestep_command) != 0:
                pass
                self.sidestep_command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())

            if self.flags & int(Motion.RawStateFlags.sidestep_hold_key) != 0:
                pass
                self.sidestep_hold_key = KaitaiStream.resolve_enum(Motion.HoldKey, self._io.read_u4le())

            if self.flags & int(Motion.RawStateFlags.sidestep_speed) != 0:
                pass
                self.sidestep_speed = self._io.read_f4le()

            if self.flags & int(Motion.RawStateFlags.turn_command) != 0:
                pass
                self.turn_command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())

            if self.flags & int(Motion.RawStateFlags.turn_hold_key) != 0:
                pass
                self.turn_hold_key = KaitaiStream.resolve_enum(Motion.HoldKey, self._io.read_u4le())

            if self.flags & int(Motion.RawStateFlags.turn_speed) != 0:
                pass
                self.turn_speed = self._io.read_f4le()

            self.actions = []
            for i in range(self.num_actions):
                self.actions.append(Motion.Action(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            if self.flags & int(Motion.RawStateFlags.hold_key) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.stance) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.forward_command) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.forward_hold_key) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.forward_speed) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.sidestep_command) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.sidestep_hold_key) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.sidestep_speed) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.turn_command) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.turn_hold_key) != 0:
                pass

            if self.flags & int(Motion.RawStateFlags.turn_speed) != 0:
                pass

            for i in range(len(self.actions)):
                pass
                self.actions[i]._fetch_instances()



    class TurnParameters(KaitaiStruct):
        """How to turn.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L611
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Motion.TurnParameters, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            self.speed = self._io.read_f4le()
            self.heading = self._io.read_f4le()


        def _fetch_instances(self):
            pass



