import { EmailField } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { pickedPages } from './checks';
import { draftTitle, isTitleProvisional, useDraft } from './draft';
import styles from './pages.module.css';
import { PdfPages } from './pdf/pdf-pages';
import { PhotoPages } from './photo-pages';

interface Props {
  asksEmail: boolean;
  validate: boolean;
  onSubmit: () => void;
}

export function PreviewStep({ asksEmail, validate, onSubmit }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const draft = useDraft();
  const { files, email } = draft;
  const [first] = files;
  const emailInput = useRef<HTMLInputElement>(null);

  // With several pages they come first, and a keyboard would cover them.
  const single = (first?.pdf?.pageCount ?? files.length) === 1;
  useEffect(() => {
    const [file] = useDraft.getState().files;
    if (single || (validate && file && !pickedPages(file).problem)) emailInput.current?.focus();
  }, [single, validate]);

  const emailForm = asksEmail && (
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
  );

  // Below many pages the address would not be found.
  return (
    <>
      {!isTitleProvisional(draft) && <h3 className={styles.title}>{draftTitle(draft)}</h3>}
      {!single && emailForm}
      {first?.pdf ? <PdfPages file={first} pdf={first.pdf} validate={validate} /> : <PhotoPages files={files} />}
      {single && emailForm}
    </>
  );
}
