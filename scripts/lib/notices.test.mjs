import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageNotices } from './notices.mjs';

function noticeFor(license, text) {
  const folder = mkdtempSync(join(tmpdir(), 'stavelight-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'tuner', version: '1.0.0', license }));
  if (text) writeFileSync(join(folder, 'LICENSE.md'), text);
  return packageNotices([folder]).join();
}

test('a notice names the package and holds its licence text', () => {
  expect(noticeFor('MIT', 'Permission is granted')).toMatch(/tuner 1\.0\.0 \(MIT\).*Permission is granted/s);
});

test('a package without a licence file gets the standard text', () => {
  expect(noticeFor('MIT')).toMatch(/Copyright \(c\) the authors of tuner\s+Permission is hereby granted/);
});

test.each(['GPL-3.0-only', 'AGPL-3.0', undefined])('a package under %s stops the build', (license) => {
  expect(() => noticeFor(license)).toThrow('must not be shipped');
});
