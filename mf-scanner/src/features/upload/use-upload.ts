import { normalizeEmail, sheetPath } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import {
  api,
  bus,
  flash,
  followScan,
  openOverlay,
  SCAN_FLASH_TOPIC,
  setGuestScan,
  useSession,
  useTransfer,
} from '@stavelight/shared/runtime';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { refusalOf, type ScanRefusal } from '../../common/scan-refusal';
import { clearDraft, draftTitle, useDraft } from './draft';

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
  const cancelled = useRef(false);

  // The scan that was in the way is over, and the draft is still there to send.
  useEffect(() => bus.on('scan:finished', () => setOutcome(({ busy, failure }) => ({ busy, failure }))), []);

  async function send(): Promise<void> {
    const draft = useDraft.getState();
    const title = draftTitle(draft).trim();
    const email = useSession.getState().user ? undefined : normalizeEmail(draft.email);
    cancelled.current = false;
    setOutcome({ busy: true });
    try {
      const { id, ticket } = await api.uploadSheet({ title, email, files: draft.files.map(({ file }) => file) });
      onDone();
      if (email && ticket) {
        setGuestScan({ sheetId: id, ticket, title, email, uploadedAtMs: Date.now() });
        openOverlay('account/sign-in', { context: 'verification', email });
      } else {
        clearDraft();
        followScan(id);
        flash({ tone: 'success', topic: SCAN_FLASH_TOPIC, key: 'scanner:upload.done' });
        void navigate(sheetPath(id));
      }
    } catch (error) {
      const refusal = refusalOf(error);
      setOutcome({ refusal, failure: refusal || cancelled.current ? undefined : failureText(t, error) });
    }
  }

  function cancel(): void {
    cancelled.current = true;
    useTransfer.getState().transfer?.cancel();
  }

  return { ...outcome, start: () => void send(), cancel };
}
