import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { ROOT, run, ScriptError } from './run.mjs';

// The headless shell comes first: the tests take less time in it.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const HOW_TO_GET_ONE = `The browser tests need Chromium or Chrome. None was found, and Playwright could not download one.
Do one of these, then run "npm test" again:
  Debian:  sudo apt-get install chromium
  macOS:   brew install --cask google-chrome
  any:     set CHROMIUM_PATH to a Chromium or Chrome executable`;

/** The path of a browser for the tests. Playwright downloads one if the machine has none. */
export async function findBrowser() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new ScriptError(`CHROMIUM_PATH is ${CHROMIUM_PATH}, but there is no such file.`);
  }
  const e2e = join(ROOT, 'e2e');
  const downloaded = createRequire(join(e2e, 'package.json'))('@playwright/test').chromium.executablePath();
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = [...onPath, ...USUAL_PLACES, downloaded].find((path) => existsSync(path));
  if (found) return found;

  console.log("No browser was found. Downloading Playwright's Chromium.");
  await run('playwright', ['install', '--no-shell', 'chromium'], { cwd: e2e }).catch(() => {
    throw new ScriptError(HOW_TO_GET_ONE);
  });
  return downloaded;
}
