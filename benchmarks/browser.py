"""How soon `certamen serve` answers in Chromium, for ten against ten. It needs Playwright."""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

SCENARIO = """\
rules: ars5
seed: 1
{field}
sides:
  covenant:
    - {{use: flambeau, at: [0, -12]}}
    - {{use: hunter, count: 2, at: [0, -9]}}
    - {{use: soldier, name: Grog, count: 7, at: [0, -5]}}
  raiders:
    - {{use: archer, count: 3, at: [0, 12]}}
    - {{use: soldier, name: Raider, count: 7, at: [0, 8]}}
"""
FIELDS = {
    "open plane": "",
    "walls": "field: {walls: [[[-20, 0], [-2, 0]], [[2, 0], [20, 0]]], pillars: [[5, 4], [-5, 4]]}",
}
CHANGES, ANSWERS = 12, 100

# From a click to the first frame that is drawn once something in `watched` has been replaced.
_TIMED = """([pressed, watched]) => new Promise((done) => {
  const began = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
  }).observe(document.querySelector(watched), { childList: true });
  document.querySelector(pressed).click();
})"""
_NEW_ODDS = """(pressed) => new Promise((done) => {
  const [began, odds] = [performance.now(), document.getElementById("odds")];
  let wasStale = false;
  new MutationObserver((_, observer) => {
    if (odds.classList.contains("stale")) return void (wasStale = true);
    if (!wasStale) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
  }).observe(odds, { attributeFilter: ["class"] });
  document.querySelector(pressed).click();
})"""


def _first_odds(page):
    """Each change comes while the odds of the last are still being worked on."""
    page.wait_for_selector("#at-risk")
    labels = [f"One {way} Raider" for way in ("fewer", "more")] * (CHANGES // 2)
    return [page.evaluate(_NEW_ODDS, f'[aria-label="{label}"]') for label in labels]


def _answers(page):
    """With the players' window open, and the chance of winning being worked on."""
    page.click("#play")
    page.click("#window")
    page.get_by_role("button", name="covenant", exact=True).click()
    page.bring_to_front()
    times = []
    while len(times) < ANSWERS and page.locator("#prompt button.primary").count():
        page.wait_for_timeout(300)
        times.append(page.evaluate(_TIMED, ["#prompt .primary", "#prompt"]))
    return times


def measures(folder):
    """Each measure, its milliseconds, and the most that it should take."""
    from playwright.sync_api import sync_playwright

    command = [sys.executable, "-m", "certamen", "serve", folder, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            with sync_playwright() as playwright:
                chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                for name, field in FIELDS.items():
                    Path(folder, f"{name}.yaml").write_text(SCENARIO.format(field=field))
                    page = chromium.new_context().new_page()
                    query = urlencode({"file": f"{name}.yaml"})
                    page.goto(f"{address.replace('/?', '/prepare?')}&{query}")
                    yield from _told(f"First odds after a change, {name}", _first_odds(page), 500)
                    yield from _told(f"An answer at the table, {name}", _answers(page), 100)
                    page.context.close()
        finally:
            server.terminate()


def _told(measure, times, most):
    yield f"{measure}, 10 v 10: median", median(times), most
    yield "The same, nine times in ten", quantiles(times, n=10, method="inclusive")[-1], most


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for measure, milliseconds, most in measures(scratch):
            print(f"{measure}: {milliseconds:.0f} ms (at most {most})")
