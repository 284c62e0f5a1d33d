// The variants and openings that the playground offers.
import { gomoku, inARow } from 'gridrules';
import {
  caro,
  connect6,
  notakto,
  orderAndChaos,
  pente,
  popOut,
  pro,
  renju,
  swap,
  swap2,
  ultimate,
  vanishing,
  wild,
  winsThrough,
} from 'gridrules/match';
import {
  forbiddenPoints,
  notaktoBoards,
  pentePoints,
  ultimateBoards,
  vanishingMark,
} from './overlays.js';

// `drawing` is options for `boardToSvg`, and `marks` is what players call marks 1 and 2.
// `taken` and `closed` are why a cell may not be played.
const CROSSES = { drawing: {}, marks: ['✕', '○'], taken: 'That cell is taken.' };
const SMALL_BOARDS = {
  ...CROSSES,
  drawing: { boxes: { rows: 3, cols: 3 } },
  closed: 'That board is not open. Play in a shaded one.',
};
const DISCS = { drawing: { discs: true }, marks: ['Red', 'Blue'] };
const STONES = {
  drawing: { stones: true },
  marks: ['Black', 'White'],
  taken: 'There is already a stone there.',
};
const FIVE_IN_A_ROW = { ...STONES, takesOpening: true, overlay: forbiddenPoints };

/** Whether the last move made five or more in a row, which does not win in every variant. */
const madeFive = ({ board, lastMove }) => winsThrough(board, lastMove, inARow(5)).length > 0;

/**
 * `prompt` is advice for the player to move, from the `view` of a snapshot. `remark` explains the
 * last move of a match that goes on, and `endings` explains a result by its `reason`.
 */
export const VARIANTS = {
  ultimate: {
    ...SMALL_BOARDS,
    title: 'Ultimate tic-tac-toe',
    rules:
      'Win three small boards in a line. The cell that you play sends your opponent to the matching small board, or to any if that one is won or full.',
    create: ultimate,
    overlay: ultimateBoards,
    prompt: ({ open }) => `Play in ${open.length > 1 ? 'any' : 'the'} shaded board.`,
    endings: {
      pattern: 'Three small boards in a line.',
      draw: 'Nobody has three boards in a line.',
    },
  },
  connect6: {
    ...STONES,
    title: 'Connect6',
    rules:
      'Black places one stone, and then each player places two in a turn. Six or more in a row wins.',
    create: connect6,
    prompt: ({ stonesLeft }) => `${stonesLeft === 1 ? '1 stone' : '2 stones'} left in this turn.`,
    endings: { pattern: 'Six in a row.' },
  },
  gomoku: {
    ...FIVE_IN_A_ROW,
    title: 'Gomoku',
    rules: 'Five or more in a row wins. Black has the advantage, which an opening evens out.',
    create: gomoku,
    endings: { pattern: 'Five in a row.' },
  },
  renju: {
    ...FIVE_IN_A_ROW,
    title: 'Renju',
    rules:
      'Five in a row wins. With one stone, black may not make six in a row, two fours or two open threes: those points are crossed out. A four is a line one stone short of five. An open three is one stone short of a four with both ends free.',
    create: renju,
    hasFouls: true,
    endings: { pattern: 'Five in a row.' },
  },
  caro: {
    ...FIVE_IN_A_ROW,
    title: 'Caro',
    rules:
      'Exactly five in a row wins, unless your opponent has blocked both its ends. The edge of the board does not block.',
    create: caro,
    remark: (match) =>
      madeFive(match)
        ? 'That line does not win: it must be exactly five, and not blocked at both ends.'
        : '',
    endings: { pattern: 'Five in a row.' },
  },
  pente: {
    ...FIVE_IN_A_ROW,
    title: 'Pente',
    rules:
      'Trap exactly two stones between two of yours to capture them. Five in a row wins, and so do five captured pairs.',
    create: pente,
    overlay: pentePoints,
    endings: { pattern: 'Five in a row.', captures: 'Five pairs captured.' },
  },
  popOut: {
    ...DISCS,
    title: 'PopOut',
    rules:
      'Four in a row wins. Drop a disc, or pop one of your own out of the bottom row, so that its column falls. A pop that makes four only for your opponent loses.',
    create: popOut,
    hasPops: true,
    prompt: () => 'Drop a disc, or pop one of your own.',
    endings: { pattern: 'Four in a row.', repetition: 'The same position came up three times.' },
  },
  vanishing: {
    ...CROSSES,
    title: 'Vanishing tic-tac-toe',
    rules:
      'Three in a row wins, but you keep only three marks. When you place a fourth, your oldest vanishes.',
    create: vanishing,
    overlay: vanishingMark,
    prompt: ({ vanishesNext }) => (vanishesNext ? 'The faded mark vanishes with this move.' : ''),
    endings: { pattern: 'Three in a row.' },
  },
  wild: {
    ...CROSSES,
    title: 'Wild tic-tac-toe',
    rules: 'Either player may place either mark. Whoever completes three alike in a row wins.',
    create: wild,
    hasChoiceOfMark: true,
    endings: { pattern: 'Three alike in a row.' },
  },
  orderAndChaos: {
    ...CROSSES,
    title: 'Order and Chaos',
    rules:
      'Either player may place either mark. Order wins with exactly five alike in a row, whoever makes it, and Chaos wins if the board fills up first.',
    create: orderAndChaos,
    remark: (match) =>
      madeFive(match) ? 'Six in a row does not win: it must be exactly five.' : '',
    hasChoiceOfMark: true,
    roles: ['Order', 'Chaos'],
    endings: {
      pattern: 'Order has five alike in a row.',
      'full-board': 'Chaos has filled the board with no five in a row.',
    },
  },
  notakto: {
    ...SMALL_BOARDS,
    title: 'Notakto',
    rules:
      'Both players place ✕, on any of three boards. Three in a row closes a board, and whoever closes the last one loses.',
    create: notakto,
    overlay: notaktoBoards,
    prompt: ({ open }) =>
      open.length > 1 ? 'Play in any shaded board.' : 'Only one board is still open.',
    endings: { pattern: 'Whoever closes the last board loses.' },
  },
};

export const NO_OPENINGS = 'Only gomoku, renju, caro and Pente have openings.';

/** `choices` are those of `{ choose }` that may come up. */
export const OPENINGS = {
  none: {
    title: 'None',
    rules: 'An opening makes the game fairer to the second player.',
    wrap: (variant) => variant,
    choices: [],
  },
  swap: {
    title: 'Swap',
    rules:
      'The first player places black, white and black. The second chooses a colour, and then white moves.',
    wrap: swap,
    choices: ['black', 'white'],
  },
  swap2: {
    title: 'Swap2',
    rules:
      'The first player places black, white and black. The second chooses a colour, or places two more stones and lets the first choose.',
    wrap: swap2,
    choices: ['black', 'white', 'two-more'],
  },
  pro: {
    title: 'Pro',
    rules:
      'Black starts in the centre, and must place its second stone at least three rows or columns from there.',
    wrap: pro,
    choices: [],
  },
};
