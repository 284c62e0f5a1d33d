// Writes test/release/api-report.md: every public declaration of the build, without its comments.
import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const entries = Object.entries(JSON.parse(readFileSync('package.json', 'utf8')).exports).filter(
  ([, target]) => target.import,
);
const program = ts.createProgram(
  entries.map(([, target]) => target.import.types),
  { module: ts.ModuleKind.Node16, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

function declarationsOf(exported) {
  const { declarations } =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  return declarations.map((node) => {
    const whole = ts.isVariableDeclaration(node) ? node.parent.parent : node;
    return printer
      .printNode(ts.EmitHint.Unspecified, whole, whole.getSourceFile())
      .replace(/^declare /, '');
  });
}

const sections = entries.map(([path, target]) => {
  const exports = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(target.import.types)),
  );
  const lines = exports.sort((a, b) => (a.name < b.name ? -1 : 1)).flatMap(declarationsOf);
  return `## gridrules${path.slice(1)}\n\n\`\`\`ts\n${lines.join('\n')}\n\`\`\`\n`;
});
writeFileSync(
  'test/release/api-report.md',
  `# The public API\n\n\`npm run docs\` writes this from the build. Its diff shows how a change affects users.\n\n${sections.join('\n')}`,
);
