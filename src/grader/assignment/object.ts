// An assignment's `object`: how to make an instance of the student's class, and play a move on it.
import { checkKeys, checkList, throwInvalid } from '../../internal/checks.js';
import type { ArgumentName } from '../types.js';
import type { ParsedObject, SetupCall } from './parsed.js';
import { checkArguments, checkIdentifier } from './values.js';

/** Limit: calls in `object.setup`. Every case repeats them. */
const MAX_SETUP_CALLS = 20;

/** What can be passed before the first move. */
const OPENING_ARGUMENTS: readonly ArgumentName[] = ['rows', 'cols', 'k', 'board', 'player'];
const PLAY_ARGUMENTS: readonly ArgumentName[] = [
  'row',
  'col',
  'move',
  'index',
  'player',
  'rows',
  'cols',
  'k',
];

export function readObject(object: unknown): ParsedObject {
  const given = checkKeys(object, 'object', ['class', 'new', 'setup', 'play']);
  const play = checkKeys(given.play, 'object.play', ['function', 'args']);
  return {
    className: checkIdentifier(given.class, 'object.class'),
    constructorArgs: checkArguments(given.new ?? [], 'object.new', OPENING_ARGUMENTS),
    setup: readSetup(given.setup ?? []),
    playMethod: checkIdentifier(play.function, 'object.play.function'),
    playArgs: checkArguments(play.args ?? ['row', 'col'], 'object.play.args', PLAY_ARGUMENTS),
  };
}

function readSetup(setup: unknown): SetupCall[] {
  const calls = checkList(setup, 'object.setup');
  if (calls.length > MAX_SETUP_CALLS) {
    throwInvalid('object.setup', `a list of ${MAX_SETUP_CALLS} calls at most`, calls);
  }
  return Array.from(calls, (call, index) => {
    const place = `object.setup[${index}]`;
    const given = checkKeys(call, place, ['function', 'args']);
    return {
      method: checkIdentifier(given.function, `${place}.function`),
      args: checkArguments(given.args ?? [], `${place}.args`, OPENING_ARGUMENTS),
    };
  });
}
