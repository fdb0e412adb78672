import {
  type Lyric,
  neighbourSpot,
  placedAt,
  type Score,
  type Spot,
  setChordSymbol,
  setSyllable,
} from '@stavelight/shared/score';
import { Button, Field } from '@stavelight/shared/ui';
import { Plus } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeSpot } from '../pointing/describe-spot';
import styles from './dialogs.module.css';
import { FormDialog, type SpotDialogProps } from './form-dialog';

const MAX_VERSES = 12;
const MAX_LENGTH = 60;

/** The syllables and the chord symbol of a note, and then of the next. */
export function WordsDialog({ score, spot, actions, onClose }: SpotDialogProps): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const event = placedAt(score, spot.address)?.event;
  const lyrics = event?.kind === 'note' ? (event.lyrics ?? []) : [];
  const [verses, setVerses] = useState(() => versesOf(score, spot));
  /** By verse, and the chord symbol under 0. Only what was changed. */
  const [typed, setTyped] = useState<Record<number, string>>({});
  const lastField = useRef<HTMLInputElement>(null);
  const lyricOf = (verse: number): Lyric | undefined => lyrics.find((lyric) => lyric.verse === verse);

  const apply = (): void =>
    actions.run({
      run: (before, at) =>
        Object.entries(typed).reduce((changed, [name, text]) => {
          const verse = Number(name);
          return (verse === 0 ? setChordSymbol(changed, at, text) : setSyllable(changed, at, toLyric(verse, text)))
            .score;
        }, before),
    });
  const goOn = (): void => {
    apply();
    setTyped({});
    actions.pick(nextNote(score, spot));
    lastField.current?.focus();
    requestAnimationFrame(() => lastField.current?.select());
  };
  const field = (verse: number, label: string, stored: string, hint?: string): ReactElement => (
    <Field
      key={verse}
      {...{ label, hint }}
      data-autofocus={verse === 1 || event?.kind !== 'note' || undefined}
      value={typed[verse] ?? stored}
      maxLength={MAX_LENGTH}
      autoCapitalize="none"
      autoComplete="off"
      spellCheck={false}
      onFocus={({ currentTarget }) => {
        lastField.current = currentTarget;
        currentTarget.select();
      }}
      onChange={({ currentTarget }) => setTyped({ ...typed, [verse]: currentTarget.value })}
    />
  );

  return (
    <FormDialog
      title={t('editor.words.title')}
      description={describeSpot(t, score, spot, i18n.language)}
      secondAction={<Button onClick={goOn}>{t('editor.palette.next')}</Button>}
      onApply={apply}
      onClose={onClose}
    >
      {event?.kind === 'note' && (
        <>
          {Array.from({ length: verses }, (_, index) => {
            const label = verses === 1 ? t('editor.words.syllable') : t('editor.words.verse', { verse: index + 1 });
            return field(
              index + 1,
              label,
              toText(lyricOf(index + 1)),
              index === verses - 1 ? t('editor.words.hint') : undefined,
            );
          })}
          {verses < MAX_VERSES && (
            <Button
              size="sm"
              variant="ghost"
              icon={Plus}
              className={styles.aside}
              onClick={() => setVerses(verses + 1)}
            >
              {t('editor.words.add-verse')}
            </Button>
          )}
        </>
      )}
      {field(0, t('editor.words.chord'), event?.chordSymbol ?? '')}
    </FormDialog>
  );
}

function versesOf({ parts }: Score, { address }: Spot): number {
  const measures = parts[address.part]?.staves[address.staff]?.measures ?? [];
  const events = measures.flatMap(({ voices }) => voices).flatMap((voice) => voice.events);
  const lyrics = events.flatMap((event) => (event.kind === 'note' && event.lyrics) || []);
  return Math.min(
    MAX_VERSES,
    lyrics.reduce((most, { verse }) => Math.max(most, verse), 1),
  );
}

/** Words pass over rests and over the second note of a tie. */
function nextNote(score: Score, from: Spot): Spot {
  for (
    let spot = from, next = neighbourSpot(score, spot, 1);
    next !== spot;
    spot = next, next = neighbourSpot(score, spot, 1)
  ) {
    const placed = placedAt(score, next.address);
    if (placed?.event.kind === 'note' && placed.tiedFrom.size === 0) return next;
  }
  return from;
}

function toText(lyric: Lyric | undefined): string {
  return lyric ? lyric.text + (lyric.hyphen ? '-' : '') + (lyric.extend ? '_' : '') : '';
}

function toLyric(verse: number, typed: string): Lyric {
  const [, text = '', signs = ''] = /^(.*?)([-_\s]*)$/s.exec(typed) ?? [];
  return { verse, text, hyphen: signs.includes('-'), extend: signs.includes('_') };
}
