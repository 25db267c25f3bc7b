"""Skill checks: casts, healing, lock picking and crafting. Two that turn out alike stay compared."""

from collections import defaultdict

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.monsters import RESISTED
from acdissect.conformance.diff.chance.practice import mark_practice, mark_practice_of
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.run import Item

REMOVALS = ("Item_UpdateStackSize", "Item_ServerSaysRemove", facts.DELETION)
_LOSSES = (*REMOVALS, "Item_ServerSaysContainId", "Qualities_UpdateInstanceId", "Item_ObjDescEvent")
_TOTALS = ("encumbrance_val", "coin_value")
_ADDRESSES = ("Inventory_UseEvent", "Inventory_GiveObjectRequest")
# The actions that can fail, and those that can set off another's spell.
_TRIALS = ("Magic_Cast", "Combat_Targeted", "Inventory_Use", "Inventory_Give", "Character_Confirmation")
_TRIGGERS = ("Communication_Talk", "Movement_")
_ONE_SPELL = 2.0  # seconds
STEADY = (facts.USE_DONE, facts.MOTION, "Communication_HearSpeech")  # the same whatever the outcome


def _has_looted(course: Course) -> bool:
    named = (one for action in course.actions for one in course.named_by(action))
    return any(course.shared_id(one) in course.rolled for one in named)


def is_of_coins(course: Course, item: Item) -> bool:
    name = course.run.seen.objects.name_of(subject_of(item.message))
    return name == "Pyreal" or item.message.fields.get("key") == "coin_value"


def is_unwielding(course: Course, item: Item) -> bool:
    is_own = item.label == facts.SOUND and subject_of(item.message) in course.own
    return is_own and item.message.fields["sound"] == "unwield_object"


def is_stripping(course: Course, item: Item) -> bool:
    """By a death."""
    is_update = item.label == "Qualities_UpdateInstanceId" and item.dice == "loss"
    return is_update and item.message.fields["key"] == "wielder"


def burning_lines(course: Course) -> dict[Item, list[str]]:
    """Each with the components that it says a spell has consumed."""
    lines = ((one, facts.named_parts(one.message)) for one in course.by_dice["spent"])
    return {one: parts["components"].split(", ") for one, parts in lines if "components" in parts}


def toll_of(course: Course, line: Item, seconds: float) -> tuple[int, list[Item]]:
    """How many items a death is said to have cost, and the removals within these seconds of that line."""
    news = (one for one in course.near(line, seconds, seconds) if one.label in REMOVALS)
    things = {subject_of(one.message): one for one in news if not is_of_coins(course, one)}
    removals = [one for thing, one in things.items() if course.kind(thing) in ("item", "")]
    return line.message.fields["text"].partition("lost")[2].count(" your "), removals


def stones_removals(course: Course) -> dict[Item, Item | None]:
    """By the line that says that a use has destroyed a mana stone."""
    found, burnings = {}, burning_lines(course)
    for line in (one for one in course.by_dice["spent"] if one not in burnings):
        use = course.causes.get(line)
        news = (one for one in course.near(line) if one.label in REMOVALS)
        found[line] = next(
            (one for one in news if not use or subject_of(one.message) == subject_of(use.message)), None
        )
    return found


def _mark_removals(course: Course, head: Item, dice: str, labels: tuple[str, ...]) -> None:
    course.mark(head, dice)
    spares_coins = dice == "loss" and not any(map(_has_looted, (course, course.other)))
    for item in course.near(head):
        if spares_coins and is_of_coins(course, item):
            continue
        is_taken_off = dice == "loss" and is_unwielding(course, item)
        if is_taken_off or item.label in labels or item.message.fields.get("key") in _TOTALS:
            course.mark(item, dice)
            course.spent.add(course.subject(item))


def _taken(course: Course, head: Item) -> set[int]:
    news = (one for one in course.near(head) if one.label in _LOSSES)
    return {course.subject(one) for one in news if subject_of(one.message) not in course.own}


def _used_stacks(course: Course) -> set[int]:
    """By shared id, those of which dice may have left more in one run."""
    burnt = (one for head in course.by_dice["spent"] for one in course.near(head) if one.label == REMOVALS[0])
    shot = course.worn if any(one.label == facts.ATTACKS[1] for one in course.actions) else set()
    return {*map(course.subject, burnt), *(shot - course.unstacked)}


