# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import effect_enums
from . import primitives
from . import geometry
from . import motion
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class ObjectPhysics(KaitaiStruct):
    """Where an object is, how it moves and what it is attached to."""

    class ParentLocation(IntEnum):
        none = 0
        right_hand = 1
        left_hand = 2
        shield = 3
        belt = 4
        quiver = 5
        heraldry = 6
        mouth = 7
        left_weapon = 8
        left_unarmed = 9

    class PhysicsFlags(IntEnum):
        setup = 1
        motion_table = 2
        velocity = 4
        acceleration = 8
        angular_velocity = 16
        parent = 32
        children = 64
        scale = 128
        friction = 256
        elasticity = 512
        sequences = 1024
        sound_table = 2048
        effect_table = 4096
        default_script = 8192
        default_script_intensity = 16384
        position = 32768
        movement = 65536
        placement = 131072
        translucency = 262144

    class PhysicsState(IntEnum):
        static = 1
        unused1 = 2
        ethereal = 4
        report_collisions = 8
        ignore_collisions = 16
        no_draw = 32
        missile = 64
        pushable = 128
        align_path = 256
        path_clipped = 512
        gravity = 1024
        lighting_on = 2048
        particle_emitter = 4096
        unused2 = 8192
        hidden = 16384
        scripted_collision = 32768
        has_physics_bsp = 65536
        inelastic = 131072
        has_default_anim = 262144
        has_default_script = 524288
        cloaked = 1048576
        report_collisions_as_environment = 2097152
        edge_slide = 4194304
        sledding = 8388608
        frozen = 16777216

    class Placement(IntEnum):
        default = 0
        right_hand_combat = 1
        right_hand_non_combat = 2
        left_hand = 3
        belt = 4
        quiver = 5
        shield = 6
        left_weapon = 7
        left_unarmed = 8
        special_crossbow_bolt = 51
        missile_flight = 52
        resting = 101
        other = 102
        hook = 103
        random1 = 121
        random2 = 122
        random3 = 123
        random4 = 124
        random5 = 125
        random6 = 126
        random7 = 127
        random8 = 128
        random9 = 129
        random10 = 130
    def __init__(self, _io, _parent=None, _root=None):
        super(ObjectPhysics, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class Child(KaitaiStruct):
        """An object that is attached to this one.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L284
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(ObjectPhysics.Child, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.parent_location = KaitaiStream.resolve_enum(ObjectPhysics.ParentLocation, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class Physics(KaitaiStruct):
        """An object's physical state when the client first sees it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L303
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(ObjectPhysics.Physics, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            self.state = self._io.read_u4le()
            if self.flags & int(ObjectPhysics.PhysicsFlags.movement) != 0:
                pass
                self.len_movement = self._io.read_u4le()
                if not self.len_movement <= 65535:
                    raise kaitaistruct.ValidationGreaterThanError(65535, self.len_movement, self._io, u"/types/physics/seq/2")

            if self.has_movement:
                pass
                self._raw_movement = self._io.read_bytes(self.len_movement)
                _io__raw_movement = KaitaiStream(BytesIO(self._raw_movement))
                self.movement = motion.Motion.Movement(_io__raw_movement)

            if self.has_movement:
                pass
                self.is_autonomous = self._io.read_u4le()

            if self.has_placement:
                pass
                self.placement = KaitaiStream.resolve_enum(ObjectPhysics.Placement, self._io.read_u4le())

            if self.flags & int(ObjectPhysics.PhysicsFlags.position) != 0:
                pass
                self.position = geometry.Geometry.Position(self._io)

            if self.flags & int(ObjectPhysics.PhysicsFlags.motion_table) != 0:
                pass
                self.motion_table_id = self._io.read_u4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.sound_table) != 0:
                pass
                self.sound_table_id = self._io.read_u4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.effect_table) != 0:
                pass
                self.effect_table_id = self._io.read_u4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.setup) != 0:
                pass
                self.setup_id = self._io.read_u4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.parent) != 0:
                pass
                self.parent_id = self._io.read_u4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.parent) != 0:
                pass
                self.parent_location = KaitaiStream.resolve_enum(ObjectPhysics.ParentLocation, self._io.read_u4le())

            if self.flags & int(ObjectPhysics.PhysicsFlags.children) != 0:
                pass
                self.num_children = self._io.read_u4le()
                if not self.num_children <= 1000:
                    raise kaitaistruct.ValidationGreaterThanError(1000, self.num_children, self._io, u"/types/physics/seq/13")

            if self.flags & int(ObjectPhysics.PhysicsFlags.children) != 0:
                pass
                self.children = []
                for i in range(self.num_children):
                    self.children.append(ObjectPhysics.Child(self._io, self, self._root))


            if self.flags & int(ObjectPhysics.PhysicsFlags.scale) != 0:
                pass
                self.scale = self._io.read_f4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.friction) != 0:
                pass
                self.friction = self._io.read_f4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.elasticity) != 0:
                pass
                self.elasticity = self._io.read_f4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.translucency) != 0:
                pass
                self.translucency = self._io.read_f4le()

            if self.flags & int(ObjectPhysics.PhysicsFlags.velocity) != 0:
                pass
                self.velocity = geometry.Geometry.Vector(self._io)

            if self.flags & int(ObjectPhysics.PhysicsFlags.acceleration) != 0:
                pass
                self.acceleration = geometry.Geometry.Vector(self._io)

            if self.flags & int(ObjectPhysics.PhysicsFlags.angular_velocity) != 0:
                pass
                self.angular_velocity = geometry.Geometry.Vector(self._io)

            if self.flags & int(ObjectPhysics.PhysicsFlags.default_script) != 0:
                pass
                self.default_script = KaitaiStream.resolve_enum(effect_enums.EffectEnums.PlayScript, self._io.read_u4le())

            if self.flags & int(ObjectPhysics.PhysicsFlags.default_script_intensity) != 0:
                pass
                self.default_script_intensity = self._io.read_f4le()

            self.position_sequence = self._io.read_u2le()
            self.movement_sequence = self._io.read_u2le()
            self.state_sequence = self._io.read_u2le()
            self.vector_sequence = self._io.read_u2le()
            self.teleport_sequence = self._io.read_u2le()
            self.server_control_sequence = self._io.read_u2le()
            self.force_position_sequence = self._io.read_u2le()
            self.appearance_sequence = self._io.read_u2le()
            self.instance_sequence = self._io.read_u2le()
            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            if self.flags & int(ObjectPhysics.PhysicsFlags.movement) != 0:
                pass

            if self.has_movement:
                pass
                self.movement._fetch_instances()

            if self.has_movement:
                pass

            if self.has_placement:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.position) != 0:
                pass
                self.position._fetch_instances()

            if self.flags & int(ObjectPhysics.PhysicsFlags.motion_table) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.sound_table) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.effect_table) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.setup) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.parent) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.parent) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.children) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.children) != 0:
                pass
                for i in range(len(self.children)):
                    pass
                    self.children[i]._fetch_instances()


            if self.flags & int(ObjectPhysics.PhysicsFlags.scale) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.friction) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.elasticity) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.translucency) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.velocity) != 0:
                pass
                self.velocity._fetch_instances()

            if self.flags & int(ObjectPhysics.PhysicsFlags.acceleration) != 0:
                pass
                self.acceleration._fetch_instances()

            if self.flags & int(ObjectPhysics.PhysicsFlags.angular_velocity) != 0:
                pass
                self.angular_velocity._fetch_instances()

            if self.flags & int(ObjectPhysics.PhysicsFlags.default_script) != 0:
                pass

            if self.flags & int(ObjectPhysics.PhysicsFlags.default_script_intensity) != 0:
                pass

            self.padding._fetch_instances()

        @property
        def has_movement(self):
            if hasattr(self, '_m_has_movement'):
                return self._m_has_movement

            self._m_has_movement =  ((self.flags & int(ObjectPhysics.PhysicsFlags.movement) != 0) and (self.len_movement > 0)) 
            return getattr(self, '_m_has_movement', None)

        @property
        def has_placement(self):
            """A movement takes the place of the placement, even when both flags are set."""
            if hasattr(self, '_m_has_placement'):
                return self._m_has_placement

            self._m_has_placement =  ((self.flags & int(ObjectPhysics.PhysicsFlags.placement) != 0) and (self.flags & int(ObjectPhysics.PhysicsFlags.movement) == 0)) 
            return getattr(self, '_m_has_placement', None)



