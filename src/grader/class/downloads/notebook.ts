// Turns a Jupyter notebook into a source file.
import { decodeLeniently } from '../../run/encoding.js';
import { checkSize, messageOf, UnreadableError } from '../../run/errors.js';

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
/**
 * In Jupyter, a cell that cannot be parsed does nothing, and the others still run. But a saved error
 * may be out of date, or come from `eval`. So such a cell is put between two comments, and the Python
 * adapter skips it only if it does not compile.
 */
const NOT_PARSED = new Set<unknown>(['SyntaxError', 'IndentationError', 'TabError']);
const DOUBT_START = '# gridrules: skip this cell if it does not compile';
const DOUBT_END = '# gridrules: end of the cell';

export function readNotebook(bytes: Buffer, encoding?: string): NotebookCode {
  checkSize(bytes.length, MAX_NOTEBOOK_BYTES, 'bytes');
  const notebook = parse(decodeLeniently(bytes, encoding));
  const ending = endingOf(notebook);
  const cells: string[] = [];
  const written = new Map<string, string>();
  for (const cell of cellsOf(notebook).filter((each) => member(each, 'cell_type') === 'code')) {
    const source = sourceOf(cell);
    const match = WRITE_FILE.exec(source);
    if (match) {
      const [firstLine, append, name] = match;
      const before = append ? (written.get(name) ?? '') : '';
      written.set(name, `${before}${source.slice(firstLine.length)}\n`);
    } else if (ending === '.py') {
      const code = plainPython(source);
      cells.push(hasSyntaxError(cell) ? [DOUBT_START, code, DOUBT_END].join('\n') : code);
    } else if (!hasSyntaxError(cell)) {
      cells.push(source);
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

function hasSyntaxError(cell: unknown): boolean {
  const errors = listOrNone(member(cell, 'outputs')).map((output) => member(output, 'ename'));
  return errors.some((name) => NOT_PARSED.has(name));
}

/** A cell's source is one string, or a list of lines that have their line ends. */
function sourceOf(cell: unknown): string {
  const lines = [member(cell, 'source') ?? ''].flat();
  if (!lines.every((line) => typeof line === 'string')) {
    throw new UnreadableError('the "source" of a cell is not text');
  }
  return lines.join('').replace(/\r\n?/g, '\n');
}

// Takes IPython's own syntax out of a notebook's cell.

const CELL_MAGIC = /^\s*%%(\w+).*/;
/** The cell magics whose bodies are Python. The others hold shell commands, HTML and so on. */
const RUNS_PYTHON = new Set(['time', 'timeit', 'capture', 'prun']);
/** A comment, a string, a bracket, a continued line or the end of a line. */
const TOKEN = /#.*|("""|''')(?:\\[^]|[^\\])*?\1|(["'])(?:\\[^]|[^\\\n])*?\2|[()[\]{}]|\\\n|\n/g;
/** A magic, a shell command or a request for help, perhaps with an assignment before it. */
const IPYTHON_LINE =
  /[ \t]*(?:(?:\w[\w, ]*= *)?[%!]|\?|[\w.]+\?+ *$|(?:pip3?|conda) install\b|get_ipython\(\)\..*\)$)(?:.*\\\n)*.*/my;
/** A line magic that runs the statement after it, perhaps with an assignment before it. */
const RUNS_STATEMENT = /([ \t]*(?:\w[\w, ]*= *)?)%(?:time|prun) +(?=[^\s#-])/y;
/** Game notebooks often redraw the board with this, and outside Jupyter it may not be installed. */
const IMPORTS_CLEAR_OUTPUT = /^from IPython\.display import [\w, ]*\bclear_output *(?:#.*)?$/;
const CLEAR_OUTPUT = 'clear_output = lambda *args, **kwargs: None; display = print';

function plainPython(cell: string): string {
  const magic = CELL_MAGIC.exec(cell);
  if (magic && !RUNS_PYTHON.has(magic[1])) return '';
  const code = dedent(cell.replace(CELL_MAGIC, ''));
  let plain = '';
  let start = 0;
  while (start < code.length) {
    RUNS_STATEMENT.lastIndex = start;
    const timed = RUNS_STATEMENT.exec(code);
    plain += timed?.[1] ?? '';
    start += timed?.[0].length ?? 0;
    IPYTHON_LINE.lastIndex = start;
    const special = IPYTHON_LINE.exec(code)?.[0];
    const statement = special ?? code.slice(start, statementEnd(code, start));
    const body = statement.trimStart();
    const indent = statement.slice(0, statement.length - body.length);
    if (special !== undefined) plain += `${indent}pass\n`;
    else plain += `${indent}${IMPORTS_CLEAR_OUTPUT.test(body) ? CLEAR_OUTPUT : body}\n`;
    start += statement.length + 1;
  }
  return plain.trimEnd();
}

/** IPython accepts a cell that is indented as a whole. */
function dedent(code: string): string {
  const lines = code.split('\n');
  const first = lines.find((line) => line.trim() !== '' && !line.trim().startsWith('#')) ?? '';
  const indent = first.slice(0, first.length - first.trimStart().length);
  return lines
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join('\n');
}

/** Inside brackets or a string, a line that begins with `%` or `!` is ordinary Python. */
function statementEnd(code: string, start: number): number {
  let depth = 0;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(code); token; token = TOKEN.exec(code)) {
    if ('([{'.includes(token[0])) depth++;
    else if (')]}'.includes(token[0])) depth--;
    else if (token[0] === '\n' && depth <= 0) return token.index;
  }
  return code.length;
}
