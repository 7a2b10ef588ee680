"""The school's name and logo."""

from base64 import b64decode

import pytest

from tests.clients import refused

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
BITMAPS = {"png": b"\x89PNG\r\n\x1a\n", "jpeg": b"\xff\xd8\xff\xe0", "webp": b"RIFF\n\0\0\0WEBPVP8 "}


def public(office):
    return office.client.get("/api/v1/branding").json()


def test_anyone_reads_the_name_and_an_outdated_save_is_refused(office):
    office.ok("PATCH /branding", json={"name": " 港 <b>College</b> ", "seen": {"name": None}})
    assert (
        refused(office.call("PATCH /branding", json={"name": "Other", "seen": {"name": None}})) == "changed_meanwhile"
    )
    office.ok("PATCH /branding", json={"seen": {}})
    assert public(office)["name"] == "港 <b>College</b>"
    assert office.ok("PATCH /branding", json={"name": None})["name"] is None


@pytest.mark.parametrize(("kind", "content"), [*BITMAPS.items(), ("svg+xml", SVG.format("<circle r='4'/>").encode())])
def test_a_logo_is_set_and_removed_only_by_someone_who_saw_it(office, kind, content):
    saved = office.ok("PUT /branding/logo?seen=none", content=content)
    start, _, encoded = public(office)["logo_url"].partition(";base64,")
    assert start == f"data:image/{kind}"
    assert b64decode(encoded) == content if kind in BITMAPS else b"circle" in b64decode(encoded)
    assert refused(office.call("DELETE /branding/logo?seen=none")) == "changed_meanwhile"
    assert office.ok(f"DELETE /branding/logo?seen={saved['logo_id']}")["logo_url"] is None


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "logo_type"),
        (b"GIF89a", "logo_type"),
        (SVG.format("<script>1</script>"), "logo_svg"),
        (SVG.format("<circle onclick='1'/>"), "logo_svg"),
        (SVG.format("<circle"), "logo_svg"),
        (BITMAPS["png"] + bytes(300_000), "body_too_large"),
    ],
    ids=["empty", "gif", "script", "handler", "broken", "large"],
)
def test_an_unfit_logo_is_refused(office, content, code):
    assert office.call("PUT /branding/logo", content=content).json()["code"] == code
    assert public(office)["logo_url"] is None
