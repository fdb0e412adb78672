import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '../fixtures/billing';
import { finishScan } from '../fixtures/pages';
import { expect } from '../fixtures/test';
import { askEverything } from './answers';
import { goThrough, HABITS } from './habits';
import { pack, RELEASES_FOLDER } from './releases';

const ROOT = join(import.meta.dirname, '../..');
const HYMN =
  'X:1\nT:Hymn\nM:4/4\nL:1/4\nK:G\nV:1 name="Soprano"\nG A B c | d2 d2 | c B A G | G4 |]\nw: Ü-ber al-len Gip-feln\nV:2 name="Alto"\nD D G E | F2 B,2 | E G F D | B,4 |]\n';

const folder = mkdtempSync(join(tmpdir(), 'stavelight-release-'));
const DATA_DIR = join(folder, 'data');
const test = base.extend({ settings: { DATA_DIR } });

const stavelight = (...args) =>
  execFileSync(process.execPath, [join(ROOT, 'bin/stavelight.js'), ...args], { env: { DATA_DIR } });

test('records what this release stores', async ({ app, billing, browser, context, member, expectedErrors }) => {
  const migrations = readdirSync(join(ROOT, 'server/migrations')).filter((name) => /^\d/.test(name));
  const name = process.env.RELEASE ?? `schema-${migrations.sort().at(-1).slice(0, 3)}`;
  const target = join(RELEASES_FOLDER, name);
  expect(existsSync(target), `${name} is recorded already. Set RELEASE to a new name`).toBe(false);
  expectedErrors.push(/practice\/time/, /ERR_FAILED/);

  const [{ localStorage }] = (await context.storageState()).origins;
  const { access } = JSON.parse(localStorage.find(({ name }) => name === 'stavelight.session').value).data.tokens;
  const ids = await fillAccount(member, billing, app.origin, access);

  const guest = await browser.newContext({ baseURL: app.origin });
  const stored = {};
  for (const [who, itsContext] of Object.entries({ member: context, guest })) {
    await goThrough(itsContext, Object.entries(HABITS[who]), 'leave', ids, (title, task) => test.step(title, task));
    const [{ origin: _, ...storage }] = (await itsContext.storageState({ indexedDB: true })).origins;
    stored[who] = { habits: Object.keys(HABITS[who]), storage };
    await itsContext.close();
  }

  // The stand-ins do not outlive the recording, so the answers are those of a server without them.
  const settings = { BILLING: 'on' };
  await app.restart({ DATA_DIR, ...settings });
  const answers = await askEverything(app.origin, access);
  await app.stop();
  stavelight('backup', join(folder, 'backup'));

  mkdirSync(target, { recursive: true });
  const recordedAt = new Date().toISOString();
  writeFileSync(join(target, 'server.json'), JSON.stringify({ recordedAt, settings, access, ids, answers }));
  writeFileSync(join(target, 'browser.json'), JSON.stringify(stored));
  writeFileSync(join(target, 'files.zip.br'), pack(folder));
  rmSync(folder, { recursive: true });
});

async function fillAccount(member, billing, origin, access) {
  const { api, email } = member;
  async function send(method, path, json) {
    const headers = { authorization: `Bearer ${access}`, 'content-type': 'application/json' };
    const response = await fetch(`${origin}/api/v1${path}`, { method, headers, body: JSON.stringify(json) });
    const answer = await response.json();
    expect(response.ok, JSON.stringify(answer)).toBe(true);
    return answer;
  }

  const profile = { nickname: 'Jörg 🎵', vocal_range: 'contralto', onboarding_data: { goals: ['sing_in_tune'] } };
  await send('PATCH', `/accounts/profile/${(await api.getStatus()).id}/`, profile);
  const { session_id } = await send('POST', '/payments/stripe/checkout/create-session', { method: 'monthly' });
  billing.stripe.pay(session_id);
  await expect.poll(async () => (await send('GET', '/payments/summary/')).payments.length).toBe(1);
  stavelight('admin', 'grant-scans', email, '2');
  stavelight('admin', 'add-promo', 'CHOIR', '5');

  const scan = await finishScan(member, 'Fähre à midi – 渡し船', 'ccitt-1-bit.pdf');
  await api.updateSheet(scan, { visibility: 3, description: 'Two\nlines', quality: 'bad', feedback: 'Bar 3' });
  await finishScan(member, 'Only words', 'text-only.pdf');
  const { id: hymn } = await api.importSheet({ title: 'Evening hymn', files: [new File([HYMN], 'hymn.abc')] });
  await api.updateSheet(hymn, { abc_notation: HYMN.replace('d2 d2', 'd3 d') });

  const result = { level: 'easy', score: 80, time_in_seconds: 95 };
  await send('POST', '/ear-training/test/submit-result/', { ...result, category: 'intervals' });
  await send('POST', '/ear-training/vocal/submit/', { ...result, category: 'pitches', score: 75 });
  const durations = { planned_duration_in_seconds: 600, completed_duration_in_seconds: 420 };
  await send('POST', '/practice/session/submit/', { category: 'scales', level: 'easy', ...durations });
  return { scan, hymn };
}
