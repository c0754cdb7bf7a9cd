// Plays the files `rom` and `buttons` on the wasm, and prints a CRC-32 of each frame's pixels and of its samples.
// Its arguments are those of `set_marks`. src/engine/tests/wasm.rs runs it.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";

const { instance } = await WebAssembly.instantiate(readFileSync(new URL("../machine.wasm", import.meta.url)));
const wasm = instance.exports;
const bytes = (place, count) => new Uint8Array(wasm.memory.buffer, place, count);

const rom = readFileSync("rom");
bytes(wasm.make_room_for_rom(rom.length), rom.length).set(rom);
wasm.switch_on();
wasm.set_marks(...process.argv.slice(2).map(Number));

const lines = Array.from(readFileSync("buttons"), (buttons, frame) => {
  const count = wasm.step(buttons, Number(frame % 200 < 100));
  return `${crc32(bytes(wasm.paint(), 4 * 160 * 144))} ${crc32(bytes(wasm.samples(), 2 * count))}`;
});
console.log(lines.join("\n"));
