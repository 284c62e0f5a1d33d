// Runs scripts, CommonJS files and ES modules, and what they import.
const { basename, dirname, extname } = require('node:path');
const { pathToFileURL } = require('node:url');
const { isRemote } = require('./browser.cjs');
const { note } = require('./channel.cjs');
const { compile, InvalidSource } = require('./compile.cjs');
const { doubt, noteCutShort } = require('./doubts.cjs');
const { describeError, studentPaths } = require('./errors.cjs');
const { locate, readSource } = require('./files.cjs');
const { guardsFor } = require('./guards.cjs');
const { state } = require('./interruptions.cjs');
const { findPackage, standInForPackage } = require('./packages.cjs');
const { read, studentScopes } = require('./scopes.cjs');
const { isStandIn, relyOn, standInFor } = require('./stand-ins.cjs');

const CODE_ENDINGS = ['', '.js', '.mjs', '.cjs', '.jsx'];
const ASSET = /\.(css|s[ac]ss|less|svg|png|jpe?g|gif|webp|ico|mp3|wav|ogg|html)$/i;

function defineGetter(object, name, get) {
  Object.defineProperty(object, name, { get, enumerable: true, configurable: true });
}

/** What `import { name }` gets from a module's exports. The name `*` means all of them. */
function importedValue(exports, name) {
  const isModule = !isStandIn(exports) && exports?.__esModule;
  if (name === '*' || (name === 'default' && !isModule)) return exports;
  return exports[name];
}

/** One file of code, which is run once. */
class CodeFile {
  constructor(loader, path, source) {
    this.loader = loader;
    this.path = path;
    this.source = source;
    this.program = compile(source, path, loader.wanted);
    this.module = { exports: {}, parent: {} };
    this.imports = Object.create(null);
    /** Its top-level variables, and those of the functions that hold a wanted function. */
    this.scope = {};
    this.innerScopes = [];
    /** A promise, while it is held up by a top-level `await`. */
    this.running = undefined;
    this.isFinished = false;
  }

  /** `onExposed` is called when its variables exist, before any of its statements runs. */
  run(onExposed) {
    const { module, path, loader } = this;
    const require = (specifier) => loader.require(specifier, path).exports;
    const outerValues = [module, module.exports, require, path, dirname(path), this.imports];
    const body = this.program.instantiate(...outerValues);
    const running = (async () => body.call(globalThis, this.hooks(onExposed)))();
    const watched = running.catch((error) => loader.onFailure(error));
    if (!this.isFinished) this.running = watched;
  }

  hooks(onExposed) {
    const { path, loader } = this;
    const importLater = async (specifier) => {
      const { exports, running } = loader.require(String(specifier), path);
      await running;
      if (isStandIn(exports)) return exports;
      return { ...exports, default: importedValue(exports, 'default') };
    };
    importLater.meta = { url: pathToFileURL(path).href, dirname: dirname(path), filename: path };
    const hooks = {
      ...guardsFor(this),
      import: importLater,
      element: standInFor('the web page', { isPage: true }),
      expose: (scope) => {
        this.expose(scope);
        onExposed?.(this);
      },
      exposeInner: (makeScope) => {
        if (state.phase === 'loading') this.exposeInner(makeScope());
      },
      /** Gives a promise if the import has to be waited for, and leaves it in `linked`. */
      link: (index) => {
        hooks.linked = this.link(this.program.links[index]);
        return hooks.linked;
      },
      linked: undefined,
      finish: () => {
        this.isFinished = true;
      },
    };
    return hooks;
  }

  expose(scope) {
    this.scope = scope;
    if (this.loader.isStudents) studentScopes.push(scope, this.imports);
    if (!this.program.isModule) return;
    const { exports } = this.module;
    Object.defineProperty(exports, '__esModule', { value: true });
    for (const [local, name] of this.program.exported) {
      defineGetter(exports, name, () => (local in scope ? scope : this.imports)[local]);
    }
  }

