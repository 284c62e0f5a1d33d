/** The same moves with one of them first. Alpha-beta prunes most when it starts with the best. */
export function moveToFront(moves: readonly number[], first: number): number[] {
  return [first, ...moves.filter((move) => move !== first)];
}
