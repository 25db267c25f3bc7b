"""`serve`: plays a recording's server to live clients."""
