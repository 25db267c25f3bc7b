# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import weenie_description
from . import primitives
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Vendors(KaitaiStruct):
    """A vendor's stock, and the orders that a player places."""

    class DescriptionForm(IntEnum):
        none = 0
        old = 1
        current = 255
    def __init__(self, _io, _parent=None, _root=None):
        super(Vendors, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class ItemProfile(KaitaiStruct):
        """An item and an amount of it. Only a vendor's stock has descriptions.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Vendor.cs#L152
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Vendors.ItemProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.amount = self._io.read_bits_int_le(24)
            self.description_form = KaitaiStream.resolve_enum(Vendors.DescriptionForm, self._io.read_bits_int_le(8))
            self.object_id = self._io.read_u4le()
            if self.description_form == Vendors.DescriptionForm.current:
                pass
                self.weenie = weenie_description.WeenieDescription.Weenie(self._io)

            if self.description_form == Vendors.DescriptionForm.old:
                pass
                self.old_weenie = weenie_description.WeenieDescription.OldWeenie(self._io)



        def _fetch_instances(self):
            pass
            if self.description_form == Vendors.DescriptionForm.current:
                pass
                self.weenie._fetch_instances()

            if self.description_form == Vendors.DescriptionForm.old:
                pass
                self.old_weenie._fetch_instances()



    class VendorBuy(KaitaiStruct):
        """Buys items from a vendor.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Vendor.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Vendors.VendorBuy, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.num_items = self._io.read_u4le()
            if not self.num_items <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_items, self._io, u"/types/vendor_buy/seq/1")
            self.items = []
            for i in range(self.num_items):
                self.items.append(Vendors.ItemProfile(self._io, self, self._root))

            self.currency_class_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            for i in range(len(self.items)):
                pass
                self.items[i]._fetch_instances()



    class VendorSell(KaitaiStruct):
        """Sells items to a vendor.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSellItems.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Vendor.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Vendors.VendorSell, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.num_items = self._io.read_u4le()
            if not self.num_items <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_items, self._io, u"/types/vendor_sell/seq/1")
            self.items = []
            for i in range(self.num_items):
                self.items.append(Vendors.ItemProfile(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.items)):
                pass
                self.items[i]._fetch_instances()



    class VendorVendorInfo(KaitaiStruct):
        """Opens a vendor's shop, with its terms and its stock.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventApproachVendor.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Vendor.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Vendors.VendorVendorInfo, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.item_types = self._io.read_u4le()
            self.min_value = self._io.read_u4le()
            self.max_value = self._io.read_u4le()
            self.deals_in_magic = self._io.read_u4le()
            self.buy_rate = self._io.read_f4le()
            self.sell_rate = self._io.read_f4le()
            self.currency_class_id = self._io.read_u4le()
            self.currency_amount = self._io.read_u4le()
            self.currency_name = primitives.Primitives.Pstring(self._io)
            self.num_items = self._io.read_u4le()
            if not self.num_items <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_items, self._io, u"/types/vendor_vendor_info/seq/10")
            self.items = []
            for i in range(self.num_items):
                self.items.append(Vendors.ItemProfile(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            self.currency_name._fetch_instances()
            for i in range(len(self.items)):
                pass
                self.items[i]._fetch_instances()




