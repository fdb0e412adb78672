import { mixLines } from '@stavelight/shared/audio';
import { usePlayerState, watchPosition } from '@stavelight/shared/notation';
import { idsOf } from '@stavelight/shared/score';
import { pitchLabelIn, spellMidi } from '@stavelight/shared/theory';
import { type KeyMark, PianoKeys } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rehearsal } from '../use-rehearsal';
import { keyboardRange } from './keyboard-range';
import styles from './play-bar.module.css';

/** A key comes up this much early, so that a repeated note can be seen to be struck again. */
const LIFT_SECONDS = 0.04;

/** The keys of what is heard, with the reader's own part in the stronger colour. */
export function PianoPicture({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const { player, timeline, playback, settings } = rehearsal;
  const { transposition } = usePlayerState(player);
  const { low, high } = useMemo(
    () => keyboardRange(timeline.notes.map(({ midi }) => midi + transposition)),
    [timeline, transposition],
  );
  const [marks, setMarks] = useState<KeyMark[]>([]);

  const { myPart } = settings;
  useEffect(() => {
    const sounds = mixLines(timeline.lines, playback);
    const mine = new Set(timeline.lines.flatMap((line) => (myPart && idsOf(line).includes(myPart) ? line.id : [])));
    const shown = timeline.notes.filter(({ lines }) => lines.some((id) => mine.has(id) || sounds.get(id)?.gain));
    return watchPosition(player, (position) => {
      const { status, countIn } = player.getState();
      const at = status === 'idle' || countIn > 0 ? -1 : position + 1e-6;
      const now = shown
        .filter(
          ({ startSeconds, durationSeconds }) =>
            startSeconds <= at && at < startSeconds + durationSeconds - LIFT_SECONDS,
        )
        .map(
          ({ midi, lines }): KeyMark => ({
            midi: midi + transposition,
            tone: !myPart || lines.some((id) => mine.has(id)) ? 'sounding' : 'lit',
          }),
        )
        .sort((a, b) => Number(a.tone === 'sounding') - Number(b.tone === 'sounding'));
      setMarks((was) => (JSON.stringify(was) === JSON.stringify(now) ? was : now));
    });
  }, [player, timeline, playback, myPart, transposition]);

  const [from, to] = [low, high].map((midi) => pitchLabelIn(spellMidi(midi), i18n.language));
  return (
    <PianoKeys label={t('viewer.view.piano-label', { from, to })} {...{ low, high, marks }} className={styles.piano} />
  );
}
