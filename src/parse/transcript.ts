// Finds the boards in what a console game printed. This file only cuts the text into pieces: each
// piece goes to the readers of parseBoard, and counts if it gives a board of the right size.
import { Board } from '../board/board.js';
import { GridRulesError } from '../errors.js';
import { cleanText } from '../internal/text.js';
import { readDrawing } from './drawing.js';
import { mayBeDivider, type Hints, type SymbolGrid } from './grid.js';
import { readListNotation } from './list-notation.js';
import { isProse } from './prose.js';
import { isInMarksOption, normalizeSymbol, toMarks } from './symbols.js';

export interface TranscriptOptions {
  readonly rows: number;
  readonly cols: number;
  /** The players' symbols in order. Letter case is ignored. */
  readonly marks: readonly string[];
  /** The likely symbol of an empty cell. Others are recognised too. */
  readonly empty?: string | undefined;
}

const PROMPT = /^.*[:>?] ?/;

/** Every board of exactly the given size in the text, in order. It never throws. */
export function boardsIn(text: string, options: TranscriptOptions): Board[] {
  const { rows, cols } = options;
  const hints = { marks: options.marks.map(normalizeSymbol), size: { rows, cols } };
  const blocks: string[][] = [[]];
  for (const line of cleanText(text).split('\n')) {
    if (isProse(line, hints) || line.startsWith('>')) {
      const tail = line.replace(PROMPT, '');
      blocks.push(isProse(tail, hints) || tail.trim().length < cols ? [] : [tail]);
    } else blocks[blocks.length - 1].push(line);
  }
  return blocks.flatMap((block) => boardsInBlock(block, hints));
}

function boardsInBlock(block: string[], hints: Hints): Board[] {
  const lines = block.filter((line) => line !== '');
  const whole = tryToRead(lines, hints);
  if (whole) return [whole];
  const rowIndexes = lines.flatMap((line, i) =>
    mayBeDivider(line) && !line.includes('|') ? [] : i,
  );
  if (rowIndexes.length < 2) return [];
  const middle = rowIndexes[Math.floor(rowIndexes.length / 2)];
  const halves = [lines.slice(0, middle), lines.slice(middle)];
  return halves.flatMap((half) => tryToRead(half, hints) ?? []);
}

function tryToRead(lines: string[], hints: Hints): Board | undefined {
  try {
    const text = lines.join('\n');
    const grid = readListNotation(text, hints) ?? readDrawing(text, hints);
    if (grid.length !== hints.size?.rows || grid[0].length !== hints.size.cols) return undefined;
    return Board.from(toMarks(grid, { ...hints, empty: emptySymbolOf(grid, hints) }, false));
  } catch (error) {
    if (error instanceof GridRulesError) return undefined;
    throw error;
  }
}

function emptySymbolOf(grid: SymbolGrid, hints: Hints): string | undefined {
  const others = new Set(grid.flat().filter((symbol) => !isInMarksOption(symbol, hints)));
  return others.size === 1 ? normalizeSymbol([...others][0]) : undefined;
}
