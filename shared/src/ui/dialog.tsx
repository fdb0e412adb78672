import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button';
import { classNames } from './class-names';
import styles from './dialog.module.css';
import sheet from './sheet.module.css';
import { useModal } from './use-modal';

export interface DialogProps {
  title: string;
  description?: ReactNode;
  onClose: () => void;
  /** A dialog is open while it is rendered; this is for callers who would rather keep it in the tree. */
  open?: boolean;
  /** False removes the close button and ignores Escape and the backdrop. */
  dismissible?: boolean;
  size?: 'sm' | 'md';
  /** Buttons that stay in view while the body scrolls; the main one goes last. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A modal dialog; a bottom sheet in windows up to 500 px wide. */
export function Dialog({ open = true, ...props }: DialogProps): ReactElement | null {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog(props: DialogProps): ReactElement {
  const { title, description, onClose, dismissible = true, size = 'sm', actions, children } = props;
  const { t } = useTranslation('common');
  const id = useId();
  return (
    <dialog
      {...useModal(onClose, dismissible, title)}
      className={classNames(sheet.sheet, styles.dialog, styles[size])}
      aria-labelledby={`${id}-title`}
      aria-describedby={description ? `${id}-description` : undefined}
    >
      <div className={styles.header}>
        <h2 id={`${id}-title`}>{title}</h2>
        {dismissible && <IconButton icon={X} label={t('actions.close')} onClick={onClose} />}
      </div>
      <div className={styles.body}>
        {description && (
          <p id={`${id}-description`} className={styles.description}>
            {description}
          </p>
        )}
        {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </dialog>
  );
}
