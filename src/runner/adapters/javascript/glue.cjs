// Loads the instructor's glue, gives it the global `student`, and decides whose fault an error is.
const { dirname } = require('node:path');
const { InvalidSource } = require('./compile.cjs');
const { doubtAbout, trust } = require('./doubts.cjs');
const { describeError, Mismatch, placeOf, Stop } = require('./errors.cjs');
const { readSource } = require('./files.cjs');
const { findInSubmission } = require('./find.cjs');
const { Interruption } = require('./interruptions.cjs');
const { Loader } = require('./loader.cjs');
const { namesIn, plain, tokensOf } = require('./names.cjs');
const { isFunction, read } = require('./scopes.cjs');
const { isStandIn, relyOn } = require('./stand-ins.cjs');
const { isOneOf } = require('./statements.cjs');
const { settle } = require('./time.cjs');
const { is, isCondition, walk } = require('./tokens.cjs');

/** Reads how the glue uses `student`: the `names` it may ask for, and which it assigns or tests. */
function scanGlue(source) {
  const uses = { names: new Set(), assigned: new Set(), called: new Set(), optional: new Set() };
  walk(tokensOf(source), (token, index, tokens) => {
    if (token.type === 'name' || token.type === 'property') uses.names.add(plain(token.text));
    if (isCondition(tokens, index) && token.children.length === 3) {
      uses.optional.add(token.children[2].text);
    }
    if (!is(token, 'student') || tokens[index + 2]?.type !== 'property') return;
    const name = tokens[index + 2].text;
    const next = tokens[index + 3];
    if (is(next, '=')) uses.assigned.add(plain(name));
    if (is(next, '(')) uses.called.add(name);
    const isTested = isOneOf(tokens[index - 1], ['typeof', '!']) && !isOneOf(next, ['(', '.', '[']);
    if (isTested || isOneOf(next, ['??', '||', '&&', '?.', '?'])) uses.optional.add(name);
  });
  return uses;
}

class Glue {
  constructor(path) {
    this.path = path;
    this.loader = new Loader({ main: path, others: [], root: dirname(path) });
    this.uses = scanGlue(readSource(path));
    this.places = new Map();
    /** The student's functions that the glue has taken. */
    this.functions = new Set();
    /** It has taken something from the student in this request, or as it loaded. */
    this.hasUsedStudent = false;
    this.keepsStudentsCode = false;
  }

  /** Finds a name in the student's code. One that is found is remembered. */
  find(students, name) {
    if (!this.places.get(name)) {
      const variable = findInSubmission(students, name, false);
      const isUsable =
        variable &&
        (!this.uses.called.has(name) || isFunction(read(variable.holder, variable.key)));
      this.places.set(
        name,
        isUsable ? variable : (findInSubmission(students, name, true) ?? variable),
      );
    }
    return this.places.get(name);
  }

  get(students, name) {
    const place = this.find(students, name);
    if (place === undefined) {
      if (this.uses.optional.has(name)) return undefined;
      throw new Mismatch('missing', `needs ${name}, which your code does not define`);
    }
    this.hasUsedStudent = true;
    const value = read(place.holder, place.key);
    if (isStandIn(value) || place.standIn) relyOn(place.standIn ?? name);
    if (isFunction(value)) {
      this.functions.add(value);
      return place.self && !value.prototype ? value.bind(place.self) : value;
    }
    if (this.uses.called.has(name) && !isStandIn(value)) {
      throw new Mismatch('signature', `needs ${name} to be a function, and in your code it is not`);
    }
    return value;
  }

  set(students, name, value) {
    const place = this.find(students, name);
    // A script may use a global that it has never declared.
    const isUsed = (file) => namesIn(file.source).free.includes(name);
    if (place === undefined && ![...students.files.values()].some(isUsed)) {
      throw new Mismatch('missing', `needs the variable ${name}, which your code does not define`);
    }
    const { holder, key } = place ?? { holder: globalThis, key: name };
    try {
      holder[key] = value;
    } catch {
      throw new Mismatch('signature', `needs to change ${name}, which in your code is a constant`);
    }
    trust(key);
  }

  async load(students) {
    globalThis.student = new Proxy(Object.create(null), {
      get: (_, name) =>
        typeof name === 'symbol' || name === 'then' ? undefined : this.get(students, name),
      has: (_, name) => typeof name === 'string' && this.find(students, name) !== undefined,
      set: (_, name, value) => {
        this.set(students, name, value);
        return true;
      },
    });
    try {
      this.file = this.loader.load(this.path);
      if (this.file.running) await settle(this.file.running);
    } catch (error) {
      this.loader.onFailure(error);
    }
    if (this.loader.failures.length > 0) throw this.stopForLoading(this.loader.failures[0]);
    this.keepsStudentsCode = this.hasUsedStudent;
  }

  stopForLoading(error) {
    if (error instanceof InvalidSource)
      return new Stop('fault', `The glue does not parse. ${error.message}`);
    const isStudents = error instanceof Mismatch || placeOf(error) !== undefined;
    if (isStudents || (error instanceof TypeError && this.hasUsedStudent)) {
      return new Stop('unrunnable', `The assignment's set-up ${describeError(error)}.`);
    }
    return this.fault(error);
  }

  fault(error) {
    return new Stop('fault', `The glue ${describeError(error, [...this.loader.files.keys()])}`);
  }

  beginRequest() {
    this.hasUsedStudent = this.keepsStudentsCode;
  }

  /** Whether an error from a call into the glue is its own mistake, and not one thrown on purpose. */
  isAtFault(error) {
    if (error instanceof Interruption || placeOf(error) !== undefined) return false;
    if (this.wasThrownOnPurpose(error)) return false;
    // Once it has something from the student, a TypeError may come from an odd value.
    return (
      error instanceof ReferenceError ||
      (error instanceof Error && !(error instanceof Mismatch) && !this.hasUsedStudent)
    );
  }

  wasThrownOnPurpose(error) {
    const place = placeOf(error, [...this.loader.files.keys()]);
    const line = place && this.loader.files.get(place.path).source.split('\n')[place.line - 1];
    const isOwnKind = [Error, undefined].includes(error?.constructor) && !error?.code;
    return isOwnKind || String(line).includes(`throw new ${error.constructor.name}`);
  }

  /** What is missing behind the student's functions that the glue uses, if anything. */
  doubt() {
    return [...this.functions].map((fn) => doubtAbout(fn)).find(Boolean);
  }
}

module.exports = { Glue };
