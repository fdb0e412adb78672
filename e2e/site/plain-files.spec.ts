import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PHONE } from '../fixtures/test';
import { openStaticHost } from './static-host';

const APP = 'https://app.example.org';
const OPERATOR = 'Choir </script> & Co';

let host;
let addresses;
test.beforeAll(async () => {
  host = await openStaticHost('/below/root');
  addresses = await host.publish(APP, { OPERATOR_NAME: OPERATOR });
});
test.afterAll(() => host.close());
test.use({ ...PHONE, javaScriptEnabled: false });

const fileOf = (address) => join(host.folder, address.slice(host.url.length).replace(/\/$/, '/index.html'));

test('every page describes itself, has no script, and names only files that were written', () => {
  expect(addresses).toEqual(expect.arrayContaining([`${host.url}/`, `${host.url}/de/violin-warm-ups/`]));
  for (const address of addresses) {
    const html = readFileSync(fileOf(address), 'utf8');
    expect(html, address).toContain(`<link rel="canonical" href="${address}"/>`);
    expect(html.match(/<h1|hrefLang="x-default"|<script|<button|<select/g), address).toEqual([
      'hrefLang="x-default"',
      '<script',
      '<h1',
    ]);
    const data = /<script type="application\/ld\+json">(.*?)<\/script>/.exec(html)[1];
    expect(JSON.parse(data)).toMatchObject({ url: address, publisher: { name: OPERATOR } });
    expect(data).not.toMatch(/"(aggregateRating|review)"/);

    const named = [...html.matchAll(/(?:\s(?:href|src|poster)="|og:image" content="|url\("?)([^")#]+)/g)]
      .map(([, target]) => new URL(target, address).href)
      .filter((target) => !target.startsWith(APP) && !target.startsWith('data:'));
    const lost = named.filter((target) => !target.startsWith(host.url) || !existsSync(fileOf(target)));
    expect(lost, address).toEqual([]);
  }
});

test('a visitor reads it with no script and no server of ours', async ({ page }) => {
  const failed = [];
  page.on('response', (response) => response.ok() || failed.push(response.url()));
  page.on('requestfailed', (request) => failed.push(request.url()));
  const link = (name) => page.getByRole('link', { name, exact: true });

  await page.goto(`${host.url}/`);
  await expect(link('Upload sheet music').first()).toHaveAttribute('href', `${APP}/`);
  await page.getByText('Do I need a scanner?').tap();
  await expect(page.getByText('up to 20 pages of a PDF')).toBeVisible();
  await link('Help').tap();
  await expect(page.getByText('Is my voice recorded?')).toBeVisible();

  await link('Deutsch').tap();
  await expect(page).toHaveURL(`${host.url}/de/help/`);
  await expect(link('Newsletter')).toHaveAttribute('href', `${APP}/email-newsletter?lang=de`);
  await link('Blog').tap();
  await link('Intervalle erkennen lernen').tap();
  await expect(page.getByRole('heading', { name: 'Leih dir eine Melodie' })).toBeVisible();
  expect(failed).toEqual([]);
});

test('writing again keeps the operator’s own files, and a folder of other files is refused', async () => {
  const own = join(host.folder, 'CNAME');
  const inventory = join(host.folder, 'stavelight-site.txt');
  writeFileSync(own, 'example.org');
  mkdirSync(join(host.folder, 'gone'));
  writeFileSync(join(host.folder, 'gone/index.html'), '');
  writeFileSync(inventory, '\n/gone/index.html', { flag: 'a' });
  await host.publish(APP, { OPERATOR_NAME: OPERATOR });
  expect([existsSync(own), existsSync(join(host.folder, 'gone/index.html'))]).toEqual([true, false]);

  rmSync(inventory);
  await expect(host.publish(APP)).rejects.toThrow('holds files that this command did not write');
  await expect(host.publish('app.example.org')).rejects.toThrow('--app-url needs an address');
});
