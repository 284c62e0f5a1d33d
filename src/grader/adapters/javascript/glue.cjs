// Loads the instructor's glue, gives it the global `student`, and decides whose fault an error is.
const { dirname } = require('node:path');
const { findInSubmission } = require('./find.cjs');
const { asLoading, Interruption } = require('./interruptions.cjs');
const { Loader, readSource } = require('./loader.cjs');
const { describeError, InvalidSource, Mismatch, placeOf, Stop } = require('./messages.cjs');
const { isStandIn, touch, trustVariable } = require('./stand-ins.cjs');
const { packages } = require('./submission.cjs');
const { parse, visit } = require('./syntax.cjs');
const { settle } = require('./time.cjs');
const { isFunction, plain, read, wordsIn } = require('./values.cjs');

/** Whether a value is only tested, as in `student.a ?? 0`, `student.a?.()` and `if (student.a)`. */
function isTested(node, parent) {
  if (parent.type === 'LogicalExpression') return parent.left === node;
  return parent.test === node || parent.optional || ['typeof', '!'].includes(parent.operator);
}

/**
 * Reads how the glue uses `student`. It gives the plain `names` that the glue may ask for and those
 * that it may have `assigned`, and the exact names that are `called` and that are `optional`.
 */
function usesIn(source) {
  const names = new Set(wordsIn(plain(source)));
  const uses = { names, assigned: new Set(), called: new Set(), optional: new Set() };
  function noteUse(node, ancestors) {
    if (node.name !== 'student') return;
    const [parent, member] = ancestors.slice(-3, -1);
    // As in `student[name] = board` and `Object.assign(student, { board })`.
    if (member.computed || member.arguments) uses.assigned = names;
    if (member.object !== node || member.computed) return;
    const { name } = member.property;
    if (isTested(member, parent)) uses.optional.add(name);
    else if (parent.callee === member && parent.type === 'CallExpression') uses.called.add(name);
    const isAssigned = parent.type === 'AssignmentExpression' && parent.left === member;
    if (isAssigned) uses.assigned.add(plain(name));
  }
  try {
    visit(parse(source), { Identifier: noteUse });
  } catch {
    // Loading the glue reports its syntax error.
  }
  return uses;
}

/** Whether some code reads a name that it declares nowhere. */
function usesUndeclared(source, name) {
  let isRead = false;
  let isDeclared = false;
  visit(parse(source), {
    Identifier: (node) => (isRead ||= node.name === name),
    VariablePattern(node, ancestors) {
      isDeclared ||= node.name === name && ancestors.at(-2).type !== 'AssignmentExpression';
    },
  });
  return isRead && !isDeclared;
}

class Glue {
  /** The places of the student's names that it has asked for. */
  places = new Map();
  /** It has taken something from the student in this request, or as it loaded. */
  hasUsedStudent = false;
  usedStudentToLoad = false;

  constructor(path) {
    this.path = path;
    this.loader = new Loader({ main: path, others: [], root: dirname(path) }, packages);
    this.uses = usesIn(readSource(path));
  }

  search(name) {
    const variable = findInSubmission(this.submission, name, false);
    const isUsable =
      variable && (!this.uses.called.has(name) || isFunction(read(variable.holder, variable.key)));
    return isUsable ? variable : (findInSubmission(this.submission, name, true) ?? variable);
  }

  /** Finds a name in the student's code. What the search looks at does not count as touched. */
  find(name) {
    const place = this.places.get(name) ?? asLoading(() => this.search(name));
    this.places.set(name, place);
    return place;
  }

  get(name) {
    const place = this.find(name);
    if (place === undefined) {
      if (this.uses.optional.has(name)) return undefined;
      throw new Mismatch('missing', `needs ${name}, which your code does not define`);
    }
    this.hasUsedStudent = true;
    const value = read(place.holder, place.key);
    if (isStandIn(value) || place.standIn) touch(place.standIn ?? name);
    if (isFunction(value)) return place.self && !value.prototype ? value.bind(place.self) : value;
    if (this.uses.called.has(name) && !isStandIn(value)) {
      throw new Mismatch('signature', `needs ${name} to be a function, and in your code it is not`);
    }
    return value;
  }

  set(name, value) {
    const place = this.find(name);
    const files = [...this.submission.files.values()];
    // A script may use a global that it has never declared.
    if (place === undefined && !files.some(({ source }) => usesUndeclared(source, name))) {
      throw new Mismatch('missing', `needs the variable ${name}, which your code does not define`);
    }
    const { holder, key } = place ?? { holder: globalThis, key: name };
    // An imported name is changed in the file that declares it.
    const isImported = files.some(({ imports }) => imports === holder);
    const declaring = isImported ? files.find(({ scope }) => key in scope) : undefined;
    try {
      (declaring?.scope ?? holder)[key] = value;
    } catch {
      throw new Mismatch('signature', `needs to change ${name}, which in your code is a constant`);
    }
    trustVariable(key);
  }

  async load(submission) {
    this.submission = submission;
    globalThis.student = new Proxy(Object.create(null), {
      get: (_, name) => (typeof name === 'symbol' || name === 'then' ? undefined : this.get(name)),
      has: (_, name) => typeof name === 'string' && this.find(name) !== undefined,
      set: (_, name, value) => {
        this.set(name, value);
        return true;
      },
    });
    try {
      this.file = this.loader.load(this.path);
      if (this.file.running) await settle(this.file.running);
    } catch (error) {
      throw this.stopForLoading(error);
    }
    this.usedStudentToLoad = this.hasUsedStudent;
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
    this.hasUsedStudent = this.usedStudentToLoad;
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
}

module.exports = { Glue };
