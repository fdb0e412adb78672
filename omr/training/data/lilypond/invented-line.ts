import type { Texture } from '../invented-voice';
import type { Random } from '../random';

/** Lengths are counted in 64th notes. */
export const WHOLE = 64;
export const QUARTER = WHOLE / 4;
const PLAIN_VALUES = ['1', '2', '4', '8', '16', '32', '64'];
/** Letters from C, by their place in the order of sharps. */
const SHARP_ORDER = [1, 3, 5, 0, 2, 4, 6];
const SUFFIXES = ['eses', 'es', '', 'is', 'isis'];
const ARTICULATIONS = ['-.', '-.', '-.', '->', '->', '--', '--', '-^', '-!', '\\upbow', '\\downbow'];
const DYNAMICS = ['pp', 'p', 'mp', 'mf', 'f', 'ff', 'sf', 'fp'];
const ORNAMENTS = ['trill', 'mordent', 'prall', 'turn', 'flageolet', 'segno', 'coda', 'fermata', 'fermata', 'fermata'];
const WORDS = ['cresc.', 'dolce', 'poco rit.', 'a tempo', 'pizz.', 'dim.', 'sempre legato', 'ten.', 'espr.', 'Ped.'];

export interface LineTexture extends Texture {
  fingerings: number;
  ties: number;
}

/** Where a line lies just now. Steps are diatonic numbers, with C0 = 0. */
export interface Register {
  centre: number;
  spread: number;
  fifths: number;
}

/** A pitch as the key has it, or altered by some semitones. */
export function pitch(step: number, fifths: number, shift = 0): string {
  const order = SHARP_ORDER[step % 7] ?? 0;
  const alteration = order < fifths ? 1 : 6 - order < -fifths ? -1 : 0;
  const octave = Math.floor(step / 7) - 3;
  return `${'cdefgab'[step % 7]}${SUFFIXES[alteration + shift + 2]}${(octave > 0 ? "'" : ',').repeat(Math.abs(octave))}`;
}

function lengthOf(value: string): number {
  return (value === 'breve' ? 2 * WHOLE : WHOLE / parseInt(value)) * (2 - 0.5 ** (value.split('.').length - 1));
}

/** Writes one voice of random notes in LilyPond's language, with the marks that get in their way. */
export class InventedLine {
  private step = 0;
  private tied: string[] = [];
  private slurLeft = 0;

  constructor(
    private readonly texture: LineTexture,
    private readonly random: Random,
  ) {}

  /** Fills a length exactly. Nothing is left tied or slurred at the end. */
  fill(length: number, register: Register): string {
    const written: string[] = [];
    for (let left = length; left > 0; ) {
      const { values, ratio, span } = this.pickCell(left);
      left -= span;
      const grace = written.length > 0 ? this.graceNotes(register) : '';
      const notes = this.group(values, register, left === 0);
      written.push(grace + (ratio ? `${this.tupletLook()}\\tuplet ${ratio} { ${notes} }` : notes));
    }
    return written.join(' ');
  }

  private pickCell(room: number): { values: readonly string[]; ratio?: string; span: number } {
    for (let tries = 0; tries < 8; tries++) {
      const cell = this.random.pick(this.texture.cells);
      const [, count, base] = /^(\d):(\d)$/.exec(cell[0] ?? '') ?? [];
      const values = count ? cell.slice(1) : cell;
      const span = (values.reduce((sum, value) => sum + lengthOf(value), 0) * Number(base ?? 1)) / Number(count ?? 1);
      if (span <= room) return { values, span, ...(count && { ratio: `${count}/${base}` }) };
    }
    const value = PLAIN_VALUES.find((plain) => lengthOf(plain) <= room) ?? '64';
    return { values: [value], span: lengthOf(value) };
  }

  private tupletLook(): string {
    const { random } = this;
    const side = random.pick(['', '', '\\once \\tupletUp ', '\\once \\tupletDown ']);
    return `${side}\\once \\override TupletBracket.bracket-visibility = ##${random.chance(0.4) ? 't' : 'f'} `;
  }

