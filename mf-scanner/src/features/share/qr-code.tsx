import { type ReactElement, useMemo } from 'react';
import { encode } from 'uqr';
import styles from './qr-code.module.css';

/** For the others in the room to scan. It is dark on white in both themes, which cameras read best. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <figure className={styles.code}>
      <svg aria-hidden viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
        <path d={squares.join('')} />
      </svg>
      <figcaption>{label}</figcaption>
    </figure>
  );
}
