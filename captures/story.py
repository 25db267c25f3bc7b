"""One scenario, from login to log-off, that any variation can play well or badly."""

from collections import Counter
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any, Literal

from acdissect import decode, encode
from acdissect.transport.datagram import Datagram, Direction, Endpoint
from acdissect.transport.headers import Fields
from captures import props
from captures.wire import Outgoing, Wire

Mistake = Literal["no_dat_answer", "wrong_queue", "early_login_complete", "swapped_tell", "wide_experience"]

_UI_QUEUE = 9
_VENDOR = 0x7A9B4021  # a fixture has the same id for everyone
_VENDOR_NAME, _FRIEND_NAME, _RAT_NAME = "Baker Oswin", "Maren", "Granary Rat"
_RAT_EXPERIENCE, _RANK_COST = 90, 110


@dataclass(frozen=True)
class Variation:
    """What differs between two honest runs."""

    account: str
    character: str
    player_id: int
    first_object_id: int
    client: Endpoint
    start_time: int


WREN = Variation("Sample", "Wren", 0x50000101, 0x80001000, ("192.0.2.21", 50_210), 1_700_000_000)
TOBIN = Variation("Tester", "Tobin", 0x50000245, 0x80004A30, ("192.0.2.34", 61_034), 1_700_003_600)


