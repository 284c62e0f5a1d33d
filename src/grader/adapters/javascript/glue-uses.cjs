// Reads from the glue's source how it uses `student`, before the student's code is compiled.
const { isWritten, plain, tokensOf } = require('./names.cjs');
const { isOneOf } = require('./statements.cjs');
const { is, isCondition, walk } = require('./tokens.cjs');

/** Whether `student.name`, which starts at this index, is only tested, as in `student.a ?? 0`. */
function isTested(tokens, index) {
  const next = tokens[index + 3];
  if (isOneOf(next, ['??', '||', '&&', '?.', '?'])) return true;
  return isOneOf(tokens[index - 1], ['typeof', '!']) && !isOneOf(next, ['(', '.', '[']);
}

/**
 * Gives the plain `names` that the glue may ask for and those that it may have `assigned`, and the
 * exact names that are `called` and that are `optional`.
 */
function glueUses(source) {
  const uses = { names: new Set(), assigned: new Set(), called: new Set(), optional: new Set() };
  let mayAssignAny = false;
  walk(tokensOf(source), (token, index, tokens) => {
    uses.names.add(plain(token.text.replace(/['"]/g, '')));
    if (isCondition(tokens, index) && is(token.children.at(-3), 'student')) {
      uses.optional.add(token.children.at(-1).text);
    }
    if (!is(token, 'student')) return;
    if (!is(tokens[index + 1], '.')) {
      // As in `student[name] = board` and `Object.assign(student, { board })`.
      mayAssignAny ||= isOneOf(tokens[index + 1], ['[', ',']);
      return;
    }
    const name = tokens[index + 2]?.text ?? '';
    if (is(tokens[index + 3], '(')) uses.called.add(name);
    if (isWritten(tokens, index + 2)) uses.assigned.add(plain(name));
    if (isTested(tokens, index)) uses.optional.add(name);
  });
  return mayAssignAny ? { ...uses, assigned: uses.names } : uses;
}

module.exports = { glueUses };
