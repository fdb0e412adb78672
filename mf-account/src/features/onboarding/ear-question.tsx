import { readAbc } from '@stavelight/shared/abc-reader';
import { inSequence, type NotesPlayback, playNotes, type SimpleNote } from '@stavelight/shared/audio';
import { output, useDevice } from '@stavelight/shared/runtime';
import { toTimeline } from '@stavelight/shared/score';
import { Alert, Button, type KeyMark, PianoKeys } from '@stavelight/shared/ui';
import { AudioLines, Play } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type AnswerProps, QuizChoices } from './choices';
import styles from './onboarding.module.css';

type Status = 'idle' | 'playing' | 'failed';

const KEY_SECONDS = 0.8;

export default function EarQuestion({ abc, ...answering }: AnswerProps & { abc: string }): ReactElement {
  const { t } = useTranslation('account');
  const { step, chosen } = answering;
  const notes = useMemo(() => notesOf(abc, step.transposition ?? 0), [abc, step.transposition]);
  const { status, play } = useSound(notes);
  const correct = step.options.find((option) => option.is_correct);

  return (
    <>
      <Button
        size="lg"
        icon={status === 'playing' ? AudioLines : Play}
        className={styles.play}
        onClick={() => play(notes)}
      >
        {t('survey.ear.play')}
      </Button>
      {status === 'failed' && (
        <Alert tone="error">{t(output.isSupported() ? 'survey.ear.failed' : 'survey.ear.unsupported')}</Alert>
      )}
      {step.input_type === 'piano_keyboard' ? (
        <PianoAnswer {...answering} onSound={(midi) => play(inSequence([midi], KEY_SECONDS))} />
      ) : (
        <QuizChoices {...answering} />
      )}
      <p role="status" className={styles.verdict}>
        {chosen[0] && t(chosen[0].is_correct ? 'survey.ear.right' : 'survey.ear.wrong', { answer: correct?.label })}
      </p>
    </>
  );
}

/** The keys go on sounding after the answer, so that it can be compared with the question. */
function PianoAnswer({
  step,
  chosen,
  onChange,
  onSound,
}: AnswerProps & { onSound: (midi: number) => void }): ReactElement {
  const { t } = useTranslation('account');
  const midis = step.options.map(({ midi_value }) => midi_value ?? 0);
  const optionAt = (midi: number) => step.options.find(({ midi_value }) => midi_value === midi);
  const marked = chosen.length > 0 ? [...chosen, ...step.options.filter((option) => option.is_correct)] : [];
  return (
    <PianoKeys
      label={t('survey.ear.keys')}
      low={Math.min(...midis)}
      high={Math.max(...midis)}
      marks={marked.map(
        (option): KeyMark => ({ midi: option.midi_value ?? 0, tone: option.is_correct ? 'right' : 'wrong' }),
      )}
      isEnabled={(midi) => midis.includes(midi)}
      keyLabel={(midi) => optionAt(midi)?.value}
      onPress={(midi) => {
        const option = optionAt(midi);
        onSound(midi);
        if (option && chosen.length === 0) onChange([option]);
      }}
    />
  );
}

function notesOf(abc: string, semitones: number): SimpleNote[] {
  const reading = readAbc(abc);
  if (!reading.ok) throw new Error('The music of a survey question cannot be read.');
  return toTimeline(reading.score).notes.map((note) => ({ ...note, midi: note.midi + semitones }));
}

/** Plays `first` at once, and falls silent when the question is left. */
function useSound(first: SimpleNote[]): { status: Status; play: (notes: SimpleNote[]) => void } {
  const [status, setStatus] = useState<Status>('idle');
  const current = useRef<NotesPlayback>(undefined);

  const play = useCallback((notes: SimpleNote[]): void => {
    const playback = playNotes(output, notes, { a4Hz: useDevice.getState().a4Hz });
    const report = (news: Status) => () => current.current === playback && setStatus(news);
    current.current = playback;
    playback.started
      .then(report('playing'))
      .then(() => playback.done)
      .then(report('idle'), report('failed'));
  }, []);

  useEffect(() => {
    play(first);
    return () => current.current?.stop();
  }, [play, first]);
  return { status, play };
}
