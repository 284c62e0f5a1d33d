import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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
network while grading. Files that "languages" names as {here}/NAME go in too.

  --out FILE  Where to write it (autograder.zip)`,

  run(args) {
    const { positionals, values } = readArguments(args, ['The platform', 'ASSIGNMENT'], {
      out: { type: 'string' },
    });
    const [platform, path] = positionals;
    const { out = 'autograder.zip' } = values;
    choiceOf({ gradescope: true }, platform, 'platform');
    const assignment = readText(path, MAX_ASSIGNMENT_TEXT);
    const { languages } = createSuite(assignment).contract;
    const files = new Map([
      ['setup.sh', Buffer.from(SETUP)],
      ['run_autograder', Buffer.from(RUN)],
      ['assignment.json', Buffer.from(assignment)],
      // The command is built as one file, so that it can pack itself.
      ['gridrules.mjs', readFileSync(new URL(import.meta.url))],
    ]);
    for (const word of Object.values(languages).flatMap(({ build = [], run }) => [
      ...build,
      ...run,
    ])) {
      const name = /\{here\}\/(.+)/.exec(word)?.[1];
      if (name === undefined) continue;
      if (name.split(/[\\/]/).includes('..'))
        throw new UsageError(`Cannot pack ${word}: it is outside the assignment's folder.`);
      try {
        files.set(name, readFileSync(join(dirname(path), name)));
      } catch (error) {
        throw new UsageError(`Cannot pack ${word}: ${messageOf(error)}`);
      }
    }
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, zip(files));
    process.stdout.write(`Wrote ${out}. Upload it under "Configure Autograder" on Gradescope.\n`);
    return 0;
  },
};
