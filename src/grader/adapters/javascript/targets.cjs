// Matches each callable that the assignment asks for with the code that serves it. A target has
// the `callable`, and if it was found, its function `fn`, the `self` to call it on, and `facts`.
// Its `mismatch` says why it cannot be called, and its `listMismatch` why it cannot be passed a list.
const { basename } = require('node:path');
const { HOOKS } = require('./edits.cjs');
const { Stop } = require('./errors.cjs');
const { findInGlue, findInSubmission } = require('./find.cjs');
const { isClass, namesIn, parametersOf, plain, sourceOf, spellingsOf } = require('./names.cjs');
const { finishLoading } = require('./page.cjs');
const { isFunction, isObject, membersOf, reachOf, read, valueOf } = require('./scopes.cjs');

const MAX_NAMES_LISTED = 10;

/** The list that a function reads in place of its argument: a global one, or one of its object's. */
function listReadBy(fn, self, parameter) {
  const globals = [...reachOf(sourceOf(fn), self).used];
  const fields = isObject(self) ? [...namesIn(sourceOf(fn)).properties] : [];
  const lists = [
    ...globals.filter(
      (name) => Array.isArray(valueOf(name)) || plain(name) === plain(parameter.name),
    ),
    ...fields
      .filter((name) => Array.isArray(read(self, name)) || plain(name) === plain(parameter.name))
      .map((name) => `this.${name}`),
  ];
  const isLikeParameter = (name) => plain(name).includes(plain(parameter.name));
  const isNotConstant = (name) => name !== name.toUpperCase();
  return lists.find(isLikeParameter) ?? lists.find(isNotConstant) ?? lists[0];
}

/** Looks for a function that reads a list of its own, and not the one that it is passed. */
function checkFirstParameter(target) {
  const { callable, fn, self, facts } = target;
  const { parameters, readsFirst, isFirstSimple } = parametersOf(fn);
  if (readsFirst && !isFirstSimple) return;
  const [first] = callable.parameters;
  const list = listReadBy(fn, self, first);
  if (list === undefined) return;
  if (!readsFirst) facts.readsGlobal = list;
  // The second case is `checkWinner(player)` with a global `board`.
  if (parameters.length === 0 || (isFirstSimple && plain(list).includes(plain(first.name)))) {
    const given = callable.parameters.map(({ name }) => name).join(', ');
    const taken = parameters.length > 0 ? `(${parameters.join(', ')})` : 'no parameters';
    target.listMismatch = `passes (${given}), but ${facts.spelling} takes ${taken} and reads ${list} instead`;
  }
}

function targetAt(callable, { holder, key, self, spelling, standIn }, isGlue) {
  const fn = holder[key];
  const target = {
    callable,
    fn,
    self,
    standIn,
    isGlue,
    facts: { spelling, requiredParameters: fn.length },
  };
  if (callable.kind !== 'function') return target;
  if (isClass(fn))
    return { ...target, mismatch: `needs ${spelling} to be a function, but it is a class` };

  if (!isGlue && callable.parameters.length > 0) checkFirstParameter(target);
  return target;
}

/** When one thing is asked for, a file that exports one function need not have named it. */
function soleExport(students, callable) {
  const file = students.files.get(students.candidate.main);
  const fn = file.defaultExport;
  if (!isFunction(fn) || sourceOf(fn).includes(`${HOOKS}.element`)) return undefined;
  if (isClass(fn) !== (callable.kind === 'constructor')) return undefined;
  const isNamed = fn.name !== '' && !fn.name.startsWith(HOOKS);
  return { holder: { fn }, key: 'fn', spelling: isNamed ? fn.name : callable.name };
}

async function findTarget(callable, students, glue, isOnlyOne) {
  const inGlue = glue && findInGlue(glue.file, callable.name);
  if (inGlue) return targetAt(callable, inGlue, true);
  let place = findInSubmission(students, callable.name, true);
  if (place === undefined) {
    // The search may have started code that has yet to get as far as the definition.
    await finishLoading(students);
    place = findInSubmission(students, callable.name, true);
  }
  if (isOnlyOne) place ??= soleExport(students, callable);
  return place ? targetAt(callable, place, false) : { callable, facts: {} };
}

/** A method is looked up on each object, since a constructor may add it. These are only facts. */
function methodTarget(callable, owner) {
  const prototype = owner?.fn?.prototype;
  const [key] = isObject(prototype) ? spellingsOf(callable.name, membersOf(prototype)) : [];
  const method = key && read(prototype, key);
  const facts = isFunction(method) ? { spelling: key, requiredParameters: method.length } : {};
  return { callable, facts, isGlue: owner?.isGlue };
}

function nothingFound(callables, students) {
  if (students.syntaxErrors.length > 0) return new Stop('invalid', students.syntaxErrors[0]);
  const expected = callables.map(
    ({ kind, name }) => `${kind === 'function' ? kind : 'class'} called ${name}`,
  );
  const { path, scope } = students.files.get(students.candidate.main);
  const defined = Object.keys(scope).filter(
    (name) => isFunction(read(scope, name)) && !name.startsWith(HOOKS),
  );
  const listed =
    defined.slice(0, MAX_NAMES_LISTED).join(', ') || 'no function or class at its top level';
  const text = `There is no ${[...new Set(expected)].join(', and no ')}. ${basename(path)} defines ${listed}.`;
  return new Stop('unrunnable', text);
}

/** It throws a Stop if none of the callables is there. */
async function findTargets(callables, students, glue) {
  const standalone = callables.filter(({ kind }) => kind !== 'method');
  const isOnlyOne = new Set(standalone.map(({ name }) => name)).size === 1;
  const found = [];
  for (const callable of standalone) {
    found.push(await findTarget(callable, students, glue, isOnlyOne));
  }
  if (found.every(({ fn }) => fn === undefined)) throw nothingFound(standalone, students);
  return callables.map((callable) => {
    if (callable.kind !== 'method') return found[standalone.indexOf(callable)];
    return methodTarget(
      callable,
      found.find((other) => other.callable.name === callable.className),
    );
  });
}

module.exports = { findTargets };
