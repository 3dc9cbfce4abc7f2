"""Real Chromium, with the moves of `forms.Client`. It can reach nothing but loopback.

With WATSONSON_SCREENSHOTS set to a folder, each screen that is checked is also saved there.
"""

import os
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import async_playwright

PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1200, "height": 720}}
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# axe's rules for WCAG 2.2 A and AA, and its best practices.
_FAULTS = """async () => {
  document.getAnimations().forEach((one) => one.cancel());
  const options = {resultTypes: ["violations"], preload: false, rules: {"target-size": {enabled: true}}};
  const { violations } = await axe.run(options);
  const wide = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const asked = document.querySelector(".yes") && !document.querySelector("nav [open]");
  const unseen = [...document.querySelectorAll(".claim:last-child, .yes, .yes ~ *")]
    .filter((one) => asked && innerWidth < 600 && one.getBoundingClientRect().bottom > innerHeight)
    .map((one) => `below the fold: ${one.textContent}`);
  const broken = violations.flatMap((one) => one.nodes.map((node) => `${one.id}: ${node.html}`));
  return [...wide, ...unseen, ...broken];
}"""


class Tab:
    def __init__(self, page, address, name):
        self.page, self._address, self._name = page, address, name
        self.faults = []  # errors of the script, breaches of the content policy, and what axe finds
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: "Security Policy" in said.text and self.faults.append(said.text))

    async def open(self, url="/"):
        await self.page.goto(url if "://" in url else self._address + url)

    def button(self, words):
        """By the start of its label, or by its data."""
        by_data = self.page.locator(f'button[value="{words}"], button[value^="{words}:"]')
        return self.page.locator("button", has_text=re.compile(f"^{re.escape(words)}")).or_(by_data).first

    async def story(self):
        return await self.page.locator(".story").inner_text()

    async def join(self):
        if await self.button("language").count():
            await self.press("language")
        await self.press("agree")
        await self.press("stop")

    @asynccontextmanager
    async def turning(self):
        """Waits for the page that the block's move brings."""
        old = await self.page.query_selector("#page")
        yield
        await self.page.wait_for_function("(old) => !old.isConnected", arg=old)

    async def press(self, words):
        async with self.turning():
            await (await self._reached(self.button(words))).click()

    async def write(self, text):
        async with self.turning():
            await (await self._reached(self.page.locator("textarea"))).fill(text)
            await self.page.locator(".box button").click()

    async def look(self, screen):
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE_SCRIPT)
        self.faults += [f"{screen}: {fault}" for fault in await self.page.evaluate(_FAULTS)]
        if folder := os.environ.get("WATSONSON_SCREENSHOTS"):
            await self.page.screenshot(path=Path(folder, f"{self._name}-{screen}.png"), full_page=True)

    async def _reached(self, control):
        if not await control.is_visible():
            await self.page.locator("summary").click()
        return control


@asynccontextmanager
async def chromium():
    """Gives a function that opens a tab with cookies of its own."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Install Chromium to run the browser tests.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=[_ONLY_LOOPBACK])
        tabs = []

        async def new_tab(address, name, **device):
            page = await browser.new_page(**{"locale": "en", "reduced_motion": "reduce"} | device)
            page.set_default_timeout(300_000)  # a busy machine fails nothing
            tabs.append(Tab(page, address, name))
            return tabs[-1]

        yield new_tab
        await browser.close()
        assert [fault for tab in tabs for fault in tab.faults] == []
