// Boards that are drawn line by line. The labels and the frame are removed, each line is split
// into cells, and rows.ts picks the lines that are rows.
import { unquote } from '../internal/text.js';
import {
  checkRectangular,
  isBlank,
  isLikelySize,
  isRectangular,
  maxLength,
  mayBeDivider,
  padRows,
  splitEach,
  splitUpToLimit,
  throwSeveralBoards,
  throwUnreadable,
  type Hints,
  type Line,
  type SymbolGrid,
} from './grid.js';
import { withoutLabels, type BoardBody } from './labels.js';
import { isListLine, readListLines } from './list-notation.js';
import { findDividers, rowsOf } from './rows.js';
import { checkOneBoardWide, readNineBoxes, readSpacesAsCells } from './spaced.js';
import { isKnownSymbol, showsEmptyCells } from './symbols.js';

/** What may stand between cells. If a board has several of these, the first one counts. */
const SEPARATORS = ['|', ';', ',', '\t', ':'];

/** A symbol of up to seven characters in brackets, such as `[X]` or `(12)`. */
const BRACKETED_SYMBOL = /[[(]([^\s|,[\]()]{1,7})[\])]/g;
const EMPTY_BRACKETS = /[[(] *[\])]/;
/** The brackets between two cells, `][` or `] [`, or else any one bracket. */
const BRACKET_BOUNDARY = /[\])] {0,2}[[(]|[[\]()]/g;
/** A border of other signs than a divider's, such as `*****` or `/---|---\`. */
const ORNATE_BORDER = /^\s*(?:[*#^]{4,}|[*#/\\.'][-=|+]{5,}[*#/\\.'])\s*$/;
const SLASH_BETWEEN_ROWS = /[^\s|/] ?\/ ?[^\s|/]/;
/** A row whose only bars are its frame. A row label may have taken the left one with it. */
const BAR_AT_EACH_END = /^\|[^|]{3,}\|$/;
const BAR_AT_END = /^[^|]{3,}\|$/;
/** What lies between a divider's joints: `---+---` has two such segments. */
const DIVIDER_SEGMENT = /[^\s+|][^+|]*/g;
/** Two underscores together, or one on each side of a mark. */
const UNDERSCORE_PADDING = /__|_[^\s|,;]_/;
/** Matches the empty string. Unlike `split('')`, a split at it keeps an emoji in one piece. */
const BETWEEN_CHARACTERS = /(?:)/u;

export function readDrawing(lines: string[], hints: Hints): SymbolGrid {
  const body = withoutLabels(simplify(lines, hints), hints);
  const grid = readCells(body, hints);
  checkRectangular(grid, " If blank cells were trimmed, say so with empty: ' '.");

  const cols = grid.at(0)?.length ?? 0;
  const labelCount = body.columnOffsets?.length ?? cols;
  if (cols !== labelCount) {
    throwUnreadable(`there are ${labelCount} column labels, but the rows have ${cols} cells`);
  }
  return grid;
}

/** Gives each row a line of its own, and redraws brackets and borders as bars and dashes. */
function simplify(allLines: string[], hints: Hints): string[] {
  const lines = splitAtSlashes(allLines, hints);
  const hasBars = lines.some((line) => line.includes('|'));
  const hasLists = lines.some((line) => isListLine(line.replace(/^ *\w+:? /, '')));
  // Brackets either highlight a cell, as in `O [X] O`, or stand for bars, as in `[O][ ][O]`.
  const bracketsAreBars = lines.some((line) => EMPTY_BRACKETS.test(line));
  return lines.map((line) => {
    if (hasBars && ORNATE_BORDER.test(line)) return '---';
    if (hasLists) return line;
    const text = bracketsAreBars ? line : line.replace(BRACKETED_SYMBOL, ' $1 ');
    // A closing bracket alone ends a label, as in "1)", and must stay.
    return /[[(]/.test(text) ? text.replace(BRACKET_BOUNDARY, '|') : text;
  });
}

/** A board with slashes between its rows takes one line, and has the text to itself. */
function splitAtSlashes(lines: string[], hints: Hints): string[] {
  const nonBlank = lines.filter((line) => !isBlank(line));
  if (nonBlank.length === 1 && nonBlank[0].includes('/')) return nonBlank[0].split('/');
  const isWholeBoard = (line: string): boolean =>
    SLASH_BETWEEN_ROWS.test(line) && !ORNATE_BORDER.test(line);
  if (!isKnownSymbol('/', hints) && nonBlank.some(isWholeBoard)) throwSeveralBoards();
  return lines;
}

function readCells(body: BoardBody, hints: Hints): SymbolGrid {
  if (body.lines.some(isListLine)) return readListLines(body.lines, hints);
  const boxed = readNineBoxes(body.lines, hints);
  if (boxed) return boxed;
  const framedRows = rowsInsideFrame(body, hints);
  if (framedRows) return readSpaced({ ...body, lines: framedRows }, hints);
  const separator = findSeparator(body.lines, hints);
  return separator ? readSeparated(body, separator, hints) : readSpaced(body, hints);
}

/** The rows without their frame, if bars stand only at their ends, as in `| X . O |`. */
function rowsInsideFrame(body: BoardBody, { size }: Hints): string[] | undefined {
  const rows = body.lines.filter((line) => line.includes('|') || !mayBeDivider(line));
  // An empty 3×3 board has two bars in each row too, with room for a cell on their left.
  const encloseMiddleCell = (row: string): boolean => {
    const [left, middle] = row.split('|');
    const isCentred = middle.trimStart().length === middle.trimEnd().length;
    const cellWidth = isCentred ? middle.length / 2 : middle.length - 1;
    return middle.trim().length <= 1 && left.length >= cellWidth;
  };
  const isFramed = body.leftSeparatorRemoved
    ? rows.every((row) => BAR_AT_END.test(row.trimEnd()))
    : rows.every((row) => BAR_AT_EACH_END.test(row.trim())) && !rows.every(encloseMiddleCell);
  if (rows.length === 0 || !isFramed) return undefined;

  // Labelled cells must stay under their labels.
  if (body.columnOffsets || body.hasRowLabels) return rows.map((row) => row.replaceAll('|', ' '));
  const inner = rows.map((row) => row.trim().slice(1, -1));
  const isPadded = inner.every((row) => row.startsWith(' ') && row.endsWith(' '));
  return isPadded && inner[0].length !== size?.cols ? inner.map((row) => row.slice(1, -1)) : inner;
}

function findSeparator(lines: readonly string[], hints: Hints): string | undefined {
  const rows = lines.map((line) => line.trim());
  // Tabs at the ends of a row are an indent, unless no row has more than one symbol.
  const tabsSeparateBlankCells =
    lines.some((line) => line.includes('\t')) &&
    rows.every((row) => row === '' || isKnownSymbol(row, hints));
  if (tabsSeparateBlankCells) return '\t';
  return SEPARATORS.find((separator) => rows.some((row) => row.includes(separator)));
}

function readSeparated(body: BoardBody, separator: string, hints: Hints): SymbolGrid {
  const lines = splitLines(body.lines, separator);
  const dividers = findDividers(lines, hints);
  let grid = rowsOf(lines, dividers, hints);
  // Where empty cells have a symbol, a line with nothing but separators is only spacing.
  if (showsEmptyCells(grid, hints)) grid = grid.filter((row) => !row.every(isBlank));
  if (hints.empty === '' && separator !== '|') grid = padRows(grid);
  // The caller reports these two cases as errors.
  if (grid.length === 0 || !isRectangular(grid)) return grid;

  const segmentCounts = [...dividers].map(({ text }) => text.match(DIVIDER_SEGMENT)?.length ?? 0);
  return withoutMargins(grid, {
    ...hints,
    separator,
    labelCount: body.columnOffsets?.length,
    dividerCols: segmentCounts.findLast((count) => count > 1),
    leftSeparatorRemoved: body.leftSeparatorRemoved,
  });
}

function splitLines(texts: string[], separator: string): Line[] {
  // Underscores underline a row if they pad its cells, or if only the last row has spaces instead.
  const rows = texts.filter((text) => text.includes('|'));
  const hasSpaces = (row: string): boolean => row.trim().includes(' ');
  const onlyLastIsBlank =
    rows.findIndex(hasSpaces) === rows.length - 1 && !rows.at(-1)?.includes('_');
  const isUnderlined = (text: string): boolean =>
    text.includes('|') && (onlyLastIsBlank ? text.includes('_') : UNDERSCORE_PADDING.test(text));

  const lines = splitEach(texts, (text) => {
    if (isBlank(text) && !text.includes(separator)) return [];
    return splitUpToLimit(isUnderlined(text) ? text.replaceAll('_', ' ') : text, separator);
  });
  return lines.map((line) => ({ ...line, isUnderlined: isUnderlined(line.text) }));
}

function readSpaced(body: BoardBody, hints: Hints): SymbolGrid {
  const sureRows = body.lines.filter((line) => !mayBeDivider(line));
  const hasGaps = (line: string): boolean => /\s/.test(line.trim());
  const isPacked = !(sureRows.length > 0 ? sureRows : body.lines).some(hasGaps);
  const lines = splitEach(body.lines, (line) => {
    const text = line.trim();
    // "None" is one cell, and not four.
    const isKnownWord = /[a-z]/i.test(text) && isKnownSymbol(text, hints);
    const separator = isPacked && !isKnownWord ? BETWEEN_CHARACTERS : /\s+/;
    return text === '' ? [] : splitUpToLimit(text, separator);
  });
  const dividers = findDividers(lines, hints);
  const rows = lines.filter((line) => !dividers.has(line));

  // One column with dividers between its cells, as `boardToText` prints it, is padded with spaces.
  const isOneColumn = lines.every((line, i) =>
    i % 2 === 1 ? dividers.has(line) : /^ \S ?$/.test(line.text),
  );
  const mayHaveBlanks = !isOneColumn || hints.empty !== undefined;
  const withBlanks = mayHaveBlanks ? readSpacesAsCells(rows, body, hints) : undefined;
  if (withBlanks) return withBlanks;
  checkOneBoardWide(rows);
  return rowsOf(lines, dividers, hints);
}

// Splitting `|X|O|` gives a blank piece at each end, which is either an empty cell or the margin
// outside a frame. What follows lists the possible margins, and narrows them down one clue at a time.

export interface MarginClues extends Hints {
  readonly separator: string;
  /** The number of columns that the labels show. */
  readonly labelCount: number | undefined;
  /** The number of columns that the dividers show: `---+---` shows two. */
  readonly dividerCols: number | undefined;
  readonly leftSeparatorRemoved: boolean | undefined;
}

/** How many of a grid's columns lie outside the board at each side, and how many are left. */
interface Margins {
  readonly left: number;
  readonly right: number;
  readonly cols: number;
}

type Clue = (margins: Margins) => boolean;

function withoutMargins(grid: SymbolGrid, clues: MarginClues): SymbolGrid {
  const width = grid[0].length;
  const mayBeMargin = (col: number): boolean => grid.every((row) => unquote(row[col]) === '');
  const lefts = mayBeMargin(0) && !clues.leftSeparatorRemoved ? [0, 1] : [0];
  const rights = mayBeMargin(width - 1) ? [0, 1] : [0];
  let candidates = lefts.flatMap((left) =>
    rights.map((right) => ({ left, right, cols: width - left - right })),
  );
  // A clue that fits none of the candidates is ignored.
  for (const fits of candidates.length > 1 ? cluesFor(grid, clues) : []) {
    if (candidates.some(fits)) candidates = candidates.filter(fits);
  }
  if (candidates.length > 1) {
    throwUnreadable(
      'the outer bars or commas are ambiguous: they could be a frame, or have blank cells beyond them. Print a sign for empty cells, and name it with the empty option',
    );
  }
  const [{ left, cols }] = candidates;
  return grid.map((row) => row.slice(left, left + cols).map(unquote));
}

/** The surest clues come first. */
function cluesFor(grid: SymbolGrid, clues: MarginClues): Clue[] {
  const isLikely: Clue = ({ cols }) => isLikelySize(grid.length, cols, clues);
  // Where empty cells have a symbol, nothing blank is a cell.
  const emptiesShow = showsEmptyCells(grid, clues);
  return [
    ({ cols }) => cols === (clues.size?.cols ?? clues.labelCount),
    ({ left }) => emptiesShow && left === 1,
    ({ right }) => emptiesShow && right === 1,
    ({ cols }) => cols === clues.dividerCols,
    ...(clues.separator === '|'
      ? cluesForBars(grid, isLikely)
      : cluesForCsv(grid, clues, isLikely)),
    ({ cols }) => cols === grid.length,
    isLikely,
  ];
}

/**
 * In "X,O," the last cell is blank, as in any CSV file, unless a comma follows every cell. That shows
 * in the padding, or in a board that is of a usual size only without its last column.
 */
function cluesForCsv(grid: SymbolGrid, { empty }: Hints, isLikely: Clue): Clue[] {
  const padding = grid.every((row) => /^ ./.test(row.at(1) ?? '')) ? ' ' : '';
  const cells = grid.flatMap((row) => row.slice(0, -1));
  const lastIsBare = grid.every((row) => row[row.length - 1].length <= padding.length);
  const onlyLastIsBare = !cells.includes('') && grid.length > 2;
  const mayFollowEveryCell = lastIsBare && (padding !== '' || onlyLastIsBare);
  return [
    ({ left }) => left === 0,
    (margins) => grid.length > 2 && empty !== '' && isLikely(margins),
    // Blank cells are printed as spaces, and the last piece has none.
    ({ right }) => right === 1 && mayFollowEveryCell && cells.includes(`${padding} `),
    ({ right }) => right === 0 && (!mayFollowEveryCell || empty === ''),
  ];
}

/** An outer cell is as wide as the others, or lacks only the padding on its outer side. */
function cluesForBars(grid: SymbolGrid, isLikely: Clue): Clue[] {
  const widthOf = (col: number): number => maxLength(grid.map((row) => row.at(col) ?? ''));
  const rightIsCell = widthOf(-1) >= Math.max(1, widthOf(1) / 2);
  if (widthOf(0) > 0) {
    const leftIsNarrow = grid.every((row) => row[0].length < row[1].length / 2);
    return [
      ({ right }) => rightIsCell && right === 0,
      ({ left, right }) => (leftIsNarrow ? left === 1 : left <= right),
    ];
  }
  // A bar starts every line: it is a frame, or stands before each cell.
  const isUntrimmed = grid.some((row) => row.at(-1)?.endsWith(' '));
  return [
    ({ left }) => left === 1 && isUntrimmed,
    (margins) => rightIsCell && margins.right === 0 && isLikely(margins),
    rightIsCell ? isLikely : ({ left, right }) => left === 1 && right === 1,
    ({ left }) => left === 1,
  ];
}
