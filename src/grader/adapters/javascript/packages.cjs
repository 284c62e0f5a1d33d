// Gives the modules that are not the student's own: Node's, and those from npm.
const { createRequire, isBuiltin } = require('node:module');
const { note } = require('./channel.cjs');
const { standInFor } = require('./stand-ins.cjs');
const { terminalModules } = require('./terminal.cjs');
const { timerModules } = require('./time.cjs');

/** A program may start a server or its own tests as it loads. Grading needs neither. */
const UNWANTED = ['http', 'https', 'http2', 'net', 'tls', 'dgram', 'dns', 'dns/promises', 'test'];

const provided = new Map(Object.entries({ ...terminalModules, ...timerModules }));
for (const name of UNWANTED) provided.set(name, standInFor(`node:${name}`));

/** React's hooks as they are the first time that a component is drawn. */
const react = {
  __esModule: false,
  Component: class {
    setState() {}
  },
  useState: (first) => [typeof first === 'function' ? first() : first, () => {}],
  useRef: (current) => ({ current }),
  useMemo: (compute) => compute(),
  useCallback: (callback) => callback,
  useEffect() {},
  memo: (component) => component,
};
provided.set('react', Object.setPrototypeOf(react, standInFor('react')));

/** Gives a package's exports, or undefined if it is not installed or cannot be required. */
function findPackage(specifier, from) {
  const name = specifier.replace(/^node:/, '');
  if (provided.has(name)) return provided.get(name);
  if (isBuiltin(specifier)) return require(specifier);
  try {
    return createRequire(from)(name);
  } catch {
    return undefined;
  }
}

function standInForPackage(name) {
  note(`The grader does not have the package ${name}, so it used one that does nothing.`);
  provided.set(name, standInFor(name));
  return provided.get(name);
}

module.exports = { findPackage, standInForPackage };
