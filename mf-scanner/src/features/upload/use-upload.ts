import { isApiError, normalizeEmail, sheetPath } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import {
  api,
  bus,
  flash,
  followScan,
  openOverlay,
  SCAN_FLASH_TOPIC,
  setGuestScan,
  track,
  useSession,
  useTransfer,
} from '@stavelight/shared/runtime';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { refusalOf, type ScanRefusal } from '../../common/scan-refusal';
import { clearDraft, draftTitle, isImport, isTitleProvisional, useDraft } from './draft';
import { finishFiles } from './finish-files';

const MAX_SHOWN_WARNINGS = 3;

interface Outcome {
  busy?: boolean;
  refusal?: ScanRefusal;
  failure?: string;
}

/** Sends the draft. A member goes on to watch the scan; a guest is asked for the mailed code first. */
export function useUpload(onDone: () => void): Outcome & { start: () => void; cancel: () => void } {
  const { t } = useTranslation('scanner');
  const navigate = useNavigate();
  const [outcome, setOutcome] = useState<Outcome>({});
  /** Only the latest attempt counts. Cancelling leaves none. */
  const attempts = useRef(0);

  // A complaint about one set of files says nothing of the next.
  useEffect(
    () => useDraft.subscribe(({ files }, before) => files !== before.files && setOutcome(({ busy }) => ({ busy }))),
    [],
  );
  // The scan that was in the way is over, and the draft is still there to send.
  useEffect(() => bus.on('scan:finished', () => setOutcome(({ busy, failure }) => ({ busy, failure }))), []);

  async function send(): Promise<void> {
    const draft = useDraft.getState();
    const title = draftTitle(draft).trim();
    const email = useSession.getState().user ? undefined : normalizeEmail(draft.email);
    const attempt = ++attempts.current;
    setOutcome({ busy: true });
    try {
      const files = await finishFiles(draft.files);
      if (attempt !== attempts.current) return;
      const request = { title, email, files, isTitleProvisional: isTitleProvisional(draft) };
      const answer = await (isImport(draft) ? api.importSheet(request) : api.uploadSheet(request));
      const { id, ticket } = answer;
      track(isImport(draft) ? 'import_file' : 'upload_file', { files: files.length });
      onDone();
      if (email && ticket) {
        setGuestScan({ sheetId: id, ticket, title, email, uploadedAtMs: Date.now() });
        openOverlay('account/sign-in', { context: 'verification', email });
      } else {
        clearDraft();
        if ('warnings' in answer) announceImport(answer.warnings as string[]);
        else announceScan(id);
        void navigate(sheetPath(id));
      }
    } catch (error) {
      if (attempt !== attempts.current) return;
      const refusal = refusalOf(error);
      const failure = isApiError(error) ? failureText(t, error) : t('upload.not-rewritten');
      setOutcome({ refusal, failure: refusal ? undefined : failure });
    }
  }

  function cancel(): void {
    attempts.current++;
    useTransfer.getState().transfer?.cancel();
    setOutcome({});
  }

  return { ...outcome, start: () => void send(), cancel };
}

function announceScan(sheetId: string): void {
  followScan(sheetId);
  flash({ tone: 'success', topic: SCAN_FLASH_TOPIC, key: 'scanner:upload.done' });
}

function announceImport(warnings: string[]): void {
  if (warnings.length === 0) return flash({ tone: 'success', key: 'scanner:upload.imported' });
  const values = { warnings: warnings.slice(0, MAX_SHOWN_WARNINGS).join(' ') };
  flash({ tone: 'warning', key: 'scanner:upload.imported-partly', values });
}
