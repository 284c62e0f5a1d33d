// Whose row a grade reaches, from the names in a download to the cells of a gradebook.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDownload } from '../../../src/grader/class/downloads/download.js';
import { GradebookError } from '../../../src/grader/class/gradebook/csv-file.js';
import { Gradebook } from '../../../src/grader/class/gradebook/gradebook.js';
import { folder } from '../../support/cli.js';
import { EXPECTED, fileOf, folderOf } from './archives.js';

const person = (id, name, more) => {
  const [first, ...last] = name.split(' ');
  return { id, first, last: last.join(' '), number: '', login: '', email: '', group: '', ...more };
};
const fullName = ({ first, last }) => `${first} ${last}`.trim();
const sortableName = ({ first, last }) => (last ? `${last}, ${first}` : first);
const tabbed = (rows) => rows.map((cells) => cells.join('\t')).join('\n');

const moodleSheet = (headings, word) => (people) =>
  tabbed([
    headings,
    ...people.map((p) => [
      word + p.id,
      fullName(p),
      p.login,
      p.number,
      p.email,
      'Sent',
      p.group,
      '',
      100,
    ]),
  ]);

/** In each, the grade is the last cell but one. */
const GRADEBOOKS = {
  Canvas: (people) =>
    tabbed([
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Game (5)', 'Section'],
      ...people.map((p) => [sortableName(p), p.id, p.number, p.login, '', 'A']),
    ]),
  Moodle: moodleSheet(
    [
      'Identifier',
      'Full name',
      'Username',
      'ID number',
      'Email address',
      'Status',
      'Group',
      'Grade',
      'Maximum grade',
    ],
    'Participant ',
  ),
  'Moodle in German': moodleSheet(
    [
      'ID',
      'Name',
      'Anmeldename',
      'Nummer',
      'E-Mail',
      'Stand',
      'Gruppe',
      'Bewertung',
      'Bestwertung',
    ],
    'Teilnehmer/in',
  ),
};

// Each platform's download, with the names that its own source code would give.
const canvasName = (p) =>
  sortableName(p)
    .toLowerCase()
    .replace(/[^\p{L}\d_]/gu, '');
