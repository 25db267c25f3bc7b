"""Sample captures, and the code that makes them."""
