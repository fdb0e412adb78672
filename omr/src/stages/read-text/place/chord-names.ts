const QUALITY = '(?:maj|Maj|min|dim|aug|sus|add|alt|no|ma|mi|[mM+°oøΔ-])';
const DEGREE = '(?:[#b+-]?(?:1[13]|[2-79]))';
const CHORD = new RegExp(`^[A-H][#b]?(?:${QUALITY}|${DEGREE}|[(),]|/(?=\\d)){0,8}(?:/[A-Ha-h][#b]?)?$`);
/** In German and Polish books, H is B, sharps and flats are syllables, and a small letter is a minor chord. */
const GERMAN = /^([A-Ha-h])(is|es|(?<=[AEae])s(?!us))?(.*)$/;

export const plainSigns = (text: string): string =>
  text.replaceAll('♯', '#').replaceAll('♭', 'b').replace(/[△∆]/g, 'Δ').replaceAll('º', '°');

export function isChordName(text: string): boolean {
  return text === 'N.C.' || CHORD.test(plainSigns(text)) || /^(?:[CDFGcdfg]is|[AE]s|h)m?7?$/.test(text);
}

export const isSmallChordName = (text: string): boolean => /^[a-eg]7?$/.test(text);

/** A page's chord symbols in the English spelling, which the player and the transposer read. */
export function toEnglish(names: readonly string[]): string[] {
  const isGerman = names.some((name) => /^(?:[Hh]|[CDFGcdfg]is|[AE]s(?!us))|\/[Hh]/.test(name));
  const note = (letter: string, sign: string): string => {
    const step = letter.toUpperCase();
    return step === 'H' ? `B${sign}` : step === 'B' && isGerman && !sign ? 'Bb' : step + sign;
  };
  return names.map((name) => {
    const [, letter, syllable, rest = ''] = GERMAN.exec(plainSigns(name)) ?? [];
    if (!letter) return name;
    const [, sign = '', suffix = '', bass, bassSign = ''] = /^([#b]?)(.*?)(?:\/([A-Ha-h])([#b]?))?$/.exec(rest) ?? [];
    const minor = letter === letter.toLowerCase() && !suffix.startsWith('m') ? 'm' : '';
    return `${note(letter, syllable ? (syllable === 'is' ? '#' : 'b') : sign)}${minor}${suffix}${bass ? `/${note(bass, bassSign)}` : ''}`;
  });
}

const ROOTS = [...'ABCDEFGH']
  .flatMap((step) => [step, `${step}#`, `${step}b`])
  .filter((root) => !/^(?:[BEH]#|[FH]b)$/.test(root));
const SUFFIXES =
  ` m 7 m7 6 m6 9 m9 11 m11 13 5 2 4 maj7 maj9 Maj7 M7 ma7 mi mi7 min min7 dim dim7 ° °7 aug aug7 + +7 7+ sus sus2 sus4
  7sus 7sus4 9sus4 add9 add2 madd9 (add9) m7b5 m7(b5) 7b5 7#5 7b9 7#9 7#11 7(b9) 7(#9) 7(#5) 7(b5) 6/9 m(maj7) -7`.split(
    /\s+/,
  );

/** The chords that print is matched against when it cannot be read letter by letter, each with its beginnings. */
export const COMMON_CHORDS = new Set(ROOTS.flatMap((root) => SUFFIXES.map((suffix) => root + suffix)));
const BEGINNINGS = new Set([...COMMON_CHORDS].flatMap((name) => [...name].map((_, index) => name.slice(0, index + 1))));

export function commonChord(text: string): 'whole' | 'begun' | undefined {
  const [, chord = text, bass] = /^(.+)\/([A-H][#b]?|)$/.exec(text) ?? [];
  if (bass !== undefined && COMMON_CHORDS.has(chord))
    return ROOTS.includes(bass) ? 'whole' : bass ? undefined : 'begun';
  return COMMON_CHORDS.has(text) ? 'whole' : BEGINNINGS.has(text) ? 'begun' : undefined;
}
