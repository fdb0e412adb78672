import { LIMITS } from '@stavelight/shared/contract';
import { cheapest } from '../../../numbers';
import { fold, isDirection } from '../terms';
import { centreOf, claim, overlapOf, type Phrase, phrasesOf, type TextLine } from '../text-line';
import { tidy } from './directions';
import type { Host } from './staves';

export interface Heading {
  title?: string;
  composer?: string;
}

const MUSIC_BY =
  /^(?:(?:words|text|lyrics|paroles) (?:and|&|und|et) )?(?:music|musik|musique|musica|melodie|melody|tune|weise|composed|m(?=[.:]))\b(?: by| von| de| di)?\s*[:.]?\s*/;
const NOT_COMPOSER =
  /^\W*(?:words|text|lyrics|paroles|letra|testo|arr|satz|harm|trans|edit|ed\.|rev|op\b|opus|bwv|kv?\b|no\b|nr\b|comp[.o]|from|aus\b|serie)|©|copyright|www\./;

/** Title and composer, from the print over a piece's first staff. */
export function readHeading(phrases: readonly Phrase[], [first, ...others]: readonly Host[]): Heading {
  if (!first) return {};
  const { space, right } = first;
  const left = Math.min(first.left, ...others.map((host) => host.left));
  const above = phrases.filter(
    ({ line, text, confidence }) =>
      line.baseline < first.lines[0] - space && confidence > 0.74 && /\p{L}{3}/u.test(text),
  );
  const offCentre = (phrase: Phrase): number => Math.abs(centreOf(phrase) - (left + right) / 2) / (right - left);
  const isRight = (phrase: Phrase): boolean =>
    phrase.right > right - 12 * space && centreOf(phrase) > left + 0.66 * (right - left);

  // Collected editions centre "von" or "by" over the composer's name, which may be the largest print of all.
  const by = phrases.find(({ text, line }) => /^(?:von|by|par|di)$/i.test(text) && line.baseline < first.lines[0]);
  const signed =
    by &&
    cheapest(above, (phrase) =>
      phrase.line.baseline > by.line.baseline &&
      overlapOf(phrase, by) > 0 &&
      phrase.line.baseline - by.line.baseline < 2 * phrase.line.height + space
        ? phrase.line.baseline
        : Infinity,
    );
  const largest = cheapest(
    above.filter((phrase) => phrase !== signed && phrase !== by),
    (phrase) => {
      const isCentred = offCentre(phrase) < 0.12;
      const size = phrase.line.height / space;
      const isTitle =
        !/^\p{Ll}+ \p{Ll}+ \p{Lu}/u.test(phrase.text) &&
        size > (isCentred ? 1.1 : 1.6) &&
        !isRight(phrase) &&
        (isCentred || size > 2.2 || !isDirection(phrase.text));
      return isTitle ? -size * (isCentred ? 1.25 : 1) : Infinity;
    },
  );
  const titleLines = above
    .filter(
      (phrase) =>
        largest &&
        overlapOf(phrase, largest) > 0 &&
        Math.abs(phrase.line.height / largest.line.height - 1) < 0.06 &&
        Math.abs(phrase.line.baseline - largest.line.baseline) < 2.2 * largest.line.height,
    )
    .sort((a, b) => a.line.baseline - b.line.baseline);
  const title = titleLines
    .map(tidy)
    .join(' ')
    .replace(/^\d[\d.]*\s+(?=\p{Lu})/u, '')
    .replace(/(?<=\p{L}{3})\.$/u, '');

  const credits = above
    .filter((phrase) => !titleLines.includes(phrase))
    .sort((a, b) => a.line.baseline - b.line.baseline);
  const credit =
    (signed && signed.confidence > 0.9 ? signed : undefined) ??
    credits.find(({ text }) => MUSIC_BY.test(fold(text)) && /[:.]| (?:by|von|de|di) /.test(text)) ??
    credits.find(
      (phrase) =>
        isRight(phrase) &&
        /^\W*(?:by |\p{Lu})/u.test(phrase.text) &&
        !NOT_COMPOSER.test(fold(phrase.text)) &&
        !isDirection(phrase.text),
    );
  const composer = credit && nameIn(tidy(credit));
  for (const phrase of above)
    if (phrase === credit || titleLines.includes(phrase) || !isDirection(phrase.text)) claim(phrase);
  return { ...(title && { title: title.slice(0, LIMITS.maxTitleLength) }), ...(composer && { composer }) };
}

/** Without "Music by", dates and opus numbers. */
function nameIn(credit: string): string {
  return credit
    .slice(MUSIC_BY.exec(fold(credit))?.[0].length ?? 0)
    .replace(/^by |[\s,(]+(?:[*†]|c\. ?)?\d{4}.*|[\s,.]+(?:Op|BWV|KV?)\b.*/gi, '')
    .replace(/(?<=\p{L}{3})\.$/u, '')
    .slice(0, LIMITS.maxTitleLength);
}

/** Names what stands left of a staff, or of the brace that joins two. */
export function placePartNames(lines: readonly TextLine[], hosts: readonly Host[]): void {
  for (const line of lines.toSorted((a, b) => a.baseline - b.baseline)) {
    const y = line.baseline - line.height / 2;
    const distanceTo = ({ system, index, lines: own, space }: Host): number => {
      const { brace } = system.staves[index]!;
      const middle = brace === 'upper' ? (own[2] + system.staves[index + 1]!.lines.lines[2]) / 2 : own[2];
      return Math.min(Math.abs(y - middle), Math.abs(y - own[2])) / space;
    };
    const host = cheapest(hosts, (candidate) =>
      distanceTo(candidate) < 3.2 &&
      line.letters.some(({ right }) => right < candidate.left && right > candidate.left - 12 * candidate.space)
        ? distanceTo(candidate)
        : Infinity,
    );
    if (!host) continue;
    const letters = line.letters.filter(({ right }) => right < host.left);
    const phrase = phrasesOf({ ...line, letters }, 1.5).findLast(({ text }) => /\p{L}/u.test(text));
    const name = phrase ? tidy(phrase) : '';
    const { staves } = host.system;
    const isOwn = Math.abs(y - host.lines[2]) < 1.5 * host.space && staves[host.index - 1]?.name !== undefined;
    const staff = staves[host.index - Number(staves[host.index]!.brace === 'lower' && !isOwn)]!;
    // A scrap of a bracket can pass for one letter, but not for a name or an initial with its full stop.
    const isName = /\p{L}{3}|^\p{Lu}\p{Ll}?\./u.test(name) || (line.isTypeset && /^\p{Lu}/u.test(name));
    if (!phrase || phrase.confidence < 0.75 || !isName) continue;
    staff.name = [staff.name, name.replace(/(?<=\p{L}{5})\.$/u, '')].filter(Boolean).join(' ');
    claim({ line, letters: phrase.letters });
  }
}
