import { isValidEmail } from '@stavelight/shared/contract';
import { type OverlayProps, storedValue, useScan, useSession } from '@stavelight/shared/runtime';
import { Alert, Button, Dialog } from '@stavelight/shared/ui';
import { Lightbulb } from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ScanRefusalDialog } from '../../common/scan-refusal';
import { isValidTitle } from '../../common/valid-title';
import { pickedPages, uploadProblem } from './checks';
import { addFiles, clearDraft, type Draft, draftTitle, isImport, replaceFiles, useDraft } from './draft';
import { FilesStep } from './files-step';
import { PreviewStep } from './preview-step';
import { TipsStep } from './tips-step';
import { UploadingDialog } from './uploading-dialog';
import { useUpload } from './use-upload';

type Step = 'tips' | 'files' | 'preview';

const tipsSeen = storedValue<true>({ name: 'upload-tips-seen', version: 1, parse: () => true });

const isComplete = (draft: Draft): boolean => !uploadProblem(draft.files) && isValidTitle(draftTitle(draft));

/** Tips, then files, then the pages in order, then the upload. */
export function UploadOverlay({ files: given, onClose }: OverlayProps<'scanner/upload'>): ReactElement {
  const { t } = useTranslation('scanner');
  const draft = useDraft();
  const user = useSession((session) => session.user);
  const scanning = useScan(({ scan }) => scan !== undefined);
  const upload = useUpload(onClose);
  const [step, setStep] = useState<Step>(given || draft.files.length > 0 || tipsSeen.read() ? 'files' : 'tips');
  /** The step whose button was pressed while something was missing. */
  const [checkedStep, setCheckedStep] = useState<Step>();

  // Before the first paint, or a score file would be met for a moment by a notice about scans.
  useLayoutEffect(() => {
    if (!given) return;
    clearDraft();
    void addFiles(given as File[]).then(() => {
      // A guest with sound files has only an address left to give.
      const prepared = useDraft.getState();
      if (!useSession.getState().user && isComplete(prepared) && !prepared.overflowed) setStep('preview');
    });
  }, [given]);

  if (upload.busy) return <UploadingDialog title={draftTitle(draft)} onCancel={upload.cancel} />;

  const refusal = (scanning && 'busy') || (user?.remaining_sheet_scans === 0 && 'limit') || upload.refusal;
  if (refusal && !isImport(draft)) {
    const importInstead = (files: File[]): void => {
      void replaceFiles(files);
      setStep('files');
    };
    return <ScanRefusalDialog refusal={refusal} onImport={importInstead} onClose={onClose} />;
  }

  const preparing = draft.files.some((file) => file.preparing);
  const hasPreview =
    !user || draft.files.every(({ picture, pdf, preparing: early }) => picture?.thumbnailUrl || pdf || early);
  const submit = t(isImport(draft) ? 'upload.import' : 'upload.submit');

  function leaveTips(): void {
    tipsSeen.write(true);
    setStep('files');
  }

  function leaveFiles(): void {
    if (preparing) return;
    if (!isComplete(draft)) setCheckedStep('files');
    else if (hasPreview) setStep('preview');
    else upload.start();
  }

  function leavePreview(): void {
    const hasPages = draft.files.every((file) => !pickedPages(file).problem);
    if (hasPages && (user || isValidEmail(draft.email))) upload.start();
    else setCheckedStep('preview');
  }

  const views: Record<Step, { title: string; body: ReactNode; back?: ReactNode; next: string; onNext: () => void }> = {
    tips: { title: t('upload.tips.title'), body: <TipsStep />, next: t('upload.tips.ready'), onNext: leaveTips },
    files: {
      title: t(isImport(draft) ? 'upload.import-title' : 'upload.title'),
      body: <FilesStep validate={checkedStep === 'files'} onSubmit={leaveFiles} />,
      back: !isImport(draft) && (
        <Button variant="ghost" icon={Lightbulb} onClick={() => setStep('tips')}>
          {t('upload.tips.show')}
        </Button>
      ),
      next: hasPreview ? t('upload.continue') : submit,
      onNext: leaveFiles,
    },
    preview: {
      title: t(user ? 'upload.preview.title' : 'upload.preview.title-guest'),
      body: <PreviewStep asksEmail={!user} validate={checkedStep === 'preview'} onSubmit={leavePreview} />,
      back: <Button onClick={() => setStep('files')}>{t('upload.preview.edit')}</Button>,
      next: submit,
      onNext: leavePreview,
    },
  };
  const { title, body, back, next, onNext } = views[step];

  return (
    <Dialog
      size="md"
      title={title}
      onClose={onClose}
      actions={
        <>
          {back}
          <Button
            variant={step === 'files' && draft.files.length === 0 ? 'secondary' : 'primary'}
            busy={preparing}
            onClick={onNext}
          >
            {next}
          </Button>
        </>
      }
    >
      {upload.failure && (
        <Alert tone="error" title={t('upload.failed')}>
          {upload.failure}
        </Alert>
      )}
      {body}
    </Dialog>
  );
}
