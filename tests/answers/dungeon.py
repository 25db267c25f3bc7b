"""A mage's messages, written from ACE's Player_Magic.cs, Player_Use.cs and Creature_Death.cs."""

from types import SimpleNamespace

from acdissect.capture import write_capture
from acdissect.messages import Message, encode
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Blob, Fragment, build_packet
from tests.world.made import COUNTERS, ME, place, weenie

RAT, OTHER_RAT, SHAMAN, NPC, GIFT = (0x80000010 + number for number in range(5))
FLAME_BOLT, STRENGTH_SELF = 27, 2


class Dungeon:
    """Messages may be added in any order of time. `of` is the action that one must be paired with."""

    def __init__(self):
        self._added = []
        self.expected = {}
        self._mana = 10_000
        self._made = 0x80001000
        self.hear(0, "Login_CreatePlayer", object_id=ME)
        self.vital(0, "mana", self._mana)

    def _add(self, time, data, direction, of=None):
        origin = SimpleNamespace(frame=0, time=1000 + time, session=0, connection=0, direction=direction)
        self._added.append(message := Message(origin, Blob(0, 0, 9, data, False, ()), "made.pcap"))
        if direction == "s2c":
            self.expected[message] = of
        return message

    @property
    def messages(self):
        ordered = sorted(self._added, key=lambda one: one.time)
        for frame, message in enumerate(ordered, 1):
            message.frame = frame
        return ordered

    def send(self, time, name, /, **fields):
        return self._add(time, encode(name, fields, "c2s"), "c2s")

    def hear(self, time, name, of=None, /, **fields):
        return self._add(time, encode(name, fields, "s2c"), "s2c", of)

    def done(self, time, of, error="none"):
        return self.hear(time, "Item_UseDone", of, error=error)

    def text(self, time, text, of=None, kind="magic"):
        return self.hear(time, "Communication_TextboxString", of, text=text, text_type=kind)

    def vital(self, time, key, value, of=None):
        self.hear(time, "Qualities_PrivateUpdateAttribute2ndLevel", of, sequence=0, key=key, value=value)

    def script(self, time, object_id, script, of=None):
        self.hear(time, "Effects_PlayScriptType", of, object_id=object_id, script=script, intensity=1.0)

    def motion(self, time, object_id, command, of=None, autonomous=False):
        state = {"flags": ["forward_command"], "forward_command": command, "actions": []}
        movement = {"movement_type": "interpreted_state", "flags": [], "stance": "magic", "state": state}
        counters = {"instance_sequence": 0, "movement_sequence": 0, "server_control_sequence": 0}
        fields = {"object_id": object_id, "is_autonomous": autonomous, "movement": movement, **counters}
        self.hear(time, "Movement_SetObjectMovement", of, **fields)

    def create(
        self, time, object_id, name, of=None, state=(), x=None, kind="creature", behavior=(), **described
    ):
        physics = {"flags": [], "state": list(state), **{f"{one}_sequence": 0 for one in COUNTERS}}
        if x is not None:
            physics |= {"flags": ["position"], "position": place(x)}
        appearance = {"version": 17, "subpalettes": [], "texture_changes": [], "part_changes": []}
        described = weenie(name, item_type=kind, **described) | {"behavior": list(behavior)}
        fields = {"object_id": object_id, "appearance": appearance, "physics": physics, "weenie": described}
        self.hear(time, "Item_CreateObject", of, **fields)

    def words(self, time, who, of=None):
        fields = {"text": "Zojak Quaguz", "sender_name": "Mage", "text_type": "spellcasting"}
        self.hear(time, "Communication_HearSpeech", of, sender_id=who, **fields)

    def appraise(self, time, object_id):
        action = self.send(time, "Item_Appraise", object_id=object_id)
        self.hear(time + 0.12, "Item_SetAppraiseInfo", action, object_id=object_id, flags=[], success=True)

    def ask(self, time, target=RAT, spell=FLAME_BOLT):
        if target is None:
            return self.send(time, "Magic_CastUntargetedSpell", spell_id=spell)
        return self.send(time, "Magic_CastTargetedSpell", object_id=target, spell_id=spell)

    def cast(self, time, target=RAT, *, takes=3.5, flight=0.5, outcome="hit", start=None, ended=True):
        """`start` is when the server takes it up, if it has to wait."""
        action = self.ask(time, target)
        time = time if start is None else start
        self.words(time + 0.1, ME, action)
        self.motion(time + 0.11, ME, "magic_blast", action)
        release = time + takes - 1
        self._mana -= 10
        self.vital(release, "mana", self._mana, action)
        if outcome == "fizzle":
            self.hear(release, "Communication_WeenieError", action, error="your_spell_fizzled")
            self.script(release + 0.01, ME, "fizzle", action)
        else:
            self._made += 1
            self.create(release + 0.01, self._made, "Flame Bolt", action, ["missile"], kind="misc")
            self.script(release + 0.01, self._made, "launch", action)
            if outcome == "kill":
                self.kill(release + flight, "Rat", action)
                self.motion(release + flight + 0.01, target, "dead", action)
            else:
                self.text(release + flight, "You scorch Rat for 20 points with Flame Bolt I.", action)
            self.script(release + flight + 0.01, self._made, "explode", action)
        self.motion(release + 0.02, ME, "ready", action)
        if ended:
            self.done(time + takes, action)
        return action

    def kill(self, time, name, of=None):
        self.hear(time, "Combat_HandleVictimNotificationEventOther", of, text=f"You incinerate {name}!")

    def bystanders(self, time):
        """Another caster hits the player, a rat bites, and the clock ticks."""
        self.words(time, SHAMAN)
        self.motion(time, SHAMAN, "magic_blast")
        self.motion(time, RAT, "run_forward")
        self._made += 1
        self.create(time, self._made, "Frost Bolt", None, ["missile"], kind="misc")
        self.text(time, "Shaman chills you for 9 points with Frost Bolt I.")
        self.text(time, "Shaman cast Weakness Other I on you")
        self.vital(time, "health", 50)
        self.hear(time, "Effects_SoundEvent", object_id=ME, sound="wound1", volume=1.0)
        self.hear(time, "Combat_HandleEvasionDefenderNotificationEvent", attacker_name="Rat")
        self.hear(time, "Qualities_PrivateUpdateInt", sequence=0, key="age", value=5)
        self.vital(time, "mana", 20_000)


def save(path, messages):
    """As a capture with one message a packet, in this order, to be read with --port 9000."""
    server, client = ("10.0.0.1", 9000), ("10.0.0.2", 50000)
    counts = {"c2s": 0, "s2c": 0}

    def datagrams():
        for frame, one in enumerate(messages, 1):
            number = counts[one.direction] = counts[one.direction] + 1
            fragment = Fragment(number, 0, 1, 0, one.queue, one.data)
            ends = (client, server) if one.direction == "c2s" else (server, client)
            yield Datagram(frame, one.time, *ends, build_packet(sequence=number + 1, fragments=[fragment]))

    write_capture(path, datagrams())
    return path
