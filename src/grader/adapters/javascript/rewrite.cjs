// Rewrites a file so that its definitions can be reached whatever its other code does.
//
// - Each top-level statement gets a guard: if it fails, the next one still runs.
// - Each loop counts its turns, so that an endless one can be stopped at the same point every time.
// - The file hands over its top-level names, whether or not it exports them.
//
// A wrapper, which is a function or block with a wanted function inside it, is treated like the top
// level. A constructor gets guards. The rewritten code calls hooks in guards.cjs and code-file.cjs.
const { applyEdits, HOOKS, prepend, replace, wrap } = require('./edits.cjs');
const { removeModuleSyntax } = require('./module-syntax.cjs');
const { plain } = require('./names.cjs');
const {
  declarationsIn,
  isFunctionBody,
  isFunctionLiteral,
  isOneOf,
  runsDirectly,
  splitStatements,
} = require('./statements.cjs');
const { is, isCondition, tokenize, walk } = require('./tokens.cjs');

/** Calls that only build data or fetch a module, and so can be part of a definition. */
const HARMLESS_CALLS = new Set(
  'require Array Set Map Symbol from fill map freeze assign create split keys values'.split(' '),
);

const uses = (tokens, keyword) => runsDirectly(tokens, (token) => is(token, keyword));
const namesOf = (statements) => statements.flatMap(declarationsIn).flatMap(({ names }) => names);

/** Whether running this code could set the student's program going. */
function doesWork(code) {
  return runsDirectly(code, (token, index, tokens) => {
    if (isOneOf(token, ['while', 'for'])) return true;
    if (!is(token, '(') || isCondition(tokens, index)) return false;
    if (isFunctionBody(tokens, index + 1) || is(tokens[index + 1], '=>')) return false;
    const callee = tokens[index - 1];
    return callee !== undefined && callee.type !== 'mark' && !HARMLESS_CALLS.has(callee.text);
  });
}

/** Code that gives an object with a getter and a setter for each of these variables. */
function accessorsFor(names) {
  const accessors = [...new Set(names)].map(
    (name) => `get ${name}() { return ${name}; }, set ${name}(${HOOKS}) { ${name} = ${HOOKS}; }`,
  );
  return `({ ${accessors.join(', ')} })`;
}

/** Code that is put first in a body must repeat its "use strict", which counts only there. */
function strictnessOf(statements) {
  return /^.use strict.$/.test(statements[0]?.[0].text) ? "'use strict'; " : '';
}

/** Whether the token at this index is the block of an `if`, an `else` or a `try`. */
function isBlock(tokens, index) {
  const followsKeyword = isOneOf(tokens[index - 1], ['try', 'else']) || is(tokens[index - 2], 'if');
  return is(tokens[index], '{') && followsKeyword;
}

function countTurns(token, index, tokens) {
  const tick = `${HOOKS}.tick()`;
  const [head, body] = tokens.slice(index + 1, index + 3);
  if (is(token, 'while') && is(head, '(')) {
    prepend(head, `${tick}, `);
  } else if (is(token, 'for') && is(head, '(')) {
    const semicolon = head.children.findIndex((child) => is(child, ';'));
    if (semicolon >= 0) {
      const hasCondition = !is(head.children[semicolon + 1], ';');
      wrap([head.children[semicolon]], '', hasCondition ? `${tick},` : `${tick}, true`);
    } else if (is(body, '{')) {
      prepend(body, `${tick};`);
    }
  } else if (is(token, 'catch') && is(tokens[index - 2], 'try')) {
    // This keeps a catch-all from swallowing an interruption.
    prepend(is(head, '{') ? head : body, `${tick};`);
  }
}

class Rewriter {
  constructor(wanted) {
    this.wanted = wanted;
    /** What is known about each guarded piece of code. The rewritten code refers to it by index. */
    this.sites = [];
    /** Where in the source each wrapper starts. */
    this.wrapperStarts = [];
  }

  addSite(code, place, facts) {
    const { start } = code[0];
    const { end } = code.at(-1);
    const holdsWanted = this.wrapperStarts.some((at) => start <= at && at < end);
    const isDefinition = holdsWanted || !doesWork(code);
    this.sites.push({ place, start, end, isDefinition, names: [], ...facts });
    return this.sites.length - 1;
  }

  guardDeclaration({ keyword, names, value, pattern }, place) {
    if (value.length === 0 || isFunctionLiteral(value) || uses(value, 'yield')) return;
    const site = this.addSite(value, place, { names });
    const guard = uses(value, 'await')
      ? `await ${HOOKS}.awaited(${site}, async () =>`
      : `${HOOKS}.value(${site}, () =>`;
    if (keyword === 'class') {
      wrap(value, `let ${names[0]} = ${guard} `, ');');
    } else if (pattern) {
      // Taking a value apart can fail too, so that is done inside the guard.
      const list = `[${names.join(', ')}]`;
      wrap([pattern, ...value], `${list} = ${guard} { const `, `; return ${list}; })`);
    } else {
      wrap(value, `${guard} (`, '))');
    }
  }

