// Rewrites a student's file so that its definitions can be reached whatever its other code does.
//
// - Each top-level statement gets a guard: if it fails, the next one still runs.
// - Each loop counts its turns, so that an endless one can be stopped at the same point every time.
// - Reading a top-level variable is reported, since it may hold a stand-in.
//
// A wrapper, which is a function or block with a wanted function inside it, is treated like the top
// level. A constructor gets guards. The rewritten code calls the hooks in guards.cjs.
const syntax = require('./syntax.cjs');
const { plain } = require('./values.cjs');

const { declarationsIn, directNodes, HOOKS, isAwait, isFunctionNode, nameOf } = syntax;

/** What takes the place of a React element. */
const ELEMENT = `${HOOKS}.element`;
const TICK = `${HOOKS}.tick()`;
/** Calls that only build data or fetch a module, and so can be part of a definition. */
const HARMLESS_CALLS = new Set(
  'require Array Set Map Symbol from fill map freeze assign create split keys values'.split(' '),
);

const isJump = ({ type }) => /^(Return|Break|Continue|Yield)/.test(type);
const isCallable = (node) => isFunctionNode(node) || /^Class/.test(node?.type);

/** Whether running this node could set the student's program going. */
function doesWork({ type, callee }) {
  return callee ? !HARMLESS_CALLS.has(nameOf(callee)) : /While|^For/.test(type);
}

/** Whether a value is written out in full, as in `3` and `[[0, 1, 2]]`. An empty list is not. */
function isWrittenOut(value) {
  if (!value || (value.elements ?? value.properties)?.length === 0) return false;
  return directNodes(value).every(({ type }) => /Literal|Array|Object|Property|Unary/.test(type));
}

/** Whether an expression could stand in the place of this name, with the same meaning. */
function isPlainRead(name, ancestors) {
  const parent = ancestors.at(-2);
  const isLoopVariable = /^For(In|Of)/.test(parent.type) && parent.left === name;
  if (isLoopVariable || parent.type === 'UpdateExpression') return false;
  if (parent.shorthand || parent.callee === name || parent.exported === name) return false;
  return !ancestors.some(({ type, callee }) => type === 'NewExpression' && name.end <= callee.end);
}

/** Rewrites one file. */
class Rewriter {
  /** What is known about each guarded piece of code. The rewritten code refers to it by index. */
  sites = [];
  /** The blocks that are wrappers. */
  wrappers = [];
  /** The names that are given a value or an item outside their declarations. */
  assigned = new Set();
  /** The top-level variables whose values depend on what runs, and so whose reads are reported. */
  watched = new Set();

  /** `wanted` has the plain `names` to look for, and those that the glue has `assigned`. */
  constructor(wanted) {
    this.wanted = wanted;
  }

  /** `statements` are those of the top level, without `import` and `export`. */
  rewrite(tree, statements, edits) {
    this.edits = edits;
    const countTurns = (loop) => edits.wrap(loop.body, `{${TICK};`, '}');
    const replaceElement = (node) => edits.replace(node, ELEMENT);
    syntax.visit(tree, {
      WhileStatement: countTurns,
      DoWhileStatement: countTurns,
      ForStatement: countTurns,
      ForInStatement: countTurns,
      ForOfStatement: countTurns,
      // This keeps a catch-all from swallowing an interruption.
      CatchClause: ({ body }) => edits.insert(body.start + 1, `${TICK};`),
      JSXElement: replaceElement,
      JSXFragment: replaceElement,
      MemberExpression: ({ property }) => this.makePublic(property),
      MethodDefinition: ({ key }) => this.makePublic(key),
      PropertyDefinition: ({ key }) => this.makePublic(key),
      AssignmentExpression: ({ left }) => this.assigned.add((left.object ?? left).name),
      BlockStatement: (block, ancestors) => this.guardBlock(block, ancestors),
    });
    this.guardAll(statements, 'file');
    this.watch([statements, ...this.wrappers.map(({ body }) => body)].flat());
    if (this.watched.size > 0) this.reportReads(tree);
    for (const { start, body } of this.wrappers) {
      const scope = syntax.scopeCode(syntax.namesDeclaredBy(body), this.readCode);
      edits.insert(start + 1, `${syntax.strictnessOf(body)}${HOOKS}.exposeInner(() => ${scope});`);
    }
  }

  isWanted(name) {
    return name !== undefined && this.wanted.names.has(plain(name));
  }

  /** A private member that is wanted is renamed, so that it can be reached. */
  spellingOf({ type, name }) {
    if (type !== 'PrivateIdentifier') return name;
    return this.isWanted(name) ? `__${name}__` : `#${name}`;
  }

  makePublic(key) {
    if (key.type === 'PrivateIdentifier') this.edits.replace(key, this.spellingOf(key));
  }

