import type { Mark } from '../../trace';
import type { Host } from './place/staves';
import { phrasesOf, type TextLine } from './text-line';

const [RED, BLUE, GREEN] = ['#e6194b', '#1f5fe0', '#0a8f3c'];

/** Each phrase as read, in red, or in blue from a PDF's own text; in green, what each note was given. */
export function textMarks(lines: readonly TextLine[], hosts: readonly Host[]): Mark[] {
  const phrases = lines.flatMap((line) => phrasesOf(line, 0.6));
  return [
    ...phrases.flatMap(({ left, right, text, line: { baseline, height, isTypeset } }): Mark[] => {
      const color = isTypeset ? BLUE : RED;
      return [
        { kind: 'box', x: left, y: baseline - height, width: right - left, height, color },
        { kind: 'text', x: left, y: baseline + 9, text, color },
      ];
    }),
    ...hosts.flatMap(({ figures, lines: [top] }) =>
      figures.map(({ x, lyrics, chordSymbol, words }): Mark => {
        const text = [chordSymbol, lyrics?.[0]?.text, words].filter(Boolean).join(' ');
        return { kind: 'text', x, y: top - 3, text, color: GREEN, size: 12 };
      }),
    ),
  ];
}
