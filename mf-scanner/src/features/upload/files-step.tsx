import { IMPORT_ACCEPT, LIMITS, UPLOAD_ACCEPT, uploadFormat } from '@stavelight/shared/contract';
import { formatFileSize } from '@stavelight/shared/i18n';
import { Alert, classNames, FileButton, useFileDrop } from '@stavelight/shared/ui';
import { Camera, FilePlus, FileUp } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ImportButton } from '../../common/import-button';
import { TitleField } from '../../common/title-field';
import { isScoreFile, uploadProblem } from './checks';
import { addFiles, draftTitle, isImport, isTitleProvisional, removeFile, replaceFiles, useDraft } from './draft';
import { FileRow } from './file-row';
import styles from './files-step.module.css';

interface Props {
  /** Also complain of what is missing, not only of what is wrong. */
  validate: boolean;
  onSubmit: () => void;
}

export function FilesStep({ validate, onSubmit }: Props): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const draft = useDraft();
  const { files, overflowed } = draft;
  // Nothing can be added to a PDF or a score file, so the next choice takes its place.
  const isWhole = files.length === 1 && files.every((each) => uploadFormat(each.file) === 'pdf' || isScoreFile(each));
  const add = (chosen: File[]): void => void (isWhole ? replaceFiles(chosen) : addFiles(chosen));
  const dragging = useFileDrop(add);
  const empty = files.length === 0;
  const ready = files.filter((file) => !file.preparing);
  const problem = ready.length > 0 || (validate && empty) ? uploadProblem(ready) : undefined;
  const notice = problem ?? (overflowed ? 'too_many_files' : undefined);
  const limits = {
    files: LIMITS.maxFiles,
    pages: LIMITS.maxPages,
    size: formatFileSize(LIMITS.maxFileBytes, i18n.language),
    megapixels: LIMITS.maxPixels / 1e6,
  };

  // Brings the newest file, and any complaint about it, into view.
  const end = useRef<HTMLFormElement>(null);
  const preparing = ready.length < files.length;
  const newestKey = Math.max(0, ...files.map(({ key }) => key));
  useEffect(() => {
    if (newestKey > 0) end.current?.scrollIntoView({ block: 'nearest' });
  }, [newestKey, notice, preparing]);

  // The pressed button goes with its row, so the focus needs somewhere else to be.
  const picker = useRef<HTMLButtonElement>(null);
  function remove(key: number): void {
    picker.current?.focus({ preventScroll: true });
    removeFile(key);
  }

  return (
    <>
      {!empty && (
        <ul aria-label={t('upload.files.list')} className={styles.files}>
          {files.map((file) => (
            <FileRow key={file.key} draftFile={file} onRemove={() => remove(file.key)} />
          ))}
        </ul>
      )}
      <div className={classNames(styles.zone, empty && styles.empty, dragging && styles.dragging)}>
        {empty && (
          <>
            <FileUp aria-hidden size={36} strokeWidth={1.5} className={styles.zoneIcon} />
            <h3 className={styles.mouseOnly}>{t('upload.files.drop')}</h3>
            <h3 className={styles.touchOnly}>{t('upload.files.touch')}</h3>
            <p className={styles.limits}>{t('upload.files.limits', limits)}</p>
          </>
        )}
        <div className={styles.pickers}>
          {!isWhole && (
            <FileButton
              camera
              variant={empty ? 'primary' : 'secondary'}
              icon={Camera}
              size={empty ? 'md' : 'sm'}
              accept="image/*"
              className={styles.touchOnly}
              onFiles={add}
            >
              {t(empty ? 'upload.files.camera' : 'upload.files.camera-next')}
            </FileButton>
          )}
          <FileButton
            ref={picker}
            data-autofocus
            variant={empty && !matchMedia('(pointer: coarse)').matches ? 'primary' : 'secondary'}
            icon={FilePlus}
            size={empty ? 'md' : 'sm'}
            accept={`${UPLOAD_ACCEPT},${IMPORT_ACCEPT}`}
            onFiles={add}
          >
            {t(`upload.files.${empty ? 'choose' : isWhole ? 'replace' : 'add'}`)}
          </FileButton>
        </div>
      </div>
      {empty && (
        <p className={styles.import}>
          {t('upload.files.import-hint')}
          <ImportButton variant="ghost" size="sm" onFiles={add} />
        </p>
      )}
      {notice && (
        <Alert tone={problem ? 'error' : 'warning'} title={t(`upload.problems.${notice}.title`)}>
          {t(`upload.problems.${notice}.text`, limits)}
        </Alert>
      )}
      {!empty && (
        <form
          ref={end}
          className={styles.title}
          onSubmit={(event) => {
            event.preventDefault();
            onSubmit();
          }}
        >
          <TitleField
            value={draftTitle(draft)}
            hint={
              isTitleProvisional(draft) ? t(`upload.name.${isImport(draft) ? 'from-file' : 'from-page'}`) : undefined
            }
            validate={validate}
            onChange={(typedTitle) => useDraft.setState({ typedTitle })}
          />
        </form>
      )}
    </>
  );
}
