// The part of Vitest's interface that the tests use, for `runner.js`. The matchers are Vitest's own.
import * as matchers from '@vitest/expect';
import { fn, spyOn } from '@vitest/spy';

const { chai, GLOBAL_EXPECT, JestAsymmetricMatchers, JestChaiExpect, JestExtend } = matchers;
chai.use(JestExtend).use(JestChaiExpect).use(JestAsymmetricMatchers);
const expect = Object.assign((value, message) => chai.expect(value, message), chai.expect, {
  extend: (added) => chai.expect.extend(expect, added),
});
globalThis[GLOBAL_EXPECT] = expect;
matchers.setState({}, expect);

/** A stand-in for the module `vitest`, and the list of the tests that are declared through it. */
export function createApi() {
  const tests = [];
  const titles = [];
  const withEach = (declare) =>
    Object.assign(declare, {
      each: (cases) => (title, run) =>
        cases.forEach((each, index) =>
          declare(`${title} [${index}]`, () =>
            cases.every(Array.isArray) ? run(...each) : run(each),
          ),
        ),
    });
  const test = withEach((title, run) => tests.push({ name: [...titles, title].join(' > '), run }));
  const describe = withEach((title, declareTests) => {
    titles.push(title);
    declareTests();
    titles.pop();
  });
  return { tests, api: { describe, expect, test, vi: { fn, spyOn } } };
}
