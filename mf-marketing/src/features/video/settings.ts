import { clamp, PIANO } from '@stavelight/shared/theory';

/** The values of each dropdown. Their texts are under `video.choices` in the messages. */
export const CHOICES = {
  type: ['quiz', 'melody'],
  level: ['bronze', 'silver', 'gold', 'diamond'],
  hook: ['ear', 'hear', 'musicians', 'first-try', 'headphones'],
  challenge: ['90-days', 'melody', 'interval', 'chord'],
  comment: ['answer', 'score', 'tag', 'replay'],
  callToAction: ['follow', 'train', 'bio', 'share'],
} as const;

export type ChoiceName = keyof typeof CHOICES;
export type Choices = { [Name in ChoiceName]: (typeof CHOICES)[Name][number] };

export const MELODIES = ['A', 'B', 'C'] as const;
export type MelodyName = (typeof MELODIES)[number];

/** The text boxes. */
export type BoxName = 'quiz' | 'header' | MelodyName;

export interface Settings extends Choices, Record<BoxName, string> {
  day: number;
  /** Quarter notes a minute. */
  tempo: number;
  instrument: string;
  /** The melody that is heard. */
  played: MelodyName;
}

export const TEMPO_RANGE = { min: 40, max: 250 } as const;
export const DEFAULT_TEMPO = 100;

export const LIMITS = {
  boxCharacters: 10_000,
  questions: 10,
  options: { min: 2, max: 4 },
  optionCharacters: 40,
  promptCharacters: 60,
  /** More cannot be read on a phone. */
  bars: 8,
  staves: 2,
  clipNotes: 200,
  clipSeconds: 30,
  /** The file is put together in memory. */
  videoSeconds: 180,
} as const;

export function daysOf(challenge: Choices['challenge']): number {
  return challenge === '90-days' ? 90 : 7;
}

/** `text` gives the words of the example quiz. */
export function defaultSettings(text: (key: string) => string): Settings {
  const question = (abc: string, ...options: string[]): string =>
    `  {\n    "abc": "${abc}",\n    "options": [${options.map((key) => JSON.stringify(text(key))).join(', ')}]\n  }`;
  const questions = [
    question('C2 G2 | [CG]4 |', 'fifth', 'fourth', 'octave'),
    question('D2 F2 | [DF]4 |', 'minor-third', 'major-third', 'major-second'),
    question('E2 ^c2 | [E^c]4 |', 'major-sixth', 'minor-sixth', 'minor-seventh'),
  ];
  return {
    type: 'quiz',
    level: 'bronze',
    hook: 'ear',
    challenge: '90-days',
    day: 1,
    comment: 'answer',
    callToAction: 'follow',
    tempo: DEFAULT_TEMPO,
    instrument: PIANO.id,
    played: 'B',
    quiz: `[\n${questions.join(',\n')}\n]`,
    header: 'X:1\nM:4/4\nL:1/4\nK:C',
    A: 'C E G E | F D C2 |]',
    B: 'C E G c | A F G2 |]',
    C: 'C D E G | A B c2 |]',
  };
}

/** Takes from stored data what is still a valid setting. */
export function restoreSettings(data: unknown, defaults: Settings): Settings {
  const stored: Record<string, unknown> = { ...(data as object) };
  const lists: Record<string, readonly unknown[] | undefined> = { ...CHOICES, played: MELODIES };
  const kept = Object.entries(defaults).map(([name, fallback]: [string, unknown]) => {
    const isValid = typeof stored[name] === typeof fallback && (lists[name]?.includes(stored[name]) ?? true);
    return [name, isValid ? stored[name] : fallback];
  });
  return withinRanges(Object.fromEntries(kept) as Settings);
}

export function withinRanges(settings: Settings): Settings {
  return {
    ...settings,
    day: clamp(Math.round(settings.day), { min: 1, max: daysOf(settings.challenge) }),
    tempo: clamp(Math.round(settings.tempo), TEMPO_RANGE),
  };
}
