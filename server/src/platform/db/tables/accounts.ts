import type {
  Language,
  NewAccountFields,
  Profile,
  StartingLevel,
  SurveyAnswers,
  VocalRange,
} from '@stavelight/shared/contract';
import type { Generated } from 'kysely';

export interface AccountTables {
  users: {
    id: string;
    email: string;
    nickname: string | null;
    role: Generated<'trial' | 'admin'>;
    is_banned: Generated<boolean>;
    auth_provider: Generated<Profile['auth_provider']>;
    /** The `sub` by which Google or Apple knows this person. */
    provider_subject: string | null;
    /** Encrypted: what Apple needs to be told when the account is deleted. */
    apple_grant: string | null;
    bonus_scans: Generated<number>;
    has_notifications_enabled: Generated<boolean>;
    is_ready_email_enabled: Generated<boolean>;
    /** The member's own choice. Without one, each browser decides. */
    language: Language | null;
    /** What the app last spoke to this member, for mail while there is no choice. */
    seen_language: Generated<Language>;
    vocal_range: VocalRange | null;
    default_instrument: Generated<Profile['default_instrument']>;
    starting_level: Generated<StartingLevel>;
    survey: SurveyAnswers | null;
    had_trial: Generated<boolean>;
    /** Set on a store-review account, whose reviewer has no mailbox. Its lasting code is a keyed hash of this. */
    review_seed: string | null;
    created_at: Date;
  };
  promo_codes: { code: string; scans: number; premium_days: number };
  /** The latest code of an address. The code itself is derived from `id` and the secret. */
  sign_in_codes: {
    email: string;
    id: string;
    failed_attempts: number;
    sign_up: NewAccountFields;
    created_at: Date;
  };
  sessions: { id: string; user_id: string; generation: number; expires_at: Date };
  session_rotations: { session_id: string; generation: number; created_at: Date };
  push_tokens: { token: string; user_id: string; session_id: string };
  rate_events: { key: string; created_at: Date };
  scan_charges: { scan_id: string; user_id: string; source: ChargeSource; created_at: Date };
}

/** `unmetered` scans were made while billing was off, and never count against a quota. */
export type ChargeSource = 'unmetered' | 'free' | 'premium' | 'bonus';

export const ACCOUNT_BACKUP: Record<keyof AccountTables, boolean> = {
  users: true,
  promo_codes: true,
  sessions: true,
  push_tokens: true,
  scan_charges: true,
  // These matter for minutes only.
  sign_in_codes: false,
  session_rotations: false,
  rate_events: false,
};
