"""The game's content as captures show it: classes, places, dialogue, books, portals and loot."""