def _have_lost_alike(old: Course, new: Course) -> bool:
    """Then the dice have decided nothing, and all of it is compared. Two items may share a name."""
    tolls = [
        [(course.turn(one)[0], one.message.fields["text"]) for one in course.by_dice["loss"]]
        for course in (old, new)
    ]
    heads = zip(old.by_dice["loss"], new.by_dice["loss"], strict=False)
    items = ((_taken(old, first), _taken(new, second)) for first, second in heads)
    rolled = {*_used_stacks(old), *_used_stacks(new), *old.rolled, *new.rolled}
    return tolls[0] == tolls[1] and all(
        (ours <= theirs or theirs <= ours) and rolled.isdisjoint(ours | theirs) for ours, theirs in items
    )


def mark_checks(course: Course) -> None:
    for head in course.by_dice["skill"]:
        course.mark(head, "skill")
        tick = course.near(head)
        mark_practice(course, tick, "skill")
        for item in tick:
            if (
                item.label == facts.VITAL
                and str(item.message.fields["key"]) in head.message.fields["text"].lower()
            ) or (item.message.fields.get("key") == "stamina" and " heal " in head.message.fields["text"]):
                course.mark(item, "skill")
    for item in course.by_dice["failure"]:
        course.mark(item, "failure")
    for item in course.by_dice["appraisal"]:
        course.mark(item, "appraisal")
    for head in burning_lines(course):
        _mark_removals(course, head, "spent", REMOVALS)
    for head, removal in stones_removals(course).items():
        _mark_removals(course, head, "spent", ())
        if removal:
            course.mark(removal, "spent")
    # The coins that a death costs are no roll. The items are.
    losses = (*course.by_dice["loss"], *course.other.by_dice["loss"])
    takes_items = any(" your " in one.message.fields["text"].partition("lost")[2] for one in losses)
    if takes_items and not _have_lost_alike(course, course.other):
        for head in course.by_dice["loss"]:
            _mark_removals(course, head, "loss", _LOSSES)


def _is_of_anothers_spell(course: Course, item: Item, action: Item) -> bool:
    """The player hears one sound, whether it resists or is resisted."""
    if (
        action.label not in (*facts.CASTS, *facts.ATTACKS)
        or item.message.fields.get("sound") != "resist_spell"
    ):
        return False
    return any(one.message.fields.get("text", "").startswith(RESISTED) for one in course.near(item))


def failures_by_action(course: Course) -> dict[Item, set[int]]:
    """A fizzle and a resisted spell are two outcomes, which the shapes of their messages tell apart."""
    failures = defaultdict(set)
    successes = {course.causes.get(one) for one in course.by_dice["skill"]}
    for item in course.by_dice["failure"]:
        action = course.causes.get(item)
        is_belied = item.label == facts.SOUND and action in successes  # by the words of a success
        is_trial = action and action.label.startswith(_TRIALS + _TRIGGERS)
        if action and is_trial and not (is_belied or _is_of_anothers_spell(course, item, action)):
            failures[action].add(item.shape)
    return failures


def _refusals_by_action(course: Course) -> dict[Item, set[int]]:
    """For the state of a vital that dice have changed."""
    refusals = (one for one in course.by_dice["vitals"] if "error" in one.message.fields)
    return {
        course.causes[one]: {one.shape}
        for one in refusals
        if one in course.causes and course.has_rolled(one, "hit", "skill", "failure", "regeneration")
    }


def _note_unlucky_casts(course: Course) -> None:
    theirs = failures_by_action(course.other)
    for cast in failures_by_action(course):
        if cast.label in facts.CASTS and cast.partner not in theirs:
            spell = cast.message.fields.get("spell_id", 0)
            for target in map(course.shared_id, course.named_by(cast) or course.own):
                course.unlucky_casts.setdefault((spell, target), cast.arrived)


def _moments_in_scripts(old: Course, new: Course, unlike: set[Item]) -> dict[Item, list[float]]:
    """For an action on an NPC, how long after it something failed. The rest of its script is no roll."""
    moments = defaultdict(list)
    for course in (old, new):
        for item in course.by_dice["failure"]:
            action = course.causes.get(item)
            if action in unlike and action and action.partner and action.label in _ADDRESSES:
                is_npcs = any(course.kind(one) in ("npc", "vendor") for one in course.named_by(action))
                for end in (action, action.partner) if is_npcs else ():
                    moments[end].append(item.message.time - action.message.time)
    return moments


def _is_at(item: Item, action: Item, moments: dict[Item, list[float]]) -> bool:
    delay = item.message.time - action.message.time
    return action not in moments or any(abs(delay - one) <= _ONE_SPELL for one in moments[action])


def _is_of_a_death(course: Course, item: Item) -> bool:
    """The player's, in a fight that both runs lose. Its news passes for the last answers to a cast."""
    action, now = course.causes[item], item.message.time
    deaths = course.own_deaths[: len(course.other.own_deaths)] if action.label in facts.CASTS else ()
    return any(action.arrived < one.arrived and one.message.time - TICK <= now for one in deaths)


