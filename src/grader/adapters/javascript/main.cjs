// The JavaScript adapter. It loads a student's code and calls it, as run/protocol.ts describes.
//
// To read it, start with submission.cjs, rewrite.cjs and guards.cjs, which get past whatever the code
// does as it loads. Then find.cjs and targets.cjs find what to call, and calls.cjs calls it.
const { readFileSync } = require('node:fs');
const { Caller } = require('./calls.cjs');
const { Glue } = require('./glue.cjs');
const { resume } = require('./interruptions.cjs');
const { InvalidSource, oneLine, readRequests, reply, say, Stop } = require('./messages.cjs');
const { installPage } = require('./page.cjs');
const { installRandom, seed } = require('./random.cjs');
const { Submission } = require('./submission.cjs');
const { findTargets } = require('./targets.cjs');
const { installTerminal } = require('./terminal.cjs');
const { installTimers, skipBusyWaiting } = require('./time.cjs');
const { plain } = require('./values.cjs');

const SEED_FOR_LOADING = -1;
/** Enough to see the student's line beneath a few calls to Node or to a package. */
const STACK_FRAMES = 30;
/** Ends a message that says that the student's code is not what the assignment describes. */
const NEXT_STEP =
  'For the instructor: To accept another name or shape, change the assignment file, or write "glue" (see "Anything else" in docs/grading.md).';

const { exit } = process;

function prepareSurroundings(main) {
  // What fails in a callback or a forgotten promise has no bearing on any answer.
  process.on('uncaughtException', () => {}).on('unhandledRejection', () => {});
  Error.stackTraceLimit = STACK_FRAMES;
  installTerminal();
  installTimers();
  skipBusyWaiting();
  installPage(main);
  installRandom();
  seed(SEED_FOR_LOADING);
}

async function serve({ candidate, callables, glue: gluePath }) {
  prepareSurroundings(candidate.main);
  const glue = gluePath ? new Glue(gluePath) : undefined;
  const names = [...callables.map(({ name }) => plain(name)), ...(glue?.uses.names ?? [])];
  const wanted = { names: new Set(names), assigned: glue?.uses.assigned ?? new Set() };
  const submission = new Submission(candidate, wanted);

  say('loading');
  await submission.loadAll();
  resume();
  await glue?.load(submission);
  const targets = await findTargets(callables, submission, glue);
  say('ready', JSON.stringify(targets.map(({ facts }) => facts)));

  const caller = new Caller(targets, submission, glue);
  for (const request of readRequests()) reply(request, await caller.answer(request));
}

function reportStop(error) {
  if (error instanceof Stop) {
    const text = oneLine(error.message);
    say(error.word, error.word === 'unrunnable' ? `${text} ${NEXT_STEP}` : text);
  } else if (error instanceof InvalidSource) {
    say('invalid', oneLine(error.message));
  } else {
    say('fault', oneLine(`The JavaScript adapter failed: ${error?.stack ?? error}`));
  }
}

// The student's code sees no arguments.
const [settingsPath] = process.argv.splice(2);
serve(JSON.parse(readFileSync(settingsPath, 'utf8')))
  .catch(reportStop)
  .finally(() => exit(0));
