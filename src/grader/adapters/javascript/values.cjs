// Looks at the student's values, and turns them into data that JSON can carry.
const { inspect } = require('node:util');
const { oneLine } = require('./messages.cjs');
const { isStandIn, originOf, touch } = require('./stand-ins.cjs');

const MAX_VALUES = 250_000;
const MAX_DEPTH = 6;
const MAX_FIELDS = 8;
const MAX_STRING_LENGTH = 200_000;
const MAX_DESCRIPTION_LENGTH = 200;

const isObject = (value) => Object(value) === value && !isStandIn(value);
const isFunction = (value) => typeof value === 'function' && !isStandIn(value);
const sourceOf = (fn) => Function.prototype.toString.call(fn);
const isClass = (fn) => /^class\b/.test(sourceOf(fn));
const wordsIn = (source) => source.match(/[\w$]+/g) ?? [];

/** `check_winner` and `checkWinner` have the same plain form. */
const plain = (name) => name.replaceAll('_', '').toLowerCase();
const mentions = (source, name) => wordsIn(plain(source)).includes(plain(name));

/** It gives undefined for a variable whose declaration has not run, or a getter that throws. */
function read(holder, name) {
  try {
    return holder[name];
  } catch {
    return undefined;
  }
}

/** The names of an object's fields and methods, with those that it inherits from its own classes. */
function membersOf(object) {
  const names = [];
  const builtIn = [null, Object.prototype, Function.prototype, Array.prototype];
  for (let owner = object; !builtIn.includes(owner); owner = Object.getPrototypeOf(owner)) {
    if (!isStandIn(owner)) names.push(...Object.getOwnPropertyNames(owner));
  }
  return names;
}

/** The members of an object that are spelt like this name, with an exact spelling first. */
function spellingsIn(object, name) {
  const alike = membersOf(object).filter((other) => plain(other) === plain(name));
  return alike.sort((a, b) => Number(b === name) - Number(a === name));
}

function hasMethods(value) {
  if (!isObject(value)) return false;
  return isFunction(value) || membersOf(value).some((name) => isFunction(read(value, name)));
}

/** It is thrown, and caught in this file, when a value turns out not to be data. */
const NOT_DATA = Symbol('not data');

function byJson(first, second) {
  const [a, b] = [JSON.stringify(first), JSON.stringify(second)];
  return Number(a > b) - Number(a < b);
}

function convertPrimitive(value) {
  if (value === undefined || value === null) return null;
  if (typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (typeof value === 'string' && value.length <= MAX_STRING_LENGTH) return value;
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value);
  throw NOT_DATA;
}

function convertRecord(value, depth, budget) {
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const hasFewFields = entries.length > 0 && entries.length <= MAX_FIELDS;
  if (!hasFewFields || entries.some(([key]) => typeof key !== 'string')) throw NOT_DATA;
  return Object.fromEntries(entries.map(([key, field]) => [key, convert(field, depth, budget)]));
}

function convert(value, depth, budget) {
  budget.left--;
  if (budget.left < 0 || depth > MAX_DEPTH) throw NOT_DATA;
  if (isStandIn(value)) touch(originOf(value));
  if (typeof value !== 'object' || value === null) return convertPrimitive(value);
  if (value instanceof String || value instanceof Number || value instanceof Boolean) {
    return convertPrimitive(value.valueOf());
  }
  if (value instanceof Map || !(Symbol.iterator in value)) {
    return convertRecord(value, depth + 1, budget);
  }
  const items = [];
  for (const item of value) items.push(convert(item, depth + 1, budget));
  return value instanceof Set ? items.sort(byJson) : items;
}

/** Gives `{ value }`, or `{ described }` for what is not data, or is too large. */
function toData(value) {
  try {
    return { value: convert(value, 0, { left: MAX_VALUES }) };
  } catch (error) {
    if (error !== NOT_DATA) throw error;
    const text = isStandIn(value)
      ? `a value from ${originOf(value)}`
      : inspect(value, { maxArrayLength: 10 });
    return { described: oneLine(text).slice(0, MAX_DESCRIPTION_LENGTH) };
  }
}

/** Whether one and the same list appears twice in this one. */
function sharesRows(value) {
  const rows = Array.isArray(value)
    ? value.filter((row) => Array.isArray(row) || ArrayBuffer.isView(row))
    : [];
  return new Set(rows).size < rows.length;
}

module.exports = {
  hasMethods,
  isClass,
  isFunction,
  isObject,
  membersOf,
  mentions,
  plain,
  read,
  sharesRows,
  sourceOf,
  spellingsIn,
  toData,
  wordsIn,
};
