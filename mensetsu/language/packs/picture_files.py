"""Reading an institution's picture files, and refusing an SVG that could run script or load anything."""

from __future__ import annotations

import re
from base64 import b64encode
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from mensetsu.data.errors import InputError, TooLargeError

MAX_PICTURE_BYTES = 500_000
SVG_TYPE = "image/svg+xml"
JPEG = ("image/jpeg", b"\xff\xd8\xff")
PHOTO_TYPES = {".png": ("image/png", b"\x89PNG\r\n\x1a\n"), ".jpg": JPEG, ".jpeg": JPEG}
"""The media type and the first bytes of each kind of photograph, by suffix."""
PICTURE_SUFFIXES = (".svg", *PHOTO_TYPES)
SVG = "{http://www.w3.org/2000/svg}"
DRAWING = re.compile(
    "svg|g|defs|symbol|use|switch|title|desc|metadata|style|path|rect|circle|ellipse|line|polyline|polygon|image|text"
    "|tspan|textPath|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z][A-Za-z]+"
)
"""A pattern for the SVG elements that only draw. It leaves out scripts, links, animations and embedded pages."""
INSIDE = re.compile(r"#|data:image/(png|jpeg);base64,")
"""A pattern for the start of a reference that stays within the file."""
OUTSIDE_IN_STYLE = re.compile(r"""url\(\s*+["']?+\s*+(?!#)|image-set\(|src\(|@import|\\""", re.IGNORECASE)
"""A pattern for CSS that loads something. A backslash counts too, since an escape could spell the rest."""


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _keep_drawing(element: Element) -> None:
    """Remove the notes that editors leave in their own namespaces, and raise ValueError for all else that is unsafe."""
    name = element.tag.removeprefix(SVG)
    if not DRAWING.fullmatch(name):
        raise ValueError(f"it has a <{name}> element, and a picture may only draw")
    element[:] = [child for child in element if child.tag.startswith(SVG)]
    element.attrib = {
        key: value for key, value in element.items() if key[0] != "{" or key.endswith(("}href", "}space"))
    }
    for key, value in element.items():
        if key.lower().startswith("on"):
            raise ValueError(f"<{name}> has the script `{key}`")
        if (key.endswith("href") and not INSIDE.match(value)) or OUTSIDE_IN_STYLE.search(value):
            raise ValueError(f"<{name}> refers to something outside the file")
    if name == "style" and (len(element) or OUTSIDE_IN_STYLE.search(element.text or "")):
        raise ValueError("<style> refers to something outside the file")
    for child in element:
        _keep_drawing(child)


def safe_svg(content: bytes) -> bytes:
    """Return an SVG written out afresh, which drops its DOCTYPE and style sheet instructions, or raise ValueError."""
    try:
        root = fromstring(content)
        if root.tag != f"{SVG}svg":
            raise ValueError(f'it must start with <svg xmlns="{SVG[1:-1]}">')
        if "viewBox" not in root.attrib and not {"width", "height"} <= root.attrib.keys():
            raise ValueError("<svg> needs a `viewBox`, so that it can be scaled")
        _keep_drawing(root)
        return tostring(root)
    except DefusedXmlException:
        raise ValueError("it defines XML entities") from None
    except (ParseError, LookupError) as error:
        raise ValueError(f"it is not valid XML: {error}") from None
    except RecursionError:
        raise ValueError("its elements are nested too deeply") from None


def picture_url(folder: Path, name: str) -> str:
    """Return the picture file `name` in `folder` as a `data:` URL. Raise InputError if it cannot be shown safely."""
    path = folder / name
    if (suffix := path.suffix.lower()) not in PICTURE_SUFFIXES:
        raise InputError(f"{name}: a picture is read only from a file of {', '.join(PICTURE_SUFFIXES)}")
    try:
        if not path.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{name}: put the picture in {folder}, or in a folder inside it")
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise TooLargeError(f"{name}: a picture may be at most {MAX_PICTURE_BYTES // 1000} kB")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from None
    if suffix in PHOTO_TYPES:
        media_type, start = PHOTO_TYPES[suffix]
        if not content.startswith(start):
            raise InputError(f"{name}: it is not a {suffix} file")
        return data_url(media_type, content)
    try:
        return data_url(SVG_TYPE, safe_svg(content))
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None
