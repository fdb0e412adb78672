import { LIMITS, UPLOAD_ACCEPT, uploadFormat } from '@stavelight/shared/contract';
import { formatFileSize } from '@stavelight/shared/i18n';
import { Alert, classNames, Field, FileButton, IconButton, useFileDrop } from '@stavelight/shared/ui';
import { Camera, FilePlus, FileUp, Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { fileProblem, isSmall, isValidTitle, uploadProblem } from './checks';
import { addFiles, type DraftFile, draftTitle, removeFile, replaceFiles, useDraft } from './draft';
import styles from './files-step.module.css';
import { Thumbnail } from './thumbnail';

interface Props {
  /** Also complain of what is missing, not only of what is wrong. */
  validate: boolean;
  onSubmit: () => void;
}

export function FilesStep({ validate, onSubmit }: Props): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const draft = useDraft();
  const { files, overflowed } = draft;
  // Nothing can be added to a PDF, so the next choice takes its place.
  const isPdf = files.length === 1 && files.every(({ file }) => uploadFormat(file) === 'pdf');
  const add = (chosen: File[]): void => void (isPdf ? replaceFiles(chosen) : addFiles(chosen));
  const dragging = useFileDrop(add);
  const title = draftTitle(draft);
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
          {!isPdf && (
            <FileButton
              camera
              icon={Camera}
              size={empty ? 'md' : 'sm'}
              accept="image/*"
              className={styles.touchOnly}
              onFiles={add}
            >
              {t('upload.files.camera')}
            </FileButton>
          )}
          <FileButton
            ref={picker}
            data-autofocus
            icon={FilePlus}
            size={empty ? 'md' : 'sm'}
            accept={UPLOAD_ACCEPT}
            onFiles={add}
          >
            {t(`upload.files.${empty ? 'choose' : isPdf ? 'replace' : 'add'}`)}
          </FileButton>
        </div>
      </div>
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
          <Field
            label={t('upload.name.label')}
            autoComplete="off"
            maxLength={LIMITS.maxTitleLength}
            value={title}
            error={
              validate && !isValidTitle(title)
                ? t('upload.name.too-short', { count: LIMITS.minTitleLength })
                : undefined
            }
            onChange={(event) => useDraft.setState({ typedTitle: event.currentTarget.value })}
          />
        </form>
      )}
    </>
  );
}

function FileRow({ draftFile, onRemove }: { draftFile: DraftFile; onRemove: () => void }): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const { file, preparing, shrunk } = draftFile;
  const problem = preparing ? undefined : fileProblem(draftFile);
  const extension = /\.([^.]+)$/.exec(file.name)?.[1]?.toUpperCase();
  const facts = [extension, formatFileSize(file.size, i18n.language), shrunk && t('upload.files.shrunk')];
  return (
    <li className={styles.file}>
      <Thumbnail of={draftFile} className={styles.thumbnail} />
      <div className={styles.words}>
        <p className={styles.name}>{file.name}</p>
        <p>{preparing ? t('upload.files.preparing') : facts.filter(Boolean).join(' · ')}</p>
        {problem && <p className={styles.problem}>{t(`upload.problems.${problem}.title`)}</p>}
        {isSmall(draftFile) && <p className={styles.warning}>{t('upload.files.small')}</p>}
      </div>
      <IconButton icon={Trash2} label={t('upload.files.remove', { name: file.name })} onClick={onRemove} />
    </li>
  );
}
