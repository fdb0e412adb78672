import { diffArrays } from 'diff';
import { type AbcText, type EventAddress, fraction, multiply, type Score, writeAbc } from '../score';
import { lengthText } from '../score/abc/syntax';
import { findTune } from './find-tune';
import { readAbc } from './read-abc';

interface Change {
  start: number;
  end: number;
  text: string;
}

/** The texts of events, by voice and bar. */
type Events = Map<string, Change[]>;

interface StudiedText {
  text: string;
  /** As they were typed, and as we write the same score. Absent if the text cannot be read. */
  events?: { places: Events; was: Events };
}

/** Each correction in a row starts from the same typed text, and reading a long one takes half of the time. */
let studied: StudiedText | undefined;

/** The last note, chord or rest of an event's text, as its pitches, its length and its tie. */
const CORE = /(\[[\^_=A-Ga-g,'\d/-]+\]|[\^_=]*[A-Ga-g][,']*|[zx])(\d*\/*\d*)(-?)(?=[)<>\s-]*$)/;
/** Fields that a score does not hold, and that say nothing about how the music is read. */
const NOTES = /^\s*([ABDFGHNORSWZ]:(?![|:])|%(?!%|abc))/;

/**
 * The text of a score that was corrected by pointing after someone had `typed` it. Where that is enough, only the
 * corrected notes are replaced. Otherwise the music is written afresh, and the author's notes and comments are kept.
 */
export function rewriteAbc(typed: string, corrected: Score): AbcText {
  const written = writeAbc(corrected);
  const { events } = studied?.text === typed ? studied : (studied = study(typed));
  if (events) {
    const changes = findChanges(typed, events, byVoiceAndBar(written));
    const text = changes
      .sort((a, b) => b.start - a.start)
      .reduce((patched, { start, end, text: added }) => patched.slice(0, start) + added + patched.slice(end), typed);
    // Spaces only say how notes are beamed.
    const music = (abc: AbcText): string => abc.text.replaceAll(' ', '');
    const patched = readAbc(text);
    // A text without a T: field got its title on being imported.
    const { title } = corrected;
    if (patched.ok && music(writeAbc({ title, ...patched.score })) === music(written))
      return { text, ranges: patched.ranges };
  }
  return withNotes(written, typed);
}

function study(text: string): StudiedText {
  const reading = readAbc(text);
  if (!reading.ok) return { text };
  const [places, was] = [byVoiceAndBar({ text, ranges: reading.ranges }), byVoiceAndBar(writeAbc(reading.score))];
  return { text, events: { places, was } };
}

/** Compares two writings of ours bar by bar, and makes what differs of the same events in the typed text. */
function findChanges(typed: string, { places, was }: NonNullable<StudiedText['events']>, is: Events): Change[] {
  return [...was].flatMap(([key, old]) => {
    const own = places.get(key) ?? [];
    const cores = (events: Change[]): string[] => events.map(({ text }) => CORE.exec(text)?.[0] ?? text);
    const [oldCores, newCores] = [cores(old), cores(is.get(key) ?? [])];
    if (own.length !== old.length || oldCores.join() === newCores.join()) return [];
    const unit = unitAt(typed, own[0]?.start ?? 0);
    if (oldCores.length === newCores.length) {
      return own.map((place, index) => replaceCore(place, oldCores[index] ?? '', newCores[index] ?? '', unit));
    }
    let index = 0;
    return diffArrays(oldCores, newCores).flatMap(({ added, removed, value }): Change[] => {
      const passed = own.slice(index, added ? index : (index += value.length));
      if (!added) return removed ? passed.map((place) => ({ ...place, text: '' })) : [];
      const text = value.map((core) => inUnit(core, unit)).join(' ');
      const at = own[index - 1]?.end ?? own[0]?.start ?? 0;
      return [{ start: at, end: at, text: index > 0 ? ` ${text}` : `${text} ` }];
    });
  });
}

/** Ornaments, broken rhythm and whatever else stands around the part that changed are left as they were typed. */
function replaceCore(place: Change, oldCore: string, newCore: string, unit: number): Change {
  const [was, is] = [oldCore, newCore].map((core) => CORE.exec(inUnit(core, unit)) ?? []);
  const text = place.text.replace(CORE, (...own: string[]) =>
    [1, 2, 3].map((part) => (was?.[part] === is?.[part] ? own[part] : is?.[part])).join(''),
  );
  return { ...place, text };
}

function byVoiceAndBar({ text, ranges }: AbcText): Events {
  const keyOf = ({ part, staff, bar, voice }: EventAddress): string => [part, staff, bar, voice].join();
  const groups = new Map<string, Change[]>();
  for (const { address, start, end } of ranges) {
    const group = groups.get(keyOf(address)) ?? [];
    groups.set(keyOf(address), [...group, { start, end, text: text.slice(start, end) }]);
  }
  return groups;
}

/** The denominator in the last L: field before an offset. */
export function unitAt(text: string, offset: number): number {
  return Number([...text.slice(0, offset).matchAll(/(?:^\s*|\[)L: *1\/(\d{1,3})/gm)].at(-1)?.[1] ?? 8);
}

/** Our own text counts in eighths. */
function inUnit(core: string, unit: number): string {
  return core.replace(CORE, (_, pitches: string, length: string, tie: string) => {
    const [n, d] = length.split('/');
    return pitches + lengthText(multiply(fraction(Number(n || 1), Number(d || 1)), fraction(unit, 64))) + tie;
  });
}

function withNotes({ text, ranges }: AbcText, typed: string): AbcText {
  const lines = typed.split('\n');
  const end = (findTune(typed).leftOut?.number ?? Infinity) - 1;
  const notes = lines.slice(0, end).flatMap((line) => {
    if (NOTES.test(line)) return [line.trim()];
    return /(?<![\\%])%(?!%|abc).*/.exec(line) ?? [];
  });
  const block = (isWords: boolean): string =>
    notes.flatMap((line) => (line.startsWith('W:') === isWords ? [`${line}\n`] : [])).join('');
  const [header, rest] = [block(false), lines.slice(end).join('\n')];
  const at = text.search(/^M:/m);
  return {
    text: text.slice(0, at) + header + text.slice(at) + block(true) + (rest && `\n${rest}`),
    ranges: ranges.map((range) => ({ ...range, start: range.start + header.length, end: range.end + header.length })),
  };
}
