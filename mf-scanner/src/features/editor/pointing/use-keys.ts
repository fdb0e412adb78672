import { setLetter } from '@stavelight/shared/score';
import { STEPS } from '@stavelight/shared/theory';
import { useEffect, useRef } from 'react';
import type { Actions } from '../use-actions';
import type { CommandId } from './commands';

type Binding = CommandId | ((actions: Actions) => void);

/** The list for the musician is `editor.keys.rows`. A sign or digit is matched whether or not it takes Shift. */
const letter =
  (step: (typeof STEPS)[number]): Binding =>
  (actions) =>
    actions.run({ run: (score, spot) => setLetter(score, spot, step), sounds: true });

const BINDINGS: Record<string, Binding> = {
  arrowleft: (actions) => actions.move(-1),
  arrowright: (actions) => actions.move(1),
  'alt+arrowup': (actions) => actions.moveAcross(-1),
  'alt+arrowdown': (actions) => actions.moveAcross(1),
  arrowup: 'higher',
  arrowdown: 'lower',
  'shift+arrowup': 'octave-up',
  'shift+arrowdown': 'octave-down',
  ...Object.fromEntries(STEPS.map((step) => [step.toLowerCase(), letter(step)])),
  // The German name of B.
  h: letter('B'),
  '+': 'sharp',
  '#': 'sharp',
  '-': 'flat',
  '=': 'natural',
  1: 'whole',
  2: 'half',
  4: 'quarter',
  8: 'eighth',
  6: 'sixteenth',
  3: 'triplet',
  '.': 'dot',
  t: 'tie',
  r: 'rest',
  i: 'note-after',
  'shift+i': 'note-before',
  delete: 'delete',
  backspace: 'delete',
  k: 'looks-right',
  n: (actions) => actions.nextDoubt(1),
  'shift+n': (actions) => actions.nextDoubt(-1),
  w: (actions) => actions.open('words'),
  m: (actions) => actions.open('signatures'),
  '?': (actions) => actions.open('keys'),
  ' ': (actions) => actions.togglePlay(),
  'mod+z': (actions) => actions.undo(),
  'mod+shift+z': (actions) => actions.redo(),
  'mod+y': (actions) => actions.redo(),
  'mod+s': (actions) => actions.save(),
};

/** Keys work anywhere in the editor, unless the focused control has a use for them. */
export function useKeys(actions: Actions): void {
  const latest = useRef(actions);
  useEffect(() => {
    latest.current = actions;
  });
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isIn = (selector: string): boolean =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      const name = nameOf(event);
      const binding = Object.hasOwn(BINDINGS, name) ? BINDINGS[name] : undefined;
      if (!binding || event.defaultPrevented || isIn('dialog, input, select, textarea, [contenteditable]')) return;
      if ((name === ' ' && isIn('button')) || (name.startsWith('arrow') && isIn('[data-scrolls]'))) return;
      event.preventDefault();
      if (typeof binding === 'string') latest.current.run(binding);
      else binding(latest.current);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const shift = shiftKey && /^[a-z]+$/i.test(key);
  return [(ctrlKey || metaKey) && 'mod', altKey && 'alt', shift && 'shift', key.toLowerCase()]
    .filter(Boolean)
    .join('+');
}
