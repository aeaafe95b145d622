"""What the first bytes of a SQLite file say: whose file it is, and of which format."""

MAGIC = b"SQLite format 3\0"
APPLICATION_ID = int.from_bytes(b"Chgo")
HEADER_BYTES = 100

# The header calls our format its user version.
_FORMAT_AT = slice(60, 64)
_APPLICATION_ID_AT = slice(68, 72)


def format_in(header: bytes) -> int | None:
    """The format of the file that begins so, or None if it is no data file of ours."""
    if header.startswith(MAGIC) and int.from_bytes(header[_APPLICATION_ID_AT]) == APPLICATION_ID:
        return int.from_bytes(header[_FORMAT_AT])
    return None
