"""The working: formulas and steps for a node, a pruning and a score. No words and no layout."""
