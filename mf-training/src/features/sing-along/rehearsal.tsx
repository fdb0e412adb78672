import { useWakeLock } from '@stavelight/shared/audio';
import { StaffView, usePlayerState } from '@stavelight/shared/notation';
import { useSession } from '@stavelight/shared/runtime';
import type { Score } from '@stavelight/shared/score';
import { Button, ButtonLink, IconButton } from '@stavelight/shared/ui';
import { Ear, Mic, Play, SlidersHorizontal, Square } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { testPath } from '../../common/addresses';
import { VoiceDialog } from '../../common/singing/voice-dialog';
import { SoundFailure } from '../../common/sound-failure';
import { MusicStand } from './music-stand';
import { fadeOthers, noteColours } from './note-colours';
import { OptionsDialog } from './options-dialog';
import { PassagePicker } from './passage-picker';
import styles from './rehearsal.module.css';
import { TakeResult } from './take-result';
import { TakeTrace } from './take-trace';
import { usePracticeTime } from './use-practice-time';
import { useRehearsal } from './use-rehearsal';

export function Rehearsal({
  sheetId,
  title,
  written,
}: {
  sheetId: string;
  title: string;
  written: Score;
}): ReactElement {
  const { t } = useTranslation('training');
  const rehearsal = useRehearsal(sheetId, written);
  const { resolved, timeline, player, voice, takes, passage, options, hasNotes } = rehearsal;
  const { status, failed, countIn } = usePlayerState(player);
  const level = useSession(({ user }) => user?.starting_level ?? 'easy');
  const [showsOptions, setShowsOptions] = useState(false);
  const isSinging = takes.phase !== 'idle';
  const isListening = !isSinging && (status === 'playing' || status === 'preparing');
  const isBusy = isSinging || isListening;
  usePracticeTime(status === 'playing' || (isSinging && voice.microphone.status === 'on'));
  useWakeLock(isBusy);

  const faded = useMemo(() => fadeOthers(resolved, timeline, passage.lineId), [resolved, timeline, passage.lineId]);
  const colours = useMemo(
    () => new Map([...faded, ...noteColours(resolved, takes.marked)]),
    [faded, resolved, takes.marked],
  );
  const isExcerpt = passage.bars.to - passage.bars.from < written.bars.length;
  const lastRound = takes.rounds.at(-1);

  const report = takes.take ? (
    <>
      <TakeTrace voice={voice} take={takes.take}>
        {takes.phase !== 'singing'
          ? t('sing-along.first-note')
          : countIn > 0 && <span className={styles.count}>{countIn}</span>}
      </TakeTrace>
      {takes.loops && (
        <p role="status" className={styles.hint}>
          {t(lastRound === undefined ? 'sing-along.looping' : 'sing-along.round', {
            round: takes.rounds.length,
            percent: Math.round(100 * (lastRound ?? 0)),
          })}
        </p>
      )}
    </>
  ) : takes.marked.length > 0 ? (
    <TakeResult resolved={resolved} marked={takes.marked} onLoop={rehearsal.sing} />
  ) : (
    <p className={styles.hint}>
      {t(hasNotes ? `sing-along.hint.${options.hasHeadphones ? 'headphones' : 'speakers'}` : 'sing-along.only-rests')}
    </p>
  );

  return (
    <MusicStand
      head={
        <>
          <header className={styles.header}>
            <h1>{title}</h1>
            <ButtonLink
              size="sm"
              variant="ghost"
              icon={Ear}
              to={testPath('ear', { category: 'intervals', level, sheet_id: sheetId, line: passage.lineId })}
            >
              {t('sing-along.ear-test')}
            </ButtonLink>
          </header>
          <PassagePicker
            {...{ resolved, passage }}
            lines={timeline.lines}
            disabled={isBusy}
            onChange={rehearsal.choose}
          />
        </>
      }
      dock={
        <>
          {failed && <SoundFailure />}
          {report}
          <div className={styles.actions}>
            <IconButton
              icon={SlidersHorizontal}
              label={t('practice.settings.title')}
              disabled={isBusy}
              onClick={() => setShowsOptions(true)}
            />
            <Button
              icon={isListening ? Square : Play}
              disabled={isSinging}
              onClick={isListening ? () => player.pause() : rehearsal.listen}
            >
              {t(isListening ? 'sing-along.stop' : 'sing-along.listen')}
            </Button>
            <Button
              variant="primary"
              icon={isSinging ? Square : Mic}
              disabled={!hasNotes}
              onClick={isSinging ? takes.stop : () => rehearsal.sing()}
            >
              {t(isSinging ? 'sing-along.stop' : 'sing-along.sing')}
            </Button>
          </div>
          {showsOptions && (
            <OptionsDialog options={options} onChange={rehearsal.change} onClose={() => setShowsOptions(false)} />
          )}
          <VoiceDialog voice={voice} />
        </>
      }
    >
      {/* A tap must not seek: the marks are timed from the start of the take. */}
      <StaffView
        score={resolved.score}
        player={player}
        loop={isExcerpt ? passage.bars : undefined}
        noteColors={colours}
        onTapBar={() => undefined}
      />
    </MusicStand>
  );
}
