import { type CSSProperties, type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pitchClass, pitchLabelIn, spellMidi } from '../theory';
import { classNames } from './class-names';
import styles from './piano-keys.module.css';

export interface KeyMark {
  midi: number;
  /** `lit` by default. `sounding` is for the note being played among lit ones. */
  tone?: 'lit' | 'sounding' | 'right' | 'wrong';
  /** Printed on the key: the note as the music spells it, which a key alone cannot tell. */
  label?: string;
}

export interface PianoKeysProps {
  /** Names the keyboard for screen readers. Without `onPress` it is a picture, so say what it shows. */
  label: string;
  /** MIDI numbers. A black key at either end gets its white neighbour. */
  low: number;
  high: number;
  /** Where a key is marked twice, the later mark wins. */
  marks?: KeyMark[];
  onPress?: (midi: number) => void;
  /** Keys that cannot be pressed are dimmed. */
  isEnabled?: (midi: number) => boolean;
  /** What to print on a key without a mark's label, and to call it aloud. By default only each C is printed. */
  keyLabel?: (midi: number) => string | undefined;
  className?: string;
}

const BLACK_CLASSES = new Set([1, 3, 6, 8, 10]);
const isBlack = (midi: number): boolean => BLACK_CLASSES.has(pitchClass(midi));

/** A piano keyboard that fills its width, and scrolls to the marked keys where it would be too narrow. */
export function PianoKeys(props: PianoKeysProps): ReactElement {
  const { label, marks = [], onPress, isEnabled = () => true, keyLabel, className } = props;
  const { language } = useTranslation().i18n;
  const low = props.low - Number(isBlack(props.low));
  const high = props.high + Number(isBlack(props.high));
  const keys = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const whites = keys.filter((midi) => !isBlack(midi));
  const [lastFocused, setLastFocused] = useState<number>();
  const tabStop = keys.find((midi) => midi === lastFocused && isEnabled(midi)) ?? keys.find(isEnabled);

  const isPlayable = onPress !== undefined;
  const scroller = useRef<HTMLDivElement>(null);
  const marked = marks.map(({ midi }) => midi);
  const middle = marked.length > 0 ? (Math.min(...marked) + Math.max(...marked)) / 2 : undefined;
  useEffect(() => {
    const element = scroller.current;
    if (!element || middle === undefined) return undefined;
    // It is called once at the start, and again when a phone is turned.
    const observer = new ResizeObserver(() => {
      // Keys must not move from under a finger, so a playable keyboard stays put while any mark is in view.
      if (isPlayable && showsMark(element)) return;
      element.scrollLeft = ((middle - low + 0.5) / (high - low + 1)) * element.scrollWidth - element.clientWidth / 2;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [middle, low, high, isPlayable]);

  return (
    <div
      ref={scroller}
      role={onPress ? 'toolbar' : 'img'}
      aria-label={label}
      tabIndex={onPress ? undefined : 0}
      className={classNames(styles.scroller, onPress && styles.playable, className)}
      onKeyDown={onPress && moveAlong}
    >
      <div className={styles.keys} style={{ '--whites': whites.length } as CSSProperties}>
        {keys.map((midi) => {
          const mark = marks.findLast((candidate) => candidate.midi === midi);
          const name = mark?.label ?? keyLabel?.(midi);
          const plainName = pitchLabelIn(spellMidi(midi), language);
          const look = {
            className: classNames(styles.key, isBlack(midi) ? styles.black : styles.white),
            style: { '--at': whites.filter((white) => white < midi).length } as CSSProperties,
            'data-midi': midi,
            'data-tone': mark && (mark.tone ?? 'lit'),
            children: name ?? (!keyLabel && pitchClass(midi) === 0 ? plainName : undefined),
          };
          if (!onPress) return <span key={midi} {...look} />;
          return (
            <button
              key={midi}
              type="button"
              aria-label={name ?? plainName}
              disabled={!isEnabled(midi)}
              tabIndex={midi === tabStop ? 0 : -1}
              onFocus={() => setLastFocused(midi)}
              onClick={() => onPress(midi)}
              {...look}
            />
          );
        })}
      </div>
    </div>
  );
}

function showsMark({ scrollLeft, clientWidth, firstElementChild: keys }: HTMLElement): boolean {
  return [...(keys?.querySelectorAll<HTMLElement>('[data-tone]') ?? [])].some(
    (key) => key.offsetLeft + key.offsetWidth > scrollLeft && key.offsetLeft < scrollLeft + clientWidth,
  );
}

function moveAlong(event: KeyboardEvent<HTMLElement>): void {
  const keys = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const current = keys.findIndex((key) => key === document.activeElement);
  const targets: Record<string, number> = {
    ArrowRight: current + 1,
    ArrowLeft: current - 1,
    Home: 0,
    End: keys.length - 1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  keys[target]?.focus();
}
