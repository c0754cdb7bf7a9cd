// Plays each frame's sound straight after the last one's.
"use strict";

/** The seconds of sound that are kept in hand. Each gap adds a step. */
const LEAST_LEAD = 0.05;
const LEAD_STEP = 0.02;
const MOST_LEAD = 0.25;
/** A slow device keeps more: the browser's garbage collector stops the page for up to this many frames' work. */
const LONGEST_COLLECTION = 80;
/** For this many seconds after the sound begins, the game may still be catching up. */
const SETTLING = 0.5;
/** The game runs at most this much faster or slower to keep in step with the sound card. */
const MOST_DRIFT = 0.005;

class Sound {
  #sampleRate;
  /** @type {AudioContext | null} */
  #context = null;
  /** The sample at which the sound so far ends, by the context's clock, or null after a pause. @type {number | null} */
  #end = null;
  #began = 0;
  #leastLead = LEAST_LEAD;
  /** The seconds that a frame's work has lately taken. */
  #work = 0;
  #isWanted = true;

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#sampleRate = sampleRate;
  }

  /** A browser allows sound only after a key or a touch, so each of those calls this. */
  unlock() {
    if (!this.#isWanted || !window.AudioContext) return;
    // At the game's own rate the frames join exactly, and the browser resamples the whole.
    this.#context ??= new AudioContext({ sampleRate: this.#sampleRate, latencyHint: "interactive" });
    if (this.#context.state !== "running") void this.#context.resume();
  }

  /** @param {boolean} isWanted */
  setWanted(isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#end = null;
    void (isWanted ? this.#context?.resume() : this.#context?.suspend());
  }

  /** @param {number} seconds */
  allowForWork(seconds) {
    this.#work += (seconds - this.#work) / 64;
  }

  get #lead() {
    return Math.min(Math.max(this.#leastLead, LONGEST_COLLECTION * this.#work), MOST_LEAD);
  }

  /** Gives how fast the game should run for the sound in hand to stay as much as it is meant to be. */
  rate() {
    if (this.#context?.state !== "running" || this.#end === null) return 1;
    const inHand = this.#end / this.#sampleRate - this.#context.currentTime;
    return 1 + Math.max(-MOST_DRIFT, Math.min(MOST_DRIFT, (this.#lead - inHand) / 10));
  }

  /** @param {Int16Array} samples left and right in turn */
  play(samples) {
    const context = this.#context;
    const length = samples.length / 2;
    if (context?.state !== "running" || !this.#isWanted || length === 0) return;
    const now = context.currentTime * this.#sampleRate;
    if (this.#end !== null && this.#end < now) {
      this.#leastLead += LEAD_STEP;
      this.#end = null;
    }
    if (this.#end === null) {
      this.#end = Math.round(now + this.#lead * this.#sampleRate);
      this.#began = context.currentTime;
    }
    // Sound that would stay behind the picture is left out: that of the frames with which the game catches up after
    // a gap, and all of it while the sound card stalls.
    const spare = context.currentTime < this.#began + SETTLING ? LEAD_STEP : MOST_LEAD;
    if (this.#end > now + (this.#lead + spare) * this.#sampleRate) return;

    const buffer = context.createBuffer(2, length, this.#sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let at = 0; at < length; at++) channel[at] = samples[2 * at + side] / 32768;
    }
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(context.destination);
    source.start(this.#end / this.#sampleRate);
    this.#end += length;
  }
}
