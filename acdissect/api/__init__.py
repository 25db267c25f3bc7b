"""The plain Python interface. `acdissect/__init__.py` names the public part."""
