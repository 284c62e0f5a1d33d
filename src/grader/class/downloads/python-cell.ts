// Takes IPython's own syntax out of a notebook's cell.

const CELL_MAGIC = /^\s*%%(\w+).*/;
/** The cell magics whose bodies are Python. The others hold shell commands, HTML and so on. */
const RUNS_PYTHON = new Set(['time', 'timeit', 'capture', 'prun']);
/** A comment, a string, a bracket, a continued line or the end of a line. */
const TOKEN = /#.*|("""|''')(?:\\[^]|[^\\])*?\1|(["'])(?:\\[^]|[^\\\n])*?\2|[()[\]{}]|\\\n|\n/g;
/** A magic, a shell command or a request for help, perhaps with an assignment before it. */
const IPYTHON_LINE =
  /[ \t]*(?:(?:\w[\w, ]*= *)?[%!]|\?|[\w.]+\?+ *$|(?:pip3?|conda) install\b|get_ipython\(\)\..*\)$)(?:.*\\\n)*.*/my;
/** Game notebooks often redraw the board with this, and outside Jupyter it may not be installed. */
const IMPORTS_CLEAR_OUTPUT = /^from IPython\.display import [\w, ]*\bclear_output *(?:#.*)?$/;
const CLEAR_OUTPUT = 'clear_output = lambda *args, **kwargs: None; display = print';

export function plainPython(cell: string): string {
  const magic = CELL_MAGIC.exec(cell);
  if (magic && !RUNS_PYTHON.has(magic[1])) return '';
  const code = dedent(cell.replace(CELL_MAGIC, ''));
  let plain = '';
  let start = 0;
  while (start < code.length) {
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
