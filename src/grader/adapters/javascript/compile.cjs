// Turns the source of a file into a function that runs it.
const { basename } = require('node:path');
const { compileFunction } = require('node:vm');
const { HOOKS } = require('./edits.cjs');
const { rewrite } = require('./rewrite.cjs');

/** The file is not valid JavaScript. The message says where. */
class InvalidSource extends Error {}

const OUTER_NAMES = ['module', 'exports', 'require', '__filename', '__dirname', `${HOOKS}Imports`];

const COMMON_GLOBALS = ['Math', 'Array', 'Object', 'JSON', 'Number', 'Infinity', 'undefined'];

/**
 * An imported name must follow later changes to its variable, which only `with` can arrange. That
 * makes every global slow to look up, so the common ones are copied inside it.
 */
function withImports(code, links) {
  if (links.length === 0) return code;
  const imported = links.flatMap(({ pairs }) => pairs.map(([, local]) => local));
  const copied = COMMON_GLOBALS.filter((name) => !imported.includes(name));
  return `with (${HOOKS}Imports) { const { ${copied.join()} } = globalThis; ${code} }`;
}

/**
 * `instantiate` takes the values of OUTER_NAMES, and gives a function that takes the hooks. That
 * inner function lets a file declare such names as `module` for itself.
 */
function compileWith(source, path, wanted) {
  const program = rewrite(source, wanted);

  const keyword = program.isAsync ? 'async function' : 'function';
  const code = withImports(`return ${keyword} (${HOOKS}) { ${program.body} }`, program.links);
  return { ...program, instantiate: compileFunction(code, OUTER_NAMES, { filename: path }) };
}

/** Node's message about the file as it was written, unless that only objects to an import. */
function clearestError(source, path, error) {
  if (/^\s*(import|export)\b/m.test(source)) return error;
  try {
    compileFunction(source, [], { filename: path });
    return error;
  } catch (original) {
    return original;
  }
}

function describeSyntaxError(error, source, path) {
  const lineCount = source.trimEnd().split('\n').length;
  const hasLine = error.stack.startsWith(`${path}:`);
  const line = hasLine ? parseInt(error.stack.slice(path.length + 1), 10) : lineCount;
  const place = `line ${Math.min(line, lineCount)} of ${basename(path)}`;
  const message =
    line > lineCount ? 'A bracket is missing, or there is one too many' : error.message;
  return `There is a SyntaxError on ${place}: ${message}`;
}

/** `wanted` is as for `rewrite`. It throws InvalidSource if the file does not parse. */
function compile(source, path, wanted) {
  let unguarded;
  try {
    unguarded = compileWith(source, path, undefined);
  } catch (error) {
    throw new InvalidSource(describeSyntaxError(clearestError(source, path, error), source, path));
  }
  try {
    return wanted ? compileWith(source, path, wanted) : unguarded;
  } catch {
    // The rewriter is not a full parser. A valid file that it misreads can still run as it is.
    return unguarded;
  }
}

module.exports = { compile, InvalidSource };
