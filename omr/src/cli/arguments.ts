import path from 'node:path';
import { parseArgs } from 'node:util';
import { LIMITS } from '@stavelight/shared/contract';
import { type Score, writeAbc, writeMidi, writeMusicXml } from '@stavelight/shared/score';

export const USAGE = `Usage: stavelight scan FILE... -o OUT [--title TITLE] [--no-text] [--debug DIR]

Reads printed sheet music from one PDF, or from JPEG, PNG or HEIC pictures in page order.

  -o, --output OUT   Where to write: .musicxml or .xml, .abc, .mid or .midi
  --title TITLE      The score's title
  --no-text          Read only the notation, without lyrics, chord symbols and other words
  --debug DIR        Draw what each stage saw into this folder
  -h, --help         Show this text`;

export class UsageError extends Error {}

export interface ScanArguments {
  inputs: string[];
  output: string;
  encode: (score: Score) => string | Uint8Array;
  title: string | undefined;
  text: boolean;
  debugDir: string | undefined;
}

const ENCODERS = new Map<string, ScanArguments['encode']>([
  ['.musicxml', writeMusicXml],
  ['.xml', writeMusicXml],
  ['.abc', (score) => writeAbc(score).text],
  ['.mid', writeMidi],
  ['.midi', writeMidi],
]);

export function parseScanArguments(args: string[]): ScanArguments | 'help' {
  const { values, positionals: inputs } = parse(args);
  const { help, output, title, debug } = values;
  if (help) return 'help';
  if (inputs.length === 0) throw new UsageError('Name at least one file to scan.');
  if (!output) throw new UsageError('Name the file to write with -o.');
  const encode = ENCODERS.get(path.extname(output).toLowerCase());
  if (!encode) throw new UsageError(`The output file's name must end in one of ${[...ENCODERS.keys()].join(', ')}.`);
  if (title !== undefined && title.length > LIMITS.maxTitleLength) {
    throw new UsageError(`The title may have at most ${LIMITS.maxTitleLength} characters.`);
  }
  if (debug === '') throw new UsageError('Name a folder after --debug.');
  return { inputs, output, encode, title: title?.trim() || undefined, text: !values['no-text'], debugDir: debug };
}

function parse(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        output: { type: 'string', short: 'o' },
        title: { type: 'string' },
        'no-text': { type: 'boolean' },
        debug: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    });
  } catch (error) {
    // Node's first sentence names the option; the rest is advice for programmers.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}
