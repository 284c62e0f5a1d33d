// Takes `import` and `export` out of an ES module, so that it can run as the body of a function.
// Node's own loader cannot go on after an error, and in Node 20.0 it cannot be customised.
const { HOOKS, replace, terminate } = require('./edits.cjs');
const { declarationsIn, isImport, splitAtCommas } = require('./statements.cjs');
const { is } = require('./tokens.cjs');

/** The variable that holds a default export which has no name of its own. */
const DEFAULT_EXPORT = `${HOOKS}Default`;

const unquote = (token) => (token.type === 'literal' ? token.text.slice(1, -1) : token.text);

/** `{ a, b as c }` gives `[['a', 'a'], ['b', 'c']]`. */
function pairsIn(group) {
  return splitAtCommas(group.children).map((part) => [unquote(part[0]), unquote(part.at(-1))]);
}

/** Reads `a, { b as c } from 'file'` as pairs of the name there and the name here. */
function readLink(tokens) {
  const end = tokens.findIndex((token) => token.type === 'literal');
  if (end < 0) throw new SyntaxError('An import needs the name of a file in quotes');
  const pairs = splitAtCommas(tokens.slice(0, Math.max(end - 1, 0))).flatMap((part) => {
    if (is(part[0], '{')) return pairsIn(part[0]);
    return [[is(part[0], '*') ? '*' : 'default', part.at(-1).text]];
  });
  return { specifier: unquote(tokens[end]), pairs };
}

/** Gives the statement that is left, if there is one. */
function removeDefaultExport([exportWord, defaultWord, ...rest], found) {
  const [declaration] = declarationsIn(rest);
  found.exported.push([declaration?.names[0] ?? DEFAULT_EXPORT, 'default']);
  if (declaration) {
    replace([exportWord, defaultWord], ';');
    return rest;
  }
  replace([exportWord], 'var');
  replace([defaultWord], `${DEFAULT_EXPORT} =`);
  terminate(rest.at(-1));
  const name = { type: 'name', text: DEFAULT_EXPORT };
  return [{ type: 'name', text: 'var' }, name, { type: 'mark', text: '=' }, ...rest];
}

/** Gives the statement that is left, if there is one. */
function removeExport(statement, found) {
  const rest = statement.slice(1);
  if (is(rest[0], 'default')) return removeDefaultExport(statement, found);
  if (is(rest[0], '*') || is(rest[1], 'from')) {
    found.links.push({ ...readLink(rest), isExport: true });
  } else if (is(rest[0], '{')) {
    found.exported.push(...pairsIn(rest[0]));
  } else {
    const names = declarationsIn(rest).flatMap((declaration) => declaration.names);
    found.exported.push(...names.map((name) => [name, name]));
    replace([statement[0]], ';');
    return rest;
  }
  replace(statement, ';');
  return undefined;
}

/**
 * Gives the `statements` that are left, the `links` to other files, and what is `exported`, as
 * pairs of the name here and the name outside.
 */
function removeModuleSyntax(statements) {
  const found = { statements: [], links: [], exported: [], isModule: false };
  for (const statement of statements) {
    if (isImport(statement)) {
      found.isModule = true;
      found.links.push({ ...readLink(statement.slice(1)), isExport: false });
      replace(statement, ';');
    } else if (is(statement[0], 'export')) {
      found.isModule = true;
      const rest = removeExport(statement, found);
      if (rest) found.statements.push(rest);
    } else {
      found.statements.push(statement);
    }
  }
  return found;
}

module.exports = { removeModuleSyntax };
