// Loads the instructor's glue, gives it the global `student`, and decides whose fault an error is.
const { dirname } = require('node:path');
const { InvalidSource } = require('./compile.cjs');
const { doubtAbout, trust } = require('./doubts.cjs');
const { describeError, Mismatch, placeOf, Stop } = require('./errors.cjs');
const { readSource } = require('./files.cjs');
const { findInSubmission } = require('./find.cjs');
const { glueUses } = require('./glue-uses.cjs');
const { Interruption } = require('./interruptions.cjs');
const { Loader } = require('./loader.cjs');
const { namesIn } = require('./names.cjs');
const { isFunction, read } = require('./scopes.cjs');
const { isStandIn, relyOn } = require('./stand-ins.cjs');
const { settle } = require('./time.cjs');

class Glue {
  constructor(path) {
    this.path = path;
    this.loader = new Loader({ main: path, others: [], root: dirname(path) });
    this.uses = glueUses(readSource(path));
    this.places = new Map();
    /** The student's functions that the glue has taken. */
    this.functions = new Set();
    /** It has taken something from the student in this request, or as it loaded. */
    this.hasUsedStudent = false;
    /** What those two held once it had loaded. */
    this.afterLoading = undefined;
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
    // An imported name is changed in the file that declares it.
    const files = [...students.files.values()];
    const isImported = files.some(({ imports }) => imports === holder);
    const declaring = files.find(({ scope }) => Object.hasOwn(scope, key));
    const owner = isImported && declaring ? declaring.scope : holder;
    try {
      owner[key] = value;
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
    this.afterLoading = { functions: this.functions, hasUsedStudent: this.hasUsedStudent };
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
    this.functions = new Set(this.afterLoading.functions);
    this.hasUsedStudent = this.afterLoading.hasUsedStudent;
  }

  /** Whether the glue's own code failed, as opposed to passing an error on or throwing on purpose. */
  hasTripped(error) {
    const isOurs = error instanceof Interruption || error instanceof Mismatch;
    if (!(error instanceof Error) || isOurs || placeOf(error) !== undefined) return false;
    const place = placeOf(error, [...this.loader.files.keys()]);
    if (place === undefined) return false;
    const line = this.loader.files.get(place.path).source.split('\n')[place.line - 1];
    return (
      !line.includes(`new ${error.constructor.name}(`) && !line.includes(`throw ${error.name}(`)
    );
  }

  /** Once the glue has something from the student, it may have tripped over an odd value. */
  isAtFault(error) {
    return error instanceof ReferenceError || !this.hasUsedStudent;
  }

  /** What is missing behind the student's functions that the glue uses, if anything. */
  doubt() {
    return [...this.functions].map((fn) => doubtAbout(fn)).find(Boolean);
  }
}

module.exports = { Glue };
