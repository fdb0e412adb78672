import { CELLS } from '../invented-voice';
import type { Random } from '../random';
import { InventedLine, type LineTexture, QUARTER, WHOLE } from './invented-line';
import { type Bar, InventedStaff } from './invented-staff';

const KEYS = 'ces ges des aes ees bes f c g d a e b fis cis'.split(' ');
/** Metres for each kind of rhythm, chosen so that a bar holds a handful of notes. */
const PACES = [
  { cells: CELLS.slow, metres: '2/2 2/2 3/2 4/2 4/4 4/4 3/4 6/4 5/4 7/4 9/4 12/8 3/1' },
  { cells: CELLS.plain, metres: '2/4 3/4 3/4 4/4 4/4 2/2 5/4 3/8 5/8 6/8 6/8 7/8 9/8 10/8 12/8' },
  { cells: CELLS.fast, metres: '2/4 2/4 3/4 1/4 3/8 4/8 5/8 6/8 6/16 9/16 12/16' },
  { cells: [...CELLS.plain, ...CELLS.fast, '9:8 32 32 32 32 32 32 32 32 32'], metres: '2/4 3/4 4/4 2/2 3/8 6/8 9/8' },
];
const BARLINES = ['||', '||', '|.', ':|.', ':|.', '.|:', '.|:', ':..:', ':|.|:'];
const HEADINGS = [
  '\\tempo "Allegro" 4 = 126',
  '\\tempo 4. = 63',
  '\\tempo "Lento" 2 = 48',
  '\\tempo "Andante con moto"',
  '\\mark \\default',
  '\\mark \\markup \\box "23"',
  '\\mark \\markup \\musicglyph "scripts.segno"',
  '\\mark \\markup \\musicglyph "scripts.coda"',
];
const SYLLABLES = 'o do Gott love be pa dig ed, Oh! al lu ia. good I für qué'.split(' ');
const STAFF_BARS = 12;

/** A page of short random scores, thick with the signs that real ones seldom use. */
export function inventedScores(random: Random): string {
  return Array.from({ length: 2 }, () => inventedScore(random)).join('\n');
}

function inventedScore(random: Random): string {
  const pace = random.pick(PACES);
  const texture: LineTexture = {
    cells: pace.cells.map((cell) => cell.split(' ')),
    chords: random.pick([0, 0.1, 0.4, 0.8]),
    accidentals: random.pick([0.03, 0.1, 0.25]),
    rests: random.pick([0.08, 0.15, 0.3]),
    beams: random.pick([0.2, 0.8, 1, 1]),
    fingerings: random.pick([0, 0.03, 0.25]),
    ties: random.pick([0.06, 0.12, 0.2]),
  };
  const count = random.pick([1, 2, 2, 2, 3]);
  const group = count === 1 ? '' : random.pick(['PianoStaff', 'PianoStaff', 'StaffGroup', 'ChoirStaff']);
  const staves = Array.from({ length: count }, (_, n) => new InventedStaff(`staff${n}`, texture, random));
  const plan = planBars(STAFF_BARS / count, pace.metres.split(' '), random);

  const music = staves.map((staff) => staff.newClef());
  for (const bar of plan) {
    const [upper, lower] = staves;
    const mayCross = group === 'PianoStaff' && bar.length % QUARTER === 0;
    const crossed =
      upper && lower && mayCross && random.chance(0.3) ? [upper.crossings(bar, lower), `s64*${bar.length}`] : [];
    staves.forEach((staff, n) => {
      const notes = bar.silent ? `R64*${bar.length * bar.silent}` : (crossed[n] ?? staff.bar(bar));
      music[n] += `${n === 0 ? bar.signs : ''} ${bar.key} ${notes} |\n`;
    });
  }
  const figures = random.chance(0.4) ? '\\numericTimeSignature' : '';
  const written = staves.map(({ name }, n) => {
    const setup = `\\autoBeamOff \\mergeDifferentlyHeadedOn \\mergeDifferentlyDottedOn ${figures}`;
    const words = Array.from({ length: 40 }, () => random.pick(SYLLABLES)).join(' ');
    const lyrics = group !== 'PianoStaff' && random.chance(0.25) ? `\\addlyrics { ${words} }` : '';
    return `\\new Staff = "${name}" { ${setup} ${music[n]} } ${lyrics}`;
  });
  const layout = '\\layout { \\context { \\Score skipBars = ##t autoBeaming = ##f } }';
  return `\\score { << ${group && `\\new ${group}`} << ${written.join('\n')} >> ${nearMiss(plan, texture, random)} >> ${layout} }`;
}

interface PlannedBar extends Bar {
  /** What is said once for all staves, and what each must say. */
  signs: string;
  key: string;
  /** Bars of rest that this one stands for. */
  silent: number;
}

function planBars(count: number, metres: string[], random: Random): PlannedBar[] {
  let [length, fifths, isInEnding] = [0, 0, false];
  return Array.from({ length: count }, (_, index) => {
    const signs: string[] = [];
    if (index === 0 || random.chance(0.5)) {
      const metre = random.pick(metres);
      const [beats = 0, unit = 1] = metre.split('/').map(Number);
      length = (beats * WHOLE) / unit;
      signs.push(`\\time ${metre}`);
    }
    const hasKey = index === 0 || random.chance(0.12);
    if (hasKey) fifths = random.integer(-7, 7);
    if (index > 0 && random.chance(0.25)) signs.push(`\\bar "${random.pick(BARLINES)}"`);
    if (random.chance(0.12)) signs.push(random.pick(HEADINGS));

    const commands = isInEnding ? ['(volta #f)'] : [];
    isInEnding = index > 0 && index < count - 1 && random.chance(isInEnding ? 0.6 : 0.14);
    if (isInEnding) commands.push(`(volta "${random.pick(['1.', '1.', '1', '2.', '2.', '2', '3.', '1, 2.'])}")`);
    if (commands.length > 0) signs.push(`\\set Score.repeatCommands = #'(${commands.join(' ')})`);
    const silent = random.chance(0.04) ? random.pick([2, 3, 4, 5, 7, 8, 12, 16, 20]) : 0;
    return { length, fifths, silent, signs: signs.join(' '), key: hasKey ? `\\key ${KEYS[fifths + 7]} \\major` : '' };
  });
}

/** Now and then a tablature or percussion staff, whose figures and crosses are not notes. */
function nearMiss(plan: PlannedBar[], texture: LineTexture, random: Random): string {
  if (!random.chance(0.14)) return '';
  const isTablature = random.chance(0.5);
  const line = new InventedLine({ ...texture, accidentals: 0, fingerings: 0, chords: 0.2 }, random);
  const bars = plan.map(({ length, silent }) => {
    if (silent) return `R64*${length * silent}`;
    const heads = isTablature ? '' : `\\override NoteHead.style = #'${random.pick(['cross', 'cross', 'default'])} `;
    return heads + line.fill(length, { centre: 28, spread: 4, fifths: 0 });
  });
  return isTablature
    ? `\\new TabStaff { ${bars.join(' ')} }`
    : `\\new Staff { \\clef ${random.pick(['percussion', 'varpercussion'])} ${bars.join(' ')} }`;
}
