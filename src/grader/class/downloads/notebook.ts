// Turns a Jupyter notebook into a source file.
import { decodeLeniently } from '../../run/encoding.js';
import { messageOf } from '../../run/errors.js';
import { plainPython } from './python-cell.js';
import { checkSize, UnreadableError } from './unreadable.js';

/** Limit: bytes in a notebook. */
const MAX_NOTEBOOK_BYTES = 20_000_000;
/** Limit: values in a notebook, counted by commas and brackets. */
const MAX_NOTEBOOK_VALUES = 1_000_000;

export interface NotebookCode {
  /** The ending of a source file in the notebook's language. */
  readonly ending: string;
  /** The code cells, in order. */
  readonly code: string;
  /** What the cells that begin with `%%writefile NAME` write, by name. */
  readonly written: ReadonlyMap<string, string>;
}

const ENDING = /^\.\w{1,10}$/;
const WRITE_FILE = /^\s*%%(?:writefile|file) +(-a +|--append +)?(\S+) *\n/;
/** In Jupyter, a cell with one of these errors does nothing, and the others still run. */
const NOT_PARSED = new Set<unknown>(['SyntaxError', 'IndentationError', 'TabError']);

export function readNotebook(bytes: Buffer): NotebookCode {
  checkSize(bytes.length, MAX_NOTEBOOK_BYTES, 'bytes');
  const notebook = parse(decodeLeniently(bytes));
  const ending = endingOf(notebook);
  const cells: string[] = [];
  const written = new Map<string, string>();
  for (const source of cellsOf(notebook).filter(isRunnable).map(sourceOf)) {
    const match = WRITE_FILE.exec(source);
    if (match) {
      const [firstLine, append, name] = match;
      const before = append ? (written.get(name) ?? '') : '';
      written.set(name, `${before}${source.slice(firstLine.length)}\n`);
    } else {
      cells.push(ending === '.py' ? plainPython(source) : source);
    }
  }
  return { ending, code: `${cells.join('\n\n')}\n`, written };
}

/** Each value in a list or an object follows one of these characters, so there are no more than this. */
function countValues(json: string): number {
  const beforeValue = /[,[{]/g;
  let count = 0;
  while (beforeValue.test(json)) count++;
  return count;
}

function parse(text: string): unknown {
  checkSize(countValues(text), MAX_NOTEBOOK_VALUES, 'values');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UnreadableError(`it is not valid JSON (${messageOf(error)})`);
  }
}

function member(value: unknown, key: string): unknown {
  return (value as Partial<Record<string, unknown>> | null | undefined)?.[key];
}

function listOrNone(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function endingOf(notebook: unknown): string {
  const ending = member(member(member(notebook, 'metadata'), 'language_info'), 'file_extension');
  return typeof ending === 'string' && ENDING.test(ending) ? ending : '.py';
}

function cellsOf(notebook: unknown): unknown[] {
  const cells = member(notebook, 'cells');
  if (!Array.isArray(cells))
    throw new UnreadableError('it has no list of "cells", so open it in Jupyter and save it again');
  return cells;
}

function isRunnable(cell: unknown): boolean {
  const errors = listOrNone(member(cell, 'outputs')).map((output) => member(output, 'ename'));
  return member(cell, 'cell_type') === 'code' && !errors.some((name) => NOT_PARSED.has(name));
}

/** A cell's source is one string, or a list of lines that have their line ends. */
function sourceOf(cell: unknown): string {
  const lines = [member(cell, 'source') ?? ''].flat();
  if (!lines.every((line) => typeof line === 'string')) {
    throw new UnreadableError('the "source" of a cell is not text');
  }
  return lines.join('').replace(/\r\n?/g, '\n');
}
