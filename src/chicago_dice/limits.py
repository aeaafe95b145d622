"""How much the product takes. Each limit is set above what real users bring."""

SEATS = 10_000
NAME_LENGTH = 40
SEED_LENGTH = 200
# What a pupil writes at the end of a lesson.
SENTENCE_LENGTH = 300
TURN_SECONDS = 3600
# The library takes more. These keep a game on the screen, and its win chances quick to work out.
TABLE_ROUNDS = 30
TABLE_POINTS = 2_000

REQUEST_BYTES = 2 * 2**20
# Past any action, so that one which is too large gets its refusal, and the socket stays open.
SOCKET_MESSAGE_BYTES = 2 * REQUEST_BYTES
HEADER_BYTES = 128 * 2**10
# A request's headers must come within this time, and then so much more of its body each time.
REQUEST_SECONDS = 20
SLOWEST_BODY_BYTES = 8 * 2**10
ROSTER_BYTES = 2 * 2**20
ROSTER_UNPACKED_BYTES = 20 * 2**20
ROSTER_CELLS = 200 * SEATS
RECORD_BYTES = 64 * 2**20
# The edition with no server reads such a file into memory.
GAMES_FILE_BYTES = 64 * 2**20
WEB_SIMULATION_GAMES = 1_000_000
# A million games under any spelling stay within this. Longer games get fewer.
WEB_SIMULATION_DICE = 200_000_000
# These keep the largest PDF from the web to a few seconds, and let a thousand players through.
WEB_SHEET_PAGES = 125
WEB_SHEET_LETTERS = 30_000

# Those that the host sets up by name. A roster or a program may give every seat its own.
NAMED_TEAMS = 200
SEATS_A_PHONE = 20
OPEN_CLAIMS = 200
# The names that a newcomer is shown at once, to pick their own from.
SEATS_OFFERED = 40
IDLE_SECONDS = 24 * 60 * 60

# What a guest may do to their seat besides playing: how fast, and how often in one game.
CHANGES_A_MINUTE = 60
CHANGES_A_SEAT = 30
MORE_CHANGES_A_TABLE = 2_000
# Guesses have a bound of their own, so that changing one's mind uses up none of those.
GUESSES_A_ROUND = 12

# A guest's cheer past the first limit is refused. One past the second is not shown.
CHEERS_A_SECOND_A_SEAT = 1
CHEERS_A_SECOND_A_TABLE = 5

# What one address may do. A whole class may be behind it.
TABLES_AN_HOUR = 2_000
WRONG_CODES_AN_HOUR = 300
PAPERWORK_WAITING = 50
