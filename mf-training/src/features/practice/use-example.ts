import { type PlaybackSettings, useMetronome } from '@stavelight/shared/audio';
import { type Performer, semitonesToSound } from '@stavelight/shared/contract';
import { Player, usePlayerState } from '@stavelight/shared/notation';
import { output, useDevice } from '@stavelight/shared/runtime';
import { type Score, toTimeline } from '@stavelight/shared/score';
import { instrumentById, PIANO } from '@stavelight/shared/theory';
import { useEffect, useMemo, useState } from 'react';

export interface ExampleOptions {
  score: Score;
  performer: Performer;
  bpm: number;
  loops: boolean;
  hasMetronome: boolean;
  isPaused: boolean;
}

const FOUR_FOUR = ['accent', 'beat', 'beat', 'beat'] as const;

/** Plays the exercise. The metronome runs by itself too, and hands over to the player's own clicks while that plays. */
export function useExample({ score, performer, bpm, loops, hasMetronome, isPaused }: ExampleOptions): {
  player: Player;
  isPlaying: boolean;
  hasFailed: boolean;
} {
  const a4Hz = useDevice((device) => device.a4Hz);
  const timeline = useMemo(() => toTimeline(score), [score]);
  const settings = useMemo(
    (): PlaybackSettings => ({
      speed: bpm / timeline.tempo.bpm,
      transposition: semitonesToSound(performer),
      instrument: ('instrument' in performer && instrumentById(performer.instrument)) || PIANO,
      a4Hz,
      metronome: hasMetronome,
      // A singer is led in by the chord.
      countIn: 'instrument' in performer,
      ...(loops && { loop: { from: 0, to: timeline.bars.length }, loopCountIn: 'instrument' in performer }),
    }),
    [bpm, timeline, performer, a4Hz, hasMetronome, loops],
  );
  const [player] = useState(() => new Player(output, timeline, settings));
  // Another exercise starts from its beginning, and goes on playing if the last one was.
  useEffect(() => {
    if (player.timeline === timeline) return;
    const wasPlaying = player.getState().status === 'playing';
    player.pause();
    player.setTimeline(timeline);
    if (player.position() > 0) player.rewind();
    if (wasPlaying) player.play();
  }, [player, timeline]);
  useEffect(() => player.configure(settings), [player, settings]);
  useEffect(() => () => player.dispose(), [player]);
  useEffect(() => {
    if (isPaused) player.pause();
  }, [player, isPaused]);

  const { status, failed } = usePlayerState(player);
  const isPlaying = status === 'playing' || status === 'preparing';
  const { start, stop } = useMetronome(output, { bpm, accents: [...FOUR_FOUR] }, { accompany: true });
  const clicksAlone = hasMetronome && !isPlaying && !isPaused;
  useEffect(() => (clicksAlone ? start() : stop()), [clicksAlone, start, stop]);

  return { player, isPlaying, hasFailed: failed };
}
