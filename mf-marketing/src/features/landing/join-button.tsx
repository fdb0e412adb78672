import { paths, signInPath } from '@stavelight/shared/contract';
import { openOverlay, useSession } from '@stavelight/shared/runtime';
import { Button, ButtonLink, type ButtonProps } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useIsPrerendered } from '../../common/prerendered';

interface Props extends Pick<ButtonProps, 'variant' | 'size' | 'wide'> {
  /** The label for a guest, who is asked to sign up. */
  guest: string;
  /** The label for a member, who is led to `next` or else to the library. */
  member?: string;
  next?: string;
}

export function JoinButton({ guest, member = guest, next, ...look }: Props): ReactElement {
  const signedIn = useSession(({ user }) => user !== undefined);
  if (useIsPrerendered()) {
    return (
      <ButtonLink {...look} to={signInPath('signup', next)}>
        {guest}
      </ButtonLink>
    );
  }
  return signedIn ? (
    <ButtonLink {...look} to={next ?? paths.scanner}>
      {member}
    </ButtonLink>
  ) : (
    <Button {...look} onClick={() => openOverlay('account/sign-in', { context: 'signup', next })}>
      {guest}
    </Button>
  );
}
