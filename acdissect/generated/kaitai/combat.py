# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import primitives
from . import error_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Combat(KaitaiStruct):
    """Attacks, and the reports from which the client writes its combat text."""

    class AttackCondition(IntEnum):
        critical_protection_augmentation = 1
        recklessness = 2
        sneak_attack = 4
        overpower = 8

    class AttackHeight(IntEnum):
        undef = 0
        high = 1
        medium = 2
        low = 3

    class CombatMode(IntEnum):
        undef = 0
        non_combat = 1
        melee = 2
        missile = 4
        magic = 8

    class DamageLocation(IntEnum):
        head = 0
        chest = 1
        abdomen = 2
        upper_arm = 3
        lower_arm = 4
        hand = 5
        upper_leg = 6
        lower_leg = 7
        foot = 8
    def __init__(self, _io, _parent=None, _root=None):
        super(Combat, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class CombatCancelAttack(KaitaiStruct):
        """Stops the player's attack.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionCancelAttack.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatCancelAttack, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CombatChangeCombatMode(KaitaiStruct):
        """Asks to enter peace, melee, missile or magic mode.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChangeCombatMode.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatChangeCombatMode, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.mode = KaitaiStream.resolve_enum(Combat.CombatMode, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CombatHandleAttackDoneEvent(KaitaiStruct):
        """Tells the client that an attack is over, and why if it was cut short.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAttackDone.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandleAttackDoneEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CombatHandleAttackerNotificationEvent(KaitaiStruct):
        """Reports that the player hit something.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventAttackerNotification.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandleAttackerNotificationEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.defender_name = primitives.Primitives.Pstring(self._io)
            self.damage_type = self._io.read_u4le()
            self.severity = self._io.read_f8le()
            self.damage = self._io.read_u4le()
            self.is_critical = self._io.read_u4le()
            self.attack_conditions = self._io.read_u4le()
            if (not (self._io.is_eof())):
                pass
                self.attack_conditions_high = self._io.read_u4le()



        def _fetch_instances(self):
            pass
            self.defender_name._fetch_instances()
            if (not (self._io.is_eof())):
                pass



    class CombatHandleCommenceAttackEvent(KaitaiStruct):
        """Tells the client that its next attack has begun.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCombatCommenceAttack.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandleCommenceAttackEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CombatHandleDefenderNotificationEvent(KaitaiStruct):
        """Reports that something hit the player.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventDefenderNotification.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandleDefenderNotificationEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.attacker_name = primitives.Primitives.Pstring(self._io)
            self.damage_type = self._io.read_u4le()
            self.severity = self._io.read_f8le()
            self.damage = self._io.read_u4le()
            self.body_part = KaitaiStream.resolve_enum(Combat.DamageLocation, self._io.read_u4le())
            self.is_critical = self._io.read_u4le()
            self.attack_conditions = self._io.read_u4le()
            if (not (self._io.is_eof())):
                pass
                self.attack_conditions_high = self._io.read_u4le()



        def _fetch_instances(self):
            pass
            self.attacker_name._fetch_instances()
            if (not (self._io.is_eof())):
                pass



    class CombatHandleEvasionAttackerNotificationEvent(KaitaiStruct):
        """Reports that something evaded the player's attack.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventEvasionAttackerNotification.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandleEvasionAttackerNotificationEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.defender_name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.defender_name._fetch_instances()


    class CombatHandleEvasionDefenderNotificationEvent(KaitaiStruct):
        """Reports that the player evaded an attack.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventEvasionDefenderNotification.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandleEvasionDefenderNotificationEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.attacker_name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.attacker_name._fetch_instances()


    class CombatHandlePlayerDeathEvent(KaitaiStruct):
        """Tells those nearby that a player died.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessagePlayerKilled.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Death.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandlePlayerDeathEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.object_id = self._io.read_u4le()
            self.killer_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CombatHandleVictimNotificationEventOther(KaitaiStruct):
        """Tells the player that they killed something.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventKillerNotification.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Death.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandleVictimNotificationEventOther, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CombatHandleVictimNotificationEventSelf(KaitaiStruct):
        """Tells the player how they died.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventVictimNotification.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Death.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatHandleVictimNotificationEventSelf, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CombatQueryHealth(KaitaiStruct):
        """Selects the creature whose health the server should report.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionQueryHealth.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatQueryHealth, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CombatQueryHealthResponse(KaitaiStruct):
        """Tells how much health the selected creature has left.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventUpdateHealth.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatQueryHealthResponse, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.health_fraction = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class CombatTargetedMeleeAttack(KaitaiStruct):
        """Starts a melee attack on a creature.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTargetedMeleeAttack.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatTargetedMeleeAttack, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.height = KaitaiStream.resolve_enum(Combat.AttackHeight, self._io.read_u4le())
            self.power = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class CombatTargetedMissileAttack(KaitaiStruct):
        """Starts a missile attack on a creature.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTargetedMissileAttack.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Combat.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Combat.CombatTargetedMissileAttack, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.object_id = self._io.read_u4le()
            self.height = KaitaiStream.resolve_enum(Combat.AttackHeight, self._io.read_u4le())
            self.accuracy = self._io.read_f4le()


        def _fetch_instances(self):
            pass



