"""Talking to a real peer. Client, server and proxy are state machines, which `loop` runs on sockets."""
