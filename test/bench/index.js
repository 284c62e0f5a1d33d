// npm run bench [-- PART…]. Each part runs in a process of its own, so none warms or spoils another.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const PARTS = [
  'play',
  'caches',
  'match',
  'variants',
  'variant-strength',
  'bingo',
  'bingo-room',
  'solver',
  'opponent',
  'grader',
  'scale',
  'limits',
];
const flags = process.argv.slice(2).filter((arg) => arg.startsWith('--'));
const named = process.argv.slice(2).filter((arg) => !flags.includes(arg));
const parts = named.length > 0 ? named : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${PARTS.join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const part of parts) {
  const file = fileURLToPath(new URL(`${part}.js`, import.meta.url));
  execFileSync(process.execPath, ['--expose-gc', file, ...flags], { stdio: 'inherit' });
}
