import { placedAt, type Score, type Spot, shapeOf, toNumber } from '@stavelight/shared/score';
import { classNames, IconButton, Menu, type MenuItem } from '@stavelight/shared/ui';
import {
  ArrowDown,
  ArrowUp,
  ChevronLeft,
  ChevronRight,
  ChevronsUpDown,
  Columns3,
  Plus,
  Trash2,
  Type,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Actions } from '../use-actions';
import { type CommandId, LENGTH_COMMANDS } from './commands';
import styles from './palette.module.css';
import { Sign } from './signs';

const RHYTHM: CommandId[] = ['whole', 'half', 'quarter', 'eighth', 'sixteenth', 'dot', 'tie', 'rest'];
const ACCIDENTALS: CommandId[] = ['flat', 'natural', 'sharp'];
const ADD: CommandId[] = [
  'note-after',
  'note-before',
  'rest-after',
  'rest-before',
  'chord-above',
  'chord-below',
  'voice',
];
const BAR: CommandId[] = ['bar-after', 'bar-before', 'split-bar', 'join-bars', 'delete-bar'];
const MORE: CommandId[] = [
  'octave-up',
  'octave-down',
  'triplet',
  'fermata',
  'double-dot',
  'thirty-second',
  'sixty-fourth',
  'breve',
  'double-sharp',
  'double-flat',
];

interface PaletteProps {
  score: Score;
  spot: Spot | undefined;
  actions: Actions;
}

/** No button is ever disabled, which would drop the focus. One that cannot act says why in the status line. */
export function Palette({ score, spot, actions }: PaletteProps): ReactElement {
  const { t } = useTranslation('scanner');
  const active = activeCommands(score, spot);
  const label = (id: CommandId): string => t(`editor.commands.${id}`);
  const items = (ids: CommandId[]): MenuItem[] =>
    ids.map((id) => ({ label: label(id), destructive: id === 'delete-bar', onSelect: () => actions.run(id) }));
  const signButton = (id: CommandId): ReactElement => (
    <button
      key={id}
      type="button"
      className={styles.key}
      aria-label={label(id)}
      title={label(id)}
      aria-pressed={active.includes(id)}
      onClick={() => actions.run(id)}
    >
      <Sign id={id} />
    </button>
  );
  const captioned = classNames(styles.key, styles.captioned);

  return (
    <section aria-label={t('editor.palette.title')} className={classNames(styles.palette, !spot && styles.idle)}>
      <div className={styles.row}>
        <IconButton
          className={styles.key}
          icon={ChevronLeft}
          label={t('editor.palette.previous')}
          onClick={() => actions.move(-1)}
        />
        <IconButton
          className={styles.key}
          icon={ChevronRight}
          label={t('editor.palette.next')}
          onClick={() => actions.move(1)}
        />
        <IconButton
          className={styles.key}
          icon={ChevronsUpDown}
          label={t('editor.palette.across')}
          onClick={actions.cycleHeads}
        />
        {(['lower', 'higher'] as const).map((id) => (
          <button
            key={id}
            type="button"
            className={classNames(styles.key, styles.main)}
            onClick={() => actions.run(id)}
          >
            {id === 'lower' ? <ArrowDown aria-hidden size={18} /> : <ArrowUp aria-hidden size={18} />}
            {label(id)}
          </button>
        ))}
      </div>
      <div className={styles.row}>{RHYTHM.map(signButton)}</div>
      <div className={styles.row}>
        {ACCIDENTALS.map(signButton)}
        <IconButton
          className={captioned}
          icon={Type}
          label={t('editor.palette.words')}
          onClick={() => actions.open('words')}
        />
        <Menu className={captioned} icon={Plus} label={t('editor.palette.add')} items={items(ADD)} />
        <IconButton className={captioned} icon={Trash2} label={label('delete')} onClick={() => actions.run('delete')} />
        <Menu
          className={captioned}
          icon={Columns3}
          label={t('editor.palette.bar')}
          items={[
            { label: t('editor.signatures.open'), onSelect: () => actions.open('signatures') },
            { label: t('editor.signs.open'), onSelect: () => actions.open('signs') },
            ...items(BAR),
          ]}
        />
        <Menu className={captioned} label={t('editor.palette.more')} items={items(MORE)} />
      </div>
    </section>
  );
}

/** Those that describe the selection as it is. */
function activeCommands(score: Score, spot: Spot | undefined): (CommandId | undefined | false)[] {
  const placed = spot && placedAt(score, spot.address);
  if (!spot || !placed) return [];
  const { base, dots } = shapeOf(placed);
  const alter = placed.event.kind === 'note' ? placed.event.notes[spot.note]?.pitch.alter : undefined;
  return [
    LENGTH_COMMANDS.get(toNumber(base)),
    dots === 1 && 'dot',
    placed.tiedTo.has(spot.note) && 'tie',
    alter === undefined ? 'rest' : ACCIDENTALS[alter + 1],
  ];
}
