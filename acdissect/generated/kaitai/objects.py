# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import object_physics
from . import primitives
from . import weenie_description
from . import object_appearance


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Objects(KaitaiStruct):
    """The messages that bring an object into the client's view, change it and take it away."""
    def __init__(self, _io, _parent=None, _root=None):
        super(Objects, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class InventoryPickupEvent(KaitaiStruct):
        """Takes an object out of the landscape because someone picked it up or put it away.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePickupEvent.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.InventoryPickupEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.instance_sequence = self._io.read_u2le()
            self.position_sequence = self._io.read_u2le()


        def _fetch_instances(self):
            pass


    class ItemCreateObject(KaitaiStruct):
        """Introduces an object, with its looks, physics and public properties.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageCreateObject.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.ItemCreateObject, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.appearance = object_appearance.ObjectAppearance.Appearance(self._io)
            self.physics = object_physics.ObjectPhysics.Physics(self._io)
            self.weenie = weenie_description.WeenieDescription.Weenie(self._io)


        def _fetch_instances(self):
            pass
            self.appearance._fetch_instances()
            self.physics._fetch_instances()
            self.weenie._fetch_instances()


    class ItemDeleteObject(KaitaiStruct):
        """Takes an object out of the client's world.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDeleteObject.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.ItemDeleteObject, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.instance_sequence = self._io.read_u2le()
            self.padding = primitives.Primitives.Align(self._io)


        def _fetch_instances(self):
            pass
            self.padding._fetch_instances()


    class ItemObjDescEvent(KaitaiStruct):
        """Changes how an object looks, as when it puts on armor.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageObjDescEvent.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.ItemObjDescEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.appearance = object_appearance.ObjectAppearance.Appearance(self._io)
            self.instance_sequence = self._io.read_u2le()
            self.appearance_sequence = self._io.read_u2le()


        def _fetch_instances(self):
            pass
            self.appearance._fetch_instances()


    class ItemParentEvent(KaitaiStruct):
        """Attaches one object to another, such as a weapon to a hand.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageParentEvent.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.ItemParentEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.parent_id = self._io.read_u4le()
            self.object_id = self._io.read_u4le()
            self.parent_location = KaitaiStream.resolve_enum(object_physics.ObjectPhysics.ParentLocation, self._io.read_u4le())
            self.placement = KaitaiStream.resolve_enum(object_physics.ObjectPhysics.Placement, self._io.read_u4le())
            self.instance_sequence = self._io.read_u2le()
            self.position_sequence = self._io.read_u2le()


        def _fetch_instances(self):
            pass


    class ItemSetState(KaitaiStruct):
        """Replaces an object's physics flags, as when a door opens.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSetState.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.ItemSetState, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.state = self._io.read_u4le()
            self.instance_sequence = self._io.read_u2le()
            self.state_sequence = self._io.read_u2le()


        def _fetch_instances(self):
            pass


    class ItemUpdateObject(KaitaiStruct):
        """Describes a known object again, in full.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageUpdateObject.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.ItemUpdateObject, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.appearance = object_appearance.ObjectAppearance.Appearance(self._io)
            self.physics = object_physics.ObjectPhysics.Physics(self._io)
            self.weenie = weenie_description.WeenieDescription.Weenie(self._io)


        def _fetch_instances(self):
            pass
            self.appearance._fetch_instances()
            self.physics._fetch_instances()
            self.weenie._fetch_instances()


    class LoginCreatePlayer(KaitaiStruct):
        """Tells the client which object is its own character.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePlayerCreate.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.LoginCreatePlayer, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ObjectSendForceObjdesc(KaitaiStruct):
        """Asks the server to send an object's appearance again.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/ControlHandler.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/Proto_UI.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Objects.ObjectSendForceObjdesc, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass



