// Matches each callable that the assignment asks for with the code that serves it. A target has
// the `callable`, and if it was found, its function `fn`, the `self` to call it on, and `facts`.
// Its `mismatch` says why it cannot be called, and its `listMismatch` why it cannot be passed a list.
const { basename } = require('node:path');
const { findInGlue, findInSubmission } = require('./find.cjs');
const { Stop } = require('./messages.cjs');
const { ELEMENT } = require('./rewrite.cjs');
const { HOOKS, namesBoundBy, parseFunction, visit } = require('./syntax.cjs');
const values = require('./values.cjs');

const { isClass, isFunction, isObject, membersOf, plain, read, sourceOf, spellingsIn } = values;

const MAX_NAMES_LISTED = 10;
const EQUALITY = /^[=!]==?$/;

/**
 * Gives the names of a function's `parameters`, the names and `this.fields` that it uses from
 * `outside`, and how it treats its first parameter: `unread`, `compared` as a mark is, or `used`.
 */
function usesOf(tree) {
  const parameters = tree.params.flatMap(namesBoundBy);
  const used = new Set();
  const own = new Set();
  let isCompared = false;
  let isOpened = false;
  const isFirst = (node) => node.type === 'Identifier' && node.name === parameters[0];
  const isConstant = (node) => node.type === 'Literal' || node.name === 'undefined';
  visit(tree, {
    Identifier: ({ name }) => used.add(name),
    VariablePattern: ({ name }) => own.add(name),
    BinaryExpression({ left, operator, right }) {
      const sides = [left, right];
      isCompared ||= EQUALITY.test(operator) && sides.some(isFirst) && !sides.some(isConstant);
    },
    MemberExpression({ object, property }) {
      isOpened ||= isFirst(object);
      if (object.type === 'ThisExpression') used.add(`this.${property.name}`);
    },
    ForOfStatement: ({ right }) => (isOpened ||= isFirst(right)),
    SpreadElement: ({ argument }) => (isOpened ||= isFirst(argument)),
  });
  let first = used.has(parameters[0]) || used.has('arguments') ? 'used' : 'unread';
  if (isCompared && !isOpened) first = 'compared';
  return { parameters, first, outside: [...used].filter((name) => !own.has(name)) };
}

/** The student's variables and the fields of `self`, by the names with which code reads them. */
function variablesOf(submission, self) {
  const scopes = [...submission.files.values()].flatMap((file) => [
    file.scope,
    ...file.innerScopes.values(),
  ]);
  const entries = (holder, prefix) =>
    membersOf(holder).map((key) => [prefix + key, read(holder, key)]);
  return new Map([
    ...scopes.flatMap((scope) => entries(scope, '')),
    ...entries(self ?? {}, 'this.'),
  ]);
}

/** The likeliest list for a function to read in place of its argument. A helper could read any. */
function listReadBy(outside, variables, parameter) {
  const hasHelper = outside.some((name) => isFunction(variables.get(name)));
  const isParameter = (name) => plain(name).replace('this.', '') === plain(parameter);
  const lists = [...variables.keys()]
    .filter((name) => hasHelper || outside.includes(name))
    .filter((name) => Array.isArray(variables.get(name)) || isParameter(name));
  const isLikeParameter = (name) => plain(name).includes(plain(parameter));
  const isNotConstant = (name) => name !== name.toUpperCase();
  return lists.find(isLikeParameter) ?? lists.find(isNotConstant) ?? lists[0];
}

/** Looks for a function that reads a list of its own, and not the one that it is passed. */
function checkFirstParameter(target, submission) {
  const { callable, fn, self, facts } = target;
  const tree = parseFunction(sourceOf(fn));
  if (tree === undefined) return;
  const { parameters, first, outside } = usesOf(tree);
  if (first === 'used') return;
  const given = callable.parameters.map(({ name }) => name);
  const list = listReadBy(outside, variablesOf(submission, self), given[0]);
  if (list === undefined) return;
  if (first === 'unread') facts.readsGlobal = list;
  // The second case is `checkWinner(player)` with a global `board`.
  if (parameters.length === 0 || (first === 'compared' && plain(list).includes(plain(given[0])))) {
    const taken = parameters.length > 0 ? `(${parameters.join(', ')})` : 'no parameters';
    target.listMismatch = `passes (${given.join(', ')}), but ${facts.spelling} takes ${taken} and reads ${list} instead`;
  }
}

function targetAt(callable, { holder, key, self, spelling, standIn }) {
  const fn = holder[key];
  const target = {
    callable,
    fn,
    self,
    standIn,
    facts: { spelling, requiredParameters: fn.length },
  };
  if (callable.kind === 'function' && isClass(fn)) {
    target.mismatch = `needs ${spelling} to be a function, but it is a class`;
  }
  return target;
}

/** When one thing is asked for, a file that exports one function need not have named it. */
function soleExport({ module, program }, callable) {
  const fn = program.isModule ? read(module.exports, 'default') : module.exports;
  const isComponent = isFunction(fn) && sourceOf(fn).includes(ELEMENT);
  if (!isFunction(fn) || isComponent) return undefined;
  if (isClass(fn) !== (callable.kind === 'constructor')) return undefined;
  const isNamed = fn.name !== '' && !fn.name.startsWith(HOOKS);
  return { holder: { fn }, key: 'fn', spelling: isNamed ? fn.name : callable.name };
}

async function findTarget(callable, submission, glue, isOnlyOne) {
  const inGlue = glue && findInGlue(glue.file, callable.name);
  if (inGlue) return { ...targetAt(callable, inGlue), isGlue: true };
  let place = findInSubmission(submission, callable.name, true);
  if (place === undefined) {
    // The search may have started code that has yet to get as far as the definition.
    await submission.finishLoading();
    place = findInSubmission(submission, callable.name, true);
  }
  if (isOnlyOne) place ??= soleExport(submission.mainFile, callable);
  if (place === undefined) return { callable, facts: {} };
  const target = targetAt(callable, place);
  const takesArguments = callable.kind === 'function' && callable.parameters.length > 0;
  if (takesArguments && !target.mismatch) checkFirstParameter(target, submission);
  return target;
}

/** A method is looked up on each object, since a constructor may add it. These are only facts. */
function methodTarget(callable, owner) {
  const prototype = owner?.fn?.prototype;
  const [key] = isObject(prototype) ? spellingsIn(prototype, callable.name) : [];
  const method = key && read(prototype, key);
  const facts = isFunction(method) ? { spelling: key, requiredParameters: method.length } : {};
  return { callable, facts, isGlue: owner?.isGlue };
}

function nothingFound(callables, submission) {
  if (submission.syntaxErrors.length > 0) return new Stop('invalid', submission.syntaxErrors[0]);
  const expected = callables.map(
    ({ kind, name }) => `${kind === 'function' ? kind : 'class'} called ${name}`,
  );
  const { path, scope } = submission.mainFile;
  const defined = Object.keys(scope).filter(
    (name) => isFunction(read(scope, name)) && !name.startsWith(HOOKS),
  );
  const listed =
    defined.slice(0, MAX_NAMES_LISTED).join(', ') || 'no function or class at its top level';
  const text = `There is no ${[...new Set(expected)].join(', and no ')}. ${basename(path)} defines ${listed}.`;
  return new Stop('unrunnable', text);
}

/** It throws a Stop if none of the callables is there. */
async function findTargets(callables, submission, glue) {
  const standalone = callables.filter(({ kind }) => kind !== 'method');
  const isOnlyOne = new Set(standalone.map(({ name }) => name)).size === 1;
  const found = [];
  for (const callable of standalone) {
    found.push(await findTarget(callable, submission, glue, isOnlyOne));
  }
  if (found.every(({ fn }) => fn === undefined)) throw nothingFound(standalone, submission);
  return callables.map((callable) => {
    if (callable.kind !== 'method') return found[standalone.indexOf(callable)];
    const owner = found.find((other) => other.callable.name === callable.className);
    return methodTarget(callable, owner);
  });
}

module.exports = { findTargets };
