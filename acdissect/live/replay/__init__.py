"""`replay`: plays a recording's client against a live server."""
