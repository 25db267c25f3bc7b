"""Captures for other people and other tools: converting, scrubbing, and Wireshark."""
