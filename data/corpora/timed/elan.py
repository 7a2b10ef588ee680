"""Reader for ELAN's annotation files (.eaf).

pympi is not used, because it reads only from a path, and with a parser that expands XML entities.
"""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from graphlib import TopologicalSorter
from pathlib import PurePath
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from mensetsu.data.corpora.dialogue import joined
from mensetsu.data.corpora.timed.lines import MAX_LINES, Label, Line, Parsed, interpolated, require_few
from mensetsu.data.corpora.timed.tiers import speaker_of
from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import match_key

SIGNATURE = re.compile(rb"<ANNOTATION_DOCUMENT")
MAX_TAGS = 5 * MAX_LINES
MAX_NAME_CHARS = 200


def _origin_ms(document: Element, recording: str) -> float:
    """Return how far into the recording the annotations' time 0 lies.

    Each linked file has its own offset. That of the file named `recording` is taken, or else that of one of its type,
    or else that of the first sound file, or of the first file.
    """

    def fit(media: Element) -> tuple[bool, bool, bool]:
        linked, own = PurePath(unquote(media.get("MEDIA_URL", "")).replace("\\", "/")), PurePath(recording)
        same_type = bool(own.suffix) and linked.suffix.lower() == own.suffix.lower()
        same_name = same_type and match_key(linked.name) == match_key(own.name)
        return same_name, same_type, media.get("MIME_TYPE", "").startswith("audio")

    media = max(document.iterfind("HEADER/MEDIA_DESCRIPTOR"), key=fit, default=None)
    return 0 if media is None else float(media.get("TIME_ORIGIN") or 0)


def _slots(document: Element, recording: str) -> dict[str | None, float]:
    """Return each time slot's place in the recording. One that is not aligned lies between its neighbours."""
    slots, origin_ms = document.findall("TIME_ORDER/TIME_SLOT"), _origin_ms(document, recording)
    times = interpolated([float(slot.get("TIME_VALUE", "nan")) for slot in slots])
    return {slot.get("TIME_SLOT_ID"): (time + origin_ms) / 1000 for slot, time in zip(slots, times, strict=True)}


def _origins(links: Mapping[str, str | None]) -> dict[str, tuple[str, int]]:
    """Follow each key's links to their end, and return that end and its distance. Raise ValueError for a cycle."""
    found: dict[str, tuple[str, int]] = {}
    for key in TopologicalSorter({key: [to] if to else [] for key, to in links.items()}).static_order():
        found[key] = (found[to][0], found[to][1] + 1) if (to := links.get(key)) else (key, 0)
    return found


def _labels(tiers: Mapping[str, Element], timed_by: Mapping[str, str]) -> dict[str, Label]:
    roots = _origins({name: tier.get("PARENT_REF", "")[:MAX_NAME_CHARS] for name, tier in tiers.items()})
    labels = {}
    for name, tier in tiers.items():
        root = roots[name][0]
        participant = (tier.get("PARTICIPANT") or tiers[root].get("PARTICIPANT", ""))[:MAX_NAME_CHARS].strip()
        speaker = participant or speaker_of(name if "@" in name else root)
        kind = tier.get("LINGUISTIC_TYPE_REF", "")[:MAX_NAME_CHARS]
        labels[name] = Label(name, speaker, (), kind, None if root == name else root, timed_by.get(name))
    return labels


def _parse(document: Element, name: str, recording: str) -> Parsed:
    """Parse a document. Raise ValueError or KeyError if it refers to what it lacks, or in a circle."""
    slots = _slots(document, recording)
    tiers = {tier.attrib["TIER_ID"][:MAX_NAME_CHARS]: tier for tier in document.iterfind("TIER")}
    aligned: dict[str, Line] = {}
    referring: dict[str, tuple[str, Element]] = {}
    for tier, element in tiers.items():
        for each in element.iterfind("ANNOTATION/*"):
            if (key := each.attrib["ANNOTATION_ID"]) in aligned or key in referring:
                raise ValueError(f"two annotations have the id {key}")
            if each.tag == "REF_ANNOTATION":
                referring[key] = tier, each
                continue
            start_s, end_s = (slots.get(each.get(f"TIME_SLOT_REF{edge}"), math.nan) for edge in (1, 2))
            text = each.findtext("ANNOTATION_VALUE")
            aligned[key] = Line(f"{name}, annotation {key[:30]}", tier, start_s, end_s, text)

    # An annotation with no times has those of its aligned ancestor. Several under one, such as words, are joined.
    parents, places = (
        _origins({key: each.get(link) for key, (_, each) in referring.items()})
        for link in ("ANNOTATION_REF", "PREVIOUS_ANNOTATION")
    )
    siblings: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for key, (tier, each) in referring.items():
        siblings[tier, each.get("ANNOTATION_REF")].append(key)
    texts: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (tier, _), keys in siblings.items():
        for key in sorted(keys, key=lambda key: places[key][1]):
            texts[tier, parents[key][0]].append(referring[key][1].findtext("ANNOTATION_VALUE", ""))
    derived = [aligned[top]._replace(label=tier, text=joined(parts)) for (tier, top), parts in texts.items()]
    timed_by = {tier: aligned[top].label for tier, top in texts}
    return Parsed([*aligned.values(), *derived], _labels(tiers, timed_by), tiers=True)


def parse(text: str, name: str, recording: str = "") -> Parsed:
    """Parse every tier of an ELAN file. `recording` is the name of the media file that the times are to fit."""
    require_few(text.count("<"), name, MAX_TAGS)
    try:
        return _parse(ElementTree.fromstring(text.lstrip(), forbid_dtd=True), name, recording)
    except (ParseError, ValueError, LookupError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise InputError(f"{name}: not a readable ELAN file: {cause[:100]}", "transcript_damaged") from None
