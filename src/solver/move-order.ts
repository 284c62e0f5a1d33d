/** The same moves with one of them first. Alpha-beta prunes most when it starts with the best. */
export function moveToFront<Move>(moves: readonly Move[], first: Move): Move[] {
  return [first, ...moves.filter((move) => move !== first)];
}
