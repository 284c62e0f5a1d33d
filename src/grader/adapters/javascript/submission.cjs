// Loads as much of a student's code as it can, with stand-ins for what is not there. As in a
// browser, plain scripts share their top-level names.
const { translate } = require('./compile.cjs');
const { definitionsOnly, guardsFor, untilLoaded } = require('./guards.cjs');
const { asLoading, resume, state } = require('./interruptions.cjs');
const { Loader, readSource } = require('./loader.cjs');
const { describeError, InvalidSource, note, studentPaths } = require('./messages.cjs');
const page = require('./page.cjs');
const { seededCrypto } = require('./random.cjs');
const { Rewriter } = require('./rewrite.cjs');
const { standInFor, touch } = require('./stand-ins.cjs');
const { HOOKS, namesDeclaredBy, parse } = require('./syntax.cjs');
const { terminalModules } = require('./terminal.cjs');
const { timerModules } = require('./time.cjs');
const { isFunction, read, sourceOf } = require('./values.cjs');

const MAX_OTHER_FILES = 40;
const MODULE_SYNTAX = /^\s*(import|export)\b|\brequire\(/m;
const ASSET = /\.(css|s[ac]ss|less|svg|png|jpe?g|gif|webp|ico|mp3|wav|ogg|html)$/i;
/** A program may start a server or its own tests as it loads. Grading needs neither. */
const UNWANTED = ['http', 'https', 'http2', 'net', 'tls', 'dgram', 'dns', 'dns/promises', 'test'];

/** A checker inside a React component may read its state, which is as on the first drawing. */
const react = {
  __proto__: standInFor('react'),
  __esModule: false,
  useState: (first) => [typeof first === 'function' ? first() : first, () => {}],
  useRef: (current) => ({ current }),
  useMemo: (compute) => compute(),
  useCallback: (callback) => callback,
  memo: (component) => component,
};

/** What the code gets for these names, even if they are installed. */
const packages = new Map([['crypto', seededCrypto]]);
for (const [name, exports] of Object.entries({ ...terminalModules, ...timerModules, react })) {
  packages.set(name, () => exports);
}
for (const name of UNWANTED) packages.set(name, () => standInFor(`node:${name}`));

/** The names that the scripts which have started have made global. */
const publishedNames = new Set();

function assignIfPossible(scope, name, value) {
  try {
    scope[name] = value;
  } catch {
    // A browser lets `window.board = board` pass, even when `board` is a constant.
  }
}

/** Makes a global name for a script's variable. */
function share(name, getScope) {
  page.defineGlobal(name, {
    get: () => read(getScope(), name),
    set: (value) => assignIfPossible(getScope(), name, value),
  });
}

function publish(scope) {
  for (const name of Object.keys(scope)) {
    if (name in globalThis && !page.inventedNames.has(name)) continue;
    // This serves `var app = app || {}`, with which several scripts add to one object.
    if (publishedNames.has(name) && read(scope, name) === undefined) {
      assignIfPossible(scope, name, globalThis[name]);
    }
    publishedNames.add(name);
    share(name, () => scope);
  }
}

function namesDeclaredIn(source) {
  try {
    return namesDeclaredBy(parse(source).body);
  } catch {
    // Loading the file will report the error, if one of these words is ever needed.
    return source.match(/(?<=^(?:const|let|var|function|class) )[\w$]+/gm) ?? [];
  }
}

class Submission extends Loader {
  /** The paths of the files that were loaded as scripts, and not imported. */
  scripts = new Set();
  syntaxErrors = [];
  /** Its page loads a script that the grader does not have. */
  lacksLibrary = false;

  /** `wanted` is as for a Rewriter. */
  constructor(candidate, wanted) {
    super(candidate, packages);
    this.wanted = wanted;
    /** The student's files that are worth a look, besides the main one. */
    this.others = candidate.others.slice(0, MAX_OTHER_FILES);
  }

  get mainFile() {
    return this.files.get(this.candidate.main);
  }

  /** Loads the main file, and the other scripts of its page. */
  async loadAll() {
    const { main } = this.candidate;
    const found = page.openPage(this.candidate);
    if (!found && !MODULE_SYNTAX.test(readSource(main))) this.offerOtherScripts();
    for (const { path, source } of found?.scripts ?? [{ path: main }]) {
      await this.loadScript(path, source)?.running;
    }
    await this.finishLoading();
    const isP5Sketch = ['setup', 'draw'].every((name) => name in this.mainFile.scope);
    this.lacksLibrary = found?.lacksLibrary || isP5Sketch;
  }

  /** With no page to go by, another script is loaded when one of its names is first used. */
  offerOtherScripts() {
    for (const path of this.others) {
      const source = readSource(path) ?? '';
      if (page.LIBRARY.test(path) || MODULE_SYNTAX.test(source)) continue;
      for (const name of namesDeclaredIn(source)) {
        if (!(name in globalThis)) share(name, () => this.loadScript(path)?.scope);
      }
    }
  }

  /** It gives undefined if the file does not parse, unless that is the main file. */
  loadScript(path, source) {
    this.scripts.add(path);
    try {
      return this.load(path, source);
    } catch (error) {
      if (path === this.candidate.main) throw error;
      this.noteFailure(error);
      touch(error.fileName);
      return undefined;
    }
  }

  /** Waits for the files that are still running, and then tells them that the page has loaded. */
  async finishLoading() {
    for (const file of this.files.values()) await file.running;
    for (const listener of page.takeLoadListeners().filter(isFunction)) {
      if (definitionsOnly && !sourceOf(listener).includes(`${HOOKS}.exposeInner`)) continue;
      resume();
      try {
        listener.call(globalThis, globalThis.document);
      } catch (error) {
        this.noteFailure(error);
      }
    }
    resume();
    await untilLoaded();
  }

  noteFailure(error) {
    state.isPartlyLoaded = true;
    if (error instanceof InvalidSource) {
      this.syntaxErrors.push(error.message);
      note(error.message);
    } else {
      note(`While it was loading, your code ${describeError(error)}`);
    }
  }

  /** Whether a name may be undefined only because some code is missing, or did not get to run. */
  mayHaveLost(name) {
    const isAssigned = [...this.files.values()].some(({ program }) => program.assigned.has(name));
    return (
      this.lacksLibrary || this.syntaxErrors.length > 0 || (state.isPartlyLoaded && isAssigned)
    );
  }

  translate(source, path) {
    const rewriter = new Rewriter(this.wanted);
    const program = translate(source, path, { rewriter });
    const { sites, assigned, watched } = rewriter;
    return { ...program, sites, assigned, watched };
  }

  run(file) {
    studentPaths.add(file.path);
    try {
      asLoading(() => super.run(file, globalThis));
      file.running = file.running?.catch((error) => this.noteFailure(error));
    } catch (error) {
      this.noteFailure(error);
    }
  }

  hooksFor(file) {
    return {
      ...super.hooksFor(file),
      ...guardsFor(file),
      element: page.pageStandIn(),
      expose: (scope) => {
        file.expose(scope);
        if (this.scripts.has(file.path) && !file.program.isModule) publish(scope);
      },
      /** Of the calls of one wrapper, the last is the one whose variables are kept. */
      exposeInner: (makeScope) => {
        if (state.phase === 'loading') file.innerScopes.set(sourceOf(makeScope), makeScope());
      },
    };
  }

  find(specifier, from) {
    if (ASSET.test(specifier)) return { module: { exports: specifier } };
    try {
      return super.find(specifier, from);
    } catch (error) {
      this.noteFailure(error);
      return { module: { exports: standInFor(specifier) } };
    }
  }

  replaceMissing(specifier) {
    const standIn = standInFor(specifier);
    if (/^[./]/.test(specifier)) {
      note(`Your code imports ${specifier}, which was not handed in.`);
    } else {
      note(`The grader does not have the package ${specifier}, so it used one that does nothing.`);
      packages.set(specifier, () => standIn);
    }
    return standIn;
  }
}

module.exports = { packages, Submission };
