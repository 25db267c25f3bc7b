"""Speed and memory, as ratios from one run. See `python -m benchmarks --help`."""
