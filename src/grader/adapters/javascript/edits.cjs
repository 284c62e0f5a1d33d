// Changes to source code, which are noted on its tokens. No change moves code to another line, so
// that an error is still reported on the student's own line.

/** The name by which rewritten code reaches the adapter. */
const HOOKS = '$gridrules';

/** Puts text around some tokens, outside whatever has been put around them before. */
function wrap(tokens, before, after) {
  tokens[0].before = before + (tokens[0].before ?? '');
  tokens.at(-1).after = (tokens.at(-1).after ?? '') + after;
}

/** Puts text just inside the opening bracket of a group. */
function prepend(group, text) {
  group.opening = text + (group.opening ?? '');
}

/** Puts a semicolon after a token, and after whatever is put around it. */
function terminate(token) {
  token.terminator = ';';
}

function replace(tokens, text) {
  for (const token of tokens) token.replacement = '';
  tokens[0].replacement = text;
}

/** Gives the source with all the changes made. */
function applyEdits(source, tokens) {
  let result = '';
  let copied = 0;
  function insert(position, text) {
    if (!text) return;
    result += source.slice(copied, position) + text;
    copied = position;
  }
  function write(token) {
    insert(token.start, token.before);
    if (token.replacement !== undefined) {
      const lineBreaks = source.slice(token.start, token.end).replace(/[^\r\n]/g, '');
      insert(token.start, `${token.replacement} ${lineBreaks}`);
      copied = token.end;
    } else if (token.children) {
      insert(token.start + 1, token.opening);
      token.children.forEach(write);
    }
    insert(token.end, token.after);
    insert(token.end, token.terminator);
  }
  tokens.forEach(write);
  return result + source.slice(copied);
}

module.exports = { applyEdits, HOOKS, prepend, replace, terminate, wrap };
