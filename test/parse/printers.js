// Prints random boards in random styles, as console programs do. It shares no code with src.
import fc from 'fast-check';

const oneOf = fc.constantFrom;
const sometimes = oneOf(false, false, false, true);

export const USUAL_SIZES = oneOf([3, 3], [3, 3], [3, 3], [4, 4], [5, 5], [6, 7], [11, 11]);
export const ANY_SIZE = fc.tuple(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: 8 }));

/** Boards from empty to full. Some have only their lower rows filled, as under gravity. */
export function boardsOf([rows, cols]) {
  const marks = oneOf([0], [0, 0, 0, 0, 0, 0, 1, 2], [0, 0, 1, 2], [0, 1, 1, 2, 2], [1, 2]);
  return fc.tuple(marks, oneOf(0, 0, 0, 1, 2)).chain(([choices, emptyRows]) =>
    fc
      .array(fc.array(oneOf(...choices), { minLength: cols, maxLength: cols }), {
        minLength: rows,
        maxLength: rows,
      })
      .map((grid) => grid.map((row, r) => (r < emptyRows ? row.map(() => 0) : row))),
  );
}

const SIGNS = ['.', '-', '_', 'digits'];
const NUMBERED = ['from 0', 'from 1'];
const labels = fc.record({
  top: oneOf(null, null, null, 0, 1, 'A'),
  left: oneOf(null, null, null, 0, 1, 'A'),
  isBelow: sometimes,
});
const style = (kind, empties, more = {}) =>
  fc.record({ kind: fc.constant(kind), empty: oneOf(...empties), ...more });

const bars = style('bars', [' ', ' ', ' ', '*', ...SIGNS, ...NUMBERED], {
  pad: oneOf(0, 1, 1, 2),
  edges: oneOf('padded', 'joined', 'frame', 'frame', 'before', 'after'),
  divider: oneOf(null, '-+', '-|', '--', '=='),
  hasBorder: sometimes,
  isTall: sometimes,
  isBoxDrawn: sometimes,
  labels,
});

export const STYLES = fc.oneof(
  { weight: 5, arbitrary: bars },
  {
    weight: 2,
    arbitrary: style('spaced', ['*', ' ', ...SIGNS, ...SIGNS, ...NUMBERED], {
      gap: oneOf('', ' ', ' ', '  '),
      isFramed: sometimes,
      isDoubleSpaced: sometimes,
      labels,
    }),
  },
  style('separated', ['', ' ', ...SIGNS, ...NUMBERED], {
    separator: oneOf(',', ', ', ';', '\t'),
    followsEveryCell: sometimes,
  }),
  fc.oneof(
    style('brackets', [' ', '.', ...NUMBERED], { gap: oneOf('', ' ') }),
    style('markdown', [' ', '.']),
    style('underlined', [' ']),
  ),
  {
    weight: 2,
    arbitrary: style('list', [' ', '-', '.', 'digits', 'from 1'], {
      language: oneOf('Python', 'NumPy', 'Java'),
      isNested: fc.boolean(),
    }),
  },
);

function symbolsOf(grid, empty) {
  return grid.map((row, r) =>
    row.map((mark, c) => {
      if (empty === 'digits') return String(mark);
      if (mark > 0) return 'XO'[mark - 1];
      return NUMBERED.includes(empty)
        ? String(r * row.length + c + NUMBERED.indexOf(empty))
        : empty;
    }),
  );
}

const labelAt = (first, i) => (first === 'A' ? 'ABCDEFGHIJKLMNOPQRST'[i] : String(first + i));

/** Pads the cells to one width, and gives the column labels and a function for the left margin. */
function align(cells, { top, left }) {
  const heading = top === null ? [] : cells[0].map((_, c) => labelAt(top, c));
  const width = Math.max(...[...cells.flat(), ...heading].map((cell) => cell.length));
  const pad = (row) => row.map((cell) => cell.padStart(width));
  const margin = (r) =>
    left === null ? '' : `${r === undefined ? '' : labelAt(left, r)} `.padStart(3);
  return { rows: cells.map(pad), heading: pad(heading), margin };
}

function withHeading(lines, heading, { top, isBelow }) {
  if (top === null) return lines;
  return isBelow ? [...lines, heading] : [heading, ...lines];
}

