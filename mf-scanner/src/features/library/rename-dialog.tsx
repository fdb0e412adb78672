import { LIMITS, type SheetSummary } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { api } from '@stavelight/shared/runtime';
import { Alert, Button, Dialog, TextArea } from '@stavelight/shared/ui';
import { type ReactElement, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TitleField } from '../../common/title-field';
import { isValidTitle } from '../../common/valid-title';

interface Props {
  sheet: SheetSummary;
  onSaved: () => void;
  onClose: () => void;
}

export function RenameDialog({ sheet, onSaved, onClose }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const formId = useId();
  const [title, setTitle] = useState(sheet.title);
  const [description, setDescription] = useState(sheet.description);
  const [attempt, setAttempt] = useState<{ busy?: boolean; failure?: string }>();

  async function save(): Promise<void> {
    if (!isValidTitle(title)) return setAttempt({});
    setAttempt({ busy: true });
    try {
      await api.updateSheet(sheet.id, { title, description });
      onSaved();
      onClose();
    } catch (error) {
      setAttempt({ failure: failureText(t, error) });
    }
  }

  return (
    <Dialog
      title={t('library.rename.title')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('common:actions.cancel')}</Button>
          <Button variant="primary" type="submit" form={formId} busy={attempt?.busy}>
            {t('library.rename.save')}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <TitleField data-autofocus value={title} validate={attempt !== undefined} onChange={setTitle} />
      </form>
      <TextArea
        label={t('library.rename.description')}
        hint={t('library.rename.description-hint')}
        maxLength={LIMITS.maxDescriptionLength}
        value={description}
        onChange={(event) => setDescription(event.currentTarget.value)}
      />
      {attempt?.failure && <Alert tone="error">{attempt.failure}</Alert>}
    </Dialog>
  );
}
