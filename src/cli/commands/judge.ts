import { cellOf, symbolOf } from '../../board/cells.js';
import { parseBoard } from '../../parse/parse-board.js';
import type { Board } from '../../board/board.js';
import { compileRules } from '../../game/compile.js';
import { readPosition } from '../../game/position.js';
import { judge as judgeBoard, type Verdict } from '../../game/judge.js';
import { readRules } from '../../game/stored-rules.js';
import { layoutOf } from '../../board/layout.js';
import type { Rules } from '../../game/rules.js';
import { MAX_ASSIGNMENT_TEXT, MAX_BOARD_TEXT } from '../../internal/limits.js';
import { boardToText } from '../../render/text.js';
import { parseJson } from '../../internal/stored.js';
import { inARow } from '../../strategies/in-a-row.js';
import { printable } from '../../internal/text.js';
import { choiceOf, readArguments, wholeFlag, type Command } from '../arguments.js';
import { UsageError } from '../../runner/errors.js';
import { readText } from '../../runner/files.js';

const OPTIONS = {
  k: { type: 'string' },
  gravity: { type: 'boolean' },
  exact: { type: 'boolean' },
  misere: { type: 'boolean' },
  players: { type: 'string' },
  first: { type: 'string' },
  rules: { type: 'string' },
  empty: { type: 'string' },
  marks: { type: 'string' },
  format: { type: 'string' },
} as const;

interface RuleFlags {
  readonly k?: string;
  readonly gravity?: boolean;
  readonly exact?: boolean;
  readonly misere?: boolean;
  readonly players?: string;
  readonly first?: string;
}

const LONGEST_DEFAULT_LINE = 5;
const LARGEST_DRAWN_SIDE = 30;

export const judge: Command = {
  summary: 'Say who has won on a board, or why it is impossible',
  help: `gridrules judge [FILE] [options]

Reads a board, as a program printed it, from FILE or standard input. With no options, 6 rows by
7 columns is connect four, and on any other board a line as long as the shorter side wins, 5 at most.

  --k N          How many in a row win
  --gravity      Marks fall, as in connect four
  --exact        A longer run does not win
  --misere       Whoever completes a line loses
  --players N    The number of players (2)
  --first MARK   Who moved first, as a mark or a number (X)
  --rules FILE   Any rules, in their stored form, in place of the options above
  --empty TEXT   The symbol of an empty cell, where the text leaves that in doubt
  --marks A,B    The players' symbols, where they are not X and O, or 1 and 2
  --format NAME  text or json (text)

It exits with 1 if the board is impossible.`,

  run(args) {
    const { positionals, values } = readArguments(args, ['[FILE]'], OPTIONS);
    const { rules: rulesFile, empty, marks, format = 'text', ...flags } = values;
    const isJson = choiceOf({ text: false, json: true }, format, 'format');
    const firstFlag = Object.keys(flags).at(0);
    if (rulesFile && firstFlag) throw new UsageError(`--${firstFlag} cannot go with --rules.`);

    const symbols = marks?.split(',');
    const text = readText(positionals.at(0) ?? '-', MAX_BOARD_TEXT);
    const board = parseBoard(text, { empty, marks: symbols });
    const rules = rulesFile
      ? readRules(parseJson(readText(rulesFile, MAX_ASSIGNMENT_TEXT))).rules
      : rulesFor(board, flags, symbols);
    const verdict = judgeBoard(board, rules);

    if (isJson) {
      process.stdout.write(`${JSON.stringify(verdict)}\n`);
    } else {
      const isDrawable = Math.max(board.rows, board.cols) <= LARGEST_DRAWN_SIDE;
      const drawing = isDrawable ? `${boardToText(board, { wins: verdict.wins })}\n\n` : '';
      const needsFirst = !flags.first && isOutOfTurn(board, rules);
      const advice = needsFirst ? ' If someone else did, say so with --first.' : '';
      const words = describeVerdict(verdict, symbols) + advice;
      process.stdout.write(printable(`${drawing}${describeRules(rules)}\n${words}\n`));
    }
    return verdict.status === 'impossible' ? 1 : 0;
  },
};

/** The rules that the flags give. What they leave open is guessed from the board's size. */
function rulesFor(board: Board, flags: RuleFlags, symbols = ['X', 'O']): Rules {
  const { rows, cols, free, blocked } = layoutOf(board, board.marks);
  const isConnectFour = rows === 6 && cols === 7 && flags.k === undefined;
  const defaultK = isConnectFour ? 4 : Math.min(rows, cols, LONGEST_DEFAULT_LINE);
  const firstBySymbol = symbols.findIndex(
    (each) => each.toUpperCase() === flags.first?.toUpperCase(),
  );
  return {
    rows,
    cols,
    win: inARow(wholeFlag(flags.k, 'k') ?? defaultK, { exact: flags.exact }),
    gravity: flags.gravity ?? isConnectFour,
    misere: flags.misere,
    players: wholeFlag(flags.players, 'players'),
    first: firstBySymbol >= 0 ? firstBySymbol + 1 : wholeFlag(flags.first, 'first'),
    free: free.map((cell) => cellOf(cell, cols)),
    blocked: blocked.map((cell) => cellOf(cell, cols)),
  };
}

/** Whether the counts of marks rule out the player who is supposed to have moved first. */
function isOutOfTurn(board: Board, rules: Rules): boolean {
  const position = readPosition(compileRules(rules), board);
  return 'cause' in position && position.cause === 'turn-order';
}

function describeRules({ rows, cols, win, gravity, misere }: Rules): string {
  const parts = [`${rows}×${cols}`, win.name];
  if (gravity) parts.push('with gravity');
  if (misere) parts.push('misère');
  return `Rules: ${parts.join(', ')}.`;
}

function describeVerdict({ winner, turn, reason }: Verdict, symbols: string[] = []): string {
  const nameOf = (player: number): string => symbols.at(player - 1) ?? symbolOf(player);
  if (reason !== null) return `This board is impossible. ${reason}`;
  if (winner !== null) return `${nameOf(winner)} has won.`;
  if (turn !== null) return `Nobody has won yet, and it is ${nameOf(turn)}'s turn.`;
  return 'The game is a draw.';
}
