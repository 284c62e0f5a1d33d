// Loads a submission as a browser would, where plain scripts share their top-level names.
const { readdirSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { definePageName, inventedNames, isRemote, takeLoadListeners } = require('./browser.cjs');
const { reviewLastCode } = require('./doubts.cjs');
const { HOOKS } = require('./edits.cjs');
const { locate, readSource } = require('./files.cjs');
const { definitionsOnly, untilLoaded } = require('./guards.cjs');
const { resume } = require('./interruptions.cjs');
const { sourceOf, tokensOf } = require('./names.cjs');
const { read } = require('./scopes.cjs');
const { declarationsIn, splitStatements } = require('./statements.cjs');

const SCRIPT_TAG = /<script\b([^>]*)>([^]*?)<\/script/gi;
const LIBRARY = /\.min\.js$|\b(jquery|bootstrap|p5)\b[^/\\]*$/i;
/** Libraries that add only names which have stand-ins, or which no game logic uses. */
const HARMLESS_LIBRARY = /jquery|bootstrap|popper|fontawesome|tailwind/i;
const MAX_FILES_TO_SEARCH = 40;
const MODULE_SYNTAX = /^\s*(import|export)\b|\brequire\(/m;

/** The names that scripts have made global, and those of them whose script has started. */
const sharedNames = new Set();
const loadedNames = new Set();
const mayShare = (name) =>
  !(name in globalThis) || inventedNames.has(name) || sharedNames.has(name);

function share(name, get, set) {
  sharedNames.add(name);
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

function assignIfPossible(scope, name, value) {
  try {
    scope[name] = value;
  } catch {
    // A browser lets `window.board = board` pass, even when `board` is a constant.
  }
}

/** Makes a script's top-level names global. */
function publish({ program, scope }) {
  for (const name of program.isModule ? [] : program.names.filter(mayShare)) {
    // This serves `var app = app || {}`, with which several scripts add to one object.
    if (loadedNames.has(name) && read(scope, name) === undefined) {
      assignIfPossible(scope, name, globalThis[name]);
    }
    loadedNames.add(name);
    share(
      name,
      () => read(scope, name),
      (value) => assignIfPossible(scope, name, value),
    );
  }
}

function loadScript(loader, path, source) {
  try {
    return loader.load(path, { source, onExposed: publish });
  } catch (error) {
    if (path === loader.candidate.main) throw error;
    loader.onFailure(error);
    return undefined;
  }
}

/** Gives a page's `scripts` in order, the `libraries` that are left out, and its elements' `ids`. */
function readPage(page, candidate) {
  const html = (readSource(page) ?? '').replace(/<!--[^]*?-->/g, '');
  const scripts = [];
  const libraries = [];
  for (const [, attributes, source] of html.matchAll(SCRIPT_TAG)) {
    const address = /\bsrc\s*=\s*["']?([^"'>]+)/i.exec(attributes)?.[1].trim();
    if (address === undefined) {
      const isData = /json|importmap|template/i.test(attributes);
      if (!isData) scripts.push({ path: `${page} (script ${scripts.length + 1})`, source });
      continue;
    }
    const path = isRemote(address) ? undefined : locate(address, page, candidate);
    if (path === candidate.main || (path && !LIBRARY.test(path))) scripts.push({ path });
    else if (!HARMLESS_LIBRARY.test(address)) libraries.push(address);
  }
  const ids = [...html.matchAll(/\sid\s*=\s*["']?([\w$]+)["'\s>]/gi)].map(([, id]) => id);
  return { scripts, libraries, ids };
}

/** The page, in the main file's folder or one above it, that has a script tag for that file. */
function findPage(candidate) {
  for (let folder = dirname(candidate.main); ; folder = dirname(folder)) {
    const names = readdirSync(folder).filter((name) => /\.html?$/i.test(name));
    for (const name of names.sort().slice(0, MAX_FILES_TO_SEARCH)) {
      const page = readPage(join(folder, name), candidate);
      if (page.scripts.some(({ path }) => path === candidate.main)) return page;
    }
    if (folder.length <= candidate.root.length) return undefined;
  }
}

/** With no page to go by, another script is loaded when one of its names is first used. */
function offerOtherScripts(loader) {
  for (const path of loader.candidate.others.slice(0, MAX_FILES_TO_SEARCH)) {
    const source = readSource(path) ?? '';
    if (LIBRARY.test(path) || MODULE_SYNTAX.test(source)) continue;
    const declarations = splitStatements(tokensOf(source)).flatMap(declarationsIn);
    for (const name of declarations.flatMap(({ names }) => names)) {
      if (name in globalThis) continue;
      const get = () => read(loadScript(loader, path)?.scope, name);
      const set = (value) => assignIfPossible(loadScript(loader, path)?.scope, name, value);
      share(name, get, set);
    }
  }
}

/** Waits for the files that are still running, and then tells them that the page has loaded. */
async function finishLoading(loader) {
  for (const file of loader.files.values()) await file.running;
  for (const listener of takeLoadListeners()) {
    if (definitionsOnly && !sourceOf(listener).includes(`${HOOKS}.exposeInner`)) continue;
    resume();
    reviewLastCode(sourceOf(listener));
    try {
      listener.call(globalThis, globalThis.document);
    } catch (error) {
      loader.onFailure(error);
    }
  }
  resume();
  await untilLoaded();
  reviewLastCode('');
}

/** Loads the main file and its page. It gives the name of a library that the page lacks, if any. */
async function loadSubmission(loader) {
  const { main } = loader.candidate;
  const page = findPage(loader.candidate);
  if (page) page.ids.filter((id) => !(id in globalThis)).forEach(definePageName);
  else if (!MODULE_SYNTAX.test(readSource(main))) offerOtherScripts(loader);
  for (const { path, source } of page?.scripts ?? [{ path: main }]) {
    await loadScript(loader, path, source)?.running;
  }
  await finishLoading(loader);
  const isSketch = ['setup', 'draw'].every((name) => name in loader.files.get(main).scope);
  return page?.libraries[0] ?? (isSketch ? 'p5.js' : undefined);
}

module.exports = { finishLoading, loadScript, loadSubmission, MAX_FILES_TO_SEARCH };