class Story:
    def __init__(
        self, variation: Variation, mistakes: tuple[Mistake, ...] = (), *, lossy: bool = False
    ) -> None:
        self.variation, self.mistakes, self.lossy = variation, mistakes, lossy
        self.wire = Wire(variation.client, variation.start_time, Random(variation.start_time))
        self.player, self.friend = variation.player_id, variation.player_id + 0x30
        self.new_ids = count(variation.first_object_id)
        self.coins, self.sword, self.stock, self.rat = (next(self.new_ids) for _ in range(4))
        self.cell, self.x = props.MARKET, 80.0
        self.experience = props.EXPERIENCE
        self.counters: Counter[str] = Counter()

    def tell(self, least_packets: int = 0) -> list[Datagram]:
        """The whole session. The part in the market repeats until there are `least_packets`."""
        self.log_in()
        self.enter_world()
        self.chat()
        self.run(east=4)
        self.buy_bread()
        self.appraise_sword()
        self.fight()
        while len(self.wire.datagrams) < least_packets:
            self.rat = next(self.new_ids)
            self.server(self.rat_appears())
            self.appraise_sword()
            for east in (-4, 4, -3, 3):
                self.run(east)
            self.fight()
        self.raise_strength()
        self.recall()
        self.log_off()
        return self.wire.datagrams

    def log_in(self) -> None:
        # The server's spelling of the account is the one that counts from here on.
        self.wire.connect(self.variation.account.lower(), "not-a-real-password")
        question = {"region": 1, "name_rule_language": "english", "product_id": 1, "languages": ["english"]}
        self.server(self.reply("DDD_InterrogationMessage", **question))
        if "no_dat_answer" not in self.mistakes:
            self.client("DDD_InterrogationResponseMessage", **props.dat_versions())
            self.server(self.reply("DDD_OnEndDDD"))
            self.client("DDD_OnEndDDD")
        self.server(*self.selection_screen())
        self.wire.wait(2.5)

    def selection_screen(self) -> list[Outgoing]:
        def identity(guid: int, name: str, seconds_greyed_out: int = 0) -> Fields:
            return {"guid": guid, "name": name, "seconds_greyed_out": seconds_greyed_out}

        name = self.variation.character
        characters = self.reply(
            "Login_LoginCharacterSet",
            status=0,
            active=[identity(self.player - 1, f"Old {name}", 3200), identity(self.player, name)],
            deleted=[identity(self.player - 2, f"Lost {name}")],
            num_allowed_characters=11,
            account=self.variation.account,
            use_turbine_chat=True,
            has_throne_of_destiny=True,
        )
        world = self.reply("Login_WorldInfo", connections=12, max_connections=400, name="Samplewood")
        return [characters, world]

    def enter_world(self) -> None:
        player, name = self.player, self.variation.character
        queue = _UI_QUEUE if "wrong_queue" in self.mistakes else None
        self.client("Login_SendEnterWorldRequest", queue=queue)
        self.server(self.reply("Login_EnterGame_ServerReady"))
        self.client("Login_SendEnterWorld", queue=queue, object_id=player, account=self.variation.account)
        if "early_login_complete" in self.mistakes:
            self.client("Character_LoginCompleteNotification")
        self.wire.wait(0.3)
        if self.lossy:
            self.wire.spoil("s2c", "lost")
            self.wire.spoil("s2c", "corrupted", after=2)
        baker = props.weenie(_VENDOR_NAME, 90_003, "creature", ["stuck", "vendor"], use_radius=3.0)
        self.server(
            self.reply("Login_PlayerDescription", **props.player_description(name, self.coins, self.sword)),
            self.reply("Login_CreatePlayer", object_id=player),
            self.create(player, props.person(name), self.place(), props.IN_PORTAL_SPACE),
            self.create(self.coins, props.coins(player)),
            self.create(self.sword, props.sword(player)),
            self.create(_VENDOR, baker, props.position(props.MARKET, 90.0, 12.0)),
            self.create(self.friend, props.person(_FRIEND_NAME), props.position(props.MARKET, 78.0, 14.0)),
            self.rat_appears(),
            self.text("Welcome to Samplewood."),
        )
        self.leave_portal_space(says_so="early_login_complete" not in self.mistakes)

    def leave_portal_space(self, *, says_so: bool = True) -> None:
        self.wire.wait(1.5)
        if says_so:
            self.client("Character_LoginCompleteNotification")
        counters = {"instance_sequence": 1, "state_sequence": self.step("state")}
        self.server(self.reply("Item_SetState", object_id=self.player, state=props.VISIBLE, **counters))
        self.wire.wait(1)

    def chat(self) -> None:
        greeting, question, answer = "Good morning!", "Is the inn open?", "No, but the café is."
        self.client("Communication_Talk", text=greeting)
        speaker = {"sender_name": self.variation.character, "sender_id": self.player}
        self.server(self.reply("Communication_HearSpeech", text=greeting, text_type="speech", **speaker))
        self.wire.wait(2)
        if "swapped_tell" in self.mistakes:
            self.client("Communication_TalkDirectByName", text=_FRIEND_NAME, target_name=question)
            self.server(self.reply("Communication_WeenieError", error="character_not_available"))
        else:
            self.client("Communication_TalkDirectByName", text=question, target_name=_FRIEND_NAME)
            self.server(self.text(f'You tell {_FRIEND_NAME}, "{question}"', "outgoing_tell"))
            self.wire.wait(2)
            ends = {"sender_name": _FRIEND_NAME, "sender_id": self.friend, "target_id": self.player}
            kind = {"text_type": "tell", "secret_flags": 0}
            self.server(self.reply("Communication_HearDirectSpeech", text=answer, **ends, **kind))
        self.wire.wait(1)

    def run(self, east: int) -> None:
        """Runs for two seconds at `east` metres a second."""
        keys = {
            "flags": ["hold_key", "forward_command"],
            "hold_key": "run",
            "forward_command": "walk_forward",
        }
        self.change_motion(keys, props.RUNNING)
        for _ in range(2):
            self.wire.wait(1)
            self.x += east
            self.client("Movement_AutonomousPosition", **self.whereabouts(), on_ground=True)
            self.server(self.position_event())
        self.change_motion({"flags": []}, props.STANDING)
        self.wire.wait(0.5)

    def change_motion(self, keys: Fields, movement: Fields) -> None:
        self.client("Movement_MoveToState", state=keys, **self.whereabouts(), contact_flags=["on_ground"])
        self.server(
            self.reply(
                "Movement_SetObjectMovement",
                object_id=self.player,
                instance_sequence=1,
                movement_sequence=self.step("movement"),
                server_control_sequence=0,
                is_autonomous=True,
                movement=movement,
            )
        )

    def buy_bread(self) -> None:
        done = {"error": "none"}
        self.client("Inventory_UseEvent", object_id=_VENDOR)
        self.server(
            self.reply("Vendor_VendorInfo", **props.shop(_VENDOR, self.stock)),
            self.reply("Item_UseDone", **done),
        )
        self.wire.wait(1.5)
        order = {"amount": 1, "description_form": "none", "object_id": self.stock}
        self.client("Vendor_Buy", object_id=_VENDOR, items=[order], currency_class_id=0)
        loaf, left = next(self.new_ids), props.COINS - props.BREAD_PRICE
        pack = {"container_id": self.player, "slot": 0, "container_kind": "item"}
        self.server(
            self.reply("Item_UpdateStackSize", sequence=0, object_id=self.coins, stack_size=left, value=left),
            self.update("Int", "coin_value", left),
            self.create(loaf, props.bread(self.player)),
            self.reply("Item_ServerSaysContainId", object_id=loaf, **pack),
            self.reply("Item_UseDone", **done),
        )
        self.wire.wait(1)

    def appraise_sword(self) -> None:
        self.client("Item_Appraise", object_id=self.sword)
        self.server(self.reply("Item_SetAppraiseInfo", **props.sword_appraisal(self.sword)))
        self.wire.wait(1.5)

    def fight(self) -> None:
        blow = {"severity": 0.5, "is_critical": False, "attack_conditions": [], "attack_conditions_high": 0}
        hit = {**blow, "defender_name": _RAT_NAME, "damage_type": ["slash"], "damage": 6}
        bite = {**blow, "attacker_name": _RAT_NAME, "damage_type": ["pierce"], "damage": 2, "severity": 0.08}
        self.change_combat_mode("melee", 2)
        self.attack()
        self.server(
            self.reply("Combat_HandleAttackerNotificationEvent", **hit),
            self.reply("Combat_HandleAttackDoneEvent", error="none"),
            self.reply("Combat_HandleDefenderNotificationEvent", **bite, body_part="foot"),
            self.update("Attribute2ndLevel", "health", 23),
        )
        self.attack()
        self.experience += _RAT_EXPERIENCE
        self.server(
            self.reply("Combat_HandleVictimNotificationEventOther", text=f"You cut down the {_RAT_NAME}!"),
            self.reply("Combat_HandleAttackDoneEvent", error="none"),
            self.update("Int64", "available_experience", self.experience),
            self.reply("Item_DeleteObject", object_id=self.rat, instance_sequence=1),
        )
        self.wire.wait(1)
        self.change_combat_mode("non_combat", 1)
        self.wire.wait(1)

    def change_combat_mode(self, mode: str, number: int) -> None:
        self.client("Combat_ChangeCombatMode", mode=mode)
        self.server(self.update("Int", "combat_mode", number))

    def attack(self) -> None:
        self.wire.wait(0.8)
        self.client("Combat_TargetedMeleeAttack", object_id=self.rat, height="low", power=0.5)
        self.wire.wait(0.6)

    def raise_strength(self) -> None:
        request = self.message("c2s", "Train_TrainAttribute", attribute="strength", experience=_RANK_COST)
        if "wide_experience" in self.mistakes:
            request = request._replace(data=request.data + bytes(4))
        self.wire.send("c2s", request)
        self.experience -= _RANK_COST
        self.server(
            self.update("Int64", "available_experience", self.experience),
            self.update("Attribute", "strength", props.attribute(props.STRENGTH, 1, _RANK_COST)),
        )
        self.wire.wait(1)

    def recall(self) -> None:
        self.client("Character_TeleToLifestone")
        self.wire.wait(3)
        self.cell, self.x = props.LIFESTONE, 130.0
        counters = {"instance_sequence": 1, "state_sequence": self.step("state")}
        self.server(
            self.reply("Effects_PlayerTeleport", teleport_sequence=self.step("teleport")),
            self.position_event(),
            self.reply("Item_SetState", object_id=self.player, state=props.IN_PORTAL_SPACE, **counters),
        )
        self.leave_portal_space()

    def log_off(self) -> None:
        self.client("Login_LogOffCharacter", object_id=self.player)
        self.wire.wait(3)
        self.server(self.reply("Login_LogOffCharacter"), *self.selection_screen())
        self.wire.wait(1)
        self.wire.disconnect()

    def step(self, counter: str) -> int:
        self.counters[counter] += 1
        return self.counters[counter]

    def place(self) -> Fields:
        return props.position(self.cell, self.x, 10.0 if self.cell == props.MARKET else 30.0)

    def stamps(self) -> Fields:
        teleports = self.counters["teleport"]
        return {"instance_sequence": 1, "teleport_sequence": teleports, "force_position_sequence": 0}

    def whereabouts(self) -> Fields:
        return {"position": self.place(), "server_control_sequence": 0, **self.stamps()}

    def position_event(self) -> Outgoing:
        fields = {
            "flags": ["on_ground"],
            "position": self.place(),
            "position_sequence": self.step("position"),
        }
        return self.reply("Movement_PositionEvent", object_id=self.player, **fields, **self.stamps())

    def rat_appears(self) -> Outgoing:
        rat = props.weenie(_RAT_NAME, 90_004, "creature", ["stuck", "attackable"])
        return self.create(self.rat, rat, props.position(props.MARKET, 88.0, 9.0))

    def create(self, *description: Any) -> Outgoing:
        return self.reply("Item_CreateObject", **props.new_object(*description))

    def text(self, text: str, text_type: str = "broadcast") -> Outgoing:
        return self.reply("Communication_TextboxString", text=text, text_type=text_type)

    def update(self, kind: str, key: str, value: object) -> Outgoing:
        sequence = (self.step(key) - 1) % 256
        return self.reply(f"Qualities_PrivateUpdate{kind}", sequence=sequence, key=key, value=value)

    def message(self, direction: Direction, name: str, /, **fields: Any) -> Outgoing:
        """A message on its usual queue, with the next number if it is a game action or event."""
        data = encode(name, fields, direction)
        known = decode(data, direction).type
        assert known
        if known.envelope == "game_action":
            data = encode(name, fields, direction, action_sequence=self.step("action"))
        elif known.envelope == "game_event":
            data = encode(
                name, fields, direction, event_object_id=self.player, event_sequence=self.step("event")
            )
        return Outgoing(data, known.queue)

    def reply(self, name: str, /, **fields: Any) -> Outgoing:
        return self.message("s2c", name, **fields)

    def server(self, *messages: Outgoing) -> None:
        self.wire.send("s2c", *messages)

    def client(self, name: str, /, queue: int | None = None, **fields: Any) -> None:
        message = self.message("c2s", name, **fields)
        self.wire.send("c2s", message._replace(queue=queue or message.queue))
