import { z } from 'zod';
import { INSTRUMENTS, type InstrumentId } from '../../theory';
import {
  type AuthProvider,
  type Role,
  type StartingLevel,
  type SubscriptionStatus,
  VOCAL_RANGES,
  type VocalRange,
} from '../enums';
import { LIMITS } from '../limits';
import { emailField, textField } from './fields';
import type { ProgressMessage } from './sheets';

const token = z.string('This field is required.').min(1).max(1024);

export const signUpRequest = z.object({
  email: emailField,
  promo_code: textField(100).nullish(),
  has_notifications_enabled: z.boolean().nullish(),
});
export type SignUpRequest = z.input<typeof signUpRequest>;

export const signInRequest = z.object({ email: emailField });
export type SignInRequest = z.input<typeof signInRequest>;

export const verifyCodeRequest = z.object({
  email: emailField,
  magic_token: z.string('This field is required.').trim().toUpperCase().max(64),
  /** Claims this guest scan too, which matters once its own code has been replaced by a new one. */
  ticket: token.optional(),
});
export type VerifyCodeRequest = z.input<typeof verifyCodeRequest>;

export const refreshRequest = z.object({ refresh: token });

export const updateProfileRequest = z.object({
  nickname: textField(LIMITS.maxNicknameLength).trim().nullable().optional(),
  has_notifications_enabled: z.boolean().optional(),
  is_ready_email_enabled: z.boolean().optional(),
  vocal_range: z.enum(VOCAL_RANGES).optional(),
  default_instrument: z.enum(INSTRUMENTS.map(({ id }) => id)).optional(),
});
export type UpdateProfileRequest = z.input<typeof updateProfileRequest>;

export interface CodeSentResponse {
  /** `terminal` when the server has no mail server and printed the code instead. */
  code_delivery: 'email' | 'terminal';
}

export interface Subscription {
  status: SubscriptionStatus;
  expire_at: string | null;
  platform: 'google' | 'apple' | 'stripe' | null;
  customer_id: string | null;
  package_id: string | null;
  is_revenue_cat_client: boolean;
}

export interface Profile {
  id: string;
  email: string;
  nickname: string | null;
  role: Role;
  auth_provider: AuthProvider;
  created_at: string;
  has_verified_email: boolean;
  has_notifications_enabled: boolean;
  is_ready_email_enabled: boolean;
  has_onboarding_completed: boolean;
  had_trial_enabled: boolean;
  has_fcm_token: boolean;
  /** Tenor until one has been chosen. */
  vocal_range: VocalRange;
  has_chosen_vocal_range: boolean;
  /** A singer's is `choir`. */
  default_instrument: InstrumentId;
  starting_level: StartingLevel;
  /** Marked by the operator for an app store's reviewer, who may open the paywall although premium. */
  is_store_reviewer: boolean;
  /** Null while billing is off, when there is no quota. */
  remaining_sheet_scans: number | null;
  subscription: Subscription;
}

export interface Tokens {
  access: string;
  refresh: string;
}

export interface LoginResponse extends Tokens {
  user: { email: string };
  profile: Profile;
  /** The guest scans that now belong to this account. */
  claimed_sheet_ids: string[];
}

export interface StatusResponse extends Profile {
  /** The caller's running scans, by sheet id. */
  data: Record<string, ProgressMessage>;
  is_processing: boolean;
}
