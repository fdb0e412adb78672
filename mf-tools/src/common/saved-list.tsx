import { Button, Field, IconButton } from '@stavelight/shared/ui';
import { Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './saved-list.module.css';

export interface SavedListProps<Item extends { name: string }> {
  /** The label of the name field. */
  label: string;
  placeholder: string;
  items: Item[];
  /** What would be saved now. */
  current: Omit<Item, 'name'>;
  describe: (item: Item) => string;
  onOpen: (item: Item) => void;
  onChange: (items: Item[]) => void;
}

const MAX_NAME_LENGTH = 60;
const MAX_ITEMS = 100;

/** Settings kept under names. Saving under a name that is taken replaces that entry. */
export function SavedList<Item extends { name: string }>(props: SavedListProps<Item>): ReactElement {
  const { label, placeholder, items, current, describe, onOpen, onChange } = props;
  const { t } = useTranslation('tools');
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const [deleted, setDeleted] = useState<{ item: Item; index: number }>();
  const list = useRef<HTMLDivElement>(null);
  const name = typed.trim();
  const isTaken = items.some((item) => item.name === name);

  function change(next: Item[], removed?: typeof deleted): void {
    onChange(next);
    setDeleted(removed);
  }

  function save(): void {
    if (!name) return setError(t('saved.name-required'));
    if (!isTaken && items.length >= MAX_ITEMS) return setError(t('saved.full', { count: MAX_ITEMS }));
    const saved = { ...current, name } as Item;
    change(isTaken ? items.map((item) => (item.name === name ? saved : item)) : [...items, saved]);
    setTyped('');
  }

  /** The pressed button is about to go, and would take the focus with it. */
  function changeFromList(next: Item[], removed?: typeof deleted): void {
    list.current?.focus({ preventScroll: true });
    change(next, removed);
  }

  return (
    <div ref={list} tabIndex={-1} className={styles.saved}>
      {items.length > 0 && (
        <ul className={styles.list}>
          {items.map((item, index) => (
            <li key={item.name}>
              <button type="button" className={styles.open} onClick={() => onOpen(item)}>
                <strong>{item.name}</strong>
                <span>{describe(item)}</span>
              </button>
              <IconButton
                icon={Trash2}
                label={t('saved.delete', { name: item.name })}
                onClick={() => changeFromList(items.toSpliced(index, 1), { item, index })}
              />
            </li>
          ))}
        </ul>
      )}
      {deleted && (
        <p role="status" className={styles.deleted}>
          <span>{t('saved.deleted', { name: deleted.item.name })}</span>
          <Button
            size="sm"
            variant="ghost"
            icon={Undo2}
            onClick={() => changeFromList(items.toSpliced(deleted.index, 0, deleted.item))}
          >
            {t('saved.undo')}
          </Button>
        </p>
      )}
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <Field
          {...{ label, placeholder, error }}
          value={typed}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            setError(undefined);
          }}
        />
        <Button type="submit">{t(isTaken ? 'saved.replace' : 'saved.save')}</Button>
      </form>
    </div>
  );
}
