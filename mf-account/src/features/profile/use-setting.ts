import { failureText } from '@stavelight/shared/i18n';
import { flash } from '@stavelight/shared/runtime';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

/**
 * A control's value and change handler. The new value shows while it is being saved, and a failure brings the saved
 * one back. Changes made meanwhile are ignored, or with `keepsLast` the last of them is saved next: the arrow keys
 * walk a closed list through its options faster than the server answers.
 */
export function useSetting<Value>(
  saved: Value,
  save: (value: Value) => Promise<unknown>,
  { keepsLast = false } = {},
): [Value, (value: Value) => void] {
  const { t } = useTranslation('account');
  const [shown, setShown] = useState<{ value: Value }>();
  const wanted = useRef<{ value: Value }>(undefined);

  async function change(value: Value): Promise<void> {
    const isSaving = wanted.current !== undefined;
    if (isSaving && !keepsLast) return;
    wanted.current = { value };
    setShown(wanted.current);
    if (isSaving) return;
    try {
      for (let sent; sent !== wanted.current; ) {
        sent = wanted.current;
        await save(sent.value);
      }
    } catch (error) {
      flash({ tone: 'error', key: 'account:profile.not-saved', values: { reason: failureText(t, error) } });
    }
    wanted.current = undefined;
    setShown(undefined);
  }

  return [shown ? shown.value : saved, (value) => void change(value)];
}
