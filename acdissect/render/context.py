"""The hits of a search and their neighbours, as `-A`, `-B` and `-C` ask for them."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

_Item = TypeVar("_Item")


class Neighbours(Generic[_Item]):
    """Hands each item on in its order: to `show`, with whether it is a hit, or to `skip`.

    `gap` is called before a run of shown items that does not continue the last.
    """

    def __init__(
        self,
        before: int,
        after: int,
        show: Callable[[_Item, bool], None],
        skip: Callable[[_Item], None],
        gap: Callable[[], None],
    ) -> None:
        self._before, self._after = before, after
        self._show, self._skip, self._gap = show, skip, gap
        self._held: deque[_Item] = deque()
        self._last_shown = self._show_until = -2

    def add(self, position: int, item: _Item, is_hit: bool) -> None:
        """Items too far from a hit to be shown may be left out, but their positions count."""
        held = self._held
        if is_hit:
            if (self._before or self._after) and position - len(held) > self._last_shown + 1:
                self._gap()
            while held:
                self._show(held.popleft(), False)
            self._show_until = position + self._after
        elif position > self._show_until:
            held.append(item)
            if len(held) > self._before:
                self._skip(held.popleft())
            return
        self._show(item, is_hit)
        self._last_shown = position
