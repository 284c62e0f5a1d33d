import { existsSync } from 'node:fs';
import type { Board } from '../board/board.js';
import { symbolOf } from '../board/marks.js';
import { compileRules } from '../game/compile.js';
import { judge as judgeBoard, type Verdict } from '../game/judge.js';
import { readRules } from '../game/load.js';
import { readPosition } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { checkEncoding, decodeStrictly } from '../grader/run/encoding.js';
import { UsageError } from '../grader/run/errors.js';
import { readInput } from '../grader/run/files.js';
import { readAssignmentText } from '../grader/run/read-suite.js';
import { parseJson, withErrorContext } from '../internal/stored.js';
import { oneLine, printable } from '../internal/text.js';
import {
  declaredEncoding,
  firstRecordIn,
  MAX_RECORD_TEXT,
  readRecords,
} from '../match/records/parse-records.js';
import { judgeRecord } from '../match/records/verdict.js';
import { isVariant } from '../match/variant.js';
import { plain } from '../match/variants/plain.js';
import { MAX_BOARD_TEXT, parseBoard } from '../parse/parse-board.js';
import { boardToText } from '../render/board-text.js';
import { choiceOf, EXIT_DONE, readArguments, type Command } from './command.js';
import { judgeLines } from './judge-lines.js';
import {
  checkGameName,
  describeRules,
  findGameName,
  GAME_NAMES,
  gameForRecord,
  rulesForBoard,
  usualSizeOf,
  type RuleFlags,
} from './judge-rules.js';

const OPTIONS = {
  variant: { type: 'string' },
  k: { type: 'string' },
  gravity: { type: 'boolean' },
  exact: { type: 'boolean' },
  misere: { type: 'boolean' },
  players: { type: 'string' },
  first: { type: 'string' },
  rules: { type: 'string' },
  empty: { type: 'string' },
  marks: { type: 'string' },
  lines: { type: 'boolean' },
  format: { type: 'string' },
  encoding: { type: 'string' },
} as const;

const EXIT_IMPOSSIBLE = 1;

const MAX_INPUT_BYTES = Math.max(MAX_BOARD_TEXT, MAX_RECORD_TEXT);

const LARGEST_DRAWN_SIDE = 30;

/** What the options ask for. At most one of `name` and `stored` is given. */
interface Request {
  readonly name: string | undefined;
  /** The rules in the file that --rules names. */
  readonly stored: Rules | undefined;
  readonly flags: RuleFlags;
  readonly isJson: boolean;
  /** The symbols of an empty cell and of the players, if the user has named them. */
  readonly empty: string | undefined;
  readonly symbols: string[] | undefined;
}

export const judge: Command = {
  summary: 'Say who has won on a board or in a game record, or what is illegal',
  help: `gridrules judge [FILE] [options]

Reads a board, as a program printed it, from FILE or standard input. With no options, 6 rows by
7 columns is connect four, and on any other board a line as long as the shorter side wins, 5 at most.

FILE may also be a record, in SGF, Piskvork's .psq or pente.org's text export. Name its game:
gridrules judge game.sgf --variant renju

  --variant NAME The game: gomoku (or freestyle), exact-gomoku (or standard), tic-tac-toe,
                 connect-four or mnk. For a record, also renju, caro, connect6, pente, ultimate,
                 pop-out, vanishing, wild, order-and-chaos, notakto, cube or score-four
  --k N          How many in a row win
  --gravity      Marks fall, as in connect four
  --exact        A longer run does not win
  --misere       Whoever completes a line loses
  --players N    The number of players (2)
  --first MARK   Who moved first, as a mark or a number (X, or in a record B)
  --rules FILE   Any rules, in their stored form, in place of the options above. Or a variant's name
  --empty TEXT   The symbol of an empty cell, where the text leaves that in doubt
  --marks A,B    The players' symbols, where they are not X and O, or 1 and 2
  --format NAME  text or json (text)
  --lines        Read one board from each line, as JSON or as text such as XX./OO./..., and answer
                 each at once with a line of JSON: status, winner, turn, wins and legalMoves, or error
  --encoding NAME
                 The encoding of a file that is not UTF-8, such as windows-1252 or gbk

It exits with 1 if the board is impossible, or a record has an illegal move. With --lines, it exits with 0.`,

  async run(args) {
    const { positionals, values } = readArguments(args, ['[FILE]'], OPTIONS);
    const { variant, rules, empty, marks, lines, format, encoding: given, ...flags } = values;
    const isJson = choiceOf({ text: false, json: true }, format ?? 'text', 'format');
    if (lines && format === 'text') throw new UsageError('--lines always writes JSON.');
    const encoding = checkEncoding(given);
    const { name, rulesFile } = chooseGame(variant, rules, flags);
    const stored = rulesFile ? await readRulesFile(rulesFile, encoding) : undefined;
    const request = { name, stored, flags, isJson, empty, symbols: marks?.split(',') };
    const path = positionals.at(0) ?? '-';
    if (lines) {
      await judgeLines(path, encoding, (text) => readBoard(text, request));
      return EXIT_DONE;
    }
    const bytes = await readInput(path, MAX_INPUT_BYTES);
    const text = decodeStrictly(bytes, path, encoding ?? declaredEncoding(bytes));
    return isRecordFile(path, text, name !== undefined)
      ? runOnRecords(text, request)
      : runOnBoard(text, request);
  },
};