const PRINTERS = {
  bars(cells, { pad, edges, divider, hasBorder, isTall, isBoxDrawn, labels }) {
    const { rows, heading, margin } = align(cells, labels);
    const draw = (row, bar, space = ' ') => {
      const inner = row.map((cell) => space.repeat(pad) + cell + space.repeat(pad)).join(bar);
      if (edges === 'joined') return inner.slice(pad, inner.length - pad);
      const [left, right] = [edges === 'before', edges === 'after'].map(
        (is) => is || edges === 'frame',
      );
      return (left ? bar : '') + inner + (right ? bar : '');
    };
    const filled = (sign) => rows[0].map((cell) => sign.repeat(cell.length));
    // With no padding, `-|-|-` would be the same as a row of empty dashes.
    const joint = divider === '-|' && pad === 0 && cells.flat().includes('-') ? '+' : divider?.[1];
    const rule = divider ? [margin() + draw(filled(divider[0]), joint, divider[0])] : [];
    const spacer = isTall && divider && pad > 0 ? [margin() + draw(filled(' '), '|')] : [];
    const body = rows.flatMap((row, r) => [
      ...(r > 0 ? rule : []),
      ...spacer,
      margin(r) + draw(row, '|'),
      ...spacer,
    ]);
    const lines = withHeading(
      hasBorder ? [...rule, ...body, ...rule] : body,
      margin() + draw(heading, ' '),
      labels,
    );
    if (!isBoxDrawn || cells.flat().includes('-')) return lines;
    return lines.map((line) => line.replaceAll('|', '│').replaceAll('-', '─').replaceAll('+', '┼'));
  },
  spaced(cells, { gap, isFramed, isDoubleSpaced, labels, empty }) {
    // Blank cells beside row labels can be placed only by column labels.
    if (empty === ' ' && labels.top === null) labels = { ...labels, left: null };
    // Labels that look just like the numbered cells beside them would puzzle a person too.
    if (NUMBERED.includes(empty)) labels = { top: null, left: null };
    const { rows, heading, margin } = align(cells, labels);
    const between = gap || (rows[0][0].length > 1 ? ' ' : '');
    const [left, right] = isFramed ? ['| ', ' |'] : ['', ''];
    const body = rows.flatMap((row, r) => [
      ...(isDoubleSpaced && !isFramed && empty !== ' ' && r > 0 ? [''] : []),
      margin(r) + left + row.join(between) + right,
    ]);
    return withHeading(body, margin() + ' '.repeat(left.length) + heading.join(between), labels);
  },
  separated: (cells, { separator, followsEveryCell, empty }) =>
    cells.map((row) => row.join(separator) + (followsEveryCell && empty !== '' ? separator : '')),
  brackets: (cells, { gap }) => cells.map((row) => row.map((cell) => `[${cell}]`).join(gap)),
  markdown(cells) {
    const [first, ...rest] = cells.map((row) => `| ${row.join(' | ')} |`);
    return [first, `|${'---|'.repeat(cells[0].length)}`, ...rest];
  },
  underlined: (cells) =>
    cells.map((row, r) => ` ${row.join(' | ')} `.replaceAll(' ', r < cells.length - 1 ? '_' : ' ')),
  list(cells, { language, isNested }) {
    const item = (cell) => (language === 'Java' || /\d/.test(cell) ? cell : `'${cell}'`);
    const rows = cells.map((row) => `[${row.map(item).join(language === 'NumPy' ? ' ' : ', ')}]`);
    return isNested ? `[${rows.join(language === 'NumPy' ? '\n ' : ', ')}]`.split('\n') : rows;
  },
};

export const print = (grid, style) =>
  PRINTERS[style.kind](symbolsOf(grid, style.empty), style).join('\n');

export const SURROUNDINGS = fc.record({
  above: oneOf(
    '',
    '',
    'Current board:\n',
    'Tic-Tac-Toe\n===========\n\n',
    'Player 1 (X)  -  Player 2 (O)\n\n',
    'Move 3, X to play\n',
    '\u001b[2J\u001b[H',
    'Your move: ',
    'Player X, enter a square (1-9): ',
    'Row? Column? ',
    '> ',
  ),
  below: oneOf(
    '',
    '\n',
    '\nX wins!\n',
    '\nX to go',
    '\n\nPlayer O, your turn: ',
    '\nEnter row, col: ',
    '\n> ',
  ),
  hasColours: sometimes,
  hasCrlf: sometimes,
});

export function surround(board, { above, below, hasColours, hasCrlf }) {
  const text =
    above + (hasColours ? board.replaceAll('X', '\u001b[1;31mX\u001b[0m') : board) + below;
  return hasCrlf ? text.replaceAll('\n', '\r\n') : text;
}

export const printedBoards = (sizes) =>
  fc
    .record({ grid: sizes.chain(boardsOf), style: STYLES, around: SURROUNDINGS })
    .map((parts) => ({ ...parts, text: surround(print(parts.grid, parts.style), parts.around) }));

/** What a game prints between two inputs: one or two boards, and perhaps a key to the squares. */
export const transcripts = (sizes) =>
  fc
    .record({
      grids: sizes.chain((size) => fc.array(boardsOf(size), { minLength: 1, maxLength: 2 })),
      style: STYLES,
      around: SURROUNDINGS,
      between: oneOf('\n', '\n\n', '\nThe computer plays O at 2, 1.\n', '\nYour move: '),
      key: oneOf(null, null, null, 'above', 'below', 'beside'),
    })
    .map((parts) => {
      const { grids, style, around, between, key } = parts;
      const keyText = print(
        grids[0].map((row) => row.map(() => 0)),
        { ...style, empty: 'from 1' },
      );
      const boards = grids.map((grid) => print(grid, style));

      const isLoose =
        style.kind === 'spaced' &&
        (style.isDoubleSpaced ||
          style.empty === ' ' ||
          style.labels.top !== null ||
          style.labels.left !== null);
      const fitsBeside = ['bars', 'spaced'].includes(style.kind) && !isLoose;
      // In some styles only words can show where one board ends and the next begins.
      const parting =
        (isLoose || style.kind === 'markdown') && between.trim() === '' ? '\nNext:\n' : between;
      const texts =
        key === 'beside' && fitsBeside ? boards.map((board) => sideBySide(board, keyText)) : boards;
      const keyParting = parting === '\n' ? '\n\n' : parting;
      const text =
        (key === 'above' ? keyText + keyParting : '') +
        texts.join(parting) +
        (key === 'below' ? keyParting + keyText : '');
      return { ...parts, text: surround(text, around) };
    });

function sideBySide(left, right) {
  const [lefts, rights] = [left.split('\n'), right.split('\n')];
  const width = Math.max(...lefts.map((line) => line.length));
  return lefts.map((line, i) => line && `${line.padEnd(width)}      ${rights[i]}`).join('\n');
}
