"""Starts Chicago, after setting up whatever is missing.

    python3 start.py         run the game
    python3 start.py test    run the tests
    python3 start.py odds    or any other `chicago` command

Even Python 2.7 must be able to read this file, to say that it is too old. So the work is
done in `launcher`.
"""

import os
import sys

OLDEST_PYTHON = (3, 11)
TOO_OLD = (
    "Chicago needs Python 3.11 or newer, and this is Python %d.%d.\n"
    "Install the latest from https://www.python.org/downloads/ and start again.\n"
)
NOT_UNPACKED = (
    "start.py needs the other files of Chicago beside it.\n"
    "If they are in a ZIP file, extract all of it first, and start again from the new folder.\n"
)

status = 1
if sys.version_info < OLDEST_PYTHON:
    sys.stderr.write(TOO_OLD % sys.version_info[:2])
else:
    try:
        from launcher.launch import launch
    except ImportError:
        sys.stderr.write(NOT_UNPACKED)
    else:
        status = launch(sys.argv[1:])

# After a double click, Windows closes the window as soon as the script ends.
if status and os.name == "nt" and len(sys.argv) == 1 and sys.stdin and sys.stdin.isatty():
    sys.stderr.write("\nPress Enter to close.\n")
    sys.stdin.readline()
sys.exit(status)
