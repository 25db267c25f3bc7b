# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import motion
from . import primitives
from . import geometry
from . import motion_enums
from . import object_physics
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Movement(KaitaiStruct):
    """The client moves its own character and reports the result, echoing the last counters that it received. The server tells everyone nearby."""

    class ContactFlags(IntEnum):
        on_ground = 1
        standing_long_jump = 2

    class PositionFlags(IntEnum):
        velocity = 1
        placement = 2
        on_ground = 4
        zero_w = 8
        zero_x = 16
        zero_y = 32
        zero_z = 64
    def __init__(self, _io, _parent=None, _root=None):
        super(Movement, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class AceJumpTail(KaitaiStruct):
        """Two words that ACE reads after a jump and does not use. The names are ACE's."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.AceJumpTail, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class MovementAutonomousPosition(KaitaiStruct):
        """Reports where the player is, about once a second while moving.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAutonomousPosition.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementAutonomousPosition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.position = geometry.Geometry.Position(self._io)
            self.instance_sequence = self._io.read_u2le()
            self.server_control_sequence = self._io.read_u2le()
            self.teleport_sequence = self._io.read_u2le()
            self.force_position_sequence = self._io.read_u2le()
            self.on_ground = self._io.read_u1()
            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            self.position._fetch_instances()
            self.padding._fetch_instances()


    class MovementAutonomyLevel(KaitaiStruct):
        """Tells how much of its own movement the client decides.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementAutonomyLevel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.autonomy_level = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class MovementDoMovementCommand(KaitaiStruct):
        """Asks the server to start a motion, when the client does not move itself.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementDoMovementCommand, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())
            self.speed = self._io.read_f4le()
            self.hold_key = KaitaiStream.resolve_enum(motion.Motion.HoldKey, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class MovementJump(KaitaiStruct):
        """Reports that the player jumped.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementJump, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.extent = self._io.read_f4le()
            self.velocity = geometry.Geometry.Vector(self._io)
            if self._io.size() - self._io.pos() != 16:
                pass
                self.position = geometry.Geometry.Position(self._io)

            self.instance_sequence = self._io.read_u2le()
            self.server_control_sequence = self._io.read_u2le()
            self.teleport_sequence = self._io.read_u2le()
            self.force_position_sequence = self._io.read_u2le()
            if (not (self._io.is_eof())):
                pass
                self.ace_tail = Movement.AceJumpTail(self._io, self, self._root)



        def _fetch_instances(self):
            pass
            self.velocity._fetch_instances()
            if self._io.size() - self._io.pos() != 16:
                pass
                self.position._fetch_instances()

            if (not (self._io.is_eof())):
                pass
                self.ace_tail._fetch_instances()



    class MovementJumpNonAutonomous(KaitaiStruct):
        """Asks the server to make the player jump.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementJumpNonAutonomous, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.extent = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class MovementMoveToState(KaitaiStruct):
        """Reports a change in the movement keys that the player holds.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionMoveToState.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementMoveToState, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.state = motion.Motion.RawState(self._io)
            self.position = geometry.Geometry.Position(self._io)
            self.instance_sequence = self._io.read_u2le()
            self.server_control_sequence = self._io.read_u2le()
            self.teleport_sequence = self._io.read_u2le()
            self.force_position_sequence = self._io.read_u2le()
            self.contact_flags = self._io.read_u1()
            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            self.state._fetch_instances()
            self.position._fetch_instances()
            self.padding._fetch_instances()


    class MovementPositionAndMovementEvent(KaitaiStruct):
        """Gives an object's position and movement together.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementPositionAndMovementEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.flags = self._io.read_u4le()
            self.position = Movement.PackedPosition(self.flags, self._io, self, self._root)
            if self.flags & int(Movement.PositionFlags.velocity) != 0:
                pass
                self.velocity = geometry.Geometry.Vector(self._io)

            if self.flags & int(Movement.PositionFlags.placement) != 0:
                pass
                self.placement = KaitaiStream.resolve_enum(object_physics.ObjectPhysics.Placement, self._io.read_u4le())

            self.instance_sequence = self._io.read_u2le()
            self.position_sequence = self._io.read_u2le()
            self.teleport_sequence = self._io.read_u2le()
            self.force_position_sequence = self._io.read_u2le()
            self.movement_sequence = self._io.read_u2le()
            self.server_control_sequence = self._io.read_u2le()
            self.is_autonomous = self._io.read_u1()
            self.padding = primitives.Primitives.Align(self._io)
            self.movement = motion.Motion.Movement(self._io)


        def _fetch_instances(self):
            pass
            self.position._fetch_instances()
            if self.flags & int(Movement.PositionFlags.velocity) != 0:
                pass
                self.velocity._fetch_instances()

            if self.flags & int(Movement.PositionFlags.placement) != 0:
                pass

            self.padding._fetch_instances()
            self.movement._fetch_instances()


    class MovementPositionEvent(KaitaiStruct):
        """Tells where an object is.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageUpdatePosition.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementPositionEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.flags = self._io.read_u4le()
            self.position = Movement.PackedPosition(self.flags, self._io, self, self._root)
            if self.flags & int(Movement.PositionFlags.velocity) != 0:
                pass
                self.velocity = geometry.Geometry.Vector(self._io)

            if self.flags & int(Movement.PositionFlags.placement) != 0:
                pass
                self.placement = KaitaiStream.resolve_enum(object_physics.ObjectPhysics.Placement, self._io.read_u4le())

            self.instance_sequence = self._io.read_u2le()
            self.position_sequence = self._io.read_u2le()
            self.teleport_sequence = self._io.read_u2le()
            self.force_position_sequence = self._io.read_u2le()


        def _fetch_instances(self):
            pass
            self.position._fetch_instances()
            if self.flags & int(Movement.PositionFlags.velocity) != 0:
                pass
                self.velocity._fetch_instances()

            if self.flags & int(Movement.PositionFlags.placement) != 0:
                pass



    class MovementSetObjectMovement(KaitaiStruct):
        """Tells what an object is doing or where it is heading.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageUpdateMotion.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementSetObjectMovement, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.instance_sequence = self._io.read_u2le()
            self.movement_sequence = self._io.read_u2le()
            self.server_control_sequence = self._io.read_u2le()
            self.is_autonomous = self._io.read_u1()
            self.padding = primitives.Primitives.Align(self._io)
            self.movement = motion.Motion.Movement(self._io)


        def _fetch_instances(self):
            pass
            self.padding._fetch_instances()
            self.movement._fetch_instances()


    class MovementStopMovementCommand(KaitaiStruct):
        """Asks the server to end a motion, when the client does not move itself.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementStopMovementCommand, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())
            self.hold_key = KaitaiStream.resolve_enum(motion.Motion.HoldKey, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class MovementVectorUpdate(KaitaiStruct):
        """Sets an object's velocity and spin, as when it jumps.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageVectorUpdate.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Movement.MovementVectorUpdate, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.velocity = geometry.Geometry.Vector(self._io)
            self.angular_velocity = geometry.Geometry.Vector(self._io)
            self.instance_sequence = self._io.read_u2le()
            self.vector_sequence = self._io.read_u2le()


        def _fetch_instances(self):
            pass
            self.velocity._fetch_instances()
            self.angular_velocity._fetch_instances()


    class PackedPosition(KaitaiStruct):
        """A position whose rotation leaves out the components that are zero.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Movement.cs#L252
        """
        def __init__(self, flags, _io, _parent=None, _root=None):
            super(Movement.PackedPosition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.flags = flags
            self._read()

        def _read(self):
            self.cell_id = self._io.read_u4le()
            self.origin = geometry.Geometry.Vector(self._io)
            self.rotation = Movement.PackedRotation(self.flags, self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.origin._fetch_instances()
            self.rotation._fetch_instances()


    class PackedRotation(KaitaiStruct):
        """A rotation. A component whose flag is set is absent, and zero."""
        def __init__(self, flags, _io, _parent=None, _root=None):
            super(Movement.PackedRotation, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.flags = flags
            self._read()

        def _read(self):
            if self.has_w:
                pass
                self.w = self._io.read_f4le()

            if self.has_x:
                pass
                self.x = self._io.read_f4le()

            if self.has_y:
                pass
                self.y = self._io.read_f4le()

            if self.has_z:
                pass
                self.z = self._io.read_f4le()



        def _fetch_instances(self):
            pass
            if self.has_w:
                pass

            if self.has_x:
                pass

            if self.has_y:
                pass

            if self.has_z:
                pass


        @property
        def has_w(self):
            if hasattr(self, '_m_has_w'):
                return self._m_has_w

            self._m_has_w = self.flags & int(Movement.PositionFlags.zero_w) == 0
            return getattr(self, '_m_has_w', None)

        @property
        def has_x(self):
            if hasattr(self, '_m_has_x'):
                return self._m_has_x

            self._m_has_x = self.flags & int(Movement.PositionFlags.zero_x) == 0
            return getattr(self, '_m_has_x', None)

        @property
        def has_y(self):
            if hasattr(self, '_m_has_y'):
                return self._m_has_y

            self._m_has_y = self.flags & int(Movement.PositionFlags.zero_y) == 0
            return getattr(self, '_m_has_y', None)

        @property
        def has_z(self):
            if hasattr(self, '_m_has_z'):
                return self._m_has_z

            self._m_has_z = self.flags & int(Movement.PositionFlags.zero_z) == 0
            return getattr(self, '_m_has_z', None)



