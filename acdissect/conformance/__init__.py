"""Judges traffic: alone, by rules, or against a reference."""
