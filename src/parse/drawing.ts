// Boards that are drawn line by line. The title, the labels and the frame come off in turn, and
// what is left goes to the reader for ruled or for spaced cells.
import { withoutLabels, type Unlabelled } from './labels.js';
import { withoutProse } from './prose.js';
import { readRuled } from './ruled.js';
import { readSpaced } from './spaced.js';
import { isKnown } from './symbols.js';
import {
  checkRectangular,
  isBlank,
  mayBeRule,
  refuseText,
  type Hints,
  type Table,
} from './table.js';

export function readDrawing(text: string, hints: Hints): Table {
  const drawn = withoutProse(inAscii(text).split('\n'), hints);
  const unlabelled = withoutLabels(withoutBrackets(splitAtSlashes(drawn)), hints);
  const table = checkRectangular(
    readCells(unlabelled, hints),
    " If blank cells were trimmed, say so with empty: ' '.",
  );
  const cols = table.at(0)?.length;
  const labels = unlabelled.columns?.length;
  if (cols && labels && cols !== labels)
    refuseText(`there are ${labels} column labels, but the rows have ${cols} cells`);
  return table;
}

/** Redraws box-drawing characters as `|`, `-` and `+`, and shortens "Row 1" to "1". */
function inAscii(text: string): string {
  return text
    .replace(/[│┃║┆┊¦]/g, '|')
    .replace(/[─━═┄┈]/g, '-')
    .replace(/[\u2500-\u257f]/g, '+')
    .replace(/\brow(?= ?\d+ ?[:|])|^row(?= ?\d)/gim, '   ');
}

/** A board on one line has `/` between its rows. */
function splitAtSlashes(lines: string[]): string[] {
  const filled = lines.filter((line) => !isBlank(line));
  return filled.length === 1 && filled[0].includes('/') ? filled[0].split('/') : lines;
}

/** Brackets highlight a cell, as in `O [X] O`, or stand for bars, as in `[O][ ][O]`. */
function withoutBrackets(lines: string[]): string[] {
  const areBars = lines.some((line) => /[[(] *[\])]/.test(line));
  const withoutHighlights = (line: string): string =>
    line.replace(/[[(]([^\s|[\]()]{1,7})[\])]/g, ' $1 ');
  // A closing bracket alone ends a label, as in "1)".
  const asBars = (line: string): string =>
    /[[(]/.test(line) ? line.replace(/[\])] ?[[(]|[[\]()]/g, '|') : line;
  return (areBars ? lines : lines.map(withoutHighlights)).map(asBars);
}

function readCells(unlabelled: Unlabelled, hints: Hints): Table {
  const framed = insideFrame(unlabelled);
  if (framed) return readSpaced({ ...unlabelled, lines: framed }, hints);
  const separator = separatorOf(unlabelled.lines, hints);
  return separator ? readRuled(unlabelled, separator, hints) : readSpaced(unlabelled, hints);
}

/** The rows, if bars stand only at their ends, as in `| X . O |`. */
function insideFrame({
  lines,
  columns,
  hasRowLabels,
  lostLeftBar,
}: Unlabelled): string[] | undefined {
  const frame = lostLeftBar ? /^[^|]{3,}\|$/ : /^\|[^|]{3,}\|$/;
  const rows = lines.filter((line) => line.includes('|') || !mayBeRule(line));
  if (
    rows.length === 0 ||
    !rows.every((row) => frame.test(lostLeftBar ? row.trimEnd() : row.trim()))
  )
    return undefined;
  if (!lostLeftBar && rows.every(isMiddleCell)) return undefined;
  // Labelled cells must stay under their labels.
  if (columns || hasRowLabels) return rows.map((row) => row.replaceAll('|', ' '));
  const inner = rows.map((row) => row.trim().slice(1, -1));
  const isPadded = inner.every((row) => row.startsWith(' ') && row.endsWith(' '));
  return isPadded ? inner.map((row) => row.slice(1, -1)) : inner;
}

/** Whether two bars hold one cell, with room for another on the left, as in an empty 3×3 board. */
function isMiddleCell(row: string): boolean {
  const [left, middle] = row.split('|');
  return middle.trim().length <= 1 && left.length >= middle.length - 1;
}

function separatorOf(lines: readonly string[], hints: Hints): string | undefined {
  const rows = lines.map((line) => line.trim());
  const separator = ['|', ';', ',', '\t', ':'].find((each) =>
    rows.some((row) => row.includes(each)),
  );
  // Tabs at the ends of a row are an indent, unless no row has more than one symbol.
  const hasBlankTabs =
    lines.some((line) => line.includes('\t')) &&
    rows.every((row) => row === '' || isKnown(row, hints));
  return hasBlankTabs ? '\t' : separator;
}
