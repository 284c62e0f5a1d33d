// The languages of one run. Each is set up when a submission first needs it.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { lazy } from '../../../internal/lists.js';
import type { ParsedAssignment } from '../../assignment/parsed.js';
import type { Dialect } from '../../feedback/code.js';
import type { Suite } from '../../suite.js';
import { adapterRequests, type Requests } from '../protocol.js';
import { needsConverting, readSource } from '../submissions.js';
import { driverRequests, setUpDriver, unservedKey } from './driver.js';
import { setUpJava } from './java.js';
import { setUpJavaScript } from './javascript.js';
import { BUILT_IN, languageOf, type Prepare, type SetUpLanguage } from './language.js';
import { setUpPython } from './python.js';

/** A language that is ready for submissions. */
export interface Language {
  readonly prepare: Prepare;
  /** How feedback writes values and calls. */
  readonly dialect: Dialect;
  /** It is one of ours, and not a driver that speaks the line protocol. */
  readonly isAdapter: boolean;
  readonly requests: Requests;
}

interface Glue {
  readonly path: string;
  /** The same, or the path of a copy in UTF-8. */
  readonly readable: string;
  readonly names: readonly string[];
}

const SET_UP: Record<Dialect, SetUpLanguage> = {
  python: setUpPython,
  java: setUpJava,
  javascript: setUpJavaScript,
};

/** How glue names the student's code: as members of `student`, or in Java as classes. */
const STUDENT_MEMBER = /(?<=\bstudent\.)\w+/g;
const JAVA_CLASS = /\b[A-Z]\w*/g;

export class Languages {
  private readonly ready = new Map<string, Promise<Language>>();
  private readonly glue = new Map<string, Glue>();
  private readonly getAdapterRequests = lazy(() =>
    adapterRequests(this.suite.cases, this.suite.firstId),
  );

  /** `home` is the assignment's folder, and `scratch` one that lasts for the whole run. */
  constructor(
    private readonly suite: Suite,
    private readonly home: string,
    private readonly scratch: string,
  ) {
    for (const [ending, file] of Object.entries(suite.assignment.glue)) {
      const path = resolve(home, file);
      const dialect = BUILT_IN[ending] ?? '';
      // Reading it now reports a missing file once, and not for each student.
      const text = readSource(path);
      const names = text.match(dialect === 'java' ? JAVA_CLASS : STUDENT_MEMBER);
      let readable = path;
      if (needsConverting(path, suite.assignment)) {
        readable = join(mkdtempSync(join(scratch, 'glue-')), basename(path));
        writeFileSync(readable, text);
      }
      this.glue.set(dialect, { path, readable, names: [...new Set(names)] });
    }
  }

  hasGlue(file: string): boolean {
    return this.glue.has(this.nameOf(file));
  }

  isGlue(file: string): boolean {
    return [...this.glue.values()].some(({ path }) => path === file);
  }

  /** The functions and classes to look for in a student's file. */
  namesNeededIn(file: string): string[] {
    const own = this.suite.callables
      .filter(({ kind }) => kind !== 'method')
      .map(({ name }) => name);
    return [...new Set([...own, ...(this.glue.get(this.nameOf(file))?.names ?? [])])];
  }

  of(file: string): Promise<Language> {
    const name = this.nameOf(file);
    const language = this.ready.get(name) ?? this.setUp(name);
    this.ready.set(name, language);
    return language;
  }

  private nameOf(file: string): string {
    return languageOf(file, this.suite.assignment) ?? '';
  }

  private async setUp(name: string): Promise<Language> {
    const { assignment, callables, cases, firstId } = this.suite;
    if (Object.hasOwn(assignment.languages, name)) {
      this.checkServed(name);
      const prepare = setUpDriver(assignment.languages[name], this.home);
      return {
        prepare,
        dialect: 'javascript',
        isAdapter: false,
        requests: driverRequests(cases, firstId),
      };
    }
    const dialect = name as Dialect;
    const prepare = await SET_UP[dialect]({
      callables,
      symbols: symbolsIn(assignment),
      glue: this.glue.get(dialect)?.readable,
      packages: dialect === 'python' ? assignment.pythonPackages : [],
      scratch: mkdtempSync(join(this.scratch, `${dialect}-`)),
    });
    return { prepare, dialect, isAdapter: true, requests: this.getAdapterRequests() };
  }

  private checkServed(ending: string): void {
    for (const section of new Set(this.suite.cases.map((each) => each.section))) {
      const key = unservedKey(section);
      if (key === undefined) continue;
      throw new Error(
        `The task ${section.function} cannot be graded in "${ending}" files: the line protocol has no way to express ${key}.`,
      );
    }
  }
}

function symbolsIn({ marks, tasks }: ParsedAssignment): string[] {
  const answers = tasks.flatMap(({ answers: { players, ...others } }) => [
    ...players,
    ...Object.values(others),
  ]);
  const values = new Set([...marks.values.values(), ...answers.flat()]);
  return [...values].filter((value) => typeof value === 'string');
}
