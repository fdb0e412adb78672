import type { Random } from '../random';
import { InventedLine, type LineTexture, pitch, QUARTER, WHOLE } from './invented-line';

/** Each clef with the diatonic number of its middle line, listed as often as it should be drawn. */
const CLEFS = [
  ...Array.from({ length: 7 }, () => ({ name: 'treble', middle: 34 })),
  ...Array.from({ length: 7 }, () => ({ name: 'treble_8', middle: 27 })),
  ...Array.from({ length: 5 }, () => ({ name: 'bass', middle: 22 })),
  ...['alto', 'alto', 'varC'].map((name) => ({ name, middle: 28 })),
  ...['tenor', 'tenor', 'tenorvarC'].map((name) => ({ name, middle: 26 })),
  ...['GG', 'tenorG'].map((name) => ({ name, middle: 27 })),
  { name: 'soprano', middle: 32 },
  { name: 'treble^8', middle: 41 },
  { name: 'bass_8', middle: 15 },
];

export interface Bar {
  length: number;
  fifths: number;
}

/** One staff of random music in one or two voices, written a bar at a time. */
export class InventedStaff {
  private readonly lines: InventedLine[];
  private readonly spread: number;
  private middle = 0;

  constructor(
    readonly name: string,
    texture: LineTexture,
    private readonly random: Random,
  ) {
    const count = random.chance(0.35) ? 2 : 1;
    const thinned = { ...texture, chords: texture.chords / count ** 2 };
    this.lines = Array.from({ length: count }, () => new InventedLine(thinned, random));
    this.spread = count === 2 ? 4 : random.pick([5, 7, 10]);
  }

  newClef(): string {
    const clef = this.random.pick(CLEFS);
    this.middle = clef.middle;
    return `\\clef "${clef.name}" `;
  }

  bar(bar: Bar): string {
    const { random } = this;
    const clef = random.chance(0.25) ? this.newClef() : '';
    if (random.chance(0.05)) return `${clef}R64*${bar.length}`;
    if (bar.length % QUARTER === 0 && random.chance(0.1)) return clef + this.sharedHeads(bar);
    const [upper, lower] = this.lines;
    const write = (line: InventedLine | undefined, length: number, offset: number): string =>
      line?.fill(length, { centre: this.middle + offset, spread: this.spread, fifths: bar.fifths }) ?? '';
    if (lower) return `${clef}<< { ${write(upper, bar.length, 2)} } \\\\ { ${write(lower, bar.length, -2)} } >>`;
    if (random.chance(0.06)) {
      const octave = random.pick([1, 1, -1]);
      return `${clef}\\ottava #${octave} ${write(upper, bar.length, 8 * octave)} \\ottava #0`;
    }
    if (bar.length > QUARTER && random.chance(0.15))
      return `${clef}${write(upper, QUARTER, 0)} ${this.newClef()}${write(upper, bar.length - QUARTER, 0)}`;
    return clef + write(upper, bar.length, 0);
  }

  /** Held notes that share their heads with the first notes of broken chords. */
  private sharedHeads({ length, fifths }: Bar): string {
    const { random } = this;
    const away = random.pick([-1, 1]);
    const held: string[] = [];
    const running: string[] = [];
    for (let left = length; left > 0; ) {
      const figures = [
        { span: 32, value: '2', run: 8 },
        { span: 24, value: '4.', run: 8 },
        { span: 16, value: '4', run: random.pick([8, 16]) },
        { span: 12, value: '8.', run: 16 },
      ].filter(({ span }) => span <= left);
      if (figures.length === 0) break;
      const { span, value, run } = random.pick(figures);
      const step = this.middle - away * random.integer(-1, 5);
      const notes = Array.from({ length: (span * run) / WHOLE }, (_, n) => pitch(step + 2 * away * n, fifths));
      held.push(notes[0] + value);
      running.push(`${notes[0]}${run}[ ${notes.slice(1).join(' ')}]`);
      left -= span;
    }
    const voices = (away === 1 ? [running, held] : [held, running]).map((notes) => `{ ${notes.join(' ')} }`);
    return `<< ${voices.join(' \\\\ ')} \\\\ { s64*${length} } >>`;
  }

  /** Beams that begin on this staff and end on the next, most of them kneed. */
  crossings({ length, fifths }: Bar, below: InventedStaff): string {
    const { random } = this;
    const beats = Array.from({ length: length / QUARTER }, () => {
      const count = random.pick([2, 4, 4]);
      const turn = random.integer(1, count - 1);
      const notes = Array.from({ length: count }, (_, n) => {
        const step = n < turn ? this.middle - random.integer(0, 6) : below.middle + random.integer(1, 7);
        const beam = n === 0 ? '[' : n === count - 1 ? ']' : '';
        return `${n === turn ? `\\change Staff = "${below.name}" ` : ''}${pitch(step, fifths)}${4 * count}${beam}`;
      });
      return `${notes.join(' ')} \\change Staff = "${this.name}"`;
    });
    return beats.join(' ');
  }
}
