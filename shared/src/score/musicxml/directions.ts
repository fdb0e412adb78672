import { parseChordSymbol } from '../chord-symbol';
import { noteValue } from '../duration';
import { toNumber } from '../fraction';
import type { Bar, ScoreEvent, Tempo } from '../model';
import { QUARTER } from '../resolve';
import { typeName } from './note';
import { element, textElement, type XmlChild, type XmlElement } from './xml';

/** What is printed around an event, to be written just before it. */
export function eventDirections({ dynamic, words, chordSymbol }: ScoreEvent, staff: number): XmlChild {
  return [
    dynamic && direction('below', staff, [element('dynamics', {}, element(dynamic))]),
    words ? direction('above', staff, [textElement('words', words)]) : undefined,
    chordSymbol ? harmony(chordSymbol, staff) : undefined,
  ];
}

export function openingDirections(bar: Bar, tempo: Tempo | undefined): XmlChild {
  return [
    bar.segno && direction('above', 1, [element('segno')], { segno: 'segno' }),
    bar.coda && direction('above', 1, [element('coda')], { coda: 'coda' }),
    tempo && tempoDirection(tempo),
  ];
}

export function closingDirections({ fine, toCoda, jump }: Bar): XmlChild {
  const instruction = (words: string, sound: Record<string, string>): XmlElement =>
    direction('above', 1, [textElement('words', words, { justify: 'right' })], sound);
  return [
    fine && instruction('Fine', { fine: 'yes' }),
    toCoda && instruction('To Coda', { tocoda: 'coda' }),
    jump === 'da-capo' && instruction('D.C.', { dacapo: 'yes' }),
    jump === 'dal-segno' && instruction('D.S.', { dalsegno: 'segno' }),
  ];
}

/** MusicXML names the way the notes are moved on the page, so 8va is a shift down. */
export function octaveShift(octaves: number, end: 'start' | 'stop', staff: number, number: number): XmlElement {
  const type = end === 'stop' ? 'stop' : octaves > 0 ? 'down' : 'up';
  const shift = element('octave-shift', { type, number, size: 7 * Math.abs(octaves) + 1 });
  return direction(octaves > 0 ? 'above' : 'below', staff, [shift]);
}

function tempoDirection({ bpm, beat = QUARTER, text, implied }: Tempo): XmlElement {
  const quartersPerMinute = Math.round(400 * bpm * toNumber(beat)) / 100;
  const value = noteValue(beat);
  const metronome = element(
    'metronome',
    {},
    textElement('beat-unit', typeName(value ? beat : QUARTER)),
    Array.from({ length: value?.dots ?? 0 }, () => element('beat-unit-dot')),
    textElement('per-minute', value ? bpm : quartersPerMinute),
  );
  const types = text ? [textElement('words', text), ...(implied ? [] : [metronome])] : [metronome];
  return direction('above', 1, types, { tempo: String(quartersPerMinute) });
}

function direction(placement: string, staff: number, types: XmlElement[], sound?: Record<string, string>): XmlElement {
  return element(
    'direction',
    { placement },
    types.map((type) => element('direction-type', {}, type)),
    textElement('staff', staff),
    sound && element('sound', sound),
  );
}

const CHORD_KINDS = new Map(
  Object.entries({
    major: ['', 'maj', 'M'],
    minor: ['m', 'min', '-'],
    augmented: ['aug', '+'],
    diminished: ['dim', '°', 'o'],
    dominant: ['7'],
    'major-seventh': ['maj7', 'Maj7', 'M7', 'Δ', 'Δ7'],
    'minor-seventh': ['m7', 'min7', '-7'],
    'diminished-seventh': ['dim7', '°7', 'o7'],
    'augmented-seventh': ['aug7', '+7', '7#5'],
    'half-diminished': ['m7b5', 'ø', 'ø7'],
    'major-minor': ['mMaj7', 'm(maj7)'],
    'major-sixth': ['6'],
    'minor-sixth': ['m6'],
    'dominant-ninth': ['9'],
    'major-ninth': ['maj9'],
    'minor-ninth': ['m9'],
    'dominant-11th': ['11'],
    'minor-11th': ['m11'],
    'dominant-13th': ['13'],
    'suspended-second': ['sus2'],
    'suspended-fourth': ['sus4', 'sus'],
    power: ['5'],
  }).flatMap(([kind, suffixes]) => suffixes.map((suffix) => [suffix, kind] as const)),
);

function harmony(text: string, staff: number): XmlElement {
  const chord = parseChordSymbol(text);
  if (!chord) return direction('above', staff, [textElement('words', text)]);
  const note = (name: 'root' | 'bass', { step, alter }: typeof chord.root): XmlElement =>
    element(name, {}, textElement(`${name}-step`, step), alter !== 0 && textElement(`${name}-alter`, alter));
  return element(
    'harmony',
    {},
    note('root', chord.root),
    textElement('kind', CHORD_KINDS.get(chord.suffix) ?? 'other', { text: chord.suffix }),
    chord.bass && note('bass', chord.bass),
    textElement('staff', staff),
  );
}
