// Reads an API report, and works out in which direction the values of each type travel.
import ts from 'typescript';

/** Users make the value, and the library takes it. */
export const INPUT = 'input';
/** The library makes the value, and users take it. */
export const OUTPUT = 'output';

export const opposite = (direction) => (direction === INPUT ? OUTPUT : INPUT);

/** The declarations of a report. `isValue` is false for interfaces and type aliases. */
export function readReport(report) {
  const declarations = [];
  for (const [, entry, code] of report.matchAll(/^## (\S+)\s+```ts\n(.*?)^```/gms)) {
    const source = ts.createSourceFile('report.d.ts', code, ts.ScriptTarget.Latest, true);
    for (const node of source.statements) {
      const named = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
      const isValue = !ts.isInterfaceDeclaration(node) && !ts.isTypeAliasDeclaration(node);
      declarations.push({ entry, name: named.name.text, nameNode: named.name, node, isValue });
    }
  }
  return declarations;
}

/** The name of the type that a node refers to, if it is a reference or an `extends` clause. */
function referencedName(node) {
  if (ts.isTypeReferenceNode(node)) return node.typeName.getText();
  if (ts.isExpressionWithTypeArguments(node)) return node.expression.getText();
  return undefined;
}

/**
 * Maps each name to its set of directions. Functions, constants and classes are outputs. A type
 * has the direction of each place that mentions it, and a parameter reverses the direction: a
 * function's parameter is an input, and a parameter of a callback is an output again.
 */
export function directionsOf(declarations) {
  const directions = new Map(declarations.map(({ name }) => [name, new Set()]));
  // A class is never an input, even as a parameter, because the library makes its instances.
  const types = declarations.filter(({ isValue }) => !isValue);

  function mark(name, direction) {
    if (directions.get(name).has(direction)) return;
    directions.get(name).add(direction);
    for (const { node } of declarations.filter((each) => each.name === name)) {
      visit(node, direction);
    }
  }

  function visit(node, direction) {
    const name = referencedName(node);
    if (types.some((type) => type.name === name)) mark(name, direction);
    const inner = ts.isParameter(node) ? opposite(direction) : direction;
    ts.forEachChild(node, (child) => visit(child, inner));
  }

  for (const { name, isValue } of declarations) {
    if (isValue) mark(name, OUTPUT);
  }
  // A type that no signature mentions may be used in either way.
  for (const { name } of types.filter((type) => directions.get(type.name).size === 0)) {
    mark(name, INPUT);
    mark(name, OUTPUT);
  }
  return directions;
}
