/** `toehold web` writes this to `toehold/game.js`. */
declare const GAME: {
  id: string;
  title: string;
  offersRom: boolean;
  /** This is false if the game is known never to save. */
  saves: boolean;
  /** The four bytes by which a save names its game, or null for a ROM that Toehold did not build. */
  idHash: number[] | null;
  usesSelect: boolean;
  isInColour: boolean;
  sampleRate: number;
  /** Each colour is 0xRRGGBB, from the lightest to the darkest. */
  palettes: { name: string; colours: number[] }[];
  /** The arguments of `set_marks`, or null for a ROM that Toehold did not build. */
  marks: number[] | null;
  /** These two are in base64, since a page that is opened from disk cannot fetch a file. */
  rom: string;
  wasm: string;
};

/** The exports of `src/web/mod.rs`. */
interface MachineExports {
  memory: WebAssembly.Memory;
  make_room_for_rom(bytes: number): number;
  switch_on(): number;
  reset(): void;
  set_time(unixTime: number): void;
  set_marks(...addresses: number[]): void;
  set_shade(shade: number, colour: number): void;
  step(buttons: number, showsAllSprites: number): number;
  samples(): number;
  paint(): number;
  save_ram(): number;
  save_ram_bytes(): number;
}
