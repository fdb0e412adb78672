import { formatFileSize } from '@stavelight/shared/i18n';
import { IconButton } from '@stavelight/shared/ui';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { fileProblem, isScoreFile, isSmall } from './checks';
import type { DraftFile } from './draft';
import styles from './files-step.module.css';
import { PdfThumbnail } from './pdf/pdf-pages';
import { Thumbnail } from './thumbnail';

export function FileRow({ draftFile, onRemove }: { draftFile: DraftFile; onRemove: () => void }): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const { file, preparing, shrunk, picture, pdf, turns } = draftFile;
  const problem = preparing ? undefined : fileProblem(draftFile);
  const extension = /\.([^.]+)$/.exec(file.name)?.[1]?.toUpperCase();
  const facts = [
    extension,
    formatFileSize(file.size, i18n.language),
    pdf && t('upload.files.pages', { count: pdf.pageCount }),
    shrunk && t('upload.files.shrunk'),
  ];
  return (
    <li className={styles.file}>
      {pdf ? (
        <PdfThumbnail pdf={pdf} number={1} turns={turns[1]} className={styles.thumbnail} />
      ) : (
        <Thumbnail url={picture?.thumbnailUrl} turns={turns[1]} waiting={preparing} className={styles.thumbnail} />
      )}
      <div className={styles.words}>
        <p className={styles.name}>{file.name}</p>
        <p>{preparing ? t('upload.files.preparing') : facts.filter(Boolean).join(' · ')}</p>
        {problem && <p className={styles.problem}>{t(`upload.problems.${problem}.title`)}</p>}
        {!problem && isScoreFile(draftFile) && <p>{t('upload.files.no-scan')}</p>}
        {isSmall(draftFile) && <p className={styles.warning}>{t('upload.files.small')}</p>}
      </div>
      <IconButton icon={Trash2} label={t('upload.files.remove', { name: file.name })} onClick={onRemove} />
    </li>
  );
}
