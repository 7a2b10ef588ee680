"""Drives Firefox and WebKitGTK through Selenium, since Playwright can drive only its own builds of them."""

import contextlib
import subprocess

from selenium import webdriver

from tests.programs import find

FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
FIREFOX_USER = {"permissions.default.microphone": 1, "ui.prefersReducedMotion": 1}
"""The microphone is allowed, as it is after the prompt. WebKit allows it to any page that a driver controls."""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile Safari/604.1"
"""WebKit gives this as its user agent, so that the page closes the microphone for each question, as on an iPhone."""


@contextlib.contextmanager
def firefox(environment):
    program, driver = find("firefox-esr", "geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(program.resolve())
    options.add_argument("--headless")
    for name, value in (FIREFOX_OFFLINE | FIREFOX_USER).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(str(driver), env=environment | {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"})
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextlib.contextmanager
def webkit(environment):
    """Launch WebKit's MiniBrowser, which has no updates and no telemetry, on a virtual screen."""
    driver, xvfb = find("WebKitWebDriver", "Xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = environment | {
                "DISPLAY": f":{int(screen.stdout.readline())}",
                "GDK_BACKEND": "x11",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            options = webdriver.WebKitGTKOptions()
            for argument in ("--automation", f"--user-agent={IPHONE}"):
                options.add_argument(argument)
            service = webdriver.WebKitGTKService(str(driver), env=environment)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            screen.terminate()