  guardBlock(block, ancestors) {
    const [owner, parent] = ancestors.slice(-3, -1);
    const declarations = block.body.flatMap(declarationsIn);
    const isOldStyleClass = isFunctionNode(parent) && /^[A-Z]/.test(parent.id?.name ?? '');
    if (declarations.some(({ id, init }) => isCallable(init) && this.isWanted(id.name))) {
      this.guardAll(block.body, 'wrapper');
      this.wrappers.push(block);
    } else if (owner.kind === 'constructor' || isOldStyleClass) {
      this.guardAll(block.body, 'constructor');
    }
  }

  /** `place` is `file`, `wrapper` or `constructor`. */
  guardAll(statements, place) {
    for (const statement of statements) {
      const declarations = declarationsIn(statement);
      for (const declaration of declarations) this.guardDeclaration(declaration, place);
      if (declarations.length === 0 && !statement.directive) this.guardStatement(statement, place);
      const isSetByGlue = (name) => this.wanted.assigned.has(plain(name));
      if (statement.kind === 'const' && syntax.namesDeclaredBy([statement]).some(isSetByGlue)) {
        const { start } = statement;
        this.edits.replace({ start, end: start + 'const'.length }, 'let');
      }
    }
  }

  holdsWrapper({ start, end }) {
    return this.wrappers.some((block) => start <= block.start && block.end <= end);
  }

  /** `nodes` are those that run when `code` does, and `names` the variables that it declares. */
  addSite(code, nodes, place, names) {
    const isDefinition = this.holdsWrapper(code) || !nodes.some(doesWork);
    return this.sites.push({ start: code.start, end: code.end, place, names, isDefinition }) - 1;
  }

  guardDeclaration(declaration, place) {
    const { id, init } = declaration;
    if (!init || isFunctionNode(init)) return;
    const nodes = directNodes(init);
    if (nodes.some(isJump)) return;
    const names = syntax.namesBoundBy(id);
    const site = this.addSite(init, nodes, place, names);
    const guard = nodes.some(isAwait)
      ? `await ${HOOKS}.awaited(${site}, async () =>`
      : `${HOOKS}.value(${site}, () =>`;
    if (init.id === id) {
      this.edits.wrap(init, `let ${id.name} = ${guard} `, ');');
    } else if (id.type === 'Identifier') {
      this.edits.wrap(init, ` ${guard} (`, '))');
    } else {
      // Taking a value apart can fail too, so that is done inside the guard.
      const list = `[${names.join(', ')}]`;
      this.edits.wrap(declaration, `${list} = ${guard} { const `, `; return ${list}; })`);
    }
  }

  guardStatement(statement, place) {
    const nodes = directNodes(statement);
    const site = this.addSite(statement, nodes, place, []);
    if (nodes.some(isAwait) && !nodes.some(isJump)) {
      this.edits.wrap(statement, `;await ${HOOKS}.awaited(${site}, async () => {`, '});');
      return;
    }
    // A field that could not be set gets a stand-in, as a variable does.
    const { operator, left } = statement.expression ?? {};
    const setsField = operator === '=' && left.object?.type === 'ThisExpression' && !left.computed;
    const target = setsField ? `this.${this.spellingOf(left.property)} = ` : '';
    this.edits.wrap(
      statement,
      `;try { if (${HOOKS}.begin(${site})) {`,
      `} } catch (${HOOKS}Error) { ${target}${HOOKS}.skip(${site}, ${HOOKS}Error); }`,
    );
  }

  watch(statements) {
    for (const { id, init } of statements.flatMap(declarationsIn)) {
      const isFixed = isCallable(init) || (isWrittenOut(init) && !this.assigned.has(id.name));
      if (!isFixed) for (const name of syntax.namesBoundBy(id)) this.watched.add(name);
    }
  }

  /** In this form, Node's error messages still end with the variable's name. */
  readCode = (name) =>
    this.watched.has(name)
      ? `${HOOKS}.read(${HOOKS}.variables.${name}, { ${name} }).${name}`
      : name;

  /** A function that declares or assigns a name does not depend on what loading left in it. */
  reportReads(tree) {
    const ownNames = new Map();
    const reads = [];
    syntax.visit(tree, {
      VariablePattern: ({ name }, ancestors) => {
        const owner = ancestors.findLast(isFunctionNode);
        ownNames.set(owner, (ownNames.get(owner) ?? new Set()).add(name));
      },
      Identifier: (node, ancestors) => {
        if (!this.watched.has(node.name) || !isPlainRead(node, ancestors)) return;
        const functions = ancestors.filter(
          (each) => isFunctionNode(each) && !this.holdsWrapper(each),
        );
        reads.push({ node, functions });
      },
    });
    for (const { node, functions } of reads) {
      const isOwn = functions.some((each) => ownNames.get(each)?.has(node.name));
      if (!isOwn) this.edits.replace(node, this.readCode(node.name));
    }
  }
}

module.exports = { ELEMENT, Rewriter };
