// Starts the installed Chromium or Firefox, from the PATH, or from CHROMIUM or FIREFOX.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

const { chromium, firefox } = createRequire(new URL('../peers/', import.meta.url))(
  'playwright-core',
);

export const isFirefox = process.env.TEST_BROWSER === 'firefox';

const FIREFOX_COLOR_SCHEMES = { dark: 0, light: 1 };
const FIREFOX_PREFERENCES = {
  // Scrollbars take no room, as on a phone and in headless Chromium.
  'ui.useOverlayScrollbars': 1,
  // One process for all pages, which then load in half the time.
  'fission.autostart': false,
  'dom.ipc.processCount': 1,
  'dom.ipc.keepProcessesAlive.web': 1,
  'dom.ipc.processPrelaunch.enabled': false,
};

/** Promises of the browsers that have been started, by name. */
const browsers = new Map();

function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

function launchChromium() {
  return chromium.launch({
    executablePath: findProgram('CHROMIUM', ['chromium']),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

function launchFirefox(colorScheme) {
  return firefox.launch({
    // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright is held at 1.64,
    // because later ones send `emulation.setMediaFeaturesOverride`, which Firefox 153 does not know.
    channel: 'moz-firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    firefoxUserPrefs: {
      ...FIREFOX_PREFERENCES,
      'layout.css.prefers-color-scheme.content-override': FIREFOX_COLOR_SCHEMES[colorScheme],
    },
  });
}

function startOnce(name, launch) {
  if (!browsers.has(name)) browsers.set(name, launch());
  return browsers.get(name);
}

/** A visitor with storage of their own. `options` are those of Playwright's `newContext`. */
export async function newContext(options) {
  if (!isFirefox) return (await startOnce('chromium', launchChromium)).newContext(options);
  // Firefox takes its colour scheme when it starts, and has no clipboard permissions to grant.
  const { colorScheme = 'light' } = options;
  const browser = await startOnce(colorScheme, () => launchFirefox(colorScheme));
  return browser.newContext({ ...options, permissions: undefined });
}

export async function closeBrowsers() {
  for (const browser of browsers.values()) await (await browser).close();
  browsers.clear();
}
