// The page of `demitasse trace`, in Chromium. scripts/test-trace-page runs this.
// With SCREENSHOTS set to a directory, it also leaves pictures there; seed.png is the README's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const fixtures = fileURLToPath(new URL("../../fixtures/trace", import.meta.url));
const directory = mkdtempSync(join(tmpdir(), "trace-page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(directory, { recursive: true });
});

/**
 * Traces a program, and gives the address of its page.
 * @param {string} name
 * @param {...string} words
 */
function record(name, ...words) {
  const file = join(directory, `${name}.html`);
  execFileSync(process.env.DEMITASSE ?? "demitasse", ["trace", "-o", file, ...words], { cwd: fixtures, stdio: "pipe" });
  return pathToFileURL(file).href;
}

/**
 * Opens a page for `use`, and fails on any message in the console and any request but the one for the page.
 * @param {string} address
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function visit(address, use, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, offline: true, ...options });
  /** @type {string[]} */
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(String(error.stack)));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.goto(address);
  assert.deepEqual(problems, []);
  await use(page);
  assert.deepEqual(problems, []);
  await page.close();
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = (page, selector) => page.locator(selector).allTextContents();

/**
 * Presses keys, and says where that has led: the method, the line and the offset.
 * @param {Page} page
 * @param {...string} keys
 */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return (await texts(page, ".frame:first-child > button > *")).join(" ");
}

