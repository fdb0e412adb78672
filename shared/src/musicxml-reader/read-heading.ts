import type { Part, Score } from '../score';
import { child, children, numberOf, textOf, toFinite, within, type XmlNode } from './xml-tree';

/** What programs fill in when their user did not. */
const PLACEHOLDER =
  /^(untitled( score)?|title|composer( \/ arranger)?|music21( fragment)?|musicxml part)$|\.(xml|mxl|mid|abc)$/i;

const unlessPlaceholder = (text: string | undefined): string | undefined =>
  text && !PLACEHOLDER.test(text) ? text : undefined;

/** From the file's catalogue fields, or else from what it prints on its first page. */
export function readHeading(root: XmlNode): Pick<Score, 'title' | 'composer'> {
  const credits = children(root, 'credit').filter(({ attributes }) => (attributes.page ?? '1') === '1');
  const credited = (type: string): string | undefined =>
    unlessPlaceholder(
      textOf(
        credits.find((credit) => textOf(credit, 'credit-type') === type),
        'credit-words',
      ),
    );

  // The song before its cycle, since a list cuts a long title short.
  const names = [textOf(root, 'movement-title'), textOf(child(root, 'work'), 'work-title')].map(unlessPlaceholder);
  const title = [...new Set(names)].filter(Boolean).join(' – ') || (credited('title') ?? largestWords(credits));
  const creator = children(child(root, 'identification'), 'creator').find(
    ({ attributes }) => attributes.type === 'composer',
  );
  const composer = unlessPlaceholder(textOf(creator)) ?? credited('composer');
  return { ...(title && { title }), ...(composer && { composer }) };
}

function largestWords(credits: XmlNode[]): string | undefined {
  const size = ({ attributes }: XmlNode): number => toFinite(attributes['font-size']) ?? 0;
  const words = credits
    .filter((credit) => !child(credit, 'credit-type'))
    .flatMap((credit) => children(credit, 'credit-words'));
  return unlessPlaceholder(textOf(words.sort((a, b) => size(b) - size(a))[0]));
}

export function readInstrument(root: XmlNode, partId: string | undefined): Omit<Part, 'staves'> {
  const entry = children(child(root, 'part-list'), 'score-part').find(({ attributes }) => attributes.id === partId);
  const name = unlessPlaceholder(textOf(entry, 'part-name'));
  const program = within(numberOf(child(entry, 'midi-instrument'), 'midi-program'), 1, 128);
  return { ...(name && { name }), ...(program && { program: program - 1 }) };
}
