import { type Sheet, type SheetSummary, sheetPath, VISIBILITY, type Visibility } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { api, flash, flashGeneralFailure, platform } from '@stavelight/shared/runtime';
import { Alert, Button, Dialog, Field, Switch } from '@stavelight/shared/ui';
import { Link2, Share2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { QrCode } from './qr-code';

const THIS_COMPUTER = /^(localhost|127\.|\[::1\])/;

export interface ShareDialogProps {
  /** A row of the library has no `is_owner`: it is always the user's own. */
  sheet: SheetSummary & { is_owner?: boolean };
  onChange: (sheet: Sheet) => void;
  onClose: () => void;
}

/** The owner turns the public link on and off here, and anyone can pass it on. */
export function ShareDialog({ sheet, onChange, onClose }: ShareDialogProps): ReactElement {
  const { t } = useTranslation('scanner');
  const isOwner = sheet.is_owner !== false;
  const { visibility, isSaving, failure: saveFailure, save } = useVisibility(sheet, onChange);
  const [copyFailed, setCopyFailed] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const url = location.origin + sheetPath(sheet.id);
  const isShared = !isOwner || visibility === VISIBILITY.public;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      flash({ tone: 'success', key: 'scanner:share.copied' });
      onClose();
    } catch {
      // There is no clipboard over plain HTTP, and a browser may refuse it.
      setCopyFailed(true);
      field.current?.select();
    }
  }

  const canSend = platform.isNative || 'share' in navigator;
  const send = (): void => void platform.share({ title: sheet.title, text: sheet.title, url }).catch(copy);

  return (
    <Dialog
      title={t('share.title')}
      description={sheet.title}
      onClose={onClose}
      actions={
        <>
          {isShared && canSend && (
            <Button icon={Share2} busy={isSaving} onClick={send}>
              {t('share.send')}
            </Button>
          )}
          <Button
            variant="primary"
            icon={Link2}
            // Until the server has answered, the link may not work.
            busy={isSaving}
            data-autofocus
            onClick={() => void (isShared ? copy() : save(VISIBILITY.public))}
          >
            {t(isShared ? 'share.copy' : 'share.create')}
          </Button>
        </>
      }
    >
      {isOwner && (
        <Switch
          label={t('share.public')}
          hint={t(isShared ? 'share.public-hint' : 'share.private-hint')}
          checked={isShared}
          onChange={(isPublic) => void save(isPublic ? VISIBILITY.public : VISIBILITY.private)}
        />
      )}
      {saveFailure && <Alert tone="error">{saveFailure}</Alert>}
      {isShared && (
        <>
          <QrCode text={url} label={t('share.code')} />
          <Field
            ref={field}
            readOnly
            label={t('share.link')}
            value={url}
            hint={THIS_COMPUTER.test(location.host) && !platform.isNative ? t('share.local') : undefined}
            error={copyFailed ? t('share.copy-failed') : undefined}
            onFocus={(event) => event.currentTarget.select()}
          />
        </>
      )}
    </Dialog>
  );
}

interface VisibilityState {
  visibility: Visibility;
  isSaving?: boolean;
  failure?: string;
}

/** Changes at once, and goes back to what the server holds if it refuses. */
function useVisibility(
  sheet: SheetSummary,
  onChange: (sheet: Sheet) => void,
): VisibilityState & { save: (visibility: Visibility) => Promise<void> } {
  const { t } = useTranslation('scanner');
  const [state, setState] = useState<VisibilityState>({ visibility: sheet.visibility });
  const saved = useRef(sheet.visibility);
  // Two quick flips must reach the server in order, or a sheet could stay public under a switch that says private.
  const queue = useRef(Promise.resolve());
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  function save(visibility: Visibility): Promise<void> {
    setState({ visibility, isSaving: true });
    const turn = queue.current.then(async () => {
      try {
        const { data } = await api.updateSheet(sheet.id, { visibility });
        saved.current = data.visibility;
        onChange(data);
        if (queue.current === turn) setState({ visibility: saved.current });
      } catch (error) {
        if (queue.current !== turn) return;
        if (isOpen.current) setState({ visibility: saved.current, failure: failureText(t, error) });
        else flashGeneralFailure();
      }
    });
    queue.current = turn;
    return turn;
  }

  return { ...state, save };
}
