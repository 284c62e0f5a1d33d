// The module loader of both the adapter and the launcher. It finds files, runs each of them once,
// and decides what an `import` or a `require` gives.
const { readFileSync, statSync } = require('node:fs');
const Module = require('node:module');
const { basename, dirname, extname, join, resolve } = require('node:path');
const { fileURLToPath, pathToFileURL } = require('node:url');
const { compile, translate } = require('./compile.cjs');

const MAX_BYTES = 5_000_000;
const ENDINGS = ['', '.js', '.mjs', '.cjs', '.jsx', '.json'];

const isRemote = (address) => /^([a-z]+:)?\/\//i.test(address);

function isFile(path) {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_BYTES;
  } catch {
    return false;
  }
}

/** Gives the text of a file, without the meaning of a first line `#!`, or undefined if it has none. */
function readSource(path) {
  if (!isFile(path)) return undefined;
  return new TextDecoder().decode(readFileSync(path)).replace(/^#!/, '//');
}

/**
 * The file that `specifier` names in the file `from`. Failing that, it is a file of the `candidate`
 * with that name in another folder or letter case, as an upload may lose folders, and Windows and
 * macOS ignore case.
 */
function locate(specifier, from, { main, others, root }) {
  if (isRemote(specifier)) return undefined;
  const bare = specifier.replace(/[?#][^/]*$/, '');
  const exact = [resolve(dirname(from), bare), join(root, bare)]
    .flatMap((place) => [...ENDINGS, '/index.js'].map((ending) => resolve(place + ending)))
    .find((path) => path !== from && isFile(path));
  const stemOf = (path) => basename(path.toLowerCase()).replace(/\.[cm]?js$/, '');
  return exact ?? [main, ...others].find((path) => path !== from && stemOf(path) === stemOf(bare));
}

function defineGetter(object, name, get) {
  Object.defineProperty(object, name, { get, enumerable: true, configurable: true });
}

/** What `import * as name` gives. The exports of CommonJS are also its default export. */
function namespaceOf(exports) {
  if (exports?.__esModule) return exports;
  return new Proxy(Object(exports), {
    get: (target, name) => (name === 'default' ? exports : target[name]),
    has: (target, name) => name === 'default' || name in target,
  });
}

/** One file of code, with its variables, imports and exports. */
class CodeFile {
  /** Its top-level variables, each with a getter and a setter. */
  scope = {};
  /** Those of the functions and blocks in it that a rewriter has opened up. */
  innerScopes = new Map();
  imports = Object.create(null);
  /** It is waiting for the files that it imports. */
  isLinking = false;
  /** A promise, if it is held up by a top-level `await`, or is a module that has failed. */
  running = undefined;

  /** `program` is what `translate` gives. */
  constructor(path, source, program) {
    Object.assign(this, { path, source, program });
    this.body = compile(program, path);
    this.module = { exports: {}, parent: {}, filename: path };
  }

  /** It is called when the variables exist, before any statement or import runs. */
  expose(scope) {
    this.scope = scope;
    if (!this.program.isModule) return;
    const { exports } = this.module;
    Object.defineProperty(exports, '__esModule', { value: true });
    for (const [local, name] of this.program.exported) {
      const holder = local in scope ? scope : this.imports;
      defineGetter(exports, name, () => holder[local]);
    }
  }

  /** Binds the names of one `import` or `export … from`, other than those of an `export *`. */
  bind({ pairs, isExport }, getNamespace) {
    const target = isExport ? this.module.exports : this.imports;
    for (const [name, local] of pairs) {
      defineGetter(target, local, name === '*' ? getNamespace : () => getNamespace()[name]);
    }
  }

  exportAll(namespace) {
    const { exports } = this.module;
    for (const name of Object.keys(namespace)) {
      if (name === 'default' || name in exports) continue;
      defineGetter(exports, name, () => namespace[name]);
    }
  }
}

/** Loads files just as they are written, and fails where they do. Subclasses change single steps. */
class Loader {
  /** The files that have been started, by path. */
  files = new Map();
  /** The value of `require.main`. */
  mainModule = undefined;

  /**
   * `candidate` has the `main` file, the `others` and their `root` folder. `packages` maps names to
   * functions that give what the code gets for them, even if they are installed.
   */
  constructor(candidate, packages) {
    this.candidate = candidate;
    this.packages = packages;
  }

  /** Runs a file, unless it has been started. It throws InvalidSource if the file does not parse. */
  load(path, text) {
    if (!this.files.has(path)) {
      let source = text ?? readSource(path) ?? '';
      if (path.endsWith('.json')) source = `module.exports = JSON.parse(${JSON.stringify(source)})`;
      const file = new CodeFile(path, source, this.translate(source, path));
      this.files.set(path, file);
      this.run(file);
    }
    return this.files.get(path);
  }

  translate(source, path) {
    return translate(source, path);
  }

  /** `self` is the value of `this` at the top level. */
  run(file, self = file.program.isModule ? undefined : file.module.exports) {
    const { path, module, program } = file;
    let isFinished = false;
    const hooks = { ...this.hooksFor(file), finish: () => (isFinished = true) };
    const commonJs = [module, module.exports, this.requireFor(path), path, dirname(path)];
    const result = file.body.call(self, hooks, file.imports, ...commonJs);
    if (program.isAsync && !isFinished) file.running = result;
  }

  /** What the compiled code of a file calls. */
  hooksFor(file) {
    const { path } = file;
    const importLater = async (specifier) => {
      const { module, running } = this.find(String(specifier), path);
      await running;
      return namespaceOf(module.exports);
    };
    importLater.meta = {
      url: pathToFileURL(path).href,
      filename: path,
      dirname: dirname(path),
      main: file.module === this.mainModule,
    };
    return {
      import: importLater,
      expose: (scope) => file.expose(scope),
      link: () => this.link(file),
    };
  }

  /** Loads what a module imports, in order. It yields each promise that the module must wait for. */
  *link(file) {
    const { links } = file.program;
    const find = ({ specifier }) => this.find(specifier, file.path);
    // In a cycle, a function of this file may be called before its imports have had their turn.
    for (const link of links) file.bind(link, () => namespaceOf(find(link).module.exports));
    file.isLinking = true;
    for (const link of links) {
      const { module, running, isLinking } = find(link);
      // A file that is still linking imports this one in turn, so it cannot finish first.
      if (running && !isLinking) yield running;
      const namespace = namespaceOf(module.exports);
      if (!isLinking) this.checkImport(file, link, namespace);
      file.bind(link, () => namespace);
      if (link.exportsAll) file.exportAll(namespace);
    }
    file.isLinking = false;
  }

  /** Here, a name that is not exported is merely undefined. */
  checkImport() {}

  requireFor(from) {
    const { resolve, cache } = Module.createRequire(from);
    const require = (specifier) => this.find(specifier, from).module.exports;
    return Object.assign(require, { resolve, cache, main: this.mainModule });
  }

  /** Gives the file that an `import` or a `require` names, or for a package, just its `module`. */
  find(specifier, from) {
    const exports = /^[./]/.test(specifier) ? undefined : this.findPackage(specifier, from);
    if (exports !== undefined) return { module: { exports } };
    const wanted = specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier;
    const path = this.locate(wanted, from);
    if (path && ENDINGS.includes(extname(path).toLowerCase())) return this.load(path);
    return { module: { exports: this.replaceMissing(specifier) } };
  }

  locate(specifier, from) {
    return locate(specifier, from, this.candidate);
  }

  /** Gives a package's exports, or undefined if it is not installed or cannot be required. */
  findPackage(specifier, from) {
    const name = specifier.replace(/^node:/, '');
    if (this.packages.has(name)) return this.packages.get(name)();
    // This is how an ES module usually gets a CommonJS package, such as prompt-sync.
    if (name === 'module') return { ...Module, createRequire: () => this.requireFor(from) };
    try {
      return Module.createRequire(from)(specifier);
    } catch {
      return undefined;
    }
  }

  /** Gives the exports of a file or a package that is not there. */
  replaceMissing(specifier) {
    throw new ReferenceError(`Cannot find module '${specifier}'`);
  }
}

module.exports = { isRemote, Loader, locate, readSource };
