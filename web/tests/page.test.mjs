// The page's speed, its picture and its menu.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  BUTTONS,
  colours,
  held,
  installRefresh,
  launch,
  newTab,
  played,
  ROOT,
  scratch,
  toehold,
  writePage,
} from "./support.mjs";

const [browser, onDisk] = [await launch(), writePage("game")];
after(() => browser.close());

test("it plays at true speed on any screen, and not while its tab is hidden", async (test) => {
  const page = await newTab(test, browser);
  await page.addInitScript(installRefresh);
  await page.goto(onDisk);
  await page.waitForFunction(() => window.isWaiting(), null, { polling: 20 });
  const framesIn = (seconds, hertz) =>
    page.evaluate(
      ([seconds, hertz]) => {
        const before = window.spy.steps.length;
        window.refresh(seconds * hertz, hertz);
        return window.spy.steps.length - before;
      },
      [seconds, hertz],
    );
  await framesIn(2, 60);
  for (const hertz of [30, 60, 120, 144]) assert.ok(Math.abs((await framesIn(20, hertz)) - 20 * 59.7275) <= 1, hertz);

  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  assert.equal(await framesIn(5, 60), 0);
  await setHidden(false);
  assert.ok(Math.abs((await framesIn(1, 60)) - 59) <= 1);
});

test("every pixel has the same size, and the picture is as large as that allows", async (test) => {
  for (const deviceScaleFactor of [1, 1.25, 3]) {
    const page = await newTab(test, browser, { deviceScaleFactor });
    await page.goto(onDisk);
    for (const [width, height] of [
      [640, 612],
      [1280, 720],
      [333, 700],
    ]) {
      await page.setViewportSize({ width, height });
      await played(page);
      const devicePixels = Math.round((await page.locator("canvas").boundingBox()).width * deviceScaleFactor);
      assert.equal(devicePixels, 160 * Math.floor(Math.min(width / 160, (height - 36) / 144) * deviceScaleFactor));
    }
  }
});

test("the menu pauses the game, works from the keyboard, and keeps its settings", async (test) => {
  const page = await newTab(test, browser);
  const spied = (name) => page.evaluate((name) => window.spy[name].length ?? window.spy[name], name);
  await page.goto(writePage("shades", join(ROOT, "tests/fixtures/project-1/built-in")));
  await played(page, 60);
  assert.equal(await spied("allSprites"), 1);
  await page.keyboard.press("m");
  const paused = await spied("steps");
  for (const key of ["ArrowDown", "Space", "ArrowDown", "Enter", "ArrowDown", "ArrowRight"])
    await page.keyboard.press(key);
  const grey = ["0,0,0", "173,170,173", "255,255,255", "82,85,82"];
  assert.deepEqual([await colours(page), await spied("steps")], [grey, paused]);
  await page.keyboard.press("Escape");
  assert.equal(await held(page), 0);

  await page.reload();
  await page.keyboard.press("x");
  await played(page, 60);
  assert.deepEqual([await colours(page), await spied("allSprites"), await spied("sounds")], [grey, 0, 0]);
});

test("Enter is Start again after the menu or fullscreen has been clicked", async (test) => {
  const page = await newTab(test, browser);
  await page.goto(onDisk);
  await played(page);
  await page.click("#open-menu");
  await page.click("#resume");
  await page.click("#toggle-fullscreen");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.down("Enter");
  assert.equal(await held(page), BUTTONS.start);
});

test("the title stays text, and the ROM is offered only if the maker says so", async (test) => {
  const title = `</title></script><img src=x onerror="alert(1)"> & 'Ünï' \${1}`;
  toehold("new", "mine");
  const manifest = join(scratch, "mine/game.toml");
  writeFileSync(
    manifest,
    readFileSync(manifest, "utf8").replace('"Mine"', () => `${JSON.stringify(title)}\nid = "mine"`),
  );
  toehold("build", "mine");
  const page = await newTab(test, browser);
  await page.goto(writePage("offered", "mine", "--offer-rom"));
  await played(page);
  await page.keyboard.press("m");
  assert.deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download-rom")]);
  assert.equal(download.suggestedFilename(), "mine.gbc");
  assert.ok(readFileSync(await download.path()).equals(readFileSync(join(scratch, "mine.gb"))));

  await page.goto(onDisk);
  await played(page);
  await page.keyboard.press("m");
  assert.deepEqual([await page.isVisible("#export-save"), await page.isVisible("#download-rom")], [true, false]);
});

test("a ROM that knows the Color is played in colour, and has no palettes to choose from", async (test) => {
  const rom = Buffer.alloc(0x8000);
  const sets = [
    [0x40, 0],
    [0x68, 0x80],
    [0x69, 31],
    [0x69, 0],
    [0x40, 0x91],
  ];
  rom.set([...sets.flatMap(([register, value]) => [0x3e, value, 0xe0, register]), 0x18, 0xfe], 0x100);
  rom[0x143] = 0xc0;
  writeFileSync(join(scratch, "red.gbc"), rom);
  const page = await newTab(test, browser);
  await page.goto(writePage("red", "red.gbc"));
  await played(page, 5);
  await page.keyboard.press("m");
  assert.deepEqual([await colours(page), await page.isVisible("#palettes")], [["255,0,0"], false]);
});
