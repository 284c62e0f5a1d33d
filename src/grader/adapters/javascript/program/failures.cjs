// Ends the run when the program does not catch an error, and says what that means.
const { basename, sep } = require('node:path');
const { inspect } = require('node:util');
const { oneLine } = require('../channel.cjs');
const { placeOf } = require('../errors.cjs');
const { end } = require('./streams.cjs');

const BROWSER_NAME = /^(document|window|localStorage|navigator|\$|jQuery)(?= is not defined$)/;
const MISSING_MODULE = /(?<=^Cannot find (?:module|package) ')[^']+/;

/** Gives the event, and its text. */
function explain(error) {
  if (!(error instanceof Error)) return ['crashed', `threw ${inspect(error)}`];
  const message = String(error.message);
  const [missing] = MISSING_MODULE.exec(message) ?? [];
  if (missing) return ['unrunnable', `It needs ${missing}, which the grader does not have.`];
  const [name] = BROWSER_NAME.exec(message) ?? [];
  if (name) return ['unrunnable', `It uses ${name}, so it needs a web page and not a console.`];
  return ['crashed', `threw ${error.name}: ${message}`];
}

function report(error, root) {
  const [event, text] = explain(error);
  const place = event === 'crashed' ? placeOf(error) : undefined;
  const where = place ? ` (${basename(place.path)}, line ${place.line})` : '';
  end(event, oneLine(text.replaceAll(root + sep, '')) + where);
}

/** `root` is the student's folder, whose path is left out of messages. */
function reportFailures(root) {
  // A program may have handlers of its own, and then it goes on.
  const isHandled = (event) => process.listenerCount(event) > 1;
  process.on('uncaughtException', (error) => {
    if (!isHandled('uncaughtException')) report(error, root);
  });
  process.on('unhandledRejection', (error) => {
    if (!isHandled('unhandledRejection')) throw error;
  });
}

module.exports = { reportFailures };
