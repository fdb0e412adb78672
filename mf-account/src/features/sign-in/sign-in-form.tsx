import { type ReactElement, useState } from 'react';
import { CodeForm } from './code-form';
import { EmailForm } from './email-form';
import type { Step } from './step';

interface Props {
  step: Step;
  next: string | undefined;
  onStep: (step: Step) => void;
}

/** The address, then the code. The dialog and the page differ only in where they keep the step. */
export function SignInForm({ step: { context, email }, next, onStep }: Props): ReactElement {
  const [cameFrom, setCameFrom] = useState<Step['context']>('signup');
  if (context === 'verification') {
    return <CodeForm email={email} next={next} onChangeEmail={() => onStep({ context: cameFrom, email })} />;
  }
  return (
    <EmailForm
      context={context}
      initialEmail={email}
      onStep={(step) => {
        setCameFrom(context);
        onStep(step);
      }}
    />
  );
}
