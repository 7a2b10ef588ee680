"""The current time, and times in the institution's time zone."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from mensetsu.data.errors import InputError

CLOCK_SKEW_S = 5
"""The seconds by which the clocks of two machines may differ without one seeming to have been set back."""


def known_zone(name: str) -> str:
    """Return the name if it is an IANA time zone, and raise InputError otherwise."""
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise InputError("give a time zone's name, such as Asia/Tokyo", "unknown_zone", zone=name) from None


def in_zone(moment: datetime, zone: str) -> datetime:
    """Convert a time to a time zone. A time with no UTC offset is taken to be local time in that zone.

    Raise ValueError for a local time that a daylight saving change skips or repeats.
    """
    if moment.tzinfo:
        return moment.astimezone(ZoneInfo(zone))
    first, second = (moment.replace(tzinfo=ZoneInfo(zone), fold=fold) for fold in (0, 1))
    if first.utcoffset() != second.utcoffset():
        raise ValueError(f"the clocks change at that time in {zone}: give its offset from UTC too")
    return first


def now() -> datetime:
    return datetime.now(UTC)
