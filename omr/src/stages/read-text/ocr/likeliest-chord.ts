import { cheapest } from '../../../numbers';
import { commonChord } from '../place/chord-names';

/** What the network, which has seen no music, says for the signs of a chord symbol: first for sure, then perhaps. */
const LOOK_ALIKES: Record<string, [string, string]> = {
  '#': ['#', 'ft£$§HŁ4{}*&'],
  b: ['b', 'pP6hþÞ›»>)eo?'],
  C: ['Cc', '€(ÇĆČ'],
  G: ['G', '6ĞĢ'],
  '7': ['7', 'T?Z/'],
  '/': ['/⁄', 'Il|1'],
  '°': ['°º', 'oO0'],
  '5': ['5', 'S'],
  '1': ['1', 'lI'],
  s: ['s', 'S'],
  j: ['j', 'J'],
};
const SIGNS = [...'ABCDEFGHM#b/()+-°12345679adgijmnsu'];
const LOOK_ALIKE_CHANCE = 0.3;
const BEAM_WIDTH = 8;

/** A beam search through the network's steps that follows only the spellings of common chords. */
export function likeliestChord(
  steps: readonly Float32Array[],
  alphabet: readonly string[],
): { text: string; surprise: number } | undefined {
  const outputs = (signs: string): number[] =>
    [...signs].map((sign) => alphabet.indexOf(sign)).filter((index) => index >= 0);
  const signs = SIGNS.map((sign) => ({
    sign,
    sure: outputs(LOOK_ALIKES[sign]?.[0] ?? sign),
    maybe: outputs(LOOK_ALIKES[sign]?.[1] ?? ''),
  }));
  // For each text so far, the chances that it ended in a blank and in its last sign.
  let beam = new Map([['', { closed: 1, open: 0 }]]);
  for (const chances of steps) {
    const sum = (indexes: readonly number[]): number => indexes.reduce((all, index) => all + chances[index]!, 0);
    const blank = sum([alphabet.length - 1, alphabet.indexOf(' ')]);
    const next: typeof beam = new Map();
    const add = (text: string, closed: number, open: number): void => {
      const known = next.get(text);
      next.set(text, { closed: closed + (known?.closed ?? 0), open: open + (known?.open ?? 0) });
    };
    for (const [text, { closed, open }] of beam) add(text, (closed + open) * blank, 0);
    for (const { sign, sure, maybe } of signs) {
      const chance = sum(sure) + LOOK_ALIKE_CHANCE * sum(maybe);
      if (chance < 1e-4) continue;
      for (const [text, { closed, open }] of beam) {
        const isRepeat = text.endsWith(sign);
        if (isRepeat) add(text, 0, open * chance);
        if (commonChord(text + sign)) add(text + sign, 0, (isRepeat ? closed : closed + open) * chance);
      }
    }
    beam = new Map([...next].sort(([, a], [, b]) => b.closed + b.open - a.closed - a.open).slice(0, BEAM_WIDTH));
  }
  const whole = [...beam].filter(([text]) => commonChord(text) === 'whole');
  return cheapest(
    whole.map(([text, { closed, open }]) => ({ text, surprise: -Math.log(closed + open) })),
    ({ surprise }) => surprise,
  );
}
