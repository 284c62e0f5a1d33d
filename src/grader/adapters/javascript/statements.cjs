// Finds the statements in a list of tokens, and what they declare. A statement is a list of tokens.
const { endsOperand, is, isCondition } = require('./tokens.cjs');

const isOneOf = (token, texts) => texts.some((text) => is(token, text));

/** Gives the index after the first token from `start` that passes a test. */
function after(tokens, start, test) {
  let index = start;
  while (index < tokens.length && !test(tokens[index])) index++;
  return index + 1;
}

const afterBlock = (tokens, start) => after(tokens, start, (token) => is(token, '{'));
const afterSemicolon = (tokens, index) => (is(tokens[index], ';') ? index + 1 : index);

/** The rule of automatic semicolon insertion: a new line starts a statement if it cannot go on. */
function startsStatement(tokens, index) {
  const token = tokens[index];
  if (!token.isFirstOnLine || !endsOperand(tokens[index - 1])) return false;
  if (token.type === 'group') return is(tokens[index - 1], '{') && is(tokens[index - 2], '=>');
  if (token.type === 'mark') return isOneOf(token, ['++', '--', '!', '~']);
  return !isOneOf(token, ['in', 'instanceof', 'extends']);
}

function endOfExpression(tokens, start) {
  let index = start;
  while (index < tokens.length && !is(tokens[index], ';')) {
    if (index > start && startsStatement(tokens, index)) return index;
    index++;
  }
  return index + 1;
}

/** An import, or an export from another file, ends with that file's name and any attributes. */
function endOfImport(tokens, start) {
  const end = after(tokens, start, (token) => token.type === 'literal');
  const hasAttributes = isOneOf(tokens[end], ['with', 'assert']) && is(tokens[end + 1], '{');
  return afterSemicolon(tokens, hasAttributes ? end + 2 : end);
}

function endOfExport(tokens, start) {
  const next = tokens[start + 1];
  if (is(next, '*') || (is(next, '{') && is(tokens[start + 2], 'from'))) {
    return endOfImport(tokens, start);
  }
  if (is(next, '{')) return afterSemicolon(tokens, start + 2);
  if (!is(next, 'default')) return endOfStatement(tokens, start + 1);
  if (is(tokens[start + 2], '{')) return endOfExpression(tokens, start + 2);
  return endOfStatement(tokens, start + 2);
}

function endOfStatement(tokens, start) {
  const [first, second] = tokens.slice(start, start + 2);
  if (is(first, '{')) return start + 1;
  if (first?.type !== 'name') return endOfExpression(tokens, start);
  if (is(second, ':')) return endOfStatement(tokens, start + 2);
  switch (first.text) {
    case 'async':
      return is(second, 'function') ? afterBlock(tokens, start) : endOfExpression(tokens, start);
    case 'function':
    case 'class':
    case 'switch':
      return afterBlock(tokens, start);
    case 'if': {
      const end = endOfStatement(tokens, start + 2);
      return is(tokens[end], 'else') ? endOfStatement(tokens, end + 1) : end;
    }
    case 'for':
    case 'while':
    case 'with':
      return endOfStatement(tokens, is(second, 'await') ? start + 3 : start + 2);
    case 'do':
      return afterSemicolon(tokens, endOfStatement(tokens, start + 1) + 2);
    case 'try': {
      let end = start + 2;
      while (isOneOf(tokens[end], ['catch', 'finally'])) end = afterBlock(tokens, end);
      return end;
    }
    case 'import':
      return isImport([first, second])
        ? endOfImport(tokens, start)
        : endOfExpression(tokens, start);
    case 'export':
      return endOfExport(tokens, start);
    default:
      return endOfExpression(tokens, start);
  }
}

function splitStatements(tokens) {
  const statements = [];
  for (let start = 0; start < tokens.length;) {
    const end = endOfStatement(tokens, start);
    statements.push(tokens.slice(start, end));
    start = end;
  }
  return statements;
}

function isImport([first, second]) {
  return is(first, 'import') && !isOneOf(second, ['(', '.']);
}

function splitAtCommas(tokens) {
  const parts = [[]];
  for (const token of tokens) {
    if (is(token, ',')) parts.push([]);
    else if (!is(token, ';')) parts.at(-1).push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** The names that a name, a list of parameters or a pattern such as `{ a, b: [c] }` declares. */
function namesBoundBy(target) {
  if (target?.type === 'name') return [target.text];
  return splitAtCommas(target?.children ?? []).flatMap((part) => {
    if (is(part[0], '...')) return namesBoundBy(part[1]);
    return namesBoundBy(is(part[1], ':') ? part[2] : part[0]);
  });
}

/** Whether an expression is nothing but a function, which cannot fail or take time. */
function isFunctionLiteral(tokens) {
  const rest = is(tokens[0], 'async') ? tokens.slice(1) : tokens;
  return is(rest[1], '=>') || (is(rest[0], 'function') && afterBlock(rest, 0) === rest.length);
}

/** What a statement declares: `{ keyword, names, value, pattern }` for each thing in it. */
function declarationsIn(statement) {
  const [first, ...rest] = is(statement[0], 'async') ? statement.slice(1) : statement;
  if (isOneOf(first, ['function', 'class'])) {
    const name = is(rest[0], '*') ? rest[1] : rest[0];
    if (name?.type !== 'name' || is(name, 'extends')) return [];
    return [{ keyword: first.text, names: [name.text], value: statement }];
  }
  if (!isOneOf(first, ['const', 'let', 'var'])) return [];
  return splitAtCommas(rest).map(([target, , ...value]) => ({
    keyword: first.text,
    names: namesBoundBy(target),
    value,
    pattern: target.type === 'group' ? target : undefined,
  }));
}

/** Whether the token at this index is the body of a function or a method. */
function isFunctionBody(tokens, index) {
  if (!is(tokens[index], '{')) return false;
  if (is(tokens[index - 1], '=>')) return true;
  const isBlock = isCondition(tokens, index - 1) || isOneOf(tokens[index - 2], ['catch', 'await']);
  return is(tokens[index - 1], '(') && !isBlock;
}

/** Whether `test(token, index, siblings)` holds for a token that is outside every function. */
function runsDirectly(tokens, test) {
  let isInArrow = false;
  for (const [index, token] of tokens.entries()) {
    if (is(token, '=>')) isInArrow = !is(tokens[index + 1], '{');
    else if (isOneOf(token, [',', ';'])) isInArrow = false;
    if (isInArrow || isFunctionBody(tokens, index)) continue;
    if (test(token, index, tokens)) return true;
    if (token.children && runsDirectly(token.children, test)) return true;
  }
  return false;
}

module.exports = {
  declarationsIn,
  isFunctionBody,
  isFunctionLiteral,
  isImport,
  isOneOf,
  namesBoundBy,
  runsDirectly,
  splitAtCommas,
  splitStatements,
};
