"""The features of a table, each with its state and its actions. Each may use those before it."""

from chicago_dice.features import (
    cheers,
    evening,
    guesses,
    guests,
    lesson,
    looks,
    occasion,
    show,
    teams,
)
from chicago_dice.tables.feature_set import FeatureSet

FEATURES = FeatureSet(
    (occasion.Occasion, ()),
    (guests.Guests, guests.ACTIONS),
    (looks.Looks, looks.ACTIONS),
    (cheers.Cheers, cheers.ACTIONS),
    (show.Show, ()),
    (teams.Teams, teams.ACTIONS),
    (evening.Evening, evening.ACTIONS),
    (guesses.Guesses, guesses.ACTIONS),
    (lesson.Lesson, lesson.ACTIONS),
)
