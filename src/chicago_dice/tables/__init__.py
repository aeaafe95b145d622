"""What every table has: its log, seats and tokens, actions, timers and the feed.

Nothing here knows a feature by name. `feature.py` says what a feature may add.
"""
