// Splits JavaScript into a tree of tokens, in which brackets hold what is between them.
//
// A token has a `type`, its `text`, a `start` and an `end` in the source, and `isFirstOnLine`. The
// types are `name` (keywords too), `property` (a name after a dot), `literal`, `mark` (punctuation),
// `jsx` (a whole React element) and `group`, whose text is its opening bracket and which has `children`.

const SPACE = /(?:\s+|\/\/.*|\/\*[^]*?\*\/|<!--.*)*/y;
/** Any character beyond ASCII will do: Node checks them later, and Unicode classes are slow to compile. */
const NAME = /#?(?!\d)(?:[\w$\\]|(?!\s)[\u0080-\uffff])+/y;
const LITERAL = /\.?\d(?:[eE][+-]|[\w.])*|"(?:[^"\\\n]|\\\r?[^])*"|'(?:[^'\\\n]|\\\r?[^])*'/y;
const REGEXP = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\/\w*/y;
const MARK =
  /=>|\.\.\.|\?\.(?!\d)|\+\+|--|[=!]==?|(?:\*\*|<<|>>>?|&&|\|\||\?\?|[-+*/%&|^<>])=?|[^]/y;
const TEMPLATE_TEXT = /(?:[^`\\$]|\\[^]|\$(?!\{))*/y;
const JSX_START = /<[A-Za-z>]/y;
const JSX_TEXT = /[^<{]*/y;
const JSX_TAG_TEXT = /(?:[^>{"']|"[^"]*"|'[^']*')*/y;

const CLOSERS = { '(': ')', '[': ']', '{': '}' };
const BEFORE_OPERAND = new Set(
  `await case class const default delete do else extends function in instanceof let new of return throw
  typeof var void yield`.split(/\s+/),
);
const BEFORE_CONDITION = new Set(['if', 'while', 'for', 'with', 'switch']);

/** Whether a token is this keyword, mark or bracket, and not a property that is spelt the same. */
function is(token, text) {
  return token !== undefined && token.text === text && token.type !== 'property';
}

/** Whether an expression could end with this token. */
function endsOperand(token) {
  if (token.type === 'mark') return token.text === '++' || token.text === '--';
  return token.type !== 'name' || !BEFORE_OPERAND.has(token.text);
}

/** Whether the token at this index is the parenthesis of an `if`, a loop or the like. */
function isCondition(tokens, index) {
  const keyword = tokens[index - 1];
  return is(tokens[index], '(') && keyword?.type === 'name' && BEFORE_CONDITION.has(keyword.text);
}

/** After these tokens, does `/` start a regular expression, and `<` an element? */
function expectsOperand(tokens, isFirstOnLine) {
  const last = tokens.at(-1);
  if (last === undefined || isCondition(tokens, tokens.length - 1)) return true;
  return is(last, '{') ? isFirstOnLine : !endsOperand(last);
}

class Scanner {
  constructor(source) {
    this.source = source;
    this.at = 0;
  }

  /** Moves past a pattern, and gives the text that it matched, if any. */
  take(pattern) {
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.source)?.[0] ?? '';
    this.at += text.length;
    return text;
  }

  takeCharacter() {
    if (this.at >= this.source.length) throw new SyntaxError('Unexpected end of input');
    return this.source[this.at++];
  }

  /** Reads up to and past a closing bracket, or without one, to the end of the source. */
  readTokens(closer) {
    const tokens = [];
    for (;;) {
      const isFirstOnLine = /[\r\n]/.test(this.take(SPACE));
      const start = this.at;
      if (this.source[start] === closer) {
        this.at++;
        return tokens;
      }
      const { type, text, children } = this.readToken(tokens, isFirstOnLine);
      tokens.push({ type, text, children, start, end: this.at, isFirstOnLine });
    }
  }

  readToken(earlier, isFirstOnLine) {
    const start = this.at;
    const first = this.takeCharacter();
    if (first in CLOSERS) {
      return { type: 'group', text: first, children: this.readTokens(CLOSERS[first]) };
    }
    if (first === '`') return { type: 'group', text: first, children: this.readTemplate() };
    this.at = start;

    const name = this.take(NAME);
    if (name) {
      const followsDot = is(earlier.at(-1), '.') || is(earlier.at(-1), '?.');
      return { type: followsDot ? 'property' : 'name', text: name };
    }
    const isOperand = expectsOperand(earlier, isFirstOnLine);
    const literal = this.take(LITERAL) || (isOperand && this.take(REGEXP));
    if (literal) return { type: 'literal', text: literal };
    if (isOperand && this.take(JSX_START)) {
      this.at = start;
      this.skipElement();
      return { type: 'jsx', text: '<>' };
    }
    return { type: 'mark', text: this.take(MARK) };
  }

  /** Gives a group for each `${…}` in a template string. */
  readTemplate() {
    const groups = [];
    for (;;) {
      this.take(TEMPLATE_TEXT);
      if (this.takeCharacter() === '`') return groups;
      const start = this.at++;
      const children = this.readTokens('}');
      groups.push({ type: 'group', text: '${', children, start, end: this.at });
    }
  }

  skipElement() {
    let depth = 0;
    do {
      this.skipJsxUntil('<', JSX_TEXT);
      const isClosing = this.source[this.at] === '/';
      this.skipJsxUntil('>', JSX_TAG_TEXT);
      const closesItself = this.source[this.at - 2] === '/';
      if (isClosing) depth--;
      else if (!closesItself) depth++;
    } while (depth > 0);
  }

  skipJsxUntil(last, text) {
    for (;;) {
      this.take(text);
      if (this.takeCharacter() === last) return;
      this.readTokens('}');
    }
  }
}

/** It throws a SyntaxError if a bracket is left open. */
function tokenize(source) {
  return new Scanner(source).readTokens(undefined);
}

/** Calls `visit(token, index, siblings)` for every token, and for a group's children before it. */
function walk(tokens, visit) {
  tokens.forEach((token, index) => {
    if (token.children) walk(token.children, visit);
    visit(token, index, tokens);
  });
}

module.exports = { endsOperand, is, isCondition, tokenize, walk };
