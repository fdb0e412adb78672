import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './component-tests.module.css';

const SIZES = ['3xl', '2xl', 'xl', 'lg', 'md', 'sm', 'xs'];
const COLOURS = [
  ['brand', 'accent', 'accent-soft', 'action', 'action-hover', 'on-action'],
  ['page', 'surface', 'surface-sunken', 'border', 'border-control', 'border-strong'],
  ['text', 'text-muted', 'neutral', 'backdrop', 'paper', 'ink-on-paper', 'error'],
  ['error', 'warning', 'success', 'info'].flatMap((tone) => [`${tone}-text`, `${tone}-soft`]),
].flat();
const SPACES = [1, 2, 3, 4, 5, 6, 7, 8];
const RADII = ['sm', 'md', 'lg', 'full'];
const SHADOWS = ['sm', 'md', 'lg'];

export function TypeScale(): ReactNode {
  const { t } = useTranslation('gallery');
  return SIZES.map((size) => (
    <p key={size} className={styles.typeRow}>
      <code>{size}</code>
      <span className={size.endsWith('xl') ? styles.display : undefined} style={{ fontSize: `var(--text-${size})` }}>
        {t('specimen')}
      </span>
    </p>
  ));
}

export function Colours(): ReactNode {
  return (
    <ul className={styles.swatches}>
      {COLOURS.map((name) => (
        <li key={name}>
          <span style={{ background: `var(--color-${name})` }} />
          <code>{name}</code>
        </li>
      ))}
    </ul>
  );
}

export function Shapes(): ReactNode {
  const swatches = [
    ...RADII.map((size) => ({ token: `radius-${size}`, property: 'borderRadius' })),
    ...SHADOWS.map((size) => ({ token: `shadow-${size}`, property: 'boxShadow' })),
  ];
  return (
    <>
      <ul className={styles.spaces}>
        {SPACES.map((step) => (
          <li key={step}>
            <code>{`space-${step}`}</code>
            <span style={{ width: `var(--space-${step})` }} />
          </li>
        ))}
      </ul>
      <ul className={styles.swatches}>
        {swatches.map(({ token, property }) => (
          <li key={token}>
            <span style={{ [property]: `var(--${token})` }} />
            <code>{token}</code>
          </li>
        ))}
      </ul>
    </>
  );
}
