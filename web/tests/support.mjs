// Builds pages with the `toehold` command, and opens them in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUTTONS = { a: 1, b: 2, select: 4, start: 8, right: 16, left: 32, up: 64, down: 128 };

export const scratch = mkdtempSync(join(tmpdir(), "toehold-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function toehold(...words) {
  execFileSync(process.env.TOEHOLD ?? join(ROOT, "target/debug/toehold"), words, { cwd: scratch });
}

/** Writes a page to a folder of that name, and gives its address on disk. */
export function writePage(name, ...words) {
  toehold("web", ...words, "-o", name);
  return pathToFileURL(join(scratch, name, "index.html")).href;
}

/** Gives the buttons of each frame of the built-in game's playthrough. */
export function playthrough() {
  const lines = readFileSync(join(ROOT, "content/built-in/tests/playthrough.input"), "utf8").split("\n");
  return lines
    .filter((line) => /^\d/.test(line))
    .flatMap((line) => {
      const [frames, held = ""] = line.split("#")[0].trim().split(" ");
      return Array(Number(frames)).fill(held.split("+").reduce((all, name) => all | BUTTONS[name], 0));
    });
}

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

/** Each context of this browser is like a private window, which denies storage to another site's iframe. */
export function launch() {
  return chromium.launch({ executablePath });
}

/** Stands for a browser with ordinary windows, each with a new profile that allows third-party cookies. */
export const ordinaryBrowser = {
  newContext() {
    const profile = mkdtempSync(join(scratch, "profile-"));
    mkdirSync(join(profile, "Default"));
    writeFileSync(join(profile, "Default/Preferences"), JSON.stringify({ profile: { cookie_controls_mode: 0 } }));
    return chromium.launchPersistentContext(profile, { executablePath });
  },
};

/** Serves the scratch folder on loopback. `localhost` and `127.0.0.1` are two sites to a browser. */
export async function serve() {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const server = createServer((request, response) => {
    const path = join(scratch, new URL(request.url, "http://localhost").pathname);
    response.writeHead(existsSync(path) ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" });
    response.end(existsSync(path) ? readFileSync(path) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return server.address().port;
}

/** Runs in the page before its own scripts, and notes in `spy` what reaches the machine and the sound card. */
function installSpy() {
  const spy = (window.spy = { steps: [], allSprites: null, route: null, sounds: [], isLoud: false });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const result = await instantiate(...given);
    const { exports } = result.instance;
    if (!exports.switch_on) return result;
    const step = (buttons, allSprites) => {
      spy.allSprites = allSprites;
      const frame = spy.steps.push(buttons) - 1;
      return exports.step(spy.route?.[frame] ?? buttons, allSprites);
    };
    return { instance: { exports: { ...exports, step } } };
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    spy.sounds.push({ when, now: this.context.currentTime, seconds: this.buffer.duration });
    spy.isLoud ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    start.call(this, when);
  };
}

/** Replaces the screen's refresh with `refresh(times, hertz)`, which takes no real time. */
export function installRefresh() {
  let [waiting, now] = [[], 0];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.isWaiting = () => waiting.length > 0;
  window.refresh = (times, hertz = 60) => {
    for (let count = 0; count < times; count++) {
      now += 1000 / hertz;
      waiting.splice(0).forEach((callback) => callback(now));
    }
  };
}

/** Gives a new tab with the spy in it. When the test ends, it must have logged no error and asked for nothing from afar. */
export async function newTab(test, browser, options = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(15_000);
  await context.addInitScript(installSpy);
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^(file:|blob:|data:|http:\/\/(localhost|127\.0\.0\.1):)/.test(request.url()) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** Waits until the machine has played some more frames. */
export async function played(frame, frames = 3) {
  const first = await frame.evaluate(() => window.spy.steps.length);
  await frame.waitForFunction((last) => window.spy.steps.length >= last, first + frames, { polling: 20 });
}

/** Gives the buttons that the machine is being given. */
export async function held(frame) {
  await played(frame);
  return frame.evaluate(() => window.spy.steps.at(-1));
}

/** Gives the different colours on the canvas, each as "red,green,blue". */
export function colours(frame) {
  return frame.evaluate(() => {
    const copy = new OffscreenCanvas(160, 144).getContext("2d");
    copy.drawImage(document.querySelector("canvas"), 0, 0);
    const { data } = copy.getImageData(0, 0, 160, 144);
    return [...new Set(Array.from({ length: 160 * 144 }, (_, at) => data.slice(4 * at, 4 * at + 3).join()))].sort();
  });
}
