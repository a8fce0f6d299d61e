"""Growing, pruning and using trees, in numpy and without words. Start at grow.py."""
