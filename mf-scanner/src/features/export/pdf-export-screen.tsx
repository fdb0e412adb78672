import { type Sheet, sheetPath } from '@stavelight/shared/contract';
import { signed } from '@stavelight/shared/i18n';
import { useMusicNames } from '@stavelight/shared/notation';
import { findLines, type Score, transpose } from '@stavelight/shared/score';
import { Alert, Button, ButtonLink, classNames, fileName, Loading, saveFile } from '@stavelight/shared/ui';
import { ArrowLeft, Download, Printer } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { openingKey, transposedSuffix } from '../../common/labels';
import { parsePrintOptions } from '../../common/print-options';
import { SheetGate } from '../../common/sheet-gate';
import styles from './pdf-export-screen.module.css';
import { photographPage } from './photograph-page';
import { PAPERS, type PrintChoices, PrintForm, ZOOMS } from './print-form';
import { usePages } from './use-pages';
import { writePdf } from './write-pdf';

const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

export function PdfExportScreen(): ReactElement {
  return <SheetGate>{(sheet, score) => <PrintPage key={sheet.id} {...{ sheet, score }} />}</SheetGate>;
}

function PrintPage({ sheet, score }: { sheet: Sheet; score: Score }): ReactElement {
  const {
    t,
    i18n: { language },
  } = useTranslation('scanner');
  const names = useMusicNames();
  const [query] = useSearchParams();
  const [choices, setChoices] = useState<PrintChoices>(() => ({
    ...parsePrintOptions(query),
    paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
    size: 'medium',
  }));
  const [saving, setSaving] = useState<'busy' | 'failed'>();

  const { printed, options } = useMemo(() => {
    const { transposition, part, paper, size, german } = choices;
    const parts = score.parts.filter((_, index) => index === (part ?? index));
    const moved = transpose({ ...score, title: sheet.title, parts }, transposition);
    const remarks = [
      part !== undefined && names.part(score, part, findLines(score)),
      transposition !== 0 &&
        t('viewer.print.transposed', {
          semitones: signed(transposition),
          key: names.key(openingKey(moved), german),
        }),
    ];
    const remark = remarks.filter(Boolean).join(' · ');
    return { printed: moved, options: { ...choices, paper: PAPERS[paper], zoom: ZOOMS[size], remark, language } };
  }, [score, sheet.title, choices, names, t, language]);
  const { pages, status } = usePages(printed, options);

  async function download(): Promise<void> {
    setSaving('busy');
    try {
      const pictures = [];
      for (const page of pages) pictures.push(await photographPage(page));
      const name = fileName(sheet.title, 'pdf', transposedSuffix(choices.transposition));
      saveFile(writePdf(pictures, options.paper, sheet.title), 'application/pdf', name);
      setSaving(undefined);
    } catch {
      setSaving('failed');
    }
  }

  const isReady = status === 'ready';
  return (
    <div className={styles.screen}>
      <div className={styles.form}>
        <ButtonLink variant="ghost" size="sm" icon={ArrowLeft} to={sheetPath(sheet.id)} className={styles.back}>
          {t('viewer.print.back')}
        </ButtonLink>
        <h1>{t('viewer.print.title')}</h1>
        <PrintForm {...{ score, choices }} onChange={(changes) => setChoices({ ...choices, ...changes })} />
        <div className={styles.buttons}>
          <Button icon={Printer} disabled={!isReady} onClick={() => print()}>
            {t('viewer.print.print')}
          </Button>
          <Button
            variant="primary"
            icon={Download}
            disabled={!isReady}
            busy={saving === 'busy'}
            onClick={() => void download()}
          >
            {t('viewer.print.download')}
          </Button>
        </div>
        {saving === 'failed' && <Alert tone="error">{t('viewer.print.save-failed')}</Alert>}
        {status === 'failed' && <Alert tone="error">{t('viewer.print.failed')}</Alert>}
        <p role="status" className={styles.count}>
          {isReady && t('viewer.print.pages', { count: pages.length })}
        </p>
      </div>
      <section
        className={classNames(styles.pages, styles[choices.paper])}
        aria-label={t('viewer.print.preview')}
        aria-busy={status === 'engraving'}
      >
        {status === 'engraving' && pages.length === 0 && <Loading label={t('viewer.print.engraving')} />}
        {pages.map((page, index) => (
          <div
            key={index}
            ref={(frame) => frame?.replaceChildren(page)}
            role="img"
            aria-label={t('viewer.print.page', { number: index + 1, count: pages.length })}
            className={styles.page}
          />
        ))}
      </section>
    </div>
  );
}
