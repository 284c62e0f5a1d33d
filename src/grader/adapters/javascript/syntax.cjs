// Parses JavaScript with acorn, answers questions about the tree, and edits the source.
const walk = require('acorn-walk');

/** The name by which edited code reaches the loader. */
const HOOKS = '$gridrules';

/** Scripts, CommonJS and ES modules all parse, and so does a method without its class. */
const OPTIONS = {
  ecmaVersion: 'latest',
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowReturnOutsideFunction: true,
  allowSuperOutsideMethod: true,
  checkPrivateFields: false,
};

/** A React element is taken whole, so no walk enters one. */
const EVERYWHERE = walk.make({ JSXElement() {}, JSXFragment() {} });
const OUTSIDE_FUNCTIONS = walk.make({ Function() {} }, EVERYWHERE);

let Parser;

/** Loading acorn takes time, and the launcher needs it only for a program's first game. */
function loadParser() {
  return class extends require('acorn').Parser.extend(require('acorn-jsx')()) {
    // React's own tools accept a bare `>` in the text of an element.
    raise(position, message) {
      if (!message.includes('&gt;')) super.raise(position, message);
    }
  };
}

/** It throws acorn's SyntaxError. The type `module` refuses what an ES module may not have. */
function parse(source, sourceType = 'script') {
  Parser ??= loadParser();
  return Parser.parse(source, { ...OPTIONS, sourceType });
}

/** The tree of a function, a class or a method. A built-in or bound function has none. */
function parseFunction(source) {
  const isMethod = !/^(async\s*)?(function\b|\(|[\w$]+\s*=>)|^class\b/.test(source);
  try {
    const { expression } = parse(isMethod ? `({ ${source} })` : `(${source})`).body[0];
    return isMethod ? expression.properties[0].value : expression;
  } catch {
    return undefined;
  }
}

/**
 * Calls `visitors[type](node, ancestors)` for each node, after its children. The ancestors end with
 * the node itself. An `Identifier` is a name in an expression, and a `VariablePattern` is one that
 * is declared or assigned.
 */
function visit(tree, visitors) {
  walk.ancestor(tree, visitors, EVERYWHERE);
}

/** The nodes that run when this one does: those that are outside every function in it. */
function directNodes(tree) {
  const nodes = [];
  walk.full(tree, (node) => nodes.push(node), OUTSIDE_FUNCTIONS);
  return nodes;
}

const isFunctionNode = (node) => /Function/.test(node?.type);
const isAwait = (node) => node.type === 'AwaitExpression' || node.await === true;

/** The name that a node ends with, as in `name`, `a.name` and `{ name: 1 }`. */
const nameOf = (node) => (node?.property ?? node?.key ?? node?.id ?? node)?.name;

/** The names that a name, or a pattern such as `{ a, b: [c] }`, declares. */
function namesBoundBy(pattern) {
  if (pattern === null) return [];
  if (pattern.type === 'Identifier') return [pattern.name];
  const parts = pattern.elements ?? pattern.properties;
  return (parts ?? [pattern.value ?? pattern.left ?? pattern.argument]).flatMap(namesBoundBy);
}

/** What a statement declares. Each has an `id`, which may be a pattern, and perhaps an `init`. */
function declarationsIn(statement) {
  if (statement.type === 'VariableDeclaration') return statement.declarations;
  return statement.id ? [{ id: statement.id, init: statement }] : [];
}

function namesDeclaredBy(statements) {
  return statements.flatMap(declarationsIn).flatMap(({ id }) => namesBoundBy(id));
}

/** Code that is put first in a body must repeat its "use strict", which counts only there. */
function strictnessOf(statements) {
  return statements.some(({ directive }) => directive === 'use strict') ? "'use strict';" : '';
}

/** Code that gives a scope: an object with a getter and a setter for each of these variables. */
function scopeCode(names, readCode = (name) => name) {
  const accessors = [...new Set(names)].map(
    (name) =>
      `get ${name}() { return ${readCode(name)}; }, set ${name}(${HOOKS}) { ${name} = ${HOOKS}; }`,
  );
  return `({ ${accessors.join(', ')} })`;
}

/** Changes to a source. None moves code to another line, so errors keep the student's line numbers. */
class Edits {
  /** For each position: the text that closes what ends there, opens what starts there, or replaces it. */
  changes = new Map();

  constructor(source) {
    this.source = source;
  }

  at(position) {
    if (!this.changes.has(position)) {
      this.changes.set(position, { closing: '', opening: '', replacement: '', end: position });
    }
    return this.changes.get(position);
  }

  /** Puts text before whatever has been put at this position. */
  insert(position, text) {
    const change = this.at(position);
    change.opening = text + change.opening;
  }

  /** Puts text around a node, outside whatever has been put around it before. */
  wrap({ start, end }, opening, closing) {
    this.insert(start, opening);
    this.at(end).closing += closing;
  }

  replace({ start, end }, text) {
    const lineBreaks = this.source.slice(start, end).replace(/[^\r\n]/g, '');
    Object.assign(this.at(start), { replacement: text + lineBreaks, end });
  }

  apply() {
    let result = '';
    let copied = 0;
    for (const [position, change] of [...this.changes].sort(([a], [b]) => a - b)) {
      result += this.source.slice(copied, position);
      result += change.closing + change.opening + change.replacement;
      copied = change.end;
    }
    return result + this.source.slice(copied);
  }
}

module.exports = {
  declarationsIn,
  directNodes,
  Edits,
  HOOKS,
  isAwait,
  isFunctionNode,
  nameOf,
  namesBoundBy,
  namesDeclaredBy,
  parse,
  parseFunction,
  scopeCode,
  strictnessOf,
  visit,
};
