// Runs once, around all the tests: it makes the folder for their files, and removes it afterwards.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setUp(project) {
  const scratch = mkdtempSync(join(tmpdir(), 'gridrules-tests-'));
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true });
}
