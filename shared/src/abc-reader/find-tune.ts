/** A line of a tune, tidied for the parser. Music keeps its length, so a column in it is a column in the text. */
export interface TuneLine {
  text: string;
  /** Counted from 1. */
  number: number;
  /** The spaces that were taken from its start. */
  indent: number;
  /** Where it starts in the whole text, past its indent. A line break counts as one character. */
  origin: number;
}

export interface FoundTune {
  lines: TuneLine[];
  /** The first line after the tune that has something on it. */
  leftOut: TuneLine | undefined;
}

const FIELD = /^[A-Za-z+]:(?![|:])/;
/** What a file's header hands down to its tunes. */
const INHERITED = /^([LMUm]:|%%MIDI)/;
/** Fields that can only be meant to go on with the tune before them. */
const GOES_ON = /^([KLMPQVWw]:|\[[A-Z]:|%%)/;
/** Word processors curl quotes. A dollar only breaks the printed line, and `:|:` is `::` with its bar line. */
const PLAIN_SIGNS: Record<string, string> = { '“': '"', '”': '"', '„': '"', '‘': "'", '’': "'", $: ' ', ':|:': ' ::' };

/** The first tune that has a key, or all of a text that has no X: field. It forgives what mail and editors do to one. */
export function findTune(text: string): FoundTune {
  const all = splitLines(text);
  const starts = all.flatMap((line, index) => (line.text.startsWith('X:') ? [index] : []));
  const hasKey = (start: number, i: number): boolean =>
    all.slice(start, starts[i + 1]).some((line) => line.text.startsWith('K:'));
  const first = starts.find(hasKey) ?? starts[0] ?? 0;
  const inherited = all.slice(0, starts[0] ?? 0).filter((line) => INHERITED.test(line.text));

  const lines: TuneLine[] = [];
  let [hasMusic, followsBlank] = [false, false];
  for (const line of all.slice(first)) {
    if (isComment(line.text)) continue;
    const isOver = followsBlank && hasMusic && !GOES_ON.test(line.text) && !looksLikeMusic(line.text);
    followsBlank = line.text === '';
    if (followsBlank) continue;
    if (isOver || (lines.length > 0 && line.text.startsWith('X:'))) return { lines, leftOut: line };
    hasMusic ||= looksLikeMusic(line.text);
    if (!joinToField(lines.at(-1), line.text)) lines.push({ ...line, text: tidy(line.text) });
    if (lines.length === 1 && line === all[first]) lines.push(...inherited);
  }
  return { lines, leftOut: undefined };
}

function splitLines(text: string): TuneLine[] {
  let [start, isHeader] = [0, true];
  return text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((raw, index) => {
      // No-break and zero-width spaces come with text from web pages, and DOS ended a file with a control character.
      const spaced = raw.replace(/[\s\p{Cc}\u200B]/gu, ' ');
      const indent = spaced.length - spaced.trimStart().length;
      const plain = isHeader ? spaced.trim().replace(/^([A-Z]) +:(?![|:])/, '$1:') : spaced.trim();
      isHeader &&= !plain.startsWith('K:');
      const origin = start + indent;
      start += raw.length + 1;
      return { text: plain, number: index + 1, indent, origin };
    });
}

function isComment(text: string): boolean {
  return /^(%(?!%)|```)/.test(text);
}

function looksLikeMusic(text: string): boolean {
  return !FIELD.test(text) && !text.startsWith('%') && text.includes('|');
}

/** A field goes on in a `+:` line, and older files carry words on with a backslash. */
function joinToField(last: TuneLine | undefined, text: string): boolean {
  const goesOn = text.startsWith('+:') || (text.startsWith('w:') && /^w:.*\\$/.test(last?.text ?? ''));
  if (!last || !goesOn || !FIELD.test(last.text)) return false;
  const before = last.text.replace(/ *\\$/, '');
  last.text = `${before}${before.endsWith('-') ? '' : ' '}${text.slice(2).trim()}`;
  return true;
}

function tidy(text: string): string {
  if (text.startsWith('%')) return text;
  if (text.startsWith('K:')) {
    return text
      .replace(/^K: *[a-g](?=[#b♯♭]?(m|maj|min|dor|mix)?( |$))/, (start) => start.toUpperCase())
      .replace('HP', 'Hp')
      .replace('♯', '#')
      .replace('♭', 'b');
  }
  if (FIELD.test(text)) return text.replace(/^Q: *(\p{L}[\p{L} .]+)$/u, 'Q:"$1"');
  return text.replace(/"[^"]*"|[“”„‘’$]|:\|:/g, (found) => PLAIN_SIGNS[found] ?? found);
}
