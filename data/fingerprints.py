"""Fingerprints that tell whether two interviews are the same one, by what the candidate said.

A fingerprint is a sample of the hashes of an interview's short runs of letters. Ids, questions, spacing, punctuation
and the division into turns play no part, and a correction changes only the runs that it touches. The hashes are too
few and too short to be joined into text again.
"""

from __future__ import annotations

import unicodedata
import zlib
from collections.abc import Iterable, Sequence

import numpy as np
from safetensors.numpy import load, save

RUN_BYTES = 12
"""The length of a run in UTF-8, which is about three words in any script."""
ONE_RUN_IN, MIN_HASHES, HASH_BITS = 8, 24, 20
"""The share of runs that is kept, the number that a short interview keeps all the same, and the size of a hash."""
MIN_SHARE, MIN_SHARED = 0.3, 24
"""Two interviews are the same if they have this share of the longer one's hashes in common.

The share of the shorter one is enough if it comes to `MIN_SHARED` hashes, so that an excerpt matches its source.
"""

Fingerprint = np.ndarray
"""The distinct hashes of one interview."""


def fingerprint_of(answers: Iterable[str]) -> Fingerprint:
    """Return the fingerprint of a candidate's answers. Stored fingerprints depend on every detail of this."""
    text = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", "".join(answers)).casefold())).encode()
    starts = range(max(len(text) - RUN_BYTES + 1, bool(text)))
    hashes = np.unique(np.array([zlib.crc32(text[start : start + RUN_BYTES]) for start in starts], np.uint32))
    kept = max(int(np.sum(hashes < 2**32 // ONE_RUN_IN)), MIN_HASHES)
    return np.unique(hashes[:kept] % 2**HASH_BITS)


def packed(fingerprints: Sequence[Fingerprint]) -> bytes:
    """Serialise fingerprints in the safetensors format."""
    sizes = np.array([len(each) for each in fingerprints], np.int64)
    return save({"hashes": np.concatenate([np.zeros(0, np.uint32), *fingerprints]), "sizes": sizes})


def unpacked(content: bytes) -> list[Fingerprint]:
    """Read the fingerprints that `packed` wrote."""
    stored = load(content)
    return np.split(stored["hashes"], np.cumsum(stored["sizes"]))[:-1]


class FingerprintIndex:
    """An inverted index of fingerprints, which finds those that belong to the same interview as another."""

    def __init__(self, fingerprints: Sequence[Fingerprint]) -> None:
        self._sizes = np.array([len(each) for each in fingerprints], int)
        hashes = np.concatenate([np.zeros(0, np.uint32), *fingerprints])
        order = np.argsort(hashes)
        self._hashes, self._owners = hashes[order], np.repeat(np.arange(len(fingerprints)), self._sizes)[order]

    def matches(self, fingerprint: Fingerprint) -> list[int]:
        """Return the positions of the indexed fingerprints that are of the same interview as this one."""
        if not self._hashes.size:
            return []
        starts, ends = np.searchsorted(self._hashes, fingerprint), np.searchsorted(self._hashes, fingerprint, "right")
        found = starts < ends
        owners = [self._owners[start:end] for start, end in zip(starts[found], ends[found], strict=True)]
        shared = np.bincount(np.concatenate([np.zeros(0, int), *owners]), minlength=len(self._sizes))
        shorter, longer = np.minimum(self._sizes, len(fingerprint)), np.maximum(self._sizes, len(fingerprint))
        needed = np.minimum(MIN_SHARE * longer, np.maximum(MIN_SHARE * shorter, MIN_SHARED))
        return np.flatnonzero((shared >= needed) & (shared > 0)).tolist()
