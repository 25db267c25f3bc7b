"""Text that is not Unicode. Windows editors save it in one code page, and `cmd` pipes it in another."""

import re
import sys

from acdissect.errors import Warn

ANSI = "cp1252"

_LETTER = r"[^\W\d_]"
# What text looks like when it is read in the wrong one of the two.
_GARBLED = re.compile(
    "|".join(
        [
            "[\ufffd\u0370-\u03ff\u207f\u20a7\u2200-\u25ff]",  # no character, Greek, mathematics, boxes
            "[\u201a\u0192\u2020\u2021\u02c6\u2030\u2039\u203a\u02dc\xa4\xa6\xa8\xac\xaf\xb8]",  # rare signs
            "(?<=[a-z])[\xc0-\xd6\xd8-\xde\u0160\u0152\u017d\u0178]",  # a capital inside a word
            # a sign inside a word
            f"(?<={_LETTER})[\u201c\u201e\u2022\xa1\xa2\xa3\xa5\xb0\xb1\xb7\xf7](?={_LETTER})",
            f"^[^\u201c]*?{_LETTER}\u201d",  # a quotation that never began
            f"(?<!{_LETTER})[\xe6\xf2\xf9\xfb\xc6\xc7](?!{_LETTER})",  # a letter that is no word
        ]
    )
)


def console_code_page() -> str:
    if sys.platform != "win32":
        return "cp437"
    import ctypes

    number = ctypes.WinDLL("kernel32").GetConsoleOutputCP()
    return "oem" if number in (0, 65001) else f"cp{number}"


class LegacyDecoder:
    """Reads the pieces of one text in whichever code page has garbled less of it so far.

    A tie goes to the console's for a pipe on Windows, else to Windows-1252.
    """

    def __init__(self, *, is_piped: bool = False, warn: Warn | None = None) -> None:
        self._console_first = is_piped and sys.platform == "win32"
        self._warn = warn
        self._garbled: dict[str, int] = {}

    def decode(self, data: bytes) -> str:
        pages = [console_code_page(), ANSI] if self._console_first else [ANSI, console_code_page()]
        readings = {page: data.decode(page, "replace") for page in pages}
        for page, text in readings.items():
            self._garbled[page] = self._garbled.get(page, 0) + len(_GARBLED.findall(text))
        best, other = sorted(pages, key=self._garbled.__getitem__)
        if self._warn and self._garbled[best] == self._garbled[other]:
            pairs = zip(readings[best], readings[other], strict=False)
            if doubt := next(((ours, theirs) for ours, theirs in pairs if ours != theirs), None):
                self._warn(
                    f"the input is not UTF-8, and is read as {best}: a '{doubt[0]}' in it would be "
                    f"'{doubt[1]}' in {other}; save it as UTF-8, or run 'chcp 65001' in cmd"
                )
                self._warn = None
        return readings[best]
