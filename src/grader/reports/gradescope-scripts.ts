// The two scripts of a Gradescope autograder. They are Bash, and run as root on Ubuntu.
import type { ParsedAssignment } from '../assignment/parsed.js';
import { shellWord } from '../run/files.js';
import { gradescope } from './platforms.js';

/** Reading the assignment has made sure that the packages' names need no quoting. */
type Needs = Pick<ParsedAssignment, 'languages' | 'pythonPackages'>;

export interface ImageOptions {
  /** The version of OpenJDK. */
  readonly jdk: number;
  readonly aptPackages: readonly string[];
}

const SETUP_START = `#!/usr/bin/env bash
# Gradescope runs this once, with the network, to build the image. Grading itself needs none.
set -euo pipefail
trap 'echo "setup.sh failed on line $LINENO, so this image cannot grade." >&2' ERR
export DEBIAN_FRONTEND=noninteractive
grader="$(cd "$(dirname "$0")" && pwd)/gridrules.mjs"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
`;

const INSTALL_NODE = `# Ubuntu's own Node is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
  releases=https://nodejs.org/dist/latest-v22.x
  curl -fsSL "$releases/SHASUMS256.txt" | grep 'linux-x64.tar.gz$' >checksum
  archive=$(awk '{ print $2 }' checksum)
  curl -fsSLO "$releases/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" -C /usr/local --strip-components=1
  hash -r # Bash remembers where it found the old one.
fi
`;

/** Installs what grading needs, and then fails if any of it does not run. */
export function setupScript({ languages, pythonPackages }: Needs, image: ImageOptions): string {
  const steps = [
    SETUP_START,
    installLanguages(image),
    INSTALL_NODE,
    installPackages(pythonPackages),
    checkImports(pythonPackages),
    checkPrograms(languages),
    checkLanguages(pythonPackages, image.jdk),
  ];
  return steps.filter((step) => step !== '').join('\n');
}

function installLanguages({ jdk, aptPackages }: ImageOptions): string {
  const packages = ['python3', `openjdk-${jdk}-jdk-headless`, 'g++', 'curl', 'ca-certificates'];
  return `apt-get update
apt-get install -y ${[...packages, ...aptPackages].join(' ')}

# The image may have another JDK too.
jdk="/usr/lib/jvm/java-${jdk}-openjdk-$(dpkg --print-architecture)"
update-alternatives --set java "$jdk/bin/java"
update-alternatives --set javac "$jdk/bin/javac"
`;
}

function installPackages(names: readonly string[]): string {
  if (names.length === 0) return '';
  return `apt-get install -y python3-pip
# Newer versions of pip refuse to install for the whole system without this variable.
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install ${names.join(' ')}
`;
}

function checkImports(names: readonly string[]): string {
  if (names.length === 0) return '';
  return `# Some packages are imported by another name. The grader checks below that those are installed.
python3 - ${names.join(' ')} <<'END'
import importlib.util, sys
for package in sys.argv[1:]:
    module = package.replace("-", "_")
    if module.isidentifier() and importlib.util.find_spec(module):
        importlib.import_module(module)
END
`;
}

function checkPrograms(languages: Needs['languages']): string {
  const programs = Object.values(languages)
    .flatMap(({ build, run }) => (build ? [build[0], run[0]] : [run[0]]))
    .filter(isPartOfImage);
  if (programs.length === 0) return '';
  const words = [...new Set(programs)].map((program) => shellWord(program, 'linux'));
  return `programs=(${words.join(' ')})
for program in "\${programs[@]}"; do
  if ! command -v "$program"; then
    echo "The assignment needs $program, which is not installed. Pack it again with --apt PACKAGE." >&2
    exit 1
  fi
done
`;
}

/** A placeholder or a relative path stands for a file that is packed, or that a build makes. */
function isPartOfImage(program: string): boolean {
  const isRelativePath = program.includes('/') && !program.startsWith('/');
  return !program.includes('{') && !isRelativePath;
}

/** Has the packed grader grade a right answer to a tiny assignment, in each of its languages. */
function checkLanguages(pythonPackages: readonly string[], jdk: number): string {
  const assignment = {
    format: 'gridrules/assignment',
    version: 1,
    games: [{ rows: 1, cols: 2, win: { type: 'inARow', k: 2 } }],
    function: 'start',
    returns: 'start',
    packages: { python: pythonPackages },
  };
  return `# Check that each language runs, so that a fault stops the build and does not reach a student.
echo '${JSON.stringify(assignment)}' >check.json
echo 'def start(): return [[0, 0]]' >check.py
echo 'export const start = () => [[0, 0]];' >check.js
echo 'record Check() { static int[][] start() { return new int[1][2]; } }' >Check.java
echo 'int main() {}' >check.cpp

g++ check.cpp -o check
./check
javac --release ${jdk} -d classes Check.java
for file in check.py check.js Check.java; do
  node "$grader" grade check.json "$file" --out report.json
  node -e 'const report = require("./report.json"); assert(report.score === 1, JSON.stringify(report))'
done
echo 'Python, JavaScript, Java ${jdk} and C++ all run.'
`;
}

/** Grades one submission, and leaves a results file even if the grader cannot start. */
export function runScript(): string {
  const failure = gradescope({ points: 0, isClass: false }).each({
    name: 'submission',
    status: 'grader failed',
    error: 'It did not start.',
    notes: [],
  });
  return `#!/usr/bin/env bash
# Gradescope copies this file to /autograder, beside source, submission and results.
cd "$(dirname "$0")" || exit
[ -d source ] || cd ..

# The grader replaces this as soon as it starts.
mkdir -p results
cat >results/results.json <<'END'
${failure}END

exec node source/gridrules.mjs grade source/assignment.json submission \\
  --format gradescope --out results/results.json
`;
}
