// The rules on imports in src: they point down the layers, and form no cycle. Imports of types count.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** Lowest first. A file is in the longest of these that its path begins with. */
const LAYERS = [
  ['errors.ts'],
  ['internal/'],
  ['board/'],
  ['strategies/'],
  ['game/'],
  ['parse/'],
  ['index.ts', 'match/'],
  ['bingo/', 'solver/'],
  ['render/'],
  ['grader/', 'grader/adapters/'],
  ['grader/run/'],
  ['grader/reports/'],
  ['grader/class/'],
  ['cli/'],
];

/** Only these may import from Node, or a library that is bundled into the command. */
export const NODE_FOLDERS = [
  'grader/adapters/',
  'grader/run/',
  'grader/reports/',
  'grader/class/',
  'cli/',
];

const nameOf = (file) => relative('src', file).replaceAll(sep, '/');
const levelOf = (layer) => LAYERS.findIndex((layers) => layers.includes(layer));

function layerOf(file) {
  const layers = LAYERS.flat().filter((layer) => nameOf(file).startsWith(layer));
  return layers.sort((a, b) => b.length - a.length).at(0);
}

/** Each import or `require` of a file. One that is not relative has no `target`. */
function importsOf(file, text) {
  const [readsImports, readsRequires] = [true, true];
  const { importedFiles } = ts.preProcessFile(text, readsImports, readsRequires);
  return importedFiles.map(({ fileName, pos }) => ({
    fileName,
    pos,
    target: fileName.startsWith('.')
      ? resolve(dirname(file), fileName).replace(/\.js$/, '.ts')
      : undefined,
  }));
}

function layerFault(file, { fileName, target }) {
  const own = layerOf(file);
  if (!own) return 'Give this folder a layer in .config/eslint-imports.js.';
  if (!target) return NODE_FOLDERS.includes(own) ? undefined : `${own} may not import ${fileName}.`;
  const other = layerOf(target);
  if (!other || other === own || levelOf(other) < levelOf(own)) return undefined;
  return `${own} may import only from lower layers, and ${other} is not one.`;
}

function cycleFault(file, { target }) {
  // A breadth-first search. The map holds the way to each file that has been reached.
  const paths = new Map([[target, [file, target]]]);
  for (const [reached, path] of paths) {
    if (reached === file) return `Import cycle: ${path.map(nameOf).join(' → ')}.`;
    // A cycle that leaves its layer must come back up, which the other rule reports.
    if (!reached || layerOf(reached) !== layerOf(file)) continue;
    for (const next of targetsOf(reached)) {
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}

/** By the text of a file, so that an editor which keeps the linter running sees each change. */
const knownTargets = new Map();

function targetsOf(file) {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (knownTargets.get(file)?.text !== text) {
    knownTargets.set(file, { text, targets: importsOf(file, text).map(({ target }) => target) });
  }
  return knownTargets.get(file).targets;
}

const ruleFor = (faultOf) => ({
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      for (const each of importsOf(filename, sourceCode.text)) {
        const message = faultOf(filename, each);
        if (message) report({ message, loc: sourceCode.getLocFromIndex(each.pos) });
      }
    },
  }),
});

export const importRules = { layers: ruleFor(layerFault), 'no-cycle': ruleFor(cycleFault) };
