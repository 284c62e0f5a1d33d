// Random numbers that are the same on every run.

const RANGE = 2 ** 32;
/** An odd step, so that the counter takes every 32-bit value before it repeats. */
const GOLDEN_RATIO_STEP = 0x9e3779b9;

let key = 0;
let counter = 0;

/** The finaliser of MurmurHash3, in which each bit that goes in affects every bit that comes out. */
function mix(number) {
  const first = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

function nextWord() {
  counter = (counter + GOLDEN_RATIO_STEP) | 0;
  return mix(mix(counter) ^ key);
}

const random = () => nextWord() / RANGE;

function seed(number) {
  key = mix(number);
  counter = 0;
}

function randomInt(...bounds) {
  const [min, max] = bounds.length === 1 ? [0, bounds[0]] : bounds;
  return min + Math.floor(random() * (max - min));
}

function getRandomValues(array) {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  for (let index = 0; index < bytes.length; index++) bytes[index] = nextWord();
  return array;
}

/** Node's module takes time to load, so that waits until the code asks for it. */
function seededCrypto() {
  const crypto = require('node:crypto');
  crypto.randomInt = randomInt;
  crypto.webcrypto.getRandomValues = getRandomValues;
  return crypto;
}

function installRandom() {
  Math.random = random;
  Object.defineProperty(globalThis, 'crypto', { get: () => seededCrypto().webcrypto });
}

module.exports = { installRandom, seed, seededCrypto };
