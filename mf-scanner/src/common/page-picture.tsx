import type { ReactElement } from 'react';

/** Each staff's notes, as steps down from its top line. */
const STAVES = [
  [8, 6, 5, 4, 3, 4, 5, 7],
  [9, 8, 7, 6, 8, 8, 9, 7],
  [6, 4, 3, 4, 5, 7, 6, 5],
  [4, 5, 6, 7, 8, 9, 7, 8],
];
const STAFF_SPACE = 3;
const INK = '#231726';

/** A drawing of a page of music, in the proportions of A4. Paper is white in both themes. */
export function PagePicture({ className }: { className?: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 105 148" display="block" className={className}>
      <rect width="105" height="148" fill="#fff" />
      <rect x="35" y="12" width="35" height="3.5" rx="1.75" fill={INK} />
      {STAVES.map((steps, staff) => (
        <g key={staff} transform={`translate(10 ${31 + 28 * staff})`} fill={INK} stroke={INK} strokeWidth="0.5">
          <path d="M0 0h85M0 3h85M0 6h85M0 9h85M0 12h85M0 0v12M42.5 0v12M85 0v12" />
          {steps.map((step, index) => (
            <g
              key={index}
              transform={`translate(${6 + 9.5 * index + (index > 3 ? 4.5 : 0)} ${(step * STAFF_SPACE) / 2})`}
            >
              <ellipse rx="1.8" ry="1.25" transform="rotate(-22)" />
              <path d="M1.7 -0.5v-9" />
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
