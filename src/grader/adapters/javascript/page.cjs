// The web page: the global names of a browser, with a stand-in behind them, and the student's HTML.
const { readdirSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { readInput } = require('./interruptions.cjs');
const { isRemote, locate, readSource } = require('./loader.cjs');
const { standInFor, touch } = require('./stand-ins.cjs');
const { print } = require('./terminal.cjs');

/** What a browser, or a common library on a page, gives a script. */
const PAGE_NAMES = `document navigator location history screen Audio AudioContext Image Option
  Element HTMLElement customElements MutationObserver ResizeObserver getComputedStyle matchMedia
  speechSynthesis SpeechSynthesisUtterance addEventListener removeEventListener dispatchEvent
  scrollTo innerWidth innerHeight XMLHttpRequest WebSocket EventSource Worker
  $ jQuery _ React ReactDOM Vue angular Phaser Swal confetti`.split(/\s+/);
const SCRIPT_TAG = /<script\b([^>]*)>([^]*?)<\/script/gi;
const LIBRARY = /\.min\.js$|\b(jquery|bootstrap|p5)\b[^/\\]*$/i;
/** Libraries that add only names which have stand-ins, or which no game logic uses. */
const HARMLESS_LIBRARY = /jquery|bootstrap|popper|fontawesome|tailwind/i;
const MAX_PAGES = 40;

/** The global names that the grader has defined, which a student's script may take for itself. */
const inventedNames = new Set();
const loadListeners = [];

function defineGlobal(name, descriptor) {
  inventedNames.add(name);
  Object.defineProperty(globalThis, name, { ...descriptor, configurable: true });
}

/** Sees `addEventListener('load', start)`, `$(start)` and `$(document).ready(start)`. */
function noteListener(name, [first, second]) {
  if (['DOMContentLoaded', 'load'].includes(first)) loadListeners.push(second);
  else if (['$', 'jQuery', 'ready'].includes(name)) loadListeners.push(first);
}

const pageStandIn = (name) => standInFor('the web page', noteListener, name);
const definePageName = (name) => defineGlobal(name, { value: pageStandIn(name), writable: true });

/** What a browser would call once the page had loaded. Some of these may not be functions. */
function takeLoadListeners() {
  const listeners = [...loadListeners.splice(0), globalThis.onload];
  globalThis.onload = null;
  return listeners;
}

/** Storage as it is on a first visit. */
function makeStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(String(key)) ?? null,
    setItem: (key, value) => void items.set(String(key), String(value)),
    removeItem: (key) => void items.delete(String(key)),
    clear: () => items.clear(),
  };
}

/** It serves the student's own files. Any other address fails, as it does when offline. */
async function fetchFile(address, main) {
  for (const folder of isRemote(address) ? [] : [dirname(main), process.cwd()]) {
    const text = readSource(join(folder, address));
    if (text !== undefined) {
      return { ok: true, status: 200, text: async () => text, json: async () => JSON.parse(text) };
    }
  }
  touch('the network');
  throw new TypeError('Failed to fetch');
}

function installPage(main) {
  PAGE_NAMES.forEach(definePageName);
  const others = {
    window: globalThis,
    self: globalThis,
    onload: null,
    alert: print,
    prompt: readInput,
    confirm: readInput,
    localStorage: makeStorage(),
    sessionStorage: makeStorage(),
    fetch: (address) => fetchFile(String(address), main),
    requestAnimationFrame: setImmediate,
    cancelAnimationFrame: clearImmediate,
  };
  for (const [name, value] of Object.entries(others)) defineGlobal(name, { value, writable: true });
}

/** Gives a page's `scripts` in order, whether it `lacksLibrary`, and its elements' `ids`. */
function readPage(page, candidate) {
  const html = (readSource(page) ?? '').replace(/<!--[^]*?-->/g, '');
  const scripts = [];
  let lacksLibrary = false;
  for (const [, attributes, source] of html.matchAll(SCRIPT_TAG)) {
    const address = /\bsrc\s*=\s*["']?([^"'>]+)/i.exec(attributes)?.[1].trim();
    if (address === undefined) {
      const isData = /json|importmap|template/i.test(attributes);
      if (!isData) scripts.push({ path: `${page} (script ${scripts.length + 1})`, source });
      continue;
    }
    const path = locate(address, page, candidate);
    if (path === candidate.main || (path && !LIBRARY.test(path))) scripts.push({ path });
    else lacksLibrary ||= !HARMLESS_LIBRARY.test(address);
  }
  const ids = [...html.matchAll(/\sid\s*=\s*["']?([\w$]+)["'\s>]/gi)].map(([, id]) => id);
  return { scripts, lacksLibrary, ids };
}

/**
 * Finds the page, in the main file's folder or one above it, that has a script tag for that file.
 * As in a browser, the ids of its elements become global names.
 */
function openPage(candidate, folder = dirname(candidate.main)) {
  const names = readdirSync(folder).filter((name) => /\.html?$/i.test(name));
  for (const name of names.sort().slice(0, MAX_PAGES)) {
    const page = readPage(join(folder, name), candidate);
    if (!page.scripts.some(({ path }) => path === candidate.main)) continue;
    page.ids.filter((id) => !(id in globalThis)).forEach(definePageName);
    return page;
  }
  return folder.length > candidate.root.length ? openPage(candidate, dirname(folder)) : undefined;
}

module.exports = {
  defineGlobal,
  installPage,
  inventedNames,
  LIBRARY,
  openPage,
  pageStandIn,
  takeLoadListeners,
};
