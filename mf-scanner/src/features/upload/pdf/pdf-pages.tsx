import { LIMITS } from '@stavelight/shared/contract';
import { classNames, Field, IconButton } from '@stavelight/shared/ui';
import { RotateCw, ZoomIn } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pickedPages } from '../checks';
import { type DraftFile, turnPage, updateFile } from '../draft';
import { EnlargedPage } from '../enlarged-page';
import styles from '../pages.module.css';
import { Thumbnail } from '../thumbnail';
import type { OpenPdf } from './open-pdf';
import { formatPageRanges, togglePage } from './page-ranges';

const THUMBNAIL_PX = 480;
const ENLARGED_PX = 1600;
/** A book is paged through by its numbers; tiles for all of it would only be slow. */
const MAX_TILES = 600;

interface Props {
  file: DraftFile;
  pdf: OpenPdf;
  validate: boolean;
}

/** Every page of a PDF, to be ticked or named by number. */
export function PdfPages({ file, pdf, validate }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const [enlarged, setEnlarged] = useState<{ number: number; url: string }>();
  const { pageCount } = pdf;
  const { pages, problem } = pickedPages(file);
  const values = { count: pages.length, total: pageCount, limit: LIMITS.maxPages };
  const showsProblem = validate || problem === 'too_many_pages';

  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (validate && problem) field.current?.scrollIntoView({ block: 'center' });
  }, [validate, problem]);

  const enlarge = (number: number): void =>
    void pdf.picture(number, ENLARGED_PX).then(
      (url) => setEnlarged({ number, url }),
      () => undefined,
    );

  return (
    <>
      {pageCount > 1 && (
        <Field
          ref={field}
          label={t('upload.pdf.label')}
          placeholder={t('upload.pdf.example')}
          autoComplete="off"
          value={file.pageRanges ?? ''}
          hint={t(pages.length === 0 ? 'upload.pdf.choose' : 'upload.pdf.chosen', values)}
          error={problem && showsProblem ? t(`upload.pdf.${problem}`, values) : undefined}
          onChange={(event) => updateFile(file.key, { pageRanges: event.currentTarget.value })}
        />
      )}
      <ol aria-label={t('upload.preview.list')} className={styles.pages}>
        {Array.from({ length: Math.min(pageCount, MAX_TILES) }, (_, index) => index + 1).map((number) => (
          <li key={number} className={styles.page}>
            <label className={classNames(styles.choice, !pages.includes(number) && styles.leftOut)}>
              <PdfThumbnail pdf={pdf} number={number} turns={file.turns[number]} />
              {pageCount > 1 && (
                <input
                  type="checkbox"
                  aria-label={t('upload.preview.page', { number })}
                  checked={pages.includes(number)}
                  onChange={() => updateFile(file.key, { pageRanges: formatPageRanges(togglePage(pages, number)) })}
                />
              )}
            </label>
            <div className={styles.controls}>
              <IconButton
                size="sm"
                icon={ZoomIn}
                label={t('upload.preview.enlarge', { number })}
                onClick={() => enlarge(number)}
              />
              {t('upload.preview.page', { number })}
              <IconButton
                size="sm"
                icon={RotateCw}
                label={t('upload.preview.turn', { number })}
                onClick={() => turnPage(file, number)}
              />
            </div>
          </li>
        ))}
      </ol>
      {enlarged && (
        <EnlargedPage {...enlarged} turns={file.turns[enlarged.number]} onClose={() => setEnlarged(undefined)} />
      )}
    </>
  );
}

/** Drawn once it has been scrolled into view. */
export function PdfThumbnail(props: {
  pdf: OpenPdf;
  number: number;
  turns?: number;
  className?: string;
}): ReactElement {
  const { pdf, number, ...look } = props;
  const element = useRef<HTMLSpanElement>(null);
  const [picture, setPicture] = useState<{ url?: string }>();

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      pdf.picture(number, THUMBNAIL_PX).then(
        (url) => setPicture({ url }),
        () => setPicture({}),
      );
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [pdf, number]);

  return <Thumbnail ref={element} url={picture?.url} waiting={!picture} {...look} />;
}
