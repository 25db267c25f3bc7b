"""What no roll of faces gives: a crowd that looks alike, or an appraisal that shows another face."""

from collections.abc import Iterable, Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.faces import face_of
from acdissect.conformance.diff.chance.findings import Finding
from acdissect.conformance.diff.chance.odds import is_too_few
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.text import plural
from acdissect.world.properties import listed_properties

_MOST_FACES = 500
_FEWEST_FORMS, _FOLD = 9, 3  # of one feature in one run, and how many times fewer in the other
_FEATURES = ("eyes", "nose", "mouth")


def _in_face(course: Course, shared_ids: Iterable[int], note: str) -> Iterator[Finding]:
    """Shown on the first of these creatures whose features are others in the other run."""
    ours, theirs = course.faces, course.other.faces
    unlike = {one for one in shared_ids if one in theirs and ours[one].textures != theirs[one].textures}
    for item in course.sent(facts.CREATION):
        if item.partner and course.subject(item) in unlike:
            old, new = (item, item.partner) if course.is_reference else (item.partner, item)
            path = "appearance.texture_changes"
            was, now = (
                " ".join(f"0x{one:08X}" for one in run.faces[course.subject(item)].textures)
                for run in _both(course)
            )
            yield old, new, Difference("changed", old.message, new.message, path, was, now, note)
            return


def _both(course: Course) -> tuple[Course, Course]:
    return (course, course.other) if course.is_reference else (course.other, course)


def _twinned_features(course: Course) -> Iterator[Finding]:
    """Eyes, nose and mouth are each a roll of their own."""
    theirs, ours = (list(set(one.faces.values()))[:_MOST_FACES] for one in (course.other, course))
    few, many = (sum(face.repeats_a_feature for face in faces) for faces in (theirs, ours))
    if is_too_few((few, many), (len(theirs), len(ours)), 1e-3):
        twinned = (one for one, face in course.faces.items() if face.repeats_a_feature)
        note = f"{many} of {len(ours)} faces repeat a texture, and {few} in the other run"
        yield from _in_face(course, twinned, note)


def _stuck_features(course: Course) -> Iterator[Finding]:
    crowd = course.faces.keys() & course.other.faces.keys()
    for index, feature in enumerate(_FEATURES):
        few, many = (len({run.faces[one].textures[index] for one in crowd}) for run in (course, course.other))
        if many >= max(_FEWEST_FORMS, _FOLD * few):
            note = f"{len(crowd)} faces share {plural(few, 'texture')} for the {feature}, not {many}"
            yield from _in_face(course, crowd, note)
            return


def _false_features(course: Course) -> dict[Item, list[str]]:
    """By appraisal, those that are not in the creature's latest description, or not in its order."""
    textures: dict[int, list[int]] = {}
    found = {}
    for item in course.sent(facts.CREATION, facts.APPRAISAL):
        if item.label == facts.CREATION:
            looks = item.message.fields["appearance"]
            changes = looks["texture_changes"] if face_of(looks) else ()  # retail's begin with the hair
            textures[course.subject(item)] = [one["new_texture_id"] for one in changes]
        elif shown := textures.get(course.subject(item)):
            said = dict(listed_properties(item.message.fields))
            names = [name for feature in _FEATURES if (name := f"{feature}_texture") in said]
            found[item] = [name for name in names if said[name] not in shown]
            in_turn = iter(shown)
            if not (found[item] or all(said[name] in in_turn for name in names)):
                ordered = sorted(names, key=lambda name: shown.index(said[name]))
                found[item] = [name for name, due in zip(names, ordered, strict=True) if name != due]
    return found


def _false_appraisals(course: Course) -> Iterator[Finding]:
    """An appraisal shows the face that was described, if it does so in the other run."""
    ours = {item: names for item, names in _false_features(course).items() if names}
    theirs = _false_features(course.other) if ours else {}
    for item, names in ours.items():
        if not item.partner or theirs.get(item.partner) != []:
            continue
        old, new = (item, item.partner) if course.is_reference else (item.partner, item)
        for name in names:
            was, now = (dict(listed_properties(one.message.fields)).get(name) for one in (old, new))
            if was == now:
                continue  # it is the description that differs, which is judged by itself
            found = Difference("changed", old.message, new.message, f"data_id_properties.{name}", was, now)
            found.note, found.role = "in one run it is not that of the creature's description", "data_id"
            yield old, new, found


def other_looks(course: Course) -> Iterator[Finding]:
    yield from [*_twinned_features(course)] or [*_stuck_features(course)] or _false_appraisals(course)
