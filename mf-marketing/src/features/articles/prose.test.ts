import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Prose } from './prose';

const render = (markdown) =>
  renderToStaticMarkup(createElement(Prose, { markdown })).replace(/^<div.*?>|<\/div>$/g, '');

test.each([
  ['# Breathe **low**', '<h2>Breathe <strong>low</strong></h2>'],
  ['<script>sing()</script>', '&lt;script&gt;sing()&lt;/script&gt;'],
  ['Sing <b onclick="sing()">out</b>', '<p>Sing &lt;b onclick=&quot;sing()&quot;&gt;out&lt;/b&gt;</p>'],
  ['[Sing](javascript:sing())', '<p>Sing</p>'],
  ['[Sing](https://example.org/)', '<p><a href="https://example.org/" rel="noreferrer">Sing</a></p>'],
  ['![A clef](//example.org/clef.png)', '<p>A clef</p>'],
  ['![A clef](/clef.png)', '<p><img src="/clef.png" alt="A clef" loading="lazy"/></p>'],
])('%s', (markdown, html) => {
  expect(render(markdown)).toBe(html);
});
