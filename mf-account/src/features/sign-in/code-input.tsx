import { LIMITS } from '@stavelight/shared/contract';
import { classNames } from '@stavelight/shared/ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './code-input.module.css';
import { pastedCode, typedCode } from './code-text';

interface Props {
  value: string;
  busy: boolean;
  /** The id of the message that says what was wrong with the last code. */
  errorId: string | undefined;
  onChange: (value: string) => void;
}

/** Six boxes drawn under one real input, so that paste, autofill and screen readers meet an ordinary field. */
export function CodeInput({ value, busy, errorId, onChange }: Props): ReactElement {
  const { t } = useTranslation('account');
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);

  return (
    <div className={classNames(styles.boxes, errorId && styles.invalid, busy && styles.busy)}>
      {Array.from({ length: LIMITS.codeLength }, (_, index) => (
        <span key={index} aria-hidden className={classNames(styles.box, index === value.length && styles.current)}>
          {value[index]}
        </span>
      ))}
      <input
        ref={input}
        data-autofocus
        name="code"
        className={styles.input}
        aria-label={t('code.label')}
        aria-invalid={errorId !== undefined}
        aria-describedby={errorId}
        autoComplete="one-time-code"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        value={value}
        onChange={(event) => busy || onChange(typedCode(event.currentTarget.value))}
        onPaste={(event) => {
          event.preventDefault();
          if (!busy) onChange(pastedCode(event.clipboardData.getData('text')));
        }}
        // The real caret is invisible, so it is kept where the drawn one is.
        onSelect={({ currentTarget }) => {
          const end = currentTarget.value.length;
          if (currentTarget.selectionEnd !== end) currentTarget.setSelectionRange(end, end);
        }}
      />
    </div>
  );
}
