import { timeAt } from './bar-pace';
import { isBinary } from './engraving/tuplets';
import { toNumber } from './fraction';
import type { Score } from './model';
import { type ResolvedBar, type ResolvedScore, resolveScore } from './resolve';
import { playedBarAt, type Timeline, type TimelineNote, toTimeline } from './timeline';

const TICKS_PER_QUARTER = 480;
/** General MIDI keeps channel 10 for drums. */
const CHANNELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15];

interface MidiEvent {
  tick: number;
  bytes: number[];
}

/** A standard MIDI file of the performance: a conductor track, then one track for each part. */
export function writeMidi(score: Score, isHeard: (line: string) => boolean = () => true): Uint8Array<ArrayBuffer> {
  const timeline = toTimeline(score);
  const tickAt = tickClock(timeline);
  const heard = timeline.notes.filter(({ midi, lines }) => midi >= 0 && midi <= 127 && lines.some(isHeard));
  const tracks = [
    conductorTrack(resolveScore(score), timeline, tickAt),
    ...score.parts.map(({ name, program = 0 }, part) => {
      const channel = CHANNELS[part % CHANNELS.length] as number;
      const notes = heard.filter((note) => note.part === part);
      const opening = [...(name ? [meta(0x03, utf8(name))] : []), [0xc0 | channel, program & 0x7f]];
      return [...opening.map((bytes) => ({ tick: 0, bytes })), ...noteEvents(notes, channel, tickAt)];
    }),
  ];
  const header = chunk('MThd', [
    ...bigEndian(1, 2),
    ...bigEndian(tracks.length, 2),
    ...bigEndian(TICKS_PER_QUARTER, 2),
  ]);
  const endTick = tickAt(timeline.durationSeconds);
  return Uint8Array.from([header, ...tracks.map((events) => chunk('MTrk', encodeTrack(events, endTick)))].flat());
}

function tickClock(timeline: Timeline): (seconds: number) => number {
  let wholes = 0;
  const starts = timeline.bars.map(({ length }) => {
    wholes += toNumber(length);
    return wholes - toNumber(length);
  });
  return (seconds) => {
    const index = playedBarAt(timeline, seconds);
    const bar = timeline.bars[index];
    if (!bar) return 0;
    return Math.round(4 * TICKS_PER_QUARTER * ((starts[index] ?? 0) + timeAt(bar.pace, seconds - bar.startSeconds)));
  };
}

function conductorTrack(
  { score, bars, staves }: ResolvedScore,
  timeline: Timeline,
  tickAt: (seconds: number) => number,
): MidiEvent[] {
  const events: MidiEvent[] = score.title ? [{ tick: 0, bytes: meta(0x03, utf8(score.title)) }] : [];
  const inForce = new Map<string, string>();
  const set = (kind: string, seconds: number, bytes: number[]): void => {
    if (inForce.get(kind) !== bytes.join()) events.push({ tick: tickAt(seconds), bytes });
    inForce.set(kind, bytes.join());
  };
  for (const played of timeline.bars) {
    const key = staves[0]?.measures[played.bar]?.key ?? { fifths: 0 };
    for (const { seconds, secondsPerWhole } of played.pace) {
      const microsecondsPerQuarter = Math.min(0xffffff, Math.round(secondsPerWhole * 250_000));
      set('tempo', played.startSeconds + seconds, meta(0x51, bigEndian(microsecondsPerQuarter, 3)));
    }
    set('metre', played.startSeconds, timeSignature(bars[played.bar] as ResolvedBar));
    set('key', played.startSeconds, meta(0x59, [key.fifths & 0xff, key.mode === 'minor' ? 1 : 0]));
  }
  return events.sort((a, b) => a.tick - b.tick);
}

/** MIDI has no upbeats, so a bar of another length gets a metre of its own and later bar lines stay put. */
function timeSignature({ metre, length }: ResolvedBar): number[] {
  const unit = Math.max(length.d, metre.beatType);
  const beats = toNumber(length) * unit;
  const fits = isBinary(length) && beats < 256;
  return meta(0x58, [fits ? beats : metre.beats, Math.round(Math.log2(fits ? unit : metre.beatType)), 24, 8]);
}

/** A channel holds each key once, so voices in unison share it: struck again, and released by the last. */
function noteEvents(notes: TimelineNote[], channel: number, tickAt: (seconds: number) => number): MidiEvent[] {
  const sounding = new Map<number, { on: MidiEvent; off: MidiEvent }>();
  const [ons, offs]: [MidiEvent[], MidiEvent[]] = [[], []];
  for (const { midi, velocity, startSeconds, durationSeconds } of notes) {
    const tick = tickAt(startSeconds);
    const earlier = sounding.get(midi);
    const end = Math.max(tick + 1, tickAt(startSeconds + durationSeconds), earlier?.off.tick ?? 0);
    if (earlier?.on.tick === tick) {
      earlier.off.tick = end;
      continue;
    }
    if (earlier) earlier.off.tick = Math.min(earlier.off.tick, tick);
    const pair = {
      on: { tick, bytes: [0x90 | channel, midi, velocity] },
      off: { tick: end, bytes: [0x80 | channel, midi, 0] },
    };
    sounding.set(midi, pair);
    ons.push(pair.on);
    offs.push(pair.off);
  }
  return [...offs, ...ons].sort((a, b) => a.tick - b.tick);
}

function encodeTrack(events: MidiEvent[], endTick: number): number[] {
  const closing = { tick: Math.max(endTick, events.at(-1)?.tick ?? 0), bytes: meta(0x2f, []) };
  return [...events, closing].flatMap(({ tick, bytes }, index) => [
    ...variableLength(tick - (events[index - 1]?.tick ?? 0)),
    ...bytes,
  ]);
}

function meta(type: number, data: number[]): number[] {
  return [0xff, type, ...variableLength(data.length), ...data];
}

function chunk(name: string, data: number[]): number[] {
  return [...utf8(name), ...bigEndian(data.length, 4)].concat(data);
}

function variableLength(value: number): number[] {
  const bytes = [value & 0x7f];
  for (let rest = value >>> 7; rest > 0; rest >>>= 7) bytes.unshift(0x80 | (rest & 0x7f));
  return bytes;
}

function bigEndian(value: number, size: number): number[] {
  return Array.from({ length: size }, (_, index) => (value >>> (8 * (size - 1 - index))) & 0xff);
}

/** TextEncoder belongs to the browser and to Node, and this folder may assume neither. */
function utf8(text: string): number[] {
  const escaped = encodeURIComponent(text.replace(/\p{Cs}/gu, '\uFFFD'));
  return (escaped.match(/%..|./g) ?? []).map((unit) =>
    unit.length > 1 ? Number.parseInt(unit.slice(1), 16) : unit.charCodeAt(0),
  );
}
