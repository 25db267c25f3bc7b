# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import inventory
from . import error_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Trade(KaitaiStruct):

    class EndTradeReason(IntEnum):
        normal = 1
        entered_combat = 2
        canceled = 81

    class TradeSide(IntEnum):
        undef = 0
        own = 1
        partner = 2

    class TradeStatus(IntEnum):
        undef = 0
        pending = 1
        open = 2
        waiting_to_close = 4
    def __init__(self, _io, _parent=None, _root=None):
        super(Trade, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class TradeAcceptTradeC2s(KaitaiStruct):
        """Accepts the trade, and repeats it as the client sees it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeAcceptTradeC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.partner_id = self._io.read_u4le()
            self.stamp = self._io.read_f8le()
            self.status = KaitaiStream.resolve_enum(Trade.TradeStatus, self._io.read_u4le())
            self.initiator_id = self._io.read_u4le()
            self.accepted = self._io.read_u4le()
            self.partner_accepted = self._io.read_u4le()
            self.num_own_items = self._io.read_u4le()
            if not self.num_own_items <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_own_items, self._io, u"/types/trade_accept_trade_c2s/seq/6")
            self.own_items = []
            for i in range(self.num_own_items):
                self.own_items.append(inventory.Inventory.ContainedItem(self._io))

            self.num_partner_items = self._io.read_u4le()
            if not self.num_partner_items <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_partner_items, self._io, u"/types/trade_accept_trade_c2s/seq/8")
            self.partner_items = []
            for i in range(self.num_partner_items):
                self.partner_items.append(inventory.Inventory.ContainedItem(self._io))



        def _fetch_instances(self):
            pass
            for i in range(len(self.own_items)):
                pass
                self.own_items[i]._fetch_instances()

            for i in range(len(self.partner_items)):
                pass
                self.partner_items[i]._fetch_instances()



    class TradeAcceptTradeS2c(KaitaiStruct):
        """Says that a player has accepted the trade.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAcceptTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeAcceptTradeS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TradeAddToTradeC2s(KaitaiStruct):
        """Offers an item.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddToTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeAddToTradeC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.slot = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TradeAddToTradeS2c(KaitaiStruct):
        """Shows an item that one side has offered.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAddToTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeAddToTradeS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.side = KaitaiStream.resolve_enum(Trade.TradeSide, self._io.read_u4le())
            self.slot = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TradeClearTradeAcceptance(KaitaiStruct):
        """Says that neither side counts as having accepted any longer.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventClearTradeAcceptance.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeClearTradeAcceptance, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class TradeCloseTrade(KaitaiStruct):
        """Closes the trade window.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCloseTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeCloseTrade, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.reason = KaitaiStream.resolve_enum(Trade.EndTradeReason, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class TradeCloseTradeNegotiations(KaitaiStruct):
        """Ends the trade.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionCloseTradeNegotiations.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeCloseTradeNegotiations, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class TradeDeclineTradeC2s(KaitaiStruct):
        """Takes back the player's acceptance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionDeclineTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeDeclineTradeC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class TradeDeclineTradeS2c(KaitaiStruct):
        """Says that a player has taken back their acceptance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventDeclineTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeDeclineTradeS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TradeOpenTrade(KaitaiStruct):
        """Says that a player has opened a trade.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeOpenTrade, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TradeOpenTradeNegotiations(KaitaiStruct):
        """Asks to trade with another player.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionOpenTradeNegotiations.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeOpenTradeNegotiations, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TradeRegisterTrade(KaitaiStruct):
        """Opens the trade window for two players.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventRegisterTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeRegisterTrade, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.initiator_id = self._io.read_u4le()
            self.partner_id = self._io.read_u4le()
            self.stamp = self._io.read_f8le()


        def _fetch_instances(self):
            pass


    class TradeRemoveFromTrade(KaitaiStruct):
        """Takes an item out of one side's offer.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeRemoveFromTrade, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.side = KaitaiStream.resolve_enum(Trade.TradeSide, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class TradeResetTradeC2s(KaitaiStruct):
        """Asks to empty the trade window.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionResetTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeResetTradeC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class TradeResetTradeS2c(KaitaiStruct):
        """Says that a player has emptied the trade window.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventResetTrade.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeResetTradeS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class TradeTradeFailure(KaitaiStruct):
        """Says that an item cannot be traded.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventTradeFailure.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Trade.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Trade.TradeTradeFailure, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass



