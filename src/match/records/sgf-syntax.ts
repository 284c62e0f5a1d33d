// The grammar of SGF. A game is a tree: `(`, nodes that each begin with `;`, its variations, and `)`.
// The main line takes the first variation at every fork, so it is all that comes before the first `)`.
// A count of the open brackets is therefore enough, and no depth of variations needs recursion.
import { describeValue } from '../../errors.js';
import { checkLimit } from '../../internal/checks.js';
import { failAt } from './record.js';

/** Limit: property values in the main line of one SGF game. */
const MAX_RECORD_VALUES = 100_000;

/** One value of a property. `AB[aa][bb]` is two of these. */
export interface Property {
  readonly name: string;
  readonly value: string;
  /** Where its `[` is in the text. */
  readonly offset: number;
}

export interface GameTree {
  readonly mainLine: Property[];
  /** The offset after its last `)`. */
  readonly end: number;
}

/** Some programs leave out the first `;`. */
export const SGF_START = /\(\s*(?:;|[A-Z]{2}\[)/;

const MOVE_NODE = /;\s*[BW]\s*\[/i;
const NAME = /[A-Za-z]\w*/y;
const SPACE = /\s*/y;
const EXCERPT_LENGTH = 20;

/** Text round the games, such as the headers of an email, is skipped. */
export function* gameTrees(text: string): Generator<GameTree> {
  for (let position = 0; position < text.length;) {
    const rest = text.slice(position);
    const start = rest.search(SGF_START);
    const stray = (start < 0 ? rest : rest.slice(0, start)).search(MOVE_NODE);
    if (stray >= 0) failAt(text, position + stray, 'This move is outside the ( and ) of any game.');
    if (start < 0) return;
    const tree = readTree(text, position + start);
    yield tree;
    position = tree.end;
  }
}

function readTree(text: string, start: number): GameTree {
  const mainLine: Property[] = [];
  let isMainLine = true;
  let depth = 1;
  let previous = '(';
  let position = start + 1;

  while (depth > 0) {
    position = skipSpace(text, position);
    if (position === text.length)
      failAt(text, start, 'The game that begins here has no closing ).');
    const char = text[position];
    const fault = orderFault(previous, char);
    if (fault) failAt(text, position, fault);
    previous = char;
    if (char === '(') depth++;
    if (char === ')') {
      depth--;
      isMainLine = false;
    }
    if ('();'.includes(char)) {
      position++;
      continue;
    }
    position = readProperty(text, position, (property) => {
      if (isMainLine) mainLine.push(property);
      checkLimit(mainLine.length, MAX_RECORD_VALUES, 'values in the main line of a game');
    });
  }
  return { mainLine, end: position };
}

/** Either of these would leave the main line in doubt. */
function orderFault(previous: string, char: string): string | undefined {
  if (previous === '(' && char === ')') return 'This variation is empty.';
  if (previous === ')' && !'()'.includes(char)) return 'Only ( or ) may follow a variation.';
  return undefined;
}

/** Passes on each value of the property at `start`, and returns the offset after them. */
function readProperty(text: string, start: number, add: (property: Property) => void): number {
  NAME.lastIndex = start;
  const written = NAME.exec(text)?.[0] ?? '';
  let offset = skipSpace(text, start + written.length);
  if (written === '' || text[offset] !== '[') {
    const found = describeValue(text.slice(start, start + EXCERPT_LENGTH));
    failAt(text, start, `${found} is not a property such as B[hh]. In a value, write ] as \\].`);
  }
  const name = shortName(written);
  while (text[offset] === '[') {
    const end = closingBracket(text, offset);
    add({ name, value: text.slice(offset + 1, end), offset });
    offset = skipSpace(text, end + 1);
  }
  return offset;
}

/** Old files spell names out, as in `AddBlack`, where only the capitals count. Others write `ab`. */
function shortName(written: string): string {
  const isSpeltOut = written.length > 2 && /[A-Z]/.test(written);
  return isSpeltOut ? written.replace(/[a-z]+/g, '') : written.toUpperCase();
}

function closingBracket(text: string, opening: number): number {
  for (let i = opening + 1; i < text.length; i++) {
    if (text[i] === ']') return i;
    if (text[i] === '\\') i++; // The next character is escaped.
  }
  failAt(text, opening, 'The value that begins here has no closing ].');
}

function skipSpace(text: string, position: number): number {
  SPACE.lastIndex = position;
  SPACE.test(text);
  return SPACE.lastIndex;
}

/** A value as one line of text. A backslash before a line end joins the two lines. */
export function simpleText(value: string): string {
  return value
    .replace(/\r\n?|\n\r/g, '\n')
    .replace(/\\(.)/gs, (_, char: string) => (char === '\n' ? '' : char))
    .replace(/[\t\n\v\f]/g, ' ')
    .trim();
}
