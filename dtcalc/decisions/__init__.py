"""Decision analysis: choose among plans by expected value, in the same steps as the rest."""
