"""Finds each message's counterpart in the other run, and those that are out of order."""

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import repeat, takewhile
from operator import attrgetter

from acdissect.conformance.diff.alignment import Keys, Match, align, align_keys, rising
from acdissect.conformance.diff.measures import is_close
from acdissect.conformance.diff.occasions import Occasions, Ties
from acdissect.conformance.diff.options import Options, Tolerance
from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import SURE_VOTE, Matches, Votes
from acdissect.messages.message import Message
from acdissect.schema.routes import OBJECT_QUEUE

Likeness = Callable[[Item], Hashable]
Lane = tuple[list[Item], list[Item]]  # the messages of each run whose order counts
Lead = Callable[[Item, Item], int]  # see `Occasions.lead`

Ends = tuple[Item, Item]  # the reference's message and the candidate's
# May pair, or set aside, the messages that each run has left. The flag allows only their very equals.
Claim = Callable[[list[Item], list[Item], bool], None]

_LATE = 0.5  # seconds
_NEAR = 40  # messages
_FEW_CHANGES = 8
_CROSSINGS_LOOKED_AT = 64

# Ever looser ways in which a changed message is still the same one.
_LIKENESSES: tuple[Likeness, ...] = (
    lambda item: item.key,
    lambda item: (item.label, item.ids, item.measures),
    lambda item: (item.label, item.ids),
    lambda item: item.shape,
    lambda item: item.label,
)


def measures_agree(first: Item, second: Item, tolerance: Tolerance) -> bool:
    return first.measures == second.measures or all(
        map(is_close, first.measures, second.measures, repeat(tolerance))
    )


def _lanes(old: list[Item], new: list[Item], by_object: bool) -> list[Lane]:
    lanes: dict[Hashable, Lane] = defaultdict(lambda: ([], []))
    for side, items in enumerate((old, new)):
        for item in items:
            queue = item.message.queue
            lanes[queue, item.ids[:1] if by_object and queue == OBJECT_QUEUE else ()][side].append(item)
    return list(lanes.values())


def _align(lane: Lane, key: Likeness, tolerance: Tolerance) -> list[Match]:
    old, new = lane
    left, right = (
        Keys(
            [key(one) for one in items],
            [one.label for one in items],
            [(key(one), one.measures) for one in items],
        )
        for items in lane
    )
    return align(left, right, lambda i, j: measures_agree(old[i], new[j], tolerance))


def count_votes(old: list[Item], new: list[Item], known: Matches, tolerance: Tolerance) -> Votes:
    """How often two ids stand in the same place, when messages are aligned with no regard to unknown ids."""
    votes: Votes = Counter()
    keys: dict[Item, Hashable] = {}
    for items, names in ((old, {one: one for one in known.live}), (new, known.recorded)):
        keys.update(
            (item, (item.shape, *map(names.get, item.ids)) if names else item.shape) for item in items
        )
    for lane in _lanes(old, new, by_object=False):
        left, right = lane
        matches = _align(lane, keys.__getitem__, tolerance)
        on_left, on_right = (Counter(item.shape for item in items) for items in lane)
        for i, j in matches:
            # Where one run has more messages of a shape, which of them is the odd one is a guess.
            weight = SURE_VOTE if on_left[left[i].shape] == on_right[left[i].shape] else 1
            for ids in zip(left[i].ids, right[j].ids, strict=False):
                votes[ids] += weight
        for gap in _gaps(lane, matches):
            for i, j in align_keys(*([item.label for item in items] for items in gap)):
                first, second = gap[0][i].ids, gap[1][j].ids
                votes.update(zip(first if len(first) == len(second) else first[:1], second, strict=False))
    return votes


def _gaps(lane: Lane, matches: Sequence[Match]) -> Iterator[Lane]:
    """What is still unpaired between two matches, where both runs have some."""
    i = j = 0
    for next_i, next_j in (*matches, (len(lane[0]), len(lane[1]))):
        if next_i > i and next_j > j:
            old, new = unpaired(lane[0][i:next_i]), unpaired(lane[1][j:next_j])
            if old and new:
                yield old, new
        i, j = next_i + 1, next_j + 1


def unpaired(items: list[Item]) -> list[Item]:
    return [item for item in items if item.partner is None]


def join(old: Item, new: Item) -> None:
    old.partner, new.partner = new, old


