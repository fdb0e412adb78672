import { z } from 'zod';
import { type Role, type SubscriptionStatus, VOCAL_RANGES, type VocalRange } from '../enums';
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
  auth_provider: 'email' | 'google' | 'apple';
  created_at: string;
  has_verified_email: boolean;
  has_notifications_enabled: boolean;
  is_ready_email_enabled: boolean;
  has_onboarding_completed: boolean;
  had_trial_enabled: boolean;
  has_fcm_token: boolean;
  vocal_range: VocalRange;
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
