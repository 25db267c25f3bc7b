"""Who holds what: containers with their slots, and wielders."""

from collections.abc import Iterable

from acdissect.world.world_object import WorldObject

_MOST_SLOTS = 512  # a container's two capacities are one byte each


class Holdings:
    """Keeps each object's container, slot and wielder in step with its holder's list."""

    def __init__(self) -> None:
        self._held: dict[int, dict[WorldObject, None]] = {}

    def contents(self, container_id: int) -> list[WorldObject]:
        """In the order of their slots: items, then packs. Those with no known slot end each row."""
        inside = (item for item in self._held.get(container_id, ()) if item.container_id)
        return sorted(inside, key=lambda item: (item.in_pack_slot, item.slot is None, item.slot))

    def wielded(self, wielder_id: int) -> list[WorldObject]:
        worn = (item for item in self._held.get(wielder_id, ()) if item.wielder_id)
        return sorted(worn, key=lambda item: item.equip_mask)

    def put(self, item: WorldObject, container_id: int, slot: int | None = None) -> None:
        """A slot pushes back the items from there on. Without one, an item already inside stays put."""
        if item.deleted or (slot is None and item.container_id == container_id):
            return
        self.release(item)
        item.container_id, item.position, item.parent_id = container_id, None, None
        item.first_container_id = item.first_container_id or container_id
        if slot is not None:
            self._shift(item, slot, 1)
        item.slot = slot
        self._held.setdefault(container_id, {})[item] = None

    def fill(self, container_id: int, items: Iterable[tuple[WorldObject, bool]]) -> None:
        """Replaces the contents. Each item comes with whether it takes a pack slot."""
        before = self.contents(container_id)
        for item in before:
            item.slot = None
        rows = [0, 0]
        for item, in_pack_slot in items:
            if not item.deleted:
                self.put(item, container_id)
                item.slot, item.in_pack_slot = rows[in_pack_slot], in_pack_slot
                rows[in_pack_slot] += 1
        for item in before:
            if item.slot is None:
                self.release(item)

    def wield(self, item: WorldObject, wielder_id: int, equip_mask: int) -> None:
        if wielder_id and not item.deleted:
            self.release(item)
            item.wielder_id, item.equip_mask = wielder_id, equip_mask
            self._held.setdefault(wielder_id, {})[item] = None

    def release(self, item: WorldObject) -> None:
        if not item.deleted:
            self.unlist(item)
            item.container_id = item.wielder_id = item.slot = None
            item.equip_mask = 0

    def unlist(self, item: WorldObject) -> None:
        """The holder loses the item, but the item still tells where it was."""
        holder = item.container_id or item.wielder_id
        if holder:
            del self._held[holder][item]
            if item.slot is not None:
                self._shift(item, item.slot + 1, -1)
            if not self._held[holder]:
                del self._held[holder]

    def _shift(self, item: WorldObject, first: int, step: int) -> None:
        others = self._held.get(item.container_id or 0, ())
        if len(others) <= _MOST_SLOTS:
            for other in others:
                if other.slot is not None and other.slot >= first and other.in_pack_slot == item.in_pack_slot:
                    other.slot += step