  /** Of the calls of one function, the last is the one whose variables are kept. */
  exposeInner(scope) {
    const names = Object.keys(scope).join();
    const earlier = this.innerScopes.find((other) => Object.keys(other).join() === names);
    if (earlier) {
      Object.defineProperties(earlier, Object.getOwnPropertyDescriptors(scope));
    } else {
      this.innerScopes.push(scope);
      studentScopes.push(scope);
    }
  }

  link({ specifier, pairs, isExport }) {
    const { exports, running, isLost } = this.loader.require(specifier, this.path);
    const target = isExport ? this.module.exports : this.imports;
    for (const [name, local] of pairs) {
      if (local === '*') {
        const added = Object.keys(exports).filter((key) => key !== 'default' && !(key in target));
        for (const key of added) defineGetter(target, key, () => exports[key]);
      } else {
        defineGetter(target, local, () => importedValue(exports, name));
        if (isLost) doubt([local], specifier);
      }
    }
    return running;
  }

  get defaultExport() {
    const { exports } = this.module;
    return this.program.isModule ? read(exports, 'default') : exports;
  }
}

/** Loads files just as they are written, and fails where they do. This is for the glue. */
class Loader {
  /** `candidate` has the `main` file, the `others` and their `root` folder. */
  constructor(candidate) {
    this.candidate = candidate;
    this.files = new Map();
    this.isStudents = false;
    this.failures = [];
  }

  /** Runs a file, unless it has been run. It throws InvalidSource if the file does not parse. */
  load(path, { source, onExposed } = {}) {
    if (!this.files.has(path)) {
      const file = new CodeFile(this, path, source ?? readSource(path) ?? '');
      this.files.set(path, file);
      if (this.isStudents) studentPaths.add(path);
      file.run(onExposed);
    }
    return this.files.get(path);
  }

  /** Gives the `exports` of a file or package, and a promise if it is still `running`. */
  require(specifier, from) {
    const isPath = /^[./]/.test(specifier);
    const installed = isPath ? undefined : findPackage(specifier, from);
    if (installed !== undefined) return { exports: installed };
    if (ASSET.test(specifier)) return { exports: specifier };
    const path = isRemote(specifier) ? undefined : locate(specifier, from, this.candidate);
    if (path === undefined || (path === from && !isPath)) return this.onMissing(specifier, isPath);
    const ending = extname(path).toLowerCase();
    if (ending === '.json') return { exports: JSON.parse(readSource(path)) };
    if (!CODE_ENDINGS.includes(ending)) return this.onMissing(specifier, isPath);
    const { module, running } = this.load(path);
    return { exports: module.exports, running };
  }

  onMissing(specifier) {
    throw new ReferenceError(`Cannot find the module ${specifier}`);
  }

  onFailure(error) {
    this.failures.push(error);
  }
}

/** Loads as much of each file as it can, with stand-ins for what is not there. */
class StudentLoader extends Loader {
  /** `wanted` is as for `rewrite`. */
  constructor(candidate, wanted) {
    super(candidate);
    this.wanted = wanted;
    this.isStudents = true;
    /** The messages about files that do not parse. */
    this.syntaxErrors = [];
  }

  require(specifier, from) {
    try {
      return super.require(specifier, from);
    } catch (error) {
      this.onFailure(error);
      return this.lose(specifier);
    }
  }

  lose(specifier) {
    relyOn(basename(specifier));
    return { exports: standInFor(basename(specifier)), isLost: true };
  }

  onMissing(specifier, isPath) {
    if (!isPath) return { exports: standInForPackage(specifier) };
    note(`Your code imports ${specifier}, which was not handed in.`);
    return this.lose(specifier);
  }

  onFailure(error) {
    noteCutShort();
    if (error instanceof InvalidSource) {
      this.syntaxErrors.push(error.message);
      note(error.message);
    } else {
      note(`While it was loading, your code ${describeError(error)}`);
    }
  }
}

module.exports = { Loader, StudentLoader };
