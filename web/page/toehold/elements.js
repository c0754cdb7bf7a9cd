// Finds the page's elements, and shows messages in them.
//
// The page's scripts share one scope. They are not modules, which a page on disk cannot load.
"use strict";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

let noticeTimer = 0;

/**
 * Shows a message over the game for a while, and in the menu until the next one.
 * @param {string} text
 * @param {number} seconds
 */
function notify(text, seconds = 8) {
  const notice = element("notice", HTMLElement);
  notice.textContent = text;
  element("menu-notice", HTMLElement).textContent = text;
  clearTimeout(noticeTimer);
  if (Number.isFinite(seconds)) {
    noticeTimer = setTimeout(() => (notice.textContent = ""), 1000 * seconds);
  }
}
