meta:
  id: vendors
  title: "Asheron's Call: buying and selling"
  imports:
    - item_enums
    - primitives
    - weenie_description
  endian: le
  bit-endian: le
doc: A vendor's stock, and the orders that a player places.
types:
  vendor_vendor_info:
    doc: Opens a vendor's shop, with its terms and its stock.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventApproachVendor.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Vendor.cs
    -message:
      name: Vendor_VendorInfo
      direction: s2c
      envelope: game_event
      opcode: 0x0062
      queue: 9
      aliases: [ApproachVendor, VENDOR_INFO_EVENT]
      brief: [object_id, num_items, items.weenie.name]
    -confidence: confirmed
    -evidence:
      - in_retail_capture
      - ace_writes_aclogview_agrees
      - An item's description is marked by 0xff in the top byte of its amount, in both ACE and aclogview.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: item_types
        type: u4
        -flags: item_enums::item_type
        doc: The kinds of item that the vendor buys.
      - id: min_value
        type: u4
        doc: The least that an item may be worth for the vendor to buy it.
      - id: max_value
        type: u4
        doc: The vendor buys no item that is worth more pyreals than this.
      - id: deals_in_magic
        type: u4
        -role: boolean
      - id: buy_rate
        type: f4
        -unit: factor
        -range: [0, .inf]
        doc: What the vendor pays, as a share of an item's value.
      - id: sell_rate
        type: f4
        -unit: factor
        -range: [0, .inf]
        doc: What the vendor charges, as a share of an item's value.
      - id: currency_class_id
        type: u4
        -role: class_id
        doc: Zero for pyreals.
      - id: currency_amount
        type: u4
        doc: How much of that currency the player has.
        -chance: wealth
      - id: currency_name
        type: primitives::pstring
        -role: game_text
      - id: num_items
        type: u4
        valid:
          max: 10000
      - id: items
        type: item_profile
        repeat: expr
        repeat-expr: num_items
        -unordered: true
  vendor_buy:
    doc: Buys items from a vendor.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Vendor.cs
    -message:
      name: Vendor_Buy
      direction: c2s
      envelope: game_action
      opcode: 0x005f
      queue: 3
      aliases: [Buy, Evt_Vendor__Buy_ID, GameActionBuyItems]
      brief: [object_id, items.object_id, items.amount]
    -answers:
      replies: [trade_at_vendor]
      ends: [Item_UseDone]
      refusals: [use_refused]
    -confidence: confirmed
    -evidence: [in_retail_capture, aclogview_reads]
    -compatibility:
      - ACE stops reading before the currency.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: num_items
        type: u4
        valid:
          max: 10000
      - id: items
        type: item_profile
        repeat: expr
        repeat-expr: num_items
      - id: currency_class_id
        type: u4
        -role: class_id
        -default: 0
        doc: Zero for pyreals.
  vendor_sell:
    doc: Sells items to a vendor.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSellItems.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Vendor.cs
    -message:
      name: Vendor_Sell
      direction: c2s
      envelope: game_action
      opcode: 0x0060
      queue: 3
      aliases: [Sell, Evt_Vendor__Sell_ID, GameActionSellItems]
      brief: [object_id, items.object_id, items.amount]
    -answers:
      replies: [trade_at_vendor]
      ends: [Item_UseDone]
      refusals: [use_refused]
    -confidence: confirmed
    -evidence: [in_retail_capture, ace_and_aclogview_read]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: num_items
        type: u4
        valid:
          max: 10000
      - id: items
        type: item_profile
        repeat: expr
        repeat-expr: num_items
  item_profile:
    doc: An item and an amount of it. Only a vendor's stock has descriptions.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Vendor.cs#L152
    -orig-id: ItemProfile
    seq:
      - id: amount
        type: b24
        doc: 0xffffff for a supply that never runs out.
      - id: description_form
        type: b8
        enum: description_form
        -default: 0
      - id: object_id
        type: u4
        -role: object_id
      - id: weenie
        type: weenie_description::weenie
        if: description_form == description_form::current
      - id: old_weenie
        type: weenie_description::old_weenie
        if: description_form == description_form::old
enums:
  description_form:
    0: none
    1: old
    255: current
