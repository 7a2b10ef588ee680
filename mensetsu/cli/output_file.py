"""Writes a command's output to a file or to standard output."""

from __future__ import annotations

import gzip
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def file_writer(output: Path | None) -> Iterator[Callable[[bytes], object]]:
    """Yield a function that writes bytes to `output`, or to standard output if that is None.

    The file is replaced atomically, so a failure leaves any older one intact. A name that ends in .gz is gzipped.
    """
    from mensetsu.data.errors import InputError

    if output is None:
        yield _print
        return
    if output.exists() and not output.is_file():
        raise InputError(f"{output}: --output must name an ordinary file")
    target = output.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with (gzip.open if output.suffix.lower() == ".gz" else open)(draft, "wb") as file:
            yield file.write
        draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{output}: {error.strerror}") from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def _print(line: bytes) -> None:
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()
