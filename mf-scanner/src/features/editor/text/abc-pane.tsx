import { LIMITS } from '@stavelight/shared/contract';
import { formatFileSize, sentenceText } from '@stavelight/shared/i18n';
import type { EventAddress } from '@stavelight/shared/score';
import { classNames } from '@stavelight/shared/ui';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { EditorStore } from '../state/editor-store';
import { hasText, isBroken, textOf, type Version } from '../state/version';
import { AbcField, type Problem } from './abc-field';
import styles from './abc-pane.module.css';
import { BackgroundText } from './background';

/** A short text is read and written at once. A long one takes a while, so that waits for a pause in the work. */
const DELAY_MS = { perCharacter: 1 / 30, most: 900 };

/** The score as ABC text. The caret selects the note that it stands on, and a selected note is marked in the text. */
export function AbcPane({ store, onSave }: { store: EditorStore; onSave: () => void }): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const present = useStore(store, (state) => state.present);
  const host = useRef<HTMLDivElement>(null);
  const [field, setField] = useState<AbcField>();
  const save = useRef(onSave);
  useEffect(() => {
    save.current = onSave;
  });

  const label = t('editor.text.label');
  useEffect(() => {
    if (!host.current) return undefined;
    const { type, undo, redo, present: opened } = store.getState();
    const created: AbcField = new AbcField(host.current, textOf(opened).text, label, {
      onType: (text) => type(text, Date.now()),
      onCaret: (offset) => selectAt(store, offset),
      onEnter: () => created.setText(textOf(store.getState().present).text),
      onUndo: undo,
      onRedo: redo,
      onSave: () => save.current(),
    });
    setField(created);
    // Someone who types straight after an undo must find the text already changed.
    const stop = store.subscribe((state) => created.hasFocus() && created.setText(textOf(state.present).text));
    return () => {
      stop();
      created.dispose();
      store.getState().catchUp();
    };
  }, [store, label]);

  const background = useRef<BackgroundText>(undefined);
  useEffect(() => {
    const started = (background.current = new BackgroundText(store));
    return () => started.dispose();
  }, [store]);

  const unread = present.typed && !present.typed.reading ? present.typed.text : undefined;
  useEffect(() => {
    if (unread === undefined) return undefined;
    const read = async (): Promise<void> => {
      await background.current?.catchUp(unread.length);
      if (field?.hasFocus()) selectAt(store, field.caret());
    };
    const timer = setTimeout(() => void read(), delayFor(unread.length));
    return () => clearTimeout(timer);
  }, [store, field, unread]);

  useEffect(() => {
    if (!field) return undefined;
    const show = async (): Promise<void> => {
      if (!hasText(store.getState().present)) await background.current?.catchUp(field.length());
      const { present: latest } = store.getState();
      // A correction made meanwhile has its own turn coming.
      if (!hasText(latest)) return;
      const { text, ranges } = textOf(latest);
      field.setText(text);
      field.setSelected(ranges.find(({ address }) => isSame(address, latest.spot?.address)));
    };
    const timer = setTimeout(() => void show(), hasText(present) ? 0 : delayFor(field.length()));
    return () => clearTimeout(timer);
  }, [store, field, present]);

  // The last problems stay up while a text waits to be read, or the list would flicker with every key.
  const [reading, setReading] = useState(present.typed?.reading);
  if (unread === undefined && reading !== present.typed?.reading) setReading(present.typed?.reading);
  const tooLong = t('editor.text.too-long', { size: formatFileSize(LIMITS.maxAbcBytes, i18n.language) });
  const problems = useMemo(() => listProblems(reading, tooLong), [reading, tooLong]);
  useEffect(() => field?.setProblems(problems), [field, problems]);

  return (
    <>
      <div ref={host} className={styles.field} />
      <div role="status" aria-label={t('editor.text.problems')} className={styles.problems}>
        {problems.map((problem, index) => (
          <button
            key={index}
            type="button"
            className={classNames(styles.problem, styles[problem.severity])}
            onClick={() => field?.goTo(problem)}
          >
            {problem.severity === 'error' ? (
              <CircleAlert aria-hidden size={16} />
            ) : (
              <TriangleAlert aria-hidden size={16} />
            )}
            <span>
              {problem.line && <strong>{t('editor.text.line', { line: problem.line })}</strong>}{' '}
              {sentenceText(t, problem.message)}
            </span>
          </button>
        ))}
        {isBroken(present) && <p className={styles.stale}>{t('editor.text.stale')}</p>}
      </div>
    </>
  );
}

function delayFor(characters: number): number {
  return Math.min(DELAY_MS.most, characters * DELAY_MS.perCharacter);
}

function listProblems(reading: NonNullable<Version['typed']>['reading'], tooLong: string): Problem[] {
  const errors = reading?.isTooLong ? [{ message: tooLong }] : (reading?.errors ?? []);
  return [
    ...errors.map((problem): Problem => ({ ...problem, severity: 'error' })),
    ...(reading?.warnings ?? []).map((problem): Problem => ({ ...problem, severity: 'warning' })),
  ];
}

function selectAt(store: EditorStore, offset: number): void {
  const { present, select } = store.getState();
  const range = textOf(present).ranges.find(({ start, end }) => start <= offset && offset <= end);
  if (range && !isSame(range.address, present.spot?.address)) select({ address: range.address, note: 0 });
}

function isSame(a: EventAddress, b: EventAddress | undefined): boolean {
  return a.bar === b?.bar && a.event === b.event && a.voice === b.voice && a.staff === b.staff && a.part === b.part;
}
