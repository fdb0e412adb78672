import type { PlaybackSettings } from '@stavelight/shared/audio';
import { Player } from '@stavelight/shared/notation';
import { output, useDevice } from '@stavelight/shared/runtime';
import {
  type BarRange,
  type ResolvedScore,
  resolveScore,
  type Score,
  type Timeline,
  toTimeline,
  transpose,
} from '@stavelight/shared/score';
import { type MidiRange, midiToHz, PIANO } from '@stavelight/shared/theory';
import { useEffect, useMemo, useState } from 'react';
import { useVoice, type Voice } from '../../common/singing/use-voice';
import { useVoiceRange } from '../../common/singing/use-voice-range';
import { median } from '../../common/singing/voice-centre';
import { type Options, recall, remember, TOLERANCE_CENTS } from './options';
import type { Passage } from './passage-picker';
import { planTake } from './plan-take';
import { type Takes, useTakes } from './use-takes';

export interface RehearsalState {
  resolved: ResolvedScore;
  timeline: Timeline;
  player: Player;
  voice: Voice;
  takes: Takes;
  passage: Passage;
  options: Options;
  /** Whether the part has anything to sing in the chosen bars. */
  hasNotes: boolean;
  choose: (passage: Passage) => void;
  change: (changes: Partial<Options>) => void;
  listen: () => void;
  /** With bars, loops them. */
  sing: (bars?: BarRange) => void;
}

const LOW_C = 36;

export function useRehearsal(sheetId: string, written: Score): RehearsalState {
  const { range, isChosen } = useVoiceRange();
  const singer = isChosen ? range : undefined;
  const a4Hz = useDevice((device) => device.a4Hz);
  const [first] = useState(() => firstChoices(sheetId, written, singer));
  const [{ lineId, bars }, setPassage] = useState(first.passage);
  const [options, setOptions] = useState(first.options);
  const { transposition, speedPercent, hasHeadphones, hearsOwnPart, hasMetronome, isStrict } = options;
  const { resolved, timeline } = useMemo(() => {
    const score = transpose(written, transposition);
    return { resolved: resolveScore(score), timeline: toTimeline(score) };
  }, [written, transposition]);

  const speed = speedPercent / 100;
  const planFor = (span: BarRange) =>
    planTake(timeline, { lineId, bars: span, speed, hasHeadphones, hearsOwnPart, voice: singer });
  const settingsFor = (loop: BarRange): PlaybackSettings => {
    const round = { speed, transposition: 0 };
    return { ...round, rounds: [round], instrument: PIANO, a4Hz, loop, loopCountIn: true, metronome: hasMetronome };
  };
  const pitches = useMemo(
    () =>
      planTake(timeline, { lineId, bars, speed: 1, hasHeadphones: true, hearsOwnPart: true }).targets.map(
        ({ midi }) => midi,
      ),
    [timeline, lineId, bars],
  );
  const [player] = useState(() => new Player(output, timeline, settingsFor(bars)));
  useEffect(() => () => player.dispose(), [player]);
  // A double bass or a piano's left hand goes below any voice.
  const voice = useVoice({
    echoCancellation: !hasHeadphones,
    lowestHz: pitches.some((midi) => midi < LOW_C) ? midiToHz(20, a4Hz) : undefined,
  });
  const takes = useTakes(player, voice);
  useEffect(() => remember(sheetId, lineId, isStrict), [sheetId, lineId, isStrict]);

  return {
    resolved,
    timeline,
    player,
    voice,
    takes,
    options,
    passage: { lineId, bars },
    hasNotes: pitches.length > 0,
    choose(passage) {
      takes.clear();
      setPassage(passage);
      player.configure(settingsFor(passage.bars));
    },
    change(changes) {
      if (changes.transposition !== undefined) takes.clear();
      setOptions({ ...options, ...changes });
    },
    listen() {
      player.configure({ ...settingsFor(bars), loopCountIn: false, focus: lineId });
      player.setTimeline(timeline);
      player.rewind();
      player.play();
    },
    sing(loop) {
      const span = loop ?? bars;
      // Chord symbols would double the singer's notes, so they too need headphones.
      const settings = { ...settingsFor(span), accompaniment: hasHeadphones && timeline.lines.length === 1 };
      const toleranceCents = TOLERANCE_CENTS[isStrict ? 'strict' : 'relaxed'];
      setPassage({ lineId, bars: span });
      takes.start({ plan: planFor(span), settings, toleranceCents, loops: loop !== undefined });
    },
  };
}

function firstChoices(
  sheetId: string,
  score: Score,
  singer: MidiRange | undefined,
): { passage: Passage; options: Options } {
  const timeline = toTimeline(score);
  const { lineId, isStrict } = recall(sheetId);
  const sung = timeline.lines.filter(({ role }) => role);
  const distance = ({ id }: { id: string }): number => {
    const middle = median(timeline.notes.filter(({ lines }) => lines.includes(id)).map(({ midi }) => midi));
    return singer ? Math.abs(middle - (singer.low + singer.high) / 2) : 0;
  };
  const line =
    timeline.lines.find(({ id }) => id === lineId) ??
    sung.toSorted((a, b) => distance(a) - distance(b))[0] ??
    timeline.lines[0];
  return {
    passage: { lineId: line?.id ?? '', bars: { from: 0, to: score.bars.length } },
    options: {
      speedPercent: 100,
      transposition: 0,
      hasHeadphones: false,
      hearsOwnPart: true,
      // A tune on its own leaves nothing else to keep time by.
      hasMetronome: timeline.lines.length === 1,
      isStrict,
    },
  };
}
