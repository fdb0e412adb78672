import { EmailField, IconButton, VisuallyHidden } from '@stavelight/shared/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { draftTitle, moveFile, useDraft } from './draft';
import styles from './preview-step.module.css';
import { Thumbnail } from './thumbnail';

interface Props {
  asksEmail: boolean;
  validate: boolean;
  onSubmit: () => void;
}

export function PreviewStep({ asksEmail, validate, onSubmit }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const draft = useDraft();
  const { files, email } = draft;
  const [announcement, setAnnouncement] = useState('');
  const emailInput = useRef<HTMLInputElement>(null);

  // With several pages their order comes first, and a keyboard would cover them.
  const single = files.length === 1;
  useEffect(() => {
    if (single || validate) emailInput.current?.focus();
  }, [single, validate]);

  function arrow(from: number, name: string, direction: 'earlier' | 'later'): ReactElement {
    const to = from + (direction === 'earlier' ? -1 : 1);
    const possible = to >= 0 && to < files.length;
    return (
      <IconButton
        size="sm"
        icon={direction === 'earlier' ? ChevronLeft : ChevronRight}
        label={t(`upload.preview.${direction}`, { number: from + 1 })}
        // Not `disabled`, which would drop the focus when a page reaches the end.
        aria-disabled={!possible}
        onClick={() => {
          if (!possible) return;
          moveFile(from, to);
          setAnnouncement(t('upload.preview.moved', { name, number: to + 1 }));
        }}
      />
    );
  }

  return (
    <>
      <h3 className={styles.title}>{draftTitle(draft)}</h3>
      <ol aria-label={t('upload.preview.list')} className={styles.pages}>
        {files.map((page, index) => (
          <li key={page.key}>
            <Thumbnail of={page} />
            <p className={styles.name}>{page.file.name}</p>
            {!single && (
              <div className={styles.order}>
                {arrow(index, page.file.name, 'earlier')}
                {t('upload.preview.page', { number: index + 1 })}
                {arrow(index, page.file.name, 'later')}
              </div>
            )}
          </li>
        ))}
      </ol>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
      {asksEmail && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            onSubmit();
          }}
        >
          <EmailField
            ref={emailInput}
            hint={t('upload.preview.email-hint')}
            value={email}
            validate={validate}
            onChange={(value) => useDraft.setState({ email: value })}
          />
        </form>
      )}
    </>
  );
}