/** @type {(page: Page, name: string) => Promise<unknown>} */
const picture = async (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

const [seed, tour] = [record("seed", "Seed"), record("tour", "Page")];

test("a link leads to a step, which shows its frame, its code and what has changed", async () => {
  const use = async (/** @type {Page} */ page) => {
    assert.equal(await press(page), "Seed.add line 5, pc 8");
    assert.deepEqual(await texts(page, ".frame:first-child .locals .value"), ["Seed#2", "10", "20", ""]);
    assert.deepEqual(await texts(page, ".frame:first-child .locals .name"), ["this", "i", "j", ""]);
    assert.deepEqual(await texts(page, ".frame:first-child .stack .taken .bits"), ["0x0000000a", "0x00000014"]);
    assert.deepEqual(await texts(page, "#now > *"), ["iadd", "Add two ints, wrapping on overflow.", "JVMS 6.5.iadd"]);
    assert.deepEqual(await texts(page, ".current .text"), ["int k = i + j;", "iadd "]);
    assert.deepEqual(await texts(page, ".related .op"), ["iload_1", "iload_2", "iadd", "istore_3"]);
    await picture(page, "seed");
    await page.click("#forward");
    assert.deepEqual(await texts(page, ".stack .changed .value"), ["30"]);
    await page.click("#forward");
    assert.deepEqual(await texts(page, "#frames .changed .name"), ["k"]);
    await page.waitForURL(/#step=16$/);
    await page.evaluate(() => (location.hash = "#step=end"));
    await page.getByText("The program ended with status 0").waitFor();
  };
  await visit(`${seed}#step=14`, use, { viewport: { width: 1240, height: 730 }, deviceScaleFactor: 1.25 });
});

test("keys step into, over and out, both ways, by instruction and by line", () =>
  visit(seed, async (page) => {
    assert.equal(await press(page, "ArrowLeft"), "Seed.main line 10, pc 0");
    assert.equal(await press(page, "n", "n", "n"), "Seed.main line 10, pc 7");
    assert.equal(await press(page, "p", "ArrowRight"), "Seed.<init> line 1, pc 0");
    assert.equal(await press(page, "o", "ArrowRight"), "Seed.add line 3, pc 0");
    assert.equal(await press(page, "l", "ArrowRight", "ArrowRight"), "Seed.add line 5, pc 6");
    assert.equal(await press(page, "ArrowLeft"), "Seed.add line 4, pc 3");
    assert.equal(await press(page, "u"), "Seed.main line 10, pc 7");
    assert.equal(await press(page, "n"), "Seed.main line 11, pc 11");
    assert.equal(await press(page, "Home", "End"), "");
    await page.locator("#slider").fill("8");
    assert.equal(await press(page, "l", "ArrowRight"), "Seed.add line 4, pc 3");
  }));

test("breakpoints stop a run, and the heap and the output go back and forth with it", () =>
  visit(tour, async (page) => {
    const line = (/** @type {number} */ number) => page.locator("#source .row").nth(number - 1);
    const numbers = () => texts(page, '.object[data-object^="long[]"] .element');
    await line(22).locator(".margin").click();
    assert.match(await press(page, "PageDown", "PageDown", "PageDown", "PageDown"), /main line 22/);
    assert.deepEqual(await texts(page, "#output"), ["fib(0) = 0\nfib(1) = 1\nfib(2) = 1\n"]);
    assert.deepEqual(await numbers(), ["00", "11", "21", "32"]);
    await page.click("#rewind");
    assert.deepEqual(await texts(page, "#output"), ["fib(0) = 0\nfib(1) = 1\n"]);
    assert.deepEqual(await numbers(), ["00", "11", "21", "30"]);
    assert.deepEqual(await texts(page, ".statics .fields > *"), ["calls", "5"]);
    await line(11).locator(".text").click();
    assert.equal(await press(page, "b", "PageDown"), "Page.fib line 11, pc 0");
    await page.locator(".frame > button").last().click();
    assert.deepEqual(await texts(page, "#bytecode .current .text"), ["invokestatic Page.fib"]);
  }));

test("a handler's exception and a subroutine's address are drawn", async () => {
  await visit(record("finally", "Finally"), async (page) => {
    await page.locator("#source .row").nth(17).locator(".text").click();
    assert.deepEqual(await texts(page, ".stack .changed .value"), ["ArithmeticException#2"]);
    assert.deepEqual(await texts(page, ".event b"), ["throw", "unwind", "resolve", "handler"]);
  });
  await visit(`${record("subroutine", "Subroutine.j")}#step=4`, async (page) => {
    assert.deepEqual(await texts(page, "#source .current .text"), ["astore_2"]);
    assert.deepEqual(await texts(page, ".stack .returnAddress .value"), ["6"]);
  });
});

test("names, strings, source and output from the program stay text", async () => {
  const name = "<img src=x onerror=pwned=1>";
  const file = join(directory, `${name}.j`);
  const method = `.method public static main([Ljava/lang/String;)V
    .var 0 is '${name}' [Ljava/lang/String; from Start to End
    Start:\n ldc "</script><!--<script>"\n putstatic '${name}/${name}' Ljava/lang/String;\n return\n End:\n.end method`;
  writeFileSync(file, `.class public '${name}'\n.field static '${name}' Ljava/lang/String;\n${method}\n`);
  const isHarmless = async (/** @type {Page} */ page) => {
    const found = await page.evaluate(() => [document.scripts.length, document.images.length, "pwned" in window]);
    assert.deepEqual(found, [2, 0, false]);
  };
  await visit(`${record("hostile", file)}#step=3`, async (page) => {
    assert.equal(await press(page), `${name}.main line 8, pc 5`);
    assert.deepEqual(await texts(page, ".locals .name"), [name]);
    assert.deepEqual(await texts(page, ".object .literal"), ['"</script><!--<script>"']);
    assert.equal(await page.title(), `${file} · demitasse trace`);
    await isHarmless(page);
  });
  await visit(`${tour}#step=end`, async (page) => {
    const printed = "</script><img src=x onerror='window.pwned = 1'>\u2028&amp; @TRACE@\n";
    assert.deepEqual(await texts(page, ".stderr"), [printed]);
    assert.match((await texts(page, "#source .text"))[3], /<\/script><script>window.pwned = 1<\/script> <!--/);
    await isHarmless(page);
  });
});

test("it fits a desk and a phone, in light and in dark", async () => {
  const background = (/** @type {Page} */ page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const backgrounds = new Set();
  for (const [name, width, height] of [["desk", 1440, 860], ["phone", 375, 760]]) {
    for (const colorScheme of ["light", "dark"]) {
      const use = async (/** @type {Page} */ page) => {
        await picture(page, `${name}-${colorScheme}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        const button = await page.locator("#forward").boundingBox();
        assert.ok(button.y + button.height <= height);
        const before = await background(page);
        await page.click("#theme");
        assert.notEqual(await background(page), before);
        backgrounds.add(before);
      };
      await visit(`${tour}#step=251`, use, { viewport: { width, height }, colorScheme });
    }
  }
  assert.equal(backgrounds.size, 2);
});

test("a page with no source, or with no step, still works", async () => {
  await visit(record("library", "--only", "java.util.ArrayList.add", "Page"), async (page) => {
    assert.match(await press(page, "n"), /^ArrayList.add/);
    assert.equal(await page.locator("#source").isVisible(), false);
    await picture(page, "no-source");
  });
  await visit(record("empty", "--only", "None", "Seed"), async (page) => {
    assert.equal(await press(page, "n", "b", "o"), "");
  });
});

test("a page is cut at 100,000 steps, and says so", async (context) => {
  await visit(`${record("long", "Loop", "10000")}#step=100000`, async (page) => {
    const opened = await page.evaluate(() => performance.getEntriesByType("navigation")[0].toJSON().loadEventEnd);
    context.diagnostic(`it opened in ${Math.round(opened)} ms`);
    assert.deepEqual(await texts(page, "#position"), ["Step 100,000 of 100,000"]);
    await press(page, "ArrowRight");
    assert.deepEqual(await texts(page, "#now"), ["The trace was cut at the limit, after 100000 steps."]);
  });
});
