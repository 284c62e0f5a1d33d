// A terminal that shows nothing, and at which nobody types.
const { EventEmitter } = require('node:events');
const fs = require('node:fs');
const { countEffect, interrupt, readInput, state } = require('./interruptions.cjs');
const { standInFor } = require('./stand-ins.cjs');

const STDIN_NAMES = [0, '/dev/stdin', '/dev/tty'];
const INPUT_EVENTS = ['line', 'data', 'keypress', 'readable'];
const INPUT_PACKAGES = 'readline-sync inquirer @inquirer/prompts enquirer prompts prompt'.split(
  ' ',
);
/** The methods of those packages that only set them up. */
const SET_UP_METHODS = ['setDefaultOptions', 'start', 'registerPrompt', 'createPromptModule'];

let hasPrinted = false;

function print() {
  hasPrinted = true;
  countEffect();
}

/** Says whether anything has been printed since this was last called. */
function takePrinted() {
  const answer = hasPrinted;
  hasPrinted = false;
  return answer;
}

function awaitInput() {
  state.awaitsInput = true;
  if (state.phase === 'loading') state.isPartlyLoaded = true;
  return new Promise(() => {});
}

/** An emitter on which each of these methods does nothing. */
function emitterWith(methods) {
  const emitter = new EventEmitter().setMaxListeners(0);
  for (const method of methods.split(' ')) emitter[method] = () => emitter;
  return emitter;
}

function makeOutput() {
  const output = emitterWith('end clearLine cursorTo moveCursor');
  output.write = () => {
    print();
    return true;
  };
  return output;
}

/** It serves both as `process.stdin` and as an interface of readline. */
function makeInput() {
  const input = emitterWith('close pause resume prompt setPrompt setEncoding setRawMode write');
  input.on('newListener', (event) => {
    if (INPUT_EVENTS.includes(event)) awaitInput();
  });
  input[Symbol.asyncIterator] = () => ({ next: awaitInput });
  return Object.assign(input, { fd: 0, question: awaitInput, read: readInput });
}

function askUnlessSettingUp(method) {
  if (!SET_UP_METHODS.includes(method)) readInput();
}

const readline = emitterWith('clearLine clearScreenDown cursorTo moveCursor emitKeypressEvents');
Object.assign(readline, { createInterface: makeInput, promises: readline });

/** What the student's code gets in place of these modules, even if they are installed. */
const terminalModules = { readline, 'readline/promises': readline, 'prompt-sync': () => readInput };
for (const name of INPUT_PACKAGES) {
  terminalModules[name] = standInFor(name, askUnlessSettingUp);
}

function installTerminal() {
  for (const [name, method] of Object.entries(console)) {
    if (typeof method === 'function' && name !== 'Console') console[name] = print;
  }
  const streams = { stdin: makeInput(), stdout: makeOutput(), stderr: makeOutput() };
  for (const [name, value] of Object.entries(streams)) {
    Object.defineProperty(process, name, { value });
  }
  process.openStdin = () => streams.stdin;
  process.exit = () => interrupt('exit', 'called process.exit()');
  for (const name of ['readFileSync', 'readSync']) {
    const read = fs[name];
    fs[name] = (file, ...rest) => (STDIN_NAMES.includes(file) ? readInput() : read(file, ...rest));
  }
}

module.exports = { installTerminal, print, takePrinted, terminalModules };
