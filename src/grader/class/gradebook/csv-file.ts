// A CSV file in which some cells can be replaced while every other byte stays as it is.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { encodingOf } from '../../run/encoding.js';

/** Limit: rows in a gradebook. */
const MAX_GRADEBOOK_ROWS = 100_000;
/** Limit: cells in a gradebook. */
const MAX_GRADEBOOK_CELLS = 1_000_000;

/** A gradebook cannot be used. The message is a clause, such as "it has no students". */
export class GradebookError extends Error {}

export interface CsvCell {
  /** Its value, without quotes and padding. */
  readonly text: string;
  /** Where it is among the file's code units. */
  readonly start: number;
  readonly end: number;
}

export interface CsvRow {
  readonly cells: readonly CsvCell[];
  /** The line on which it begins, from 1. */
  readonly line: number;
}

export interface Edit {
  readonly row: CsvRow;
  readonly column: number;
  readonly text: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** As UTF-16, and as the three bytes of UTF-8. */
const BYTE_ORDER_MARK = /^(?:\ufeff|\xef\xbb\xbf)*/;
/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=([,;\t|])/i;
const LINE_END = /\r\r?\n|[\r\n]/g;
const NOT_ASCII = /[^\0-\x7f]/;
/** A title above the headings has fewer. */
const MIN_HEADINGS = 3;
/** The delimiter is chosen from this much of the file. */
const SAMPLE_LENGTH = 100_000;

export class CsvFile {
  readonly delimiter: string;
  readonly rows: readonly CsvRow[];
  private readonly encoding: string;
  /** One character for each byte, or for each two in UTF-16, so that no conversion can lose any. */
  private readonly units: string;

  constructor(bytes: Buffer, encoding?: string) {
    this.encoding = encodingOf(bytes, encoding);
    this.units = toUnits(bytes, this.encoding);
    const start = BYTE_ORDER_MARK.exec(this.units)?.[0].length ?? 0;
    const sample = this.units.slice(start, SAMPLE_LENGTH);
    this.delimiter = SEPARATOR_LINE.exec(sample)?.[1] ?? likeliestDelimiter(sample);
    this.rows = splitRows(this.units, start, this.delimiter, (units) => this.decode(units));
    this.checkQuotes();
  }

  /** The file's bytes with these cells replaced. Their text must be ASCII, without quotes. */
  edited(edits: readonly Edit[]): Buffer {
    let units = '';
    let copied = 0;
    for (const { row, column, text } of edits.toSorted((a, b) => a.row.line - b.row.line)) {
      // Excel may drop the empty cells at the end of a row.
      const missing = Math.max(0, column + 1 - row.cells.length);
      const { start, end } = row.cells[column - missing];
      const isQuoted = this.units[start] === '"' || text.includes(this.delimiter);
      units += this.units.slice(copied, missing > 0 ? end : start);
      units += this.delimiter.repeat(missing) + (isQuoted ? `"${text}"` : text);
      copied = end;
    }
    return fromUnits(units + this.units.slice(copied), this.encoding);
  }

  private decode(units: string): string {
    if (!NOT_ASCII.test(units)) return units;
    return new TextDecoder(this.encoding).decode(fromUnits(units, this.encoding));
  }

  /** A quote that is never closed would hide the rows after it. */
  private checkQuotes(): void {
    const last = this.rows[this.rows.length - 1];
    const { start } = last.cells[last.cells.length - 1];
    if (afterQuotes(this.units, start) > this.units.length) {
      throw new GradebookError(`a quote in the row at line ${last.line} is never closed`);
    }
  }
}

/** The index of the row that holds the headings, or -1. */
export function findHeadings(rows: readonly CsvRow[]): number {
  return rows.findIndex(({ cells }) => cells.filter(({ text }) => text).length >= MIN_HEADINGS);
}

function toUnits(bytes: Buffer, encoding: string): string {
  if (!encoding.startsWith('utf-16')) return bytes.toString('latin1');
  if (bytes.length % 2 !== 0) throw new GradebookError('it is UTF-16, but is cut short');
  return (encoding === 'utf-16be' ? Buffer.from(bytes).swap16() : bytes).toString('utf16le');
}

function fromUnits(units: string, encoding: string): Buffer {
  if (!encoding.startsWith('utf-16')) return Buffer.from(units, 'latin1');
  const bytes = Buffer.from(units, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** The one that gives the most headings. */
function likeliestDelimiter(sample: string): string {
  const widths = DELIMITERS.map((delimiter) => {
    const rows = splitRows(sample, 0, delimiter, (units) => units);
    const index = findHeadings(rows);
    return index < 0 ? 0 : rows[index].cells.length;
  });
  return DELIMITERS[widths.indexOf(Math.max(...widths))];
}

function splitRows(
  units: string,
  from: number,
  delimiter: string,
  decode: (units: string) => string,
): CsvRow[] {
  const rows: CsvRow[] = [];
  const cellEnd = new RegExp(`[${delimiter}]|${LINE_END.source}|$`, 'g');
  let cells: CsvCell[] = [];
  let line = 1;
  let start = from;
  for (let cellCount = 1; ; cellCount++) {
    checkCount(cellCount, MAX_GRADEBOOK_CELLS, 'cells');
    checkCount(rows.length, MAX_GRADEBOOK_ROWS, 'rows');
    cellEnd.lastIndex = Math.min(afterQuotes(units, start), units.length);
    const { 0: separator, index: end } = cellEnd.exec(units) as RegExpExecArray;
    cells.push({ text: unquote(decode(units.slice(start, end))), start, end });
    start = end + separator.length;
    if (separator === delimiter) continue;
    rows.push({ cells, line });
    if (separator === '') return rows;
    line += units.slice(cells[0].start, start).match(LINE_END)?.length ?? 0;
    cells = [];
  }
}

function checkCount(count: number, limit: number, what: string): void {
  if (count > limit) throw new GradebookError(`it has more than ${limit} ${what}`);
}

/** Where a cell's quoted part ends: at `start` if it has none, and at infinity if it is not closed. */
function afterQuotes(units: string, start: number): number {
  let at = start;
  while (units[at] === ' ') at++;
  // A doubled quote reads as one quoted part straight after another.
  while (units[at] === '"') {
    const closing = units.indexOf('"', at + 1);
    if (closing < 0) return Infinity;
    at = closing + 1;
  }
  return at;
}

function unquote(cell: string): string {
  const text = cell.trim();
  const isQuoted = text.length > 1 && text.startsWith('"') && text.endsWith('"');
  return isQuoted ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}
