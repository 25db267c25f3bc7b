meta:
  id: trade
  title: "Asheron's Call: trading between players"
  imports:
    - error_enums
    - inventory
  endian: le
types:
  trade_open_trade_negotiations:
    doc: Asks to trade with another player.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionOpenTradeNegotiations.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_OpenTradeNegotiations
      direction: c2s
      envelope: game_action
      opcode: 0x01f6
      queue: 3
      aliases: [OpenTradeNegotiations, Evt_Trade__OpenTradeNegotiations_ID]
      brief: [object_id]
    -answers:
      replies: [Trade_OpenTrade, own_motion, text]
      ends: [Trade_RegisterTrade]
      refusals: [errors]
      within: 5
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  trade_register_trade:
    doc: Opens the trade window for two players.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventRegisterTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_RegisterTrade
      direction: s2c
      envelope: game_event
      opcode: 0x01fd
      queue: 9
      aliases: [RegisterTrade, Evt_Trade__Recv_RegisterTrade_ID]
      brief: [initiator_id, partner_id]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The stamp is a double in aclogview, and an integer in the community's protocol.xml.
    -compatibility:
      - ACE's stamp is always 0.
    seq:
      - id: initiator_id
        type: u4
        -role: object_id
      - id: partner_id
        type: u4
        -role: object_id
      - id: stamp
        type: f8
        -role: time
  trade_open_trade:
    doc: Says that a player has opened a trade.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_OpenTrade
      direction: s2c
      envelope: game_event
      opcode: 0x01fe
      queue: 9
      aliases: [OpenTrade, Evt_Trade__Recv_OpenTrade_ID]
      brief: [object_id]
    -confidence: likely
    -evidence: [aclogview_reads, xml_agrees]
    -questions:
      - aclogview marks it as retired, and ACE never sends it.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  trade_add_to_trade_c2s:
    doc: Offers an item.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddToTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_AddToTrade
      direction: c2s
      envelope: game_action
      opcode: 0x01f8
      queue: 3
      aliases: [AddToTrade, Evt_Trade__AddToTrade_ID]
      brief: [object_id, slot]
    -answers:
      replies: [Trade_ClearTradeAcceptance, remarks]
      ends: [Trade_AddToTrade object_id=$object_id]
      refusals: [Trade_TradeFailure object_id=$object_id]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: slot
        type: u4
        doc: The item's place in the trade window.
  trade_add_to_trade_s2c:
    doc: Shows an item that one side has offered.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAddToTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_AddToTrade
      direction: s2c
      envelope: game_event
      opcode: 0x0200
      queue: 9
      aliases: [AddToTrade, Evt_Trade__Recv_AddToTrade_ID]
      brief: [object_id, side, slot]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The community's protocol.xml lacks the slot.
    -compatibility:
      - ACE's slot is always 0.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: side
        type: u4
        enum: trade_side
      - id: slot
        type: u4
        doc: The item's place in the trade window.
  trade_remove_from_trade:
    doc: Takes an item out of one side's offer.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_RemoveFromTrade
      direction: s2c
      envelope: game_event
      opcode: 0x0201
      queue: 9
      aliases: [RemoveFromTrade, Evt_Trade__Recv_RemoveFromTrade_ID]
      brief: [object_id, side]
    -confidence: likely
    -evidence: [aclogview_reads, xml_agrees]
    -questions:
      - aclogview marks the client's matching request as retired, and ACE never sends this.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: side
        type: u4
        enum: trade_side
  trade_accept_trade_c2s:
    doc: Accepts the trade, and repeats it as the client sees it.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_AcceptTrade
      direction: c2s
      envelope: game_action
      opcode: 0x01fa
      queue: 3
      aliases: [AcceptTrade, Evt_Trade__AcceptTrade_ID]
      brief: [partner_id, own_items.object_id, partner_items.object_id]
    -answers:
      ends: [Trade_AcceptTrade object_id=player]
      later:
        - Trade_ResetTrade
        - Trade_ClearTradeAcceptance
        - Trade_TradeFailure
        - object_news
        - belongings
        - remarks
      lingers: 1
    -confidence: confirmed
    -evidence:
      - aclogview_reads
      - The retail client's Trade::UnPack has both item lists, which the community's protocol.xml lacks.
    -compatibility:
      - ACE stops reading before the lists.
    seq:
      - id: partner_id
        type: u4
        -role: object_id
      - id: stamp
        type: f8
        -role: time
      - id: status
        type: u4
        enum: trade_status
      - id: initiator_id
        type: u4
        doc: >-
          1 if the sender opened the trade, else 0. It is no id, though ACE and the community's protocol.xml
          name it as one: the retail client declares it as it does its booleans, and sends 1.
      - id: accepted
        type: u4
        -role: boolean
      - id: partner_accepted
        type: u4
        -role: boolean
      - id: num_own_items
        type: u4
        valid:
          max: 10000
      - id: own_items
        type: inventory::contained_item
        repeat: expr
        repeat-expr: num_own_items
      - id: num_partner_items
        type: u4
        valid:
          max: 10000
      - id: partner_items
        type: inventory::contained_item
        repeat: expr
        repeat-expr: num_partner_items
  trade_accept_trade_s2c:
    doc: Says that a player has accepted the trade.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAcceptTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_AcceptTrade
      direction: s2c
      envelope: game_event
      opcode: 0x0202
      queue: 9
      aliases: [AcceptTrade, Evt_Trade__Recv_AcceptTrade_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  trade_decline_trade_c2s:
    doc: Takes back the player's acceptance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDeclineTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_DeclineTrade
      direction: c2s
      envelope: game_action
      opcode: 0x01fb
      queue: 3
      aliases: [DeclineTrade, Evt_Trade__DeclineTrade_ID]
    -answers:
      replies: [remarks]
      ends: [Trade_DeclineTrade object_id=player]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  trade_decline_trade_s2c:
    doc: Says that a player has taken back their acceptance.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventDeclineTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_DeclineTrade
      direction: s2c
      envelope: game_event
      opcode: 0x0203
      queue: 9
      aliases: [DeclineTrade, Evt_Trade__Recv_DeclineTrade_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  trade_clear_trade_acceptance:
    doc: Says that neither side counts as having accepted any longer.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventClearTradeAcceptance.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_ClearTradeAcceptance
      direction: s2c
      envelope: game_event
      opcode: 0x0208
      queue: 9
      aliases: [ClearTradeAcceptance, Evt_Trade__Recv_ClearTradeAcceptance_ID]
    -confidence: confirmed
    -evidence: [ace_writes_empty_aclogview_agrees, xml_agrees]
  trade_reset_trade_c2s:
    doc: Asks to empty the trade window.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionResetTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_ResetTrade
      direction: c2s
      envelope: game_action
      opcode: 0x0204
      queue: 3
      aliases: [ResetTrade, Evt_Trade__ResetTrade_ID]
    -answers:
      ends: [Trade_ResetTrade]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  trade_reset_trade_s2c:
    doc: Says that a player has emptied the trade window.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventResetTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_ResetTrade
      direction: s2c
      envelope: game_event
      opcode: 0x0205
      queue: 9
      aliases: [ResetTrade, Evt_Trade__Recv_ResetTrade_ID]
      brief: [object_id]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
  trade_trade_failure:
    doc: Says that an item cannot be traded.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventTradeFailure.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_TradeFailure
      direction: s2c
      envelope: game_event
      opcode: 0x0207
      queue: 9
      aliases: [TradeFailure, Evt_Trade__Recv_TradeFailure_ID]
      brief: [object_id, error]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: error
        type: u4
        enum: error_enums::weenie_error
  trade_close_trade_negotiations:
    doc: Ends the trade.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionCloseTradeNegotiations.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_CloseTradeNegotiations
      direction: c2s
      envelope: game_action
      opcode: 0x01f7
      queue: 3
      aliases: [CloseTradeNegotiations, Evt_Trade__CloseTradeNegotiations_ID]
    -answers:
      replies: [remarks]
      ends: [Trade_CloseTrade]
    -confidence: confirmed
    -evidence: [ace_reads_empty_aclogview_agrees, xml_agrees]
  trade_close_trade:
    doc: Closes the trade window.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCloseTrade.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
    -message:
      name: Trade_CloseTrade
      direction: s2c
      envelope: game_event
      opcode: 0x01ff
      queue: 9
      aliases: [CloseTrade, Evt_Trade__Recv_CloseTrade_ID]
      brief: [reason]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The reasons are ACE's. The community's protocol.xml has 0 for a normal end.
    -questions:
      - >-
        aclogview shows the reason as a general error code; what retail sent for a normal end is not
        established.
    seq:
      - id: reason
        type: u4
        enum: end_trade_reason
enums:
  trade_side:
    0: undef
    1: own
    2: partner
  trade_status:
    0: undef
    1: pending
    2: open
    4: waiting_to_close
  end_trade_reason:
    0x01: normal
    0x02: entered_combat
    0x51: canceled
