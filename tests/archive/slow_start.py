"""The command line, with workers that take until their parent's end to start."""

import os
import time
from pathlib import Path

if __name__ == "__main__":
    from acdissect.cli import main

    main()
elif __name__ == "__mp_main__":
    signs = Path(os.environ["TMP"]).parent
    (signs / f"starting-{os.getpid()}").touch()
    while not (signs / "killed").exists():
        time.sleep(0.01)
