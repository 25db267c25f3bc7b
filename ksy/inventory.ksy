meta:
  id: inventory
  title: "Asheron's Call: carrying, using and salvaging items"
  imports:
    - character_enums
    - error_enums
    - item_enums
  endian: le
doc: Requests to move or use an item, and the server's word on where items are.
types:
  inventory_put_item_in_container:
    doc: Asks to pick up an item or move it to a container.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionPutItemInContainer.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_PutItemInContainer
      direction: c2s
      envelope: game_action
      opcode: 0x0019
      queue: 3
      aliases: [PutItemInContainer, Evt_Inventory__PutItemInContainer_ID]
      brief: [object_id, container_id, slot]
    -answers:
      replies: [moved_item]
      ends: [Item_ServerSaysContainId object_id=$object_id]
      refusals: [item_refused]
      within: 5
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: container_id
        type: u4
        -role: object_id
      - id: slot
        type: u4
        doc: The place in the container, from 0.
  inventory_get_and_wield_item:
    doc: Asks to wear or wield an item.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionGetAndWieldItem.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_GetAndWieldItem
      direction: c2s
      envelope: game_action
      opcode: 0x001a
      queue: 3
      aliases: [GetAndWieldItem, Evt_Inventory__GetAndWieldItem_ID]
      brief: [object_id, location]
    -answers:
      replies: [moved_item]
      ends: [Item_WearItem object_id=$object_id]
      refusals: [item_refused]
      within: 5
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: location
        type: u4
        -flags: item_enums::equip_mask
  inventory_drop_item:
    doc: Asks to drop an item on the ground.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDropItem.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_DropItem
      direction: c2s
      envelope: game_action
      opcode: 0x001b
      queue: 3
      aliases: [DropItem, Evt_Inventory__DropItem_ID]
      brief: [object_id]
    -answers:
      replies: [moved_item]
      ends: [Item_ServerSaysMoveItem object_id=$object_id]
      refusals: [item_refused]
      within: 5
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  inventory_give_object_request:
    doc: Offers an item to a player or creature.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionGiveObjectRequest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_GiveObjectRequest
      direction: c2s
      envelope: game_action
      opcode: 0x00cd
      queue: 3
      aliases: [GiveObjectRequest, Evt_Inventory__GiveObjectRequest_ID]
      brief: [object_id, target_id, amount]
    -answers:
      replies: [used_object]
      ends:
        - Item_ServerSaysContainId object_id=$object_id sustains
        - Item_UpdateStackSize object_id=$object_id sustains
        - Item_ServerSaysRemove object_id=$object_id sustains
      refusals: [item_refused]
      later: [dialogue]
      within: 5
      lingers: 10
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: target_id
        type: u4
        -role: object_id
      - id: object_id
        type: u4
        -role: object_id
      - id: amount
        type: u4
        doc: How many of the stack to give. 1 for an item that does not stack.
  inventory_use_event:
    doc: Uses an object, such as a door, a potion or a vendor.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionUseItem.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_UseEvent
      direction: c2s
      envelope: game_action
      opcode: 0x0036
      queue: 3
      aliases: [Use, Evt_Inventory__UseEvent_ID, GameActionUseItem]
      brief: [object_id]
    -answers:
      replies: [used_object]
      ends: [Item_UseDone]
      refusals: [use_refused]
      later:
        - Vendor_VendorInfo object_id=$object_id
        - Writing_BookOpen object_id=$object_id
        - House_HouseProfile object_id=$object_id
        - Item_OnViewContents object_id=$object_id
        - dialogue
      until: [Vendor_Buy, Vendor_Sell]
      within: 5
      lingers: 10
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  inventory_use_with_target_event:
    doc: Uses one object on another.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionUseWithTarget.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_UseWithTargetEvent
      direction: c2s
      envelope: game_action
      opcode: 0x0035
      queue: 3
      aliases: [UseWithTarget, Evt_Inventory__UseWithTargetEvent_ID]
      brief: [object_id, target_id]
    -answers:
      replies: [used_object, Combat_QueryHealthResponse object_id=$target_id together]
      ends: [Item_UseDone]
      refusals: [use_refused]
      later: [dialogue]
      within: 5
      lingers: 1
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: target_id
        type: u4
        -role: object_id
  item_use_done:
    doc: Tells the client that a use or cast is over, and why if it failed.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventUseDone.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Item.cs
    -message:
      name: Item_UseDone
      direction: s2c
      envelope: game_event
      opcode: 0x01c7
      queue: 9
      aliases: [UseDone, Evt_Item__UseDone_ID]
      brief: [error]
      chance: timing
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: error
        type: u4
        enum: error_enums::weenie_error
  inventory_stackable_merge:
    doc: Asks to move part or all of one stack to another.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionStackableMerge.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_StackableMerge
      direction: c2s
      envelope: game_action
      opcode: 0x0054
      queue: 3
      aliases: [StackableMerge, Evt_Inventory__StackableMerge_ID]
      brief: [object_id, target_id, amount]
    -answers:
      replies: [moved_item]
      ends: [Item_UpdateStackSize object_id=$target_id]
      refusals: [item_refused]
      within: 5
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: target_id
        type: u4
        -role: object_id
      - id: amount
        type: u4
        doc: How many items to move.
  inventory_stackable_split_to_container:
    doc: Asks to split off part of a stack into a container.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionStackableSplitToContainer.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_StackableSplitToContainer
      direction: c2s
      envelope: game_action
      opcode: 0x0055
      queue: 3
      aliases: [StackableSplitToContainer, Evt_Inventory__StackableSplitToContainer_ID]
      brief: [object_id, container_id, amount, slot]
    -answers:
      replies: [Item_ServerSaysContainId container_id=$container_id, moved_item]
      ends: [Item_UpdateStackSize object_id=$object_id]
      refusals: [item_refused]
      within: 5
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: container_id
        type: u4
        -role: object_id
      - id: slot
        type: u4
        doc: The place in the container, from 0.
      - id: amount
        type: u4
        doc: How many items the new stack has.
  inventory_stackable_split_to_3d:
    doc: Asks to split off part of a stack and drop it.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionStackableSplitTo3D.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_StackableSplitTo3D
      direction: c2s
      envelope: game_action
      opcode: 0x0056
      queue: 3
      aliases: [StackableSplitTo3D, Evt_Inventory__StackableSplitTo3D_ID]
      brief: [object_id, amount]
    -answers:
      replies: [moved_item, Item_CreateObject together]
      ends: [Item_UpdateStackSize object_id=$object_id]
      refusals: [item_refused]
      within: 5
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: amount
        type: u4
        doc: How many items the new stack has.
  inventory_stackable_split_to_wield:
    doc: Asks to split off part of a stack and wield it.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionStackableSplitToWield.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_StackableSplitToWield
      direction: c2s
      envelope: game_action
      opcode: 0x019b
      queue: 3
      aliases: [StackableSplitToWield, Evt_Inventory__StackableSplitToWield_ID]
      brief: [object_id, location, amount]
    -answers:
      replies: [moved_item, Item_WearItem, Item_CreateObject together]
      ends: [Item_UpdateStackSize object_id=$object_id]
      refusals: [item_refused]
      within: 5
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: location
        type: u4
        -flags: item_enums::equip_mask
      - id: amount
        type: s4
        doc: How many items the new stack has.
  item_update_stack_size:
    doc: Sets the size and worth of a stack.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSetStackSize.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Item_UpdateStackSize
      direction: s2c
      envelope: none
      opcode: 0x0197
      queue: 9
      aliases: [SetStackSize, STACKABLE_SET_STACKSIZE_EVENT]
      brief: [object_id, stack_size, value]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
      - id: object_id
        type: u4
        -role: object_id
      - id: stack_size
        type: u4
        doc: How many items the stack now has.
        -chance: amount
      - id: value
        type: u4
        doc: Of the whole stack, in pyreals.
        -chance: amount
  item_server_says_contain_id:
    doc: Tells that an item is now in a container.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventItemServerSaysContainId.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Item_ServerSaysContainId
      direction: s2c
      envelope: game_event
      opcode: 0x0022
      queue: 9
      aliases: [InventoryPutObjInContainer, INVENTORY_PUT_OBJ_IN_CONTAINER_EVENT]
      brief: [object_id, container_id, slot]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: container_id
        type: u4
        -role: object_id
      - id: slot
        type: u4
        doc: The place in the container, from 0.
      - id: container_kind
        type: u4
        enum: item_enums::container_kind
  item_wear_item:
    doc: Tells that the player now wears or wields an item.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventWieldItem.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Item_WearItem
      direction: s2c
      envelope: game_event
      opcode: 0x0023
      queue: 9
      aliases: [WieldObject, INVENTORY_WIELD_OBJ_EVENT, GameEventWieldItem]
      brief: [object_id, location]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: location
        type: u4
        -flags: item_enums::equip_mask
  item_server_says_move_item:
    doc: Tells that an item has left the player's inventory for the ground.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventItemServerSaysMoveItem.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Item_ServerSaysMoveItem
      direction: s2c
      envelope: game_event
      opcode: 0x019a
      queue: 9
      aliases: [InventoryPutObjectIn3D, INVENTORY_PUT_OBJ_IN_3D_EVENT]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  item_server_says_remove:
    doc: Tells that an item is gone from the player's inventory.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageInventoryRemoveObject.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Item_ServerSaysRemove
      direction: s2c
      envelope: none
      opcode: 0x0024
      queue: 9
      aliases: [InventoryRemoveObject, INVENTORY_REMOVE_OBJ_EVENT]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  item_on_view_contents:
    doc: Lists what is in a container.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventViewContents.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Item_OnViewContents
      direction: s2c
      envelope: game_event
      opcode: 0x0196
      queue: 9
      aliases: [ViewContents, VIEW_CONTENTS_EVENT]
      brief: [object_id, num_contents, contents.object_id]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: num_contents
        type: u4
        valid:
          max: 10000
      - id: contents
        type: contained_item
        repeat: expr
        repeat-expr: num_contents
        -chance: contents
  inventory_no_longer_viewing_contents:
    doc: Tells the server that the player closed a container.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionNoLongerViewingContents.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_NoLongerViewingContents
      direction: c2s
      envelope: game_action
      opcode: 0x0195
      queue: 3
      aliases: [NoLongerViewingContents, Evt_Inventory__NoLongerViewingContents_ID]
      brief: [object_id]
    -answers:
      replies:
        - Item_StopViewingObjectContents object_id=$object_id
        - Movement_SetObjectMovement object_id=$object_id
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  item_stop_viewing_object_contents:
    doc: Closes the client's view of a container.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCloseGroundContainer.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Item_StopViewingObjectContents
      direction: s2c
      envelope: game_event
      opcode: 0x0052
      queue: 9
      aliases: [CloseGroundContainer, CLOSE_GROUND_CONTAINER_EVENT]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_writes_aclogview_agrees, xml_same_layout]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  inventory_create_tinkering_tool:
    doc: Asks to salvage items with a tool.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionCreateTinkeringTool.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_CreateTinkeringTool
      direction: c2s
      envelope: game_action
      opcode: 0x027d
      queue: 3
      aliases: [CreateTinkeringTool, Evt_Inventory__CreateTinkeringTool_ID]
      brief: [tool_id, item_ids]
    -answers:
      replies: [Inventory_SalvageOperationsResultData, object_news, belongings, remarks]
      ends: [Inventory_SalvageOperationsResultData]
    -confidence: confirmed
    -evidence: [ace_and_aclogview_read, xml_same_layout]
    seq:
      - id: tool_id
        type: u4
        -role: object_id
      - id: num_item_ids
        type: u4
        valid:
          max: 10000
      - id: item_ids
        type: u4
        repeat: expr
        repeat-expr: num_item_ids
        -role: object_id
  inventory_salvage_operations_result_data:
    doc: Reports what salvaging yielded.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventSalvageOperationsResult.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs
    -message:
      name: Inventory_SalvageOperationsResultData
      direction: s2c
      envelope: game_event
      opcode: 0x02b4
      queue: 9
      aliases: [SalvageOperationsResult, Evt_Inventory__Recv_SalvageOperationsResultData_ID]
      brief: [skill, num_results]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_same_layout]
    -compatibility:
      - ACE always leaves the list of unsalvageable items empty.
    seq:
      - id: skill
        type: u4
        enum: character_enums::skill
      - id: num_unsalvageable_ids
        type: u4
        valid:
          max: 10000
      - id: unsalvageable_ids
        type: u4
        repeat: expr
        repeat-expr: num_unsalvageable_ids
        -role: object_id
      - id: num_results
        type: u4
        valid:
          max: 10000
      - id: results
        type: salvage_result
        repeat: expr
        repeat-expr: num_results
      - id: augmentation_bonus
        type: s4
        doc: In percent.
  contained_item:
    doc: One thing in a container.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs#L532
    -orig-id: ContentProfile
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: container_kind
        type: u4
        enum: item_enums::container_kind
  salvage_result:
    doc: The yield of one material.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Inventory.cs#L642
    seq:
      - id: material
        type: u4
        enum: item_enums::material_type
      - id: workmanship
        type: f8
        doc: The mean workmanship of the items that were salvaged.
      - id: units
        type: u4
        doc: Units of the material gained.
