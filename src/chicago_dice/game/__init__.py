"""The rulebook: rules, turns, the sheet and checkable dice. No I/O, clock or randomness."""
