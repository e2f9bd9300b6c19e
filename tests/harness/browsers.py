"""A real browser, and people who visit a server with it."""

import os
import re
import shutil
from contextlib import ExitStack, contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 30_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 844}}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 640, "height": 360}}
TABLET = {**PHONE, "viewport": {"width": 1024, "height": 768}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# The first is Chromium without its windows and toolbars, which opens a page for much less work.
PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"

# A desktop Chromium draws its address bar with web pages of its own, which cost more than the
# tests do. The flag replaces Playwright's list, so its features that call out or delay input
# are named again.
UNWANTED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton
    PreloadTopChromeWebUI SpareRendererForSitePerProcess
    AimEnabled DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades
    LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
    PreconnectToSearch
"""
LEAN = (
    f"--disable-features={','.join(UNWANTED_FEATURES.split())}",
    "--disable-audio-output",
    "--disable-gpu",
)


@contextmanager
def chromium():
    """The browser named by CHROMIUM, or one on the PATH, or Playwright's own."""
    on_path = map(shutil.which, PROGRAMS)
    program = os.environ.get("CHROMIUM") or next(filter(None, on_path), None)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=LEAN)
        try:
            yield browser
        finally:
            browser.close()


class Visitors:
    """Each visitor has storage of their own. On leaving, no page may have had an error.

    Given `tabs`, visitors take spare ones, in which the page's files are already cached.
    """

    def __init__(self, browser, url, secret=None, tabs=None):
        self.browser, self.url, self.secret, self.tabs = browser, url, secret, tabs
        self.errors, self._leaving = [], ExitStack()

    def visit(self, path="/", *, before=None, failing_requests=False, host=False, **context):
        """Open a path, or the one that a function of the blank page gives.

        `before(page)` runs ahead of loading. `failing_requests` says that some are expected.
        A `host` has followed the link with the server's secret.
        """
        settings = {**DESKTOP, "reduced_motion": "reduce", "base_url": self.url, **context}
        page = self._blank_page(settings)
        page.set_default_timeout(PATIENCE_MS)

        def logged(message):
            network = re.match("Failed to load resource|WebSocket connection", message.text)
            if message.type == "error" and not (network and failing_requests):
                self.errors.append(f"{message.text} {message.location['url']}")

        page.on("console", logged)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        if host:
            page.request.get(f"/host?secret={self.secret}", max_redirects=0)
        if before:
            before(page)
        page.goto(path(page) if callable(path) else path)
        return page

    def _blank_page(self, settings):
        if not self.tabs:
            return self._leaving.enter_context(self.browser.new_context(**settings)).new_page()
        tab = self.tabs.take(**settings)
        self._leaving.callback(self.tabs.give_back, tab)
        return tab.page

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._leaving.close()
        assert self.errors == [], self.errors


def axe_findings(page):
    """What axe finds against WCAG 2.2 AA and its best practices, in light and in dark."""
    options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
    # Axe would fetch each @import again, from the page's folder rather than the stylesheet's.
    options["preload"] = False
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    findings = []
    # Only colours differ between the two.
    for scheme, more in [("dark", {"runOnly": ["color-contrast"], "rules": {}}), ("light", {})]:
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate("async o => (await axe.run(o)).violations", options | more)
        findings += [(scheme, v["id"], n["html"][:160]) for v in violations for n in v["nodes"]]
    return findings


def sound_screen(page):
    """No finding by axe, and nothing to scroll sideways."""
    findings, width = axe_findings(page), page.evaluate("document.documentElement.scrollWidth")
    assert not findings, findings
    assert width == page.viewport_size["width"], f"The page is {width} pixels wide"
