"""A step-by-step decision-tree calculator that also marks homework."""

__version__ = "0.1.0"
