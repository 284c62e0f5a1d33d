// A real browser, and the examples as real processes.
// With SCREENSHOTS set to a folder, the tests leave pictures there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { closeBrowsers, isFirefox, newContext } from './launch.js';

afterAll(closeBrowsers);

export const until = (check) => vi.waitFor(check, { timeout: 30_000 });

/** A page that fails the test if anything goes wrong in it. */
export async function newPage(options) {
  const context = await newContext({ viewport: { width: 1180, height: 820 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return page;
}

export async function start(example, args = [], input = '') {
  const child = spawn(process.execPath, [`examples/${example}.js`, ...args]);
  const run = { output: '', exit: once(child, 'close') };
  run.stop = async () => {
    child.kill();
    await run.exit;
  };
  onTestFinished(run.stop);
  child.stdout.on('data', (data) => (run.output += data));
  child.stdin.end(input);
  run.address = await until(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(run.output)[0]);
  return run;
}

export async function openPlayground(options, hash = '') {
  const page = await newPage(options);
  await page.goto((await start('playground', ['--port', '0'])).address + hash);
  await page.locator('#board svg').waitFor({ state: 'attached' });
  return page;
}

export const says = (page, selector, text) =>
  until(async () => expect(await page.textContent(selector)).toMatch(text));

export async function clickCell(page, selector, row, col, rows, cols = rows) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.mouse.click(x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * height) / rows);
}

export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Replaces what is in a field, key by key, and leaves the focus there. */
export async function type(page, name, text) {
  await page.focus(`[name=${name}]`);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(text);
}

export async function expectInWindow(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(Math.floor(y + height)).toBeLessThanOrEqual(page.viewportSize().height);
}

export async function shoot(page, name) {
  if (!process.env.SCREENSHOTS) return;
  const file = isFirefox ? `${name}-firefox.png` : `${name}.png`;
  await page.screenshot({ path: join(process.env.SCREENSHOTS, file), fullPage: true });
}
