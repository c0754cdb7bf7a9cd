// Shows the picture as large as it fits, with every pixel the same size.
"use strict";

class GameScreen {
  #canvas = element("screen", HTMLCanvasElement);
  #stage = element("stage", HTMLElement);
  #context = this.#canvas.getContext("2d", { alpha: false });
  #image = new ImageData(SCREEN_WIDTH, SCREEN_HEIGHT);

  /** @param {string} title */
  constructor(title) {
    this.#canvas.setAttribute("aria-label", title);
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
    // Zooming changes the device's pixels to a CSS pixel.
    addEventListener("resize", () => this.#fit());
  }

  #fit() {
    const { width, height } = this.#stage.getBoundingClientRect();
    const most = Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT) * devicePixelRatio;
    const scale = (most < 1 ? most : Math.floor(most + 0.001)) / devicePixelRatio;
    /** @param {number} spare */
    const margin = (spare) => `${Math.floor((spare / 2) * devicePixelRatio) / devicePixelRatio}px`;
    Object.assign(this.#canvas.style, {
      width: `${SCREEN_WIDTH * scale}px`,
      height: `${SCREEN_HEIGHT * scale}px`,
      left: margin(width - SCREEN_WIDTH * scale),
      top: margin(height - SCREEN_HEIGHT * scale),
    });
  }

  /** @param {Uint8ClampedArray<ArrayBuffer>} pixels */
  show(pixels) {
    this.#image.data.set(pixels);
    this.#context?.putImageData(this.#image, 0, 0);
  }
}

function toggleFullscreen() {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => notify("The browser has refused fullscreen."));
}
