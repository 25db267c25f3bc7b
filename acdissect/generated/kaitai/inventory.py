# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import item_enums
from . import error_enums
from . import character_enums


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Inventory(KaitaiStruct):
    """Requests to move or use an item, and the server's word on where items are."""
    def __init__(self, _io, _parent=None, _root=None):
        super(Inventory, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class ContainedItem(KaitaiStruct):
        """One thing in a container.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs#L532
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ContainedItem, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.container_kind = KaitaiStream.resolve_enum(item_enums.ItemEnums.ContainerKind, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class InventoryCreateTinkeringTool(KaitaiStruct):
        """Asks to salvage items with a tool.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionCreateTinkeringTool.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryCreateTinkeringTool, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.tool_id = self._io.read_u4le()
            self.num_item_ids = self._io.read_u4le()
            if not self.num_item_ids <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_item_ids, self._io, u"/types/inventory_create_tinkering_tool/seq/1")
            self.item_ids = []
            for i in range(self.num_item_ids):
                self.item_ids.append(self._io.read_u4le())



        def _fetch_instances(self):
            pass
            for i in range(len(self.item_ids)):
                pass



    class InventoryDropItem(KaitaiStruct):
        """Asks to drop an item on the ground.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDropItem.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryDropItem, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventoryGetAndWieldItem(KaitaiStruct):
        """Asks to wear or wield an item.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionGetAndWieldItem.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryGetAndWieldItem, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.location = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventoryGiveObjectRequest(KaitaiStruct):
        """Offers an item to a player or creature.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionGiveObjectRequest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryGiveObjectRequest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.target_id = self._io.read_u4le()
            self.object_id = self._io.read_u4le()
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventoryNoLongerViewingContents(KaitaiStruct):
        """Tells the server that the player closed a container.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionNoLongerViewingContents.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryNoLongerViewingContents, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventoryPutItemInContainer(KaitaiStruct):
        """Asks to pick up an item or move it to a container.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionPutItemInContainer.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryPutItemInContainer, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.container_id = self._io.read_u4le()
            self.slot = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventorySalvageOperationsResultData(KaitaiStruct):
        """Reports what salvaging yielded.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventSalvageOperationsResult.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventorySalvageOperationsResultData, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.skill = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.num_unsalvageable_ids = self._io.read_u4le()
            if not self.num_unsalvageable_ids <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_unsalvageable_ids, self._io, u"/types/inventory_salvage_operations_result_data/seq/1")
            self.unsalvageable_ids = []
            for i in range(self.num_unsalvageable_ids):
                self.unsalvageable_ids.append(self._io.read_u4le())

            self.num_results = self._io.read_u4le()
            if not self.num_results <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_results, self._io, u"/types/inventory_salvage_operations_result_data/seq/3")
            self.results = []
            for i in range(self.num_results):
                self.results.append(Inventory.SalvageResult(self._io, self, self._root))

            self.augmentation_bonus = self._io.read_s4le()


        def _fetch_instances(self):
            pass
            for i in range(len(self.unsalvageable_ids)):
                pass

            for i in range(len(self.results)):
                pass
                self.results[i]._fetch_instances()



    class InventoryStackableMerge(KaitaiStruct):
        """Asks to move part or all of one stack to another.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionStackableMerge.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryStackableMerge, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.target_id = self._io.read_u4le()
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventoryStackableSplitTo3d(KaitaiStruct):
        """Asks to split off part of a stack and drop it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionStackableSplitTo3D.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryStackableSplitTo3d, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventoryStackableSplitToContainer(KaitaiStruct):
        """Asks to split off part of a stack into a container.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionStackableSplitToContainer.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryStackableSplitToContainer, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.container_id = self._io.read_u4le()
            self.slot = self._io.read_u4le()
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventoryStackableSplitToWield(KaitaiStruct):
        """Asks to split off part of a stack and wield it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionStackableSplitToWield.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryStackableSplitToWield, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.location = self._io.read_u4le()
            self.amount = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class InventoryUseEvent(KaitaiStruct):
        """Uses an object, such as a door, a potion or a vendor.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionUseItem.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryUseEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class InventoryUseWithTargetEvent(KaitaiStruct):
        """Uses one object on another.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionUseWithTarget.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.InventoryUseWithTargetEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.target_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemOnViewContents(KaitaiStruct):
        """Lists what is in a container.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventViewContents.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ItemOnViewContents, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.num_contents = self._io.read_u4le()
            if not self.num_contents <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_contents, self._io, u"/types/item_on_view_contents/seq/1")
            self.contents = []
            for i in range(self.num_contents):
                self.contents.append(Inventory.ContainedItem(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.contents)):
                pass
                self.contents[i]._fetch_instances()



    class ItemServerSaysContainId(KaitaiStruct):
        """Tells that an item is now in a container.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventItemServerSaysContainId.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ItemServerSaysContainId, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.container_id = self._io.read_u4le()
            self.slot = self._io.read_u4le()
            self.container_kind = KaitaiStream.resolve_enum(item_enums.ItemEnums.ContainerKind, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class ItemServerSaysMoveItem(KaitaiStruct):
        """Tells that an item has left the player's inventory for the ground.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventItemServerSaysMoveItem.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ItemServerSaysMoveItem, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemServerSaysRemove(KaitaiStruct):
        """Tells that an item is gone from the player's inventory.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageInventoryRemoveObject.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ItemServerSaysRemove, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemStopViewingObjectContents(KaitaiStruct):
        """Closes the client's view of a container.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCloseGroundContainer.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ItemStopViewingObjectContents, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemUpdateStackSize(KaitaiStruct):
        """Sets the size and worth of a stack.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSetStackSize.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ItemUpdateStackSize, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.stack_size = self._io.read_u4le()
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class ItemUseDone(KaitaiStruct):
        """Tells the client that a use or cast is over, and why if it failed.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventUseDone.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ItemUseDone, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class ItemWearItem(KaitaiStruct):
        """Tells that the player now wears or wields an item.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventWieldItem.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.ItemWearItem, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.location = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class SalvageResult(KaitaiStruct):
        """The yield of one material.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs#L642
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Inventory.SalvageResult, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.material = KaitaiStream.resolve_enum(item_enums.ItemEnums.MaterialType, self._io.read_u4le())
            self.workmanship = self._io.read_f8le()
            self.units = self._io.read_u4le()


        def _fetch_instances(self):
            pass



