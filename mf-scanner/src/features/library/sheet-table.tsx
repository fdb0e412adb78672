import { type SheetState, type SheetSummary, sheetPath, VISIBILITY } from '@stavelight/shared/contract';
import { formatRecentDate, scanAmountText, scanErrorKey, scanStageText } from '@stavelight/shared/i18n';
import { hasWorker, useCopies, useOfflineText } from '@stavelight/shared/offline';
import { useScan } from '@stavelight/shared/runtime';
import { classNames, Menu, type MenuItem, Skeleton, Spinner, VisuallyHidden } from '@stavelight/shared/ui';
import { CircleArrowDown, CircleSlash, Link2, Music, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './sheet-table.module.css';

const SKELETON_ROWS = 5;

const LOOKS: Record<SheetState, { icon: ReactNode; className: string | undefined }> = {
  Completed: { icon: <Music size={20} />, className: styles.completed },
  InProgress: { icon: <Spinner />, className: undefined },
  Failed: { icon: <TriangleAlert size={20} />, className: styles.failed },
  Rejected: { icon: <CircleSlash size={20} />, className: styles.failed },
  Deleted: { icon: <CircleSlash size={20} />, className: undefined },
};

interface Props {
  sheets: SheetSummary[];
  actionsFor: (sheet: SheetSummary) => MenuItem[];
}

export function SheetTable({ sheets, actionsFor }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const copies = useCopies();
  const keptIds = new Set(hasWorker() ? copies?.map(({ id }) => id) : []);
  return (
    <div className={styles.card}>
      <table aria-label={t('library.title')} className={styles.table}>
        <thead>
          <tr className={styles.head}>
            <th>{t('library.columns.name')}</th>
            <th className={styles.wide}>{t('library.columns.status')}</th>
            <th className={styles.wide}>{t('library.columns.date')}</th>
            <th>
              <VisuallyHidden>{t('library.columns.action')}</VisuallyHidden>
            </th>
          </tr>
        </thead>
        <tbody>
          {sheets.map((sheet) => (
            <SheetRow key={sheet.id} sheet={sheet} isKept={keptIds.has(sheet.id)} actionsFor={actionsFor} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface RowProps extends Pick<Props, 'actionsFor'> {
  sheet: SheetSummary;
  /** It opens without a connection. */
  isKept: boolean;
}

function SheetRow({ sheet: listed, isKept, actionsFor }: RowProps): ReactElement {
  const offlineText = useOfflineText();
  const { t, i18n } = useTranslation('scanner');
  // A rescan shows at once, without waiting for the list to be fetched again.
  const running = useScan(({ scan }) => (scan?.sheetId === listed.id ? scan : undefined));
  const sheet: SheetSummary = running ? { ...listed, state: 'InProgress', progress: running.percent } : listed;
  const { id, title, state, error, progress } = sheet;
  const { icon, className } = LOOKS[state] ?? LOOKS.Deleted;
  const date = <time dateTime={sheet.created_at}>{formatRecentDate(new Date(sheet.created_at), i18n.language)}</time>;

  function subtitle(): string {
    if (state === 'InProgress') return `${scanStageText(t, progress)} · ${scanAmountText(t, progress, null)}`;
    if (state === 'Failed') return t(`${scanErrorKey(error)}.title`);
    if (state === 'Rejected') return t('library.subtitle.rejected');
    if (error) return t('library.subtitle.rescan-failed');
    return sheet.composer || sheet.description || t('library.subtitle.ready');
  }

  return (
    <tr className={classNames(styles.row, className)}>
      <td className={styles.name}>
        <span aria-hidden className={styles.icon}>
          {icon}
        </span>
        <span className={styles.words}>
          <Link to={sheetPath(id)} className={styles.title}>
            {title}
          </Link>
          <span className={styles.subtitle}>
            {isKept && (
              <CircleArrowDown
                role="img"
                aria-label={offlineText('available')}
                size={15}
                className={classNames(styles.shared, styles.kept)}
              />
            )}
            {sheet.visibility === VISIBILITY.public && (
              <Link2 role="img" aria-label={t('library.shared')} size={15} className={styles.shared} />
            )}
            {subtitle()}
            {state === 'Completed' && <span className={styles.narrow}> · {date}</span>}
          </span>
        </span>
      </td>
      <td className={styles.wide}>
        <span className={styles.state}>{t(`library.states.${state}`)}</span>
      </td>
      <td className={classNames(styles.wide, styles.date)}>{date}</td>
      <td>
        <Menu
          label={t('library.menu.label', { title })}
          heading={title}
          className={styles.menu}
          items={actionsFor(sheet)}
        />
      </td>
    </tr>
  );
}

export function SkeletonTable(): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <div role="status" className={classNames(styles.card, styles.skeleton)}>
      <VisuallyHidden>{t('library.loading')}</VisuallyHidden>
      {Array.from({ length: SKELETON_ROWS }, (_, index) => (
        <div key={index} className={styles.name}>
          <Skeleton className={styles.icon} />
          <span className={styles.words}>
            <Skeleton />
            <Skeleton />
          </span>
        </div>
      ))}
    </div>
  );
}
