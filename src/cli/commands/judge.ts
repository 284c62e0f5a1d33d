import { cellOf, symbolOf } from '../../board/cells.js';
import { parseBoard } from '../../parse/parse-board.js';
import { judge as judgeBoard } from '../../game/judge.js';
import { readRules } from '../../game/storage.js';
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
    const [string, boolean] = [{ type: 'string' }, { type: 'boolean' }] as const;
    const { positionals, values } = readArguments(args, ['[FILE]'], {
      k: string,
      gravity: boolean,
      exact: boolean,
      misere: boolean,
      players: string,
      first: string,
      rules: string,
      empty: string,
      marks: string,
      format: string,
    });
    const { rules: file, empty, marks, format = 'text', ...flags } = values;
    const isJson = choiceOf({ text: false, json: true }, format, 'format');
    if (file && Object.keys(flags).length > 0)
      throw new UsageError(`--${Object.keys(flags)[0]} cannot go with --rules.`);
    const board = parseBoard(readText(positionals.at(0) ?? '-', MAX_BOARD_TEXT), {
      empty,
      marks: marks?.split(','),
    });
    const { rows, cols, free, blocked } = layoutOf(board, board.marks);
    const symbols = marks?.toUpperCase().split(',') ?? ['X', 'O'];
    const isConnectFour = rows === 6 && cols === 7 && flags.k === undefined;
    const rules: Rules = file
      ? readRules(parseJson(readText(file, MAX_ASSIGNMENT_TEXT))).rules
      : {
          rows,
          cols,
          win: inARow(wholeFlag(flags.k, 'k') ?? (isConnectFour ? 4 : Math.min(rows, cols, 5)), {
            exact: flags.exact,
          }),
          gravity: flags.gravity ?? isConnectFour,
          misere: flags.misere,
          players: wholeFlag(flags.players, 'players'),
          first:
            symbols.indexOf(flags.first?.toUpperCase() ?? '') + 1 ||
            wholeFlag(flags.first, 'first'),
          free: free.map((cell) => cellOf(cell, cols)),
          blocked: blocked.map((cell) => cellOf(cell, cols)),
        };
    const verdict = judgeBoard(board, rules);
    const { status, winner, turn, reason, wins } = verdict;
    const nameOf = (player: number | null): string =>
      marks?.split(',').at((player ?? 1) - 1) ?? symbolOf(player ?? 1);
    const words = {
      won: `${nameOf(winner)} has won.`,
      draw: 'The game is a draw.',
      playing: `Nobody has won yet, and it is ${nameOf(turn)}'s turn.`,
      impossible: `This board is impossible. ${reason ?? ''}${!flags.first && reason?.includes('moves first') ? ' If someone else did, say so with --first.' : ''}`,
    }[status];
    const drawing = Math.max(rows, cols) <= 30 ? `${boardToText(board, { wins })}\n\n` : '';
    const game = `Rules: ${rows}×${cols}, ${rules.win.name}${rules.gravity ? ', with gravity' : ''}${rules.misere ? ', misère' : ''}.`;
    process.stdout.write(
      isJson ? `${JSON.stringify(verdict)}\n` : printable(`${drawing}${game}\n${words}\n`),
    );
    return status === 'impossible' ? 1 : 0;
  },
};
