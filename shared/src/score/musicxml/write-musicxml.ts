import { TREBLE_CLEF } from '../../theory';
import type { Part, Score } from '../model';
import { resolveScore } from '../resolve';
import { fitLimits } from './fit-limits';
import { writeMeasures } from './write-part';
import { element, serialize, textElement, type XmlElement } from './xml';

const PROLOGUE = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 4.0 Partwise//EN" "http://www.musicxml.org/dtds/partwise.dtd">
`;

/** The score as a MusicXML 4.0 document. */
export function writeMusicXml(source: Score): string {
  const { score, bars, staves } = resolveScore(neverEmpty(fitLimits(source)));
  const root = element(
    'score-partwise',
    { version: '4.0' },
    score.title ? element('work', {}, textElement('work-title', score.title)) : undefined,
    element(
      'identification',
      {},
      score.composer ? textElement('creator', score.composer, { type: 'composer' }) : undefined,
      element('encoding', {}, textElement('software', 'Stavelight')),
    ),
    element('part-list', {}, score.parts.map(partEntry)),
    score.parts.map((_, index) => {
      const own = staves.filter(({ part }) => part === index);
      return element('part', { id: partId(index) }, writeMeasures(bars, own, index === 0));
    }),
  );
  return PROLOGUE + serialize(root);
}

/** The format demands at least one part and one measure. */
function neverEmpty(score: Score): Score {
  const blank: Part = { staves: [{ clef: TREBLE_CLEF, key: { fifths: 0 }, measures: [] }] };
  return {
    ...score,
    bars: score.bars.length > 0 ? score.bars : [{ id: 'blank' }],
    parts: score.parts.length > 0 ? score.parts : [blank],
  };
}

function partEntry({ name = '', program = 0 }: Part, index: number): XmlElement {
  const id = `${partId(index)}-I1`;
  return element(
    'score-part',
    { id: partId(index) },
    textElement('part-name', name),
    element('score-instrument', { id }, textElement('instrument-name', name)),
    element('midi-instrument', { id }, textElement('midi-program', program + 1)),
  );
}

function partId(index: number): string {
  return `P${index + 1}`;
}
