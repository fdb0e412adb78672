import type { ChordId, ScaleId } from '../../../theory';
import type { Figure } from './figures';
import type { Tier } from './performers';

type Shape<Material> = Extract<Figure, Material>['shape'];
type Programme = Record<'scales' | 'arpeggio', Record<Tier, Figure[]>>;

const on = (scale: ScaleId, shape: Shape<{ scale: ScaleId }> = 'scale', octaves = 1): Figure => ({
  shape,
  scale,
  octaves,
});
const of = (chord: ChordId, shape: Shape<{ chord: ChordId }> = 'arpeggio', octaves = 1): Figure => ({
  shape,
  chord,
  octaves,
});

/** The figures of each tier, from narrow to wide. */
export const PLAYERS: Programme = {
  scales: {
    0: [on('major', 'five-notes'), on('natural-minor', 'five-notes'), on('major'), on('natural-minor')],
    1: [on('major-pentatonic'), on('minor-pentatonic'), on('major'), on('harmonic-minor'), on('melodic-minor')],
    2: [
      on('major', 'thirds'),
      on('major', 'fours'),
      on('chromatic'),
      on('major', 'scale', 2),
      on('harmonic-minor', 'scale', 2),
      on('melodic-minor', 'scale', 2),
    ],
    3: [
      on('major', 'sixths'),
      on('blues', 'scale', 2),
      on('whole-tone', 'scale', 2),
      on('gipsy', 'scale', 2),
      on('major', 'thirds', 2),
      on('major', 'scale', 3),
      on('melodic-minor', 'scale', 3),
    ],
  },
  arpeggio: {
    0: [of('major', 'triad'), of('minor', 'triad'), of('major'), of('minor')],
    1: [on('major', 'cadence'), on('harmonic-minor', 'cadence'), of('major', 'inversions'), of('minor', 'inversions')],
    2: [
      of('7'),
      of('dim7'),
      of('major', 'arpeggio', 2),
      of('minor', 'arpeggio', 2),
      of('7', 'arpeggio', 2),
      of('dim7', 'arpeggio', 2),
    ],
    3: [
      on('major', 'two-five-one'),
      of('maj7', 'arpeggio', 2),
      of('m7', 'arpeggio', 2),
      of('m7b5', 'arpeggio', 2),
      of('aug', 'arpeggio', 2),
      of('major', 'arpeggio', 3),
      of('minor', 'arpeggio', 3),
    ],
  },
};

/** Whatever the level, a voice starts gently: a hum, a falling fifth, then the triad and its octave. */
export const SINGERS_OPENING: Figure[] = [
  on('major', 'three-notes'),
  on('major', 'five-down'),
  of('major', 'triad'),
  of('major'),
];

export const SINGERS: Programme = {
  scales: {
    0: [on('major', 'five-notes'), on('natural-minor', 'five-down'), on('natural-minor', 'five-notes'), on('major')],
    1: [on('major', 'five-notes'), ...PLAYERS.scales[1]],
    2: [on('major', 'five-notes'), on('major'), on('harmonic-minor'), on('chromatic'), on('major', 'fours')],
    3: [on('major'), on('blues'), on('whole-tone'), on('gipsy'), on('major', 'fours'), on('major', 'thirds')],
  },
  arpeggio: {
    0: PLAYERS.arpeggio[0],
    1: [of('major', 'triad'), on('major', 'cadence'), on('harmonic-minor', 'cadence'), of('major'), of('minor')],
    2: [of('minor'), on('major', 'cadence'), of('7'), of('dim7')],
    3: [of('maj7'), of('m7'), of('m7b5'), of('aug'), on('major', 'two-five-one')],
  },
};
