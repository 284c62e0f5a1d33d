// Looks for a name in loaded code. What it finds is a place: the `holder` object and the `key` in
// it, the `self` on which to call it, and its `spelling` for feedback.
const { asLoading, resume } = require('./interruptions.cjs');
const { readSource } = require('./loader.cjs');
const { inventedNames } = require('./page.cjs');
const { standInFor } = require('./stand-ins.cjs');
const { HOOKS, nameOf, parseFunction, visit } = require('./syntax.cjs');
const values = require('./values.cjs');

const { isClass, isFunction, isObject, mentions, plain, read, sourceOf, spellingsIn } = values;

/** How many objects deep a function may be, as in `app.rules.checkWinner`. */
const MAX_NAMESPACE_DEPTH = 2;
const MAX_MEMBERS = 200;

const builtInGlobals = new Set(Object.keys(globalThis));

/** The one object that is made with each class or factory function. */
const instances = new Map();

function placesIn(holder, name, { self, prefix = '' } = {}) {
  return spellingsIn(holder, name).map((key) => ({ holder, key, self, spelling: prefix + key }));
}

/** A scope with what was put on `window`, or assigned without a declaration. */
function addedGlobals() {
  const added = {};
  for (const key of Object.keys(globalThis).filter((name) => !builtInGlobals.has(name))) {
    if (inventedNames.has(key)) continue;
    const set = (value) => Reflect.set(globalThis, key, value);
    Object.defineProperty(added, key, { get: () => globalThis[key], set, enumerable: true });
  }
  return added;
}

/** The objects, classes and functions that some scopes hold, nearest first, each with its path. */
function namespacesIn(scopes) {
  const prefixes = new Map();
  let level = scopes.map((scope) => [scope, '']);
  for (let depth = 0; depth < MAX_NAMESPACE_DEPTH; depth++) {
    const next = [];
    for (const [holder, prefix] of level) {
      for (const key of Object.keys(holder).slice(0, MAX_MEMBERS)) {
        const value = read(holder, key);
        const isList = Array.isArray(value) || ArrayBuffer.isView(value);
        if (!isObject(value) || isList || value === globalThis || prefixes.has(value)) continue;
        prefixes.set(value, key.startsWith(HOOKS) ? prefix : `${prefix}${key}.`);
        next.push([value, prefixes.get(value)]);
      }
    }
    level = next;
  }
  return prefixes;
}

/** Whether running a function would define a function with this name, as a variable or a member. */
function defines(fn, name) {
  const tree = mentions(sourceOf(fn), name) ? parseFunction(sourceOf(fn)) : undefined;
  if (tree === undefined) return false;
  const names = [];
  visit(tree, {
    Function(node, ancestors) {
      const parent = ancestors.at(-2);
      if (node !== tree) names.push(nameOf(node), nameOf(parent.left ?? parent));
    },
  });
  return names.some((each) => each !== undefined && plain(each) === plain(name));
}

/** Makes an object with a class or a factory function. Its constructor may need arguments. */
function makeInstance(maker) {
  resume();
  // A function that is not a class may take its parameters apart, as a React component does.
  const args = isClass(maker)
    ? []
    : Array(maker.length).fill(standInFor(`the arguments of ${maker.name}`));
  try {
    const object = maker.prototype ? new maker(...args) : maker(...args);
    return { object, isComplete: maker.length === 0 };
  } catch {
    return { object: Object.create(maker.prototype ?? null), isComplete: false };
  }
}

function* placesInInstances(file, makers, name) {
  for (const [maker, prefix] of makers) {
    const hasMethod = isObject(maker.prototype) && placesIn(maker.prototype, name).length > 0;
    if (!hasMethod && !defines(maker, name)) continue;
    if (!instances.has(maker)) {
      const instance = asLoading(() => makeInstance(maker));
      instances.set(maker, instance);
    }
    const { object, isComplete } = instances.get(maker);
    const call = `${hasMethod || isClass(maker) ? 'new ' : ''}${prefix.slice(0, -1)}()`;
    const places = isObject(object)
      ? placesIn(object, name, { self: object, prefix: `${call}.` })
      : [];
    for (const place of places) {
      const usesFields = isFunction(read(object, place.key)) && readsUnsetField(object, place.key);
      yield { ...place, standIn: usesFields && !isComplete ? call : undefined };
    }
    for (const scope of file.innerScopes.values()) yield* placesIn(scope, name);
  }
}

/** Whether a method reads a field of its object that has no value. */
function readsUnsetField(object, key) {
  const fields = [...sourceOf(object[key]).matchAll(/\bthis\.(\w+)/g)].map(([, field]) => field);
  return fields.some((field) => read(object, field) === undefined);
}

/** The places in one file that have this name, likeliest first. */
function* placesInFile(file, name, isCallable) {
  const { exports } = file.module;
  for (const scope of [file.scope, file.imports]) yield* placesIn(scope, name);
  if (isObject(exports)) yield* placesIn(exports, name, { self: exports });
  const hidden = [addedGlobals(), ...file.innerScopes.values()];
  for (const scope of hidden) yield* placesIn(scope, name);

  const roots = [file.scope, ...hidden, ...(isObject(exports) ? [exports] : [])];
  const namespaces = namespacesIn(roots);
  if (isFunction(exports) && !namespaces.has(exports)) namespaces.set(exports, `${exports.name}.`);
  for (const [holder, prefix] of namespaces) {
    yield* placesIn(holder, name, { self: holder, prefix });
  }
  const makers = [...namespaces].filter(([value]) => isFunction(value));
  if (isCallable) yield* placesInInstances(file, makers, name);
}

function findInFile(file, name, isCallable) {
  for (const place of placesInFile(file, name, isCallable)) {
    if (!isCallable || isFunction(read(place.holder, place.key))) return place;
  }
  return undefined;
}

function findInGlue(file, name) {
  const { exports } = file.module;
  const holders = [file.scope, file.imports, exports, exports?.default];
  const places = holders
    .filter(isObject)
    .flatMap((holder) => placesIn(holder, name, { self: holder }));
  return places.find(({ holder, key }) => isFunction(read(holder, key)));
}

/** Looks in the main file, then in what it loaded, and then in the student's other files. */
function findInSubmission(submission, name, isCallable) {
  for (const file of new Set([submission.mainFile, ...submission.files.values()])) {
    const place = findInFile(file, name, isCallable);
    if (place) return place;
  }
  for (const path of submission.others) {
    if (submission.files.has(path) || !mentions(readSource(path) ?? '', name)) continue;
    const file = submission.loadScript(path);
    const place = file && findInFile(file, name, isCallable);
    if (place) return place;
  }
  return undefined;
}

module.exports = { findInGlue, findInSubmission };
