import { type Mix, mixLines, type PlaybackSettings } from '@stavelight/shared/audio';
import { partId, type Score, type Timeline, transpose, writeMidi } from '@stavelight/shared/score';
import { instrumentById, instrumentForProgram, PIANO } from '@stavelight/shared/theory';
import { type ViewSettings, writtenBpm } from './view-settings';

export function toPlayback(settings: ViewSettings, score: Score, timeline: Timeline): PlaybackSettings {
  const { transposition, bank, volume, metronome, countIn, accompaniment, loop, loopCountIn, trainer } = settings;
  const speedOf = (bpm: number): number => bpm / timeline.tempo.bpm;
  const rounds = settings.rounds.flatMap((round) =>
    Array.from({ length: round.times }, () => ({ speed: speedOf(round.bpm), transposition: round.transposition })),
  );
  return {
    speed: speedOf(settings.bpm ?? writtenBpm(timeline)),
    instrument: instrumentById(settings.instrument) ?? PIANO,
    mix: toMix(settings, score),
    focus: settings.myPartMode === 'louder' ? settings.myPart : undefined,
    trainer: loop && trainer && { step: speedOf(trainer.stepBpm), target: speedOf(trainer.targetBpm) },
    rounds: rounds.length > 0 ? rounds : undefined,
    transposition,
    bank,
    volume,
    metronome,
    countIn,
    accompaniment,
    loop,
    loopCountIn,
  };
}

function toMix({ mix: strips, instrument, myPart, myPartMode }: ViewSettings, { parts }: Score): Mix {
  const mix = { ...strips };
  parts.forEach(({ program = 0 }, part) => {
    const strip = mix[partId(part)];
    mix[partId(part)] = { ...strip, instrument: strip?.instrument ?? instrument ?? instrumentForProgram(program).id };
  });
  if (myPart && myPartMode !== 'louder')
    mix[myPart] = { ...mix[myPart], ...(myPartMode === 'alone' ? { solo: true } : { muted: true }) };
  return mix;
}

/** Without the lines that mute, solo or a closed fader have silenced. */
export function midiAsHeard(score: Score, timeline: Timeline, playback: PlaybackSettings): Uint8Array<ArrayBuffer> {
  const sounds = mixLines(timeline.lines, playback);
  return writeMidi(scoreAsHeard(score, timeline, playback), (line) => sounds.get(line)?.gain !== 0);
}

/** The score with tempo, key and instruments written into it. A part takes the instrument of its top line. */
export function scoreAsHeard(score: Score, timeline: Timeline, playback: PlaybackSettings): Score {
  const { parts, ...moved } = transpose(score, playback.transposition);
  const bars = score.bars.map((bar, index) => {
    const tempo = bar.tempo ?? (index === 0 ? timeline.tempo : undefined);
    return tempo ? { ...bar, tempo: { ...tempo, bpm: tempo.bpm * playback.speed } } : bar;
  });
  const sounds = mixLines(timeline.lines, playback);
  const programOf = (part: number): number | undefined =>
    sounds.get(timeline.lines.find((line) => line.part === part)?.id ?? '')?.instrument.program;
  return { ...moved, bars, parts: parts.map((part, index) => ({ ...part, program: programOf(index) })) };
}
