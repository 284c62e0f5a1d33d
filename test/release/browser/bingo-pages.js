// What the tests of the bingo room and of the word card share.
import { newPage, start } from './browser.js';

export const PHONE = { width: 360, height: 740 };

export const square = (label) => `.squares [aria-label="${label}"]`;
export const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map((e) => e.textContent));
export const pressed = (page) =>
  page.$$eval('[aria-pressed=true]', (all) => all.map((e) => e.ariaLabel));

export async function open(path, options) {
  const page = await newPage(options);
  await page.goto((await start('playground', ['--port', '0'])).address + path);
  await ready(page);
  return page;
}

export const ready = (page) => page.locator('.picture svg').waitFor({ state: 'attached' });

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Follows a link to the other bingo page. */
export async function follow(page, text) {
  await page.getByText(text, { exact: true }).click();
  await page.locator(text === 'Word card' ? '#word-card svg' : '#your-card svg').waitFor();
}

/** Types the number of cards. In Firefox, `fill` would add to the number that is there. */
export async function typeCount(page, count) {
  await page.focus('[name=count]');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(count);
}
