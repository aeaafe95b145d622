"""Exact odds, the coach, the bots' choices, win chances and simulation."""
