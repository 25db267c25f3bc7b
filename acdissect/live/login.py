"""An account and its password, as a LoginRequest can carry them."""

import os
from dataclasses import dataclass, field

from acdissect.errors import AcdissectError
from acdissect.transport.limits import MAX_ACCOUNT

PASSWORD_VARIABLE = "ACDISSECT_PASSWORD"
MAX_PASSWORD = 255


@dataclass(frozen=True)
class Login:
    account: str
    password: str = field(repr=False)

    def __post_init__(self) -> None:
        for name, text, encoding, limit in (
            ("account", self.account, "cp1252", MAX_ACCOUNT),
            ("password", self.password, "latin-1", MAX_PASSWORD),
        ):
            if not 0 < len(text) <= limit:
                raise AcdissectError(f"the {name} must have 1 to {limit} characters")
            if text.encode(encoding, "replace").decode(encoding) != text:
                raise AcdissectError(f"the {name} has a character that the game's login cannot carry")


def given_login(account: str, password: str | None) -> Login:
    """For Python callers, who may leave the password to the environment."""
    password = os.environ.get(PASSWORD_VARIABLE) if password is None else password
    if password is None:
        raise AcdissectError(f"no password: pass one, or set {PASSWORD_VARIABLE}")
    return Login(account, password)