def pair_up(
    old: list[Item], new: list[Item], options: Options, claim: Claim | None, occasions: Occasions | None
) -> list[Lane]:
    """Sets `partner` on the messages of one direction, which come in the order in which they were sent."""
    lanes = _lanes(old, new, by_object=True)
    tolerance = options.tolerance
    # A baseline of the first release lists the swaps of a pairing by order alone.
    guide = occasions if options.former is None else None
    ties = _helpful_ties(guide, lanes, tolerance) if guide else {}
    lead: Lead = guide.lead if guide else lambda *ends: 0
    alike: Likeness = partial(_with_tie, ties)
    rough = [
        gap
        for lane in lanes
        for gap in _pair_aligned(lane, lambda item: (item.key, item.rolls, ties.get(item)), tolerance)
    ]
    if claim:
        claim(unpaired(old), unpaired(new), True)
    gaps = [
        gap
        for left, right in rough
        for gap in _pair_aligned((unpaired(left), unpaired(right)), alike, tolerance)
    ]
    for likeness in (alike, _LIKENESSES[0]) if ties else (alike,):
        _pair_strays(old, new, likeness, tolerance, lead)
    _keep_in_turn(old, new, occasions.cause if occasions else lambda item: None)
    if claim:
        claim(unpaired(old), unpaired(new), False)
    old, new = ([item for item in items if not item.dice] for items in (old, new))
    if ties:
        for some in (*gaps, (old, new)):
            for answers in _tied(some, ties):
                _pair_changed(answers, _LIKENESSES, lead)
    for gap in gaps:
        left, right = ([item for item in unpaired(items) if not item.dice] for items in gap)
        _pair_changed((left, right), _LIKENESSES, lead)
    # A message on another queue, or about another object, has left its lane.
    for likeness in (_LIKENESSES[2], lambda item: (item.shape, item.measures), _same_listing):
        _pair_nearby(old, new, likeness, lead)
    for lane in lanes if ties else ():
        _uncross([item for item in lane[0] if item in ties or item.partner in ties])
    return lanes


def _uncross(old: list[Item]) -> None:
    """A wrong guess at their actions must not make two equal messages change places."""
    twins: dict[Hashable, list[Ends]] = defaultdict(list)
    for item in old:
        if (other := item.partner) and not item.dice and other.key == item.key:
            twins[item.key, item.measures, item.rolls, other.measures, other.rolls].append((item, other))
    for pairs in twins.values():
        ours, theirs = zip(*pairs, strict=True)
        for first, second in zip(ours, sorted(theirs, key=attrgetter("sent")), strict=True):
            join(first, second)


def _helpful_ties(occasions: Occasions, lanes: list[Lane], tolerance: Tolerance) -> Ties:
    """What an action caused is a guess too, which gives way to an order that nearly agrees."""
    ties: Ties = {}
    for lane in lanes:
        if its := occasions.ties(*lane):
            in_order = len(_align(lane, _LIKENESSES[0], tolerance))
            is_tangled = min(map(len, lane)) - in_order > _FEW_CHANGES
            if is_tangled or len(_align(lane, partial(_with_tie, its), tolerance)) >= in_order:
                ties |= its
    return ties


def _with_tie(ties: Ties, item: Item) -> Hashable:
    return item.key, ties.get(item)


def _tied(lane: Lane, ties: Ties) -> Iterable[Lane]:
    answers: dict[Hashable, Lane] = defaultdict(lambda: ([], []))
    for side, items in enumerate(lane):
        for item in unpaired(items):
            if item in ties and not item.dice:
                answers[ties[item]][side].append(item)
    return answers.values()


def _same_listing(item: Item) -> Hashable:
    """Of one container, whatever dice have put in it."""
    return item.about if item.label == "Item_OnViewContents" and item.about else item


def _pair_aligned(lane: Lane, key: Likeness, tolerance: Tolerance) -> list[Lane]:
    """Gives the gaps that are left."""
    matches = _align(lane, key, tolerance)
    for i, j in matches:
        join(lane[0][i], lane[1][j])
    return list(_gaps(lane, matches))


def _keep_in_turn(old: list[Item], new: list[Item], cause_of: Likeness) -> None:
    """A message that slips by a tick may have been aligned with the next one of its type."""
    ours, theirs = (
        [
            item
            for item in items
            if item.message.type and item.message.type.chance == "timing" and not item.dice
        ]
        for items in (old, new)
    )
    if [item.label for item in ours] == [item.label for item in theirs] and not any(
        item.partner and item.partner.dice for item in (*ours, *theirs)
    ):
        for first, second in zip(ours, theirs, strict=True):
            join(first, second)
        return
    kinds = {item.key for item in ours if item.partner}
    twins: dict[Hashable, Lane] = defaultdict(lambda: ([], []))
    for side, items in enumerate((ours, theirs)):
        for item in items:
            if item.key in kinds and not (item.partner and item.partner.dice):
                twins[item.key][side].append(item)
    for lane in twins.values():
        _pair_twins(lane, cause_of)


def _pair_twins(lane: Lane, cause_of: Likeness) -> None:
    """If one run has more of them, their actions tell which is the odd one. The rest go in turn."""
    old, new = lane
    by_cause: dict[Hashable, Item] = {}
    if len(old) != len(new):
        by_cause = {cause: item for item in reversed(new) if (cause := cause_of(item))}
    pairs = [(item, other) for item in old if by_cause and (other := by_cause.pop(cause_of(item), None))]
    sure = {item for pair in pairs for item in pair}
    rest = ([item for item in items if item.partner and item not in sure] for items in lane)
    pairs += zip(*rest, strict=False)
    for item in (*old, *new):
        item.partner = None
    for pair in pairs:
        join(*pair)


