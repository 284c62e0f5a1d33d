// Tells the words round a printed board from its rows. One line can hold both, since a program
// that does not end its prompt with a new line prints the first row straight after it.
import { isEmptyCsvRow, isLikelySize, throwAmbiguousLine, wordsOf, type Hints } from './grid.js';
import { countsUp, symbolsIn } from './labels.js';
import { isKnownSymbol, showsEmptyCells } from './symbols.js';

/** Two or more letters of any alphabet, taken at most 100 at a time. */
const LETTERS = /\p{L}{2,100}/gu;
/** Words with too few letters to tell by counting them: English ones, and East Asian ones. */
const SHORT_WORD = /^(?:to|go|is|ok|vs)$|[\u2e80-\ud7a3]/i;
/** Prose without words: a code fence, a title such as "3x3:", and a prompt such as ">" or "X>". */
const CODE_FENCE = /```/;
const SIZE_TITLE = /^ *\d+ ?[x×] ?\d+ ?: *$/;
const ARROW_PROMPT = /^[^\s|<]{0,5} ?>(?!\S<)/;
/** Everything up to the last sign that ends a prompt, and one space. */
export const PROMPT = /^.*(?:[:>]|(?:\w\w|\))[?!]) ?/;
/** A line such as `=====`, which sets off a title. A shorter one is more likely a row. */
const BANNER = /^\s*(?:={4,}|\*{4,}|#{4,}|~{4,})\s*$/;
/** As in "X 2 | O 1". */
const NAMED_SCORES = /X \d+ ?\| ?O \d|O \d+ ?\| ?X \d/;
/** A row's next row is at most this many lines away, past dividers and spacing. */
export const ROW_DISTANCE = 3;
/** Takes the place of a prompt that has been cut from its row. */
const PROMPT_STAND_IN = 'Prompt';
const LABEL = /^(?:[A-Z]|\d+)$/;
const SEPARATOR = /[|,;\t]/;
const NAME_THE_WORDS = 'name its words with the marks and empty options';

/** Tells a word from a row of unknown marks, such as RYR, and from the labels ABC. */
function isWord(letters: string, hints: Hints): boolean {
  if (isKnownSymbol(letters, hints) || countsUp(letters.split(''))) return false;
  const distinct = [...new Set(letters.toLowerCase())];
  const unknown = distinct.filter((letter) => !isKnownSymbol(letter, hints));
  if (unknown.length > 0 && SHORT_WORD.test(letters)) return true;
  // Two players have two letters, and one unknown letter, as in XOQ, is likely a typing error.
  const isCapitalised = /^[A-Z][a-z]/.test(letters);
  return distinct.length > 2 && unknown.length > (isCapitalised ? 0 : 1);
}

/** Whether a line has text for people to read. */
export function isProse(line: string, hints: Hints): boolean {
  if (CODE_FENCE.test(line) || SIZE_TITLE.test(line)) return true;
  if (ARROW_PROMPT.test(line) && !isKnownSymbol('>', hints)) return true;
  for (const [letters] of line.matchAll(LETTERS)) {
    if (isWord(letters, hints)) return true;
  }
  return false;
}

const separatorsOf = (line: string): string => line.replace(/(?<=\]),$|[^|,;\t[\]]+/g, '');

/** What the rows of one board have in common: their separators, or else their number of cells. */
export function rowFormatOf(line: string): string {
  const words = wordsOf(line);
  const isPacked = words.length === 1;
  const cells = isPacked ? `${Array.from(words[0]).length} characters` : `${words.length} words`;
  return separatorsOf(line) || cells;
}

/** Whether a line has only letters and spaces after any row label, so that blanks may be cells. */
const isBare = (line: string): boolean => !/[^\p{L} ]/u.test(line.replace(/^ *\d+ /, ''));

function hasSameShape(part: string, row: string): boolean {
  // Where blank cells have no separators, only the length of a row is fixed.
  if (part.length === row.length && isBare(part) && isBare(row)) return true;
  return /[^ ]/.test(row) && rowFormatOf(part) === rowFormatOf(row);
}

/** Beside a row with no numbers, numbers alone are a score, unless they run 7, 8, 9. */
function isScore(part: string, row: string): boolean {
  const isOnlyNumbers = /\d/.test(part) && !/[^\d\s,;|]/.test(part);
  if (!isOnlyNumbers || /\d/.test(row)) return false;
  const numbers = wordsOf(part).map(Number);
  return numbers.length <= 2 || numbers.some((number, i) => number !== numbers[0] + i);
}

/** Whether a part of a line could be another row of the board that `row` belongs to. */
export function isLikeRow(part: string, row: string, hints: Hints): boolean {
  if (row.length < 2 || !hasSameShape(part, row)) return false;
  if (isProse(part, hints) || isScore(part, row)) return false;
  if (part.includes('|')) return !NAMED_SCORES.test(part);
  const isCell = (text: string): boolean => isKnownSymbol(text, hints) || row.includes(text);
  const words = wordsOf(part.replace(/['()[\]]/g, ' '));
  return words.every((word) => isCell(word) || LABEL.test(word) || Array.from(word).every(isCell));
}

/** The row, or the column labels, at the end of a line such as "Your move: X | O | X". */
export function rowAfterPrompt(line: string, below: string[], hints: Hints): string | undefined {
  const tail = line.replace(PROMPT, '');
  const labels = symbolsIn(tail);
  const isLabels = labels.length > 2 && countsUp(labels);
  for (const row of below.filter((each) => each !== '')) {
    if (isProse(row, hints)) break;
    // Rows are mostly of one length, which shows where the prompt ends, even if no sign does.
    const aligned = line.slice(-row.length);
    const barsAlign = row.includes('|') && aligned.indexOf('|') === row.indexOf('|');
    const isAlignedRow = isLikeRow(aligned, row, hints);
    if (isAlignedRow && aligned.trim() === tail.trim()) return aligned;
    if (isLikeRow(tail, row, hints)) return tail;
    if (isAlignedRow && barsAlign) return aligned;
    // Labels span most of the board, as the number in "Game: 123" seldom does.
    if (isLabels && tail.length > row.trim().length / 2) return tail;
  }
  return undefined;
}

/** The lines between any title above and any remark below. */
export function withoutProse(allLines: string[], hints: Hints): string[] {
  const lines = allLines.flatMap((line, i) => {
    if (!isProse(line, hints)) return line;
    const row = rowAfterPrompt(line, allLines.slice(i + 1, i + 1 + ROW_DISTANCE), hints);
    return row === undefined ? line : [PROMPT_STAND_IN, row];
  });
  const hasProse = lines.map((line) => isProse(line, hints));
  const isCaption = lines.map(
    (line, i) => hasProse[i] || ((hasProse[i - 1] || hasProse[i + 1]) && BANNER.test(line)),
  );
  const hasCells = (line: string, i: number): boolean => !isCaption[i] && /[^\s,;"=-]/.test(line);
  const firstRow = lines.findIndex(hasCells);
  if (firstRow === -1) return lines.filter((_, i) => !isCaption[i]);

  const start = isCaption.lastIndexOf(true, firstRow) + 1;
  const remark = isCaption.indexOf(true, firstRow);
  const end = remark === -1 ? lines.length : remark;
  if (end < lines.findLastIndex(hasCells)) {
    const remedy = `Give one board at a time, or ${NAME_THE_WORDS}`;
    throwAmbiguousLine(lines[end], 'a row, or part more than one board', remedy);
  }
  const board = lines.slice(start, end);
  if (hasProse[start - 1]) {
    checkHoldsNoRow(lines[start - 1], board.slice(0, ROW_DISTANCE), hints);
    checkNoGap(lines[start - 1], board, 0, hints);
  }
  if (hasProse[end]) {
    checkHoldsNoRow(lines[end], board.slice(-ROW_DISTANCE).reverse(), hints);
    checkNoGap(lines[end], board, board.length - 1, hints);
  }
  return board;
}

/** Dropping a line such as "X,emtpy,O" or "O . X   X wins" would lose a row unnoticed. */
function checkHoldsNoRow(caption: string, nearestLines: string[], hints: Hints): void {
  const [next] = nearestLines;
  const cells = caption.split(SEPARATOR);
  const splitsAlike = (row: string): boolean =>
    cells.length > 1 && cells.length === row.split(SEPARATOR).length;
  const isCell = (cell: string): boolean => isKnownSymbol(cell.replace(/[\s'[\]]/g, ''), hints);
  // Both ends match in "--- Board ---", which is only decorated.
  const ends = [caption.slice(0, next.length + 1), caption.slice(-next.length - 1)];
  const hasRowAtOneEnd = ends.filter((end) => isLikeRow(end, next, hints)).length === 1;
  if (hasRowAtOneEnd || (nearestLines.some(splitsAlike) && cells.some(isCell))) {
    const remedy = `Put words on a line of their own, or ${NAME_THE_WORDS}`;
    throwAmbiguousLine(caption, 'a remark or a row', remedy);
  }
}

/** A spreadsheet saves the gap beside a caption just as it saves a row of blank cells. */
function checkNoGap(caption: string, board: string[], at: number, hints: Hints): void {
  const gap = board[at];
  if (!isEmptyCsvRow(gap) || hints.empty !== undefined || caption === PROMPT_STAND_IN) return;
  if (showsEmptyCells(board.map(wordsOf), hints)) return;
  // A spreadsheet pads its captions. A title typed by hand is suspect if a row is left over.
  const isPadded = /[,;\t]"*$/.test(caption);
  const rows = board.filter((row) => row !== '').length;
  const cols = gap.split(SEPARATOR).length;
  const hasSpareRow = rows > cols || isLikelySize(rows - 1, cols, hints);
  if (isPadded || (at === 0 && hasSpareRow)) {
    const meanings = `a row or a gap ${at === 0 ? 'below the title' : 'above the remark'}`;
    throwAmbiguousLine(gap, meanings, "If it is a row, say so with empty: ' '");
  }
}
