"""What the messages add up to: objects, the player, chat and the rest, and tables of them."""
