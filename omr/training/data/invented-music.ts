import { CELLS, InventedVoice, pitch, type Texture } from './invented-voice';
import type { Random } from './random';

/** Each clef with the diatonic number of its middle line. */
const CLEFS = [
  ...Array.from({ length: 3 }, () => ({ mei: 'shape="G" line="2"', middle: 34 })),
  ...Array.from({ length: 3 }, () => ({ mei: 'shape="F" line="4"', middle: 22 })),
  ...Array.from({ length: 3 }, () => ({ mei: 'shape="G" line="2" dis="8" dis.place="below"', middle: 27 })),
  { mei: 'shape="G" line="2" dis="8" dis.place="above"', middle: 41 },
  { mei: 'shape="F" line="4" dis="8" dis.place="below"', middle: 15 },
  { mei: 'shape="C" line="3"', middle: 28 },
  { mei: 'shape="C" line="3"', middle: 28 },
  { mei: 'shape="C" line="4"', middle: 26 },
  { mei: 'shape="C" line="1"', middle: 32 },
  { mei: 'shape="perc" line="3"', middle: 34 },
];
const WORDS = [
  'cresc.',
  'dolce',
  'Allegro',
  'poco rit.',
  'Fine',
  'D.C. al Coda',
  'a tempo',
  'pizz.',
  'Solo',
  'dim.',
  'Chorus',
];
const CHORDS = ['C', 'G7', 'Dm', 'Bb', 'F#m7', 'C/E', 'Ddim', 'A9', 'Eb6', '6', '4 3', '#'];
const DYNAMICS = ['pp', 'p', 'mp', 'mf', 'f', 'ff', 'sf', 'fp'];

/** A page of random MEI, thick with the signs that real scores seldom use. */
export function inventedMusic(random: Random): string {
  const cells = random.pick([
    CELLS.slow,
    CELLS.slow,
    CELLS.plain,
    CELLS.fast,
    [...CELLS.slow, ...CELLS.plain, ...CELLS.fast],
  ]);
  const texture: Texture = {
    cells: cells.map((cell) => cell.split(' ')),
    chords: random.pick([0, 0.1, 0.4, 0.9]),
    accidentals: random.pick([0.1, 0.2, 0.4]),
    rests: random.pick([0.08, 0.15, 0.3]),
    beams: random.pick([0.1, 0.7, 0.9, 1]),
  };
  const quarters = cells === CELLS.fast ? 2 : cells === CELLS.slow ? 6 : 3;
  const staves = Array.from(
    { length: random.pick([1, 1, 2, 2, 3]) },
    (_, index) => new InventedStaff(index + 1, texture, random),
  );
  const staffDefs = staves
    .map((staff) => `<staffDef n="${staff.n}" lines="5"><clef ${staff.newClef()}/></staffDef>`)
    .join('');
  const group = `symbol="${random.pick(['brace', 'bracket', 'none'])}" bar.thru="${random.chance(0.5)}"`;

  let section = '';
  for (let bar = 0; bar < 36 / staves.length; bar++) {
    if (bar > 0 && random.chance(0.45))
      section += `<scoreDef ${random.chance(0.35) ? key(random) : ''} ${meter(random)}/>`;
    const left = random.chance(0.12) ? ' left="rptstart"' : '';
    const right = random.chance(0.3) ? ` right="${random.pick(['rptend', 'rptend', 'dbl', 'end'])}"` : '';
    const written = staves.map((staff) => staff.bar(quarters));
    const measure = `<measure n="${bar + 1}"${left}${right}>${written.join('')}${staves.map((staff) => staff.marks()).join('')}</measure>`;
    const ending = random.pick(['1', '1.', '1.', '2', '2.', '2.', '3.', '1, 2.']);
    section += random.chance(0.14) ? `<ending n="${ending}" label="${ending}">${measure}</ending>` : measure;
  }
  const score = `<scoreDef ${key(random)} ${meter(random)}><staffGrp ${group}>${staffDefs}</staffGrp></scoreDef><section>${tiesAtTheirStarts(section)}</section>`;
  return `<mei xmlns="http://www.music-encoding.org/ns/mei" meiversion="5.0"><music><body><mdiv><score>${score}</score></mdiv></body></music></mei>`;
}

/** A tie over a line break gets its first half only when it is listed in the bar where it starts. */
function tiesAtTheirStarts(section: string): string {
  const tie = /<tie startid="#(\w+)"[^>]*>/g;
  const ties = [...section.matchAll(tie)];
  return section.replace(tie, '').replace(/<measure [^]*?(?=<\/measure>)/g, (measure) => {
    const starting = ties.filter(([, from]) => measure.includes(`xml:id="${from}"`));
    return measure + starting.map(([mei]) => mei).join('');
  });
}

function key(random: Random): string {
  const fifths = random.integer(-7, 7);
  return `keysig="${Math.abs(fifths)}${fifths === 0 ? '' : fifths > 0 ? 's' : 'f'}"`;
}

