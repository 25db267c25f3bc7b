"""Puts the Lua dissector where Wireshark looks for a user's plugins."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from acdissect.capture import atomic_output
from acdissect.errors import AcdissectError, reason

DISSECTOR = Path(__file__).parent.parent / "generated" / "acdissect.lua"


def personal_plugin_folder(platform: str = sys.platform, environment: Mapping[str, str] = os.environ) -> Path:
    """What Wireshark's About dialog lists as Personal Lua Plugins."""
    if platform != "win32":
        return Path(environment.get("HOME") or Path.home(), ".local", "lib", "wireshark", "plugins")
    if settings := environment.get("WIRESHARK_CONFIG_DIR") or environment.get("WIRESHARK_APPDATA"):
        return Path(settings, "plugins")
    return Path(environment.get("APPDATA") or Path.home() / "AppData" / "Roaming", "Wireshark", "plugins")


def install(folder: Path) -> Path:
    """Replaces an earlier version."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise AcdissectError(f"cannot make the folder {folder}: {reason(error)}") from error
    target = folder / DISSECTOR.name
    with atomic_output(target, [DISSECTOR]) as file:
        file.write(DISSECTOR.read_bytes())
    return target
