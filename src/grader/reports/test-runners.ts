// The formats that CI systems read. Each category is one test.
import { escapeXml, oneLine, printable } from '../../internal/text.js';
import type { Result } from '../run/result.js';
import { feedbackOn, isPassed, whyNotGraded, type ReportOptions, type Writer } from './writer.js';

/**
 * The Test Anything Protocol. It is version 13, because Perl's `prove` rejects version 14, whose
 * readers take both. The count of tests comes last, when it is known.
 */
export function tap({ isClass }: ReportOptions): Writer {
  let count = 0;
  function testLine(status: 'ok' | 'not ok', name: string): string {
    count++;
    return `${status} ${count} - ${escapeTap(name)}\n`;
  }

  function each(result: Result): string {
    if (result.status !== 'graded') {
      // This has no SKIP directive, since a skipped test counts as a pass.
      const reason = result.status === 'grader failed' ? ': the grader failed' : '';
      return testLine('not ok', result.name + reason) + yamlMessage(whyNotGraded(result));
    }
    const prefix = isClass ? `${result.name}: ` : '';
    const tests = result.report.categories.map((category) => {
      const name = prefix + category.name;
      if (isPassed(category)) return testLine('ok', name);
      return testLine('not ok', name) + yamlMessage(feedbackOn(category, result));
    });
    return `${tests.join('')}# ${oneLine(prefix)}score ${result.report.score}\n`;
  }

  return { start: 'TAP version 13\n', each, end: () => `1..${count}\n` };
}

/** In TAP, `#` starts a directive and a backslash escapes it. */
function escapeTap(name: string): string {
  return oneLine(name).replace(/[\\#]/g, '\\$&');
}

/** The block of YAML that explains a failed test in TAP. */
function yamlMessage(message: string): string {
  // Some readers take Unicode's line and paragraph separators as line breaks.
  const text = printable(message).replace(/[\u2028\u2029]/g, ' ');
  const indented = text.replace(/^/gm, '    ');
  // `prove` reads only a subset of YAML, which has "|" but not "|-".
  return `  ---\n  message: |\n${indented}\n  ...\n`;
}

/** JUnit's XML, with one test suite for each submission. */
export function junit(): Writer {
  return {
    start: '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="gridrules">\n',
    each: junitSuite,
    end: () => '</testsuites>\n',
  };
}

function junitSuite(result: Result): string {
  const suiteName = oneLine(result.name);
  if (result.status !== 'graded') {
    const test = testcaseElement(suiteName, 'runs', problemElement('error', whyNotGraded(result)));
    return testsuiteElement(suiteName, { tests: 1, failures: 0, errors: 1 }, test);
  }
  const { score, categories } = result.report;
  const tests = categories.map((category) => {
    if (isPassed(category)) return testcaseElement(suiteName, category.name);
    const failure = problemElement('failure', feedbackOn(category, result));
    return testcaseElement(suiteName, category.name, failure);
  });
  const failures = categories.filter((category) => !isPassed(category)).length;
  const counts = { tests: tests.length, failures, errors: 0 };
  const properties = `    <properties><property name="score" value="${score}"/></properties>\n`;
  return testsuiteElement(suiteName, counts, properties + tests.join(''));
}

function testsuiteElement(
  name: string,
  { tests, failures, errors }: { tests: number; failures: number; errors: number },
  content: string,
): string {
  const counts = `tests="${tests}" failures="${failures}" errors="${errors}"`;
  return `  <testsuite name="${escapeXml(name)}" ${counts}>\n${content}  </testsuite>\n`;
}

function testcaseElement(suiteName: string, name: string, content = ''): string {
  const attributes = `classname="${escapeXml(suiteName)}" name="${escapeXml(name)}"`;
  return `    <testcase ${attributes}>${content}</testcase>\n`;
}

function problemElement(tag: 'error' | 'failure', message: string): string {
  const [firstLine] = message.split('\n');
  return `<${tag} message="${escapeXml(firstLine)}">${escapeXml(message)}</${tag}>`;
}
