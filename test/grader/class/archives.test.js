import { mkdtempSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Unpacker } from '../../../src/grader/class/downloads/unpack.js';
import { UnreadableError } from '../../../src/grader/run/errors.js';
import { filesOf } from '../../../src/grader/class/downloads/entries.js';
import { openZip, writeZip } from '../../../src/grader/class/downloads/zip.js';
import { folder } from '../../support/cli.js';
import { EXPECTED, fileOf, notebookOf, zipOf } from './archives.js';

const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 2000);

const list = async (bytes) => filesOf((await openZip(fileOf('a.zip', bytes))).root);
const contents = async (bytes) =>
  Promise.all((await list(bytes)).map(async ({ name, read }) => [name, String(await read())]));

/** Unpacks into a folder that is two deep, and gives every file in or around it. */
async function unpack(uploads) {
  const outer = mkdtempSync(join(folder, 'unpack-'));
  const inner = mkdtempSync(join(mkdtempSync(join(outer, 'a')), 'b'));
  const unpacker = new Unpacker(EXPECTED);
  await unpacker.unpack(
    Object.entries(uploads).map(([name, content]) => fileOf(name, content)),
    inner,
  );
  const files = readdirSync(outer, { recursive: true })
    .map((name) => join(outer, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => [path.replace(`${inner}/`, ''), readFileSync(path, 'utf8')]);
  return {
    files: Object.fromEntries(files),
    problems: unpacker.problems,
    leftOut: unpacker.leftOut,
  };
}

describe('the zip reader', () => {
  test('gives back what was zipped, by another program or by us', async () => {
    const names = fc.stringMatching(/^([A-Z]é?\/){0,2}[a-z][a-zé]{0,8}$/);
    await fc.assert(
      fc.asyncProperty(fc.dictionary(names, fc.string({ unit: 'grapheme' })), async (files) => {
        const entries = Object.entries(files);
        const ours = await writeZip(
          new Map(entries.map(([name, text]) => [name, Buffer.from(text)])),
        );
        for (const bytes of [zipOf(files), ours]) {
          expect(Object.fromEntries(await contents(bytes))).toEqual({ ...files });
        }
      }),
    );
  });

  test('reads names in code page 437, decomposed UTF-8 and with backslashes', async () => {
    const old = { data: '', nameBytes: Buffer.from([0x8a, 0x81, 0xe1, 0xff, 0x21]) };
    const names = await list(zipOf({ old, 'e\u0301.py': '', 'a\\b.py': '', 'a\\c\\': '' }));
    expect(names.map(({ name }) => name)).toEqual(['a/b.py', 'èüß\u00a0!', 'é.py']);
  });

  test('reads a damaged archive rightly, or refuses it', async () => {
    const files = { 'a.py': 'print(1)\n'.repeat(9), 'b/c.py': { data: 'x = 2', method: 0 } };
    const sound = zipOf(files);
    const change = fc.tuple(fc.nat(sound.length - 1), fc.oneof(fc.nat(255), fc.constant(255)));
    const damage = fc.tuple(fc.array(change, { maxLength: 6 }), fc.option(fc.nat(sound.length)));
    await fc.assert(
      fc.asyncProperty(damage, async ([changes, lost]) => {
        const bytes = Buffer.from(sound);
        for (const [at, value] of changes) bytes[at] = value;
        const isCut = changes.length < 2 && lost !== null;
        let texts = [];
        try {
          texts = (await contents(isCut ? bytes.subarray(lost) : bytes)).map(([, text]) => text);
        } catch (error) {
          expect(error).toBeInstanceOf(UnreadableError);
        }
        for (const text of texts) expect([files['a.py'], 'x = 2']).toContain(text);
      }),
      { numRuns: FUZZ_RUNS },
    );
  });

  /** An archive that lists one file `count` times, and states `stated` files, with zip64's records. */
  function repeated(count, stated) {
    const one = zipOf({ a: { data: '', method: 0 } });
    const [start, end] = [one.indexOf('PK\x01\x02'), one.indexOf('PK\x05\x06')];
    const directory = Buffer.alloc(count * (end - start), one.subarray(start, end));
    const wide = Buffer.alloc(76);
    wide.write('PK\x06\x06');
    wide.writeUInt32LE(stated, 32);
    wide.writeUInt32LE(start, 48);
    wide.write('PK\x06\x07', 56);
    wide.writeUInt32LE(start + directory.length, 64);
    return Buffer.concat([one.subarray(0, start), directory, wide, one.subarray(end)]);
  }

  test.each([
    [200_001, 200_001, '200001 files and folders where the limit is 200000'],
    [65_537, 1, 'more files than it states'],
  ])('refuses a list of %i files that states %i', async (count, stated, words) => {
    await expect(list(repeated(count, stated))).rejects.toThrow(words);
  });
});

describe('unpacking', () => {
  test('opens zips and notebooks, and leaves out clutter and links', async () => {
    const work = zipOf({
      './p/game.py': '1',
      'p/link.py': { data: 'game.py', mode: 0o120777 },
      '__MACOSX/p/._game.py': '',
      'p/node_modules/x/huge.js': { data: '', size: 4e9 },
      'p/env/pyvenv.cfg': '',
      'p/env/lib/x.py': '',
      'p/game.ipynb': notebookOf('2'),
      'inner.ZIP': zipOf({ 'what?.py': '3' }),
    });
    expect(await unpack({ 'work.zip': work })).toEqual({
      files: {
        'work.zip/p/game.py': '1',
        'work.zip/p/game (2).py': '2\n',
        'work.zip/inner.ZIP/what_.py': '3',
      },
      problems: [],
      leftOut: ['p/link.py was left out: it is a link, or cannot be read.'],
    });
  });

  const manyFiles = Object.fromEntries(Array.from({ length: 5001 }, (_, i) => [`f${i}`, '']));
  test.each([
    ['..', { '../up.py': '' }, 'the path ../up.py leads outside'],
    ['.. in the middle', { 'a/../../up.py': '' }, 'leads outside'],
    ['backslashes', { '..\\up.py': '' }, 'leads outside'],
    ['an absolute path', { [join(folder, 'up.py')]: '' }, 'leads outside'],
    ['a drive', { 'C:\\up.py': '' }, 'leads outside'],
    ['too many bytes', { a: { data: '', size: 6e7 }, b: { data: '', size: 6e7 } }, '100000000'],
    ['too many files', manyFiles, 'files where the limit is 5000'],
    ['a size that lies', { a: { data: Buffer.alloc(1e6), size: 900 } }, 'too many bytes'],
    ['shared bytes', { a: { data: 'ok', offset: 0 } }, 'overlaps'],
    ['a wrong checksum', { a: { data: 'x', crc: 1 } }, 'checksum'],
    ['a password', { a: { data: 'x', flags: 1 } }, 'needs a password'],
    ['bzip2', { a: { data: 'x', method: 12 } }, 'compression method 12'],
    ['a file that is also a folder', { a: '', 'a/b': '' }, 'used twice'],
    ['a long name', { ['a'.repeat(300)]: '' }, 'too long'],
  ])('writes nothing of an archive with %s', async (_, files, words) => {
    expect(
      await unpack({ 'bad.zip': zipOf({ 'ok.py': 'ok', ...files }), 'other.py': '1' }),
    ).toEqual({
      files: { 'other.py': '1' },
      problems: [expect.stringMatching(new RegExp(`^bad.zip could not be opened: .*${words}`))],
      leftOut: [],
    });
  });

  test('of two files with one name, the later counts and the other is listed', async () => {
    const work = zipOf([
      ['a.py', 'old'],
      ['a.py', 'new'],
      ['b?', '1'],
      ['b*', '22'],
    ]);
    expect(await unpack({ 'w.zip': work })).toEqual({
      files: { 'w.zip/a.py': 'new', 'w.zip/b_': '1' },
      problems: [],
      leftOut: [
        'a.py was left out: it was replaced by a newer file of that name.',
        'b* was left out: another file has its name.',
      ],
    });
  });

  test('does not write through a link', async () => {
    const work = zipOf({ link: { data: '../..', mode: 0o120777 }, 'link/a.py': '1' });
    expect((await unpack({ 'w.zip': work })).files).toEqual({ 'w.zip/link/a.py': '1' });
  });

  test("keeps a notebook's files inside the folder", async () => {
    const cells = ['%%writefile ../up.py\n1', '%%writefile ./p/a.py\n2'];
    expect((await unpack({ 'n.ipynb': notebookOf(...cells) })).files).toEqual({
      '_./up.py': '1\n',
      'p/a.py': '2\n',
      'n.py': '\n',
    });
  });

  test('opens three archives deep, and no further', async () => {
    const fourth = zipOf({ 'd.py': '' });
    const first = zipOf({ '2.zip': zipOf({ '3.zip': zipOf({ 'c.py': '', '4.zip': fourth }) }) });
    expect(await unpack({ '1.zip': first })).toEqual({
      files: { '1.zip/2.zip/3.zip/c.py': '' },
      problems: ['4.zip could not be opened: archives may be nested only 3 deep.'],
      leftOut: [],
    });
  });

  test("counts all of a student's archives together", async () => {
    const half = zipOf({ a: { data: '', size: 6e7 } });
    expect((await unpack({ '1.zip': half, '2.zip': half })).problems[1]).toContain('too large');
  });

  test.each([
    ['w.rar', 'Rar!', 'only .zip archives are read'],
    ['w.tar.gz', '', 'only .zip archives are read'],
    ['w.zip', '', 'it is not a zip archive'],
    ['w.ipynb', '<html>', 'it is not valid JSON'],
    ['w.ipynb', 'null', 'no list of "cells"'],
  ])('says why %s cannot be opened', async (name, content, words) => {
    expect((await unpack({ [name]: content })).problems).toEqual([expect.stringContaining(words)]);
  });
});
