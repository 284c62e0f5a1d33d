// Turns a script, a CommonJS file or an ES module into a function that runs it. `import` and
// `export` are taken out, since Node's own loader of modules hides their variables, cannot go on
// after an error, and in Node 20.0 cannot be given stand-ins.
const { compileFunction } = require('node:vm');
const { InvalidSource } = require('./messages.cjs');
const syntax = require('./syntax.cjs');

const { HOOKS, namesDeclaredBy } = syntax;
const MODULE_PARAMETERS = [HOOKS, `${HOOKS}Imports`];
const PARAMETERS = [
  ...MODULE_PARAMETERS,
  'module',
  'exports',
  'require',
  '__filename',
  '__dirname',
];
/** The variable that holds a default export which has no name of its own. */
const DEFAULT_EXPORT = `${HOOKS}Default`;
const COMMON_GLOBALS = ['Math', 'Array', 'Object', 'JSON', 'Number', 'Infinity', 'undefined'];

const isModuleSyntax = ({ type }) => /^(Import|Export)/.test(type);
/** The name of an import or an export may be written as a string. */
const textOf = (node) => node.name ?? node.value;

/** The statement that is left without `import` and `export`, or an empty list. */
function withoutModuleSyntax(statement) {
  if (!isModuleSyntax(statement)) return statement;
  const { type, declaration } = statement;
  if (type !== 'ExportDefaultDeclaration' || isNamedDeclaration(declaration)) {
    return declaration ?? [];
  }
  const id = { type: 'Identifier', name: DEFAULT_EXPORT };
  return { type: 'VariableDeclaration', declarations: [{ id, init: declaration }] };
}

const isNamedDeclaration = ({ type, id }) => type.endsWith('Declaration') && id !== null;

/** Pairs of the name in the other file and the name in this one. `*` means all of its exports. */
function linkedNames({ type, exported, specifiers }) {
  if (type === 'ExportAllDeclaration') return exported ? [['*', textOf(exported)]] : [];
  return specifiers.map((each) => {
    if (each.exported) return [textOf(each.local), textOf(each.exported)];
    if (each.imported) return [textOf(each.imported), each.local.name];
    return [each.type === 'ImportDefaultSpecifier' ? 'default' : '*', each.local.name];
  });
}

/** Pairs of the name in this file and the name outside. */
function exportedNames(statement) {
  if (!statement.declaration) return linkedNames(statement);
  const isDefault = statement.type === 'ExportDefaultDeclaration';
  const names = namesDeclaredBy([withoutModuleSyntax(statement)]);
  return names.map((name) => [name, isDefault ? 'default' : name]);
}

function removeModuleSyntax(statement, edits) {
  const { start, declaration } = statement;
  if (!declaration) {
    edits.replace(statement, ';');
    return;
  }
  const isNamed = withoutModuleSyntax(statement) === declaration;
  const keywords = statement.type === 'ExportDefaultDeclaration' ? /.*?default/s : /export/;
  const end = start + keywords.exec(edits.source.slice(start))[0].length;
  edits.replace({ start, end }, isNamed ? ';' : `;var ${DEFAULT_EXPORT} =`);
  edits.wrap(statement, '', ';');
}

/** Hands `import()` and `import.meta` to the loader. It says whether there was an `import.meta`. */
function redirectImports(tree, edits) {
  let hasMeta = false;
  const redirect = ({ start }) =>
    edits.replace({ start, end: start + 'import'.length }, `${HOOKS}.import`);
  syntax.visit(tree, {
    ImportExpression: redirect,
    MetaProperty(node) {
      if (node.meta.name !== 'import') return;
      hasMeta = true;
      redirect(node);
    },
  });
  return hasMeta;
}

/**
 * An imported name must follow later changes to its variable, which `with` arranges. That makes
 * every global slow to look up, so the common ones are copied inside it.
 */
function withImports(code, links) {
  if (links.length === 0) return code;
  const imported = links.flatMap(({ pairs }) => pairs.map(([, local]) => local));
  const copied = COMMON_GLOBALS.filter((name) => !imported.includes(name));
  return `with (${HOOKS}Imports) { const { ${copied.join()} } = globalThis; ${code} }`;
}

function parseFile(source, path, sourceType) {
  try {
    return syntax.parse(source, sourceType);
  } catch (error) {
    const { pos, raisedAt } = error;
    const line = source.trimEnd().slice(0, pos).split('\n').length;
    let reason = error.message.replace(/ \(\d+:\d+\)$/, '');
    if (pos === source.length) reason = 'The file ends too soon. A bracket may be missing';
    else if (reason === 'Unexpected token') reason += ` '${source.slice(pos, raisedAt)}'`;
    throw new InvalidSource(reason, path, line);
  }
}

/**
 * Gives a program, which is plain data: the `code` and `parameters` of a function, and what the
 * file imports (`links`) and has `exported`. It throws InvalidSource if the file does not parse.
 *
 * With the `sourceType` of `module`, the file is held to the rules of an ES module, and has no
 * `require`. A `rewriter` may make changes of its own.
 */
function translate(source, path, { sourceType, rewriter } = {}) {
  const tree = parseFile(source, path, sourceType);
  const edits = new syntax.Edits(source);
  const statements = tree.body.flatMap(withoutModuleSyntax);
  rewriter?.rewrite(tree, statements, edits);

  const moduleSyntax = tree.body.filter(isModuleSyntax);
  for (const statement of moduleSyntax) removeModuleSyntax(statement, edits);
  const hasMeta = source.includes('import') && redirectImports(tree, edits);
  const isModule = sourceType === 'module' || moduleSyntax.length > 0 || hasMeta;
  const isAsync = isModule || syntax.directNodes(tree).some(syntax.isAwait);
  const exported = moduleSyntax.filter((each) => !each.source).flatMap(exportedNames);
  const links = moduleSyntax
    .filter((each) => each.source)
    .map((each) => ({
      specifier: each.source.value,
      pairs: linkedNames(each),
      exportsAll: each.type === 'ExportAllDeclaration' && !each.exported,
      isExport: each.type !== 'ImportDeclaration',
    }));

  const body = [
    isModule ? "'use strict';" : syntax.strictnessOf(statements),
    `${HOOKS}.expose(${syntax.scopeCode(namesDeclaredBy(statements), rewriter?.readCode)});`,
    isModule ? `for (const running of ${HOOKS}.link()) await running;` : '',
    `${edits.apply()}\n;${HOOKS}.finish();`,
  ].join('');
  // The inner function lets a file declare such names as `module` for itself.
  const code = `return (${isAsync ? 'async ' : ''}function (${HOOKS}) {${body}}).call(this, ${HOOKS});`;
  const parameters = sourceType === 'module' ? MODULE_PARAMETERS : PARAMETERS;
  return { code: withImports(code, links), parameters, isModule, isAsync, links, exported };
}

/** Node refuses some code that acorn accepts, such as syntax that is newer than it is. */
function compile({ code, parameters }, path) {
  try {
    return compileFunction(code, parameters, { filename: path });
  } catch (error) {
    throw new InvalidSource(error.message, path, parseInt(error.stack.slice(path.length + 1), 10));
  }
}

module.exports = { compile, translate };
