import type { Score, Spot } from '@stavelight/shared/score';
import { Button, Dialog } from '@stavelight/shared/ui';
import { type ReactElement, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Actions } from '../use-actions';
import styles from './dialogs.module.css';

/** What a dialog about the selection is given. */
export interface SpotDialogProps {
  score: Score;
  spot: Spot;
  actions: Actions;
  onClose: () => void;
}

interface FormDialogProps {
  title: string;
  description?: string;
  /** Stands in the place of Cancel. */
  secondAction?: ReactNode;
  onApply: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Fields that make one correction, on Apply or Enter. */
export function FormDialog({ secondAction, onApply, children, ...dialog }: FormDialogProps): ReactElement {
  const { t } = useTranslation('scanner');
  const id = useId();
  return (
    <Dialog
      {...dialog}
      actions={
        <>
          {secondAction ?? <Button onClick={dialog.onClose}>{t('common:actions.cancel')}</Button>}
          <Button variant="primary" type="submit" form={id}>
            {t('editor.apply')}
          </Button>
        </>
      }
    >
      <form
        id={id}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onApply();
          dialog.onClose();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
