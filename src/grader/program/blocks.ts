// The ways to cut a program's output into pieces that may each be one board.
import type { Size } from '../../board/cells.js';
import { isBlank, maxLength, mayBeDivider, wordsOf, type Hints } from '../../parse/grid.js';
import { countsUpOrDown } from '../../parse/labels.js';
import {
  isLikeRow,
  isProse,
  rowFormatOf,
  PROMPT,
  ROW_DISTANCE,
  rowAfterPrompt,
} from '../../parse/prose.js';

type Lines = string[];

export interface Cut {
  /** Each way of making the cut, as a list of parts. The likeliest comes first. */
  readonly ways: (lines: Lines, size: Size) => Lines[][];
  /** The cut is a guess, which is right only if every part holds a board. */
  readonly needsEveryPart: boolean;
}

/** What a divider has and a row of empty cells has not: `--`, `-+`, or only underscores. */
const UNBROKEN_STROKE = /[-=~]{2}|[-=] ?\+|^ *_{3,} *$/;
const BEFORE_WIDE_GAP = /(?<=\S)(?=\t|\s\s)/;
/** A star or a hash at each end of a line. It captures the sign, and what lies between. */
const SIDE_FRAME = /^\s*([*#])(.*)\1\s*$/;
/** A number or a letter that stands alone at the end of a line. */
const RIGHT_LABEL = /(?<=[\s|])(?:\d{1,2}|[a-z]) ?$/i;
const LETTERS = /\p{L}\p{M}*/gu;
const FIRST_LETTER = /(?<=^[\s|]{0,8})\p{L}\p{M}*/u;
const TAB_WIDTH = 8;
/** More boards than this in a row or side by side, with nothing between them, are not looked for. */
const MAX_ADJOINING_BOARDS = 12;

/** The runs of lines between prose. A row that shares its line with prose is kept. */
export function blocksOf(text: string, hints: Hints): Lines[] {
  const lines = text.split('\n');
  const hasProse = lines.map((line) => isProse(line, hints));
  const heads = lines.map((line, i) => (hasProse[i] ? beforeRemark(line, hints) : line));
  const blocks: Lines[] = [[]];
  for (const [i, line] of lines.entries()) {
    const block = blocks[blocks.length - 1];
    if (!hasProse[i]) {
      block.push(line);
      continue;
    }
    const above = block.slice(-ROW_DISTANCE - 1);
    const below = heads.slice(i + 1, i + 1 + ROW_DISTANCE);
    const hasRemark = [...above, ...below].some((row) => isLikeRow(heads[i], row, hints));
    if (hasRemark || (!isBlank(heads[i]) && mayBeDivider(heads[i]) && block.length > 0)) {
      block.push(heads[i]);
      continue;
    }
    // A last row that lacks its new line runs into the prompt.
    const lastRow = above.findLast((row) => isLikeRow(line.slice(0, row.length), row, hints));
    if (lastRow && !isSpacing(lastRow)) block.push(line.slice(0, lastRow.length));
    const firstRow =
      rowAfterPrompt(line, below, hints) ?? rowAfterPrompt(withoutLastRemark(line), below, hints);
    blocks.push(firstRow === undefined ? [] : [firstRow]);
  }
  return blocks;
}

/** What stands before the gap that sets off a remark, in a line such as "X | O | X    X to move". */
function beforeRemark(line: string, hints: Hints): string {
  const pieces = line.split(BEFORE_WIDE_GAP);
  const remark = pieces.findIndex((piece) => piece.includes(':') || isProse(piece, hints));
  return remark > 0 ? pieces.slice(0, remark).join('') : line;
}

/** "Move: X | O | X    X to move" has words at both ends. This drops those after the bars. */
function withoutLastRemark(line: string): string {
  const lastCell = line.lastIndexOf('|') + 1;
  const gap = line.slice(lastCell).search(/\t|\s{3}\S/);
  return lastCell > 0 && gap !== -1 ? line.slice(0, lastCell + gap) : line;
}

/** Cuts before each line for which `startsPart` is true. That is one way to cut, or none. */
function cutBefore(lines: Lines, startsPart: (line: string, i: number) => boolean): Lines[][] {
  const parts: Lines[] = [[]];
  for (const [i, line] of lines.entries()) {
    if (startsPart(line, i)) parts.push([]);
    parts[parts.length - 1].push(line);
  }
  return parts.length > 1 ? [parts] : [];
}

const atEmptyLines = (count: number) => (lines: Lines) =>
  cutBefore(lines, (_, i) => i >= count && lines.slice(i - count, i).every((line) => line === ''));

/** Whether a line is empty or is surely a divider. `- - -` and ` | | ` are neither. */
const isSpacing = (line: string): boolean =>
  line === '' || (mayBeDivider(line) && UNBROKEN_STROKE.test(line));

function whereLayoutChanges(lines: Lines): Lines[][] {
  let layout: string | undefined;
  return cutBefore(lines, (line) => {
    if (isSpacing(line) || isBlank(line)) return false;
    const previous = layout;
    layout = rowFormatOf(line);
    return previous !== undefined && previous !== layout;
  });
}

/** Boards that one program prints one after another all have the same number of lines. */
function intoEqualParts(lines: Lines, { rows }: Size): Lines[][] {
  const nonEmpty = [...lines.keys()].filter((i) => lines[i] !== '');
  // Two boards may share a border. But what looks like one may be a row, such as `___`.
  const undivided = nonEmpty.filter((i) => !isSpacing(lines[i]));
  return [undivided, nonEmpty].flatMap((counted) => equalCuts(lines, counted, rows));
}

/** Each way to share out the lines whose indexes are `counted`, at least `rows` to a part. */
function equalCuts(lines: Lines, counted: number[], rows: number): Lines[][] {
  const ways: Lines[][] = [];
  for (let count = 2; count <= Math.min(counted.length / rows, MAX_ADJOINING_BOARDS); count++) {
    const height = counted.length / count;
    const starts = new Set(counted.filter((_, n) => n > 0 && n % height === 0));
    if (Number.isInteger(height)) ways.push(...cutBefore(lines, (_, i) => starts.has(i)));
  }
  return ways;
}

/** Cuts down a gap that runs through every line, as one does between a board and its key. */
function sideBySide(block: Lines, { cols }: Size): Lines[][] {
  const lines = block.map(expandTabs);
  const width = maxLength(lines);
  const isGap = (at: number): boolean => lines.every((line) => isBlank(line.slice(at - 2, at)));
  const ends = [...Array(width).keys()].filter((at) => at > cols && isGap(at) && !isGap(at + 1));
  // The two are about equally wide.
  ends.sort((a, b) => Math.abs(a - width / 2) - Math.abs(b - width / 2));
  return ends
    .slice(0, MAX_ADJOINING_BOARDS)
    .map((at) => [
      lines.map((line) => line.slice(0, at).trimEnd()),
      lines.map((line) => line.slice(at)),
    ]);
}

function expandTabs(line: string): string {
  return line
    .split('\t')
    .reduce((text, piece) => text + ' '.repeat(TAB_WIDTH - (text.length % TAB_WIDTH)) + piece);
}

/** The parts that one cut makes are cut again only by the cuts after it. */
export const CUTS: readonly Cut[] = [
  { ways: atEmptyLines(2), needsEveryPart: false },
  { ways: atEmptyLines(1), needsEveryPart: false },
  { ways: whereLayoutChanges, needsEveryPart: false },
  { ways: intoEqualParts, needsEveryPart: true },
  { ways: sideBySide, needsEveryPart: true },
];

/** A prompt with no word in it, such as "X: " or "P1? ". */
const withoutPrompt = ([first, ...rest]: Lines): Lines => [first.replace(PROMPT, ''), ...rest];

function withoutSideFrame(lines: Lines): Lines {
  const inner = lines.map((line) => SIDE_FRAME.exec(line)?.[2]);
  if (!inner.every((line) => line !== undefined)) return lines;
  return inner.filter((line) => !/^[*#]+$/.test(line));
}

/** Row labels on the right, alone or as well as on the left. */
function withoutRightLabels(lines: Lines): Lines {
  const labelled = [...lines.keys()].filter((i) => RIGHT_LABEL.test(lines[i]));
  // The first and last of these lines may be column labels.
  const choices = [labelled, labelled.slice(1), labelled.slice(0, -1), labelled.slice(1, -1)];
  const labelOf = (i: number): string => wordsOf(lines[i]).at(-1) ?? '';
  const rows = choices.find((choice) => choice.length > 1 && countsUpOrDown(choice.map(labelOf)));
  return lines.map((line, i) =>
    rows?.includes(i) ? line.replace(RIGHT_LABEL, '').trimEnd() : line,
  );
}

/** Labels from the assignment's own alphabet become numbers, which the readers know for labels. */
export function withNumbersForLetters(lines: Lines, letters: readonly string[], size: Size): Lines {
  const numberOf = (letter: string): number =>
    letters.findIndex((each) => each.toLowerCase() === letter.toLowerCase()) + 1;
  const areLabels = (found: readonly string[], count: number): boolean => {
    const numbers = found.map(numberOf);
    return numbers.length === count && !numbers.includes(0) && countsUpOrDown(numbers.map(String));
  };
  // One digit keeps the columns in line, and labels may start again after 9.
  const toDigit = (letter: string): string => String(numberOf(letter) % 10);

  const headed = lines.map((line) =>
    areLabels(line.match(LETTERS) ?? [], size.cols) ? line.replace(LETTERS, toDigit) : line,
  );
  const firstLetters = headed.flatMap((line) => FIRST_LETTER.exec(line)?.[0] ?? []);
  if (!areLabels(firstLetters, size.rows)) return headed;
  return headed.map((line) => line.replace(FIRST_LETTER, toDigit));
}

/** Signs that stand between cells, but which more often are cells, or have a cell between them. */
const UNUSUAL_BARS = ['||', '| |', ' ! ', ' # ', ' * ', ' / ', ' - ', ' I '];

/** Changes that are safe only because the size is known. */
export const REPAIRS: readonly ((lines: Lines) => Lines)[] = [
  withoutPrompt,
  withoutSideFrame,
  withoutRightLabels,
  ...UNUSUAL_BARS.map((bar) => (lines: Lines) => lines.map((line) => line.replaceAll(bar, ' | '))),
];
