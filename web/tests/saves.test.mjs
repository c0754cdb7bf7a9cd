// The battery save: in the browser's storage, and as an emulator's file.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  ROOT,
  installRefresh,
  launch,
  newTab,
  ordinaryBrowser,
  played,
  playthrough,
  scratch,
  serve,
  toehold,
  writePage,
} from "./support.mjs";

const [browser, port, onDisk] = [await launch(), await serve(), writePage("game")];
after(() => browser.close());

const site = `http://127.0.0.1:${port}`;
writeFileSync(
  join(scratch, "host.html"),
  `<link rel="icon" href="data:,"><iframe src="${site}/game/index.html" width="640" height="612"></iframe>`,
);

/** Opens a page whose screen is refreshed by hand, and gives the game's frame. */
async function open(page, address) {
  await page.goto(address);
  const game = page.frames().at(-1);
  await game.waitForFunction(() => window.isWaiting(), null, { polling: 20 });
  return game;
}

/** The title's menu offers Continue if there is a save. */
function titleScreen(game) {
  return game.evaluate(() => (window.refresh(90), document.querySelector("canvas").toDataURL()));
}

function playPastFirstExit(game) {
  return game.evaluate(
    (route) => ((window.spy.route = route), window.refresh(route.length)),
    playthrough().slice(0, 3000),
  );
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.dispatchEvent("#export-save", "click")]);
  return readFileSync(await download.path());
}

for (const [place, address] of [
  ["from disk", onDisk],
  ["in an iframe", `http://localhost:${port}/host.html`],
]) {
  test(`the save outlasts a reload ${place}`, async (test) => {
    const page = await newTab(test, ordinaryBrowser);
    await page.context().addInitScript(installRefresh);
    const fresh = await titleScreen(await open(page, address));
    assert.ok((await titleScreen(await open(page, address))) === fresh);
    await playPastFirstExit(await open(page, address));
    assert.ok((await titleScreen(await open(page, address))) !== fresh);
  });
}

/** Waits until the menu's message has these words. */
function told(page, words) {
  const has = (words) => document.querySelector("#menu-notice").textContent.includes(words);
  return page.waitForFunction(has, words, { polling: 20 });
}

async function assertHasNoSave(page) {
  await page.dispatchEvent("#export-save", "click");
  await told(page, "not saved yet");
}

test("a new upload has the save, and another game on the site does not", async (test) => {
  toehold("new", "other", "--from", "world");
  writePage("other-game", "other");
  writePage("second-upload");
  const page = await newTab(test, browser);
  await page.addInitScript(installRefresh);
  await playPastFirstExit(await open(page, `${site}/game/index.html`));
  const saved = await exported(page);
  await open(page, `${site}/other-game/index.html`);
  await assertHasNoSave(page);
  await page.setInputFiles("#save-file", { name: "first.sav", mimeType: "", buffer: saved });
  await told(page, "first.sav holds no save of this game");
  await open(page, `${site}/second-upload/index.html`);
  assert.ok(saved.equals(await exported(page)));
});

const stored = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/browser-1.json"), "utf8"));
const save = Buffer.from(stored["toehold:toehold:save"], "base64");

test("an emulator's save can be imported and that undone, and another file is refused", async (test) => {
  const page = await newTab(test, browser);
  await page.addInitScript(installRefresh);
  const fresh = await titleScreen(await open(page, onDisk));
  const importAndWait = async (buffer, words) => {
    await page.setInputFiles("#save-file", { name: "<b>.sav", mimeType: "application/octet-stream", buffer });
    await told(page, words);
  };
  await importAndWait(Buffer.from("some text"), "<b>.sav is no save");
  await importAndWait(Buffer.alloc(save.length, 0xff), "holds no save");
  await importAndWait(save, "imported");
  assert.ok(save.equals(await exported(page)));
  await page.dispatchEvent("#undo-import", "click");
  await assertHasNoSave(page);
  assert.ok((await titleScreen(await open(page, onDisk))) === fresh);
  await importAndWait(save, "imported");
  await open(page, onDisk);
  assert.ok(save.equals(await exported(page)));
});

test("a game that never saves offers no save", async (test) => {
  toehold("new", "untitled");
  const page = await newTab(test, browser);
  for (const [address, isOffered] of [
    [onDisk, true],
    [writePage("no-title", "untitled"), false],
    [writePage("demo", "other", "--level", "cove"), false],
  ]) {
    await page.goto(address);
    await played(page);
    await page.keyboard.press("m");
    assert.equal(await page.isVisible("#import-save"), isOffered);
  }
});

test("where storage is blocked, the game plays and says that it cannot save", async (test) => {
  const sandboxed = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="${site}/game/index.html"></iframe>`;
  writeFileSync(join(scratch, "sandbox.html"), sandboxed);
  const page = await newTab(test, browser);
  await page.goto(`${site}/sandbox.html`);
  await played(page.frames()[1], 30);
  assert.match(await page.frames()[1].textContent("#notice"), /cannot save/);
});

test("what the first page stored still opens", async (test) => {
  const page = await newTab(test, browser);
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await page.goto(onDisk);
  await played(page);
  assert.ok((await exported(page)).equals(save));
  const chosen = await page.locator("#menu input:checked").evaluateAll((inputs) => inputs.map((it) => it.value));
  assert.deepEqual(chosen, ["Grey"]);
});
