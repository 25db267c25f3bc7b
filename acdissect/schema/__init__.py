"""Loads Kaitai schemas, reads bytes by them, and emits code and pages from them."""
