"""How one run went: who acted when, and which messages the dice have touched."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from heapq import merge
from itertools import pairwise
from operator import attrgetter

from acdissect.conformance.diff.chance.faces import Face, face_of
from acdissect.conformance.diff.chance.facts import (
    ATTACKS,
    BLOW_GIVEN,
    CREATION,
    DELETION,
    ENCHANTMENT,
    EXPERIENCE,
    MOTION,
    OUTCOMES,
    TELEPORT,
    VITAL,
    dice_of,
    falls_freely,
    subject_of,
)
from acdissect.conformance.diff.run import Item, Run
from acdissect.messages.answers import paired
from acdissect.messages.filters import OBJECT_IDS
from acdissect.world.names import plain_name

TICK = 0.12  # seconds within which the messages of one event arrive
LONGEST_FLIGHT = 6.0  # seconds of a projectile
LOADING = 3.0  # seconds that a landblock may take

_ABOUT = 0.7
_FEW_FALLS = 5
_MOST_NEIGHBOURS = 96
_ARRIVED = attrgetter("arrived")


class Course:
    """Ids are the run's own, unless a name says `shared`: those are the reference's."""

    other: "Course"

    def __init__(self, run: Run, is_reference: bool, shared_id: Callable[[int], int]) -> None:
        self.run = run
        self.is_reference = is_reference
        self.shared_id = shared_id
        self.own = set(run.seen.own_ids)
        self.actions: list[Item] = []  # without the steps, which come all the time
        self.by_dice: dict[str, list[Item]] = defaultdict(list)  # as the schemas have it
        self._by_label: dict[str, list[Item]] = defaultdict(list)
        for item in run.items:
            if item.message.direction == "c2s":
                if not item.label.startswith("Movement_"):
                    self.actions.append(item)
            elif not item.message.error:
                self._by_label[item.label].append(item)
                if dice := dice_of(item.message):
                    self.by_dice[dice].append(item)
        self.first_marked: dict[str, int] = {}  # when each kind of dice first fell
        self.floating: set[Item] = set()  # sure to come, at a time that a fight decides
        self.in_vain: set[Item] = set()  # of a needless attempt, and so no counterpart for another message
        self.stale_swings: set[Item] = set()  # with their blows; may have the power of the attack before
        self.first_monsters_cast = math.inf
        self.has_allies = False  # who take a share of each kill
        self.unlike_locks: set[Item] = set()  # the reference's appraisals of a lock that luck left otherwise
        self.conjured: list[Item] = []  # the descriptions of the loot that commands have rolled
        # By shared id:
        self.lucky_uses: dict[int, list[Item]] = defaultdict(list)  # of a tool
        self.unlucky_casts: dict[tuple[int, int], int] = {}  # when a spell first failed on a target
        self.rolled: dict[int, str] = {}  # objects that dice chose, and which dice
        self.moved: set[int] = set()
        self.scattered: set[int] = set()  # those of them that a generator put elsewhere
        self.harmed: dict[int, int] = {}  # from when on
        self.spent: set[int] = set()  # stacks of which dice used some up
        self.deaths: dict[int, Item] = {}

    def sent(self, *labels: str) -> Iterable[Item]:
        """The server's whole messages of these types."""
        return merge(*(self._by_label.get(label, ()) for label in labels), key=_ARRIVED)

    def in_order(self, *labels: str) -> list[Item]:
        """As they were sent, whatever loss did to their arrival."""
        return sorted(self.sent(*labels), key=attrgetter("sent"))

    def kind(self, object_id: int) -> str:
        sighting = self.run.seen.sightings.get(object_id)
        return "player" if object_id in self.own else sighting.kind if sighting else ""

    def only_one_named(self, name: str) -> int | None:
        """By its plain name."""
        return self._by_name.get(name) if self.namesakes[name] == 1 else None

    @cached_property
    def _by_name(self) -> dict[str, int]:
        return {one.name: one.id for one in self.run.seen.sightings.values()}

    @property
    def has_casting_monsters(self) -> bool:
        return self.first_monsters_cast < math.inf

    @property
    def lasts_about_as_long(self) -> bool:
        """As the other run, or longer."""
        ours, theirs = (
            items[-1].message.time - items[0].message.time if (items := one.run.items) else 0.0
            for one in (self, self.other)
        )
        return ours >= _ABOUT * theirs

    def subject(self, item: Item) -> int:
        return self.shared_id(subject_of(item.message))

    def named_by(self, action: Item) -> list[int]:
        return [found.value for found in OBJECT_IDS.find(action.message.place())]

    def mark(self, item: Item, dice: str) -> None:
        """Sets a message aside. No dice break one, or put it on a strange queue."""
        message = item.message
        if not item.dice and message.type and not message.error and message.queue == message.type.queue:
            item.dice = dice
            self.first_marked[dice] = min(item.arrived, self.first_marked.get(dice, item.arrived))

    def has_rolled(self, before: Item, *dice: str) -> bool:
        return any(self.first_marked.get(one, before.arrived + 1) <= before.arrived for one in dice)

    def near(self, item: Item, before: float = TICK, after: float = TICK) -> list[Item]:
        """The server's other whole messages within these seconds, in order."""
        items, now = self.run.items, item.message.time
        start = end = bisect_left(items, item.arrived, key=_ARRIVED)
        first, last = max(0, start - _MOST_NEIGHBOURS), min(len(items) - 1, end + _MOST_NEIGHBOURS)
        while start > first and now - items[start - 1].message.time <= before:
            start -= 1
        while end < last and items[end + 1].message.time - now <= after:
            end += 1
        around = (one for one in items[start : end + 1] if one is not item and not one.message.error)
        return [one for one in around if one.message.direction == "s2c"]

    def follows_teleport(self, item: Item, seconds: float = LOADING) -> bool:
        """So closely that the landblocks around the player may still be loading."""
        teleports = self._by_label.get(TELEPORT, [])
        index = bisect_left(teleports, item.arrived, key=_ARRIVED)
        return index > 0 and item.message.time - teleports[index - 1].message.time <= seconds

    def actions_before(self, item: Item, count: int) -> list[Item]:
        end = bisect_left(self.actions, item.arrived, key=_ARRIVED)
        return self.actions[max(0, end - count) : end]

    def attack_before(self, item: Item) -> Item | None:
        """The client's latest."""
        actions = reversed(self.actions_before(item, _MOST_NEIGHBOURS))
        return next((one for one in actions if one.label in ATTACKS), None)

    def turn(self, item: Item) -> tuple[Item | None, float]:
        """The last action that both runs have, as the reference's, and the seconds since."""
        for action in reversed(self.actions_before(item, _MOST_NEIGHBOURS)):
            if action.partner:
                shared = action if self.is_reference else action.partner
                return shared, item.message.time - action.message.time
        return None, item.message.time - self.run.items[0].message.time

    @cached_property
    def corpses(self) -> set[int]:
        """By shared id."""
        return {self.shared_id(one.id) for one in self.run.seen.sightings.values() if one.kind == "corpse"}

    @cached_property
    def pockets(self) -> set[int]:
        """The player, and all that it holds, such as packs."""
        return self.own | {one.id for one in self.run.seen.sightings.values() if one.holder in self.own}

    @cached_property
    def pets(self) -> set[int]:
        creations = (one for one in self.sent(CREATION) if self.kind(subject_of(one.message)) == "creature")
        return {
            subject_of(one.message) for one in creations if one.message.fields["weenie"].get("pet_owner_id")
        }

    @cached_property
    def defenders(self) -> set[str]:
        """The plain names of those whom the player has hit."""
        return {plain_name(one.message.fields["defender_name"]) for one in self.sent(BLOW_GIVEN)}

    @cached_property
    def namesakes(self) -> Counter[str]:
        """How many objects have each plain name."""
        return Counter(one.name for one in self.run.seen.sightings.values())

    @cached_property
    def classes(self) -> dict[str, set[int | None]]:
        """Of the monsters, by plain name."""
        classes = defaultdict(set)
        for one in self.run.seen.sightings.values():
            if one.kind == "creature":
                classes[one.name].add(one.class_id)
        return classes

    @cached_property
    def has_missiles(self) -> bool:
        """One that lands at once is never described, so taking aim counts too."""
        is_seen = any(one.kind == "projectile" for one in self.run.seen.sightings.values())
        return is_seen or any(str(one.motion.command).startswith("aim_") for one in self.sent(MOTION))

    @cached_property
    def first_turns(self) -> dict[int, int]:
        """When each object first turned to another."""
        turns = [one for one in self.sent(MOTION) if one.motion.type == "turn_to_object"]
        return {subject_of(one.message): one.arrived for one in reversed(turns)}

    @cached_property
    def own_deaths(self) -> list[Item]:
        deaths = (one for one in self.sent(MOTION) if one.motion.command == "dead")
        return [one for one in deaths if subject_of(one.message) in self.own]

    @cached_property
    def causes(self) -> dict[Item, Item]:
        """The action behind each of the server's messages that has one."""
        items = {item.message: item for item in self.run.items}
        return {
            items[message]: items[exchange.action]
            for message, exchange in paired(self.run.messages)
            if exchange and message.direction == "s2c" and message in items and exchange.action in items
        }

    def answers(self, actions: set[Item]) -> Iterator[Item]:
        return (item for item, action in self.causes.items() if action in actions) if actions else iter(())

    # What follows is asked for only once all is marked.

    @cached_property
    def lootings(self) -> set[Item]:
        """The actions on rolled objects."""
        named = ((action, map(self.shared_id, self.named_by(action))) for action in self.actions)
        return (
            {action for action, ids in named if not self.rolled.keys().isdisjoint(ids)}
            if self.rolled
            else set()
        )

    @cached_property
    def first_looting(self) -> float:
        return min((one.arrived for one in self.lootings), default=math.inf)

    @cached_property
    def losses(self) -> list[int]:
        """By shared id, what the player's deaths took, in the order in which the dice chose it."""
        removals = self.sent("Qualities_UpdateInstanceId", "Item_UpdateStackSize")
        return [self.subject(one) for one in removals if one.dice == "loss"]

    @cached_property
    def lucky_spells(self) -> list[Item]:
        """The spells on the player that luck has kept from the other run."""
        return [one for one in self.sent(ENCHANTMENT) if one.dice in ("hit", "failure") and not one.partner]

    @cached_property
    def drops_most(self) -> bool:
        """Whether most of what has weight is described in free fall, as no loading of a landblock does."""
        physics = ((one, one.message.fields["physics"]) for one in self.sent(CREATION) if one.dice != "hit")
        heavy = [one for one, body in physics if "gravity" in body["state"] and "position" in body]
        return sum(falls_freely(one.message) for one in heavy) > max(len(heavy) / 2, _FEW_FALLS)

    @cached_property
    def first_coin(self) -> float:
        """When dice first changed how many coins the player has."""
        updates = self.sent("Qualities_PrivateUpdateInt")
        coins = (one for one in updates if one.message.fields["key"] == "coin_value")
        rolled = (one for one in coins if one.dice or self.causes.get(one) in self.lootings)
        return next((self.causes.get(one, one).arrived for one in rolled), math.inf)

    @cached_property
    def experience_rises(self) -> dict[Item, int]:
        """By how much each update but the first changes its total."""
        values, rises = dict[object, int](), {}
        for item in sorted(self.sent(EXPERIENCE), key=attrgetter("sent")):
            key, value = item.message.fields["key"], item.message.fields["value"]
            if key in values:
                rises[item] = value - values[key]
            values[key] = value
        return rises

    @cached_property
    def removals(self) -> dict[int, int]:
        """By shared id, when each object was last deleted."""
        return {self.subject(one): one.arrived for one in self.sent(DELETION)}

    @cached_property
    def cleaves(self) -> bool:
        """Whether one swing of the player's has met two, of which only the target reports its health."""
        times = [one.message.time for one in self.sent(*OUTCOMES)]
        return any(second - first <= TICK for first, second in pairwise(times))

    @cached_property
    def was_exhausted(self) -> bool:
        updates = (one.message.fields for one in self.sent(VITAL))
        return any((one["key"], one["value"]) == ("stamina", 0) for one in updates)

    @cached_property
    def holders(self) -> set[int]:
        """By shared id, those whose contents dice chose. A corpse need not be opened for that."""
        seen, is_robbed = self.run.seen, "loss" in self.first_marked
        corpses = (
            one
            for one in seen.sightings
            if seen.is_monsters_corpse(one) or (is_robbed and self.kind(one) == "corpse")
        )
        others = (one.holder for one in seen.sightings.values() if self.shared_id(one.id) in self.rolled)
        return {self.shared_id(one) for one in (*corpses, *others) if one and one not in self.own}

    @cached_property
    def worn(self) -> set[int]:
        """By shared id."""
        described = (one for one in self.sent(CREATION) if "wielder_id" in one.message.fields["weenie"])
        return set(map(self.subject, (*described, *self.sent("Item_WearItem"))))

    @cached_property
    def unstacked(self) -> set[int]:
        """By shared id, the objects that were described, and are no stacks."""
        described = self.sent(CREATION)
        return {self.subject(one) for one in described if "stack_size" not in one.message.fields["weenie"]}

    @cached_property
    def faces(self) -> dict[int, Face]:
        """By shared id."""
        described = ((one, face_of(one.message.fields["appearance"])) for one in self.sent(CREATION))
        return {self.subject(one): face for one, face in described if face}

    @cached_property
    def colourings(self) -> Counter[tuple[int, ...]]:
        """How many unlike faces have each set of colours."""
        return Counter(face.palettes for face in set(self.faces.values()))

    @cached_property
    def cast(self) -> dict[str, str]:
        """The names of other players and monsters, each with its part. One monster may fall for another."""
        sightings = (one for one in self.run.seen.sightings.values() if one.name)
        parts = {}
        for one in sightings:
            if one.id in self.own:
                continue  # whom some wordings name, and others call "you"
            if one.kind == "player":
                parts[one.name] = "player"
            elif self.shared_id(one.id) in self.harmed or one.kind == "creature":
                parts[one.name] = "monster"
        return parts
