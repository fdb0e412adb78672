import { readAbc } from '@stavelight/shared/abc-reader';
import { type AbcProblem, LIMITS } from '@stavelight/shared/contract';
import { decodeText, isZip, readMusicXml } from '@stavelight/shared/musicxml-reader';
import { type Score, writeAbc, writeMusicXml } from '@stavelight/shared/score';

export type ScoreFileReading =
  { ok: true; score: Score; abcText?: string; warnings: string[] } | { ok: false; error: string };

/** Tells MusicXML, MXL and ABC apart by their content, since a file's name often does not. */
export function readScoreFile(bytes: Uint8Array): ScoreFileReading {
  const reading = readByContent(bytes);
  if (!reading.ok) return reading;
  // Every later read writes these. A score that cannot be written must fail here, before it is stored.
  writeMusicXml(reading.score);
  writeAbc(reading.score);
  return reading;
}

function readByContent(bytes: Uint8Array): ScoreFileReading {
  if (isZip(bytes)) return readMusicXml(bytes);
  const text = decodeText(bytes);
  if (text.trim() === '') return { ok: false, error: 'The file is empty.' };
  if (text.trimStart().startsWith('<')) return readMusicXml(text);
  if (text.startsWith('MThd')) return { ok: false, error: 'It is a MIDI file. Export the piece as MusicXML instead.' };
  if (text.includes('\0') || !/^[ \t]*[XK]:/m.test(text))
    return { ok: false, error: 'It is neither MusicXML nor ABC.' };
  return readAbcFile(text.replace(/\r\n?/g, '\n'));
}

function readAbcFile(text: string): ScoreFileReading {
  if (Buffer.byteLength(text) > LIMITS.maxAbcBytes) {
    return { ok: false, error: `An ABC file may be at most ${LIMITS.maxAbcBytes / 2 ** 20} MB.` };
  }
  const reading = readAbc(text);
  if (!reading.ok) return { ok: false, error: reading.errors.slice(0, 1).map(toSentence).join('') };
  return { ok: true, score: reading.score, abcText: text, warnings: reading.warnings.map(toSentence) };
}

function toSentence({ line, message }: AbcProblem): string {
  return line ? `Line ${line}: ${message}` : message;
}
