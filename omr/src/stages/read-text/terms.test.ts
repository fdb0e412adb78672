import { expect, test } from 'vitest';
import { isChordName, toEnglish } from './place/chord-names';
import { bpmOf, isDirection, respell } from './terms';

test('tempo words come in the order that musicians know', () => {
  const headings = [
    'Grave',
    'Sehr langsam',
    'Adagio',
    'Andante',
    'Nicht schnell',
    'Modéré',
    'Allegro ma non troppo',
    'Allegro',
    'Allegro molto',
    'Presto',
  ];
  const speeds = headings.map((heading) => bpmOf(heading) ?? NaN);
  expect(speeds).toEqual([...new Set(speeds)].sort((a, b) => a - b));
  expect(speeds.every((bpm) => bpm >= 40 && bpm <= 200)).toBe(true);
});

test('a relative tempo, or none, sets no speed', () => {
  expect(['Più lento', 'a tempo', 'dolce'].map(bpmOf)).toEqual([undefined, undefined, undefined]);
});

test('directions are told from words that are sung', () => {
  expect(
    ['poco a poco cresc.', 'cre - scen - do', 'una corda', 'dol - ce a - mor mio', 'a la'].map(isDirection),
  ).toEqual([true, true, true, false, false]);
});

test('chord symbols are told from words', () => {
  expect(['F♯m7♭5', 'Bb/D', 'C6/9', 'G7(#9)', 'N.C.'].filter((name) => !isChordName(name))).toEqual([]);
  expect(['Amen', 'Be', 'Coda', 'Fine', 'mf'].filter(isChordName)).toEqual([]);
});

test('German chord names are respelt, and B is flat only beside them', () => {
  expect(toEnglish(['H7', 'B', 'fis', 'Es', 'Esus4', 'a', 'G/h'])).toEqual([
    'B7',
    'Bb',
    'F#m',
    'Eb',
    'Esus4',
    'Am',
    'G/B',
  ]);
  expect(toEnglish(['B', 'B♭m', 'Asus2'])).toEqual(['B', 'Bbm', 'Asus2']);
});

test('a misread term is put right, and other words are left alone', () => {
  expect(['Alle-rro assai', 'Larhetto', 'pocorit.', 'pdolce', 'Moonlight'].map(respell)).toEqual([
    'Allegro assai',
    'Larghetto',
    'poco rit.',
    'p dolce',
    'Moonlight',
  ]);
});
