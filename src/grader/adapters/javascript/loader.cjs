// Loads each file once, and decides what an `import` or a `require` gives.
const { basename, extname } = require('node:path');
const { isRemote } = require('./browser.cjs');
const { note } = require('./channel.cjs');
const { CodeFile } = require('./code-file.cjs');
const { InvalidSource } = require('./compile.cjs');
const { noteCutShort } = require('./doubts.cjs');
const { describeError, studentPaths } = require('./errors.cjs');
const { locate, readSource } = require('./files.cjs');
const { asLoading } = require('./interruptions.cjs');
const { findPackage, standInForPackage } = require('./packages.cjs');
const { relyOn, standInFor } = require('./stand-ins.cjs');

const CODE_ENDINGS = ['', '.js', '.mjs', '.cjs', '.jsx'];
const ASSET = /\.(css|s[ac]ss|less|svg|png|jpe?g|gif|webp|ico|mp3|wav|ogg|html)$/i;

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
      asLoading(() => file.run(onExposed));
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
    if (path === undefined) return this.onMissing(specifier, isPath);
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
