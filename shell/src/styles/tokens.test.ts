import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const css = readFileSync(new URL('./tokens.css', import.meta.url), 'utf8');

function luminance(name, theme) {
  const hexes = css.match(new RegExp(`--color-${name}: ([^;]+);`))[1].match(/#\w{6}/g);
  const hex = theme === 'light' ? hexes[0] : hexes.at(-1);
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const surfaces = ['page', 'surface', 'surface-sunken', 'accent-soft'];
const tones = ['error', 'success', 'warning', 'info'];
const pairs = [
  ...['text', 'text-muted', 'accent', ...tones.map((tone) => `${tone}-text`)].flatMap((text) =>
    surfaces.map((surface) => [text, surface, 4.5]),
  ),
  ...tones.map((tone) => [`${tone}-text`, `${tone}-soft`, 4.5]),
  ['on-action', 'action', 4.5],
  ['on-action', 'action-hover', 4.5],
  ['brand', 'page', 3],
  ['border-strong', 'surface', 3],
];

test.each(['light', 'dark'])('the %s theme meets WCAG AA contrast', (theme) => {
  const failing = pairs.filter(([front, back, minimum]) => {
    const both = [luminance(front, theme), luminance(back, theme)];
    return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05) < minimum;
  });
  expect(failing).toEqual([]);
});
