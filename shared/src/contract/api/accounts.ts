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
import { LANGUAGES, type Language } from '../languages';
import { LIMITS } from '../limits';
import type { SurveyAnswers } from '../survey';
import { emailField, textField } from './fields';
import type { ProgressMessage } from './sheets';

const token = z.string('This field is required.').min(1).max(1024);

const providerToken = z.string('This field is required.').min(1).max(8192);

/** Opaque. An empty one stands for none. */
const pushToken = textField(4096);

const surveyAnswer = z.union([textField(200), z.array(textField(200)).max(50)]);

/** Answers of another shape are dropped, not refused: the survey is never a reason for a call to fail. */
const surveyAnswers = z.record(z.string(), z.unknown(), 'Send the answers by the id of their step.').transform(
  (given): SurveyAnswers =>
    Object.fromEntries(
      Object.entries(given).flatMap(([id, value]) => {
        const { data: answer } = surveyAnswer.safeParse(value);
        return answer !== undefined && /^[\w-]{1,100}$/.test(id) ? [[id, answer]] : [];
      }),
    ),
);

/** What a new account starts with, however it signs up. */
const newAccount = z.object({
  promo_code: textField(100).nullish(),
  has_notifications_enabled: z.boolean().nullish(),
  onboarding: surveyAnswers.nullish().catch(undefined),
  fcm_token: pushToken.nullish(),
});
export type NewAccountFields = z.output<typeof newAccount>;

export const signUpRequest = newAccount.extend({ email: emailField });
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

/** For Google and Apple alike. */
export const connectRequest = newAccount
  .extend({
    id_token: providerToken.nullish(),
    access_token: providerToken.nullish(),
    /** Apple's authorization code. */
    code: providerToken.nullish(),
    /** The secret whose SHA-256, in hex, was given to the provider as the nonce. */
    nonce: token.optional(),
    /** Only a sign-up makes an account. When absent, a request with `onboarding` is one. */
    context: z.enum(['login', 'signup']).optional(),
    ticket: token.optional(),
  })
  .refine(({ id_token, access_token }) => id_token ?? access_token, {
    path: ['access_token'],
    error: 'Send access_token or id_token.',
  });
export type ConnectRequest = z.input<typeof connectRequest>;
export type Connection = z.output<typeof connectRequest>;

export const exportQuery = z.object({ ticket: token });

export const refreshRequest = z.object({ refresh: token });

export const updateProfileRequest = z.object({
  nickname: textField(LIMITS.maxNicknameLength).trim().nullable().optional(),
  has_notifications_enabled: z.boolean().optional(),
  is_ready_email_enabled: z.boolean().optional(),
  fcm_token: pushToken.nullish(),
  /** Sets the vocal range, the instrument and the starting level. No answers at all declines the survey. */
  onboarding_data: surveyAnswers.nullish(),
  /** Of the app and of mail. Null leaves it to each browser. */
  language: z.enum(LANGUAGES).nullable().optional(),
  vocal_range: z.enum(VOCAL_RANGES).optional(),
  default_instrument: z.enum(INSTRUMENTS.map(({ id }) => id)).optional(),
});
export type UpdateProfileRequest = z.input<typeof updateProfileRequest>;

export type ProfileChanges = z.output<typeof updateProfileRequest>;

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
  has_scanned: boolean;
  had_trial_enabled: boolean;
  has_fcm_token: boolean;
  /** Null until one has been chosen. */
  language: Language | null;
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

export interface ExportLink {
  /** A path that downloads the archive, for five minutes and without a token. */
  url: string;
}

export interface Tokens {
  access: string;
  refresh: string;
}

export interface LoginResponse extends Tokens {
  user: { email: string };
  profile: Profile;
  is_new_account: boolean;
  /** The guest scans that now belong to this account. */
  claimed_sheet_ids: string[];
}

export interface StatusResponse extends Profile {
  /** The caller's running scans, by sheet id. */
  data: Record<string, ProgressMessage>;
  is_processing: boolean;
}
