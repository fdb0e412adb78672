import type { LineReader } from '../../../model/line-reader';

export interface Spoken {
  text: string;
  confidence: number;
  isSpaced: boolean;
  /** Where in the line's picture the network said it. */
  x: number;
}

/** Signs that the network knows and music does not print. Where it says one, its next guess is better. */
const UNPRINTED = /[@|%€$£{}\\~<>^®™§¥¢•`Əə]/;
const PLAIN: Record<string, string> = { ʼ: '’', ʻ: '‘', '‚': ',', '—': '-', '–': '-', '⁄': '/', ı: 'i', İ: 'I' };

/** Letters of languages that are rarely sung from this notation. The network sees them in every speck near a plain one. */
const RARE = /[ọẹṣįųŷŵĉĝĵŝŭĥġċķļņģşţğ]/i;

const plain = (text: string): string => PLAIN[text] ?? (RARE.test(text) ? text.normalize('NFD')[0]! : text);

/** The likeliest output of each step, with repeats and blanks removed. */
export function spell(steps: readonly Float32Array[], { alphabet, stride }: LineReader): Spoken[] {
  const allowed = [...alphabet.keys()].filter((index) => !UNPRINTED.test(alphabet[index]!));
  const blank = alphabet.length - 1;
  const spoken: Spoken[] = [];
  let [previous, isSpaced] = [blank, false];
  steps.forEach((chances, step) => {
    let best = blank;
    for (const index of allowed)
      if (index !== blank && (best === blank || chances[index]! > chances[best]!)) best = index;
    // When several letters share the chance, none beats the blank, though one of them is surely there.
    if (chances[blank]! > 0.5 || chances[best]! < 0.02) best = blank;
    const [text, last] = [alphabet[best]!, spoken.at(-1)];
    if (text === ' ') isSpaced = true;
    else if (text && last && best === previous) last.confidence = Math.max(last.confidence, chances[best]!);
    else if (text && last && previous !== blank && !isSpaced && Math.min(last.confidence, chances[best]!) < 0.6) {
      // Two guesses at one letter.
      if (chances[best]! > last.confidence) Object.assign(last, { text: plain(text), confidence: chances[best]! });
    } else if (text) {
      spoken.push({ text: plain(text), confidence: chances[best]!, isSpaced, x: (step + 0.5) * stride });
      isSpaced = false;
    }
    previous = best;
  });
  return spoken;
}
