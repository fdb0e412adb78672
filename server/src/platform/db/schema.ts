import type {
  FeedbackQuality,
  Profile,
  RevisionSummary,
  ScanErrorKind,
  SheetState,
  SubscriptionStatus,
  UploadFormat,
  Visibility,
  VocalRange,
} from '@stavelight/shared/contract';
import type { Generated, Kysely, Selectable, Transaction } from 'kysely';

/** The tables that the migrations make, parents before children. */
export interface Tables {
  users: {
    id: string;
    email: string;
    nickname: string | null;
    role: Generated<'trial' | 'admin'>;
    is_banned: Generated<boolean>;
    auth_provider: Generated<Profile['auth_provider']>;
    bonus_scans: Generated<number>;
    has_notifications_enabled: Generated<boolean>;
    is_ready_email_enabled: Generated<boolean>;
    vocal_range: Generated<VocalRange>;
    created_at: Date;
  };
  /** One row per source, so that one ending does not cancel another. */
  entitlements: { user_id: string; source: 'operator' | 'promo'; status: SubscriptionStatus; expire_at: Date | null };
  promo_codes: { code: string; scans: number; premium_days: number };
  /** The latest code of an address. The code itself is derived from `id` and the secret. */
  sign_in_codes: {
    email: string;
    id: string;
    failed_attempts: number;
    promo_code: string | null;
    has_notifications_enabled: boolean;
    created_at: Date;
  };
  sessions: { id: string; user_id: string; generation: number; expires_at: Date };
  session_rotations: { session_id: string; generation: number; created_at: Date };
  rate_events: { key: string; created_at: Date };
  scan_charges: { scan_id: string; user_id: string; source: ChargeSource; created_at: Date };
  sheets: {
    id: string;
    /** Orders the library, also among sheets of the same instant. */
    position: Generated<string | number>;
    owner_id: string | null;
    guest_email: string | null;
    /** The code that was mailed for a guest's scan. */
    guest_code_id: string | null;
    title: string;
    description: Generated<string>;
    visibility: Generated<Visibility>;
    state: Exclude<SheetState, 'Deleted'>;
    /** The latest scan. A job with any other id is out of date. */
    scan_id: string;
    progress: Generated<number>;
    seconds_left: number | null;
    error: ScanErrorKind | null;
    error_message: string | null;
    revision: number | null;
    model_name: string | null;
    processing_seconds: number | null;
    /** JSON. */
    skipped_pages: Generated<string>;
    created_at: Date;
  };
  sheet_files: {
    sheet_id: string;
    number: number;
    name: string;
    format: UploadFormat;
    size_bytes: number;
    storage_key: string;
  };
  revisions: {
    sheet_id: string;
    number: number;
    source: RevisionSummary['source'];
    /** A `Score` as JSON. It carries its own version. */
    score: string;
    abc_text: string | null;
    model_name: string | null;
    created_at: Date;
  };
  feedback: {
    sheet_id: string;
    user_id: string;
    quality: FeedbackQuality | null;
    text: string;
    created_at: Date;
  };
}

/** `unmetered` scans were made while billing was off, and never count against a quota. */
export type ChargeSource = 'unmetered' | 'free' | 'premium' | 'bonus';

/** PGlite has one connection: inside a transaction, a query on the outer `Db` waits for ever. */
export type Db = Kysely<Tables>;
export type Tx = Transaction<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
