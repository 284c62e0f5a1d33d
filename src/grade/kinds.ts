/** The kinds of case, each with the bug that is likely when a function wrongly sees a win, or misses one. */
export const KINDS = {
  openings: {
    seen: 'counts empty cells as a line, takes one mark for a win, or remembers an earlier call',
    missed: '',
  },
  rows: { seen: '', missed: 'does not check every row, right up to the edges' },
  columns: { seen: '', missed: 'does not check every column, right up to the edges' },
  diagonals: { seen: '', missed: 'does not check every diagonal that runs down to the right' },
  'anti-diagonals': {
    seen: '',
    missed: 'does not check every diagonal that runs down to the left',
  },
  patterns: { seen: '', missed: 'does not check every place where the pattern can be' },
  'near misses': {
    seen: 'leaves one cell of a pattern unchecked, or carries a count over from another line',
    missed: '',
  },
  gaps: {
    seen: "counts marks, without checking that they are all one player's and next to each other",
    missed: '',
  },
  'edge wrap': {
    seen: 'lets a pattern run off one edge and on at another, through a negative index or a counter that is not reset',
    missed: '',
  },
  'other shapes': { seen: 'accepts a shape that does not win in this game', missed: '' },
  'long runs': {
    seen: 'accepts a run that is too long',
    missed: 'looks for a run of exactly the right length, where a longer one wins too',
  },
  'double wins': { seen: '', missed: 'goes wrong when several patterns are complete at once' },
  'free spaces': {
    seen: 'counts a pattern through a free space, which the hard way forbids',
    missed: 'does not count the free space as marked',
  },
  'crowded boards': {
    seen: 'decides too soon, before it has looked at every cell',
    missed: 'stops looking too soon, at a pattern that is not complete',
  },
  'full-board wins': { seen: '', missed: 'tests for a full board before it tests for a win' },
  draws: {
    seen: "takes a full line for a win, even when the marks are not all one player's",
    missed: 'does not notice that the game has ended in a draw',
  },
  'random games': { seen: '', missed: '' },
  'every position': { seen: '', missed: '' },
};

export type Kind = keyof typeof KINDS;

export const KIND_NAMES = /* @__PURE__ */ Object.keys(KINDS) as Kind[];
