"""The corpus formats that can be imported. This module imports nothing heavy, because `--help` lists them."""

from enum import StrEnum


class Format(StrEnum):
    NICT = "nict"
    JLCD = "jlcd"
    IJAS = "ijas"
    SHEET = "sheet"
    TIMED = "timed"
