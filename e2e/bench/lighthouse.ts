// Run by scripts/lighthouse.mjs, which gives Lighthouse's entry first. Further arguments choose addresses by pattern.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import suite from '../playwright.config';
import { openStaticHost } from '../site/static-host';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const TARGET = 95;
const REPORTS = join(import.meta.dirname, '../../.cache/lighthouse-reports');

const [entry = '', ...patterns] = process.argv.slice(2);
const { default: lighthouse } = await import(pathToFileURL(entry).href);

const host = await openStaticHost();
const profile = mkdtempSync(join(tmpdir(), 'stavelight-lighthouse-'));
const browser = await chromium.launchPersistentContext(profile, {
  ...suite.use?.launchOptions,
  args: ['--remote-debugging-port=0'],
});
try {
  const port = Number.parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'), 10);
  const paths = (await host.publish('https://app.example.org'))
    .map((address) => new URL(address).pathname)
    .filter((path) => patterns.length === 0 || patterns.some((pattern) => new RegExp(pattern).test(path)));
  if (paths.length === 0) throw new Error('No page fits these patterns.');

  mkdirSync(REPORTS, { recursive: true });
  console.log([...CATEGORIES, 'LCP ms', 'kB', 'page'].join('\t'));
  const rows = [];
  for (const path of paths) rows.push(await measure(path, port));
  const lowest = CATEGORIES.map((_, index) => Math.min(...rows.map((row) => row[index] ?? 0)));
  console.log(`${lowest.join('\t')}\tlowest of ${paths.length} pages. The reports are in ${REPORTS}.`);
  if (Math.min(...lowest) < TARGET) process.exitCode = 1;
} finally {
  await browser.close();
  host.close();
  rmSync(profile, { recursive: true, force: true });
}

/** With Lighthouse's defaults: a phone, on simulated slow 4G. */
async function measure(path: string, port: number): Promise<number[]> {
  const flags = { port, enableErrorReporting: false, disableFullPageScreenshot: true, output: 'html' };
  const { lhr, report } = await lighthouse(host.url + path, flags);
  writeFileSync(join(REPORTS, `${path.replaceAll('/', '_')}.html`), report);
  const scores = CATEGORIES.map((name) => Math.round(100 * lhr.categories[name].score));
  const [paintMs, bytes] = ['largest-contentful-paint', 'total-byte-weight'].map((id) => lhr.audits[id].numericValue);
  console.log([...scores, Math.round(paintMs), Math.round(bytes / 1000), path].join('\t'));
  return scores;
}
