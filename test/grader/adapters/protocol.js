// The runner's side of the protocol, for tests that drive an adapter directly.
import * as processes from '../../../src/grader/run/processes.js';

/** One line for each list of steps. */
export const writeRequests = (requests) =>
  requests.map((steps, id) => `${JSON.stringify({ id, steps })}\n`).join('');

/** Gives the outcomes, the notes, and each other line's text under its first word. */
export function readReplies(output) {
  const replies = { outcomes: [], notes: [] };
  for (const line of output.trimEnd().split('\n')) {
    const [, word, sign, text] = /^@gridrules (\w+) ?(?:([=:]) )?(.*)$/.exec(line);
    if (sign === '=') replies.outcomes.push({ value: JSON.parse(text) });
    else if (sign === ':') replies.outcomes.push(JSON.parse(text));
    else if (word === 'note') replies.notes.push(text);
    else replies[word] = word === 'ready' ? JSON.parse(text) : text;
  }
  return replies;
}

/** Runs a compiler for a language that is being set up. */
export const runTool = (command, cwd, env) =>
  processes.runTool({ command, cwd, env: { ...process.env, ...env } });
