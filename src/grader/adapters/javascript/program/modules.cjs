// Loads the program. Node loads CommonJS, but ES modules are linked here: Node 20.0 has no
// `module.register` with which to give them the stand-ins.
const Module = require('node:module');
const { basename, dirname, extname, sep } = require('node:path');
const { fileURLToPath, pathToFileURL } = require('node:url');
const vm = require('node:vm');
const { studentPaths } = require('../errors.cjs');
const { readSource } = require('../files.cjs');
const { timerModules } = require('../time.cjs');
const { colourPackages, promptPackages } = require('./packages.cjs');
const { isModule, refuse } = require('./syntax.cjs');

/** Functions that give what the program gets for these names, even if a package is installed. */
const standIns = new Map(Object.entries({ ...promptPackages, ...colourPackages }));
for (const [name, exports] of Object.entries(timerModules)) {
  standIns.set(name, () => exports).set(`node:${name}`, () => exports);
}

/** The ES modules that have been made, by path. */
const modules = new Map();

const isInPackage = (path) => path.split(sep).includes('node_modules');

function customiseRequire() {
  const load = Module._load;
  Module._load = (name, ...rest) => (standIns.get(name) ?? load)(name, ...rest);
  const loadScript = Module._extensions['.js'];
  Module._extensions['.js'] = (module, path) => {
    if (isInPackage(path)) return loadScript(module, path);
    const source = readSource(path);
    studentPaths.add(path);
    if (isModule(source, path)) return loadScript(module, path);
    // Node's loader would obey a package.json even in a folder above the student's.
    return module._compile(source, path);
  };
}

/** An ES module that exports the properties of an object. */
function moduleWith(exports) {
  return new vm.SyntheticModule(Object.keys(exports), function () {
    for (const [name, value] of Object.entries(exports)) this.setExport(name, value);
  });
}

const fromCommonJs = (exports) => moduleWith({ ...exports, default: exports });

/** Gives undefined if the file is not an ES module. */
function moduleAt(path) {
  if (modules.has(path)) return modules.get(path);
  const source = readSource(path);
  if (extname(path) === '.json' || !isModule(source, path)) return undefined;
  const meta = {
    url: pathToFileURL(path).href,
    filename: path,
    dirname: dirname(path),
    main: path === process.argv[1],
  };
  const module = new vm.SourceTextModule(source, {
    identifier: path,
    initializeImportMeta: (target) => Object.assign(target, meta),
    importModuleDynamically: async (specifier) => evaluate(await findImport(specifier, module)),
  });
  studentPaths.add(path);
  modules.set(path, module);
  return module;
}

async function findImport(specifier, importer) {
  const requireThere = Module.createRequire(importer.identifier);
  if (standIns.has(specifier) || Module.isBuiltin(specifier)) {
    return fromCommonJs(requireThere(specifier));
  }
  const path = requireThere.resolve(
    specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier,
  );
  if (isInPackage(path)) return moduleWith(await import(pathToFileURL(path).href));
  return moduleAt(path) ?? fromCommonJs(requireThere(path));
}

/** Each module is linked once, even if it is imported again in the meantime. */
const linking = new WeakMap();

async function evaluate(module) {
  if (module.status === 'unlinked') linking.set(module, module.link(findImport));
  try {
    await linking.get(module);
  } catch (error) {
    const isMissingExport = error instanceof SyntaxError && /\bexport named\b/.test(error.message);
    if (isMissingExport) refuse(error, `loading ${basename(module.identifier)}`);
    throw error;
  }
  await module.evaluate();
  return module;
}

function runMain(path) {
  customiseRequire();
  const module = moduleAt(path);
  // A failure is left uncaught, like any other in the program.
  if (module) evaluate(module);
  else Module._load(path, null, true);
}

module.exports = { runMain };
