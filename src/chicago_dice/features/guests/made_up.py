"""Friendly names, for a table that hands them out."""

import secrets
from itertools import count

from chicago_dice.game.score_sheet import ScoreSheet
from chicago_dice.locales import Language
from chicago_dice.phrases import phrase

# Each is translated whole, so that its two words can agree.
NAMES = (
    # Translators: a made-up name for a child. Any kind name of that sort will do.
    phrase("Brave Otter"),
    phrase("Clever Fox"),
    phrase("Sunny Panda"),
    phrase("Swift Falcon"),
    phrase("Jolly Penguin"),
    phrase("Mighty Ant"),
    phrase("Gentle Giraffe"),
    phrase("Curious Cat"),
    phrase("Daring Dolphin"),
    phrase("Wise Owl"),
    phrase("Merry Hedgehog"),
    phrase("Bold Lion"),
    phrase("Cosmic Koala"),
    phrase("Dancing Zebra"),
    phrase("Golden Eagle"),
    phrase("Happy Llama"),
    phrase("Jumping Kangaroo"),
    phrase("Kind Dragon"),
    phrase("Laughing Parrot"),
    phrase("Magic Rabbit"),
    phrase("Nimble Squirrel"),
    phrase("Polar Bear"),
    phrase("Quick Cheetah"),
    phrase("Rainbow Fish"),
    phrase("Silver Wolf"),
    phrase("Turbo Turtle"),
    phrase("Singing Robin"),
    phrase("Busy Bee"),
    phrase("Flying Tiger"),
    phrase("Friendly Shark"),
    phrase("Sparkling Unicorn"),
    phrase("Sleepy Leopard"),
    phrase("Surfing Seal"),
    phrase("Blue Butterfly"),
    phrase("Calm Capybara"),
    phrase("Electric Octopus"),
    phrase("Fearless Flamingo"),
    phrase("Green Gecko"),
    phrase("Rocket Hamster"),
    phrase("Tropical Toucan"),
)


def made_up_name(sheet: ScoreSheet, language: Language) -> str:
    """One that nobody at the table has. Once all are given out, they come with a number."""
    names = [language.say(name) for name in NAMES]
    if len(sheet.by_seat) < 2 * len(names) and (free := [n for n in names if not sheet.named(n)]):
        return secrets.choice(free)
    name = secrets.choice(names)
    numbered = (f"{name} {number}" for number in count(len(sheet.by_seat) + 1))
    return next(each for each in numbered if not sheet.named(each))
