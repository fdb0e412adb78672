import type { Sheet } from '@stavelight/shared/contract';
import { DEFAULT_BPM, type Score, type Staff } from '@stavelight/shared/score';
import { keyTonic, toMidi } from '@stavelight/shared/theory';

type ScoreFacts = Pick<Sheet, 'abc_time_signature' | 'instrument_voices' | 'scale' | 'recommended_tempo' | 'lyrics'>;

const MIDDLE_C = 60;

/** The sheet fields that merely restate something about its score. */
export function describeScore(score: Score | undefined): ScoreFacts {
  const metre = score?.bars.find((bar) => bar.metre)?.metre;
  const tempo = score?.bars[0]?.tempo;
  const staves = score?.parts.flatMap((part) => part.staves) ?? [];
  const key = staves[0]?.key;
  return {
    abc_time_signature: metre ? `${metre.beats}/${metre.beatType}` : null,
    instrument_voices: score?.parts.map((part) => part.staves.reduce((sum, staff) => sum + voiceCount(staff), 0)) ?? [],
    scale: key ? { midi: MIDDLE_C + (toMidi({ ...keyTonic(key), octave: 4 }) % 12), type: key.mode ?? 'major' } : null,
    recommended_tempo: tempo?.bpm ?? DEFAULT_BPM,
    lyrics: { raw: staves.map(lyricsOf).find(Boolean) ?? '' },
  };
}

function voiceCount(staff: Staff): number {
  return staff.measures.reduce((most, measure) => Math.max(most, measure.voices.length), 1);
}

/** One line for each verse. */
function lyricsOf(staff: Staff): string {
  const verses = new Map<number, string>();
  for (const event of staff.measures.flatMap((measure) => measure.voices[0]?.events ?? [])) {
    for (const { verse, text, hyphen } of (event.kind === 'note' && event.lyrics) || []) {
      verses.set(verse, `${verses.get(verse) ?? ''}${text}${hyphen ? '' : ' '}`);
    }
  }
  return [...verses]
    .sort(([a], [b]) => a - b)
    .map(([, line]) => line.trim())
    .join('\n');
}
