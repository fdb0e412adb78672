import type { ReactElement } from 'react';
import styles from './astronaut.module.css';

const STARS = [
  [22, 40, 2],
  [58, 14, 1.4],
  [214, 150, 2],
  [190, 214, 1.4],
  [18, 176, 1.6],
  [128, 8, 1.2],
  [232, 96, 1.2],
];
const LIMBS = 'M92 128q-26 6-36 30M148 126q26-6 34-32M106 172q-2 22-20 36M134 172q14 14 10 38';

/** Floats in headphones, among a few notes. */
export function Astronaut(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 240 240" className={styles.space}>
      {STARS.map(([cx, cy, r]) => (
        <circle key={cx} cx={cx} cy={cy} r={r} fill="#fff" opacity=".7" />
      ))}
      <g className={styles.notes} fill="#ff7db2">
        <path d="M203 22l22-6v30a6 5 0 1 1-3-4.4V26l-16 4.4V51a6 5 0 1 1-3-4.4z" />
        <path d="M32 76c2 7 12 8 9 19-1-6-4-8-6-9v20a6 5 0 1 1-3-4.4z" />
      </g>
      <g className={styles.astronaut} fill="none" strokeLinecap="round">
        <rect x="78" y="108" width="84" height="58" rx="14" fill="#b5a9b9" />
        <path d={LIMBS} stroke="#e9e0ea" strokeWidth="23" />
        <path d="M55 161v1M183 91v1M84 209h-3M144 212h4" stroke="#f23381" strokeWidth="24" />
        <rect x="88" y="108" width="64" height="74" rx="24" fill="#fff" />
        <rect x="103" y="132" width="34" height="24" rx="6" fill="#231726" />
        <path d="M110 142v4M116.5 138v12M123.5 140v8M130 143v2" stroke="#ff7db2" strokeWidth="3" />
        <circle cx="120" cy="76" r="42" fill="#fff" />
        <rect x="91" y="56" width="58" height="44" rx="21" fill="#231726" />
        <path d="M101 74q2-8 11-9" stroke="#fff" strokeWidth="4" opacity=".7" />
        <path d="M75 72a45 45 0 0 1 90 0" stroke="#f23381" strokeWidth="7" />
        <path d="M75 70v16M165 70v16" stroke="#f23381" strokeWidth="18" />
      </g>
    </svg>
  );
}
