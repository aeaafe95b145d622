"""How far a table's screens fall behind it."""


class Lag:
    """A screen is behind from the moment when a throw is sent until its feed has covered it."""

    def __init__(self) -> None:
        self._thrown_at: dict[int, float] = {}
        self._last_told_at: dict[int, float] = {}

    def thrown(self, version: int, sent_at: float) -> None:
        self._thrown_at[version] = sent_at

    def told(self, old_version: int, now: float) -> None:
        """A screen that was at this version has moved on."""
        self._last_told_at[old_version] = now

    def worst_seconds(self) -> float:
        worst, oldest_unseen = 0.0, float("inf")
        for version in sorted(self._thrown_at.keys() | self._last_told_at.keys(), reverse=True):
            worst = max(worst, self._last_told_at.get(version, 0) - oldest_unseen)
            oldest_unseen = min(oldest_unseen, self._thrown_at.get(version, oldest_unseen))
        return worst
