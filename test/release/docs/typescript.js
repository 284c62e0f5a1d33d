// Compiles the code blocks of the manual.
import { resolve } from 'node:path';
import ts from 'typescript';

const OPTIONS = {
  strict: true,
  verbatimModuleSyntax: true,
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
  skipLibCheck: true,
};

export const isProgram = ({ language }) => language === 'js' || language === 'ts';

/** The code without its types, as an ES module. */
export function toJavaScript(code) {
  const compilerOptions = { ...OPTIONS, module: ts.ModuleKind.ESNext };
  return ts.transpileModule(code, { compilerOptions }).outputText;
}

/** The js and ts blocks as one program, in which each line has the number that it has on the page. */
function programOf(blocks) {
  const lines = [];
  for (const { code, line } of blocks.filter(isProgram)) {
    while (lines.length < line - 1) {
      lines.push('');
    }
    lines.push(...code.split('\n'));
  }
  return lines.join('\n');
}

/**
 * Compiles each page that has a ts block, in one run of the compiler, and lists the errors. A ts
 * block may use what a js block declares, so both are compiled, but only ts blocks must be strict.
 */
export function typeErrors(blocksByPage) {
  // These files exist only in memory. They are inside the checkout, so "gridrules" is the build.
  const fileOf = (page) => resolve(`${page}.mts`).replaceAll('\\', '/');
  const pages = [...blocksByPage].filter(([, blocks]) =>
    blocks.some(({ language }) => language === 'ts'),
  );
  const sources = new Map(pages.map(([page, blocks]) => [fileOf(page), programOf(blocks)]));
  const options = { ...OPTIONS, module: ts.ModuleKind.NodeNext };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => sources.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...sources.keys()], options, host);

  const errors = [];
  for (const [page, blocks] of pages) {
    const source = program.getSourceFile(fileOf(page));
    for (const { start, messageText } of ts.getPreEmitDiagnostics(program, source)) {
      const line = source.getLineAndCharacterOfPosition(start ?? 0).line + 1;
      const block = blocks.findLast((each) => each.line <= line);
      if (block?.language !== 'js') {
        errors.push(`${page}:${line}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
      }
    }
  }
  return errors;
}
