import { type AuthContext, isValidEmail } from '@stavelight/shared/contract';

export interface Step {
  context: AuthContext | 'verification';
  /** Fills the form; at `verification`, where the code went. */
  email: string;
}

export function readStep(query: URLSearchParams): Step {
  const context = query.get('context');
  const email = query.get('email') ?? '';
  if (context === 'verification' && isValidEmail(email)) return { context, email };
  return { context: context === 'signup' || context === 'sign-up' ? 'signup' : 'login', email };
}