function meter(random: Random): string {
  if (random.chance(0.24)) return `meter.count="4" meter.unit="4" meter.sym="${random.pick(['common', 'cut'])}"`;
  return `meter.count="${random.pick([2, 2, 3, 3, 3, 4, 4, 5, 6, 6, 7, 9, 12, 10])}" meter.unit="${random.pick([2, 2, 4, 4, 4, 8, 8, 8, 16])}"`;
}

class InventedStaff {
  private readonly voices: InventedVoice[];
  private sounding: InventedVoice[] = [];
  private middle = 0;

  constructor(
    readonly n: number,
    texture: Texture,
    private readonly random: Random,
  ) {
    const stems = random.chance(0.45)
      ? (['up', 'down'] as const)
      : [random.pick(['up', 'down', 'free', 'free', 'free', 'free'] as const)];
    const verses = random.chance(0.15) ? random.integer(1, 2) : 0;
    this.voices = stems.map((stem, index) => {
      const setting = {
        centre: 0,
        spread: stems.length === 2 ? 4 : random.pick([5, 7, 11]),
        verses: index === 0 ? verses : 0,
      };
      const thinned = { ...texture, chords: texture.chords / stems.length ** 2 };
      return new InventedVoice(`s${n}v${index}`, stem === 'free' ? setting : { ...setting, stem }, thinned, random);
    });
  }

  newClef(): string {
    const clef = this.random.pick(CLEFS);
    this.middle = clef.middle;
    this.voices.forEach((voice, index) => {
      voice.setting.centre = clef.middle + (this.voices.length === 1 ? -1 : index === 0 ? 1 : -2);
    });
    return clef.mei;
  }

  bar(quarters: number): string {
    const { random } = this;
    this.sounding = [];
    let layers: string[];
    if (random.chance(0.08)) {
      layers = [random.chance(0.6) ? '<mRest/>' : `<multiRest num="${random.integer(2, 40)}" block="true"/>`];
    } else if (random.chance(0.05)) {
      layers = this.sharedHeads();
    } else {
      this.sounding = this.voices;
      layers = this.voices.map((voice) => voice.bar(quarters));
    }
    if (random.chance(0.3)) layers[0] += `<clef ${this.newClef()}/>`;
    return `<staff n="${this.n}">${layers.map((layer, index) => `<layer n="${index + 1}">${layer}</layer>`).join('')}</staff>`;
  }

  /** A held note that shares its head with the first note of a broken chord. */
  private sharedHeads(): string[] {
    const { random } = this;
    const [held, running] = random.pick([
      ['up', 'down'],
      ['down', 'up'],
    ]);
    const dur = random.pick([8, 16]);
    const figures = [0, 1, 2].map(() => {
      const step = this.middle + random.integer(-5, 5);
      const shared = `${pitch(step)}${random.chance(0.4) ? ' head.fill="void"' : ''}`;
      const heads = Array.from({ length: dur / 4 }, (_, n) =>
        n === 0 ? shared : pitch(step + (running === 'up' ? 2 : -2) * n),
      );
      return {
        held: `<note dur="4" stem.dir="${held}" ${shared}/>`,
        running: `<beam>${heads.map((head) => `<note dur="${dur}" stem.dir="${running}" ${head}/>`).join('')}</beam>`,
      };
    });
    return [figures.map((figure) => figure.held).join(''), figures.map((figure) => figure.running).join('')];
  }

  /** Ties, and the slurs, figures and words that get in their way. */
  marks(): string {
    const { random } = this;
    const marks = this.sounding.flatMap((voice) => voice.ties);
    const ids = this.sounding[0]?.eventIds ?? [];
    ids.forEach((id, index) => {
      const at = `staff="${this.n}" startid="#${id}"`;
      const span = `${at} endid="#${ids[Math.min(ids.length - 1, index + random.pick([1, 1, 2, 3]))]}"`;
      const place = `place="${random.pick(['above', 'below'])}"`;
      const hasNext = index < ids.length - 1;
      const choices: [number, string][] = [
        [hasNext ? 0.12 : 0, `<slur ${span}/>`],
        [hasNext ? 0.02 : 0, `<hairpin ${span} form="${random.pick(['cres', 'dim'])}"/>`],
        [hasNext ? 0.015 : 0, `<octave ${span} dis="8" dis.place="${random.pick(['above', 'above', 'below'])}"/>`],
        [0.1, `<fing ${at} ${place}>${random.integer(1, 5)}</fing>`],
        [0.04, `<dynam ${at} ${place}>${random.pick(DYNAMICS)}</dynam>`],
        [0.02, `<fermata ${at} ${place}/>`],
        [0.02, `<dir ${at} ${place}>${random.pick(WORDS)}</dir>`],
        [0.03, `<harm ${at}>${random.pick(CHORDS)}</harm>`],
        [
          0.03,
          `<${random.pick(['trill', 'mordent', 'turn', 'arpeg', 'pedal dir="down"', 'pedal dir="up"', 'breath'])} ${at}/>`,
        ],
        [0.012, `<repeatMark ${at} func="${random.pick(['segno', 'coda'])}"/>`],
      ];
      marks.push(...choices.filter(([chance]) => random.chance(chance)).map(([, mei]) => mei));
    });
    return marks.join('');
  }
}
