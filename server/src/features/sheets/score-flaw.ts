import {
  ARTICULATIONS,
  check,
  DYNAMICS,
  SCORE_VERSION,
  type Score,
  toTimeline,
  writeAbc,
  writeMusicXml,
} from '@stavelight/shared/score';
import { STEPS } from '@stavelight/shared/theory';
import { z } from 'zod';

/** Why a value cannot be stored as a score, if it cannot. Fields that a newer client adds are let through. */
export function findScoreFlaw(value: unknown): string | undefined {
  const parsed = score.safeParse(value);
  const [issue] = parsed.error?.issues ?? [];
  if (!parsed.success) return `This is not a score. At "${issue?.path.join('.')}": ${issue?.message}.`;
  try {
    const broken = check(parsed.data).find(({ code }) => code === 'measure-count' || code === 'duplicate-bar-id');
    // Every reader of the sheet will do these.
    for (const use of [writeAbc, writeMusicXml, toTimeline]) use(parsed.data);
    return broken?.message;
  } catch {
    return 'This score cannot be written out: its lengths have no common measure.';
  }
}

const MAX_WHOLE_NOTES = 256;
const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
const flag = z.boolean().optional();
const text = z.string().optional();

const fraction = z
  .object({ n: whole(0, 2 ** 31), d: whole(1, 2 ** 31) })
  .refine(({ n, d }) => n / d <= MAX_WHOLE_NOTES, 'This length is too long');
const length = fraction.refine(({ n }) => n > 0, 'This length is zero');
const pitch = z.object({ step: z.enum(STEPS), alter: whole(-3, 3), octave: whole(-1, 10) });
const clef = z.object({ sign: z.enum(['G', 'F', 'C']), line: whole(1, 5), octave: whole(-2, 2).optional() });
const key = z.object({ fifths: whole(-14, 14), mode: z.enum(['major', 'minor']).optional() });
const box = z.object({ page: whole(1, 999), x: z.number(), y: z.number(), width: z.number(), height: z.number() });

const anyEvent = z.object({
  duration: fraction,
  tuplet: z.object({ actual: whole(1, 999), normal: whole(1, 999), start: flag }).optional(),
  fermata: flag,
  dynamic: z.enum(DYNAMICS).optional(),
  chordSymbol: text,
  words: text,
  box: box.optional(),
});

const event = z.discriminatedUnion('kind', [
  anyEvent.extend({
    kind: z.literal('note'),
    notes: z.array(z.object({ pitch, tie: flag })).max(128),
    graces: z.array(z.object({ pitches: z.array(pitch), value: length, slash: flag })).optional(),
    stem: z.enum(['up', 'down']).optional(),
    beam: z.enum(['begin', 'continue', 'end', 'none']).optional(),
    articulations: z.array(z.enum(ARTICULATIONS)).optional(),
    slurStarts: whole(0, 99).optional(),
    slurEnds: whole(0, 99).optional(),
    lyrics: z.array(z.object({ verse: whole(1, 999), text: z.string(), hyphen: flag, extend: flag })).optional(),
    ottava: whole(-3, 3).optional(),
  }),
  anyEvent.extend({ kind: z.literal('rest'), wholeBar: flag }),
  anyEvent.extend({ kind: z.literal('gap') }),
]);

const measure = z.object({
  clef: clef.optional(),
  key: key.optional(),
  clefChanges: z.array(z.object({ at: fraction, clef })).optional(),
  voices: z.array(z.object({ events: z.array(event) })).max(128),
});

const bar = z.object({
  id: z.string().max(100),
  metre: z
    .object({
      beats: whole(1, 128),
      beatType: whole(1, 128),
      symbol: z.enum(['common', 'cut']).optional(),
      hidden: flag,
    })
    .optional(),
  tempo: z.object({ bpm: z.number().min(0), beat: length.optional(), text, implied: flag }).optional(),
  partial: z.enum(['pickup', 'split']).optional(),
  repeatStart: flag,
  repeatEnd: flag,
  repeatTimes: whole(0, 999).optional(),
  ending: z.array(whole(0, 999)).optional(),
  barline: z.enum(['double', 'final', 'dashed', 'none']).optional(),
  segno: flag,
  coda: flag,
  jump: z.enum(['da-capo', 'dal-segno']).optional(),
  fine: flag,
  toCoda: flag,
  boxes: z.array(box).optional(),
  doubts: z
    .array(
      z.object({ reason: z.string(), confidence: z.number(), part: z.int().optional(), staff: z.int().optional() }),
    )
    .optional(),
});

const part = z.object({
  name: text,
  program: whole(0, 127).optional(),
  staves: z
    .array(z.object({ clef, key, measures: z.array(measure) }))
    .min(1)
    .max(128),
});

const score: z.ZodType<Score> = z.object({
  version: z.literal(SCORE_VERSION),
  title: text,
  composer: text,
  bars: z.array(bar).min(1).max(10_000),
  parts: z.array(part).min(1).max(128),
  notices: z.array(z.object({ page: z.int(), kind: z.enum(['tablature', 'percussion', 'mostly-guessed']) })).optional(),
});