  guardStatement(statement, place) {
    const site = this.addSite(statement, place);
    const jumps = ['return', 'break', 'continue', 'yield'].some((word) => uses(statement, word));
    if (uses(statement, 'await') && !jumps) {
      wrap(statement, `;await ${HOOKS}.awaited(${site}, async () => {`, '});');
      return;
    }
    const [owner, , field, operator] = statement;
    const setsField = is(owner, 'this') && is(operator, '=');
    const target = setsField ? `this.${field.replacement ?? field.text} = ` : '';
    wrap(
      statement,
      `;try { if (${HOOKS}.begin(${site})) {`,
      `} } catch (${HOOKS}Error) { ${target}${HOOKS}.skip(${site}, ${HOOKS}Error); }`,
    );
  }

  /** `place` is `file`, `wrapper` or `constructor`. */
  guardAll(statements, place) {
    for (const statement of statements) {
      const declarations = declarationsIn(statement);
      for (const declaration of declarations) this.guardDeclaration(declaration, place);
      const isDirective = statement[0].type === 'literal' && statement.length <= 2;
      if (declarations.length === 0 && !isDirective) this.guardStatement(statement, place);
      const names = namesOf([statement]);
      const isAssigned = names.some((name) => this.wanted.assigned.has(plain(name)));
      if (isAssigned && is(statement[0], 'const')) replace([statement[0]], 'let');
    }
  }

  isWanted({ keyword, names, value }) {
    const isCallable = keyword === 'class' || isFunctionLiteral(value);
    return isCallable && names.some((name) => this.wanted.names.has(plain(name)));
  }

  rewriteBody(body, index, tokens) {
    const statements = splitStatements(body.children);
    const name = tokens[index - 2];
    const isOldStyleClass = is(tokens[index - 3], 'function') && /^[A-Z]/.test(name.text);
    if (statements.flatMap(declarationsIn).some((declared) => this.isWanted(declared))) {
      this.guardAll(statements, 'wrapper');
      this.wrapperStarts.push(body.start);
      const accessors = accessorsFor(namesOf(statements));
      prepend(body, `${strictnessOf(statements)}${HOOKS}.exposeInner(() => ${accessors});`);
    } else if (is(name, 'constructor') || isOldStyleClass) {
      this.guardAll(statements, 'constructor');
    }
  }

  rewriteToken(token, index, tokens) {
    countTurns(token, index, tokens);
    if (isFunctionBody(tokens, index) || isBlock(tokens, index)) {
      this.rewriteBody(token, index, tokens);
    }
    if (token.text.startsWith('#') && this.wanted.names.has(plain(token.text))) {
      replace([token], `__${token.text.slice(1)}__`);
    }
  }
}

/** Replaces what cannot be in the body of a function: `import()`, `import.meta` and JSX. */
function replaceExpressions(token, index, tokens) {
  if (token.type === 'jsx') replace([token], `${HOOKS}.element`);
  const isMethod = isFunctionBody(tokens, index + 2);
  if (is(token, 'import') && isOneOf(tokens[index + 1], ['(', '.']) && !isMethod) {
    replace([token], `${HOOKS}.import`);
  }
}

/**
 * Gives the `body` of a function that runs the file, and what was found out about it. `wanted` has
 * the plain `names` to look for, and those that the glue has `assigned`. Without it, there are no
 * guards, and the body fails wherever the file would.
 */
function rewrite(source, wanted) {
  const tokens = tokenize(source);
  const { statements, links, exported, isModule } = removeModuleSyntax(splitStatements(tokens));
  const rewriter = new Rewriter(wanted);
  walk(tokens, replaceExpressions);
  if (wanted) {
    walk(tokens, (token, index, siblings) => rewriter.rewriteToken(token, index, siblings));
    rewriter.guardAll(statements, 'file');
  }

  const names = namesOf(statements);
  const linking = links.map((_, index) => `if (${HOOKS}.link(${index})) await ${HOOKS}.linked;`);
  const strictness = isModule ? "'use strict'; " : strictnessOf(statements);
  const exposing = `${HOOKS}.expose(${accessorsFor(names)});`;
  const text = applyEdits(source, tokens);
  return {
    body: `${strictness}${exposing}${linking.join('')}${text}\n;${HOOKS}.finish();`,
    isAsync: isModule || uses(tokens, 'await'),
    isModule,
    links,
    exported,
    names,
    sites: rewriter.sites,
  };
}

module.exports = { rewrite };
