// Runs one script, CommonJS file or ES module, and holds its variables, imports and exports.
const { dirname } = require('node:path');
const { pathToFileURL } = require('node:url');
const { compile } = require('./compile.cjs');
const { doubt } = require('./doubts.cjs');
const { guardsFor } = require('./guards.cjs');
const { state } = require('./interruptions.cjs');
const { read, studentScopes } = require('./scopes.cjs');
const { isStandIn, standInFor } = require('./stand-ins.cjs');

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

module.exports = { CodeFile };
