"""Packet dissector and replay analyzer for Asheron's Call."""
