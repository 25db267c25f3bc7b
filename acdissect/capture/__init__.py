"""Files, archives, link layers and Scapy packets to datagrams, and datagrams back to files."""

from acdissect.capture.discovery import expand_paths, open_captures
from acdissect.capture.file import CaptureFile
from acdissect.capture.output import atomic_output
from acdissect.capture.scapy_packets import ScapyDecoder, datagrams_from_scapy
from acdissect.capture.writer import CaptureWriter, write_capture

__all__ = [
    "CaptureFile",
    "CaptureWriter",
    "ScapyDecoder",
    "atomic_output",
    "datagrams_from_scapy",
    "expand_paths",
    "open_captures",
    "write_capture",
]
