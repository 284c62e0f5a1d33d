// Who has won? These are the tasks that return "winner", "status", "boolean" and "over".
import { FREE } from '../../board/marks.js';
import { range } from '../../internal/lists.js';
import { oneLine } from '../../internal/text.js';
import { hasWon } from '../../strategies/matcher.js';
import { namesCell } from '../assignment/parsed.js';
import { winsIn, type TestPosition } from '../positions/position.js';
import type { Section } from '../section.js';
import {
  answer,
  isAccepted,
  isAskedAbout,
  lastMoveOf,
  namePlayer,
  yesOrNo,
  type Question,
  type TaskType,
} from './task.js';

export const verdict: TaskType = {
  questions(section, positions) {
    const asked = positions
      .all(namesCell(section.args))
      .filter(({ position }) => isAskedAbout(section, position));
    return asked.flatMap(({ kind, position }) =>
      playersAskedAbout(section, position).map((player) => ({
        kind,
        position,
        player,
        cell: lastMoveOf(section, position),
        ...verdictOn(section, position, player),
      })),
    );
  },

  isRight: isAccepted,

  explain(section, { position, player }, _outcome, code) {
    if (position.status === 'playing') {
      const aside = wouldWinWithFreeCells(section, position)
        ? ': a pattern through a free space does not count'
        : '';
      return { because: `nobody has won yet${aside}` };
    }
    if (position.status === 'draw') return { because: 'the game is a draw' };
    const { compiled } = section.game;
    const { players, misere } = compiled.rules;
    const who = players > 1 ? namePlayer(section, position.lastMover, code) : 'the card';
    const pattern = oneLine(winsIn(compiled, position)[0].name);
    const parts = [`${who} has completed "${pattern}", shown in [ ]`];
    if (misere) parts.push('and so loses');
    if (section.task.returns === 'boolean' && player !== 0 && player !== position.winner) {
      parts.push(`and the call asks whether ${namePlayer(section, player, code)} has won`);
    }
    return { because: parts.join(', ') };
  },
};

/** Whether only the hard way stands between the last mover and a win. */
function wouldWinWithFreeCells({ game }: Section, position: TestPosition): boolean {
  const { rules, layout } = game.compiled;
  const player = position.lastMover;
  if (player === 0 || layout.free.length === 0) return false;
  const marks = position.marks.map((mark) => (mark === FREE ? player : mark));
  return hasWon(rules.win.matcherOn({ ...layout, free: [] }), marks, player);
}

/** With the last move, `player` is the one who made it. Without it, each player is asked about. */
function playersAskedAbout({ args, game }: Section, position: TestPosition): number[] {
  if (!args.includes('player')) return [0];
  return namesCell(args) ? [position.lastMover] : range(game.compiled.rules.players, 1);
}

export function verdictOn(
  section: Section,
  { status, winner }: Pick<TestPosition, 'status' | 'winner'>,
  player: number,
): Pick<Question, 'accepted' | 'meaning' | 'isPositive'> {
  const { returns } = section.task;
  if (returns === 'over') return yesOrNo(section, status !== 'playing');
  if (returns === 'boolean')
    return yesOrNo(section, player === 0 ? winner !== null : winner === player);
  if (winner !== null) return { ...answer(section, winner), isPositive: true };
  if (status === 'draw') return { ...answer(section, 'draw'), isPositive: returns === 'status' };
  return { ...answer(section, 'playing'), isPositive: false };
}
