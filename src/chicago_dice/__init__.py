"""The dice game Chicago (Rotation) and its variant Point!."""
