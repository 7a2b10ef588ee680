"""Drives real Chromium through Playwright."""

import contextlib

from playwright.sync_api import expect, sync_playwright

from tests.programs import find, locate

TIMEOUT_MS = 60_000
PHONE, LAPTOP = {"width": 375, "height": 667}, {"width": 1280, "height": 800}
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)
# The headless shell has no windows or prompts. With these, a test costs half of what it does in the whole browser.
SHELL = (
    "--use-fake-ui-for-media-stream",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    # This list replaces Playwright's own, so its first line repeats what matters of that.
    "--disable-features=PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,"
    "RenderDocument,AudioServiceOutOfProcess",
)


@contextlib.contextmanager
def chromium(microphone=None, whole=False):
    """Launch a browser whose microphone loops the WAV file `microphone`, from the start each time it is opened.

    It is the headless shell if that is installed, unless `whole` is true. The shell never refuses the microphone.
    """
    shell = not whole and locate("chromium-headless-shell")
    # axe-core is asked for now, because a skip in mid-test would leave a shared page in an unknown state.
    program, _ = find("chromium-headless-shell" if shell else "chromium", "axe.min.js")
    arguments = [*OFFLINE, *(SHELL if shell else ()), "--use-fake-device-for-media-stream"]
    if microphone:
        arguments.append(f"--use-file-for-fake-audio-capture={microphone}")
    expect.set_options(timeout=TIMEOUT_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=arguments) as browser,
    ):
        yield browser


@contextlib.contextmanager
def new_page(browser, address, others=(), **options):
    """Open a blank page with its own storage, in which `goto("/")` opens `address`. `options` go to `new_context`.

    The test fails on an uncaught error, a breach of the content security policy or a request to a server that is
    neither `address` nor one of `others`.
    """
    problems = []
    options = {
        "locale": "en-US",
        "viewport": LAPTOP,
        "permissions": ["microphone"],
        "reduced_motion": "reduce",
        **options,
    }
    own = (f"{address}/", f"blob:{address}/", "data:", *(f"{other}/" for other in others))
    with browser.new_context(base_url=address, **options) as context:
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda error: problems.append(error.error.stack or error.error.message))
        context.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        context.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
        try:
            yield context.new_page()
        finally:
            assert not problems, problems


def assert_accessible(page, only=None):
    """Assert that axe-core finds nothing serious or critical in the page as it stands, by all rules or `only` one."""
    if not page.evaluate("'axe' in window"):
        (axe,) = find("axe.min.js")
        page.evaluate(axe.read_text("utf-8"))
    options = {"resultTypes": ["violations"], **({"runOnly": [only]} if only else {})}
    found = page.evaluate("(options) => axe.run(options).then((results) => results.violations)", options)
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert not serious, [(each["id"], [node["html"] for node in each["nodes"][:3]]) for each in serious]
