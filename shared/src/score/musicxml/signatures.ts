import type { Clef } from '../../theory';
import { endsEnding, startsEnding } from '../endings';
import type { Bar, Metre } from '../model';
import type { ResolvedBar, ResolvedMeasure } from '../resolve';
import { element, textElement, wrapper, type XmlChild, type XmlElement } from './xml';

/** What changes at the start of a bar, for the staves of one part. `divisions` is given in the first bar. */
export function attributes(bar: ResolvedBar, measures: ResolvedMeasure[], divisions: number | undefined): XmlChild {
  const oneKey = measures.every(({ key }) => key.fifths === measures[0]?.key.fifths);
  const keys = measures.some(({ keyIsNew }) => keyIsNew) ? measures.slice(0, oneKey ? 1 : undefined) : [];
  return wrapper(
    'attributes',
    divisions !== undefined && textElement('divisions', divisions),
    keys.map(({ key }, index) =>
      element(
        'key',
        { number: oneKey ? undefined : index + 1 },
        textElement('fifths', key.fifths),
        key.mode && textElement('mode', key.mode),
      ),
    ),
    bar.metreIsNew && timeElement(bar.metre),
    divisions !== undefined && measures.length > 1 && textElement('staves', measures.length),
    measures.map(({ clef, clefIsNew }, index) => clefIsNew && clefElement(clef, index + 1)),
  );
}

export function clefElement({ sign, line, octave }: Clef, staff: number): XmlElement {
  return element(
    'clef',
    { number: staff },
    textElement('sign', sign),
    textElement('line', line),
    octave ? textElement('clef-octave-change', octave) : undefined,
  );
}

function timeElement({ beats, beatType, symbol, hidden }: Metre): XmlElement {
  const options = { symbol, 'print-object': hidden ? 'no' : undefined };
  return element('time', options, textElement('beats', beats), textElement('beat-type', beatType));
}

export function leftBarline(bar: Bar, before: Bar | undefined): XmlChild {
  const opensEnding = startsEnding(bar, before);
  if (!bar.repeatStart && !opensEnding) return undefined;
  const numbers = bar.ending?.join(', ') ?? '';
  return element(
    'barline',
    { location: 'left' },
    bar.repeatStart && textElement('bar-style', 'heavy-light'),
    opensEnding && textElement('ending', `${numbers}.`, { number: numbers, type: 'start' }),
    bar.repeatStart && element('repeat', { direction: 'forward' }),
  );
}

const BAR_STYLES = { double: 'light-light', final: 'light-heavy', dashed: 'dashed', none: 'none' };

export function rightBarline(bar: Bar, after: Bar | undefined): XmlChild {
  const closesEnding = endsEnding(bar, after);
  const style = bar.repeatEnd ? 'final' : bar.barline;
  if (!style && !closesEnding) return undefined;
  return element(
    'barline',
    { location: 'right' },
    style && textElement('bar-style', BAR_STYLES[style]),
    closesEnding && element('ending', { number: bar.ending?.join(', '), type: bar.repeatEnd ? 'stop' : 'discontinue' }),
    bar.repeatEnd && element('repeat', { direction: 'backward', times: bar.repeatTimes }),
  );
}
