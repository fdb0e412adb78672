import type { Line } from './lines';
import type { ResolvedScore, ResolvedStaff } from './resolve';

const SATB = ['soprano', 'alto', 'tenor', 'bass'] as const;
export type ChoirRole = (typeof SATB)[number];

const ROLE_WORDS: Record<ChoirRole, RegExp> = {
  soprano: /^(s|sop(r(an[oi]?s?)?)?|cantus|canto)$/,
  alto: /^(a|alt([oi]s?|us)?|contralto)$/,
  tenor: /^(t|ten([oó]r[eis]?)?)$/,
  bass: /^(b|bass?([eoi]s?|us)?|baß)$/,
};

/** For each line, the choir voice that it is, as far as the part's name or the usual layouts tell. */
export function guessRoles(resolved: ResolvedScore, lines: Line[]): (ChoirRole | undefined)[] {
  const { parts } = resolved.score;
  const choir = findChoir(resolved, lines);
  return lines.map((line) => {
    const siblings = lines.filter(({ part }) => part === line.part);
    const named = rolesInName(parts[line.part]?.name ?? '');
    if (named.length === siblings.length) return named[siblings.indexOf(line)];
    return named.length === 0 || named.length === SATB.length ? SATB[choir.indexOf(line)] : undefined;
  });
}

/** "Soprano, Alto", "T/B" and "SATB" name roles; "Alto saxophone" does not. */
function rolesInName(name: string): ChoirRole[] {
  const lower = name.toLowerCase();
  const words = /^(sa|tb|sab|satb)$/.test(lower) ? lower.split('') : (lower.match(/\p{L}+/gu) ?? []);
  const roles = words.filter((word) => word !== 'and').map((word) => SATB.find((role) => ROLE_WORDS[role].test(word)));
  return roles.every((role) => role !== undefined) ? roles : [];
}

/** The four lines at the top of the score, if they are laid out as a choir's: on two staves, or on four. */
function findChoir({ score, staves }: ResolvedScore, lines: Line[]): Line[] {
  const isKeyboard = (staff: ResolvedStaff): boolean => /pian|klav|keyb|org|harp/i.test(nameOf(staff));
  const nameOf = ({ part }: ResolvedStaff): string => score.parts[part]?.name ?? '';
  const linesOn = ({ part, staff }: ResolvedStaff): Line[] =>
    lines.filter((line) => line.part === part && line.staff === staff);
  const clefs = (count: number): string =>
    staves
      .slice(0, count)
      .map(({ measures }) => measures[0]?.clef.sign)
      .join('');
  const hasWords = staves.some(({ measures }) =>
    measures.some(({ voices }) => voices.flat().some(({ event }) => event.kind === 'note' && event.lyrics)),
  );

  const [closed, open] = [staves.slice(0, 2), staves.slice(0, 4)];
  if (clefs(2) === 'GF' && closed.every((staff) => linesOn(staff).length === 2 && !isKeyboard(staff))) {
    if (hasWords || closed.every(isMostlyTwoPart)) return closed.flatMap(linesOn);
  }
  const isOnOwnStaff = (staff: ResolvedStaff): boolean =>
    linesOn(staff).length === 1 && nameOf(staff) === '' && score.parts[staff.part]?.staves.length === 1;
  const hasTenorClef = staves[2]?.measures[0]?.clef.octave === -1;
  return /^GG[GF]F$/.test(clefs(4)) && (hasWords || hasTenorClef) && open.every(isOnOwnStaff)
    ? open.flatMap(linesOn)
    : [];
}

/** As in a hymn without its words, and unlike most piano music. */
function isMostlyTwoPart({ measures }: ResolvedStaff): boolean {
  const twoPart = measures.filter(({ voices }) => {
    const notes = voices.map((events) => events.flatMap(({ event }) => (event.kind === 'note' ? [event] : [])));
    const sizes = notes.flat().map((event) => event.notes.length);
    const hasTwo = sizes.includes(2) || notes.filter((events) => events.length > 0).length === 2;
    return hasTwo && sizes.every((size) => size <= 2);
  });
  return twoPart.length > 0.8 * measures.length;
}
