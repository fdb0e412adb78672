import type { Random } from './random';

/** How one invented piece tends to look; chances are per note. */
export interface Texture {
  chords: number;
  accidentals: number;
  rests: number;
  beams: number;
  /** Bars are filled with rhythm cells from this table. */
  cells: readonly (readonly string[])[];
}

/** A cell is a run of MEI durations with a dot for each dot; `3:2` first makes it a tuplet. */
export const CELLS = {
  slow: [
    '1',
    '1',
    '2.',
    '4.',
    '2',
    '2',
    '2.',
    '2. 4',
    '4',
    '4 4',
    '4. 8',
    '1.',
    'breve',
    '2.. 8',
    '8 8',
    '3:2 4 4 4',
    '3:2 2 4',
  ],
  plain: [
    '4',
    '4',
    '2',
    '8 8',
    '8 8 8',
    '8 8 8 8',
    '4. 8',
    '8. 16',
    '8 4 8',
    '4 8',
    '4.',
    '8 16 16',
    '3:2 8 8 8',
    '3:2 4 8',
  ],
  fast: [
    ...['16 16 16 16', '16 16 8', '8 16 16', '16 8 16', '8. 16', '16 8.', '8. 16 8', '8', '16', '4.. 16', '8.. 32'],
    ...['32 32 32 32', '16. 32', '8. 32 32', '16 32 32', '32 32 16', '8 16. 32', '64 64 32 16', '32. 64', '4'],
    ...[
      '3:2 16 16 16',
      '6:4 16 16 16 16 16 16',
      '5:4 16 16 16 16 16',
      '2:3 8 8',
      '4:3 8 8 8 8',
      '7:4 32 32 32 32 32 32 32',
    ],
  ],
} as const;

const ACCIDENTALS = ['s', 's', 's', 'f', 'f', 'f', 'n', 'n', 'n', 'x', 'ff'];
const ARTICULATIONS = ['stacc', 'stacc', 'stacc', 'acc', 'ten', 'marc', 'stacciss', 'upbow', 'dnbow'];
const SYLLABLES = [
  'o',
  'do',
  'Gott',
  'love',
  'be',
  'pa',
  'dig',
  'ed,',
  'Oh!',
  'al',
  'lu',
  'ia.',
  'good',
  'I',
  'für',
  'qué',
];

export interface VoiceSetting {
  /** Diatonic number (C0 = 0) around which the line wanders. */
  centre: number;
  spread: number;
  stem?: 'up' | 'down';
  verses: number;
}

/** Writes random notes as MEI. They need not be music: they show the detector what scores seldom do. */
export class InventedVoice {
  /** Ids of the events in the bar last written, for marks to attach to. */
  eventIds: string[] = [];
  ties: string[] = [];
  private steps: number[];
  private tiedFrom: string[] = [];
  private count = 0;

  constructor(
    private readonly name: string,
    readonly setting: VoiceSetting,
    private readonly texture: Texture,
    private readonly random: Random,
  ) {
    this.steps = [setting.centre];
  }

  bar(quarters: number): string {
    this.eventIds = [];
    this.ties = [];
    let mei = '';
    for (let left = quarters, tries = 0; left > 0 && tries < 20; tries++) {
      const cell = this.random.pick(this.texture.cells);
      const ratio = /^(\d):(\d)$/.exec(cell[0] ?? '');
      const values = ratio ? cell.slice(1) : cell;
      const length =
        values.reduce((sum, value) => sum + quartersOf(value), 0) * (ratio ? Number(ratio[2]) / Number(ratio[1]) : 1);
      if (length > left + 1e-6 && mei !== '') continue;
      left -= length;
      mei += this.graceNotes() + (ratio ? this.tuplet(ratio, values) : this.group(values));
    }
    return mei;
  }

  private tuplet([, num, base]: RegExpExecArray, values: readonly string[]): string {
    const place = this.random.pick(['above', 'below']);
    const look = `num.place="${place}" bracket.place="${place}" bracket.visible="${this.random.chance(0.45)}"`;
    return `<tuplet num="${num}" numbase="${base}" ${look}>${this.group(values)}</tuplet>`;
  }

