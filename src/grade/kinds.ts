/** The kinds of case, in the order of a report, each with a few words that explain it to a student. */
export const KINDS = {
  'empty board': 'the board before any move',
  openings: 'boards with few marks or none',
  'middle games': 'boards that are partly filled',
  rows: 'wins from left to right',
  columns: 'wins from top to bottom',
  diagonals: 'wins that run down to the right',
  'anti-diagonals': 'wins that run down to the left',
  patterns: 'each winning shape, in each place',
  'near misses': 'one mark short of a win',
  gaps: 'a line with a hole in it',
  'edge wrap': 'marks that go off one edge and on at another',
  'other shapes': 'shapes that do not win in this game',
  'long runs': 'more marks in a row than a win needs',
  'double wins': 'one move that completes several patterns',
  'free spaces': 'patterns through a free space',
  'crowded boards': 'boards with many marks',
  'full-board wins': 'a win on the last empty cell',
  draws: 'finished games that nobody has won',
  'random games': 'positions from games of random moves',
  'every position': 'all the boards that a game can reach',
  'legal moves': 'moves that the rules allow',
  'taken cells': 'moves where there is no room',
  'floating cells': 'moves above an empty cell',
  'off the board': 'moves one step past an edge',
  'winning moves': 'one move wins at once',
  'blocking moves': 'some moves let the opponent win at once',
  'looking ahead': 'the difference shows only after several moves',
  'finished games': 'there is no move to make',
  'valid cards': 'the right size, with each number once and in its column',
  'different cards': 'a new card on each call',
  'every number': 'each number turns up on some card',
};

export type Kind = keyof typeof KINDS;

export const KIND_NAMES = /* @__PURE__ */ Object.keys(KINDS) as Kind[];
