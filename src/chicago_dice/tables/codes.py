"""Table codes: five consonants that are hard to misread and spell nothing rude."""

import re
import secrets

# No vowels or Y, and no L, which passes for I or 1.
LETTERS = "BCDFGHJKMNPQRSTVWXZ"
LENGTH = 5

_RUDE = re.compile(
    "F[CKV]K|FKN|FCN|SHT|[CK]V?NT|DCK|DMN|CCK|PSS|PRN|NGG?R|NGG|FGT|FGG|KKK|NZ|XXX|WTF|STF|TWT"
    "|WNK|BTCH|BDSM|RTRD|SCK|JZZ|KMS|HH"
)
_WELL_FORMED = re.compile(f"[A-Za-z]{{{LENGTH}}}")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        if not _RUDE.search(code):
            return code


def read_code(typed: str) -> str | None:
    """The code in capitals, or None if the text cannot be one."""
    return typed.upper() if _WELL_FORMED.fullmatch(typed) else None
