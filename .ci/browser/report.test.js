import assert from "node:assert/strict";
import { test } from "node:test";
import { withReport } from "./browser.js";

const HOSTILE = '</script><img src=x onerror="alert(1)"><!--';
const card = (name, oracle_text, set = "one") => ({ name, mana_cost: "{U}", type_line: "Instant", oracle_text, set });
const cards = [
  card("Peek Ahead", "Draw a card."),
  card("Typo Tide", "Destroy target creture.", "two"),
  card(HOSTILE, `Draw ${HOSTILE} ${"x".repeat(300)}`, HOSTILE),
  ...Array.from({ length: 70 }, (_, index) => card(`Filler ${index}`, "You gain 1 life.")),
];
const report = { args: ["-"], input: JSON.stringify(cards) };
const names = (page) => page.locator("#cards h3").allTextContents();

test("hostile text stays text, and nothing is requested", () =>
  withReport(report, async (page, incidents) => {
    assert.equal((await names(page))[2], HOSTILE);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.locator(".chart li").count(), 3);
    assert.deepEqual(incidents, []);
  }));

test("the keyboard reaches the search, the failing words and the IR", () =>
  withReport(report, async (page) => {
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await page.keyboard.type("creture");
    assert.deepEqual(await names(page), ["Typo Tide"]);
    assert.match(await page.locator("#cards mark").innerText(), /creture/);

    await page.keyboard.press("Control+a");
    await page.keyboard.type("peek");
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    assert.match(await page.locator("#cards details[open] pre").innerText(), /draw\(/);
  }));

test("a cause lists its cards, and a long list comes a page at a time", () =>
  withReport(report, async (page) => {
    assert.equal((await names(page)).length, 50);
    await page.click("#more");
    assert.equal((await names(page)).length, cards.length);
    await page.locator("tr", { hasText: "Typo Tide" }).locator("button").click();
    assert.deepEqual(await names(page), ["Typo Tide"]);
  }));

test("nothing overflows a phone's width", () =>
  withReport({ ...report, width: 360 }, async (page) => {
    await page.locator("summary").first().click();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }));
