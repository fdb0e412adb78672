// Judges sounds and spellings from the listed formulas alone, without the code that makes the questions.
import expected from '../../../theory/fixtures/expected.json';

type Topic = 'intervals' | 'scales' | 'chords';
/** Letters and semitones above C0, or above another note. */
type Place = [letters: number, semitones: number];

const LETTERS = 'CDEFGAB';
const MAJOR = [0, 2, 4, 5, 7, 9, 11];

function place(letters: number, signs: string): Place {
  const alter = signs.split('#').length - signs.split('b').length;
  return [letters, 12 * Math.floor(letters / 7) + (MAJOR[letters % 7] as number) + alter];
}
const ofNote = (name: string): Place => place(7 * Number(name.at(-1)) + LETTERS.indexOf(name.charAt(0)), name.slice(1));
const ofDegree = (degree: string): Place => place(Number(degree.replace(/\D/g, '')) - 1, degree);
const between = (from: Place, to: Place): Place => [to[0] - from[0], to[1] - from[1]];
const mod = (value: number, size: number): number => ((value % size) + size) % size;
const asSet = (values: (string | number)[]): string => [...new Set(values.map(String))].sort().join();

const formulas = (kind: 'scale' | 'chord'): Map<string, Place[]> =>
  new Map(expected.formulas.flatMap((row) => (row[kind] ? [[row[kind], row.degrees.split(' ').map(ofDegree)]] : [])));
const [SCALES, CHORDS] = [formulas('scale'), formulas('chord')];
const INTERVALS = expected.intervals.filter(({ root }) => root === 'C4');

/** Up, down, and up and down. */
function runsOf(name: string): Place[][] {
  const up = SCALES.get(name) ?? [];
  const down = (SCALES.get(name === 'Melodic Minor' ? 'Natural Minor' : name) ?? []).toReversed();
  return [up, down, [...up, ...down.slice(1)]];
}

/** Every name that a listener could rightly give these notes. Only major and minor chords may be inverted. */
export function namesFitting(topic: Topic, midi: number[]): string[] {
  const low = Math.min(...midi);
  if (topic === 'intervals')
    return INTERVALS.filter(({ semitones }) => semitones === Math.max(...midi) - low).map((row) => row.interval);
  if (topic === 'scales') {
    return [...SCALES.keys()].filter((name) =>
      runsOf(name).some((run) => run.map(([, semitones]) => low + semitones).join() === midi.join()),
    );
  }
  const heard = asSet(midi.map((note) => note % 12));
  return [...CHORDS]
    .filter(([name, degrees]) =>
      (['Major', 'Minor'].includes(name) ? midi : [low]).some(
        (root) => asSet(degrees.map(([, semitones]) => (root + semitones) % 12)) === heard,
      ),
    )
    .map(([name]) => name);
}

/** Whether each note has the letter and accidental that the formula gives it. */
export function listedSpelling(topic: Topic, name: string, notes: string[]): boolean {
  const places = notes.map(ofNote);
  const low = places.reduce((a, b) => (b[1] < a[1] ? b : a));
  if (topic === 'intervals') {
    const above = INTERVALS.find(({ interval }) => interval === name)?.above ?? '';
    const high = places.reduce((a, b) => (b[1] > a[1] ? b : a));
    return between(low, high).join() === between(ofNote('C4'), ofNote(above)).join();
  }
  if (topic === 'chords') {
    const inOctave = (list: Place[]): string =>
      asSet(list.map(([letters, semitones]) => `${mod(letters, 7)} ${mod(semitones, 12)}`));
    return places.some(
      (root) => inOctave(places.map((note) => between(root, note))) === inOctave(CHORDS.get(name) ?? []),
    );
  }
  // The list allows these scales any letters without double accidentals, and the blue note a raised fourth.
  const isFree = (semitones: number): boolean =>
    ['Chromatic', 'Whole-tone'].includes(name) || (name === 'Blues' && semitones === 6);
  return runsOf(name).some(
    (run) =>
      run.length === places.length &&
      run.every(([letters, semitones], index) => {
        const found = between(low, places[index] as Place);
        return (
          found[1] === semitones && (isFree(semitones) ? !/##|bb/.test(notes[index] as string) : found[0] === letters)
        );
      }),
  );
}
