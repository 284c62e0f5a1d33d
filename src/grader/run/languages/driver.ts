// A language that the assignment says how to build and run, and the nine-word requests that its
// driver reads. docs/grading-reference.md defines them.
import { dirname, join, resolve, sep } from 'node:path';
import { symbolOf } from '../../../board/marks.js';
import { namesCell, type ParsedAssignment, type Returns } from '../../assignment/parsed.js';
import type { Case } from '../../cases.js';
import type { Section } from '../../section.js';
import { CompileError } from '../errors.js';
import { Requests } from '../protocol.js';
import type { Prepare } from './language.js';

const PLACEHOLDER = /\{(file|out|here)\}/g;
/** A word that becomes one for each of the student's source files. */
const ALL_FILES = '{files}';
const MAX_ERRORS_LENGTH = 2_000;
/** If the driver runs Python, its sets and dictionaries come out the same on every run. */
const ENVIRONMENT = { PYTHONHASHSEED: '0', PYTHONUTF8: '1', OPENBLAS_NUM_THREADS: '1' };

/** `home` is the assignment's folder. */
export function setUpDriver(
  commands: ParsedAssignment['languages'][string],
  home: string,
): Prepare {
  return async ({ main, others }, work, run) => {
    const places: Record<string, string> = {
      file: main,
      out: join(work, 'program'),
      here: resolve(home),
    };
    const fill = (words: readonly string[]): string[] =>
      words.flatMap((word) =>
        word === ALL_FILES
          ? [main, ...others]
          : word.replace(PLACEHOLDER, (_, name: string) => places[name]),
      );
    const built = commands.build && (await run(fill(commands.build), work));
    if (built?.isOk === false) {
      // The folder goes before the cut, which could leave a part of its path that nothing would remove.
      const errors = built.output.replaceAll(dirname(main) + sep, '').slice(0, MAX_ERRORS_LENGTH);
      throw new CompileError(`It does not compile:\n${errors}`);
    }
    // A build may leave files where it ran, for the program to find there.
    return { command: fill(commands.run), env: ENVIRONMENT, cwd: commands.build && work };
  };
}

/** The tasks that pass a position and get a single value back. */
const SERVED: readonly Returns[] = ['winner', 'boolean', 'over', 'status', 'turn', 'full'];
const NO_LAST_MOVE = { row: -1, col: -1 };

export function driverRequests(cases: readonly Case[], firstId: number): Requests {
  return new Requests(cases, ({ section, position, player, cell = NO_LAST_MOVE }, index) => {
    const { k, compiled } = section.game;
    const { rows, cols } = compiled.rules;
    const cells = Array.from(position.marks, symbolOf).join('');
    const askedPlayer = section.args.includes('player') ? player : 0;
    return [
      firstId + index,
      section.function,
      rows,
      cols,
      k,
      askedPlayer,
      cell.row,
      cell.col,
      cells,
    ].join(' ');
  });
}

export function checkServed(cases: readonly Case[], ending: string): void {
  for (const section of new Set(cases.map((each) => each.section))) {
    const key = unservedKey(section);
    if (key === undefined) continue;
    throw new Error(
      `The task ${section.function} cannot be graded in "${ending}" files: the line protocol has no way to express ${key}.`,
    );
  }
}

/** The key of the assignment that nine words cannot express, if a section has one. */
function unservedKey({ task, args }: Section): string | undefined {
  if (!SERVED.includes(task.returns)) return `"returns": "${task.returns}"`;
  if (task.object) return '"object"';
  if (task.numbered) return '"numbered"';
  if (task.firstRow !== 'top') return '"firstRow"';
  if (task.countFrom !== 0 && namesCell(args)) return '"countFrom"';
  const unserved = args.find((name) => name === 'move' || name === 'index');
  return unserved && `the argument "${unserved}"`;
}
