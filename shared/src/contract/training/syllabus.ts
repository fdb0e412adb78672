export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const EAR_TOPICS = ['pitches', 'scales', 'intervals', 'chords'] as const;
export type EarTopic = (typeof EAR_TOPICS)[number];

export const EAR_CATEGORIES = [...EAR_TOPICS, 'mixed'] as const;
export type EarCategory = (typeof EAR_CATEGORIES)[number];

export const VOCAL_CATEGORIES = ['pitches', 'intervals', 'chords'] as const;
export type VocalCategory = (typeof VOCAL_CATEGORIES)[number];

export const PRACTICE_CATEGORIES = ['scales', 'arpeggio'] as const;
export type PracticeCategory = (typeof PRACTICE_CATEGORIES)[number];

export const PRACTICE_LEVELS = ['easy', 'hard'] as const;
export type PracticeLevel = (typeof PRACTICE_LEVELS)[number];

/** Practice without a timer: listening in the sheet player, and singing along. */
export const PRACTICE_SOURCES = ['sheet', 'sing-along'] as const;
export type PracticeSource = (typeof PRACTICE_SOURCES)[number];

export type TestArea = 'ear' | 'vocal';
export type TrainingArea = TestArea | 'practice';

export const EAR_QUESTION_COUNT = 10;
export const VOCAL_QUESTION_COUNTS: Record<VocalCategory, number> = { pitches: 8, intervals: 8, chords: 6 };
export const SESSION_MINUTES = { min: 5, max: 60, default: 20 } as const;
/** The longest test, or stretch of untimed practice, that one result may report. */
export const MAX_RESULT_SECONDS = 4 * 60 * 60;

export const PASS_SCORE = 50;
export const EXCELLENT_SCORE = 90;
/** Without premium, a test stops at the paywall after so many right answers. */
export const FREE_RIGHT_ANSWERS = 1;

/** What each level adds to those before it. An item is an id from the theory tables, a scale degree or a note. */
export type ItemsByLevel = Record<Level, readonly string[]>;

/** The twelve degrees of a key, by semitones above its tonic. */
export const DEGREES = ['1', 'b2', '2', 'b3', '3', '4', '#4', '5', 'b6', '6', 'b7', '7'] as const;
/** With no key to relate them to, the expert's pitches are named by letter. */
export const PITCH_CLASSES = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'] as const;

export const EAR_ITEMS: Record<EarTopic, ItemsByLevel> = {
  pitches: {
    easy: ['1', '2', '3', '4', '5'],
    medium: ['6', '7'],
    hard: ['b2', 'b3', '#4', 'b6', 'b7'],
    expert: PITCH_CLASSES,
  },
  intervals: {
    easy: ['P1', 'M2', 'M3', 'P5', 'P8'],
    medium: ['m2', 'm3', 'P4', 'M6'],
    hard: ['TT', 'm6', 'm7', 'M7'],
    expert: ['m9', 'M9'],
  },
  scales: {
    easy: ['major', 'natural-minor', 'chromatic'],
    medium: ['harmonic-minor', 'melodic-minor', 'major-pentatonic'],
    hard: ['minor-pentatonic', 'blues', 'whole-tone'],
    expert: ['gipsy'],
  },
  chords: {
    easy: ['major', 'minor', 'dim'],
    medium: ['aug', 'sus4', '7'],
    hard: ['sus2', 'maj7', 'm7', 'm7b5', 'dim7'],
    expert: ['6', 'm6', 'mMaj7', '7sus4', 'add9', '9', 'maj9', 'm9', '7b9', '7#9', '7b13'],
  },
};

export const VOCAL_ITEMS: Record<VocalCategory, ItemsByLevel> = {
  pitches: {
    easy: ['middle'],
    medium: ['low', 'high'],
    hard: ['steps-up', 'steps-down', 'turn'],
    expert: ['1', '2', '3', '4', '5', '6', '7'],
  },
  intervals: {
    easy: ['M2', 'M3', 'P4', 'P5'],
    medium: ['m2', 'm3', 'M6', 'P8'],
    hard: ['TT', 'm6', 'm7', 'M7'],
    expert: ['m9', 'M9'],
  },
  chords: { easy: ['major'], medium: ['minor'], hard: ['dim', 'aug', '7'], expert: ['maj7', 'm7', 'dim7'] },
};

export function isAtLeast(level: Level, other: Level): boolean {
  return LEVELS.indexOf(level) >= LEVELS.indexOf(other);
}

export function itemsUpTo(items: ItemsByLevel, level: Level): string[] {
  return LEVELS.filter((earlier) => isAtLeast(level, earlier)).flatMap((earlier) => items[earlier]);
}

/** Everything that an ear test of this level can ask. */
export function earItems(topic: EarTopic, level: Level): string[] {
  return topic === 'pitches' && level === 'expert' ? [...PITCH_CLASSES] : itemsUpTo(EAR_ITEMS[topic], level);
}

export function percentScore(rightAnswers: number, questionCount: number): number {
  return Math.round((100 * rightAnswers) / questionCount);
}
