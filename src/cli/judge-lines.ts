// `judge --lines`: a board on each line of input, and a verdict on each line of output.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Board } from '../board/board.js';
import { describeValue, fail, GridRulesError } from '../errors.js';
import { Game } from '../game/game.js';
import { judge } from '../game/judge.js';
import type { Rules } from '../game/rules.js';
import { describeFileError, UsageError } from '../grader/run/errors.js';
import { openInput } from '../grader/run/files.js';
import { checkLimit } from '../internal/checks.js';
import { parseJson } from '../internal/stored.js';
import { print } from './command.js';

/** Limit: characters in one line for `judge --lines`. */
const MAX_LINE_LENGTH = 1_000_000;

const LINE_END = /\r\n?|\n/;
const JSON_STRING = /^\s*"(?:[^"\\]|\\.)*"\s*$/;
const REPLACEMENT_CHARACTER = '\ufffd';

/** `read` gives the board in some text, and its rules. */
export async function judgeLines(
  path: string,
  encoding: string | undefined,
  read: (text: string) => { board: Board; rules: Rules },
): Promise<void> {
  function answer(line: string): object {
    try {
      const { board, rules } = read(boardText(line));
      // Almost any word could be read as a board of one row.
      if (board.rows === 1 && !line.includes('[[')) {
        fail(
          'invalid-board',
          `${describeValue(line)} has one row. Put / between rows, or nest lists.`,
        );
      }
      const { reason, ...verdict } = judge(board, rules);
      const legalMoves =
        verdict.status === 'playing' ? new Game(rules, { board }).legalMoves() : [];
      return { ...verdict, legalMoves, reason: reason ?? undefined };
    } catch (error) {
      if (error instanceof GridRulesError) return { error: error.message };
      throw error;
    }
  }
  for await (const lines of linesOf(path, encoding)) {
    for (const line of lines) await print(`${JSON.stringify(answer(line))}\n`);
  }
}

/** A list in JSON is read as any printed list is. A string in JSON may hold a board of several lines. */
function boardText(line: string): string {
  checkLimit(line.length, MAX_LINE_LENGTH, 'characters in a line');
  if (line.includes(REPLACEMENT_CHARACTER)) {
    fail('invalid-board', 'The line is not UTF-8. Name its encoding with --encoding.');
  }
  return JSON_STRING.test(line) ? String(parseJson(line)) : line;
}

/** The lines that each chunk of input completes. Of a line that is too long, only enough is kept to show that. */
async function* linesOf(path: string, encoding = 'utf-8'): AsyncGenerator<string[]> {
  const chunks = openInput(path);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  let endedInReturn = false;
  try {
    for await (const chunk of chunks) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding);
      const text = decoder.decode(chunk, { stream: true });
      const lines = (endedInReturn ? text.replace(/^\n/, '') : text).split(LINE_END);
      endedInReturn = text.endsWith('\r');
      lines[0] = unfinished.length > MAX_LINE_LENGTH ? unfinished : unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      yield lines;
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${describeFileError(error)}`);
  }
  if (unfinished !== '') yield [unfinished];
}
