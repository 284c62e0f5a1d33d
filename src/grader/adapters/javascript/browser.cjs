// The global names of a browser, with no page and no network behind them.
const { dirname, join } = require('node:path');
const { readSource } = require('./files.cjs');
const { readInput } = require('./interruptions.cjs');
const { relyOn, standInFor } = require('./stand-ins.cjs');
const { print } = require('./terminal.cjs');

const PAGE_NAMES =
  `document navigator location history screen $ jQuery Audio AudioContext Image Option
  Element HTMLElement customElements MutationObserver ResizeObserver getComputedStyle matchMedia
  speechSynthesis SpeechSynthesisUtterance addEventListener removeEventListener dispatchEvent
  scrollTo innerWidth innerHeight`.split(/\s+/);
const NETWORK_NAMES = ['XMLHttpRequest', 'WebSocket', 'EventSource', 'Worker'];
const LIBRARY_NAMES = ['_', 'React', 'ReactDOM', 'Vue', 'angular', 'Phaser', 'Swal', 'confetti'];
const LOAD_EVENTS = ['DOMContentLoaded', 'load'];

/** The global names that this file has made up, which a student's script may take for itself. */
const inventedNames = new Set();
const loadListeners = [];
let hasOtherListeners = false;

function defineGlobal(name, value) {
  inventedNames.add(name);
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}

function noteListener(name, method, [first, second]) {
  const isJQuery = name === '$' || name === 'jQuery';
  if (isJQuery && typeof first === 'function' && [undefined, 'ready'].includes(method)) {
    loadListeners.push(first);
  } else if (typeof second === 'function' && LOAD_EVENTS.includes(first)) {
    loadListeners.push(second);
  } else if (typeof second === 'function') {
    hasOtherListeners = true;
  }
}

function definePageName(name) {
  const onCall = (method, args) => noteListener(name, method, args);
  defineGlobal(name, standInFor('the web page', { isPage: true, onCall }));
}

/** The functions that a browser would call once the page had loaded. */
function takeLoadListeners() {
  const listeners = [...loadListeners.splice(0), globalThis.onload];
  globalThis.onload = null;
  return listeners.filter((listener) => typeof listener === 'function');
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

const isRemote = (address) => /^([a-z]+:)?\/\//i.test(address);

/** It serves the student's own files. Any other address fails, as it does when offline. */
async function fetchFile(address, main) {
  for (const folder of isRemote(address) ? [] : [dirname(main), process.cwd()]) {
    const text = readSource(join(folder, address));
    if (text !== undefined) {
      return { ok: true, status: 200, text: async () => text, json: async () => JSON.parse(text) };
    }
  }
  relyOn('the network');
  throw new TypeError('Failed to fetch');
}

function installBrowser(main) {
  PAGE_NAMES.forEach(definePageName);
  for (const name of NETWORK_NAMES) defineGlobal(name, standInFor('the network'));
  for (const name of LIBRARY_NAMES) defineGlobal(name, standInFor(name));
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
  };
  for (const [name, value] of Object.entries(others)) defineGlobal(name, value);
}

module.exports = {
  definePageName,
  installBrowser,
  inventedNames,
  isRemote,
  isWaitingForUser: () => hasOtherListeners,
  takeLoadListeners,
};
