meta:
  id: house
  title: "Asheron's Call: housing"
  imports:
    - error_enums
    - geometry
    - primitives
    - weenie_description
  endian: le
types:
  house_query_house:
    doc: Asks about the house that the player owns.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseQuery.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_QueryHouse
      direction: c2s
      envelope: game_action
      opcode: 0x021e
      queue: 3
      aliases: [HouseQuery, Evt_House__QueryHouse_ID]
    -answers:
      ends: [House_HouseData, House_HouseStatus]
    -confidence: confirmed
    -evidence: [in_retail_and_emulator_captures, ace_reads_empty_aclogview_agrees, xml_agrees]
  house_house_data:
    doc: Describes the house that the player owns.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseData.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_HouseData
      direction: s2c
      envelope: game_event
      opcode: 0x0225
      queue: 9
      aliases: [HouseData, Evt_House__Recv_HouseData_ID]
      brief: [house_type, position]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: buy_time
        type: u4
        -role: time
        -chance: date
        doc: A Unix time.
      - id: rent_time
        type: u4
        -role: time
        -chance: date
        doc: The Unix time at which the present rent period began.
      - id: house_type
        type: u4
        enum: house_type
      - id: maintenance_free
        type: u4
        -role: boolean
      - id: num_buy_payments
        type: u4
        valid:
          max: 1000
      - id: buy_payments
        type: house_payment
        repeat: expr
        repeat-expr: num_buy_payments
      - id: num_rent_payments
        type: u4
        valid:
          max: 1000
      - id: rent_payments
        type: house_payment
        repeat: expr
        repeat-expr: num_rent_payments
      - id: position
        type: geometry::position
  house_house_status:
    doc: Answers a query when there is no house to describe.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseStatus.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_HouseStatus
      direction: s2c
      envelope: game_event
      opcode: 0x0226
      queue: 9
      aliases: [HouseStatus, Evt_House__Recv_HouseStatus_ID]
      brief: [error]
    -confidence: confirmed
    -evidence:
      - in_retail_and_emulator_captures
      - ace_writes_aclogview_agrees
      - >-
        ACE and aclogview hold the word to be an error code; the community's protocol.xml calls it a
        notice type.
    seq:
      - id: error
        type: u4
        enum: error_enums::weenie_error
  house_house_transaction:
    doc: Gives the outcome of buying a house or paying its rent.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseTransaction.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_HouseTransaction
      direction: s2c
      envelope: game_event
      opcode: 0x0259
      queue: 9
      aliases: [HouseTransaction, Evt_House__Recv_HouseTransaction_ID]
      brief: [error]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - aclogview holds the word to be an error code; the community's protocol.xml calls it a notice type.
    -compatibility:
      - ACE has a writer for it, but never sends it.
    seq:
      - id: error
        type: u4
        enum: error_enums::weenie_error
  house_query_lord:
    doc: Asks a covenant crystal about its house.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseQueryLord.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_QueryLord
      direction: c2s
      envelope: game_action
      opcode: 0x0258
      queue: 3
      aliases: [QueryLord, Evt_House__QueryLord_ID]
      brief: [object_id]
    -answers:
      replies: [House_HouseProfile object_id=$object_id]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE reads it and does nothing.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  house_house_profile:
    doc: Describes a house's price, rent and owner, when its covenant crystal is used.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseProfile.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_HouseProfile
      direction: s2c
      envelope: game_event
      opcode: 0x021d
      queue: 9
      aliases: [HouseProfile, Evt_House__Recv_HouseProfile_ID]
      brief: [object_id, house_type, owner_name]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The covenant crystal.
      - id: house_number
        type: u4
        doc: The dwelling's number in the world's data. It is not an object id.
      - id: owner_id
        type: u4
        -role: object_id
      - id: flags
        type: u4
        -flags: house_flags
      - id: min_level
        type: s4
        doc: This and the next three limit who may buy; -1 is no limit.
      - id: max_level
        type: s4
        doc: The highest level that a buyer may have, or -1 for any.
      - id: min_allegiance_rank
        type: s4
        doc: The lowest rank that a buyer may have, or -1 for any.
      - id: max_allegiance_rank
        type: s4
        doc: The highest rank that a buyer may have, or -1 for any.
      - id: maintenance_free
        type: u4
        -role: boolean
      - id: house_type
        type: u4
        enum: house_type
      - id: owner_name
        type: primitives::pstring
        -role: player_name
      - id: num_buy_payments
        type: u4
        valid:
          max: 1000
      - id: buy_payments
        type: house_payment
        repeat: expr
        repeat-expr: num_buy_payments
      - id: num_rent_payments
        type: u4
        valid:
          max: 1000
      - id: rent_payments
        type: house_payment
        repeat: expr
        repeat-expr: num_rent_payments
  house_buy_house:
    doc: Buys a house with the items offered.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseBuyHouse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_BuyHouse
      direction: c2s
      envelope: game_action
      opcode: 0x021c
      queue: 3
      aliases: [BuyHouse, Evt_House__BuyHouse_ID]
      brief: [object_id, item_ids]
    -answers:
      replies: [house_news, object_news, belongings]
      within: 4
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The covenant crystal.
      - id: num_item_ids
        type: u4
        valid:
          max: 10000
      - id: item_ids
        type: u4
        repeat: expr
        repeat-expr: num_item_ids
        -role: object_id
  house_rent_house:
    doc: Pays a house's rent with the items offered.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRentHouse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_RentHouse
      direction: c2s
      envelope: game_action
      opcode: 0x0221
      queue: 3
      aliases: [RentHouse, Evt_House__RentHouse_ID]
      brief: [object_id, item_ids]
    -answers:
      replies: [house_news, object_news, belongings]
      within: 4
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
        doc: The covenant crystal.
      - id: num_item_ids
        type: u4
        valid:
          max: 10000
      - id: item_ids
        type: u4
        repeat: expr
        repeat-expr: num_item_ids
        -role: object_id
  house_update_rent_time:
    doc: Tells when the present rent period began.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseUpdateRentTime.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_UpdateRentTime
      direction: s2c
      envelope: game_event
      opcode: 0x0227
      queue: 9
      aliases: [UpdateRentTime, Evt_House__Recv_UpdateRentTime_ID]
      brief: [rent_time]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE has a writer for it, but never sends it.
    seq:
      - id: rent_time
        type: u4
        -role: time
        -chance: date
        doc: A Unix time.
  house_update_rent_payment:
    doc: Tells how much of the rent is paid.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseUpdateRentPayment.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_UpdateRentPayment
      direction: s2c
      envelope: game_event
      opcode: 0x0228
      queue: 9
      aliases: [UpdateRentPayment, Evt_House__Recv_UpdateRentPayment_ID]
      brief: [rent_payments.name, rent_payments.paid]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    -compatibility:
      - ACE has a writer for it, but never sends it.
    seq:
      - id: num_rent_payments
        type: u4
        valid:
          max: 1000
      - id: rent_payments
        type: house_payment
        repeat: expr
        repeat-expr: num_rent_payments
  house_abandon_house:
    doc: Gives up the player's house.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseAbandon.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_AbandonHouse
      direction: c2s
      envelope: game_action
      opcode: 0x021f
      queue: 3
      aliases: [AbandonHouse, Evt_House__AbandonHouse_ID, GameActionHouseAbandon]
    -answers:
      replies: [house_news, belongings]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  house_list_available_houses:
    doc: Asks which houses of one kind are for sale.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseListAvailable.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_ListAvailableHouses
      direction: c2s
      envelope: game_action
      opcode: 0x0270
      queue: 3
      aliases: [ListAvailableHouses, Evt_House__ListAvailableHouses_ID, GameActionHouseListAvailable]
      brief: [house_type]
    -answers:
      ends: [House_AvailableHouses house_type=$house_type]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: house_type
        type: u4
        enum: house_type
  house_available_houses:
    doc: Lists where houses of one kind are for sale.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseAvailableHouses.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_AvailableHouses
      direction: s2c
      envelope: game_event
      opcode: 0x0271
      queue: 9
      aliases: [AvailableHouses, Evt_House__Recv_AvailableHouses_ID]
      brief: [house_type, total_available]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: house_type
        type: u4
        enum: house_type
      - id: num_cell_ids
        type: u4
        valid:
          max: 100000
      - id: cell_ids
        type: u4
        repeat: expr
        repeat-expr: num_cell_ids
        -role: cell_id
        -unordered: true
      - id: total_available
        type: s4
        doc: Can be more than the list holds.
  house_tele_to_house:
    doc: Recalls the character to its house.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToHouse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_TeleToHouse
      direction: c2s
      envelope: game_action
      opcode: 0x0262
      queue: 3
      aliases: [TeleToHouse, Evt_House__TeleToHouse_Event_ID]
    -answers:
      replies: [recalling, Communication_WeenieError error=i_teleported]
      ends: [Effects_PlayerTeleport]
      refusals: [Communication_WeenieError error!=i_teleported]
      within: 20
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  house_tele_to_mansion:
    doc: Recalls the character to its allegiance's mansion or villa.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToMansion.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_TeleToMansion
      direction: c2s
      envelope: game_action
      opcode: 0x0278
      queue: 3
      aliases: [TeleToMansion, Evt_House__TeleToMansion_Event_ID]
    -answers:
      replies: [recalling, Communication_WeenieError error=i_teleported]
      ends: [Effects_PlayerTeleport]
      refusals: [Communication_WeenieError error!=i_teleported]
      within: 20
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  house_request_full_guest_list:
    doc: Asks for the house's guest list.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRequestFullGuestList.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_RequestFullGuestList
      direction: c2s
      envelope: game_action
      opcode: 0x024d
      queue: 3
      aliases: [RequestFullGuestList, Evt_House__RequestFullGuestList_Event_ID]
    -answers:
      ends: [House_UpdateHAR]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  house_update_har:
    doc: Gives the house's guest list, its house access record.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseUpdateHAR.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_UpdateHAR
      direction: s2c
      envelope: game_event
      opcode: 0x0257
      queue: 9
      aliases: [UpdateHAR, Evt_House__Recv_UpdateHAR_ID]
      brief: [flags, guests.entries.value.name]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The forms before version 0x10000002 follow the retail client's HAR::UnPack alone.
      - xml_agrees
    seq:
      - id: version
        type: u4
        -default: 0x10000002
        doc: >-
          The oldest form has no version. There the high half is 0, and the word tells whether the
          house is open.
      - id: flags
        type: u4
        if: has_version
        -flags: access_flags
      - id: monarch_id
        type: u4
        if: has_version
        -role: object_id
        doc: The monarch of the allegiance that has access, or 0.
      - id: guests
        type: guest_table
      - id: num_roommate_ids
        type: u4
        if: version >= 0x10000002
        valid:
          max: 10000
      - id: roommate_ids
        type: u4
        repeat: expr
        repeat-expr: num_roommate_ids
        if: version >= 0x10000002
        -role: object_id
        -unordered: true
        doc: The other characters on the owner's account.
    instances:
      has_version:
        value: version > 0xffff
  house_update_restrictions:
    doc: Tells the clients nearby who may enter a house.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseUpdateRestrictions.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_UpdateRestrictions
      direction: s2c
      envelope: game_event
      opcode: 0x0248
      queue: 9
      aliases: [HouseUpdateRestrictions, Evt_House__Recv_UpdateRestrictions_ID]
      brief: [object_id, restrictions.is_open]
      also-bare: true
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: sequence
        type: u1
        -role: counter
        -counter: property
        -rises: true
        doc: No padding follows, so the rest is unaligned.
      - id: object_id
        type: u4
        -role: object_id
      - id: restrictions
        type: weenie_description::house_restrictions
  house_add_permanent_guest:
    doc: Puts a player on the guest list.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseAddPermanentGuest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_AddPermanentGuest
      direction: c2s
      envelope: game_action
      opcode: 0x0245
      queue: 3
      aliases: [AddPermanentGuest, Evt_House__AddPermanentGuest_Event_ID]
      brief: [name]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  house_remove_permanent_guest:
    doc: Takes a player off the guest list.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRemovePermanentGuest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_RemovePermanentGuest
      direction: c2s
      envelope: game_action
      opcode: 0x0246
      queue: 3
      aliases: [RemovePermanentGuest, Evt_House__RemovePermanentGuest_Event_ID]
      brief: [name]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  house_remove_all_permanent_guests:
    doc: Empties the guest list.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRemoveAllPermanentGuests.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_RemoveAllPermanentGuests
      direction: c2s
      envelope: game_action
      opcode: 0x025e
      queue: 3
      aliases: [RemoveAllPermanentGuests, Evt_House__RemoveAllPermanentGuests_Event_ID]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  house_change_storage_permission:
    doc: Sets whether a guest may use the house's storage.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseChangeStoragePermission.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_ChangeStoragePermission
      direction: c2s
      envelope: game_action
      opcode: 0x0249
      queue: 3
      aliases: [ChangeStoragePermission, Evt_House__ChangeStoragePermission_Event_ID]
      brief: [name, allowed]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
      - id: allowed
        type: u4
        -role: boolean
  house_add_all_storage_permission:
    doc: Lets every guest use the house's storage.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseAddAllStoragePermission.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_AddAllStoragePermission
      direction: c2s
      envelope: game_action
      opcode: 0x025c
      queue: 3
      aliases: [AddAllStoragePermission, Evt_House__AddAllStoragePermission_ID]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  house_remove_all_storage_permission:
    doc: Bars every guest from the house's storage.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRemoveAllStoragePermission.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_RemoveAllStoragePermission
      direction: c2s
      envelope: game_action
      opcode: 0x024c
      queue: 3
      aliases: [RemoveAllStoragePermission, Evt_House__RemoveAllStoragePermission_ID]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  house_modify_allegiance_guest_permission:
    doc: Sets whether the allegiance's members may enter the house.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseModifyAllegianceGuestPermission.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_ModifyAllegianceGuestPermission
      direction: c2s
      envelope: game_action
      opcode: 0x0267
      queue: 3
      aliases: [ModifyAllegianceGuestPermission, Evt_House__ModifyAllegianceGuestPermission_ID]
      brief: [allowed]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: allowed
        type: u4
        -role: boolean
  house_modify_allegiance_storage_permission:
    doc: Sets whether the allegiance's members may use the house's storage.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseModifyAllegianceStoragePermission.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_ModifyAllegianceStoragePermission
      direction: c2s
      envelope: game_action
      opcode: 0x0268
      queue: 3
      aliases: [ModifyAllegianceStoragePermission, Evt_House__ModifyAllegianceStoragePermission_ID]
      brief: [allowed]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: allowed
        type: u4
        -role: boolean
  house_set_open_house_status:
    doc: Opens the house to everyone, or closes it.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseSetOpenStatus.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_SetOpenHouseStatus
      direction: c2s
      envelope: game_action
      opcode: 0x0247
      queue: 3
      aliases: [SetOpenHouseStatus, Evt_House__SetOpenHouseStatus_Event_ID, GameActionHouseSetOpenStatus]
      brief: [is_open]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: is_open
        type: u4
        -role: boolean
  house_set_hooks_visibility:
    doc: Shows or hides the house's empty hooks.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseSetHooksVisibility.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_SetHooksVisibility
      direction: c2s
      envelope: game_action
      opcode: 0x0266
      queue: 3
      aliases: [SetHooksVisibility, Evt_House__SetHooksVisibility_ID]
      brief: [visible]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: visible
        type: u4
        -role: boolean
  house_boot_specific_house_guest:
    doc: Sends one player out of the house.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseBootSpecificGuest.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_BootSpecificHouseGuest
      direction: c2s
      envelope: game_action
      opcode: 0x024a
      queue: 3
      aliases: [BootSpecificHouseGuest, Evt_House__BootSpecificHouseGuest_Event_ID, GameActionHouseBootSpecificGuest]
      brief: [name]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: name
        type: primitives::pstring
        -role: player_name
  house_boot_everyone:
    doc: Sends every visitor out of the house.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseBootEveryone.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
    -message:
      name: House_BootEveryone
      direction: c2s
      envelope: game_action
      opcode: 0x025f
      queue: 3
      aliases: [BootEveryone, Evt_House__BootEveryone_Event_ID]
    -answers:
      replies: [remarks, House_UpdateRestrictions, House_UpdateHAR]
      ends: [text]
      refusals: [errors]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  house_payment:
    doc: One kind of item in a house's price or rent.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs#L187
    -orig-id: HousePayment
    seq:
      - id: required
        type: s4
        doc: How many of the item are due.
      - id: paid
        type: s4
        doc: How many have been handed in.
      - id: class_id
        type: u4
        -role: class_id
      - id: name
        type: primitives::pstring
        doc: What one of the item is called.
      - id: plural_name
        type: primitives::pstring
        doc: What several are called.
  guest_table:
    doc: The guests, by id.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 64
      - id: entries
        type: guest_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  guest_entry:
    seq:
      - id: key
        type: u4
        -role: object_id
      - id: value
        type: guest
  guest:
    doc: One player on a guest list.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs#L583
    -orig-id: GuestInfo
    seq:
      - id: may_use_storage
        type: u4
        -role: boolean
      - id: name
        type: primitives::pstring
        -role: player_name
enums:
  house_type:
    0: undef
    1: cottage
    2: villa
    3: mansion
    4: apartment
  house_flags:
    0x01: active
    0x02: requires_monarch
  access_flags:
    0x01: open_house
    0x02: allegiance_guests
    0x04: allegiance_storage
