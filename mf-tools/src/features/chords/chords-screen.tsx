import { CHORDS, type ChordId, chordById, invertChord, type Pitch, spellChord } from '@stavelight/shared/theory';
import { Choice } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Calculator } from '../../common/calculator/calculator';
import { type Figure, type Match, withSigns } from '../../common/calculator/figure';
import { MIDDLE_C, pickable, RootPicker } from '../../common/calculator/root-picker';
import { useNoteNames } from '../../common/note-names';
import { Pick } from '../../common/pick';
import { type FoundChord, identifyChords } from './identify-chords';

type Chord = Omit<FoundChord, 'lacksFifth'>;

export function ChordsScreen(): ReactElement {
  const { t } = useTranslation('tools');
  const names = useNoteNames();
  const [chord, setChord] = useState<Chord>({ root: MIDDLE_C, id: 'major', inversion: 0 });

  function symbolOf({ root, id, inversion }: Chord): string {
    const bass = inversion > 0 ? `/${names.note(spellChord(root, id)[inversion] as Pitch)}` : '';
    return names.note(root) + withSigns(chordById(id).suffix) + bass;
  }
  const factsOf = ({ id, inversion }: Chord): string[] => [
    t(`chords.names.${id}`),
    t(`chords.inversions.${inversion}`),
  ];

  const rootPosition = spellChord(chord.root, chord.id);
  const notes = invertChord(rootPosition, chord.inversion);
  const inRootPosition = (note: Pitch): Pitch =>
    rootPosition.find(({ step, alter }) => step === note.step && alter === note.alter) ?? note;
  const degrees = chordById(chord.id).degrees.split(' ');
  const rootName = names.note(chord.root);
  const hasGermanName = (names.isGerman || names.addsGerman) && (chord.id === 'major' || chord.id === 'minor');
  const figure: Figure = {
    title: symbolOf(chord),
    facts: [
      ...(hasGermanName ? [t(`chords.german.${chord.id}`, { major: rootName, minor: rootName.toLowerCase() })] : []),
      // In German, "C-Dur" has just said what "Dur" would.
      ...factsOf(chord).slice(hasGermanName && names.isGerman ? 1 : 0),
    ],
    notes,
    degrees: notes.map((note) => degrees[rootPosition.indexOf(inRootPosition(note))] ?? ''),
    endsTogether: true,
  };

  const identify = (midis: number[]): Match[] =>
    identifyChords(midis).map(({ lacksFifth, ...found }) => ({
      title: symbolOf(found),
      detail: [...factsOf(found), ...(lacksFifth ? [t('chords.no-fifth')] : [])].join(' · '),
      spelling: spellChord(found.root, found.id),
      select: () => setChord({ ...found, root: pickable(found.root) }),
    }));

  function setType(id: ChordId): void {
    const hasInversion = chord.inversion < spellChord(chord.root, id).length;
    setChord({ ...chord, id, inversion: hasInversion ? chord.inversion : 0 });
  }

  return (
    <Calculator
      topic="chords"
      keyCount={{ min: 3, max: 10 }}
      {...{ figure, identify }}
      options={
        <Choice
          label={t('chords.inversion')}
          options={rootPosition.map((_, value) => ({
            value,
            label: t(`chords.short-inversions.${value}`),
          }))}
          value={chord.inversion}
          onChange={(inversion) => setChord({ ...chord, inversion })}
        />
      }
    >
      <Pick
        label={t('chords.label')}
        values={CHORDS.map(({ id }) => id)}
        value={chord.id}
        text={(id) => `${t(`chords.names.${id}`)} (${symbolOf({ root: chord.root, id, inversion: 0 })})`}
        onChange={setType}
      />
      <RootPicker root={chord.root} onChange={(root) => setChord({ ...chord, root })} />
    </Calculator>
  );
}
