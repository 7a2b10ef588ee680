"""Parses a workbook of any format. `workbooks.py` runs this in a process that may safely run out of memory.

It reads the workbook from standard input, and writes a `Parsed` as JSON to standard output.
"""

from __future__ import annotations

import io
import json
import sys
import warnings
import zipfile
from collections.abc import Iterator

import psutil
from xlrd import XLRDError

from mensetsu.data.files.grids import Grid
from mensetsu.data.files.ods import read_ods
from mensetsu.data.files.workbooks import MAX_CELLS, MAX_CHARACTERS, MAX_UNPACKED_BYTES, ZIP_START, Failure, Parsed
from mensetsu.data.files.xls import read_xls
from mensetsu.data.files.xlsx import read_xlsx

MAX_MEMORY_BYTES = 400_000_000
FREE_TAGS, TAGS_PER_PACKED_BYTE = 200_000, 10
"""The limit on the XML tags in a part of the archive. Real sheets have about one for each packed byte."""
ENCRYPTED_XLSX = "EncryptedPackage".encode("utf-16-le")


class _RefusedError(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def parse(content: bytes, max_lines: int) -> Parsed:
    """Return the first `max_lines` non-empty rows of each sheet, or the reason that they cannot be read."""
    grids, cells, characters = [], 0, 0
    try:
        for grid in _grids(content, max_lines):
            # A workbook stores repeated text only once, so the file's size does not limit these.
            cells += sum(len(line.cells) for line in grid.lines)
            characters += sum(sum(map(len, line.cells)) for line in grid.lines)
            if cells > MAX_CELLS or characters > MAX_CHARACTERS:
                return "workbook_too_large"
            grids.append(grid)
    except _RefusedError as error:
        return error.failure
    except MemoryError:
        return "workbook_too_complex"
    except Exception as error:  # The libraries have no error of their own for a damaged file.
        locked = isinstance(error, XLRDError) and ("encrypted" in str(error) or ENCRYPTED_XLSX in content)
        return "workbook_password" if locked else "workbook_unreadable"
    return grids or "workbook_unreadable"


def _grids(content: bytes, max_lines: int) -> Iterator[Grid]:
    if not content.startswith(ZIP_START):
        yield from read_xls(content, max_lines)
        return
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise _RefusedError("workbook_unpacked")
        for part in archive.infolist():
            if archive.read(part).count(b"<") > FREE_TAGS + TAGS_PER_PACKED_BYTE * part.compress_size:
                raise _RefusedError("workbook_too_complex")
        names = archive.namelist()
        if "META-INF/manifest.xml" in names and b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise _RefusedError("workbook_password")
        if "content.xml" not in names:
            yield from read_xlsx(content, max_lines)
            return
        with archive.open("content.xml") as xml:
            yield from read_ods(xml, max_lines)


def limit_resources(seconds: int) -> None:
    """Have the system limit this process's processor time and, on Linux, its further memory."""
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CPU: seconds}
        if sys.platform == "linux":
            limits[resource.RLIMIT_AS] = psutil.Process().memory_info().vms + MAX_MEMORY_BYTES
        for kind, wanted in limits.items():
            hard = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard),) * 2)


def main() -> None:
    max_lines, seconds = map(int, sys.argv[1:])
    content = sys.stdin.buffer.read()
    limit_resources(seconds)
    # openpyxl warns of styles and drop-down lists that saving would lose, but these workbooks are never saved.
    warnings.simplefilter("ignore")
    sys.stdout.buffer.write(json.dumps(parse(content, max_lines), ensure_ascii=False).encode(errors="replace"))


if __name__ == "__main__":
    main()
