import type { ReactElement } from 'react';
import type { CommandId } from './commands';

const HEAD = <ellipse cx="10" cy="18" rx="4.4" ry="3.1" transform="rotate(-22 10 18)" />;
const STEM = <path d="M13.9 17V2.5" fill="none" />;
const flag = (y: number): ReactElement => (
  <path d={`M13.9 ${y}c.6 3.4 6.4 3.6 4.6 9.4`} fill="none" strokeWidth="1.7" />
);

/** Drawn here, because few phones have a font with notes in it. */
const SIGNS: Partial<Record<CommandId, ReactElement>> = {
  whole: (
    <path
      fillRule="evenodd"
      stroke="none"
      d="M5.5 14a6.5 4 0 1 0 13 0a6.5 4 0 1 0-13 0M10.2 11.5a3.1 2.2 55 1 0 3.6 5a3.1 2.2 55 1 0-3.6-5"
    />
  ),
  half: (
    <g>
      <g fill="none" strokeWidth="1.6">
        {HEAD}
      </g>
      {STEM}
    </g>
  ),
  quarter: (
    <g>
      {HEAD}
      {STEM}
    </g>
  ),
  eighth: (
    <g transform="translate(-1)">
      {HEAD}
      {STEM}
      {flag(2.5)}
    </g>
  ),
  sixteenth: (
    <g transform="translate(-1)">
      {HEAD}
      {STEM}
      {flag(2)}
      {flag(6.5)}
    </g>
  ),
  dot: (
    <g transform="translate(-2)">
      {HEAD}
      {STEM}
      <circle cx="19.5" cy="17.5" r="1.5" />
    </g>
  ),
  tie: (
    <g>
      <ellipse cx="4" cy="15" rx="3" ry="2.1" transform="rotate(-22 4 15)" />
      <ellipse cx="19" cy="15" rx="3" ry="2.1" transform="rotate(-22 19 15)" />
      <path d="M6.7 14.5V2.5M21.7 14.5V2.5M5 19.5q6.5 4.5 13 0q-6.5 3.5 -13 0z" />
    </g>
  ),
  rest: (
    <path
      d="M10 2.5l4.6 5.3c-3.6 3-3 4.7.4 9c-3.6-1.6-5.2 1-2.6 5c-5-3.4-4.4-7.3.4-6.2l-3.6-4.4c3.4-3 3.4-4.8.8-8.7z"
      strokeWidth="0.6"
    />
  ),
  flat: <path d="M8.5 3v18c9-5.5 7.5-12 0-7.5" fill="none" strokeWidth="1.7" />,
  natural: (
    <g fill="none">
      <path d="M9 2.5v14.5M15 7v14.5" />
      <path d="M9 9.5l6-1.6M9 16.1l6-1.6" strokeWidth="2.3" strokeLinecap="butt" />
    </g>
  ),
  sharp: (
    <g fill="none">
      <path d="M9.7 4v17.5M14.3 2.5v17.5" />
      <path d="M6.5 10.2l11-3M6.5 16.8l11-3" strokeWidth="2.3" strokeLinecap="butt" />
    </g>
  ),
};

export function Sign({ id }: { id: CommandId }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      width="26"
      height="26"
      fill="currentColor"
      stroke="currentColor"
      strokeWidth="1.3"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {SIGNS[id]}
    </svg>
  );
}