def _are_about_two(old: Item, new: Item) -> bool:
    return bool(old.about and new.about and old.about != new.about)


def _pair_strays(old: list[Item], new: list[Item], alike: Likeness, tolerance: Tolerance, lead: Lead) -> None:
    """Pairs the equal messages that are left, in whatever order: first the exact ones, then the close."""
    exact: Likeness = lambda item: (alike(item), item.measures, item.rolls)  # noqa: E731
    for likeness in (exact, alike):
        waiting: dict[Hashable, deque[Item]] = defaultdict(deque)
        for item in unpaired(new):
            waiting[likeness(item)].append(item)
        for item in unpaired(old):
            others = waiting.get(likeness(item))
            while others and lead(item, others[0]) < 0:
                others.popleft()
            if others and not lead(item, others[0]) and measures_agree(item, others[0], tolerance):
                join(item, others.popleft())


def _pair_changed(gap: Lane, likenesses: Sequence[Likeness], lead: Lead) -> None:
    old, new = gap
    if len(old) == len(new) == 1:
        if old[0].label == new[0].label and not (_are_about_two(old[0], new[0]) or lead(old[0], new[0])):
            join(old[0], new[0])
    elif old and new and likenesses:
        aligned = align_keys(*([(likenesses[0](item), item.about) for item in items] for items in gap))
        matches = [(i, j) for i, j in aligned if not lead(old[i], new[j])]
        for i, j in matches:
            join(old[i], new[j])
        for smaller in list(_gaps(gap, matches)):
            _pair_changed(smaller, likenesses[1:], lead)


def _pair_nearby(old: list[Item], new: list[Item], likeness: Likeness, lead: Lead) -> None:
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for position, item in enumerate(new):
        if item.partner is None:
            waiting[likeness(item)].append(position)
    if not waiting:
        return
    positions = {item: position for position, item in enumerate(new)}
    paired = [(position, positions[item.partner]) for position, item in enumerate(old) if item.partner]
    in_step = dict(paired[index] for index in rising([place for _, place in paired]))
    expected = 0
    for position, item in enumerate(old):
        expected = in_step.get(position, expected)
        if item.partner is None and (others := waiting.get(likeness(item))):
            while others and others[0] < expected - _NEAR:
                others.popleft()
            near = takewhile((expected + _NEAR).__ge__, others)
            fit = (one for one in near if not (_are_about_two(item, new[one]) or lead(item, new[one])))
            if (found := next(fit, None)) is not None:
                others.remove(found)
                join(item, new[found])


def out_of_order(
    lane: Lane, counts: Callable[[Item], bool], dice_behind: Callable[[Ends, Ends], str]
) -> Iterator[tuple[Item, Item, str]]:
    """The fewest of the reference's messages whose moving explains the order.

    Each comes with one that it passed, and with the dice, if they explain all its crossings.
    """
    theirs = set(lane[1])
    paired = [
        (item, item.partner) for item in lane[0] if item.partner and item.partner in theirs and counts(item)
    ]
    places = [partner.sent for _, partner in paired]
    kept = rising(places)
    if len(kept) == len(paired):
        return
    kept_places, stays = [places[index] for index in kept], set(kept)
    journeys: dict[tuple[int, int], int] = {}
    for index, (item, partner) in enumerate(paired):
        if index in stays:
            continue
        was, now = bisect_left(kept, index), bisect_left(kept_places, places[index])
        if journeys.pop((now, was), None) is not None:
            continue  # two messages that changed places are one difference
        # The furthest comes first, as it says the most.
        passed = range(now, was) if now < was else range(now - 1, was - 1, -1)
        ends, lucky = (item, partner), None
        for step in passed[:_CROSSINGS_LOOKED_AT]:
            other = paired[kept[step]]
            if _order_is_in_doubt(ends, other):
                continue
            if dice := dice_behind(ends, other):
                lucky = lucky or (item, other[0], dice)
                continue
            journeys[was, now] = index
            yield item, other[0], ""
            break
        else:
            if lucky:
                yield lucky


def _order_is_in_doubt(one: Ends, other: Ends) -> bool:
    """Whether the network, and not the sender, may have put the two in another order."""
    captured = one[0].arrived < other[0].arrived
    if captured == (one[1].sent < other[1].sent):
        return True
    if one[0].message.sub_opcode is not None and other[0].message.sub_opcode is not None:
        return False  # events have a sequence of their own
    return captured == (one[1].numbered < other[1].numbered) or any(
        _came_apart(first.message, second.message) for first, second in zip(one, other, strict=True)
    )


def _came_apart(first: Message, second: Message) -> bool:
    """Two of retail's servers share no sequence. A long message is whole only when its last piece is in."""
    if first.connection != second.connection:
        return abs(first.time - second.time) < _LATE
    return first.frame != second.frame and 0 < first.packet_sequence == second.packet_sequence
