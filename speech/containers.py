"""The file formats that recordings may come in, and how to tell that a file of each has been cut off."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple


class Container(NamedTuple):
    """A file format that holds sound."""

    media_type: str
    suffixes: str
    states_duration: bool = False
    """Whether its duration is written in the file. FFmpeg estimates that of the others, and may be far out."""


CONTAINERS = {
    "wav": Container("audio/wav", ".wav .wave .bwf .rf64"),
    "w64": Container("audio/x-w64", ".w64"),
    "aiff": Container("audio/aiff", ".aif .aiff .aifc"),
    "caf": Container("audio/x-caf", ".caf", True),
    "au": Container("audio/basic", ".au .snd", True),
    "nistsphere": Container("audio/x-nist", ".sph"),
    "flac": Container("audio/flac", ".flac", True),
    "wv": Container("audio/x-wavpack", ".wv", True),
    "ape": Container("audio/x-ape", ".ape", True),
    "tta": Container("audio/x-tta", ".tta", True),
    "mp3": Container("audio/mpeg", ".mp3 .mp2 .mpga"),
    "aac": Container("audio/aac", ".aac .adts"),
    "ac3": Container("audio/ac3", ".ac3"),
    "eac3": Container("audio/eac3", ".eac3"),
    "amr": Container("audio/amr", ".amr .awb"),
    "qcp": Container("audio/qcelp", ".qcp"),
    "dss": Container("audio/x-dss", ".dss"),
    "oma": Container("audio/x-oma", ".oma .aa3"),
    "ogg": Container("audio/ogg", ".ogg .oga .ogv .opus .spx"),
    "matroska": Container("audio/webm", ".webm .weba .mkv .mka", True),
    "mov": Container("audio/mp4", ".mp4 .m4a .m4b .m4v .mov .qt .qta .3gp .3gpp .3ga .3g2", True),
    "asf": Container("audio/x-ms-wma", ".wma .wmv .asf"),
    "avi": Container("video/x-msvideo", ".avi"),
    "flv": Container("video/x-flv", ".flv", True),
    "mpeg": Container("video/mpeg", ".mpg .mpeg .vob .mod"),
    "mpegts": Container("video/mp2t", ".ts .mts .m2ts"),
    "dv": Container("video/dv", ".dv"),
    "mxf": Container("application/mxf", ".mxf"),
    "rm": Container("audio/x-pn-realaudio", ".rm .ra"),
}
"""The accepted formats, by FFmpeg's name. None is a playlist, which would make FFmpeg open other files or addresses."""
SUFFIXES = frozenset(suffix for each in CONTAINERS.values() for suffix in each.suffixes.split())
"""The usual endings of recordings' names. Decoding goes by a file's content alone."""

UNKNOWN_SIZE = 0x7FFF0000
"""A header that was written to a pipe states a size of 0, or of at least this."""
SLACK_BYTES = 72
BYTE_ORDERS: dict[bytes, Literal["little", "big"]] = {b"RIFF": "little", b"RIFX": "big", b"FORM": "big"}
ASF_FILE_PROPERTIES = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")
XING_HEADER = re.compile(rb"\xff[\xe0-\xff]..\0{9,32}(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f]....(....)", re.DOTALL)
"""Matches the first frame of an MP3 that states its size in bytes. Joined files have one for each part."""


def _stated_bytes(content: bytes, kind: str) -> int:
    """Return the size that a file's header gives it, or 0 if it gives none."""
    if order := BYTE_ORDERS.get(content[:4]):
        return int.from_bytes(content[4:8], order) + 8
    if kind == "asf" and (at := content.find(ASF_FILE_PROPERTIES)) >= 0:
        return int.from_bytes(content[at + 40 : at + 48], "little")
    if kind == "mp3":
        return max((part.start() + int.from_bytes(part[1], "big") for part in XING_HEADER.finditer(content)), default=0)
    return 0


def lacks_bytes(content: bytes, kind: str) -> bool:
    """Return whether a file is shorter than its own headers say, which FFmpeg does not report as an error.

    If a file states no length, like a browser's WebM, only a digest from the sender can reveal truncation.
    """
    if kind == "ogg":
        page = content[content.rfind(b"OggS\0") :]
        return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
    return len(content) + SLACK_BYTES < _stated_bytes(content, kind) < UNKNOWN_SIZE
