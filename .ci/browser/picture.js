// Takes the README's picture: the bundled set, beside the faulty cards of the snapshots so that there is something to rank.
import { withReport } from "./browser.js";

const args = ["../../corpus/bundled/cards", "../../snapshots/tests/pinned/faulty.yaml"];
await withReport({ args, height: 760 }, async (page) => {
  await page.selectOption("#status", "unparsed");
  await page.locator("summary").nth(0).click();
  await page.screenshot({ path: "../../docs/report.png" });
});
