"""Writes the sample captures, the same to the byte each time: `python -m captures.make_samples`."""

from pathlib import Path
from typing import get_args

from acdissect.capture import write_capture
from acdissect.live.server.playback import SAMPLE
from captures.story import TOBIN, WREN, Mistake, Story


def write_samples(folder: Path) -> None:
    write_capture(folder / "session.pcap", Story(WREN).tell())
    write_capture(folder / "faulty-client.pcap", Story(TOBIN, get_args(Mistake)).tell())
    write_capture(folder / "lossy.pcapng", Story(WREN, lossy=True).tell())


if __name__ == "__main__":
    write_samples(Path(__file__).parent)
    write_capture(SAMPLE, Story(WREN).tell())  # the copy that is installed, for `serve`
