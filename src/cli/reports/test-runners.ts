// The formats that CI systems read. Each category is one test.
import { escapeXml, oneLine, printable } from '../../internal/text.js';
import { feedbackOn, isPassed, whyNotGraded, type ReportOptions, type Writer } from './result.js';

/** TAP version 14. The plan comes last, when the count is known. */
export function tap({ isClass }: ReportOptions): Writer {
  let count = 0;
  const point = (isOk: boolean, name: string, message: string, directive = ''): string =>
    `${isOk ? 'ok' : 'not ok'} ${++count} - ${oneLine(name).replace(/[\\#]/g, '\\$&')}${directive}\n` +
    (isOk
      ? ''
      : `  ---\n  message: |-\n${printable(message)
          .replace(/[\u2028\u2029]/g, ' ')
          .replace(/^/gm, '    ')}\n  ...\n`);
  return {
    start: 'TAP version 14\n',
    each(result) {
      if (result.status !== 'graded')
        return point(
          false,
          result.name,
          whyNotGraded(result),
          result.status === 'could not run' ? '' : ' # SKIP the grader failed',
        );
      const prefix = isClass ? `${result.name}: ` : '';
      const points = result.report.categories.map((category) =>
        point(isPassed(category), prefix + category.name, feedbackOn(category, result)),
      );
      return `${points.join('')}# ${oneLine(prefix)}score ${result.report.score}\n`;
    },
    end: () => `1..${count}\n`,
  };
}

export function junit(): Writer {
  return {
    start: '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="gridrules">\n',
    each(result) {
      const name = escapeXml(oneLine(result.name));
      const testcase = (title: string, tag?: string, message = ''): string =>
        `    <testcase classname="${name}" name="${escapeXml(title)}">` +
        (tag
          ? `<${tag} message="${escapeXml(message.split('\n')[0])}">${escapeXml(message)}</${tag}>`
          : '') +
        '</testcase>\n';
      const suite = (tests: number, failures: number, errors: number, body: string): string =>
        `  <testsuite name="${name}" tests="${tests}" failures="${failures}" errors="${errors}">\n${body}  </testsuite>\n`;
      if (result.status !== 'graded')
        return suite(1, 0, 1, testcase('runs', 'error', whyNotGraded(result)));
      const { score, categories } = result.report;
      const cases = categories.map((category) =>
        testcase(
          category.name,
          isPassed(category) ? undefined : 'failure',
          feedbackOn(category, result),
        ),
      );
      const properties = `    <properties><property name="score" value="${score}"/></properties>\n`;
      return suite(
        cases.length,
        categories.filter((category) => !isPassed(category)).length,
        0,
        properties + cases.join(''),
      );
    },
    end: () => '</testsuites>\n',
  };
}
