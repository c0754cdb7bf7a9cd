// Measures the page in Chromium, on the built-in game's playthrough. docs/web.md has the figures.
//
//     node web/bench.mjs [FOLDER]
//
// FOLDER holds GB Studio's binjgb.js and binjgb.wasm, which are then timed in the same run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, newTab, played, playthrough, writePage } from "./tests/support.mjs";

const SLOWDOWN = 6;
const SECONDS = 60;
const ROUNDS = 5;

/** Runs in the page. Each player gives a function that plays a frame, and copies its picture and sound out. */
async function timeFrames([route, peerWasm, rounds]) {
  const [picture, sound] = [new Uint8Array(4 * 160 * 144), new Int16Array(16384)];
  const [game, Player] = (0, eval)("[GAME, Machine]");
  const ours = (showsAllSprites) => async () => {
    const machine = await Player.switchOn(game);
    return (buttons) => {
      sound.set(machine.step(buttons, showsAllSprites));
      picture.set(machine.paint());
    };
  };
  const binjgb = async () => {
    const bytes = (base64) => Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    const [peer, rom] = [await window.Binjgb({ wasmBinary: bytes(peerWasm) }), bytes(game.rom)];
    const place = peer._malloc(rom.length);
    peer.HEAPU8.set(rom, place);
    const emulator = peer._emulator_new_simple(place, rom.length, game.sampleRate, 4096, 0);
    peer._emulator_set_default_joypad_callback(emulator, peer._joypad_new());
    const setters = ["A", "B", "select", "start", "right", "left", "up", "down"].map((it) => peer[`_set_joyp_${it}`]);
    const [NEW_FRAME, SOUND_IS_FULL] = [1, 2];
    const copy = (to, from, count) => to.set(peer.HEAPU8.subarray(from, from + count));
    return (buttons) => {
      setters.forEach((set, bit) => set(emulator, (buttons >> bit) & 1));
      for (let events = 0; !(events & NEW_FRAME);) {
        events = peer._emulator_run_until_f64(emulator, peer._emulator_get_ticks_f64(emulator) + 4 * 70224);
        if (events & SOUND_IS_FULL) copy(sound, peer._get_audio_buffer_ptr(emulator), 2 * 4096);
      }
      copy(picture, peer._get_frame_buffer_ptr(emulator), picture.length);
    };
  };
  const players = { Toehold: ours(false), "Toehold, all sprites": ours(true), ...(peerWasm && { binjgb }) };
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, start] of Object.entries(players)) {
      const [play, began] = [await start(), performance.now()];
      route.forEach((buttons) => play(buttons));
      best[name] = Math.min(best[name] ?? Infinity, (1000 * (performance.now() - began)) / route.length);
    }
  }
  return best;
}

const [browser, address, route, endings] = [await launch(), writePage("game"), playthrough(), []];
const open = async (slowdown) => {
  const page = await newTab({ after: (end) => endings.push(end) }, browser);
  await page.addInitScript((route) => addEventListener("DOMContentLoaded", () => (window.spy.route = route)), route);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(address);
  await played(page);
  return page;
};

const timed = await open(1);
await timed.keyboard.press("m");
const peer = process.argv[2];
if (peer) await timed.addScriptTag({ path: join(peer, "binjgb.js") });
const peerWasm = peer && readFileSync(join(peer, "binjgb.wasm"), "base64");
for (const [name, time] of Object.entries(await timed.evaluate(timeFrames, [route, peerWasm, ROUNDS]))) {
  console.log(`${name}: ${time.toFixed(0)} microseconds a frame`);
}

await timed.close();

/** Plays in real time, prints how well that went, and gives the number of gaps in the sound. */
async function listen(slowdown) {
  const page = await open(slowdown);
  await played(page, 120);
  await page.keyboard.press("End");
  await played(page, 60);
  const look = () => page.evaluate(() => [performance.now(), window.spy.steps.length, window.spy.sounds.length]);
  const before = await look();
  await new Promise((resolve) => setTimeout(resolve, 1000 * SECONDS));
  const after = await look();
  const sounds = await page.evaluate(([first, last]) => window.spy.sounds.slice(first, last), [before[2], after[2]]);
  await page.close();
  const gaps = sounds
    .slice(1)
    .filter(({ when, now }, at) => when < now || when > sounds[at].when + sounds[at].seconds + 1e-6);
  const ahead = sounds.reduce((sum, { when, now }) => sum + when - now, 0) / sounds.length;
  const rate = (1000 * (after[1] - before[1])) / (after[0] - before[0]);
  console.log(
    `CPU at 1/${slowdown} for ${SECONDS} s: ${rate.toFixed(2)} frames a second; ` +
      `${gaps.length} gaps in the sound, of which ${(1000 * ahead).toFixed(0)} ms is in hand`,
  );
  return gaps.length;
}

const gaps = (await listen(SLOWDOWN)) + (await listen(1));
for (const end of endings) await end();
await browser.close();
process.exitCode = gaps > 0 ? 1 : 0;
