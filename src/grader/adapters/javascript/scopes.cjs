// The variables of the student's files. A scope is an object with a getter and a setter for each.
const { isClass, namesIn, sourceOf } = require('./names.cjs');
const { dismiss, isStandIn } = require('./stand-ins.cjs');

/** The scopes of the student's files, and of the functions in them that hold a wanted function. */
const studentScopes = [];

const isObject = (value) => Object(value) === value && !isStandIn(value);
const isFunction = (value) => typeof value === 'function' && !isStandIn(value);

/** It gives undefined for a variable whose declaration has not run, or a getter that throws. */
function read(scope, name) {
  try {
    const value = scope[name];
    // The adapter's own look at a stand-in is not a use of it.
    dismiss([value]);
    return value;
  } catch {
    return undefined;
  }
}

/** The scope in which code is most likely to find this name. */
function scopeWith(name) {
  return studentScopes.find((scope) => Object.hasOwn(scope, name));
}

function valueOf(name) {
  const scope = scopeWith(name);
  return scope && read(scope, name);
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

/** The methods with one of these names that a class, its instances or an object has. */
function methodsOf(owner, names) {
  if (!isObject(owner) || Array.isArray(owner)) return [];
  const holders = isObject(owner.prototype) ? [owner, owner.prototype] : [owner];
  return holders
    .flatMap((holder) => [...names].map((name) => name !== 'constructor' && read(holder, name)))
    .filter(isFunction);
}

/**
 * The student's variables that some code could use, itself or through the functions that it names.
 * It gives those that are `used`, and those that are `written`. `self` is the code's `this`.
 */
function reachOf(source, self) {
  const used = new Set();
  const written = new Set();
  const sources = new Set([source]);
  // A loop over a set also visits what is added on the way.
  for (const text of sources) {
    const names = namesIn(text);
    const variables = names.free.filter(scopeWith);
    for (const name of variables) used.add(name);
    for (const name of names.written) written.add(name);
    const values = variables.map(valueOf);
    const functions = values.filter((value) => isFunction(value) && !isClass(value));
    const methods = [self, ...values].flatMap((owner) => methodsOf(owner, names.properties));
    for (const fn of [...functions, ...methods]) sources.add(sourceOf(fn));
  }
  return { used, written };
}

module.exports = {
  isFunction,
  isObject,
  membersOf,
  reachOf,
  read,
  scopeWith,
  studentScopes,
  valueOf,
};