const moodleName = (name) =>
  name
    .replaceAll('&', '&amp;')
    .replaceAll('_', ' ')
    .replace(/[&<>"`|':\\/]/g, '');
const files = (...paths) => folderOf('download', paths);
const DOWNLOADS = {
  Canvas: (people) =>
    files(...people.map((p, i) => `${canvasName(p)}_${p.id}_${9000 + i}_game.py`)),
  Moodle: (people) =>
    files(...people.map((p) => `${moodleName(fullName(p))}_${p.id}_assignsubmission_file/game.py`)),
  Gradescope(people) {
    const yaml = people.map(
      (p, i) =>
        `submission_${i}:\n  :submitters:\n  - :name: ${fullName(p)}\n    :sid: '${p.number}'\n    :email: ${p.email}\n`,
    );
    const download = files(...people.map((_, i) => `submission_${i}/game.py`));
    download.children().push(fileOf('submission_metadata.yml', yaml.join('')));
    return download;
  },
};

/** Gives each submission a grade of its own, and says for each row which submission's it got. */
async function fill(gradebookText, download) {
  const { students } = await readDownload(download, EXPECTED);
  const copy = join(folder, 'matched.csv');
  rmSync(copy, { force: true });
  let gradebook;
  try {
    gradebook = new Gradebook(Buffer.from(gradebookText), students, {
      copy,
      titles: [],
      points: 100,
    });
  } catch (error) {
    if (!(error instanceof GradebookError) || !error.message.startsWith('no row of')) throw error;
    return {
      got: gradebookText.split('\n').slice(1).fill(undefined),
      said: error.message,
      students,
    };
  }
  students.forEach((student, i) => gradebook.record(student, (i + 1) / 100));
  gradebook.save();
  const rows = readFileSync(copy, 'utf8').split('\n').slice(1);
  const got = rows.map((row) => students[row.split('\t').at(-2) - 1]);
  return { got, said: gradebook.lines().join('\n'), students };
}

const namesIn = ({ got }) => got.map((student) => student?.name);

describe('work from no platform', () => {
  const people = [
    person(101, 'Kim Park', { login: 'kim', number: '0501' }),
    person(102, 'Ann Alee', { login: 'kim2', number: '101' }),
    person(2025, "Zoë O'Brien", { login: 'zoe.o@example.edu' }),
    person(104, 'student-4'),
  ];
  const rowOf = async (...paths) =>
    (await fill(GRADEBOOKS.Canvas(people), files(...paths))).got.findIndex(Boolean);

  test.each([
    ['KIM.py', 0],
    ['501.py', 0],
    ['kim_park/game.py', 0],
    ['102.py', 1],
    ['obrien, zoe\u0308.py', 2],
    ['zoe.o@example.edu.py', 2],
    ['student4.py', 3],
  ])('%s is for row %i', async (path, row) => expect(await rowOf(path)).toBe(row));

  test.each([
    ...['kim (2).py', 'kim-2.py', 'kim_2.py', 'k.im.py', 'zoeo@example.edu.py', '10.2.py'],
    ...['anna_lee.py', 'student (4).py', '101.py', 'kim_2025_1_game.py', 'team_101_7_9001_game.py'],
  ])('%s is for no row', async (path) => expect(await rowOf(path)).toBe(-1));

  test('each doubt is listed, with the grade, the reason and the remedy', async () => {
    const download = files('101.py', '102.py', 'kim (2).py', 'kim.py', 'kim2.py');
    const result = await fill(GRADEBOOKS.Canvas(people), download);
    expect(namesIn(result)).toEqual(['kim', undefined, undefined, undefined]);
    expect(result.said.split('\n').filter((line) => line.includes('points:'))).toEqual([
      expect.stringMatching(
        /101, with 1 points: it fits several rows: Park, Kim \(101\) and Alee, Ann \(102\)\. Rename it/,
      ),
      expect.stringMatching(
        /102, with 2 points: Alee, Ann \(102\) has several submissions: 102 and kim2\. Remove all but one/,
      ),
      expect.stringMatching(
        /kim \(2\), with 3 points: no row has the id, login or name "kim \(2\)"\. Rename it/,
      ),
      expect.stringMatching(/kim2, with 5 points: .* has several submissions/),
    ]);
  });
});

describe('Canvas', () => {
  test("a group that is called after a student's id spoils neither that student nor the download", async () => {
    const people = [person(101, 'Kim Park'), person(102, 'Ann Lee'), person(103, 'Bo Ek')];
    const download = files(
      'team_101_103_9001_a.py',
      'parkkim_101_9002_a.py',
      'leeann_102_9003_a.py',
    );
    const result = await fill(GRADEBOOKS.Canvas(people), download);
    expect(namesIn(result)).toEqual(['parkkim', 'leeann', undefined]);
    expect(result.said).toContain(
      'no row has the name "team"; the id 101 is that of Park, Kim (101).',
    );
  });

  test.each(['núñezjosé', 'nunezjose', 'nezjos', 'nu\u0301n\u0303ez--jose\u0301', 'josénúñez'])(
    'with the right id, %s is José Núñez',
    async (name) => {
      const result = await fill(
        GRADEBOOKS.Canvas([person(101, 'José Núñez')]),
        files(`${name}_101_1_a.py`),
      );
      expect(namesIn(result)).toEqual([name]);
    },
  );
});

test.each([
  ['Canvas', person(101, 'Łukasz Sørensen'), person(101, 'Lukasz Sorensen')],
  [
    'Gradescope',
    { ...person(1, ''), first: 'Martin, Jr.', last: 'King' },
    person(1, 'Martin King Jr.'),
  ],
])('%s may write the name %j as %j', async (platform, row, written) => {
  const { got } = await fill(GRADEBOOKS.Canvas([row]), DOWNLOADS[platform]([written]));
  expect(got.map(Boolean)).toEqual([true]);
});

describe.each(Object.entries(GRADEBOOKS))(
  'Gradescope, with a gradebook from %s',
  (_, gradebookOf) => {
    const address = { login: 'ann@example.edu', email: 'ann@example.edu' };
    const [ann, bo] = [
      person(1, 'Ann Lee', { number: '71', ...address }),
      person(2, 'Bo Ek', { number: '72' }),
    ];

    test.each([
      [{}, true],
      [{ number: '' }, true],
      [{ first: 'Ånn' }, true],
      [{ number: '99', email: 'other@example.edu' }, false],
      [{ number: '99' }, false],
      [{ email: 'other@example.edu' }, false],
      [{ first: 'Anna' }, false],
    ])('with the change %j, the row is filled: %s', async (change, isFilled) => {
      const result = await fill(
        gradebookOf([ann, bo]),
        DOWNLOADS.Gradescope([{ ...ann, ...change }, bo]),
      );
      expect(result.got.map(Boolean)).toEqual([isFilled, true]);
      expect(result.said.includes('not matched to a row')).toBe(!isFilled);
    });
  },
);

describe.each(['Moodle', 'Moodle in German'])('groups in %s', (kind) => {
  const groups = ['Team 1-1', 'Team 1-1', 'Team 11', 'A & B', 'Team_2', 'X/Y', 'XY'];
  const people = groups.map((group, i) => person(i + 1, `Student ${i + 1}`, { group }));

  test.each([
    ['Team 1-1_3', [1, 2]],
    ['Team 11_1', [3]],
    ['A amp; B_1', [4]],
    ['A  B_1', [4]],
    ['Team 2_1', [5]],
    ['XY_6', []],
    ['Team 9_1', []],
    ['Team 11-Student 3_3', [3]],
    [kind === 'Moodle' ? 'Participant_2' : 'Teilnehmerin_2', [2]],
  ])('%s is for the participants %j', async (name, ids) => {
    const { got } = await fill(
      GRADEBOOKS[kind](people),
      files(`${name}_assignsubmission_file/a.py`),
    );
    expect(people.filter((_, i) => got[i]).map(({ id }) => id)).toEqual(ids);
  });
});

describe('on random rosters, with names that nearly agree and numbers that collide', () => {
  const NAMES = [
    'Ann Lee',
    'Anna Lee',
    'Ann Alee',
    'Lee Ann',
    'José Núñez',
    'Jose Nunez',
    'Kim',
    'Kim 2',
    "Bo O'Ek",
    '李 明',
  ];
  const LOGINS = ['kim', 'kim2', 'kim.2', 'kim-2', 'annlee', 'ann.lee', '101', 'bo'];
  const distinct = (values) => fc.shuffledSubarray(values, { minLength: 8 });
  const numbers = distinct([101, 102, 103, 104, 105, 106, 107, 108, 109]);
  const names = fc.array(fc.constantFrom(...NAMES), { minLength: 8, maxLength: 8 });
  /** Eight people, each with an id, a number and a login of their own. */
  const everyone = fc
    .tuple(numbers, numbers, names, distinct(LOGINS))
    .map(([ids, own, named, logins]) =>
      named.map((name, i) =>
        person(ids[i], name, {
          number: String(own[i]),
          login: logins[i],
          email: `${logins[i]}@example.edu`,
        }),
      ),
    );
  const ORDINARY = [
    ['Canvas', 'Canvas'],
    ['Moodle', 'Moodle'],
    ['Moodle', 'Moodle in German'],
    ['Gradescope', 'Canvas'],
    ['Gradescope', 'Moodle'],
    ['Gradescope', 'Moodle in German'],
  ];
  const idOf = (p, platform) => String(platform === 'Gradescope' ? p.number : p.id);

  test.each(ORDINARY)('a download from %s matches in full in %s', async (platform, kind) => {
    await fc.assert(
      fc.asyncProperty(everyone, async (people) => {
        const { got } = await fill(GRADEBOOKS[kind](people), DOWNLOADS[platform](people));
        expect(got.map((student) => student?.id)).toEqual(people.map((p) => idOf(p, platform)));
      }),
      { numRuns: 50 },
    );
  });

  /** The letters of a name, in any order and without accents: looser than the grader, on purpose. */
  const letters = (name) =>
    [
      ...name
        .normalize('NFD')
        .toLowerCase()
        .replace(/[^\p{L}\d]/gu, ''),
    ]
      .sort()
      .join('');

  test.each(ORDINARY)(
    "%s work whose details are mixed up with others' reaches no wrong row in %s",
    async (platform, kind) => {
      const mixes = fc.array(fc.tuple(fc.nat(7), fc.nat(7), fc.nat(7)), {
        minLength: 1,
        maxLength: 3,
      });
      await fc.assert(
        fc.asyncProperty(everyone, mixes, async (people, picks) => {
          const enrolled = people.slice(0, 6);
          const works = picks.map(([a, b, c]) => ({
            ...people[a],
            id: people[b].id,
            number: people[b].number,
            email: people[c].email,
          }));
          const { got, said, students } = await fill(
            GRADEBOOKS[kind](enrolled),
            DOWNLOADS[platform]([...works, people[0]]),
          );
          for (const [i, student] of got.entries()) {
            if (!student) continue;
            const row = enrolled[i];
            expect(letters(student.label)).toBe(letters(fullName(row)));
            // A school may use the login as the student number.
            const ids = platform === 'Gradescope' ? [row.number, row.login] : [String(row.id)];
            expect(ids).toContain(student.id);
            expect(enrolled.filter((p) => p !== row && p.email === student.email)).toEqual([]);
          }
          const unmatched = students.filter((student) => !got.includes(student));
          if (got.some(Boolean)) expect(said.split(' by hand.').length - 1).toBe(unmatched.length);
        }),
      );
    },
  );

  test.each(Object.keys(GRADEBOOKS))(
    "a file named after a student reaches that student's row in %s, or none",
    async (kind) => {
      const labels = [
        (p) => p.id,
        (p) => p.number,
        (p) => p.login,
        (p) => fullName(p).replace(' ', '_'),
      ];
      const choices = fc.array(
        fc.tuple(fc.constantFrom(...labels), fc.constantFrom('', '', ' (2)')),
        { minLength: 8, maxLength: 8 },
      );
      await fc.assert(
        fc.asyncProperty(everyone, choices, async (people, chosen) => {
          const named = people.map((p, i) => `${chosen[i][0](p)}${chosen[i][1]}`);
          const { got } = await fill(
            GRADEBOOKS[kind](people),
            files(...named.map((name) => `${name}.py`)),
          );
          for (const [i, student] of got.entries()) {
            if (student)
              expect(named.flatMap((name, j) => (name === student.label ? j : []))).toEqual([i]);
          }
        }),
      );
    },
  );
});
