"""Exact odds, the coach, strategies, win chances and simulation."""
