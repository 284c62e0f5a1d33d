import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, posix } from 'node:path';
import type { ParsedAssignment } from '../../grade/assignment/parsed.js';
import { createSuite } from '../../grade/suite.js';
import { MAX_ASSIGNMENT_TEXT } from '../../internal/limits.js';
import { choiceOf, readArguments, type Command } from '../arguments.js';
import { messageOf, UsageError } from '../../runner/errors.js';
import { readText } from '../../runner/files.js';
import { zip } from '../zip.js';

const SETUP = `#!/usr/bin/env bash
# Gradescope runs this once, with the network, to build the image. Grading itself needs none.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y python3 default-jdk-headless g++ curl ca-certificates

# Ubuntu's own Node is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
  cd "$(mktemp -d)"
  releases=https://nodejs.org/dist/latest-v22.x
  curl -fsSL "$releases/SHASUMS256.txt" | grep 'linux-x64.tar.gz$' >checksum
  archive=$(awk '{ print $2 }' checksum)
  curl -fsSLO "$releases/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" -C /usr/local --strip-components=1
fi
`;

const RUN = `#!/usr/bin/env bash
# Gradescope copies this file to /autograder, beside source, submission and results.
cd "$(dirname "$0")" || exit
[ -d source ] || cd ..
exec node source/gridrules.mjs grade source/assignment.json submission \\
  --format gradescope --out results/results.json
`;

export const pack: Command = {
  summary: 'Write a Gradescope autograder',
  help: `gridrules pack gradescope ASSIGNMENT [--out FILE]

Writes a zip file to upload to Gradescope. It holds the assignment and this grader, and needs no
network while grading. Its "glue" goes in too, as do files that "languages" names as {here}/NAME,
and its "packages" are installed when the image is built.

  --out FILE  Where to write it (autograder.zip)`,

  run(args) {
    const { positionals, values } = readArguments(args, ['The platform', 'ASSIGNMENT'], {
      out: { type: 'string' },
    });
    const [platform, path] = positionals;
    const { out = 'autograder.zip' } = values;
    choiceOf({ gradescope: true }, platform, 'platform');
    const assignment = readText(path, MAX_ASSIGNMENT_TEXT);
    const parsed = createSuite(assignment).assignment;
    const files = new Map<string, Buffer>([
      ['setup.sh', Buffer.from(SETUP + installPackages(parsed.pythonPackages))],
      ['run_autograder', Buffer.from(RUN)],
      ['assignment.json', Buffer.from(assignment)],
      // The command is built as one file, so that it can pack itself.
      ['gridrules.mjs', readFileSync(new URL(import.meta.url))],
    ]);
    for (const name of filesNamedIn(parsed)) files.set(name, readBeside(path, name));
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, zip(files));
    process.stdout.write(`Wrote ${out}. Upload it under "Configure Autograder" on Gradescope.\n`);
    return 0;
  },
};

/** Reading the assignment has made sure that the names need no quoting. */
function installPackages(names: readonly string[]): string {
  if (names.length === 0) return '';
  // Newer versions of pip refuse to install for the whole system without this variable.
  return `\napt-get install -y python3-pip\nPIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install ${names.join(' ')}\n`;
}

/** The instructor's own files: the glue, and whatever a language's commands name as {here}/NAME. */
function filesNamedIn({ glue, languages }: ParsedAssignment): string[] {
  const words = Object.values(languages).flatMap(({ build = [], run }) => [...build, ...run]);
  const drivers = words.flatMap((word) => /\{here\}\/(.+)/.exec(word)?.[1] ?? []);
  return [...Object.values(glue), ...drivers].map((name) => posix.normalize(name));
}

function readBeside(assignmentPath: string, name: string): Buffer {
  if (isAbsolute(name) || name.split(/[\\/]/).includes('..')) {
    throw new UsageError(`Cannot pack ${name}: it is outside the assignment's folder.`);
  }
  try {
    return readFileSync(join(dirname(assignmentPath), name));
  } catch (error) {
    throw new UsageError(`Cannot pack ${name}: ${messageOf(error)}`);
  }
}