def mark_outcomes(old: Course, new: Course) -> None:
    """Where an action turned out otherwise in the two runs, all that its success or failure brought."""
    _mark_confirmed_recipes(old, new)
    _note_unlucky_casts(old)
    _note_unlucky_casts(new)
    for failures_of, steady in ((failures_by_action, STEADY), (_refusals_by_action, ())):
        failed = {**failures_of(old), **failures_of(new)}
        unlike = {
            one for one, how in failed.items() if one.partner and not _are_alike(how, failed.get(one.partner))
        }
        unlike |= {one.partner for one in unlike if one.partner}
        moments = _moments_in_scripts(old, new, unlike)
        for course in (old, new):
            for item in course.answers(unlike):
                is_its_own = _is_at(item, course.causes[item], moments) and not _is_of_a_death(course, item)
                if is_its_own and item.label not in steady:
                    mark_outcome(course, item)
            _mark_later_practice(
                course, min((one.arrived for one in unlike & set(course.actions)), default=None)
            )


def _confirmed_recipes(course: Course) -> dict[Item, Item]:
    """The word on each, by the reference's confirmation. What follows may be taken for the use's answers."""
    found: dict[Item, Item] = {}
    for item in course.sent(facts.TEXT):
        if item.message.fields["text_type"] == "craft":
            turn = course.turn(item)[0]
            if turn and turn.label == "Character_ConfirmationResponse":
                found.setdefault(turn, item)
    return found


def _mark_confirmed_recipes(old: Course, new: Course) -> None:
    ours, theirs = _confirmed_recipes(old), _confirmed_recipes(new)
    for words in ((word, theirs[turn]) for turn, word in ours.items() if turn in theirs):
        if [one.dice for one in words].count("failure") == 1:
            for course, word in zip((old, new), words, strict=True):
                for item in (word, *course.near(word)):
                    if item.label not in STEADY and course.turn(item)[0] is course.turn(word)[0]:
                        mark_outcome(course, item)


def _are_alike(how: set[int], other: set[int] | None) -> bool:
    """One that shares a message with the other has lost or gained a part, and not met other dice."""
    return other is not None and not how.isdisjoint(other)


def mark_outcome(course: Course, item: Item) -> None:
    course.mark(item, "failure")
    mark_practice(course, course.near(item), "failure")
    course.spent.add(subject := course.subject(item))
    if item.label == facts.CREATION and subject_of(item.message) not in course.own:
        course.rolled.setdefault(subject, "failure")


def _tie_totals_to_actions(course: Course, totals: Totals, since: float) -> None:
    """A run that is one product behind has each burden one attempt later, so these pair by their step."""
    for item in course.sent("Qualities_PrivateUpdateInt"):
        turn = course.turn(item)[0] if item.message.fields["key"] in _TOTALS and not item.dice else None
        if turn and turn.arrived > since and (rise := totals.rise(item)) is not None:
            item.rolls = hash((turn, rise))


def tie_later_totals(totals: dict[Course, Totals]) -> None:
    """From the first attempt on that made something in one run only."""
    made = ((one, item) for one in totals for item in one.sent("Item_ServerSaysContainId"))
    turns = (course.turn(item)[0] for course, item in made if item.dice == "failure")
    if first := min((one.arrived for one in turns if one), default=None):
        for course, its in totals.items():
            _tie_totals_to_actions(course, its, first)


def _appraised_both_ways(course: Course) -> set[int]:
    outcomes = {(course.subject(one), one.message.fields["success"]) for one in course.sent(facts.APPRAISAL)}
    return {thing for thing, success in outcomes if (thing, not success) in outcomes}


def tie_appraisals(old: Course, new: Course) -> None:
    """Dice may give one the outcome or the health that another had, so each is paired by its request."""
    mixed = _appraised_both_ways(old) | _appraised_both_ways(new)
    varied = mixed | old.harmed.keys() | new.harmed.keys()
    for course in (old, new):
        for item in course.sent(facts.APPRAISAL):
            action = course.causes.get(item) if course.subject(item) in varied else None
            if action and action.partner:
                request = (action if course.is_reference else action.partner).arrived
                if course.subject(item) in mixed:
                    item.key = hash((item.key, request))
                else:
                    item.rolls = hash((item.rolls, request))


def _mark_later_practice(course: Course, since: int | None) -> None:
    """A skill gains only from its hardest success so far, so one failure moves the gain to another cast."""
    if since is None:
        return
    casts = {one for one in course.actions if one.label in facts.CASTS and one.arrived > since}
    mark_practice_of(course, casts, "failure")