/** A printed board may have any text round it, so a record later in the text counts only for a named game. */
function isRecordFile(path: string, text: string, isGameNamed: boolean): boolean {
  if (/\.(?:sgf|psq|pgn)$/i.test(path)) return true;
  const first = firstRecordIn(text.trimStart());
  return first !== undefined && (isGameNamed || first.offset === 0);
}

/** `--rules` takes a variant's name too, unless a file has that name. */
function chooseGame(
  variant: string | undefined,
  rules: string | undefined,
  flags: RuleFlags,
): { name: string | undefined; rulesFile: string | undefined } {
  if (variant !== undefined) {
    if (rules) throw new UsageError('--variant cannot go with --rules.');
    return { name: checkGameName(variant), rulesFile: undefined };
  }
  const name = rules && !existsSync(rules) ? findGameName(rules) : undefined;
  if (name || !rules) return { name, rulesFile: undefined };
  const firstFlag = Object.keys(flags).at(0);
  if (firstFlag) throw new UsageError(`--${firstFlag} cannot go with --rules.`);
  return { name: undefined, rulesFile: rules };
}

async function readRulesFile(path: string, encoding: string | undefined): Promise<Rules> {
  return readRules(parseJson(await readAssignmentText(path, encoding))).rules;
}

function readBoard(text: string, request: Request): { board: Board; rules: Rules } {
  const { name, stored, flags, empty, symbols } = request;
  const board = parseBoard(text, { empty, marks: symbols });
  return { board, rules: stored ?? rulesForBoard(board, name, flags, symbols) };
}

function runOnBoard(text: string, request: Request): number {
  const { symbols } = request;
  const { board, rules } = readBoard(text, request);
  const verdict = judgeBoard(board, rules);
  if (request.isJson) {
    process.stdout.write(`${JSON.stringify(verdict)}\n`);
  } else {
    const needsFirst = !request.flags.first && isOutOfTurn(board, rules);
    const advice = needsFirst ? ' If someone else did, say so with --first.' : '';
    const words = describeVerdict(verdict, symbols) + advice;
    process.stdout.write(
      printable(`${drawBoard(board, verdict)}${describeRules(rules)}\n${words}\n`),
    );
  }
  return verdict.status === 'impossible' ? EXIT_IMPOSSIBLE : EXIT_DONE;
}

export function drawBoard(board: Board, { wins }: Verdict): string {
  const isDrawable = Math.max(board.rows, board.cols) <= LARGEST_DRAWN_SIDE;
  return isDrawable ? `${boardToText(board, { wins })}\n\n` : '';
}

/** Whether the counts of marks rule out the player who is supposed to have moved first. */
function isOutOfTurn(board: Board, rules: Rules): boolean {
  const position = readPosition(compileRules(rules), board);
  return 'cause' in position && position.cause === 'turn-order';
}

function describeVerdict({ winner, turn, reason }: Verdict, symbols: string[] = []): string {
  const nameOf = (player: number): string => symbols.at(player - 1) ?? symbolOf(player);
  if (reason !== null) return `This board is impossible. ${reason}`;
  if (winner !== null) return `${nameOf(winner)} has won.`;
  if (turn !== null) return `Nobody has won yet, and it is ${nameOf(turn)}'s turn.`;
  return 'The game is a draw.';
}

function runOnRecords(text: string, { name, stored, flags, isJson }: Request): number {
  const records = readRecords(text, { usualSize: stored ?? usualSizeOf(name) });
  if (!name && !stored && Object.keys(flags).length === 0) {
    const advice = `Name them with --variant, and one of: ${GAME_NAMES.join(', ')}.`;
    throw new UsageError(`A record does not say its rules. ${advice}`);
  }
  let exitCode = EXIT_DONE;
  for (const [i, record] of records.entries()) {
    const title = `Game ${i + 1}`;
    const game = withErrorContext(title, () => stored ?? gameForRecord(record, name, flags));
    const verdict = withErrorContext(title, () =>
      judgeRecord(record, isVariant(game) ? game : plain(game)),
    );
    if (verdict.illegal) exitCode = EXIT_IMPOSSIBLE;
    if (isJson) {
      process.stdout.write(`${JSON.stringify(verdict)}\n`);
      continue;
    }
    const names = record.names.filter(Boolean).map(oneLine).join(' and ');
    const heading = names ? `${title}: ${names}` : title;
    const rules = isVariant(game)
      ? `Rules: ${record.rows}×${record.cols}, ${name}.`
      : describeRules(game);
    process.stdout.write(
      printable(`${i > 0 ? '\n' : ''}${heading}\n${rules}\n${verdict.message}\n`),
    );
  }
  return exitCode;
}
