// Keys, touch and gamepads, from disk and in another site's iframe.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { BUTTONS, colours, held, launch, newTab, played, scratch, serve, writePage } from "./support.mjs";

const { a, b, select, start, right, left, up, down } = BUTTONS;
const [browser, port, onDisk] = [await launch(), await serve(), writePage("game")];
after(() => browser.close());

const iframe = `<iframe src="http://127.0.0.1:${port}/game/index.html" allow="autoplay; fullscreen; gamepad" style="border: 0; width: 100%; height: 90vh"></iframe>`;
const head = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
writeFileSync(join(scratch, "host.html"), `${head}<body style="margin: 0; height: 5000px">${iframe}`);

const PLACES = {
  "from disk": async (page) => (await page.goto(onDisk), page.mainFrame()),
  "in an iframe": async (page) => (await page.goto(`http://localhost:${port}/host.html`), page.frames()[1]),
};

for (const [place, open] of Object.entries(PLACES)) {
  test(`the game starts ${place}, takes keys, and has sound from the first of them`, async (test) => {
    const page = await newTab(test, browser);
    const game = await open(page);
    await played(game, 60);
    assert.equal((await colours(game)).length, 13);
    assert.equal(await game.evaluate(() => window.spy.sounds.length), 0);
    await page.mouse.click(200, 200);
    await game.waitForSelector("#click-hint", { state: "hidden" });

    const keys = {
      ArrowUp: up,
      ArrowDown: down,
      ArrowLeft: left,
      ArrowRight: right,
      w: up,
      s: down,
      a: left,
      d: right,
      x: a,
      k: a,
      Space: a,
      z: b,
      j: b,
      Enter: start,
      ShiftRight: select,
      PageDown: 0,
      End: 0,
    };
    for (const [key, button] of Object.entries(keys)) {
      await page.keyboard.down(key);
      assert.equal(await held(game), button, key);
      await page.keyboard.up(key);
    }
    assert.equal(await held(game), 0);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await game.waitForFunction(() => window.spy.isLoud);
  });

  for (const viewport of [
    { width: 390, height: 780 },
    { width: 780, height: 360 },
  ]) {
    test(`a thumb slides, and two press at once, ${place} at ${viewport.width}x${viewport.height}`, async (test) => {
      const page = await newTab(test, browser, { viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });
      const game = await open(page);
      await played(game);
      const session = await page.context().newCDPSession(page);
      const box = (selector) => game.locator(selector).boundingBox();
      const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
      const at = async (name) => middle(await box(`[data-button=${name}]`));
      const between = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
      const touch = async (type, ...points) => {
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map((point, id) => ({ ...point, id })),
        });
        await played(game);
        return held(game);
      };
      assert.equal(await touch("touchStart", await at("RIGHT")), right);
      assert.equal(await touch("touchMove", between(await at("RIGHT"), await at("UP"))), right | up);
      assert.equal(await touch("touchMove", await at("LEFT")), left);
      assert.equal(await touch("touchStart", await at("LEFT"), await at("B")), left | b);
      assert.equal(await touch("touchMove", await at("LEFT"), between(await at("A"), await at("B"))), left | a | b);
      assert.equal(await touch("touchMove", await at("DOWN"), await at("A")), down | a);
      assert.equal(await touch("touchEnd"), 0);
      assert.equal(await touch("touchStart", await at("START"), await at("SELECT")), start | select);
      assert.equal(await touch("touchEnd"), 0);
      assert.equal(await page.evaluate(() => scrollY), 0);
      await game.waitForFunction(() => window.spy.sounds.length > 0);

      const screen = await box("canvas");
      for (const part of [await box("#cross"), await box("#face"), await box("#start")]) {
        const isBeside = part.x + part.width <= screen.x || part.x >= screen.x + screen.width;
        assert.ok((isBeside || part.y >= screen.y + screen.height) && part.y + part.height <= viewport.height);
      }
    });
  }

  test(`a gamepad's buttons and stick work ${place}`, async (test) => {
    const page = await newTab(test, browser);
    const game = await open(page);
    const hold = async (pressed, axes) => {
      await game.evaluate(
        ([pressed, axes]) => {
          const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
          navigator.getGamepads = () => [null, { buttons, axes }];
        },
        [pressed, axes],
      );
      return held(game);
    };
    assert.equal(await hold([0, 9, 15], [0.1, -0.2]), a | start | right);
    assert.equal(await hold([2, 8], [-0.7, 0.7]), b | select | left | down);
    assert.equal(await hold([], [0, 0]), 0);
  });
}

test("a key that is held when the page loses the focus is let go", async (test) => {
  const page = await newTab(test, browser);
  const game = await PLACES["in an iframe"](page);
  await played(game);
  await page.mouse.click(200, 200);
  await page.keyboard.down("d");
  assert.equal(await held(game), right);
  await page.mouse.click(200, 700);
  assert.equal(await held(game), 0);
});
