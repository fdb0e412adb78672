import type { AuthContext } from '@stavelight/shared/contract';

export interface Step {
  context: AuthContext | 'verification';
  /** Fills the form; at `verification`, where the code went. */
  email: string;
}
