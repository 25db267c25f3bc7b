# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import geometry
from . import primitives
from . import error_enums
from . import weenie_description
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class House(KaitaiStruct):

    class AccessFlags(IntEnum):
        open_house = 1
        allegiance_guests = 2
        allegiance_storage = 4

    class HouseFlags(IntEnum):
        active = 1
        requires_monarch = 2

    class HouseType(IntEnum):
        undef = 0
        cottage = 1
        villa = 2
        mansion = 3
        apartment = 4
    def __init__(self, _io, _parent=None, _root=None):
        super(House, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class Guest(KaitaiStruct):
        """One player on a guest list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs#L583
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.Guest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.may_use_storage = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class GuestEntry(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(House.GuestEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = House.Guest(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class GuestTable(KaitaiStruct):
        """The guests, by id."""
        def __init__(self, _io, _parent=None, _root=None):
            super(House.GuestTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(House.GuestEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class HouseAbandonHouse(KaitaiStruct):
        """Gives up the player's house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseAbandon.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseAbandonHouse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseAddAllStoragePermission(KaitaiStruct):
        """Lets every guest use the house's storage.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseAddAllStoragePermission.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseAddAllStoragePermission, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseAddPermanentGuest(KaitaiStruct):
        """Puts a player on the guest list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseAddPermanentGuest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseAddPermanentGuest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class HouseAvailableHouses(KaitaiStruct):
        """Lists where houses of one kind are for sale.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseAvailableHouses.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseAvailableHouses, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.house_type = KaitaiStream.resolve_enum(House.HouseType, self._io.read_u4le())
            self.num_cell_ids = self._io.read_u4le()
            if not self.num_cell_ids <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.num_cell_ids, self._io, u"/types/house_available_houses/seq/1")
            self.cell_ids = []
            for i in range(self.num_cell_ids):
                self.cell_ids.append(self._io.read_u4le())

            self.total_available = self._io.read_s4le()


        def _fetch_instances(self):
            pass
            for i in range(len(self.cell_ids)):
                pass



    class HouseBootEveryone(KaitaiStruct):
        """Sends every visitor out of the house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseBootEveryone.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseBootEveryone, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseBootSpecificHouseGuest(KaitaiStruct):
        """Sends one player out of the house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseBootSpecificGuest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseBootSpecificHouseGuest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class HouseBuyHouse(KaitaiStruct):
        """Buys a house with the items offered.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseBuyHouse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseBuyHouse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.num_item_ids = self._io.read_u4le()
            if not self.num_item_ids <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_item_ids, self._io, u"/types/house_buy_house/seq/1")
            self.item_ids = []
            for i in range(self.num_item_ids):
                self.item_ids.append(self._io.read_u4le())



        def _fetch_instances(self):
            pass
            for i in range(len(self.item_ids)):
                pass



    class HouseChangeStoragePermission(KaitaiStruct):
        """Sets whether a guest may use the house's storage.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseChangeStoragePermission.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseChangeStoragePermission, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)
            self.allowed = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class HouseHouseData(KaitaiStruct):
        """Describes the house that the player owns.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseData.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseHouseData, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.buy_time = self._io.read_u4le()
            self.rent_time = self._io.read_u4le()
            self.house_type = KaitaiStream.resolve_enum(House.HouseType, self._io.read_u4le())
            self.maintenance_free = self._io.read_u4le()
            self.num_buy_payments = self._io.read_u4le()
            if not self.num_buy_payments <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_buy_payments, self._io, u"/types/house_house_data/seq/4")
            self.buy_payments = []
            for i in range(self.num_buy_payments):
                self.buy_payments.append(House.HousePayment(self._io, self, self._root))

            self.num_rent_payments = self._io.read_u4le()
            if not self.num_rent_payments <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_rent_payments, self._io, u"/types/house_house_data/seq/6")
            self.rent_payments = []
            for i in range(self.num_rent_payments):
                self.rent_payments.append(House.HousePayment(self._io, self, self._root))

            self.position = geometry.Geometry.Position(self._io)


        def _fetch_instances(self):
            pass
            for i in range(len(self.buy_payments)):
                pass
                self.buy_payments[i]._fetch_instances()

            for i in range(len(self.rent_payments)):
                pass
                self.rent_payments[i]._fetch_instances()

            self.position._fetch_instances()


    class HouseHouseProfile(KaitaiStruct):
        """Describes a house's price, rent and owner, when its covenant crystal is used.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseProfile.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseHouseProfile, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.house_number = self._io.read_u4le()
            self.owner_id = self._io.read_u4le()
            self.flags = self._io.read_u4le()
            self.min_level = self._io.read_s4le()
            self.max_level = self._io.read_s4le()
            self.min_allegiance_rank = self._io.read_s4le()
            self.max_allegiance_rank = self._io.read_s4le()
            self.maintenance_free = self._io.read_u4le()
            self.house_type = KaitaiStream.resolve_enum(House.HouseType, self._io.read_u4le())
            self.owner_name = primitives.Primitives.Pstring(self._io)
            self.num_buy_payments = self._io.read_u4le()
            if not self.num_buy_payments <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_buy_payments, self._io, u"/types/house_house_profile/seq/11")
            self.buy_payments = []
            for i in range(self.num_buy_payments):
                self.buy_payments.append(House.HousePayment(self._io, self, self._root))

            self.num_rent_payments = self._io.read_u4le()
            if not self.num_rent_payments <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_rent_payments, self._io, u"/types/house_house_profile/seq/13")
            self.rent_payments = []
            for i in range(self.num_rent_payments):
                self.rent_payments.append(House.HousePayment(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            self.owner_name._fetch_instances()
            for i in range(len(self.buy_payments)):
                pass
                self.buy_payments[i]._fetch_instances()

            for i in range(len(self.rent_payments)):
                pass
                self.rent_payments[i]._fetch_instances()



    class HouseHouseStatus(KaitaiStruct):
        """Answers a query when there is no house to describe.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseStatus.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseHouseStatus, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class HouseHouseTransaction(KaitaiStruct):
        """Gives the outcome of buying a house or paying its rent.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseTransaction.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseHouseTransaction, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class HouseListAvailableHouses(KaitaiStruct):
        """Asks which houses of one kind are for sale.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseListAvailable.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseListAvailableHouses, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.house_type = KaitaiStream.resolve_enum(House.HouseType, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class HouseModifyAllegianceGuestPermission(KaitaiStruct):
        """Sets whether the allegiance's members may enter the house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseModifyAllegianceGuestPermission.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseModifyAllegianceGuestPermission, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.allowed = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class HouseModifyAllegianceStoragePermission(KaitaiStruct):
        """Sets whether the allegiance's members may use the house's storage.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseModifyAllegianceStoragePermission.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseModifyAllegianceStoragePermission, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.allowed = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class HousePayment(KaitaiStruct):
        """One kind of item in a house's price or rent.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs#L187
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HousePayment, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.required = self._io.read_s4le()
            self.paid = self._io.read_s4le()
            self.class_id = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)
            self.plural_name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()
            self.plural_name._fetch_instances()


    class HouseQueryHouse(KaitaiStruct):
        """Asks about the house that the player owns.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseQuery.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseQueryHouse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseQueryLord(KaitaiStruct):
        """Asks a covenant crystal about its house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseQueryLord.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseQueryLord, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class HouseRemoveAllPermanentGuests(KaitaiStruct):
        """Empties the guest list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRemoveAllPermanentGuests.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseRemoveAllPermanentGuests, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseRemoveAllStoragePermission(KaitaiStruct):
        """Bars every guest from the house's storage.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRemoveAllStoragePermission.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseRemoveAllStoragePermission, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseRemovePermanentGuest(KaitaiStruct):
        """Takes a player off the guest list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRemovePermanentGuest.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseRemovePermanentGuest, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class HouseRentHouse(KaitaiStruct):
        """Pays a house's rent with the items offered.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRentHouse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseRentHouse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.num_item_ids = self._io.read_u4le()
            if not self.num_item_ids <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_item_ids, self._io, u"/types/house_rent_house/seq/1")
            self.item_ids = []
            for i in range(self.num_item_ids):
                self.item_ids.append(self._io.read_u4le())



        def _fetch_instances(self):
            pass
            for i in range(len(self.item_ids)):
                pass



    class HouseRequestFullGuestList(KaitaiStruct):
        """Asks for the house's guest list.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseRequestFullGuestList.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseRequestFullGuestList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseSetHooksVisibility(KaitaiStruct):
        """Shows or hides the house's empty hooks.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseSetHooksVisibility.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseSetHooksVisibility, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.visible = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class HouseSetOpenHouseStatus(KaitaiStruct):
        """Opens the house to everyone, or closes it.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionHouseSetOpenStatus.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseSetOpenHouseStatus, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.is_open = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class HouseTeleToHouse(KaitaiStruct):
        """Recalls the character to its house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToHouse.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseTeleToHouse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseTeleToMansion(KaitaiStruct):
        """Recalls the character to its allegiance's mansion or villa.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTeleToMansion.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseTeleToMansion, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class HouseUpdateHar(KaitaiStruct):
        """Gives the house's guest list, its house access record.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseUpdateHAR.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseUpdateHar, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.has_version:
                pass
                self.flags = self._io.read_u4le()

            if self.has_version:
                pass
                self.monarch_id = self._io.read_u4le()

            self.guests = House.GuestTable(self._io, self, self._root)
            if self.version >= 268435458:
                pass
                self.num_roommate_ids = self._io.read_u4le()
                if not self.num_roommate_ids <= 10000:
                    raise kaitaistruct.ValidationGreaterThanError(10000, self.num_roommate_ids, self._io, u"/types/house_update_har/seq/4")

            if self.version >= 268435458:
                pass
                self.roommate_ids = []
                for i in range(self.num_roommate_ids):
                    self.roommate_ids.append(self._io.read_u4le())




        def _fetch_instances(self):
            pass
            if self.has_version:
                pass

            if self.has_version:
                pass

            self.guests._fetch_instances()
            if self.version >= 268435458:
                pass

            if self.version >= 268435458:
                pass
                for i in range(len(self.roommate_ids)):
                    pass



        @property
        def has_version(self):
            if hasattr(self, '_m_has_version'):
                return self._m_has_version

            self._m_has_version = self.version > 65535
            return getattr(self, '_m_has_version', None)


    class HouseUpdateRentPayment(KaitaiStruct):
        """Tells how much of the rent is paid.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseUpdateRentPayment.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseUpdateRentPayment, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_rent_payments = self._io.read_u4le()
            if not self.num_rent_payments <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_rent_payments, self._io, u"/types/house_update_rent_payment/seq/0")
            self.rent_payments = []
            for i in range(self.num_rent_payments):
                self.rent_payments.append(House.HousePayment(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.rent_payments)):
                pass
                self.rent_payments[i]._fetch_instances()



    class HouseUpdateRentTime(KaitaiStruct):
        """Tells when the present rent period began.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseUpdateRentTime.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseUpdateRentTime, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.rent_time = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class HouseUpdateRestrictions(KaitaiStruct):
        """Tells the clients nearby who may enter a house.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventHouseUpdateRestrictions.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_House.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(House.HouseUpdateRestrictions, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sequence = self._io.read_u1()
            self.object_id = self._io.read_u4le()
            self.restrictions = weenie_description.WeenieDescription.HouseRestrictions(self._io)


        def _fetch_instances(self):
            pass
            self.restrictions._fetch_instances()



