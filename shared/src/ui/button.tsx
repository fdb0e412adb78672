import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './button.module.css';
import { classNames } from './class-names';
import { Spinner } from './spinner';

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'sm' | 'md' | 'lg';
  icon?: LucideIcon;
  /** Fills the width of its container. */
  wide?: boolean;
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
}

export function Button(props: ButtonProps): ReactElement {
  const { variant, size, icon: Icon, wide, busy, className, children, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={classNames(lookClasses({ variant, size, wide }), className)}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children' | 'wide'> {
  icon: LucideIcon;
  /** Read by screen readers and shown as a tooltip. */
  label: string;
}

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactElement {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      className={classNames(styles.round, className)}
      {...rest}
    />
  );
}

export function ButtonLink(props: Look & LinkProps): ReactElement {
  const { variant, size, icon: Icon, wide, className, children, ...rest } = props;
  return (
    <Link className={classNames(lookClasses({ variant, size, wide }), className)} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}

function lookClasses({ variant = 'secondary', size = 'md', wide }: Look): string {
  return classNames(styles.button, styles[variant], styles[size], wide && styles.wide);
}
