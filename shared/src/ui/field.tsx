import { ChevronDown, CircleAlert } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { classNames } from './class-names';
import styles from './field.module.css';

interface Labelling {
  label: string;
  hint?: string;
  error?: string;
  className?: string;
}

export function Field(props: Labelling & ComponentProps<'input'>): ReactElement {
  const { label, hint, error, className, ...rest } = props;
  return <Labelled {...{ label, hint, error, className }}>{(wiring) => <input {...wiring} {...rest} />}</Labelled>;
}

export function TextArea(props: Labelling & ComponentProps<'textarea'>): ReactElement {
  const { label, hint, error, className, ...rest } = props;
  return (
    <Labelled {...{ label, hint, error, className }}>
      {(wiring) => <textarea rows={3} {...wiring} {...rest} />}
    </Labelled>
  );
}

/** The browser's own select, so phones show their picker. Children are `option`s and `optgroup`s. */
export function Select(props: Labelling & ComponentProps<'select'>): ReactElement {
  const { label, hint, error, className, ...rest } = props;
  return (
    <Labelled {...{ label, hint, error, className }}>
      {(wiring) => (
        <span className={styles.select}>
          <select {...wiring} {...rest} />
          <ChevronDown aria-hidden size={18} />
        </span>
      )}
    </Labelled>
  );
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactElement {
  return (
    <p id={id} role="alert" className={styles.error}>
      <CircleAlert aria-hidden size={16} />
      {children}
    </p>
  );
}

type Wiring = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-invalid' | 'aria-describedby'>;

function Labelled(props: Labelling & { children: (wiring: Wiring) => ReactNode }): ReactElement {
  const { label, hint, error, className, children } = props;
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': error || hint ? noteId : undefined,
      })}
      {error && <FieldError id={noteId}>{error}</FieldError>}
      {!error && hint && (
        <p id={noteId} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}
