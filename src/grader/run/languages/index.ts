// The languages that can be graded, and what a process of each may see of the environment.
import { isUtf8 } from 'node:buffer';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import type { ParsedAssignment } from '../../assignment/parsed.js';
import type { Dialect } from '../../feedback/code.js';
import type { TimeBudget } from '../clock.js';
import { decodeSource } from '../encoding.js';
import { MAX_SOURCE_BYTES, readFile } from '../files.js';
import { runTool, type Environment, type Launch } from '../processes.js';
import { setUpOtherLanguage } from '../programs/other-language.js';
import type { AnySuite } from '../read-suite.js';
import { setUpDriver } from './driver.js';
import { setUpJava, setUpJavaLauncher } from './java.js';
import { setUpJavaScript, setUpJavaScriptLauncher } from './javascript.js';
import type { Candidate, Prepare, RunTool, SetUpLanguage } from './language.js';
import { setUpPython, setUpPythonLauncher } from './python.js';

interface BuiltInLanguage {
  readonly endings: readonly string[];
  /** The variables with which it finds its installation and its packages. */
  readonly variables: readonly string[];
  /** How glue names the student's code. */
  readonly namesInGlue: RegExp;
  /** For functions and classes. */
  readonly setUpAdapter: SetUpLanguage;
  /** For whole programs. */
  readonly setUpLauncher: SetUpLanguage;
}

/** In Python and JavaScript glue, the name after `student.`. */
export const STUDENT_MEMBER = /(?<=\bstudent\.)\w+/g;

const BUILT_IN: Readonly<Record<Dialect, BuiltInLanguage>> = {
  python: {
    endings: ['.py'],
    variables: [
      ...['PYTHONHOME', 'PYTHONPATH', 'PYTHONUSERBASE', 'PYTHONNOUSERSITE'],
      ...['VIRTUAL_ENV', 'PYENV_ROOT', 'PYENV_VERSION', 'ASDF_PYTHON_VERSION', 'PY_PYTHON'],
    ],
    namesInGlue: STUDENT_MEMBER,
    setUpAdapter: setUpPython,
    setUpLauncher: setUpPythonLauncher,
  },
  java: {
    endings: ['.java'],
    variables: ['JAVA_HOME', 'JENV_ROOT', 'JENV_VERSION', 'ASDF_JAVA_VERSION'],
    namesInGlue: /\b[A-Z]\w*/g,
    setUpAdapter: setUpJava,
    setUpLauncher: setUpJavaLauncher,
  },
  javascript: {
    endings: ['.js', '.mjs', '.cjs'],
    variables: ['NODE_PATH'],
    namesInGlue: STUDENT_MEMBER,
    setUpAdapter: setUpJavaScript,
    setUpLauncher: setUpJavaScriptLauncher,
  },
};

/** What any program needs: where things are, and the locale. The last group is for Windows. */
const COMMON_VARIABLES = [
  ...['PATH', 'HOME', 'TMPDIR', 'LANG', 'LC_ALL', 'LC_CTYPE'],
  ...['LD_LIBRARY_PATH', 'DYLD_LIBRARY_PATH', 'CONDA_PREFIX', 'ASDF_DATA_DIR'],
  ...['SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA'],
];

/** A language of the assignment's own may be any, so it gets the paths of the usual toolchains. */
const TOOLCHAIN_VARIABLES = [
  ...Object.values(BUILT_IN).flatMap(({ variables }) => variables),
  ...['CPATH', 'C_INCLUDE_PATH', 'CPLUS_INCLUDE_PATH', 'LIBRARY_PATH', 'SDKROOT', 'INCLUDE', 'LIB'],
  ...['CLASSPATH', 'RUSTUP_HOME', 'CARGO_HOME', 'GOROOT', 'GOPATH', 'DOTNET_ROOT', 'GEM_HOME'],
];

const DIALECTS = Object.keys(BUILT_IN) as Dialect[];

function isBuiltIn(name: string | undefined): name is Dialect {
  return DIALECTS.some((dialect) => dialect === name);
}

/** The built-in language that has an ending, such as `.py`. */
export function dialectOfEnding(ending: string): Dialect | undefined {
  return DIALECTS.find((dialect) => BUILT_IN[dialect].endings.includes(ending.toLowerCase()));
}

export function dialectOf(file: string): Dialect | undefined {
  return dialectOfEnding(extname(file));
}

/** A built-in language's name, or the file ending of one in the assignment, which takes precedence. */
export function languageOf(file: string, { languages }: ParsedAssignment): string | undefined {
  const ending = extname(file).toLowerCase();
  return Object.hasOwn(languages, ending) ? ending : dialectOf(file);
}

/** Whether one of our adapters will read the file. They read only UTF-8. */
export function isForAdapter(file: string, assignment: ParsedAssignment): boolean {
  return isBuiltIn(languageOf(file, assignment));
}

