import { expect, test } from 'vitest';
import { guard } from './guard';
import { routes, signInAliases } from './table';

function visit(address, standing, online) {
  const verdict = guard(new URL(address, 'http://localhost'), { standing, online });
  return 'show' in verdict ? `${verdict.show.screen}, bars ${verdict.show.bars}` : `to ${verdict.redirectTo}`;
}

test.each([
  ['guest', '/', 'marketing/scanner-landing, bars top'],
  ['member', '/', 'scanner/library, bars all'],
  ['member', '/scanner', 'scanner/library, bars all'],
  ['member', '/overview/', 'scanner/library, bars all'],
  ['member', '/sheet-music-scanner', 'scanner/library, bars all'],
  ['guest', '/overview?a=1#b', 'to /email-auth?context=login&next=%2Foverview%3Fa%3D1%23b'],
  ['guest', '/music-sheet?id=7', 'scanner/sheet, bars top'],
  ['member', '/sheet-music-scanner-app', 'marketing/scanner-landing, bars none'],
  ['guest', '/email-auth', 'account/email-auth, bars none'],
  ['member', '/email-auth', 'to /'],
  ['member', '/email-auth?next=%2Fmusic-sheet%3Fid%3D7', 'to /music-sheet?id=7'],
  ['member', '/email-auth?next=//example.com', 'to /'],
  ['guest', '/forgot-password', 'to /email-auth?context=login'],
  ['guest', '/signup?email=a%2Bb%40example.com', 'to /email-auth?email=a%2Bb%40example.com&context=signup'],
  ['guest', '/nothing-here', 'to /'],
  ['member', '/banned', 'to /'],
  ['banned', '/music-sheet?id=7', 'to /banned'],
  ['banned', '/banned', 'shell/banned, bars none'],
  ['member', '/no-connection?next=%2Fscanner', 'to /scanner'],
])('online, a %s at %s: %s', (standing, address, expected) => {
  expect(visit(address, standing, true)).toBe(expected);
});

test.each([
  ['member', '/scanner', 'to /no-connection?next=%2Fscanner'],
  ['guest', '/', 'to /no-connection'],
  ['guest', '/no-connection', 'shell/no-connection, bars none'],
  ['member', '/music-sheet?id=7', 'scanner/sheet, bars top'],
  ['banned', '/no-connection', 'to /banned'],
])('offline, a %s at %s: %s', (standing, address, expected) => {
  expect(visit(address, standing, false)).toBe(expected);
});

test('every visit reaches a screen within three redirects', () => {
  for (const start of [...Object.keys(routes), ...Object.keys(signInAliases), '/unknown']) {
    for (const standing of ['guest', 'member', 'banned']) {
      for (const online of [true, false]) {
        let outcome = `to ${start}`;
        for (let step = 0; step <= 3 && outcome.startsWith('to '); step++) {
          outcome = visit(outcome.slice(3), standing, online);
        }
        expect(outcome, `${standing} at ${start}`).not.toMatch(/^to /);
      }
    }
  }
});
