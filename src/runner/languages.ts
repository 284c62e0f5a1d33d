// How each language's submission becomes a program that speaks the line protocol.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { symbolOf } from '../board/cells.js';
import type { Contract } from '../grade/assignment.js';
import type { Dialect } from '../grade/feedback.js';
import { MAX_SOURCE_BYTES } from '../internal/limits.js';
import nodeAdapter from './adapters/adapter.cjs';
import javaAdapter from './adapters/Adapter.java';
import pythonAdapter from './adapters/adapter.py';
import { UnfitError } from './errors.js';
import { readText } from './files.js';
import { build } from './processes.js';

export interface Program {
  readonly command: readonly string[];
  readonly dialect: Dialect;
  /** It is one of our adapters, which say when they are loading and ready, and can batch replies. */
  readonly isAdapter: boolean;
  /** It takes requests on descriptor 3, and replies on 4. */
  readonly usesExtraPipes?: boolean;
}

const NODE_ENDINGS = ['.js', '.mjs', '.cjs'];

export class Languages {
  private javaClasses?: Promise<string>;
  private readonly functions: string[];

  /** `home` is the assignment's folder, and `scratch` one that lasts for the whole run. */
  constructor(
    private readonly contract: Contract,
    private readonly home: string,
    private readonly scratch: string,
  ) {
    this.functions = [...new Set(contract.tasks.map((task) => task.function))];
    writeFileSync(join(scratch, 'adapter.py'), pythonAdapter);
    writeFileSync(join(scratch, 'adapter.cjs'), nodeAdapter);
  }

  get endings(): string[] {
    return [...new Set(['.py', '.java', ...NODE_ENDINGS, ...Object.keys(this.contract.languages)])];
  }

  /** `files` are the submission's sources in one language, the main one first. `work` is its own scratch folder. */
  async prepare(files: readonly string[], work: string): Promise<Program> {
    const { args, flat, values, languages } = this.contract;
    const file = resolve(files[0]);
    const ending = extname(file).toLowerCase();
    if (Object.hasOwn(languages, ending)) return this.prepareOther(languages[ending], file, work);
    if (ending === '.java') return this.prepareJava(files, work);
    const marks = Object.fromEntries([...values].map(([mark, value]) => [symbolOf(mark), value]));
    const given = [file, JSON.stringify({ functions: this.functions, args, flat, marks })];
    return ending === '.py'
      ? {
          command: ['python3', join(this.scratch, 'adapter.py'), ...given],
          dialect: 'python',
          isAdapter: true,
        }
      : {
          command: [
            process.execPath,
            '--max-old-space-size=512',
            join(this.scratch, 'adapter.cjs'),
            ...given,
          ],
          dialect: 'javascript',
          isAdapter: true,
          usesExtraPipes: true,
        };
  }

  private async prepareOther(
    language: Contract['languages'][string],
    file: string,
    work: string,
  ): Promise<Program> {
    const places: Record<string, string> = {
      file,
      out: join(work, 'program'),
      here: resolve(this.home),
    };
    const fill = (words: readonly string[]): string[] =>
      words.map((word) => word.replace(/\{(file|out|here)\}/g, (_, name: string) => places[name]));
    const errors = language.build && (await build(fill(language.build), work));
    if (errors !== undefined)
      throw new UnfitError(`It does not compile:\n${errors.replaceAll(file, basename(file))}`);
    return { command: fill(language.run), dialect: 'javascript', isAdapter: false };
  }

  private async prepareJava(files: readonly string[], work: string): Promise<Program> {
    const adapter = await (this.javaClasses ??= this.buildJavaAdapter());
    const sources = files.map((file, i) => {
      // A course platform may have renamed the file, but javac wants it named after its public class.
      const source = readText(file, MAX_SOURCE_BYTES).replace(
        /\b(?:java\.lang\.)?System\s*\.\s*exit\s*\(/g,
        'gridrules.Adapter.exit(',
      );
      const code = source.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '');
      const publics = [
        ...code.matchAll(
          /\bpublic\s+(?:\w+\s+)?(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu,
        ),
      ];
      const depthAt = (index: number): number =>
        code.slice(0, index).split('{').length - code.slice(0, index).split('}').length;
      const name = publics.find(({ index }) => depthAt(index) === 0)?.[1] ?? `Source${i}`;
      writeFileSync(join(work, `${name}.java`), source, { flag: i === 0 ? 'w' : 'a' });
      return `${name}.java`;
    });
    const errors = await build(
      [...JAVAC, '-cp', adapter, '-d', 'classes', ...new Set(sources)],
      work,
    );
    if (errors !== undefined)
      throw /\.java:\d+: error/.test(errors)
        ? new UnfitError(`It does not compile:\n${errors}`)
        : new Error(`javac failed: ${errors}`);

    mkdirSync(join(work, 'classes'), { recursive: true });
    const classes = readdirSync(join(work, 'classes'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.class'))
      .map((name) => name.slice(0, -'.class'.length).replace(/[\\/]/g, '.'));
    if (classes.length === 0) throw new UnfitError('It holds no class.');
    const { args, flat, values } = this.contract;
    const marks = [...values].map(
      ([mark, value]) => symbolOf(mark) + (typeof value)[0] + encodeURIComponent(String(value)),
    );
    const path = [adapter, join(work, 'classes')].join(process.platform === 'win32' ? ';' : ':');
    const lists = [classes.sort(), this.functions, args, [flat ? 'flat' : 'nested'], marks].map(
      (list) => list.join(),
    );
    // Without the last option, a hot exception loses its message, and feedback varies from run to run.
    const options = [
      '-Xmx256m',
      '-XX:+UseSerialGC',
      '-XX:-UsePerfData',
      '-Djava.awt.headless=true',
      '-XX:-OmitStackTraceInFastThrow',
    ];
    return {
      command: ['java', ...options, '-cp', path, 'gridrules.Adapter', ...lists],
      dialect: 'java',
      isAdapter: true,
    };
  }

  private async buildJavaAdapter(): Promise<string> {
    writeFileSync(join(this.scratch, 'Adapter.java'), javaAdapter);
    const errors = await build([...JAVAC, '-d', 'adapter', 'Adapter.java'], this.scratch);
    if (errors !== undefined)
      throw new Error(`The grader needs a JDK of version 11 or later. javac says: ${errors}`);
    return join(this.scratch, 'adapter');
  }
}

const JAVAC = [
  'javac',
  '-J-XX:TieredStopAtLevel=1',
  '-J-Duser.language=en',
  '-encoding',
  'UTF-8',
  '-proc:none',
  '-nowarn',
];
