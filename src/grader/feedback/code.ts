// Values and calls, written as code that the student can paste into their own program.
import { isList, isRecord } from '../../internal/checks.js';
import type { Callable, CallableFacts, Parameter, Step } from '../requests.js';
import type { CodeWriter } from '../tasks/task.js';
import type { Data, Value } from '../types.js';

export type Dialect = 'javascript' | 'python' | 'java';

/** What is known of the code that is being graded. */
export interface StudentCode {
  readonly dialect: Dialect;
  readonly callables: readonly Callable[];
  /** One for each callable, or none at all. */
  readonly facts: readonly CallableFacts[];
  /** The indexes of the callables that failed a case among the others, but passed it in a new process. */
  readonly passedAlone?: readonly number[];
}

/** A list with more values than this is too long to print in a call, and is named instead. */
const MAX_VALUES_SHOWN = 400;
const INSTANCE_NAME = 'game';
const PYTHON_WORDS: Partial<Record<string, string>> = {
  null: 'None',
  true: 'True',
  false: 'False',
};

export function literal(value: Data, dialect: Dialect): string {
  if (isList(value)) {
    const items = value.map((item) => literal(item, dialect)).join(', ');
    return dialect === 'java' ? `{${items}}` : `[${items}]`;
  }
  if (typeof value === 'string' || isRecord(value)) return JSON.stringify(value);
  const text = JSON.stringify(value);
  return dialect === 'python' ? (PYTHON_WORDS[text] ?? text) : text;
}

/** `returnsMoves` says that a pair in the result is a move, which Python writes as a tuple. */
export function writerFor(
  { dialect, facts }: StudentCode,
  callable: number,
  returnsMoves: boolean,
): CodeWriter {
  const returnType = facts.at(callable)?.returnType;
  const value = (data: Data): string =>
    dialect === 'python' && returnsMoves ? pythonMoves(data) : literal(data, dialect);
  const isJavaValue = (data: Data): data is Value =>
    returnType !== undefined && !isList(data) && !isRecord(data);
  return {
    value,
    result: (data) => (isJavaValue(data) ? javaLiteral(data, returnType ?? '') : value(data)),
  };
}

function pythonMoves(data: Data): string {
  if (!isList(data)) return literal(data, 'python');
  const items = data;
  const isPair = items.length === 2 && items.every((item) => typeof item === 'number');
  const text = items.map(pythonMoves).join(', ');
  return isPair ? `(${text})` : `[${text}]`;
}

/** One line for each step. A single call is an expression, and a sequence is statements. */
export function writeCalls(steps: readonly Step[], code: StudentCode): string[] {
  const { dialect, callables, facts } = code;
  return steps.map(([index, ...args]) => {
    const { kind, name, parameters } = callables[index];
    const { spelling = name, parameterTypes } = facts.at(index) ?? {};
    const list = args
      .map((arg, i) => writeArgument(arg, parameters[i], dialect, parameterTypes?.[i]))
      .join(', ');
    if (kind === 'function') return `${spelling}(${list})`;
    const end = dialect === 'python' ? '' : ';';
    if (kind === 'method') return `${INSTANCE_NAME}.${spelling}(${list})${end}`;
    const starts = {
      python: `${INSTANCE_NAME} = `,
      javascript: `const ${INSTANCE_NAME} = new `,
      java: `${spelling} ${INSTANCE_NAME} = new `,
    };
    return `${starts[dialect]}${spelling}(${list})${end}`;
  });
}

function writeArgument(
  arg: Data,
  parameter: Parameter,
  dialect: Dialect,
  javaType?: string,
): string {
  if (isList(arg) && arg.flat().length > MAX_VALUES_SHOWN) return parameter.name;
  if (javaType !== undefined) return javaLiteral(arg, javaType);
  if (dialect === 'python' && parameter.as === 'tuple') return pythonMoves(arg);
  if (dialect === 'python' && parameter.as === 'numpy') return `np.array(${literal(arg, dialect)})`;
  return literal(arg, dialect);
}

/** A value of the type that the student declared. Inside an array's braces, `new` is left out. */
function javaLiteral(value: Data, type: string, isInArray = false): string {
  if (!isList(value)) return javaScalar(value, type);
  const items = value;
  if (type.endsWith('[]')) {
    const inner = items.map((item) => javaLiteral(item, type.slice(0, -'[]'.length), true));
    return `${isInArray ? '' : `new ${type} `}{${inner.join(', ')}}`;
  }
  const itemType = /<(.*)>$/.exec(type)?.[1];
  const inner = items.map((item) => javaLiteral(item, itemType ?? 'int')).join(', ');
  // With no type in angle brackets, it is the student's own class for a move.
  return itemType === undefined
    ? `new ${type}(${inner})`
    : `new ArrayList<>(Arrays.asList(${inner}))`;
}

function javaScalar(value: Data, type: string): string {
  const isChar = type === 'char' || type === 'Character';
  if (type === 'char' && (value === null || value === '')) return "'\\0'";
  if (isChar && typeof value === 'string') {
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  }
  const isEnum =
    typeof value === 'string' &&
    /^\w+$/.test(value) &&
    !['String', 'Object', 'CharSequence'].includes(type);
  return isEnum && /^[A-Z]/.test(type) ? `${type}.${value}` : literal(value, 'java');
}
