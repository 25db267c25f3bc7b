"""`record`: saves traffic from a proxy or a network interface."""
