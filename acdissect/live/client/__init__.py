"""A game client with no recording: the handshake, the link, and whole messages both ways."""
