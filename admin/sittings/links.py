"""Personal links that carry candidates' access codes, as a mail-merge table or as QR codes on printed slips."""

from __future__ import annotations

from collections.abc import Iterator

import segno

from mensetsu.admin.exports.tables import WRITERS, Table, header_row
from mensetsu.data.files.sheets import Cell
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.terms import Candidate, Sitting, Window, window_of

COLUMNS = ("id", "name", "code", "link", "sitting", "opens_at", "closes_at", "time_zone")
BATCH_SIZE = 1_000


class Slip(Record):
    """The content of the paper slip that gives a candidate their access code."""

    id: str
    name: str
    code: str
    link: str
    qr: str
    """An SVG image of the link, as a data URI."""
    window: Window
    """When this candidate may begin."""


def link_of(address: str, candidate: Candidate) -> str:
    """Return a candidate's personal link to the server at `address`.

    The access code is in the URL's fragment, which browsers do not send, so it appears in no proxy's log.
    """
    return f"{address.rstrip('/')}/#code={candidate.code}"


def slip_of(address: str, candidate: Candidate, sitting: Sitting) -> Slip:
    """Build a candidate's printable slip, with a QR code of their personal link."""
    link = link_of(address, candidate)
    # The QR mask is fixed: choosing the best of the eight takes most of the time, and scanners read any of them.
    image = segno.make_qr(link, error="m", mask=2).svg_data_uri(light="white", omitsize=True)
    own = candidate.model_dump(include={"id", "name", "code"})
    return Slip(**own, link=link, qr=image, window=window_of(sitting, candidate))


def link_table(store: Store, sitting: Sitting, address: str, form: Table) -> Iterator[bytes]:
    """Stream a mail-merge table of every candidate's access code and personal link.

    The roster's other columns are included, because one of them holds the e-mail address.
    """
    others = store.sittings.columns(sitting.id)

    def rows() -> Iterator[list[Cell]]:
        for offset in range(0, store.sittings.size(sitting.id), BATCH_SIZE):
            for each in store.sittings.roster(sitting.id, offset, BATCH_SIZE):
                window = window_of(sitting, each)
                times = (f"{edge:%Y-%m-%d %H:%M}" if edge else None for edge in (window.opens_at, window.closes_at))
                own = (each.id, each.name, each.code, link_of(address, each))
                yield [*own, sitting.name, *times, sitting.time_zone, *map(each.extra.get, others)]

    return WRITERS[form](header_row(COLUMNS, others), rows())
