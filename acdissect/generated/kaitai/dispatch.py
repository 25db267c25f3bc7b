# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import chess
from . import login
from . import allegiance
from . import character
from . import writing
from . import trade
from . import property_updates
from . import magic
from . import house
from . import combat
from . import appraisal
from . import advancement
from . import effects
from . import fellowship
from . import admin
from . import property_removals
from . import chat
from . import movement
from . import inventory
from . import objects
from . import social
from . import player_description
from . import vendors
from . import turbine_chat
from . import patching
from . import player_settings
from . import primitives


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Dispatch(KaitaiStruct):
    def __init__(self, _io, _parent=None, _root=None):
        super(Dispatch, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class Client(KaitaiStruct):
        def __init__(self, opcode, _io, _parent=None, _root=None):
            super(Dispatch.Client, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.opcode = opcode
            self._read()

        def _read(self):
            _on = self.opcode
            if _on == 63059:
                pass
                self.fields = login.Login.LoginLogOffCharacterC2s(self._io)
            elif _on == 63061:
                pass
                self.fields = login.Login.CharacterCharacterDeleteC2s(self._io)
            elif _on == 63062:
                pass
                self.fields = login.Login.CharacterSendCharGenResult(self._io)
            elif _on == 63063:
                pass
                self.fields = login.Login.LoginSendEnterWorld(self._io)
            elif _on == 63210:
                pass
                self.fields = objects.Objects.ObjectSendForceObjdesc(self._io)
            elif _on == 63432:
                pass
                self.fields = login.Login.LoginSendEnterWorldRequest(self._io)
            elif _on == 63436:
                pass
                self.fields = admin.Admin.AdminSendAdminGetServerVersion(self._io)
            elif _on == 63437:
                pass
                self.fields = social.Social.SocialSendFriendsCommand(self._io)
            elif _on == 63449:
                pass
                self.fields = admin.Admin.AdminSendAdminRestoreCharacter(self._io)
            elif _on == 63454:
                pass
                self.fields = turbine_chat.TurbineChat.CommunicationTurbineChatC2s(self._io)
            elif _on == 63459:
                pass
                self.fields = patching.Patching.DddRequestDataMessage(self._io)
            elif _on == 63462:
                pass
                self.fields = patching.Patching.DddInterrogationResponseMessage(self._io)
            elif _on == 63466:
                pass
                self.fields = patching.Patching.DddOnEndDddC2s(self._io)
            else:
                pass
                self.fields = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.opcode
            if _on == 63059:
                pass
                self.fields._fetch_instances()
            elif _on == 63061:
                pass
                self.fields._fetch_instances()
            elif _on == 63062:
                pass
                self.fields._fetch_instances()
            elif _on == 63063:
                pass
                self.fields._fetch_instances()
            elif _on == 63210:
                pass
                self.fields._fetch_instances()
            elif _on == 63432:
                pass
                self.fields._fetch_instances()
            elif _on == 63436:
                pass
                self.fields._fetch_instances()
            elif _on == 63437:
                pass
                self.fields._fetch_instances()
            elif _on == 63449:
                pass
                self.fields._fetch_instances()
            elif _on == 63454:
                pass
                self.fields._fetch_instances()
            elif _on == 63459:
                pass
                self.fields._fetch_instances()
            elif _on == 63462:
                pass
                self.fields._fetch_instances()
            elif _on == 63466:
                pass
                self.fields._fetch_instances()
            else:
                pass
                self.fields._fetch_instances()


    class GameAction(KaitaiStruct):
        def __init__(self, opcode, _io, _parent=None, _root=None):
            super(Dispatch.GameAction, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.opcode = opcode
            self._read()

        def _read(self):
            _on = self.opcode
            if _on == 10:
                pass
                self.fields = combat.Combat.CombatTargetedMissileAttack(self._io)
            elif _on == 15:
                pass
                self.fields = chat.Chat.CommunicationSetAfkMode(self._io)
            elif _on == 16:
                pass
                self.fields = chat.Chat.CommunicationSetAfkMessage(self._io)
            elif _on == 161:
                pass
                self.fields = character.Character.CharacterLoginCompleteNotification(self._io)
            elif _on == 162:
                pass
                self.fields = fellowship.Fellowship.FellowshipCreate(self._io)
            elif _on == 163:
                pass
                self.fields = fellowship.Fellowship.FellowshipQuitC2s(self._io)
            elif _on == 164:
                pass
                self.fields = fellowship.Fellowship.FellowshipDismissC2s(self._io)
            elif _on == 165:
                pass
                self.fields = fellowship.Fellowship.FellowshipRecruit(self._io)
            elif _on == 166:
                pass
                self.fields = fellowship.Fellowship.FellowshipUpdateRequest(self._io)
            elif _on == 170:
                pass
                self.fields = writing.Writing.WritingBookData(self._io)
            elif _on == 171:
                pass
                self.fields = writing.Writing.WritingBookModifyPage(self._io)
            elif _on == 172:
                pass
                self.fields = writing.Writing.WritingBookAddPage(self._io)
            elif _on == 173:
                pass
                self.fields = writing.Writing.WritingBookDeletePage(self._io)
            elif _on == 174:
                pass
                self.fields = writing.Writing.WritingBookPageData(self._io)
            elif _on == 191:
                pass
                self.fields = writing.Writing.WritingSetInscription(self._io)
            elif _on == 200:
                pass
                self.fields = appraisal.Appraisal.ItemAppraise(self._io)
            elif _on == 205:
                pass
                self.fields = inventory.Inventory.InventoryGiveObjectRequest(self._io)
            elif _on == 21:
                pass
                self.fields = chat.Chat.CommunicationTalk(self._io)
            elif _on == 214:
                pass
                self.fields = admin.Admin.AdvocateTeleport(self._io)
            elif _on == 23:
                pass
                self.fields = social.Social.SocialRemoveFriend(self._io)
            elif _on == 24:
                pass
                self.fields = social.Social.SocialAddFriend(self._io)
            elif _on == 25:
                pass
                self.fields = inventory.Inventory.InventoryPutItemInContainer(self._io)
            elif _on == 26:
                pass
                self.fields = inventory.Inventory.InventoryGetAndWieldItem(self._io)
            elif _on == 27:
                pass
                self.fields = inventory.Inventory.InventoryDropItem(self._io)
            elif _on == 29:
                pass
                self.fields = allegiance.Allegiance.AllegianceSwearAllegiance(self._io)
            elif _on == 30:
                pass
                self.fields = allegiance.Allegiance.AllegianceBreakAllegiance(self._io)
            elif _on == 31:
                pass
                self.fields = allegiance.Allegiance.AllegianceUpdateRequest(self._io)
            elif _on == 320:
                pass
                self.fields = character.Character.CharacterAbuseLogRequest(self._io)
            elif _on == 325:
                pass
                self.fields = chat.Chat.CommunicationAddToChannel(self._io)
            elif _on == 326:
                pass
                self.fields = chat.Chat.CommunicationRemoveFromChannel(self._io)
            elif _on == 327:
                pass
                self.fields = chat.Chat.CommunicationChannelBroadcastC2s(self._io)
            elif _on == 328:
                pass
                self.fields = chat.Chat.CommunicationChannelListC2s(self._io)
            elif _on == 329:
                pass
                self.fields = chat.Chat.CommunicationChannelIndexC2s(self._io)
            elif _on == 37:
                pass
                self.fields = social.Social.SocialClearFriends(self._io)
            elif _on == 38:
                pass
                self.fields = character.Character.CharacterTeleToPklArena(self._io)
            elif _on == 39:
                pass
                self.fields = character.Character.CharacterTeleToPkArena(self._io)
            elif _on == 405:
                pass
                self.fields = inventory.Inventory.InventoryNoLongerViewingContents(self._io)
            elif _on == 411:
                pass
                self.fields = inventory.Inventory.InventoryStackableSplitToWield(self._io)
            elif _on == 412:
                pass
                self.fields = character.Character.CharacterAddShortCut(self._io)
            elif _on == 413:
                pass
                self.fields = character.Character.CharacterRemoveShortCut(self._io)
            elif _on == 417:
                pass
                self.fields = player_settings.PlayerSettings.CharacterCharacterOptionsEvent(self._io)
            elif _on == 424:
                pass
                self.fields = magic.Magic.MagicRemoveSpellC2s(self._io)
            elif _on == 439:
                pass
                self.fields = combat.Combat.CombatCancelAttack(self._io)
            elif _on == 44:
                pass
                self.fields = social.Social.SocialSetDisplayCharacterTitle(self._io)
            elif _on == 447:
                pass
                self.fields = combat.Combat.CombatQueryHealth(self._io)
            elif _on == 450:
                pass
                self.fields = character.Character.CharacterQueryAge(self._io)
            elif _on == 452:
                pass
                self.fields = character.Character.CharacterQueryBirth(self._io)
            elif _on == 479:
                pass
                self.fields = chat.Chat.CommunicationEmote(self._io)
            elif _on == 48:
                pass
                self.fields = allegiance.Allegiance.AllegianceQueryAllegianceName(self._io)
            elif _on == 481:
                pass
                self.fields = chat.Chat.CommunicationSoulEmote(self._io)
            elif _on == 483:
                pass
                self.fields = character.Character.CharacterAddSpellFavorite(self._io)
            elif _on == 484:
                pass
                self.fields = character.Character.CharacterRemoveSpellFavorite(self._io)
            elif _on == 489:
                pass
                self.fields = character.Character.CharacterRequestPing(self._io)
            elif _on == 49:
                pass
                self.fields = allegiance.Allegiance.AllegianceClearAllegianceName(self._io)
            elif _on == 5:
                pass
                self.fields = player_settings.PlayerSettings.CharacterPlayerOptionChangedEvent(self._io)
            elif _on == 50:
                pass
                self.fields = chat.Chat.CommunicationTalkDirect(self._io)
            elif _on == 502:
                pass
                self.fields = trade.Trade.TradeOpenTradeNegotiations(self._io)
            elif _on == 503:
                pass
                self.fields = trade.Trade.TradeCloseTradeNegotiations(self._io)
            elif _on == 504:
                pass
                self.fields = trade.Trade.TradeAddToTradeC2s(self._io)
            elif _on == 506:
                pass
                self.fields = trade.Trade.TradeAcceptTradeC2s(self._io)
            elif _on == 507:
                pass
                self.fields = trade.Trade.TradeDeclineTradeC2s(self._io)
            elif _on == 51:
                pass
                self.fields = allegiance.Allegiance.AllegianceSetAllegianceName(self._io)
            elif _on == 516:
                pass
                self.fields = trade.Trade.TradeResetTradeC2s(self._io)
            elif _on == 53:
                pass
                self.fields = inventory.Inventory.InventoryUseWithTargetEvent(self._io)
            elif _on == 534:
                pass
                self.fields = character.Character.CharacterClearPlayerConsentList(self._io)
            elif _on == 535:
                pass
                self.fields = character.Character.CharacterDisplayPlayerConsentList(self._io)
            elif _on == 536:
                pass
                self.fields = character.Character.CharacterRemoveFromPlayerConsentList(self._io)
            elif _on == 537:
                pass
                self.fields = character.Character.CharacterAddPlayerPermission(self._io)
            elif _on == 538:
                pass
                self.fields = character.Character.CharacterRemovePlayerPermission(self._io)
            elif _on == 54:
                pass
                self.fields = inventory.Inventory.InventoryUseEvent(self._io)
            elif _on == 540:
                pass
                self.fields = house.House.HouseBuyHouse(self._io)
            elif _on == 542:
                pass
                self.fields = house.House.HouseQueryHouse(self._io)
            elif _on == 543:
                pass
                self.fields = house.House.HouseAbandonHouse(self._io)
            elif _on == 545:
                pass
                self.fields = house.House.HouseRentHouse(self._io)
            elif _on == 548:
                pass
                self.fields = character.Character.CharacterSetDesiredComponentLevel(self._io)
            elif _on == 581:
                pass
                self.fields = house.House.HouseAddPermanentGuest(self._io)
            elif _on == 582:
                pass
                self.fields = house.House.HouseRemovePermanentGuest(self._io)
            elif _on == 583:
                pass
                self.fields = house.House.HouseSetOpenHouseStatus(self._io)
            elif _on == 585:
                pass
                self.fields = house.House.HouseChangeStoragePermission(self._io)
            elif _on == 586:
                pass
                self.fields = house.House.HouseBootSpecificHouseGuest(self._io)
            elif _on == 588:
                pass
                self.fields = house.House.HouseRemoveAllStoragePermission(self._io)
            elif _on == 589:
                pass
                self.fields = house.House.HouseRequestFullGuestList(self._io)
            elif _on == 59:
                pass
                self.fields = allegiance.Allegiance.AllegianceSetAllegianceOfficer(self._io)
            elif _on == 596:
                pass
                self.fields = allegiance.Allegiance.AllegianceSetMotd(self._io)
            elif _on == 597:
                pass
                self.fields = allegiance.Allegiance.AllegianceQueryMotd(self._io)
            elif _on == 598:
                pass
                self.fields = allegiance.Allegiance.AllegianceClearMotd(self._io)
            elif _on == 60:
                pass
                self.fields = allegiance.Allegiance.AllegianceSetAllegianceOfficerTitle(self._io)
            elif _on == 600:
                pass
                self.fields = house.House.HouseQueryLord(self._io)
            elif _on == 604:
                pass
                self.fields = house.House.HouseAddAllStoragePermission(self._io)
            elif _on == 606:
                pass
                self.fields = house.House.HouseRemoveAllPermanentGuests(self._io)
            elif _on == 607:
                pass
                self.fields = house.House.HouseBootEveryone(self._io)
            elif _on == 61:
                pass
                self.fields = allegiance.Allegiance.AllegianceListAllegianceOfficerTitles(self._io)
            elif _on == 610:
                pass
                self.fields = house.House.HouseTeleToHouse(self._io)
            elif _on == 611:
                pass
                self.fields = appraisal.Appraisal.ItemQueryItemMana(self._io)
            elif _on == 614:
                pass
                self.fields = house.House.HouseSetHooksVisibility(self._io)
            elif _on == 615:
                pass
                self.fields = house.House.HouseModifyAllegianceGuestPermission(self._io)
            elif _on == 616:
                pass
                self.fields = house.House.HouseModifyAllegianceStoragePermission(self._io)
            elif _on == 617:
                pass
                self.fields = chess.Chess.GameJoin(self._io)
            elif _on == 618:
                pass
                self.fields = chess.Chess.GameQuit(self._io)
            elif _on == 619:
                pass
                self.fields = chess.Chess.GameMove(self._io)
            elif _on == 62:
                pass
                self.fields = allegiance.Allegiance.AllegianceClearAllegianceOfficerTitles(self._io)
            elif _on == 621:
                pass
                self.fields = chess.Chess.GameMovePass(self._io)
            elif _on == 622:
                pass
                self.fields = chess.Chess.GameStalemate(self._io)
            elif _on == 624:
                pass
                self.fields = house.House.HouseListAvailableHouses(self._io)
            elif _on == 629:
                pass
                self.fields = character.Character.CharacterConfirmationResponse(self._io)
            elif _on == 63:
                pass
                self.fields = allegiance.Allegiance.AllegianceDoAllegianceLockAction(self._io)
            elif _on == 63003:
                pass
                self.fields = movement.Movement.MovementJump(self._io)
            elif _on == 63004:
                pass
                self.fields = movement.Movement.MovementMoveToState(self._io)
            elif _on == 63006:
                pass
                self.fields = movement.Movement.MovementDoMovementCommand(self._io)
            elif _on == 63073:
                pass
                self.fields = movement.Movement.MovementStopMovementCommand(self._io)
            elif _on == 631:
                pass
                self.fields = allegiance.Allegiance.AllegianceBreakAllegianceBoot(self._io)
            elif _on == 632:
                pass
                self.fields = house.House.HouseTeleToMansion(self._io)
            elif _on == 633:
                pass
                self.fields = character.Character.CharacterSuicide(self._io)
            elif _on == 63314:
                pass
                self.fields = movement.Movement.MovementAutonomyLevel(self._io)
            elif _on == 63315:
                pass
                self.fields = movement.Movement.MovementAutonomousPosition(self._io)
            elif _on == 63433:
                pass
                self.fields = movement.Movement.MovementJumpNonAutonomous(self._io)
            elif _on == 635:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceInfoRequest(self._io)
            elif _on == 637:
                pass
                self.fields = inventory.Inventory.InventoryCreateTinkeringTool(self._io)
            elif _on == 64:
                pass
                self.fields = allegiance.Allegiance.AllegianceSetAllegianceApprovedVassal(self._io)
            elif _on == 646:
                pass
                self.fields = character.Character.CharacterSpellbookFilterEvent(self._io)
            elif _on == 65:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceChatGag(self._io)
            elif _on == 653:
                pass
                self.fields = character.Character.CharacterTeleToMarketplace(self._io)
            elif _on == 655:
                pass
                self.fields = character.Character.CharacterEnterPklite(self._io)
            elif _on == 656:
                pass
                self.fields = fellowship.Fellowship.FellowshipAssignNewLeader(self._io)
            elif _on == 657:
                pass
                self.fields = fellowship.Fellowship.FellowshipChangeFellowOpeness(self._io)
            elif _on == 66:
                pass
                self.fields = allegiance.Allegiance.AllegianceDoAllegianceHouseAction(self._io)
            elif _on == 672:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceChatBoot(self._io)
            elif _on == 673:
                pass
                self.fields = allegiance.Allegiance.AllegianceAddAllegianceBan(self._io)
            elif _on == 674:
                pass
                self.fields = allegiance.Allegiance.AllegianceRemoveAllegianceBan(self._io)
            elif _on == 675:
                pass
                self.fields = allegiance.Allegiance.AllegianceListAllegianceBans(self._io)
            elif _on == 677:
                pass
                self.fields = allegiance.Allegiance.AllegianceRemoveAllegianceOfficer(self._io)
            elif _on == 678:
                pass
                self.fields = allegiance.Allegiance.AllegianceListAllegianceOfficers(self._io)
            elif _on == 679:
                pass
                self.fields = allegiance.Allegiance.AllegianceClearAllegianceOfficers(self._io)
            elif _on == 68:
                pass
                self.fields = advancement.Advancement.TrainTrainAttribute2nd(self._io)
            elif _on == 683:
                pass
                self.fields = allegiance.Allegiance.AllegianceRecallAllegianceHometown(self._io)
            elif _on == 687:
                pass
                self.fields = admin.Admin.AdminQueryPluginListResponse(self._io)
            elif _on == 69:
                pass
                self.fields = advancement.Advancement.TrainTrainAttribute(self._io)
            elif _on == 690:
                pass
                self.fields = admin.Admin.AdminQueryPluginResponse(self._io)
            elif _on == 70:
                pass
                self.fields = advancement.Advancement.TrainTrainSkill(self._io)
            elif _on == 71:
                pass
                self.fields = advancement.Advancement.TrainTrainSkillAdvancementClass(self._io)
            elif _on == 72:
                pass
                self.fields = magic.Magic.MagicCastUntargetedSpell(self._io)
            elif _on == 74:
                pass
                self.fields = magic.Magic.MagicCastTargetedSpell(self._io)
            elif _on == 785:
                pass
                self.fields = character.Character.CharacterFinishBarber(self._io)
            elif _on == 790:
                pass
                self.fields = social.Social.SocialAbandonContract(self._io)
            elif _on == 8:
                pass
                self.fields = combat.Combat.CombatTargetedMeleeAttack(self._io)
            elif _on == 83:
                pass
                self.fields = combat.Combat.CombatChangeCombatMode(self._io)
            elif _on == 84:
                pass
                self.fields = inventory.Inventory.InventoryStackableMerge(self._io)
            elif _on == 85:
                pass
                self.fields = inventory.Inventory.InventoryStackableSplitToContainer(self._io)
            elif _on == 86:
                pass
                self.fields = inventory.Inventory.InventoryStackableSplitTo3d(self._io)
            elif _on == 88:
                pass
                self.fields = chat.Chat.CommunicationModifyCharacterSquelch(self._io)
            elif _on == 89:
                pass
                self.fields = chat.Chat.CommunicationModifyAccountSquelch(self._io)
            elif _on == 91:
                pass
                self.fields = chat.Chat.CommunicationModifyGlobalSquelch(self._io)
            elif _on == 93:
                pass
                self.fields = chat.Chat.CommunicationTalkDirectByName(self._io)
            elif _on == 95:
                pass
                self.fields = vendors.Vendors.VendorBuy(self._io)
            elif _on == 96:
                pass
                self.fields = vendors.Vendors.VendorSell(self._io)
            elif _on == 99:
                pass
                self.fields = character.Character.CharacterTeleToLifestone(self._io)
            else:
                pass
                self.fields = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.opcode
            if _on == 10:
                pass
                self.fields._fetch_instances()
            elif _on == 15:
                pass
                self.fields._fetch_instances()
            elif _on == 16:
                pass
                self.fields._fetch_instances()
            elif _on == 161:
                pass
                self.fields._fetch_instances()
            elif _on == 162:
                pass
                self.fields._fetch_instances()
            elif _on == 163:
                pass
                self.fields._fetch_instances()
            elif _on == 164:
                pass
                self.fields._fetch_instances()
            elif _on == 165:
                pass
                self.fields._fetch_instances()
            elif _on == 166:
                pass
                self.fields._fetch_instances()
            elif _on == 170:
                pass
                self.fields._fetch_instances()
            elif _on == 171:
                pass
                self.fields._fetch_instances()
            elif _on == 172:
                pass
                self.fields._fetch_instances()
            elif _on == 173:
                pass
                self.fields._fetch_instances()
            elif _on == 174:
                pass
                self.fields._fetch_instances()
            elif _on == 191:
                pass
                self.fields._fetch_instances()
            elif _on == 200:
                pass
                self.fields._fetch_instances()
            elif _on == 205:
                pass
                self.fields._fetch_instances()
            elif _on == 21:
                pass
                self.fields._fetch_instances()
            elif _on == 214:
                pass
                self.fields._fetch_instances()
            elif _on == 23:
                pass
                self.fields._fetch_instances()
            elif _on == 24:
                pass
                self.fields._fetch_instances()
            elif _on == 25:
                pass
                self.fields._fetch_instances()
            elif _on == 26:
                pass
                self.fields._fetch_instances()
            elif _on == 27:
                pass
                self.fields._fetch_instances()
            elif _on == 29:
                pass
                self.fields._fetch_instances()
            elif _on == 30:
                pass
                self.fields._fetch_instances()
            elif _on == 31:
                pass
                self.fields._fetch_instances()
            elif _on == 320:
                pass
                self.fields._fetch_instances()
            elif _on == 325:
                pass
                self.fields._fetch_instances()
            elif _on == 326:
                pass
                self.fields._fetch_instances()
            elif _on == 327:
                pass
                self.fields._fetch_instances()
            elif _on == 328:
                pass
                self.fields._fetch_instances()
            elif _on == 329:
                pass
                self.fields._fetch_instances()
            elif _on == 37:
                pass
                self.fields._fetch_instances()
            elif _on == 38:
                pass
                self.fields._fetch_instances()
            elif _on == 39:
                pass
                self.fields._fetch_instances()
            elif _on == 405:
                pass
                self.fields._fetch_instances()
            elif _on == 411:
                pass
                self.fields._fetch_instances()
            elif _on == 412:
                pass
                self.fields._fetch_instances()
            elif _on == 413:
                pass
                self.fields._fetch_instances()
            elif _on == 417:
                pass
                self.fields._fetch_instances()
            elif _on == 424:
                pass
                self.fields._fetch_instances()
            elif _on == 439:
                pass
                self.fields._fetch_instances()
            elif _on == 44:
                pass
                self.fields._fetch_instances()
            elif _on == 447:
                pass
                self.fields._fetch_instances()
            elif _on == 450:
                pass
                self.fields._fetch_instances()
            elif _on == 452:
                pass
                self.fields._fetch_instances()
            elif _on == 479:
                pass
                self.fields._fetch_instances()
            elif _on == 48:
                pass
                self.fields._fetch_instances()
            elif _on == 481:
                pass
                self.fields._fetch_instances()
            elif _on == 483:
                pass
                self.fields._fetch_instances()
            elif _on == 484:
                pass
                self.fields._fetch_instances()
            elif _on == 489:
                pass
                self.fields._fetch_instances()
            elif _on == 49:
                pass
                self.fields._fetch_instances()
            elif _on == 5:
                pass
                self.fields._fetch_instances()
            elif _on == 50:
                pass
                self.fields._fetch_instances()
            elif _on == 502:
                pass
                self.fields._fetch_instances()
            elif _on == 503:
                pass
                self.fields._fetch_instances()
            elif _on == 504:
                pass
                self.fields._fetch_instances()
            elif _on == 506:
                pass
                self.fields._fetch_instances()
            elif _on == 507:
                pass
                self.fields._fetch_instances()
            elif _on == 51:
                pass
                self.fields._fetch_instances()
            elif _on == 516:
                pass
                self.fields._fetch_instances()
            elif _on == 53:
                pass
                self.fields._fetch_instances()
            elif _on == 534:
                pass
                self.fields._fetch_instances()
            elif _on == 535:
                pass
                self.fields._fetch_instances()
            elif _on == 536:
                pass
                self.fields._fetch_instances()
            elif _on == 537:
                pass
                self.fields._fetch_instances()
            elif _on == 538:
                pass
                self.fields._fetch_instances()
            elif _on == 54:
                pass
                self.fields._fetch_instances()
            elif _on == 540:
                pass
                self.fields._fetch_instances()
            elif _on == 542:
                pass
                self.fields._fetch_instances()
            elif _on == 543:
                pass
                self.fields._fetch_instances()
            elif _on == 545:
                pass
                self.fields._fetch_instances()
            elif _on == 548:
                pass
                self.fields._fetch_instances()
            elif _on == 581:
                pass
                self.fields._fetch_instances()
            elif _on == 582:
                pass
                self.fields._fetch_instances()
            elif _on == 583:
                pass
                self.fields._fetch_instances()
            elif _on == 585:
                pass
                self.fields._fetch_instances()
            elif _on == 586:
                pass
                self.fields._fetch_instances()
            elif _on == 588:
                pass
                self.fields._fetch_instances()
            elif _on == 589:
                pass
                self.fields._fetch_instances()
            elif _on == 59:
                pass
                self.fields._fetch_instances()
            elif _on == 596:
                pass
                self.fields._fetch_instances()
            elif _on == 597:
                pass
                self.fields._fetch_instances()
            elif _on == 598:
                pass
                self.fields._fetch_instances()
            elif _on == 60:
                pass
                self.fields._fetch_instances()
            elif _on == 600:
                pass
                self.fields._fetch_instances()
            elif _on == 604:
                pass
                self.fields._fetch_instances()
            elif _on == 606:
                pass
                self.fields._fetch_instances()
            elif _on == 607:
                pass
                self.fields._fetch_instances()
            elif _on == 61:
                pass
                self.fields._fetch_instances()
            elif _on == 610:
                pass
                self.fields._fetch_instances()
            elif _on == 611:
                pass
                self.fields._fetch_instances()
            elif _on == 614:
                pass
                self.fields._fetch_instances()
            elif _on == 615:
                pass
                self.fields._fetch_instances()
            elif _on == 616:
                pass
                self.fields._fetch_instances()
            elif _on == 617:
                pass
                self.fields._fetch_instances()
            elif _on == 618:
                pass
                self.fields._fetch_instances()
            elif _on == 619:
                pass
                self.fields._fetch_instances()
            elif _on == 62:
                pass
                self.fields._fetch_instances()
            elif _on == 621:
                pass
                self.fields._fetch_instances()
            elif _on == 622:
                pass
                self.fields._fetch_instances()
            elif _on == 624:
                pass
                self.fields._fetch_instances()
            elif _on == 629:
                pass
                self.fields._fetch_instances()
            elif _on == 63:
                pass
                self.fields._fetch_instances()
            elif _on == 63003:
                pass
                self.fields._fetch_instances()
            elif _on == 63004:
                pass
                self.fields._fetch_instances()
            elif _on == 63006:
                pass
                self.fields._fetch_instances()
            elif _on == 63073:
                pass
                self.fields._fetch_instances()
            elif _on == 631:
                pass
                self.fields._fetch_instances()
            elif _on == 632:
                pass
                self.fields._fetch_instances()
            elif _on == 633:
                pass
                self.fields._fetch_instances()
            elif _on == 63314:
                pass
                self.fields._fetch_instances()
            elif _on == 63315:
                pass
                self.fields._fetch_instances()
            elif _on == 63433:
                pass
                self.fields._fetch_instances()
            elif _on == 635:
                pass
                self.fields._fetch_instances()
            elif _on == 637:
                pass
                self.fields._fetch_instances()
            elif _on == 64:
                pass
                self.fields._fetch_instances()
            elif _on == 646:
                pass
                self.fields._fetch_instances()
            elif _on == 65:
                pass
                self.fields._fetch_instances()
            elif _on == 653:
                pass
                self.fields._fetch_instances()
            elif _on == 655:
                pass
                self.fields._fetch_instances()
            elif _on == 656:
                pass
                self.fields._fetch_instances()
            elif _on == 657:
                pass
                self.fields._fetch_instances()
            elif _on == 66:
                pass
                self.fields._fetch_instances()
            elif _on == 672:
                pass
                self.fields._fetch_instances()
            elif _on == 673:
                pass
                self.fields._fetch_instances()
            elif _on == 674:
                pass
                self.fields._fetch_instances()
            elif _on == 675:
                pass
                self.fields._fetch_instances()
            elif _on == 677:
                pass
                self.fields._fetch_instances()
            elif _on == 678:
                pass
                self.fields._fetch_instances()
            elif _on == 679:
                pass
                self.fields._fetch_instances()
            elif _on == 68:
                pass
                self.fields._fetch_instances()
            elif _on == 683:
                pass
                self.fields._fetch_instances()
            elif _on == 687:
                pass
                self.fields._fetch_instances()
            elif _on == 69:
                pass
                self.fields._fetch_instances()
            elif _on == 690:
                pass
                self.fields._fetch_instances()
            elif _on == 70:
                pass
                self.fields._fetch_instances()
            elif _on == 71:
                pass
                self.fields._fetch_instances()
            elif _on == 72:
                pass
                self.fields._fetch_instances()
            elif _on == 74:
                pass
                self.fields._fetch_instances()
            elif _on == 785:
                pass
                self.fields._fetch_instances()
            elif _on == 790:
                pass
                self.fields._fetch_instances()
            elif _on == 8:
                pass
                self.fields._fetch_instances()
            elif _on == 83:
                pass
                self.fields._fetch_instances()
            elif _on == 84:
                pass
                self.fields._fetch_instances()
            elif _on == 85:
                pass
                self.fields._fetch_instances()
            elif _on == 86:
                pass
                self.fields._fetch_instances()
            elif _on == 88:
                pass
                self.fields._fetch_instances()
            elif _on == 89:
                pass
                self.fields._fetch_instances()
            elif _on == 91:
                pass
                self.fields._fetch_instances()
            elif _on == 93:
                pass
                self.fields._fetch_instances()
            elif _on == 95:
                pass
                self.fields._fetch_instances()
            elif _on == 96:
                pass
                self.fields._fetch_instances()
            elif _on == 99:
                pass
                self.fields._fetch_instances()
            else:
                pass
                self.fields._fetch_instances()


    class GameEvent(KaitaiStruct):
        def __init__(self, opcode, _io, _parent=None, _root=None):
            super(Dispatch.GameEvent, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.opcode = opcode
            self._read()

        def _read(self):
            _on = self.opcode
            if _on == 117:
                pass
                self.fields = character.Character.CharacterStartBarber(self._io)
            elif _on == 160:
                pass
                self.fields = character.Character.CharacterServerSaysAttemptFailed(self._io)
            elif _on == 163:
                pass
                self.fields = fellowship.Fellowship.FellowshipQuitS2c(self._io)
            elif _on == 164:
                pass
                self.fields = fellowship.Fellowship.FellowshipDismissS2c(self._io)
            elif _on == 180:
                pass
                self.fields = writing.Writing.WritingBookOpen(self._io)
            elif _on == 181:
                pass
                self.fields = writing.Writing.WritingBookModifyPageResponse(self._io)
            elif _on == 182:
                pass
                self.fields = writing.Writing.WritingBookAddPageResponse(self._io)
            elif _on == 183:
                pass
                self.fields = writing.Writing.WritingBookDeletePageResponse(self._io)
            elif _on == 184:
                pass
                self.fields = writing.Writing.WritingBookPageDataResponse(self._io)
            elif _on == 19:
                pass
                self.fields = player_description.PlayerDescription.LoginPlayerDescription(self._io)
            elif _on == 195:
                pass
                self.fields = appraisal.Appraisal.ItemGetInscriptionResponse(self._io)
            elif _on == 201:
                pass
                self.fields = appraisal.Appraisal.ItemSetAppraiseInfo(self._io)
            elif _on == 3:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceUpdateAborted(self._io)
            elif _on == 32:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceUpdate(self._io)
            elif _on == 327:
                pass
                self.fields = chat.Chat.CommunicationChannelBroadcastS2c(self._io)
            elif _on == 328:
                pass
                self.fields = chat.Chat.CommunicationChannelListS2c(self._io)
            elif _on == 329:
                pass
                self.fields = chat.Chat.CommunicationChannelIndexS2c(self._io)
            elif _on == 33:
                pass
                self.fields = social.Social.SocialFriendsUpdate(self._io)
            elif _on == 34:
                pass
                self.fields = inventory.Inventory.ItemServerSaysContainId(self._io)
            elif _on == 35:
                pass
                self.fields = inventory.Inventory.ItemWearItem(self._io)
            elif _on == 36:
                pass
                self.fields = inventory.Inventory.ItemServerSaysRemove(self._io)
            elif _on == 4:
                pass
                self.fields = chat.Chat.CommunicationPopUpString(self._io)
            elif _on == 406:
                pass
                self.fields = inventory.Inventory.ItemOnViewContents(self._io)
            elif _on == 407:
                pass
                self.fields = inventory.Inventory.ItemUpdateStackSize(self._io)
            elif _on == 41:
                pass
                self.fields = social.Social.SocialCharacterTitleTable(self._io)
            elif _on == 410:
                pass
                self.fields = inventory.Inventory.ItemServerSaysMoveItem(self._io)
            elif _on == 414:
                pass
                self.fields = combat.Combat.CombatHandlePlayerDeathEvent(self._io)
            elif _on == 423:
                pass
                self.fields = combat.Combat.CombatHandleAttackDoneEvent(self._io)
            elif _on == 424:
                pass
                self.fields = magic.Magic.MagicRemoveSpellS2c(self._io)
            elif _on == 428:
                pass
                self.fields = combat.Combat.CombatHandleVictimNotificationEventSelf(self._io)
            elif _on == 429:
                pass
                self.fields = combat.Combat.CombatHandleVictimNotificationEventOther(self._io)
            elif _on == 43:
                pass
                self.fields = social.Social.SocialAddOrSetCharacterTitle(self._io)
            elif _on == 433:
                pass
                self.fields = combat.Combat.CombatHandleAttackerNotificationEvent(self._io)
            elif _on == 434:
                pass
                self.fields = combat.Combat.CombatHandleDefenderNotificationEvent(self._io)
            elif _on == 435:
                pass
                self.fields = combat.Combat.CombatHandleEvasionAttackerNotificationEvent(self._io)
            elif _on == 436:
                pass
                self.fields = combat.Combat.CombatHandleEvasionDefenderNotificationEvent(self._io)
            elif _on == 440:
                pass
                self.fields = combat.Combat.CombatHandleCommenceAttackEvent(self._io)
            elif _on == 448:
                pass
                self.fields = combat.Combat.CombatQueryHealthResponse(self._io)
            elif _on == 451:
                pass
                self.fields = character.Character.CharacterQueryAgeResponse(self._io)
            elif _on == 455:
                pass
                self.fields = inventory.Inventory.ItemUseDone(self._io)
            elif _on == 456:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceUpdateDone(self._io)
            elif _on == 457:
                pass
                self.fields = fellowship.Fellowship.FellowshipFellowUpdateDone(self._io)
            elif _on == 458:
                pass
                self.fields = fellowship.Fellowship.FellowshipFellowStatsDone(self._io)
            elif _on == 459:
                pass
                self.fields = appraisal.Appraisal.ItemAppraiseDone(self._io)
            elif _on == 465:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveIntEvent(self._io)
            elif _on == 466:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveIntEvent(self._io)
            elif _on == 467:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveBoolEvent(self._io)
            elif _on == 468:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveBoolEvent(self._io)
            elif _on == 469:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveFloatEvent(self._io)
            elif _on == 470:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveFloatEvent(self._io)
            elif _on == 471:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveStringEvent(self._io)
            elif _on == 472:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveStringEvent(self._io)
            elif _on == 473:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveDataIdEvent(self._io)
            elif _on == 474:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveDataIdEvent(self._io)
            elif _on == 475:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveInstanceIdEvent(self._io)
            elif _on == 476:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveInstanceIdEvent(self._io)
            elif _on == 477:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemovePositionEvent(self._io)
            elif _on == 478:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemovePositionEvent(self._io)
            elif _on == 480:
                pass
                self.fields = chat.Chat.CommunicationHearEmote(self._io)
            elif _on == 490:
                pass
                self.fields = character.Character.CharacterReturnPing(self._io)
            elif _on == 500:
                pass
                self.fields = chat.Chat.CommunicationSetSquelchDb(self._io)
            elif _on == 509:
                pass
                self.fields = trade.Trade.TradeRegisterTrade(self._io)
            elif _on == 510:
                pass
                self.fields = trade.Trade.TradeOpenTrade(self._io)
            elif _on == 511:
                pass
                self.fields = trade.Trade.TradeCloseTrade(self._io)
            elif _on == 512:
                pass
                self.fields = trade.Trade.TradeAddToTradeS2c(self._io)
            elif _on == 513:
                pass
                self.fields = trade.Trade.TradeRemoveFromTrade(self._io)
            elif _on == 514:
                pass
                self.fields = trade.Trade.TradeAcceptTradeS2c(self._io)
            elif _on == 515:
                pass
                self.fields = trade.Trade.TradeDeclineTradeS2c(self._io)
            elif _on == 517:
                pass
                self.fields = trade.Trade.TradeResetTradeS2c(self._io)
            elif _on == 519:
                pass
                self.fields = trade.Trade.TradeTradeFailure(self._io)
            elif _on == 520:
                pass
                self.fields = trade.Trade.TradeClearTradeAcceptance(self._io)
            elif _on == 541:
                pass
                self.fields = house.House.HouseHouseProfile(self._io)
            elif _on == 549:
                pass
                self.fields = house.House.HouseHouseData(self._io)
            elif _on == 550:
                pass
                self.fields = house.House.HouseHouseStatus(self._io)
            elif _on == 551:
                pass
                self.fields = house.House.HouseUpdateRentTime(self._io)
            elif _on == 552:
                pass
                self.fields = house.House.HouseUpdateRentPayment(self._io)
            elif _on == 584:
                pass
                self.fields = house.House.HouseUpdateRestrictions(self._io)
            elif _on == 599:
                pass
                self.fields = house.House.HouseUpdateHar(self._io)
            elif _on == 60000:
                pass
                self.fields = admin.Admin.AdminEnvirons(self._io)
            elif _on == 601:
                pass
                self.fields = house.House.HouseHouseTransaction(self._io)
            elif _on == 612:
                pass
                self.fields = appraisal.Appraisal.ItemQueryItemManaResponse(self._io)
            elif _on == 625:
                pass
                self.fields = house.House.HouseAvailableHouses(self._io)
            elif _on == 628:
                pass
                self.fields = character.Character.CharacterConfirmationRequest(self._io)
            elif _on == 630:
                pass
                self.fields = character.Character.CharacterConfirmationDone(self._io)
            elif _on == 63024:
                pass
                self.fields = login.Login.CharacterSetPlayerVisualDesc(self._io)
            elif _on == 63043:
                pass
                self.fields = login.Login.CharacterCharGenVerificationResponse(self._io)
            elif _on == 63057:
                pass
                self.fields = login.Login.LoginAwaitingSubscriptionExpiration(self._io)
            elif _on == 63059:
                pass
                self.fields = login.Login.LoginLogOffCharacterS2c(self._io)
            elif _on == 63061:
                pass
                self.fields = login.Login.CharacterCharacterDeleteS2c(self._io)
            elif _on == 63064:
                pass
                self.fields = login.Login.LoginLoginCharacterSet(self._io)
            elif _on == 63065:
                pass
                self.fields = login.Login.CharacterCharacterError(self._io)
            elif _on == 634:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceLoginNotificationEvent(self._io)
            elif _on == 63425:
                pass
                self.fields = login.Login.LoginAccountBanned(self._io)
            elif _on == 63434:
                pass
                self.fields = admin.Admin.AdminReceiveAccountData(self._io)
            elif _on == 63435:
                pass
                self.fields = admin.Admin.AdminReceivePlayerData(self._io)
            elif _on == 63452:
                pass
                self.fields = login.Login.LoginAccountBooted(self._io)
            elif _on == 63455:
                pass
                self.fields = login.Login.LoginEnterGameServerReady(self._io)
            elif _on == 63456:
                pass
                self.fields = chat.Chat.CommunicationTextboxString(self._io)
            elif _on == 63457:
                pass
                self.fields = login.Login.LoginWorldInfo(self._io)
            elif _on == 636:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceInfoResponseEvent(self._io)
            elif _on == 641:
                pass
                self.fields = chess.Chess.GameJoinGameResponse(self._io)
            elif _on == 642:
                pass
                self.fields = chess.Chess.GameStartGame(self._io)
            elif _on == 643:
                pass
                self.fields = chess.Chess.GameMoveResponse(self._io)
            elif _on == 644:
                pass
                self.fields = chess.Chess.GameOpponentTurn(self._io)
            elif _on == 645:
                pass
                self.fields = chess.Chess.GameOpponentStalemateState(self._io)
            elif _on == 650:
                pass
                self.fields = chat.Chat.CommunicationWeenieError(self._io)
            elif _on == 651:
                pass
                self.fields = chat.Chat.CommunicationWeenieErrorWithString(self._io)
            elif _on == 652:
                pass
                self.fields = chess.Chess.GameGameOver(self._io)
            elif _on == 661:
                pass
                self.fields = turbine_chat.TurbineChat.CommunicationChatRoomTracker(self._io)
            elif _on == 686:
                pass
                self.fields = admin.Admin.AdminQueryPluginList(self._io)
            elif _on == 689:
                pass
                self.fields = admin.Admin.AdminQueryPlugin(self._io)
            elif _on == 691:
                pass
                self.fields = admin.Admin.AdminQueryPluginResponse2(self._io)
            elif _on == 692:
                pass
                self.fields = inventory.Inventory.InventorySalvageOperationsResultData(self._io)
            elif _on == 696:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveInt64Event(self._io)
            elif _on == 697:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveInt64Event(self._io)
            elif _on == 699:
                pass
                self.fields = chat.Chat.CommunicationHearSpeech(self._io)
            elif _on == 700:
                pass
                self.fields = chat.Chat.CommunicationHearRangedSpeech(self._io)
            elif _on == 701:
                pass
                self.fields = chat.Chat.CommunicationHearDirectSpeech(self._io)
            elif _on == 702:
                pass
                self.fields = fellowship.Fellowship.FellowshipFullUpdate(self._io)
            elif _on == 703:
                pass
                self.fields = fellowship.Fellowship.FellowshipDisband(self._io)
            elif _on == 704:
                pass
                self.fields = fellowship.Fellowship.FellowshipUpdateFellow(self._io)
            elif _on == 705:
                pass
                self.fields = magic.Magic.MagicUpdateSpell(self._io)
            elif _on == 706:
                pass
                self.fields = magic.Magic.MagicUpdateEnchantment(self._io)
            elif _on == 707:
                pass
                self.fields = magic.Magic.MagicRemoveEnchantment(self._io)
            elif _on == 708:
                pass
                self.fields = magic.Magic.MagicUpdateMultipleEnchantments(self._io)
            elif _on == 709:
                pass
                self.fields = magic.Magic.MagicRemoveMultipleEnchantments(self._io)
            elif _on == 710:
                pass
                self.fields = magic.Magic.MagicPurgeEnchantments(self._io)
            elif _on == 711:
                pass
                self.fields = magic.Magic.MagicDispelEnchantment(self._io)
            elif _on == 712:
                pass
                self.fields = magic.Magic.MagicDispelMultipleEnchantments(self._io)
            elif _on == 713:
                pass
                self.fields = admin.Admin.MiscPortalStormBrewing(self._io)
            elif _on == 714:
                pass
                self.fields = admin.Admin.MiscPortalStormImminent(self._io)
            elif _on == 715:
                pass
                self.fields = admin.Admin.MiscPortalStorm(self._io)
            elif _on == 716:
                pass
                self.fields = admin.Admin.MiscPortalStormSubsided(self._io)
            elif _on == 717:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateInt(self._io)
            elif _on == 718:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateInt(self._io)
            elif _on == 719:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateInt64(self._io)
            elif _on == 720:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateInt64(self._io)
            elif _on == 721:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateBool(self._io)
            elif _on == 722:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateBool(self._io)
            elif _on == 723:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateFloat(self._io)
            elif _on == 724:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateFloat(self._io)
            elif _on == 725:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateString(self._io)
            elif _on == 726:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateString(self._io)
            elif _on == 727:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateDataId(self._io)
            elif _on == 728:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateDataId(self._io)
            elif _on == 729:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateInstanceId(self._io)
            elif _on == 730:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateInstanceId(self._io)
            elif _on == 731:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdatePosition(self._io)
            elif _on == 732:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdatePosition(self._io)
            elif _on == 733:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateSkill(self._io)
            elif _on == 734:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateSkill(self._io)
            elif _on == 735:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateSkillLevel(self._io)
            elif _on == 736:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateSkillLevel(self._io)
            elif _on == 737:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateSkillAc(self._io)
            elif _on == 738:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateSkillAc(self._io)
            elif _on == 739:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateAttribute(self._io)
            elif _on == 740:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateAttribute(self._io)
            elif _on == 741:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateAttributeLevel(self._io)
            elif _on == 742:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateAttributeLevel(self._io)
            elif _on == 743:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateAttribute2nd(self._io)
            elif _on == 744:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateAttribute2nd(self._io)
            elif _on == 745:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateAttribute2ndLevel(self._io)
            elif _on == 746:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateAttribute2ndLevel(self._io)
            elif _on == 747:
                pass
                self.fields = chat.Chat.CommunicationTransientString(self._io)
            elif _on == 786:
                pass
                self.fields = magic.Magic.MagicPurgeBadEnchantments(self._io)
            elif _on == 788:
                pass
                self.fields = social.Social.SocialSendClientContractTrackerTable(self._io)
            elif _on == 789:
                pass
                self.fields = social.Social.SocialSendClientContractTracker(self._io)
            elif _on == 82:
                pass
                self.fields = inventory.Inventory.ItemStopViewingObjectContents(self._io)
            elif _on == 98:
                pass
                self.fields = vendors.Vendors.VendorVendorInfo(self._io)
            else:
                pass
                self.fields = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.opcode
            if _on == 117:
                pass
                self.fields._fetch_instances()
            elif _on == 160:
                pass
                self.fields._fetch_instances()
            elif _on == 163:
                pass
                self.fields._fetch_instances()
            elif _on == 164:
                pass
                self.fields._fetch_instances()
            elif _on == 180:
                pass
                self.fields._fetch_instances()
            elif _on == 181:
                pass
                self.fields._fetch_instances()
            elif _on == 182:
                pass
                self.fields._fetch_instances()
            elif _on == 183:
                pass
                self.fields._fetch_instances()
            elif _on == 184:
                pass
                self.fields._fetch_instances()
            elif _on == 19:
                pass
                self.fields._fetch_instances()
            elif _on == 195:
                pass
                self.fields._fetch_instances()
            elif _on == 201:
                pass
                self.fields._fetch_instances()
            elif _on == 3:
                pass
                self.fields._fetch_instances()
            elif _on == 32:
                pass
                self.fields._fetch_instances()
            elif _on == 327:
                pass
                self.fields._fetch_instances()
            elif _on == 328:
                pass
                self.fields._fetch_instances()
            elif _on == 329:
                pass
                self.fields._fetch_instances()
            elif _on == 33:
                pass
                self.fields._fetch_instances()
            elif _on == 34:
                pass
                self.fields._fetch_instances()
            elif _on == 35:
                pass
                self.fields._fetch_instances()
            elif _on == 36:
                pass
                self.fields._fetch_instances()
            elif _on == 4:
                pass
                self.fields._fetch_instances()
            elif _on == 406:
                pass
                self.fields._fetch_instances()
            elif _on == 407:
                pass
                self.fields._fetch_instances()
            elif _on == 41:
                pass
                self.fields._fetch_instances()
            elif _on == 410:
                pass
                self.fields._fetch_instances()
            elif _on == 414:
                pass
                self.fields._fetch_instances()
            elif _on == 423:
                pass
                self.fields._fetch_instances()
            elif _on == 424:
                pass
                self.fields._fetch_instances()
            elif _on == 428:
                pass
                self.fields._fetch_instances()
            elif _on == 429:
                pass
                self.fields._fetch_instances()
            elif _on == 43:
                pass
                self.fields._fetch_instances()
            elif _on == 433:
                pass
                self.fields._fetch_instances()
            elif _on == 434:
                pass
                self.fields._fetch_instances()
            elif _on == 435:
                pass
                self.fields._fetch_instances()
            elif _on == 436:
                pass
                self.fields._fetch_instances()
            elif _on == 440:
                pass
                self.fields._fetch_instances()
            elif _on == 448:
                pass
                self.fields._fetch_instances()
            elif _on == 451:
                pass
                self.fields._fetch_instances()
            elif _on == 455:
                pass
                self.fields._fetch_instances()
            elif _on == 456:
                pass
                self.fields._fetch_instances()
            elif _on == 457:
                pass
                self.fields._fetch_instances()
            elif _on == 458:
                pass
                self.fields._fetch_instances()
            elif _on == 459:
                pass
                self.fields._fetch_instances()
            elif _on == 465:
                pass
                self.fields._fetch_instances()
            elif _on == 466:
                pass
                self.fields._fetch_instances()
            elif _on == 467:
                pass
                self.fields._fetch_instances()
            elif _on == 468:
                pass
                self.fields._fetch_instances()
            elif _on == 469:
                pass
                self.fields._fetch_instances()
            elif _on == 470:
                pass
                self.fields._fetch_instances()
            elif _on == 471:
                pass
                self.fields._fetch_instances()
            elif _on == 472:
                pass
                self.fields._fetch_instances()
            elif _on == 473:
                pass
                self.fields._fetch_instances()
            elif _on == 474:
                pass
                self.fields._fetch_instances()
            elif _on == 475:
                pass
                self.fields._fetch_instances()
            elif _on == 476:
                pass
                self.fields._fetch_instances()
            elif _on == 477:
                pass
                self.fields._fetch_instances()
            elif _on == 478:
                pass
                self.fields._fetch_instances()
            elif _on == 480:
                pass
                self.fields._fetch_instances()
            elif _on == 490:
                pass
                self.fields._fetch_instances()
            elif _on == 500:
                pass
                self.fields._fetch_instances()
            elif _on == 509:
                pass
                self.fields._fetch_instances()
            elif _on == 510:
                pass
                self.fields._fetch_instances()
            elif _on == 511:
                pass
                self.fields._fetch_instances()
            elif _on == 512:
                pass
                self.fields._fetch_instances()
            elif _on == 513:
                pass
                self.fields._fetch_instances()
            elif _on == 514:
                pass
                self.fields._fetch_instances()
            elif _on == 515:
                pass
                self.fields._fetch_instances()
            elif _on == 517:
                pass
                self.fields._fetch_instances()
            elif _on == 519:
                pass
                self.fields._fetch_instances()
            elif _on == 520:
                pass
                self.fields._fetch_instances()
            elif _on == 541:
                pass
                self.fields._fetch_instances()
            elif _on == 549:
                pass
                self.fields._fetch_instances()
            elif _on == 550:
                pass
                self.fields._fetch_instances()
            elif _on == 551:
                pass
                self.fields._fetch_instances()
            elif _on == 552:
                pass
                self.fields._fetch_instances()
            elif _on == 584:
                pass
                self.fields._fetch_instances()
            elif _on == 599:
                pass
                self.fields._fetch_instances()
            elif _on == 60000:
                pass
                self.fields._fetch_instances()
            elif _on == 601:
                pass
                self.fields._fetch_instances()
            elif _on == 612:
                pass
                self.fields._fetch_instances()
            elif _on == 625:
                pass
                self.fields._fetch_instances()
            elif _on == 628:
                pass
                self.fields._fetch_instances()
            elif _on == 630:
                pass
                self.fields._fetch_instances()
            elif _on == 63024:
                pass
                self.fields._fetch_instances()
            elif _on == 63043:
                pass
                self.fields._fetch_instances()
            elif _on == 63057:
                pass
                self.fields._fetch_instances()
            elif _on == 63059:
                pass
                self.fields._fetch_instances()
            elif _on == 63061:
                pass
                self.fields._fetch_instances()
            elif _on == 63064:
                pass
                self.fields._fetch_instances()
            elif _on == 63065:
                pass
                self.fields._fetch_instances()
            elif _on == 634:
                pass
                self.fields._fetch_instances()
            elif _on == 63425:
                pass
                self.fields._fetch_instances()
            elif _on == 63434:
                pass
                self.fields._fetch_instances()
            elif _on == 63435:
                pass
                self.fields._fetch_instances()
            elif _on == 63452:
                pass
                self.fields._fetch_instances()
            elif _on == 63455:
                pass
                self.fields._fetch_instances()
            elif _on == 63456:
                pass
                self.fields._fetch_instances()
            elif _on == 63457:
                pass
                self.fields._fetch_instances()
            elif _on == 636:
                pass
                self.fields._fetch_instances()
            elif _on == 641:
                pass
                self.fields._fetch_instances()
            elif _on == 642:
                pass
                self.fields._fetch_instances()
            elif _on == 643:
                pass
                self.fields._fetch_instances()
            elif _on == 644:
                pass
                self.fields._fetch_instances()
            elif _on == 645:
                pass
                self.fields._fetch_instances()
            elif _on == 650:
                pass
                self.fields._fetch_instances()
            elif _on == 651:
                pass
                self.fields._fetch_instances()
            elif _on == 652:
                pass
                self.fields._fetch_instances()
            elif _on == 661:
                pass
                self.fields._fetch_instances()
            elif _on == 686:
                pass
                self.fields._fetch_instances()
            elif _on == 689:
                pass
                self.fields._fetch_instances()
            elif _on == 691:
                pass
                self.fields._fetch_instances()
            elif _on == 692:
                pass
                self.fields._fetch_instances()
            elif _on == 696:
                pass
                self.fields._fetch_instances()
            elif _on == 697:
                pass
                self.fields._fetch_instances()
            elif _on == 699:
                pass
                self.fields._fetch_instances()
            elif _on == 700:
                pass
                self.fields._fetch_instances()
            elif _on == 701:
                pass
                self.fields._fetch_instances()
            elif _on == 702:
                pass
                self.fields._fetch_instances()
            elif _on == 703:
                pass
                self.fields._fetch_instances()
            elif _on == 704:
                pass
                self.fields._fetch_instances()
            elif _on == 705:
                pass
                self.fields._fetch_instances()
            elif _on == 706:
                pass
                self.fields._fetch_instances()
            elif _on == 707:
                pass
                self.fields._fetch_instances()
            elif _on == 708:
                pass
                self.fields._fetch_instances()
            elif _on == 709:
                pass
                self.fields._fetch_instances()
            elif _on == 710:
                pass
                self.fields._fetch_instances()
            elif _on == 711:
                pass
                self.fields._fetch_instances()
            elif _on == 712:
                pass
                self.fields._fetch_instances()
            elif _on == 713:
                pass
                self.fields._fetch_instances()
            elif _on == 714:
                pass
                self.fields._fetch_instances()
            elif _on == 715:
                pass
                self.fields._fetch_instances()
            elif _on == 716:
                pass
                self.fields._fetch_instances()
            elif _on == 717:
                pass
                self.fields._fetch_instances()
            elif _on == 718:
                pass
                self.fields._fetch_instances()
            elif _on == 719:
                pass
                self.fields._fetch_instances()
            elif _on == 720:
                pass
                self.fields._fetch_instances()
            elif _on == 721:
                pass
                self.fields._fetch_instances()
            elif _on == 722:
                pass
                self.fields._fetch_instances()
            elif _on == 723:
                pass
                self.fields._fetch_instances()
            elif _on == 724:
                pass
                self.fields._fetch_instances()
            elif _on == 725:
                pass
                self.fields._fetch_instances()
            elif _on == 726:
                pass
                self.fields._fetch_instances()
            elif _on == 727:
                pass
                self.fields._fetch_instances()
            elif _on == 728:
                pass
                self.fields._fetch_instances()
            elif _on == 729:
                pass
                self.fields._fetch_instances()
            elif _on == 730:
                pass
                self.fields._fetch_instances()
            elif _on == 731:
                pass
                self.fields._fetch_instances()
            elif _on == 732:
                pass
                self.fields._fetch_instances()
            elif _on == 733:
                pass
                self.fields._fetch_instances()
            elif _on == 734:
                pass
                self.fields._fetch_instances()
            elif _on == 735:
                pass
                self.fields._fetch_instances()
            elif _on == 736:
                pass
                self.fields._fetch_instances()
            elif _on == 737:
                pass
                self.fields._fetch_instances()
            elif _on == 738:
                pass
                self.fields._fetch_instances()
            elif _on == 739:
                pass
                self.fields._fetch_instances()
            elif _on == 740:
                pass
                self.fields._fetch_instances()
            elif _on == 741:
                pass
                self.fields._fetch_instances()
            elif _on == 742:
                pass
                self.fields._fetch_instances()
            elif _on == 743:
                pass
                self.fields._fetch_instances()
            elif _on == 744:
                pass
                self.fields._fetch_instances()
            elif _on == 745:
                pass
                self.fields._fetch_instances()
            elif _on == 746:
                pass
                self.fields._fetch_instances()
            elif _on == 747:
                pass
                self.fields._fetch_instances()
            elif _on == 786:
                pass
                self.fields._fetch_instances()
            elif _on == 788:
                pass
                self.fields._fetch_instances()
            elif _on == 789:
                pass
                self.fields._fetch_instances()
            elif _on == 82:
                pass
                self.fields._fetch_instances()
            elif _on == 98:
                pass
                self.fields._fetch_instances()
            else:
                pass
                self.fields._fetch_instances()


    class Server(KaitaiStruct):
        def __init__(self, opcode, _io, _parent=None, _root=None):
            super(Dispatch.Server, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self.opcode = opcode
            self._read()

        def _read(self):
            _on = self.opcode
            if _on == 117:
                pass
                self.fields = character.Character.CharacterStartBarber(self._io)
            elif _on == 160:
                pass
                self.fields = character.Character.CharacterServerSaysAttemptFailed(self._io)
            elif _on == 163:
                pass
                self.fields = fellowship.Fellowship.FellowshipQuitS2c(self._io)
            elif _on == 164:
                pass
                self.fields = fellowship.Fellowship.FellowshipDismissS2c(self._io)
            elif _on == 180:
                pass
                self.fields = writing.Writing.WritingBookOpen(self._io)
            elif _on == 181:
                pass
                self.fields = writing.Writing.WritingBookModifyPageResponse(self._io)
            elif _on == 182:
                pass
                self.fields = writing.Writing.WritingBookAddPageResponse(self._io)
            elif _on == 183:
                pass
                self.fields = writing.Writing.WritingBookDeletePageResponse(self._io)
            elif _on == 184:
                pass
                self.fields = writing.Writing.WritingBookPageDataResponse(self._io)
            elif _on == 19:
                pass
                self.fields = player_description.PlayerDescription.LoginPlayerDescription(self._io)
            elif _on == 195:
                pass
                self.fields = appraisal.Appraisal.ItemGetInscriptionResponse(self._io)
            elif _on == 201:
                pass
                self.fields = appraisal.Appraisal.ItemSetAppraiseInfo(self._io)
            elif _on == 3:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceUpdateAborted(self._io)
            elif _on == 32:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceUpdate(self._io)
            elif _on == 327:
                pass
                self.fields = chat.Chat.CommunicationChannelBroadcastS2c(self._io)
            elif _on == 328:
                pass
                self.fields = chat.Chat.CommunicationChannelListS2c(self._io)
            elif _on == 329:
                pass
                self.fields = chat.Chat.CommunicationChannelIndexS2c(self._io)
            elif _on == 33:
                pass
                self.fields = social.Social.SocialFriendsUpdate(self._io)
            elif _on == 34:
                pass
                self.fields = inventory.Inventory.ItemServerSaysContainId(self._io)
            elif _on == 35:
                pass
                self.fields = inventory.Inventory.ItemWearItem(self._io)
            elif _on == 36:
                pass
                self.fields = inventory.Inventory.ItemServerSaysRemove(self._io)
            elif _on == 4:
                pass
                self.fields = chat.Chat.CommunicationPopUpString(self._io)
            elif _on == 406:
                pass
                self.fields = inventory.Inventory.ItemOnViewContents(self._io)
            elif _on == 407:
                pass
                self.fields = inventory.Inventory.ItemUpdateStackSize(self._io)
            elif _on == 41:
                pass
                self.fields = social.Social.SocialCharacterTitleTable(self._io)
            elif _on == 410:
                pass
                self.fields = inventory.Inventory.ItemServerSaysMoveItem(self._io)
            elif _on == 414:
                pass
                self.fields = combat.Combat.CombatHandlePlayerDeathEvent(self._io)
            elif _on == 423:
                pass
                self.fields = combat.Combat.CombatHandleAttackDoneEvent(self._io)
            elif _on == 424:
                pass
                self.fields = magic.Magic.MagicRemoveSpellS2c(self._io)
            elif _on == 428:
                pass
                self.fields = combat.Combat.CombatHandleVictimNotificationEventSelf(self._io)
            elif _on == 429:
                pass
                self.fields = combat.Combat.CombatHandleVictimNotificationEventOther(self._io)
            elif _on == 43:
                pass
                self.fields = social.Social.SocialAddOrSetCharacterTitle(self._io)
            elif _on == 433:
                pass
                self.fields = combat.Combat.CombatHandleAttackerNotificationEvent(self._io)
            elif _on == 434:
                pass
                self.fields = combat.Combat.CombatHandleDefenderNotificationEvent(self._io)
            elif _on == 435:
                pass
                self.fields = combat.Combat.CombatHandleEvasionAttackerNotificationEvent(self._io)
            elif _on == 436:
                pass
                self.fields = combat.Combat.CombatHandleEvasionDefenderNotificationEvent(self._io)
            elif _on == 440:
                pass
                self.fields = combat.Combat.CombatHandleCommenceAttackEvent(self._io)
            elif _on == 448:
                pass
                self.fields = combat.Combat.CombatQueryHealthResponse(self._io)
            elif _on == 451:
                pass
                self.fields = character.Character.CharacterQueryAgeResponse(self._io)
            elif _on == 455:
                pass
                self.fields = inventory.Inventory.ItemUseDone(self._io)
            elif _on == 456:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceUpdateDone(self._io)
            elif _on == 457:
                pass
                self.fields = fellowship.Fellowship.FellowshipFellowUpdateDone(self._io)
            elif _on == 458:
                pass
                self.fields = fellowship.Fellowship.FellowshipFellowStatsDone(self._io)
            elif _on == 459:
                pass
                self.fields = appraisal.Appraisal.ItemAppraiseDone(self._io)
            elif _on == 465:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveIntEvent(self._io)
            elif _on == 466:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveIntEvent(self._io)
            elif _on == 467:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveBoolEvent(self._io)
            elif _on == 468:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveBoolEvent(self._io)
            elif _on == 469:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveFloatEvent(self._io)
            elif _on == 470:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveFloatEvent(self._io)
            elif _on == 471:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveStringEvent(self._io)
            elif _on == 472:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveStringEvent(self._io)
            elif _on == 473:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveDataIdEvent(self._io)
            elif _on == 474:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveDataIdEvent(self._io)
            elif _on == 475:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveInstanceIdEvent(self._io)
            elif _on == 476:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveInstanceIdEvent(self._io)
            elif _on == 477:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemovePositionEvent(self._io)
            elif _on == 478:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemovePositionEvent(self._io)
            elif _on == 480:
                pass
                self.fields = chat.Chat.CommunicationHearEmote(self._io)
            elif _on == 482:
                pass
                self.fields = chat.Chat.CommunicationHearSoulEmote(self._io)
            elif _on == 490:
                pass
                self.fields = character.Character.CharacterReturnPing(self._io)
            elif _on == 500:
                pass
                self.fields = chat.Chat.CommunicationSetSquelchDb(self._io)
            elif _on == 509:
                pass
                self.fields = trade.Trade.TradeRegisterTrade(self._io)
            elif _on == 510:
                pass
                self.fields = trade.Trade.TradeOpenTrade(self._io)
            elif _on == 511:
                pass
                self.fields = trade.Trade.TradeCloseTrade(self._io)
            elif _on == 512:
                pass
                self.fields = trade.Trade.TradeAddToTradeS2c(self._io)
            elif _on == 513:
                pass
                self.fields = trade.Trade.TradeRemoveFromTrade(self._io)
            elif _on == 514:
                pass
                self.fields = trade.Trade.TradeAcceptTradeS2c(self._io)
            elif _on == 515:
                pass
                self.fields = trade.Trade.TradeDeclineTradeS2c(self._io)
            elif _on == 517:
                pass
                self.fields = trade.Trade.TradeResetTradeS2c(self._io)
            elif _on == 519:
                pass
                self.fields = trade.Trade.TradeTradeFailure(self._io)
            elif _on == 520:
                pass
                self.fields = trade.Trade.TradeClearTradeAcceptance(self._io)
            elif _on == 541:
                pass
                self.fields = house.House.HouseHouseProfile(self._io)
            elif _on == 549:
                pass
                self.fields = house.House.HouseHouseData(self._io)
            elif _on == 550:
                pass
                self.fields = house.House.HouseHouseStatus(self._io)
            elif _on == 551:
                pass
                self.fields = house.House.HouseUpdateRentTime(self._io)
            elif _on == 552:
                pass
                self.fields = house.House.HouseUpdateRentPayment(self._io)
            elif _on == 584:
                pass
                self.fields = house.House.HouseUpdateRestrictions(self._io)
            elif _on == 599:
                pass
                self.fields = house.House.HouseUpdateHar(self._io)
            elif _on == 60000:
                pass
                self.fields = admin.Admin.AdminEnvirons(self._io)
            elif _on == 601:
                pass
                self.fields = house.House.HouseHouseTransaction(self._io)
            elif _on == 612:
                pass
                self.fields = appraisal.Appraisal.ItemQueryItemManaResponse(self._io)
            elif _on == 625:
                pass
                self.fields = house.House.HouseAvailableHouses(self._io)
            elif _on == 628:
                pass
                self.fields = character.Character.CharacterConfirmationRequest(self._io)
            elif _on == 630:
                pass
                self.fields = character.Character.CharacterConfirmationDone(self._io)
            elif _on == 63001:
                pass
                self.fields = movement.Movement.MovementPositionAndMovementEvent(self._io)
            elif _on == 63013:
                pass
                self.fields = objects.Objects.ItemObjDescEvent(self._io)
            elif _on == 63024:
                pass
                self.fields = login.Login.CharacterSetPlayerVisualDesc(self._io)
            elif _on == 63043:
                pass
                self.fields = login.Login.CharacterCharGenVerificationResponse(self._io)
            elif _on == 63057:
                pass
                self.fields = login.Login.LoginAwaitingSubscriptionExpiration(self._io)
            elif _on == 63059:
                pass
                self.fields = login.Login.LoginLogOffCharacterS2c(self._io)
            elif _on == 63061:
                pass
                self.fields = login.Login.CharacterCharacterDeleteS2c(self._io)
            elif _on == 63064:
                pass
                self.fields = login.Login.LoginLoginCharacterSet(self._io)
            elif _on == 63065:
                pass
                self.fields = login.Login.CharacterCharacterError(self._io)
            elif _on == 63301:
                pass
                self.fields = objects.Objects.ItemCreateObject(self._io)
            elif _on == 63302:
                pass
                self.fields = objects.Objects.LoginCreatePlayer(self._io)
            elif _on == 63303:
                pass
                self.fields = objects.Objects.ItemDeleteObject(self._io)
            elif _on == 63304:
                pass
                self.fields = movement.Movement.MovementPositionEvent(self._io)
            elif _on == 63305:
                pass
                self.fields = objects.Objects.ItemParentEvent(self._io)
            elif _on == 63306:
                pass
                self.fields = objects.Objects.InventoryPickupEvent(self._io)
            elif _on == 63307:
                pass
                self.fields = objects.Objects.ItemSetState(self._io)
            elif _on == 63308:
                pass
                self.fields = movement.Movement.MovementSetObjectMovement(self._io)
            elif _on == 63310:
                pass
                self.fields = movement.Movement.MovementVectorUpdate(self._io)
            elif _on == 63312:
                pass
                self.fields = effects.Effects.EffectsSoundEvent(self._io)
            elif _on == 63313:
                pass
                self.fields = effects.Effects.EffectsPlayerTeleport(self._io)
            elif _on == 63316:
                pass
                self.fields = effects.Effects.EffectsPlayScriptId(self._io)
            elif _on == 63317:
                pass
                self.fields = effects.Effects.EffectsPlayScriptType(self._io)
            elif _on == 634:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceLoginNotificationEvent(self._io)
            elif _on == 63425:
                pass
                self.fields = login.Login.LoginAccountBanned(self._io)
            elif _on == 63434:
                pass
                self.fields = admin.Admin.AdminReceiveAccountData(self._io)
            elif _on == 63435:
                pass
                self.fields = admin.Admin.AdminReceivePlayerData(self._io)
            elif _on == 63451:
                pass
                self.fields = objects.Objects.ItemUpdateObject(self._io)
            elif _on == 63452:
                pass
                self.fields = login.Login.LoginAccountBooted(self._io)
            elif _on == 63454:
                pass
                self.fields = turbine_chat.TurbineChat.CommunicationTurbineChatS2c(self._io)
            elif _on == 63455:
                pass
                self.fields = login.Login.LoginEnterGameServerReady(self._io)
            elif _on == 63456:
                pass
                self.fields = chat.Chat.CommunicationTextboxString(self._io)
            elif _on == 63457:
                pass
                self.fields = login.Login.LoginWorldInfo(self._io)
            elif _on == 63458:
                pass
                self.fields = patching.Patching.DddDataMessage(self._io)
            elif _on == 63460:
                pass
                self.fields = patching.Patching.DddErrorMessage(self._io)
            elif _on == 63461:
                pass
                self.fields = patching.Patching.DddInterrogationMessage(self._io)
            elif _on == 63463:
                pass
                self.fields = patching.Patching.DddBeginDddMessage(self._io)
            elif _on == 63466:
                pass
                self.fields = patching.Patching.DddOnEndDddS2c(self._io)
            elif _on == 636:
                pass
                self.fields = allegiance.Allegiance.AllegianceAllegianceInfoResponseEvent(self._io)
            elif _on == 641:
                pass
                self.fields = chess.Chess.GameJoinGameResponse(self._io)
            elif _on == 642:
                pass
                self.fields = chess.Chess.GameStartGame(self._io)
            elif _on == 643:
                pass
                self.fields = chess.Chess.GameMoveResponse(self._io)
            elif _on == 644:
                pass
                self.fields = chess.Chess.GameOpponentTurn(self._io)
            elif _on == 645:
                pass
                self.fields = chess.Chess.GameOpponentStalemateState(self._io)
            elif _on == 650:
                pass
                self.fields = chat.Chat.CommunicationWeenieError(self._io)
            elif _on == 651:
                pass
                self.fields = chat.Chat.CommunicationWeenieErrorWithString(self._io)
            elif _on == 652:
                pass
                self.fields = chess.Chess.GameGameOver(self._io)
            elif _on == 661:
                pass
                self.fields = turbine_chat.TurbineChat.CommunicationChatRoomTracker(self._io)
            elif _on == 686:
                pass
                self.fields = admin.Admin.AdminQueryPluginList(self._io)
            elif _on == 689:
                pass
                self.fields = admin.Admin.AdminQueryPlugin(self._io)
            elif _on == 691:
                pass
                self.fields = admin.Admin.AdminQueryPluginResponse2(self._io)
            elif _on == 692:
                pass
                self.fields = inventory.Inventory.InventorySalvageOperationsResultData(self._io)
            elif _on == 696:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesPrivateRemoveInt64Event(self._io)
            elif _on == 697:
                pass
                self.fields = property_removals.PropertyRemovals.QualitiesRemoveInt64Event(self._io)
            elif _on == 699:
                pass
                self.fields = chat.Chat.CommunicationHearSpeech(self._io)
            elif _on == 700:
                pass
                self.fields = chat.Chat.CommunicationHearRangedSpeech(self._io)
            elif _on == 701:
                pass
                self.fields = chat.Chat.CommunicationHearDirectSpeech(self._io)
            elif _on == 702:
                pass
                self.fields = fellowship.Fellowship.FellowshipFullUpdate(self._io)
            elif _on == 703:
                pass
                self.fields = fellowship.Fellowship.FellowshipDisband(self._io)
            elif _on == 704:
                pass
                self.fields = fellowship.Fellowship.FellowshipUpdateFellow(self._io)
            elif _on == 705:
                pass
                self.fields = magic.Magic.MagicUpdateSpell(self._io)
            elif _on == 706:
                pass
                self.fields = magic.Magic.MagicUpdateEnchantment(self._io)
            elif _on == 707:
                pass
                self.fields = magic.Magic.MagicRemoveEnchantment(self._io)
            elif _on == 708:
                pass
                self.fields = magic.Magic.MagicUpdateMultipleEnchantments(self._io)
            elif _on == 709:
                pass
                self.fields = magic.Magic.MagicRemoveMultipleEnchantments(self._io)
            elif _on == 710:
                pass
                self.fields = magic.Magic.MagicPurgeEnchantments(self._io)
            elif _on == 711:
                pass
                self.fields = magic.Magic.MagicDispelEnchantment(self._io)
            elif _on == 712:
                pass
                self.fields = magic.Magic.MagicDispelMultipleEnchantments(self._io)
            elif _on == 713:
                pass
                self.fields = admin.Admin.MiscPortalStormBrewing(self._io)
            elif _on == 714:
                pass
                self.fields = admin.Admin.MiscPortalStormImminent(self._io)
            elif _on == 715:
                pass
                self.fields = admin.Admin.MiscPortalStorm(self._io)
            elif _on == 716:
                pass
                self.fields = admin.Admin.MiscPortalStormSubsided(self._io)
            elif _on == 717:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateInt(self._io)
            elif _on == 718:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateInt(self._io)
            elif _on == 719:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateInt64(self._io)
            elif _on == 720:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateInt64(self._io)
            elif _on == 721:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateBool(self._io)
            elif _on == 722:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateBool(self._io)
            elif _on == 723:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateFloat(self._io)
            elif _on == 724:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateFloat(self._io)
            elif _on == 725:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateString(self._io)
            elif _on == 726:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateString(self._io)
            elif _on == 727:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateDataId(self._io)
            elif _on == 728:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateDataId(self._io)
            elif _on == 729:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdateInstanceId(self._io)
            elif _on == 730:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdateInstanceId(self._io)
            elif _on == 731:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesPrivateUpdatePosition(self._io)
            elif _on == 732:
                pass
                self.fields = property_updates.PropertyUpdates.QualitiesUpdatePosition(self._io)
            elif _on == 733:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateSkill(self._io)
            elif _on == 734:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateSkill(self._io)
            elif _on == 735:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateSkillLevel(self._io)
            elif _on == 736:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateSkillLevel(self._io)
            elif _on == 737:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateSkillAc(self._io)
            elif _on == 738:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateSkillAc(self._io)
            elif _on == 739:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateAttribute(self._io)
            elif _on == 740:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateAttribute(self._io)
            elif _on == 741:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateAttributeLevel(self._io)
            elif _on == 742:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateAttributeLevel(self._io)
            elif _on == 743:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateAttribute2nd(self._io)
            elif _on == 744:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateAttribute2nd(self._io)
            elif _on == 745:
                pass
                self.fields = advancement.Advancement.QualitiesPrivateUpdateAttribute2ndLevel(self._io)
            elif _on == 746:
                pass
                self.fields = advancement.Advancement.QualitiesUpdateAttribute2ndLevel(self._io)
            elif _on == 747:
                pass
                self.fields = chat.Chat.CommunicationTransientString(self._io)
            elif _on == 786:
                pass
                self.fields = magic.Magic.MagicPurgeBadEnchantments(self._io)
            elif _on == 788:
                pass
                self.fields = social.Social.SocialSendClientContractTrackerTable(self._io)
            elif _on == 789:
                pass
                self.fields = social.Social.SocialSendClientContractTracker(self._io)
            elif _on == 82:
                pass
                self.fields = inventory.Inventory.ItemStopViewingObjectContents(self._io)
            elif _on == 98:
                pass
                self.fields = vendors.Vendors.VendorVendorInfo(self._io)
            else:
                pass
                self.fields = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.opcode
            if _on == 117:
                pass
                self.fields._fetch_instances()
            elif _on == 160:
                pass
                self.fields._fetch_instances()
            elif _on == 163:
                pass
                self.fields._fetch_instances()
            elif _on == 164:
                pass
                self.fields._fetch_instances()
            elif _on == 180:
                pass
                self.fields._fetch_instances()
            elif _on == 181:
                pass
                self.fields._fetch_instances()
            elif _on == 182:
                pass
                self.fields._fetch_instances()
            elif _on == 183:
                pass
                self.fields._fetch_instances()
            elif _on == 184:
                pass
                self.fields._fetch_instances()
            elif _on == 19:
                pass
                self.fields._fetch_instances()
            elif _on == 195:
                pass
                self.fields._fetch_instances()
            elif _on == 201:
                pass
                self.fields._fetch_instances()
            elif _on == 3:
                pass
                self.fields._fetch_instances()
            elif _on == 32:
                pass
                self.fields._fetch_instances()
            elif _on == 327:
                pass
                self.fields._fetch_instances()
            elif _on == 328:
                pass
                self.fields._fetch_instances()
            elif _on == 329:
                pass
                self.fields._fetch_instances()
            elif _on == 33:
                pass
                self.fields._fetch_instances()
            elif _on == 34:
                pass
                self.fields._fetch_instances()
            elif _on == 35:
                pass
                self.fields._fetch_instances()
            elif _on == 36:
                pass
                self.fields._fetch_instances()
            elif _on == 4:
                pass
                self.fields._fetch_instances()
            elif _on == 406:
                pass
                self.fields._fetch_instances()
            elif _on == 407:
                pass
                self.fields._fetch_instances()
            elif _on == 41:
                pass
                self.fields._fetch_instances()
            elif _on == 410:
                pass
                self.fields._fetch_instances()
            elif _on == 414:
                pass
                self.fields._fetch_instances()
            elif _on == 423:
                pass
                self.fields._fetch_instances()
            elif _on == 424:
                pass
                self.fields._fetch_instances()
            elif _on == 428:
                pass
                self.fields._fetch_instances()
            elif _on == 429:
                pass
                self.fields._fetch_instances()
            elif _on == 43:
                pass
                self.fields._fetch_instances()
            elif _on == 433:
                pass
                self.fields._fetch_instances()
            elif _on == 434:
                pass
                self.fields._fetch_instances()
            elif _on == 435:
                pass
                self.fields._fetch_instances()
            elif _on == 436:
                pass
                self.fields._fetch_instances()
            elif _on == 440:
                pass
                self.fields._fetch_instances()
            elif _on == 448:
                pass
                self.fields._fetch_instances()
            elif _on == 451:
                pass
                self.fields._fetch_instances()
            elif _on == 455:
                pass
                self.fields._fetch_instances()
            elif _on == 456:
                pass
                self.fields._fetch_instances()
            elif _on == 457:
                pass
                self.fields._fetch_instances()
            elif _on == 458:
                pass
                self.fields._fetch_instances()
            elif _on == 459:
                pass
                self.fields._fetch_instances()
            elif _on == 465:
                pass
                self.fields._fetch_instances()
            elif _on == 466:
                pass
                self.fields._fetch_instances()
            elif _on == 467:
                pass
                self.fields._fetch_instances()
            elif _on == 468:
                pass
                self.fields._fetch_instances()
            elif _on == 469:
                pass
                self.fields._fetch_instances()
            elif _on == 470:
                pass
                self.fields._fetch_instances()
            elif _on == 471:
                pass
                self.fields._fetch_instances()
            elif _on == 472:
                pass
                self.fields._fetch_instances()
            elif _on == 473:
                pass
                self.fields._fetch_instances()
            elif _on == 474:
                pass
                self.fields._fetch_instances()
            elif _on == 475:
                pass
                self.fields._fetch_instances()
            elif _on == 476:
                pass
                self.fields._fetch_instances()
            elif _on == 477:
                pass
                self.fields._fetch_instances()
            elif _on == 478:
                pass
                self.fields._fetch_instances()
            elif _on == 480:
                pass
                self.fields._fetch_instances()
            elif _on == 482:
                pass
                self.fields._fetch_instances()
            elif _on == 490:
                pass
                self.fields._fetch_instances()
            elif _on == 500:
                pass
                self.fields._fetch_instances()
            elif _on == 509:
                pass
                self.fields._fetch_instances()
            elif _on == 510:
                pass
                self.fields._fetch_instances()
            elif _on == 511:
                pass
                self.fields._fetch_instances()
            elif _on == 512:
                pass
                self.fields._fetch_instances()
            elif _on == 513:
                pass
                self.fields._fetch_instances()
            elif _on == 514:
                pass
                self.fields._fetch_instances()
            elif _on == 515:
                pass
                self.fields._fetch_instances()
            elif _on == 517:
                pass
                self.fields._fetch_instances()
            elif _on == 519:
                pass
                self.fields._fetch_instances()
            elif _on == 520:
                pass
                self.fields._fetch_instances()
            elif _on == 541:
                pass
                self.fields._fetch_instances()
            elif _on == 549:
                pass
                self.fields._fetch_instances()
            elif _on == 550:
                pass
                self.fields._fetch_instances()
            elif _on == 551:
                pass
                self.fields._fetch_instances()
            elif _on == 552:
                pass
                self.fields._fetch_instances()
            elif _on == 584:
                pass
                self.fields._fetch_instances()
            elif _on == 599:
                pass
                self.fields._fetch_instances()
            elif _on == 60000:
                pass
                self.fields._fetch_instances()
            elif _on == 601:
                pass
                self.fields._fetch_instances()
            elif _on == 612:
                pass
                self.fields._fetch_instances()
            elif _on == 625:
                pass
                self.fields._fetch_instances()
            elif _on == 628:
                pass
                self.fields._fetch_instances()
            elif _on == 630:
                pass
                self.fields._fetch_instances()
            elif _on == 63001:
                pass
                self.fields._fetch_instances()
            elif _on == 63013:
                pass
                self.fields._fetch_instances()
            elif _on == 63024:
                pass
                self.fields._fetch_instances()
            elif _on == 63043:
                pass
                self.fields._fetch_instances()
            elif _on == 63057:
                pass
                self.fields._fetch_instances()
            elif _on == 63059:
                pass
                self.fields._fetch_instances()
            elif _on == 63061:
                pass
                self.fields._fetch_instances()
            elif _on == 63064:
                pass
                self.fields._fetch_instances()
            elif _on == 63065:
                pass
                self.fields._fetch_instances()
            elif _on == 63301:
                pass
                self.fields._fetch_instances()
            elif _on == 63302:
                pass
                self.fields._fetch_instances()
            elif _on == 63303:
                pass
                self.fields._fetch_instances()
            elif _on == 63304:
                pass
                self.fields._fetch_instances()
            elif _on == 63305:
                pass
                self.fields._fetch_instances()
            elif _on == 63306:
                pass
                self.fields._fetch_instances()
            elif _on == 63307:
                pass
                self.fields._fetch_instances()
            elif _on == 63308:
                pass
                self.fields._fetch_instances()
            elif _on == 63310:
                pass
                self.fields._fetch_instances()
            elif _on == 63312:
                pass
                self.fields._fetch_instances()
            elif _on == 63313:
                pass
                self.fields._fetch_instances()
            elif _on == 63316:
                pass
                self.fields._fetch_instances()
            elif _on == 63317:
                pass
                self.fields._fetch_instances()
            elif _on == 634:
                pass
                self.fields._fetch_instances()
            elif _on == 63425:
                pass
                self.fields._fetch_instances()
            elif _on == 63434:
                pass
                self.fields._fetch_instances()
            elif _on == 63435:
                pass
                self.fields._fetch_instances()
            elif _on == 63451:
                pass
                self.fields._fetch_instances()
            elif _on == 63452:
                pass
                self.fields._fetch_instances()
            elif _on == 63454:
                pass
                self.fields._fetch_instances()
            elif _on == 63455:
                pass
                self.fields._fetch_instances()
            elif _on == 63456:
                pass
                self.fields._fetch_instances()
            elif _on == 63457:
                pass
                self.fields._fetch_instances()
            elif _on == 63458:
                pass
                self.fields._fetch_instances()
            elif _on == 63460:
                pass
                self.fields._fetch_instances()
            elif _on == 63461:
                pass
                self.fields._fetch_instances()
            elif _on == 63463:
                pass
                self.fields._fetch_instances()
            elif _on == 63466:
                pass
                self.fields._fetch_instances()
            elif _on == 636:
                pass
                self.fields._fetch_instances()
            elif _on == 641:
                pass
                self.fields._fetch_instances()
            elif _on == 642:
                pass
                self.fields._fetch_instances()
            elif _on == 643:
                pass
                self.fields._fetch_instances()
            elif _on == 644:
                pass
                self.fields._fetch_instances()
            elif _on == 645:
                pass
                self.fields._fetch_instances()
            elif _on == 650:
                pass
                self.fields._fetch_instances()
            elif _on == 651:
                pass
                self.fields._fetch_instances()
            elif _on == 652:
                pass
                self.fields._fetch_instances()
            elif _on == 661:
                pass
                self.fields._fetch_instances()
            elif _on == 686:
                pass
                self.fields._fetch_instances()
            elif _on == 689:
                pass
                self.fields._fetch_instances()
            elif _on == 691:
                pass
                self.fields._fetch_instances()
            elif _on == 692:
                pass
                self.fields._fetch_instances()
            elif _on == 696:
                pass
                self.fields._fetch_instances()
            elif _on == 697:
                pass
                self.fields._fetch_instances()
            elif _on == 699:
                pass
                self.fields._fetch_instances()
            elif _on == 700:
                pass
                self.fields._fetch_instances()
            elif _on == 701:
                pass
                self.fields._fetch_instances()
            elif _on == 702:
                pass
                self.fields._fetch_instances()
            elif _on == 703:
                pass
                self.fields._fetch_instances()
            elif _on == 704:
                pass
                self.fields._fetch_instances()
            elif _on == 705:
                pass
                self.fields._fetch_instances()
            elif _on == 706:
                pass
                self.fields._fetch_instances()
            elif _on == 707:
                pass
                self.fields._fetch_instances()
            elif _on == 708:
                pass
                self.fields._fetch_instances()
            elif _on == 709:
                pass
                self.fields._fetch_instances()
            elif _on == 710:
                pass
                self.fields._fetch_instances()
            elif _on == 711:
                pass
                self.fields._fetch_instances()
            elif _on == 712:
                pass
                self.fields._fetch_instances()
            elif _on == 713:
                pass
                self.fields._fetch_instances()
            elif _on == 714:
                pass
                self.fields._fetch_instances()
            elif _on == 715:
                pass
                self.fields._fetch_instances()
            elif _on == 716:
                pass
                self.fields._fetch_instances()
            elif _on == 717:
                pass
                self.fields._fetch_instances()
            elif _on == 718:
                pass
                self.fields._fetch_instances()
            elif _on == 719:
                pass
                self.fields._fetch_instances()
            elif _on == 720:
                pass
                self.fields._fetch_instances()
            elif _on == 721:
                pass
                self.fields._fetch_instances()
            elif _on == 722:
                pass
                self.fields._fetch_instances()
            elif _on == 723:
                pass
                self.fields._fetch_instances()
            elif _on == 724:
                pass
                self.fields._fetch_instances()
            elif _on == 725:
                pass
                self.fields._fetch_instances()
            elif _on == 726:
                pass
                self.fields._fetch_instances()
            elif _on == 727:
                pass
                self.fields._fetch_instances()
            elif _on == 728:
                pass
                self.fields._fetch_instances()
            elif _on == 729:
                pass
                self.fields._fetch_instances()
            elif _on == 730:
                pass
                self.fields._fetch_instances()
            elif _on == 731:
                pass
                self.fields._fetch_instances()
            elif _on == 732:
                pass
                self.fields._fetch_instances()
            elif _on == 733:
                pass
                self.fields._fetch_instances()
            elif _on == 734:
                pass
                self.fields._fetch_instances()
            elif _on == 735:
                pass
                self.fields._fetch_instances()
            elif _on == 736:
                pass
                self.fields._fetch_instances()
            elif _on == 737:
                pass
                self.fields._fetch_instances()
            elif _on == 738:
                pass
                self.fields._fetch_instances()
            elif _on == 739:
                pass
                self.fields._fetch_instances()
            elif _on == 740:
                pass
                self.fields._fetch_instances()
            elif _on == 741:
                pass
                self.fields._fetch_instances()
            elif _on == 742:
                pass
                self.fields._fetch_instances()
            elif _on == 743:
                pass
                self.fields._fetch_instances()
            elif _on == 744:
                pass
                self.fields._fetch_instances()
            elif _on == 745:
                pass
                self.fields._fetch_instances()
            elif _on == 746:
                pass
                self.fields._fetch_instances()
            elif _on == 747:
                pass
                self.fields._fetch_instances()
            elif _on == 786:
                pass
                self.fields._fetch_instances()
            elif _on == 788:
                pass
                self.fields._fetch_instances()
            elif _on == 789:
                pass
                self.fields._fetch_instances()
            elif _on == 82:
                pass
                self.fields._fetch_instances()
            elif _on == 98:
                pass
                self.fields._fetch_instances()
            else:
                pass
                self.fields._fetch_instances()



