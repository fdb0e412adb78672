import type { CSSProperties, ReactElement } from 'react';
import styles from './confetti.module.css';

/** Multiples of irrational numbers scatter the pieces evenly, and the same way at every render. */
const PIECES = Array.from({ length: 48 }, (_, index) => ({
  '--left': `${((index * 0.618034) % 1) * 100}%`,
  '--delay': `${((index * 0.414214) % 1) * 0.9}s`,
  '--drift': `${((index * 0.732051) % 1) * 30 - 15}vw`,
  '--turns': `${((index * 0.236068) % 1) * 6 - 3}turn`,
}));

/** Falls over the whole window for three seconds, once. Absent for people who ask for less motion. */
export function Confetti(): ReactElement {
  return (
    <div aria-hidden className={styles.confetti}>
      {PIECES.map((piece) => (
        <span key={piece['--left']} style={piece as CSSProperties} />
      ))}
    </div>
  );
}