  private group(values: readonly string[]): string {
    const beamed =
      values.length > 1 && values.every((value) => parseInt(value) >= 8) && this.random.chance(this.texture.beams);
    const restChance = this.texture.rests * (beamed ? 0.2 : 1);
    const events = values
      .map((value) => (this.random.chance(restChance) ? this.rest(value) : this.chord(value)))
      .join('');
    return beamed ? `<beam>${events}</beam>` : events;
  }

  private graceNotes(): string {
    if (this.tiedFrom.length > 0 || !this.random.chance(0.06)) return '';
    const { random } = this;
    const count = random.pick([1, 1, 1, 2, 3]);
    const look = `dur="${random.pick(count === 1 ? [8, 8, 16, 4] : [16, 16, 32, 8])}" grace="${random.pick(['acc', 'unacc'])}"`;
    const notes = Array.from(
      { length: count },
      () => `<note ${look} ${pitch(this.setting.centre + random.integer(-4, 6))}${this.accidental()}/>`,
    );
    return count === 1 ? notes.join('') : `<beam>${notes.join('')}</beam>`;
  }

  private rest(value: string): string {
    this.tiedFrom = [];
    return `<rest ${duration(value)}/>`;
  }

  private chord(value: string): string {
    const { random, setting } = this;
    const id = `${this.name}e${this.count++}`;
    const isTied = this.tiedFrom.length > 0;
    if (!isTied) this.steps = this.nextSteps();
    const ids = this.steps.map((_, index) => (this.steps.length === 1 ? id : `${id}n${index}`));
    this.ties.push(...this.tiedFrom.map((from, index) => `<tie startid="#${from}" endid="#${ids[index]}"/>`));
    this.tiedFrom = random.chance(0.1) ? ids : [];
    this.eventIds.push(id);

    const length = Number.parseInt(value, 10) <= 8 && random.chance(0.25) ? ` stem.len="${random.integer(4, 9)}"` : '';
    const tremolo =
      Number.parseInt(value, 10) <= 4 && random.chance(0.08) ? ` stem.mod="${random.integer(1, 3)}slash"` : '';
    const stem = tremolo + (setting.stem ? ` stem.dir="${setting.stem}"` : '') + length;
    const articulation = random.chance(0.12) ? `<artic artic="${random.pick(ARTICULATIONS)}"/>` : '';
    const verses = Array.from(
      { length: setting.verses },
      (_, n) => `<verse n="${n + 1}"><syl>${random.pick(SYLLABLES)}</syl></verse>`,
    );
    const heads = this.steps.map(
      (step, index) => `xml:id="${ids[index]}" ${pitch(step)}${isTied ? '' : this.accidental()}`,
    );
    if (heads.length === 1)
      return `<note ${heads[0]} ${duration(value)}${stem}>${articulation}${verses.join('')}</note>`;
    return `<chord xml:id="${id}" ${duration(value)}${stem}>${heads.map((head) => `<note ${head}/>`).join('')}${articulation}</chord>`;
  }

  private nextSteps(): number[] {
    const { random, setting } = this;
    const moved = (this.steps[0] ?? setting.centre) + random.pick([-5, -3, -2, -1, -1, 0, 1, 1, 2, 3, 5]);
    const isInRange = Math.abs(moved - setting.centre) <= setting.spread;
    let step = isInRange ? moved : setting.centre + random.integer(-setting.spread, setting.spread);
    const steps = [step];
    const extra = random.chance(this.texture.chords) ? random.pick([1, 1, 1, 2, 2, 3]) : 0;
    for (let n = 0; n < extra; n++) {
      step +=
        random.pick(extra === 1 ? [1, 2, 2, 3, 4, 5, 7, 9] : [1, 2, 2, 2, 3]) * (setting.stem === 'down' ? -1 : 1);
      steps.push(step);
    }
    return steps;
  }

  private accidental(): string {
    return this.random.chance(this.texture.accidentals) ? ` accid="${this.random.pick(ACCIDENTALS)}"` : '';
  }
}

const dotsOf = (value: string): number => value.split('.').length - 1;
const duration = (value: string): string =>
  `dur="${value.replaceAll('.', '')}"${dotsOf(value) ? ` dots="${dotsOf(value)}"` : ''}`;
const quartersOf = (value: string): number =>
  value === 'breve' ? 8 : (4 / parseInt(value)) * (2 - 0.5 ** dotsOf(value));
export const pitch = (step: number): string => `pname="${'cdefgab'[step % 7]}" oct="${Math.floor(step / 7)}"`;
