// A match in players' words. `variant` is an entry of VARIANTS, and `nameOf` names a seat.
import { findWins, inARow } from 'gridrules';
import { foulAt } from 'gridrules/match';
import { capturedCells, forbiddenCells } from './overlays.js';

const FOULS = {
  overline: 'Black may not make an overline: six or more in a row.',
  'double-four': 'Black may not make two fours at once. A four is a line one stone short of five.',
  'double-three':
    'Black may not make two open threes at once. An open three is one stone short of a four with both ends free.',
};

export const otherSeat = (seat) => (seat === 1 ? 2 : 1);
export const describeCell = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;

/** What a player plays with, such as "Black", and in Pente what they have captured. */
export function describeSeat(match, variant, seat) {
  if (variant.hasChoiceOfMark) return variant.roles?.[seat - 1] ?? variant.marks.join(' or ');
  // A seat is not a colour: after a swap, player 2 may be black.
  const mark = match.markOf(seat);
  if (mark === null) return 'No colour yet';
  const colour = variant.marks[mark - 1];
  const captures = match.snapshot().view?.captures;
  return captures ? `${colour} · ${captures[mark]} of 5 pairs` : colour;
}

export function describeEnding(match, variant, nameOf) {
  const { winner, reason } = match.result();
  if (reason === 'resignation') return `${nameOf(otherSeat(winner))} resigned.`;
  if (reason === 'pattern' && 'pop' in match.lastMove) return describeLastPop(match, nameOf);
  return variant.endings[reason] ?? 'There is no move left.';
}

/** The discs that fall after a pop can make four in a row for either player, or for both. */
function describeLastPop({ board, lastMove, winner }, nameOf) {
  const popped = `${nameOf(lastMove.player)} popped a disc, which made four in a row`;
  if (winner !== lastMove.player) return `${popped} for ${nameOf(winner)}.`;
  const isForBoth = findWins(board, inARow(4), otherSeat(winner)).length > 0;
  return isForBoth ? `${popped} for both players. Whoever popped then wins.` : `${popped}.`;
}

/** What the latest player did, where the board does not show it. */
export function describeLastTurn(match, variant, nameOf) {
  const { moves, lastMove } = match;
  if (!lastMove) return '';
  const name = nameOf(lastMove.player);
  if ('pop' in lastMove) return `${name} popped column ${lastMove.pop + 1}.`;

  const captured = match.snapshot().view?.captures ? capturedCells(match).length : 0;
  if (captured > 0) return `${name} captured the ${captured} stones that were on the dotted rings.`;

  // A player who chooses may go straight on to place stones, so the choice need not be the last move.
  const turn = moves.slice(moves.findLastIndex(({ player }) => player !== lastMove.player) + 1);
  const choice = turn.find((move) => 'choose' in move)?.choose;
  if (choice === 'two-more') return `${name} chose to place two more stones.`;
  if (choice) {
    const other = nameOf(otherSeat(lastMove.player));
    return `${name} chose ${choice}, so ${other} is ${choice === 'black' ? 'white' : 'black'}.`;
  }
  return variant.remark?.(match) ?? '';
}

/** What the player to move has to do. */
export function describeTask(match, variant) {
  if (!variant.takesOpening) return variant.prompt?.(match.snapshot().view) ?? '';
  if (match.canPlay({ choose: 'two-more' })) {
    return 'Choose a colour (white moves next), or place two more stones and let your opponent choose.';
  }
  if (match.canPlay({ choose: 'black' })) return 'Choose a colour. White moves next.';
  if (match.markOf(match.turn) === null) {
    const stones = match.moves.filter((move) => 'row' in move).length;
    return `Place a ${stones % 2 === 0 ? 'black' : 'white'} stone for the opening.`;
  }
  if (forbiddenCells(match).length === 0) return '';
  return match.lastMove
    ? 'Black may not play on a red cross. Try one to see why.'
    : 'The first stone goes in the centre, on the ring.';
}

/** The words that follow "Try" in a hint. */
export function describeMove(move, variant) {
  if ('pop' in move) return `popping column ${move.pop + 1}`;
  if (move.choose === 'two-more') return 'placing two more stones';
  if ('choose' in move) return `choosing ${move.choose}`;
  if ('mark' in move) return `${variant.marks[move.mark - 1]} at ${describeCell(move)}`;
  return variant.hasPops ? `dropping a disc in column ${move.col + 1}` : describeCell(move);
}

export function describeRefusal({ code, message }, move, match, variant) {
  if ('pop' in move) return 'You can pop only a disc of your own, from the bottom row.';
  // A colour is still to be chosen, or the first stone must go in the centre.
  if (match.canPlay({ choose: 'black' }) || !match.lastMove) return describeTask(match, variant);
  if (code === 'occupied') return variant.taken;
  const foul = variant.hasFouls && code === 'forbidden' && foulAt(match.board, move);
  // What is left, the pro opening's rule for the third stone, is already in players' words.
  return FOULS[foul] ?? variant.closed ?? message;
}
