// Tells CommonJS from an ES module by its syntax, since a package.json may not have been handed in.
const { basename, extname } = require('node:path');
const vm = require('node:vm');
const { oneLine } = require('../channel.cjs');
const { end } = require('./streams.cjs');

const MODULE_STATEMENT = /^\s*(import|export)\b(?!\s*\()/m;

function errorFrom(compile) {
  try {
    compile();
    return undefined;
  } catch (error) {
    return error;
  }
}

/** The error from a module does not say where it is, but `node --check` does. */
function checkAsModule(source) {
  const args = ['--input-type=module', '--check'];
  const options = { input: source, encoding: 'utf8' };
  return require('node:child_process').spawnSync(process.execPath, args, options).stderr;
}

/** Ends the run. `place` is a file's name, with or without a line. */
function refuse(error, place) {
  end('invalid', oneLine(`It does not compile: ${error.name}: ${error.message} (${place})`));
}

/** Ends the run if the file is neither. */
function isModule(source, path) {
  const scriptError = errorFrom(() => vm.compileFunction(source, [], { filename: path }));
  const mustBeModule = extname(path) === '.mjs';
  if (!scriptError && !mustBeModule) return false;
  const moduleError = errorFrom(() => new vm.SourceTextModule(source));
  if (!moduleError) return true;

  const seemsModule = mustBeModule || MODULE_STATEMENT.test(source);
  const trace = seemsModule ? checkAsModule(source) : scriptError.stack;
  const [, line] = /:(\d+)\r?$/m.exec(trace) ?? [];
  refuse(seemsModule ? moduleError : scriptError, basename(path) + (line ? `, line ${line}` : ''));
}

module.exports = { isModule, refuse };
