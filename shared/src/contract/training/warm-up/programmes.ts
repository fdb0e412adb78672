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

const scales = (shape: Shape<{ scale: ScaleId }>, ids: ScaleId[], octaves = 1): Figure[] =>
  ids.map((id) => on(id, shape, octaves));
const chords = (shape: Shape<{ chord: ChordId }>, ids: ChordId[], octaves = 1): Figure[] =>
  ids.map((id) => of(id, shape, octaves));

/** Ten figures for each tier, from narrow to wide, so that none comes twice even when all are in one key. */
export const PLAYERS: Programme = {
  scales: {
    0: (['five-notes', 'five-down', 'pivot', 'scale', 'falling'] as const).flatMap((shape) =>
      scales(shape, ['major', 'natural-minor']),
    ),
    1: [
      ...scales('scale', [
        'major-pentatonic',
        'minor-pentatonic',
        'major',
        'natural-minor',
        'harmonic-minor',
        'melodic-minor',
      ]),
      ...scales('falling', ['major-pentatonic', 'minor-pentatonic', 'major', 'harmonic-minor']),
    ],
    2: [
      ...scales('thirds', ['major', 'harmonic-minor']),
      ...scales('fours', ['major', 'natural-minor']),
      on('chromatic'),
      ...scales('scale', ['major-pentatonic', 'major', 'natural-minor', 'harmonic-minor', 'melodic-minor'], 2),
    ],
    3: [
      ...scales('sixths', ['major', 'harmonic-minor']),
      ...scales('scale', ['blues', 'whole-tone', 'gipsy'], 2),
      on('major', 'thirds', 2),
      on('major', 'fours', 2),
      ...scales('scale', ['major', 'harmonic-minor', 'melodic-minor'], 3),
    ],
  },
  arpeggio: {
    0: (['triad', 'alberti', 'open', 'arpeggio', 'falling'] as const).flatMap((shape) =>
      chords(shape, ['major', 'minor']),
    ),
    1: [
      ...(['alberti', 'arpeggio', 'falling'] as const).flatMap((shape) => chords(shape, ['major', 'minor'])),
      ...scales('cadence', ['major', 'harmonic-minor']),
      ...chords('inversions', ['major', 'minor']),
    ],
    2: [
      ...chords('arpeggio', ['7', 'dim7']),
      ...chords('arpeggio', ['major', 'minor', '7', 'dim7'], 2),
      ...chords('falling', ['major', 'minor', '7', 'dim7'], 2),
    ],
    3: [
      ...scales('two-five-one', ['major', 'harmonic-minor']),
      ...chords('arpeggio', ['maj7', 'm7', 'm7b5', 'aug'], 2),
      ...chords('arpeggio', ['major', 'minor', '7', 'dim7'], 3),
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

/** The opening takes four of the first tier's ten places. */
export const SINGERS: Programme = {
  scales: {
    0: [
      on('major', 'five-notes'),
      on('natural-minor', 'five-down'),
      on('natural-minor', 'five-notes'),
      on('major', 'pivot'),
      on('major', 'falling'),
      on('major'),
    ],
    1: PLAYERS.scales[1],
    2: [
      on('major', 'five-notes'),
      on('major', 'pivot'),
      ...scales('scale', ['major', 'harmonic-minor', 'chromatic']),
      on('major', 'fours'),
    ],
    3: [
      ...scales('scale', ['major', 'melodic-minor', 'minor-pentatonic', 'blues', 'whole-tone', 'gipsy']),
      ...scales('fours', ['major', 'natural-minor']),
      ...scales('thirds', ['major', 'harmonic-minor']),
    ],
  },
  arpeggio: {
    0: [
      of('minor', 'triad'),
      ...chords('alberti', ['major', 'minor']),
      of('major', 'open'),
      of('minor'),
      of('major', 'falling'),
    ],
    1: [
      ...chords('open', ['major', 'minor']),
      ...scales('cadence', ['major', 'harmonic-minor']),
      ...(['arpeggio', 'falling'] as const).flatMap((shape) => chords(shape, ['major', 'minor'])),
      ...chords('inversions', ['major', 'minor']),
    ],
    2: [of('minor'), on('major', 'cadence'), ...chords('arpeggio', ['7', 'dim7']), ...chords('falling', ['7', 'dim7'])],
    3: [
      ...(['arpeggio', 'falling'] as const).flatMap((shape) => chords(shape, ['maj7', 'm7', 'm7b5', 'aug'])),
      ...scales('two-five-one', ['major', 'harmonic-minor']),
    ],
  },
};
