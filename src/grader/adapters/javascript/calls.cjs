// Makes the calls of one request, and says what came of them.
const { ASKED_FOR_INPUT, enterPhase, Interruption, state } = require('./interruptions.cjs');
const { describeError, Mismatch, oneLine } = require('./messages.cjs');
const { seed } = require('./random.cjs');
const { takeTouched, touch } = require('./stand-ins.cjs');
const { takePrinted } = require('./terminal.cjs');
const { dropTimers, settle } = require('./time.cjs');
const { isFunction, isObject, sharesRows, spellingsIn, toData } = require('./values.cjs');

const UNDEFINED_NAME = /^\S+(?= is not defined$)/;

function callMethod(target, object, args) {
  const { name, className } = target.callable;
  if (target.key === undefined || !(target.key in object)) {
    [target.key] = spellingsIn(object, name);
  }
  if (target.key === undefined) {
    throw new Mismatch('missing', `failed, as ${className} has no method called ${name}`);
  }
  const member = object[target.key];
  if (isFunction(member)) return member.apply(object, args);
  if (args.length === 0) return member;
  throw new Mismatch(
    'signature',
    `needs ${name} to be a method, but it is a field and takes no arguments`,
  );
}

/** An arrow function cannot be called with `new`, but may be a factory that returns the object. */
function construct({ fn, self, callable }, args) {
  const object = fn.prototype ? new fn(...args) : fn.apply(self, args);
  if (isObject(object)) return object;
  throw new Mismatch('signature', `needs ${callable.name} to be a class, but it makes no object`);
}

function callStep(target, object, args) {
  const { kind, name } = target.callable;
  if (kind === 'method') return callMethod(target, object, args);
  if (target.fn === undefined) {
    throw new Mismatch(
      'missing',
      `failed, as there is no ${kind === 'function' ? kind : 'class'} called ${name}`,
    );
  }
  const mismatch = target.mismatch ?? (Array.isArray(args[0]) && target.listMismatch);
  if (mismatch) throw new Mismatch('signature', mismatch);
  if (target.standIn) touch(target.standIn);
  return kind === 'constructor' ? construct(target, args) : target.fn.apply(target.self, args);
}

/** Code that catches an interruption, or leaves a question open, has still asked for input. */
function checkNotInterrupted() {
  if (state.phase !== 'calling') return;
  if (state.interruption) throw state.interruption;
  if (state.awaitsInput) throw new Interruption('input', ASKED_FOR_INPUT);
}

function describeResult(callable, result, args) {
  const outcome = toData(result);
  if (!callable.inspect) return outcome;
  outcome.argsAfter = args.map((arg) => toData(arg).value ?? null);
  if (sharesRows(result)) outcome.sharesRows = true;
  return outcome;
}

class Caller {
  constructor(targets, submission, glue) {
    Object.assign(this, { targets, submission, glue });
  }

  async answer({ id, steps }) {
    seed(id);
    dropTimers();
    takeTouched();
    this.glue?.beginRequest();
    const { outcome, failure } = await this.runSteps(steps);
    const standIn = takeTouched();
    const result = outcome ?? { error: this.callError(failure, steps, standIn) };
    if (takePrinted()) result.printed = true;
    if (standIn) result.standIn = standIn;
    return result;
  }

  /** Gives the last step's `outcome`, or the first `failure`. */
  async runSteps(steps) {
    let object;
    let outcome;
    for (const [step, [index, ...args]] of steps.entries()) {
      const target = this.targets[index];
      const isConstructor = target.callable.kind === 'constructor';
      enterPhase(isConstructor ? 'constructing' : 'calling');
      takePrinted();
      try {
        let result = callStep(target, object, args);
        if (result instanceof Promise) result = await settle(result);
        if (isConstructor) object = result;
        if (step === steps.length - 1) outcome = describeResult(target.callable, result, args);
        checkNotInterrupted();
      } catch (error) {
        return { failure: { error: state.interruption ?? error, step, target } };
      }
    }
    return { outcome };
  }

  callError({ error, step, target }, steps, standIn) {
    const callError = { kind: this.kindOf(error, standIn), text: describeError(error) };
    if (target.isGlue && this.glue.hasTripped(error)) {
      if (this.glue.isAtFault(error)) throw this.glue.fault(error);
      callError.text = `gave a value that the assignment could not use (${oneLine(error.message)})`;
    }
    return step === steps.length - 1 ? callError : { ...callError, step };
  }

  kindOf(error, standIn) {
    if (error instanceof Mismatch) return error.kind;
    if (error instanceof Interruption) return error.kind === 'endless' ? 'environment' : error.kind;
    if (error?.code === 'ENOENT') return 'environment';
    if (error instanceof ReferenceError) {
      const isLost = this.submission.mayHaveLost(UNDEFINED_NAME.exec(error.message)?.[0]);
      return standIn || isLost ? 'environment' : 'thrown';
    }
    if (error instanceof TypeError) return standIn ? 'environment' : 'type';
    return 'thrown';
  }
}

module.exports = { Caller };
