"""Searching and indexing many captures."""
