import io
import weakref

from acdissect.world.shelf import MOST_IN_MEMORY, Shelf
from acdissect.world.world_object import WorldObject


class Detail(dict):
    pass


def test_details_leave_memory_and_come_back_when_read_or_set():
    objects = [WorldObject(n, n, 0.0, properties=Detail(value=n)) for n in range(MOST_IN_MEMORY + 1)]
    details = [weakref.ref(found.properties) for found in objects]
    shelf = Shelf(io.BytesIO())
    shelf.watch(objects)
    shelf.tidy()
    assert not any(detail() for detail in details)
    objects[7].slot = 3
    assert [found.properties["value"] for found in objects] == list(range(len(objects)))
    shelf.tidy()
    assert (objects[7].slot, objects[7].first_frame, objects[8].slot) == (3, 7, None)
