import type { Fonts } from './glyph-fonts';
import type { Label, StaffLines } from './label';
import type { Random } from './random';

export const TEXT_FONTS = [
  'TeX Gyre Termes',
  'TeX Gyre Termes',
  'TeX Gyre Schola',
  'TeX Gyre Schola',
  'TeX Gyre Pagella',
  'TeX Gyre Heros',
  'TeX Gyre Bonum',
];
const TITLES = [
  'Good Old Song',
  'SONATE.',
  'Op. 68, No. 3',
  'Andante con moto',
  'Lobgesang',
  'Ballade',
  'C. P. Bode (1809)',
  '36',
];
const CROWDED_WORDS = ['O', 'o', 'Oh,', 'po', 'do-lor', 'quod', 'b', 'Op.', 'eo', 'Gott', 'sempre', 'd.'];
const METRONOME_NOTES = ['ECA5', 'ECA5', 'ECA3', 'ECA7'];

/** Print that looks like music and is not: headings, metronome marks, boxed numbers. As SVG. */
export function clutter(staves: StaffLines[], labels: Label[], fonts: Fonts, random: Random): string {
  return headings(staves, labels, fonts, random) + (random.chance(0.3) ? crowdedWords(staves, labels, random) : '');
}

/** Old vocal scores squeeze their words against the staff, where a round letter passes for a whole note. */
function crowdedWords(staves: StaffLines[], labels: Label[], random: Random): string {
  const face = `font-family="${random.pick(TEXT_FONTS)}" font-weight="${random.pick(['bold', 'normal'])}"`;
  const words = staves.flatMap(({ left, right, top, space }) =>
    [top - random.between(0.5, 2) * space, top + random.between(5.9, 7.5) * space].flatMap((y) => {
      const look = `${face} font-style="${random.pick(['italic', 'normal'])}" font-size="${random.between(1.8, 2.7) * space}"`;
      const line: string[] = [];
      for (let x = left + 8 * space; x < right - 6 * space; x += random.between(7, 20) * space) {
        const word = random.pick(CROWDED_WORDS);
        const isUnder = (label: Label): boolean =>
          label.x > x - space &&
          label.x < x + (1.2 * word.length + 1) * space &&
          Math.abs(label.y - y + space) < 2 * space;
        if (!labels.some(isUnder)) line.push(`<text x="${x}" y="${y}" ${look}>${word}</text>`);
      }
      return line;
    }),
  );
  return words.join('');
}

function headings(staves: StaffLines[], labels: Label[], fonts: Fonts, random: Random): string {
  const text = (words: string, x: number, y: number, size: number): string => {
    const face = `font-weight="${random.pick(['bold', 'normal'])}" font-family="${random.pick([...TEXT_FONTS, 'TeX Gyre Chorus'])}"`;
    return `<text x="${x}" y="${y}" font-size="${size}" ${face}>${words}</text>`;
  };
  return staves
    .map(({ left, right, top, space }, index) => {
      const x = random.between(left, right - 10 * space);
      const y = top - random.between(2, 4.5) * space;
      const isUnderStaff = y - (staves[index - 1]?.top ?? -Infinity) < 7 * space;
      const isTaken = labels.some(
        (label) => Math.abs(label.x - x - 2 * space) < 4 * space && Math.abs(label.y - y + space) < 2 * space,
      );
      if (isUnderStaff || isTaken) return '';
      if (index === 0 && random.chance(0.6))
        return text(random.pick(TITLES), x, y - 2 * space, random.between(2.5, 6) * space);
      if (random.chance(0.1)) {
        const box = `<rect x="${x - space / 2}" y="${y - 2 * space}" width="${3.2 * space}" height="${2.5 * space}" fill="none" stroke-width="20"/>`;
        return box + text(String(random.integer(10, 99)), x, y, 2.2 * space);
      }
      if (!random.chance(0.2)) return '';
      const scale = (random.between(0.55, 0.9) * space) / 250;
      const note = `<path transform="translate(${x},${y - 0.3 * space}) scale(${scale})" d="${fonts.complete(random.pick(METRONOME_NOTES))}"/>`;
      return note + text(`= ${random.integer(40, 180)}`, x + 2 * space, y, 2.2 * space);
    })
    .join('');
}
