// Nothing in a released API may be removed or narrowed. Each release adds a copy of its
// docs/api-report.md to test/fixtures, as api-report-VERSION.md.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { breakingChanges } from './api/breaking-changes.js';

const reports = readdirSync('test/fixtures').filter((name) => /^api-report-.+\.md$/.test(name));

test("the package's version has its API report", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(reports).toContain(`api-report-${version}.md`);
});

test.each(reports)('the build keeps everything in %s', (name) => {
  expect(breakingChanges(readFileSync(`test/fixtures/${name}`, 'utf8'))).toEqual([]);
});

describe('the check itself', () => {
  const RELEASED = `
const EMPTY = 0;
type Direction = 'row' | 'column';
type ErrorCode = 'occupied' | 'too-large';
type Status = 'playing' | 'won';
type Unused = 'a' | 'b';
interface Cell { row: number; col: number }
interface Options { wrap?: boolean; along?: readonly Direction[]; marks?: { empty?: string; free?: string } }
interface Turn { player: number }
interface Result { status: Status; code: ErrorCode; last: Cell | null; path: Cell[]; note?: string }
interface Stored { type: string; [option: string]: unknown }
interface Variant<State> { start: State; next(state: State): State[] }
class Game { constructor(options?: Options); static load(text: string): Game; play(row: number, col: number): void; play(cell: Cell): void; drop(col: number | string): void; watch(listener: (turn: Turn) => void): void; toJSON(): Stored }
function judge(game: Game, depth?: number): Result;
function anyOf(...names: string[]): string;
function run<State>(variant: Variant<State>): State;
`;

  /** What the check says when `before` becomes `after` in the declarations above. */
  function changing(before, after) {
    expect(RELEASED).toContain(before);
    const report = `## gridrules\n\n\`\`\`ts${RELEASED}\`\`\`\n`;
    const current = RELEASED.replace(before, after).replace(/^\w/gm, 'export declare $&');
    return breakingChanges(report, { 'dist/index.d.ts': current });
  }

  test.each([
    ['EMPTY = 0', 'EMPTY = 0'],
    ["'row' | 'column'", "'row' | 'column' | 'diagonal'"],
    ["'occupied' |", "'occupied' | 'floating' |"],
    ['wrap?: boolean', 'wrap?: boolean | number; exact?: boolean'],
    ['free?: string', 'free?: string | null; draw?: string'],
    ['col: number }', 'col: number; layer?: number }'],
    ['player: number', 'player: number; number: number'],
    ['note?: string', 'note: string; score: number'],
    ['last: Cell | null', 'last: Cell'],
    ['toJSON()', 'undo(): boolean; private moves; toJSON()'],
    ['play(cell: Cell): void', 'play(name: string): void; play(cell: Cell): boolean'],
    [
      'play(row: number, col: number): void; play(cell: Cell)',
      'play(at: number | Cell, col?: number)',
    ],
    ['depth?: number', 'plies?: number, options?: Options'],
    ['game: Game', 'game: Game | string'],
    ['judge(game: Game', 'judge<G extends Game>(game: G'],
    ['(turn: Turn)', '(turn: Turn, game: Game)'],
    ['run<State>(variant: Variant<State>): State', 'run<S>(variant: Variant<S>, start?: S): S'],
  ])('allows "%s" to become "%s"', (before, after) => {
    expect(changing(before, after)).toEqual([]);
  });

  test.each([
    ['function judge', 'function decide', "no exported member 'judge'"],
    ['type Unused', 'type Renamed', "no exported member 'Unused'"],
    ['const EMPTY = 0', 'type EMPTY = 0', "'EMPTY' only refers to a type"],
    [
      'const EMPTY = 0',
      ' declare const EMPTY = 0; export type { EMPTY }',
      'cannot be used as a value',
    ],
    ['EMPTY = 0', 'EMPTY = 1', 'EMPTY was 0, and is now 1'],
    ["'row' | 'column'", "'row'", 'Direction can no longer be "column"'],
    ["'occupied' |", '', 'ErrorCode can no longer be "occupied"'],
    ["'playing' |", "'playing' | 'draw' |", 'Status can now be "draw"'],
    ["'playing' |", '', 'Status can no longer be "playing"'],
    ["'a' |", "'a' | 'c' |", 'Unused can now be "c"'],
    ['wrap?: boolean;', '', 'Options.wrap was removed'],
    ['wrap?: boolean', 'wrap: boolean', 'Options.wrap is now required'],
    ['wrap?: boolean', 'wrap?: true', 'Options.wrap can no longer be false'],
    ['; free?: string', '', 'Options.marks.free was removed'],
    ['readonly Direction[]', 'Direction[]', 'Options.along was readonly Direction[]'],
    ['col: number }', 'col: number; layer: number }', 'Cell.layer is new and required'],
    ['player: number', 'player?: number', 'Turn.player is now optional'],
    ['player: number', 'player: number | null', 'Turn.player can now be null'],
    ['; note?: string', '', 'Result.note was removed'],
    ['path: Cell[]', 'path: readonly Cell[]', 'Result.path was Cell[]'],
    ['path: Cell[]', 'path: { row: number }[]', 'Result.path[].col was removed'],
    ['path: Cell[]', 'readonly path: Cell[]', 'Result.path is now read-only'],
    ['; [option: string]: unknown', '', 'Stored[string] was removed'],
    ['class Game', 'abstract class Game', 'new Game no longer has'],
    ['constructor', 'private constructor', 'new Game no longer has'],
    ['options?: Options', 'options: Options', 'new Game(options) is now required'],
    ['static load', 'load', 'Game.load was removed'],
    ['drop(', 'private drop(', 'Game.prototype.drop was removed'],
    ['col: number | string', 'col: number', 'drop(col) can no longer be string'],
    [
      'play(cell: Cell): void',
      'play(name: string): void',
      'no longer has the signature (cell: Cell)',
    ],
    ['(turn: Turn)', '()', 'watch(listener)(turn) was removed'],
    ['Turn) => void', 'Turn) => boolean', 'watch(listener)() can no longer be void'],
    [', depth?: number', '', 'judge(depth) was removed'],
    ['depth?: number', 'depth?: number, limit: number', 'judge(limit) is now required'],
    ['): Result', '): Result | undefined', 'judge() can now be undefined'],
    ['...names: string[]', 'name?: string', 'anyOf(names) was removed'],
    ['...names: string[]', 'first: string, ...names: string[]', 'anyOf(names) is now required'],
    ['run<State>', 'run<State extends object>', 'was unknown, and is now object'],
    ['start: State;', 'start: State; end: State;', 'Variant.end is new and required'],
  ])('refuses to let "%s" become "%s"', (before, after, words) => {
    expect(changing(before, after).join('\n')).toContain(words);
  });
});
