// Opens `cardc report --format html` in Chromium. $CARDC is the program, and $CHROMIUM the browser.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const cardc = process.env.CARDC ?? fileURLToPath(new URL("../../target/debug/cardc", import.meta.url));

/**
 * @param {{args?: string[], input?: string, width?: number, height?: number}} options
 * @param {(page: import("playwright-core").Page, incidents: string[]) => Promise<void>} use
 *   `incidents` gathers every error, dialog and request for anything but the page.
 */
export async function withReport({ args = [], input = "", width = 1280, height = 800 }, use) {
  const folder = mkdtempSync(join(tmpdir(), "cardc-"));
  const file = join(folder, "report.html");
  writeFileSync(file, execFileSync(cardc, ["report", "--format", "html", ...args], { input, maxBuffer: 1 << 30 }));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
  try {
    const page = await browser.newPage({ viewport: { width, height } });
    /** @type {string[]} */
    const incidents = [];
    page.on("pageerror", (error) => incidents.push(error.message));
    page.on("dialog", (dialog) => (incidents.push(dialog.message()), dialog.dismiss()));
    page.on("request", (request) => request.isNavigationRequest() || incidents.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await use(page, incidents);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
