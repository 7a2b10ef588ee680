"""How a candidate gets their code: a personal link, in a mail merge or as a QR code on a slip."""

from __future__ import annotations

from collections.abc import Iterator

import segno

from mensetsu.admin.exports.results import WRITERS, Table, titled
from mensetsu.data.files.sheets import Cell
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.terms import Candidate, Sitting, window_of

COLUMNS = ("id", "name", "code", "link", "sitting", "opens_at", "closes_at", "time_zone")
AT_ONCE = 1_000


class Slip(Record):
    id: str
    name: str
    code: str
    link: str
    qr: str
    """An SVG image of the link, as a data URI."""


def link_of(address: str, candidate: Candidate) -> str:
    """A browser sends no fragment, so the code reaches no proxy's log."""
    return f"{address.rstrip('/')}/#code={candidate.code}"


def slip_of(address: str, candidate: Candidate) -> Slip:
    link = link_of(address, candidate)
    # Trying all eight masks takes most of the time, and any of them can be read.
    image = segno.make_qr(link, error="m", mask=2).svg_data_uri(light="white", omitsize=True)
    return Slip(id=candidate.id, name=candidate.name, code=candidate.code, link=link, qr=image)


def link_table(store: Store, sitting: Sitting, address: str, form: Table) -> Iterator[bytes]:
    """With the roster's other columns, since one of them is the address to mail."""
    others = store.sittings.columns(sitting.id)

    def rows() -> Iterator[list[Cell]]:
        for offset in range(0, store.sittings.size(sitting.id), AT_ONCE):
            for each in store.sittings.roster(sitting.id, offset, AT_ONCE):
                window = window_of(sitting, each)
                times = (f"{edge:%Y-%m-%d %H:%M}" if edge else None for edge in (window.opens_at, window.closes_at))
                own = (each.id, each.name, each.code, link_of(address, each))
                yield [*own, sitting.name, *times, sitting.time_zone, *map(each.extra.get, others)]

    return WRITERS[form](titled(COLUMNS, others), rows())
