import type { LineReader } from '../../../model/line-reader';

export interface Spoken {
  text: string;
  confidence: number;
  isSpaced: boolean;
  /** Roughly its middle, in the line's picture. */
  x: number;
}

/** Signs that the network knows and music does not print. Where it says one, its next guess is better. */
const UNPRINTED = /[@|%€$£{}\\~<>^®™§¥¢•`Əə]/;
const PLAIN: Record<string, string> = { ʼ: '’', ʻ: '‘', '‚': ',', '—': '-', '–': '-', '⁄': '/', ı: 'i', İ: 'I' };

/** Letters of languages that are rarely sung from this notation. The network sees them in every speck near a plain one. */
const RARE = /[ọẹṣįųŷŵĉĝĵŝŭĥġċķļņģşţğāēīōū]/i;

/** The network says a letter about this far left of its middle. */
const LEAD_PX = 4;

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
    const x = (step + 0.5) * stride + LEAD_PX;
    const [text, last] = [alphabet[best]!, spoken.at(-1)];
    if (text === ' ') isSpaced = true;
    else if (text && last && best === previous) last.confidence = Math.max(last.confidence, chances[best]!);
    else if (text && last && !isSpaced && isSameLetter(last, text, chances[best]!, x)) {
      if (chances[best]! > last.confidence) Object.assign(last, { text: plain(text), confidence: chances[best]! });
    } else if (text) {
      spoken.push({ text: plain(text), confidence: chances[best]!, isSpaced, x });
      isSpaced = false;
    }
    previous = best;
  });
  return spoken;
}

/** Two guesses closer together than letters can stand, of which one is unsure. */
function isSameLetter(last: Spoken, text: string, confidence: number, x: number): boolean {
  const isNarrow = /[^\p{L}]|[Iijlft]/u.test(last.text + text);
  const [distance, least] = [x - last.x, Math.min(last.confidence, confidence)];
  if (isNarrow) return distance <= 3 && least < 0.6;
  return (distance <= 6 && least < 0.9) || (distance <= 15 && least < 0.25);
}