export function endingsOf({ languages }: ParsedAssignment): string[] {
  const builtIn = DIALECTS.flatMap((dialect) => BUILT_IN[dialect].endings);
  return [...new Set([...builtIn, ...Object.keys(languages)])];
}

/** What is the same for every submission in a run. */
export interface RunOptions {
  readonly suite: AnySuite;
  /** The assignment's folder. */
  readonly home: string;
  /** An empty folder that lasts for the whole run. */
  readonly scratch: string;
  /** The encoding of files that are not UTF-8. */
  readonly encoding?: string;
  /** The names of further variables that submissions need. */
  readonly passEnv: readonly string[];
}

/** Where a candidate is built and run. */
export interface Workspace {
  /** An empty folder for what is built. */
  readonly work: string;
  readonly cwd: string;
  /** What pays for a compiler's time, if anything does. */
  readonly budget?: TimeBudget;
}

/** A language that is ready for submissions. */
export interface Language {
  /** It has an adapter and a launcher of ours, and is not run by the assignment's own commands. */
  readonly isBuiltIn: boolean;
  /** How feedback writes values and calls. */
  readonly dialect: Dialect;
  /** Builds a candidate. It throws as {@link Prepare} does. */
  prepare(candidate: Candidate, workspace: Workspace): Promise<Launch>;
}

/** The languages of one run. Each is set up when a submission first needs it. */
export class Languages {
  private readonly ready = new Map<string, Promise<Language>>();
  /** For each language that has glue, its path, and the student's names in it. */
  private readonly glue = new Map<string, { path: string; names: readonly string[] }>();

  constructor(private readonly options: RunOptions) {
    const { suite, home, scratch, encoding } = options;
    // Reading the glue now reports a missing file once, and not for each student.
    for (const [ending, file] of Object.entries(suite.assignment.glue)) {
      const dialect = dialectOfEnding(ending) as Dialect;
      let path = resolve(home, file);
      const bytes = readFile(path, MAX_SOURCE_BYTES);
      const text = decodeSource(bytes, encoding);
      // Glue may import the files beside it, so it stays where it is if it can.
      if (!isUtf8(bytes)) {
        path = join(mkdtempSync(join(scratch, 'glue-')), basename(path));
        writeFileSync(path, text);
      }
      this.glue.set(dialect, { path, names: text.match(BUILT_IN[dialect].namesInGlue) ?? [] });
    }
  }

  /** The student's names that a language's glue uses, if it has glue. */
  namesInGlue(language: string): readonly string[] | undefined {
    return this.glue.get(language)?.names;
  }

  get(name: string): Promise<Language> {
    const language = this.ready.get(name) ?? this.setUp(name);
    this.ready.set(name, language);
    return language;
  }

  private async setUp(name: string): Promise<Language> {
    const own = isBuiltIn(name) ? BUILT_IN[name].variables : TOOLCHAIN_VARIABLES;
    const inherited = pickVariables([...COMMON_VARIABLES, ...own, ...this.options.passEnv]);
    const runToolFor =
      (budget?: TimeBudget): RunTool =>
      (command, cwd, env) =>
        runTool({ command, cwd, env: { ...inherited, ...env } }, budget);
    const prepare = await (isBuiltIn(name)
      ? this.setUpBuiltIn(name, runToolFor())
      : this.setUpOther(name));
    return {
      isBuiltIn: isBuiltIn(name),
      dialect: isBuiltIn(name) ? name : 'javascript',
      async prepare(candidate, { work, cwd, budget }) {
        const program = await prepare(candidate, work, runToolFor(budget));
        return { ...program, cwd: program.cwd ?? cwd, env: { ...inherited, ...program.env } };
      },
    };
  }

  private setUpBuiltIn(dialect: Dialect, run: RunTool): Promise<Prepare> {
    const { suite, scratch } = this.options;
    const { setUpAdapter, setUpLauncher } = BUILT_IN[dialect];
    return ('scripts' in suite ? setUpLauncher : setUpAdapter)({
      callables: 'scripts' in suite ? [] : suite.callables,
      symbols: symbolsIn(suite.assignment),
      glue: this.glue.get(dialect)?.path,
      packages: dialect === 'python' ? suite.assignment.pythonPackages : [],
      scratch: mkdtempSync(join(scratch, `${dialect}-`)),
      run,
    });
  }

  private setUpOther(ending: string): Prepare {
    const { suite, home } = this.options;
    const prepare = setUpDriver(suite.assignment.languages[ending], home);
    return 'scripts' in suite ? setUpOtherLanguage(ending, prepare) : prepare;
  }
}

function pickVariables(names: readonly string[]): Environment {
  const entries = names.map((name) => [name, process.env[name]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Environment;
}

function symbolsIn({ marks, tasks }: ParsedAssignment): string[] {
  const answers = tasks.flatMap(({ answers: { players, ...others } }) => [
    ...players,
    ...Object.values(others),
  ]);
  const values = new Set([...marks.values.values(), ...answers.flat()]);
  return [...values].filter((value) => typeof value === 'string');
}
