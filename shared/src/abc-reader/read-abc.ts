import abcjs from 'abcjs';
import { type AbcText, type Part, resolveScore, SCORE_VERSION, type Score, type Staff } from '../score';
import { assemble } from './assemble';
import { checkSize, MAX_VOICES, tooManyVoices } from './limits';
import { VoiceReader } from './read-voice';
import { AbcError, type AbcProblem, AbcSource } from './source';
import type { Tune, TuneStaff } from './tune';
import { toTempo, toText } from './values';

/** `warnings` lists what the text says and the score does not keep. Messages are plain text. */
export type AbcReading =
  { ok: true; score: Score; warnings: AbcProblem[]; ranges: AbcText['ranges'] } | { ok: false; errors: AbcProblem[] };

/** Complaints of abcjs that leave the music as it was meant. */
const HARMLESS = /^(Unknown directive|Unknown decoration|Ignored header)/;
/** abcjs says what it did about a mistake. Here nothing is passed over, so these say what the mistake is. */
const REWORDED: [RegExp, string][] = [
  [/^Unknown character ignored$/, 'This character is not part of ABC here'],
  [/^Expected '\]' to end the chords$/, 'A chord that opens with [ is not closed with ]'],
  [/^Unknown bar (symbol|type)$/, 'This is not a bar line or repeat sign'],
  [/^Unknown parameter: (.*)$/, '"$1" is not a key, mode or clef'],
];
const MAX_PROBLEMS = 100;

/** Reads the first tune of an ABC text. Never throws. */
export function readAbc(text: string): AbcReading {
  const source = new AbcSource(text);
  try {
    checkSize(source);
    const [tune] = abcjs.parseOnly(source.music) as unknown as Tune[];
    const problems = parserProblems(tune?.warnings ?? [], source);
    const errors = problems.filter(({ message }) => !HARMLESS.test(message));
    if (errors.length > 0) return { ok: false, errors: errors.slice(0, MAX_PROBLEMS) };

    const score = tune && toScore(tune, source);
    if (!score || score.bars.length === 0) throw new AbcError(0, 'There is no music in this text.');
    // Lengths with no common measure would overflow the exact arithmetic of every writer.
    const ranges = resolveScore(score)
      .staves.flatMap(({ measures }) => measures.flatMap(({ voices }) => voices.flat()))
      .flatMap(({ event, address }) => {
        const range = source.rangeOf(event);
        return range ? { address, ...range } : [];
      })
      .sort((a, b) => a.start - b.start);
    const warnings = [...problems, ...source.warnings].sort((a, b) => a.line - b.line);
    return { ok: true, score, warnings: warnings.slice(0, MAX_PROBLEMS), ranges };
  } catch (error) {
    const known = error instanceof AbcError ? error : new AbcError(0, 'This text could not be read as ABC.');
    return { ok: false, errors: [source.problemAt(known.offset, known.message)] };
  }
}

/** abcjs reports "Music Line:3:14: message:  excerpt", where the excerpt is HTML and is dropped. */
function parserProblems(warnings: string[], source: AbcSource): AbcProblem[] {
  const problems = warnings.flatMap((warning) => {
    const [, line = '1', column = '1', message = 'This could not be read'] =
      /^Music Line:(\d+):(\w+): (.*?): {2}/s.exec(warning) ?? [];
    // Any fraction is a legal length, whether or not one note can show it.
    if (message.startsWith('Duration not representable')) return [];
    const plain = REWORDED.reduce((text, [from, to]) => text.replace(from, to), message.replace(/\.$/, ''));
    return [source.problemOnLine(Number(line), Number(column) || 1, `${plain}.`)];
  });
  // One slip often draws the same complaint about every character after it.
  return problems.filter(
    ({ line, message }, i) => problems[i - 1]?.line !== line || problems[i - 1]?.message !== message,
  );
}

function toScore(tune: Tune, source: AbcSource): Score {
  const found = readVoices(tune, source);
  const { bars, staves } = assemble(
    found.map(({ voices }) => voices),
    source,
  );
  const tempo = tune.metaText.tempo && toTempo(tune.metaText.tempo, source.music.search(/^Q:/m));
  if (tempo && bars[0]) bars[0].tempo ??= tempo;

  const order = source.music.slice(0, source.music.search(/^K:/m)).search(/^P: *[A-Z][A-Z\d(). ]+$/m);
  if (order >= 0) source.notKept(order, 'The order of parts in a P: field');

  const parts: Part[] = [];
  found.forEach(({ first, voices }, index) => {
    const staff = staves[index] as Staff;
    const name = toText(first.title?.find(Boolean));
    const program = voices[0]?.program;
    const braced = first.brace === 'continue' || first.brace === 'end' ? parts.at(-1) : undefined;
    if (braced) braced.staves.push(staff);
    else parts.push({ ...(name && { name }), ...(program !== undefined && { program }), staves: [staff] });
  });
  const [title, composer] = [toText(tune.metaText.title), toText(tune.metaText.composer)];
  return { version: SCORE_VERSION, ...(title && { title }), ...(composer && { composer }), bars, parts };
}

/** abcjs closes up the staves of a line when a voice has run out, so voices are followed by their V: id. */
function readVoices(tune: Tune, source: AbcSource): { first: TuneStaff; voices: VoiceReader[] }[] {
  const staves: { first: TuneStaff; voices: VoiceReader[] }[] = [];
  const readers = new Map<string, VoiceReader>();
  for (const staff of tune.lines.flatMap((line) => line.staff ?? [])) {
    const ids: string[] = [];
    let home: (typeof staves)[number] | undefined;
    for (const elements of staff.voices) {
      const offset = elements.find(({ el_type }) => el_type === 'note' || el_type === 'bar')?.startChar;
      if (offset === undefined) continue;
      const id = source.voiceAt(offset);
      // An overlay (&) comes as one more voice under the same id.
      const key = `${id} ${ids.filter((other) => other === id).length}`;
      ids.push(id);
      const reader = readers.get(key) ?? new VoiceReader(source, source.programOf(id));
      home ??= staves.find(({ voices }) => voices.includes(reader));
      if (!readers.has(key)) {
        if (readers.size >= MAX_VOICES) throw tooManyVoices(offset);
        if (!home) staves.push((home = { first: staff, voices: [] }));
        home.voices.push(reader);
        readers.set(key, reader);
      }
      reader.readLine(staff, elements, ids.length === 1);
    }
  }
  for (const reader of readers.values()) reader.finish();
  return staves;
}