  private group(values: readonly string[], register: Register, closes: boolean): string {
    const { random, texture } = this;
    const isBeamed = values.length > 1 && values.every((value) => parseInt(value) >= 8) && random.chance(texture.beams);
    const events = values.map((value, index) => {
      const isLast = index === values.length - 1;
      const beam = !isBeamed ? '' : index === 0 ? '[' : isLast ? ']' : '';
      const duration = value.replace('breve', '\\breve');
      const mayRest = this.tied.length === 0 && this.slurLeft === 0 && beam === '';
      if (mayRest && random.chance(texture.rests * (isBeamed ? 0.3 : 1))) return `r${duration}`;
      return this.chord(duration, register, closes && isLast) + beam;
    });
    return events.join(' ');
  }

  private chord(duration: string, register: Register, closes: boolean): string {
    const { random, texture } = this;
    const pitches = this.tied.length > 0 ? this.tied : this.nextPitches(register);
    const isTied = !closes && random.chance(texture.ties);
    this.tied = isTied ? pitches : [];
    const heads = pitches.map((name) => {
      const cautionary = random.chance(0.01) ? '?' : '';
      return name + cautionary + (random.chance(texture.fingerings) ? `-${random.integer(1, 5)}` : '');
    });
    return `<${heads.join(' ')}>${duration}${isTied ? '~' : ''}${this.slur(closes)}${this.marks(pitches.length > 2)}`;
  }

  private nextPitches({ centre, spread, fifths }: Register): string[] {
    const { random, texture } = this;
    this.step += random.pick([-7, -5, -3, -2, -1, -1, 0, 1, 1, 2, 3, 5, 7]);
    if (Math.abs(this.step - centre) > spread) this.step = centre + random.integer(-spread, spread);
    const extra = random.chance(texture.chords) ? random.pick([1, 1, 1, 2, 2, 3]) : 0;
    let step = this.step - extra;
    return Array.from({ length: extra + 1 }, () => {
      const name = pitch(step, fifths, random.chance(texture.accidentals) ? random.pick([-1, 1]) : 0);
      step += random.pick(extra === 1 ? [1, 2, 2, 3, 4, 5, 7] : [1, 2, 2, 2, 3]);
      return name;
    });
  }

  private slur(closes: boolean): string {
    if (this.slurLeft > 0) {
      this.slurLeft = closes ? 0 : this.slurLeft - 1;
      return this.slurLeft === 0 ? ')' : '';
    }
    if (closes || !this.random.chance(0.13)) return '';
    this.slurLeft = this.random.pick([1, 1, 1, 2, 3]);
    return '(';
  }

  private marks(isWide: boolean): string {
    const { random } = this;
    const choices: [number, string][] = [
      [0.1, random.pick(ARTICULATIONS)],
      [0.035, `${random.pick(['^', '_', '_'])}\\${random.pick(DYNAMICS)}`],
      [0.03, `\\${random.pick(ORNAMENTS)}`],
      [0.01, `${random.pick(['^', '_'])}\\markup \\italic "${random.pick(WORDS)}"`],
      [isWide ? 0.06 : 0, '\\arpeggio'],
    ];
    return choices.map(([chance, mark]) => (random.chance(chance) ? mark : '')).join('');
  }

  private graceNotes({ centre, fifths }: Register): string {
    const { random } = this;
    if (this.tied.length > 0 || !random.chance(0.07)) return '';
    const note = (): string => pitch(centre + random.integer(-3, 5), fifths, random.chance(0.15) ? 1 : 0);
    if (random.chance(0.6))
      return `\\${random.pick(['acciaccatura', 'slashedGrace', 'appoggiatura'])} ${note()}${random.pick([8, 8, 8, 16, 4])} `;
    return `\\grace { ${note()}${random.pick([8, 16, 16, 32])}[ ${Array.from({ length: random.integer(1, 3) }, note).join(' ')}] } `;
  }
}
