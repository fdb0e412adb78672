import { type NotesPlayback, type PlaybackSettings, playNotes } from '@stavelight/shared/audio';
import type { Player } from '@stavelight/shared/notation';
import { output } from '@stavelight/shared/runtime';
import { useEffect, useRef, useState } from 'react';
import { useReadings, type Voice } from '../../common/singing/use-voice';
import type { TakePlan } from './plan-take';
import { type MarkedNote, Take, USUAL_DELAY_SECONDS } from './take';

export interface TakeRequest {
  plan: TakePlan;
  settings: PlaybackSettings;
  toleranceCents: number;
  /** Goes on to another take until it is stopped, or one is silent. */
  loops: boolean;
}

export interface Takes {
  /** `waiting` is for the microphone, and `cue` sounds the first note. */
  phase: 'idle' | 'waiting' | 'cue' | 'singing';
  take: Take | undefined;
  loops: boolean;
  /** Of the running take, as far as it has come, or else of the last one. */
  marked: MarkedNote[];
  /** The share of right notes in each take of this loop. */
  rounds: number[];
  start: (request: TakeRequest) => void;
  stop: () => void;
  clear: () => void;
}

const CUE_SECONDS = 1;

/** Runs takes: opens the microphone, gives the first note, counts in, and marks each note as it ends. */
export function useTakes(player: Player, voice: Voice): Takes {
  const [running, setRunning] = useState<{ phase: Takes['phase']; request: TakeRequest; take: Take }>();
  const [marked, setMarked] = useState<MarkedNote[]>([]);
  const [rounds, setRounds] = useState<number[]>([]);
  const delay = useRef(USUAL_DELAY_SECONDS);
  const lastWhole = useRef<MarkedNote[]>(undefined);
  const cue = useRef<NotesPlayback>(undefined);
  const { microphone } = voice;

  const prepare = (request: TakeRequest): void =>
    setRunning({ phase: 'waiting', request, take: new Take(request.plan, request.toleranceCents, delay.current) });

  const giveFirstNote = (request: TakeRequest, take: Take): void => {
    const { plan, settings } = request;
    player.configure(settings);
    player.setTimeline(plan.backing);
    player.rewind();
    const first = plan.targets
      .slice(0, 1)
      .map(({ midi }) => ({ midi: midi + 12 * plan.octave, startSeconds: 0, durationSeconds: CUE_SECONDS }));
    const sounding = playNotes(output, first, { a4Hz: settings.a4Hz });
    cue.current = sounding;
    setRunning({ phase: 'cue', request, take });
    // If the samples did not load, the player meets the same failure and reports it.
    void sounding.done
      .catch(() => 'ended')
      .then((outcome) => {
        if (outcome !== 'ended') return;
        player.play();
        setRunning({ phase: 'singing', request, take });
      });
  };

  const finish = (take: Take): void => {
    take.finish();
    delay.current = take.delay;
    // A loop is stopped part of the way through a round, and then the last whole one says more.
    if (take.isOver()) lastWhole.current = take.marked;
    setMarked(lastWhole.current ?? take.marked);
  };

  const stop = (): void => {
    cue.current?.stop();
    player.pause();
    if (!microphone.problem) microphone.stop();
    if (running?.phase === 'singing') finish(running.take);
    setRunning(undefined);
  };

  useReadings(voice, (point) => {
    if (!running || running.phase === 'cue') return;
    const { phase, request, take } = running;
    if (phase === 'waiting') return giveFirstNote(request, take);
    take.push(point, player.position());
    const { status } = player.getState();
    if (status === 'paused' || (status === 'idle' && take.points.length === 0)) return stop();
    if (!take.isOver()) return take.marked.length > 0 ? setMarked(take.marked) : undefined;
    if (!request.loops || take.points.every(({ midi }) => midi === undefined)) return stop();
    finish(take);
    setRounds([...rounds, take.marked.filter(({ mark }) => mark === 'right').length / take.marked.length]);
    return prepare(request);
  });

  // The microphone was refused or unplugged.
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the music has to stop too, which rendering cannot do
    if (running && microphone.status === 'off') stop();
  });
  useEffect(() => () => cue.current?.stop(), []);

  const clear = (): void => {
    lastWhole.current = undefined;
    setMarked([]);
    setRounds([]);
  };
  return {
    phase: running?.phase ?? 'idle',
    take: running?.take,
    loops: running?.request.loops ?? false,
    marked,
    rounds,
    stop,
    clear,
    start(request) {
      player.pause();
      clear();
      microphone.start();
      prepare(request);
    },
  };
}
