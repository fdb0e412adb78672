const BARS_PER_SYSTEM = 4;
const SYSTEMS_PER_PAGE = 5;
const WHITE_KEYS = "C,, D,, E,, F,, G,, A,, B,, C, D, E, F, G, A, B, C D E F G A B c d e f g a b c' d' e'".split(' ');

/** A study in ABC: sixteenths over broken chords, 32 notes to a bar, in bars that differ from their neighbours. */
export function pianoScore(pages: number): string {
  const key = (index: number): string => WHITE_KEYS[index] ?? 'c';
  const bar = (index: number): [string, string] => {
    const root = (3 * index) % 7;
    const run = Array.from(
      { length: 16 },
      (_, i) => `${i % 4 === 0 ? ' ' : ''}${key(16 + root + ((i * (1 + (index % 3))) % 8))}`,
    );
    const chords = [0, 2, 4, 2].map((step) => `[${key(2 + root + step)}${key(6 + root + step)}]2`.repeat(2));
    return [run.join(''), chords.join(' ')];
  };
  const systems = Array.from({ length: pages * SYSTEMS_PER_PAGE }, (_, system) => {
    const bars = Array.from({ length: BARS_PER_SYSTEM }, (__, i) => bar(system * BARS_PER_SYSTEM + i));
    return [0, 1].map((hand) => `V:${hand + 1}\n${bars.map((hands) => hands[hand]).join(' | ')} |\n`).join('');
  });
  return `X:1\nM:4/4\nL:1/16\nQ:1/4=100\n%%score {1 | 2}\nV:1\nV:2 bass\nK:G\n${systems.join('')}`;
}
