// Decides which lines of a drawing are rows of the board, and which only divide or space them.
import { unquote } from '../internal/text.js';
import {
  isBlank,
  isLikelySize,
  mayBeDivider,
  throwAmbiguousLine,
  throwSeveralBoards,
  type Hints,
  type Line,
  type SymbolGrid,
} from './grid.js';
import { isEmptySymbol, showsEmptyCells } from './symbols.js';

/** The line below the heading of a Markdown table. */
const MARKDOWN_DIVIDER = /^ *\|[ :]*-[ :|-]*$/;

const hasSymbols = (row: readonly string[]): boolean => !row.every(isBlank);
const symbolsOf = ({ cells }: Line): string[] => cells.map(unquote).filter((cell) => cell !== '');

/** The dividers. A line such as `- - -` is one, unless it is a row's worth of the empty symbol. */
export function findDividers(allLines: readonly Line[], hints: Hints): Set<Line> {
  const lines = allLines.filter((line) => line.cells.length > 0);
  const drawn = new Set(lines.filter((line) => mayBeDivider(line.text) && hasSymbols(line.cells)));
  if (drawn.size === 0) return drawn;
  const rows = lines.filter((line) => !drawn.has(line));
  const empty =
    rows.flatMap(symbolsOf).find((symbol) => isEmptySymbol(symbol, hints)) ??
    hints.empty ??
    underscoreAmongDashes([...drawn]);
  const isEmpty = (symbol: string): boolean =>
    empty === undefined ? symbol.length === 1 && isEmptySymbol(symbol, hints) : symbol === empty;
  const mayBeRow = (line: Line): boolean =>
    line.cells.length === (rows.at(0) ?? line).cells.length && symbolsOf(line).every(isEmpty);

  const sure = new Set([...drawn].filter((line) => !mayBeRow(line)));
  const isSettled = empty !== undefined || lines.slice(1, -1).some((line) => sure.has(line));
  if (isSettled || sure.size === drawn.size) return sure;
  const rest = lines.filter((line) => !sure.has(line));
  return dashesDivide(rest, rows, drawn) ? drawn : sure;
}

/** Where a board has lines of both kinds, `_|_|_` is a row and `-|-|-` is a divider. */
function underscoreAmongDashes(drawn: Line[]): string | undefined {
  const signs = drawn.filter(({ text }) => text.includes('|')).map((line) => symbolsOf(line)[0]);
  return signs.includes('_') && signs.includes('-') ? '_' : undefined;
}

/** Lines of single dashes are dividers if they part every row, or if empty cells look different. */
function dashesDivide(lines: Line[], rows: Line[], drawn: Set<Line>): boolean {
  const cols = symbolsOf(lines.find((line) => drawn.has(line)) ?? lines[0]).length;
  const hasBlankOrNumber = (row: Line): boolean =>
    row.text.includes('|') && (symbolsOf(row).length < cols || /\d/.test(row.text));
  const alternate = lines.slice(1).every((line, i) => drawn.has(line) !== drawn.has(lines[i]));
  return (alternate && rows.length > 2) || rows.some(hasBlankOrNumber);
}

/** The rows of the board. Dividers and blank lines stand between all of them, or between none. */
export function rowsOf(lines: readonly Line[], dividers: Set<Line>, hints: Hints): SymbolGrid {
  const all: SymbolGrid[] = [[]];
  for (const line of lines) {
    const isRow = line.cells.length > 0 && !dividers.has(line);
    if (isRow) all[all.length - 1].push(line.cells);
    if (!isRow || line.isUnderlined) all.push([]);
  }
  const sections = all.filter((section) => section.length > 0);
  const hasUnderlines = lines.some((line) => line.isUnderlined);
  const isDivided = dividers.size > 0 || hasUnderlines;
  if (sections.length <= 1 && !hasUnderlines) return sections.flat();
  if (sections.every((section) => section.length === 1)) return sections.flat();

  const [divider] = dividers;
  const hasHeading = dividers.size === 1 && sections.length === 2 && sections[0].length === 1;
  if (hasHeading && MARKDOWN_DIVIDER.test(divider.text)) return markdownRows(sections, hints);

  // Between dividers, one row of the board may be several lines tall.
  if (isDivided && sections.every((section) => section.filter(hasSymbols).length <= 1)) {
    return sections.map((section) => section.find(hasSymbols) ?? section[0]);
  }
  return hasHeading ? sections.flat() : throwSeveralBoards();
}

/** Markdown requires a heading, so a blank one may or may not be the top row. */
function markdownRows([[heading], body]: SymbolGrid[], hints: Hints): SymbolGrid {
  if (hasSymbols(heading)) return [heading, ...body];
  const cols = heading.length - 2;
  if (showsEmptyCells(body, hints) || isLikelySize(body.length, cols, hints)) return body;
  if (isLikelySize(body.length + 1, cols, hints)) return [heading, ...body];
  const remedy = 'Remove the line of dashes below it, and if it is a heading, remove it too';
  throwAmbiguousLine(heading.join('|'), 'a row or a blank heading', remedy);
}
