// A match in players' words. `variant` is an entry of VARIANTS, and `nameOf` names a seat.

export const otherSeat = (seat) => (seat === 1 ? 2 : 1);

/** What a player plays with, such as "Black", and in Pente what they have captured. */
export function describeSeat(match, variant, seat) {
  if (variant.hasChoiceOfMark) return variant.roles?.[seat - 1] ?? variant.marks.join(' or ');
  // A seat is not a colour: after a swap, player 2 may be black.
  const mark = match.markOf(seat);
  if (mark === null) return 'No colour yet';
  const colour = variant.marks[mark - 1];
  const { captures } = match.state;
  return captures ? `${colour} · ${captures[mark]} of 5 pairs` : colour;
}

export function describeStatus(match, nameOf, isThinking) {
  if (match.status === 'won') return `${nameOf(match.winner)} wins`;
  if (match.status === 'draw') return 'A draw';
  return `${nameOf(match.turn)} ${isThinking ? 'is thinking…' : 'to move'}`;
}

export function describeEnding({ winner, reason }, variant, nameOf) {
  if (reason === 'resignation') return `${nameOf(otherSeat(winner))} resigned.`;
  return variant.endings[reason] ?? 'There is no move left.';
}

/** The board brackets a move that places a mark. The other kinds are put into words. */
export function describeLastMove({ lastMove }, nameOf) {
  if (!lastMove || 'row' in lastMove) return '';
  const name = nameOf(lastMove.player);
  if ('pop' in lastMove) return `${name} popped a disc.`;
  return `${name} chose ${lastMove.choose === 'two-more' ? 'to place two more' : lastMove.choose}.`;
}

/** What the player to move has to do. */
export function describeTask(match, variant) {
  if (match.canPlay({ choose: 'two-more' })) return 'Choose a colour, or place two more stones.';
  if (match.canPlay({ choose: 'black' })) return 'Choose a colour. White moves next.';
  if (variant.takesOpening && match.markOf(match.turn) === null) {
    const stones = match.moves.filter((move) => 'row' in move).length;
    return `Place a ${stones % 2 === 0 ? 'black' : 'white'} stone for the opening.`;
  }
  return variant.prompt?.(match.state) ?? '';
}

/** The library's messages are for programmers: they count from 0, and call every mark X or O. */
export function describeRefusal({ code, message }, move, match, variant) {
  if (code === 'game-over') return 'The game is over.';
  if ('pop' in move) return 'You can pop only a disc of your own, from the bottom row.';
  if (match.canPlay({ choose: 'black' })) return describeTask(match, variant);
  if (code === 'occupied') return variant.taken;
  const isOpeningStone = variant.takesOpening && match.moves.length === 0;
  if (isOpeningStone) return 'The first stone goes in the centre, on the ring.';
  // What is left, such as a foul in renju, is already in players' words.
  return variant.closed ?? message;
}

export function describeCursor(match, variant, { row, col }) {
  const mark = variant.marks[match.board.get(row, col) - 1];
  return `At row ${row + 1}, column ${col + 1}: ${mark ?? 'empty'}`;
}
