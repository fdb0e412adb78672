import type {
  FeedbackQuality,
  RevisionSummary,
  ScanErrorKind,
  SheetState,
  SheetSummary,
  StoredFormat,
  Visibility,
} from '@stavelight/shared/contract';
import type { Generated } from 'kysely';

export interface SheetTables {
  sheets: {
    id: string;
    /** Orders the library, also among sheets of the same instant. */
    position: Generated<string | number>;
    owner_id: string | null;
    guest_email: string | null;
    /** The code that was mailed for a guest's scan. */
    guest_code_id: string | null;
    title: string;
    /** A stand-in title. While `title` still equals it, a scan replaces it with the one printed on the page. */
    provisional_title: string | null;
    origin: Generated<SheetSummary['origin']>;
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
    format: StoredFormat;
    size_bytes: number;
    storage_key: string;
  };
  revisions: {
    sheet_id: string;
    number: number;
    source: RevisionSummary['source'];
    /** A `Score` as JSON. It carries its own version. */
    score: string;
    /** Repeated from the score, so that the library need not read it. */
    composer: string | null;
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

export const SHEET_BACKUP: Record<keyof SheetTables, boolean> = {
  sheets: true,
  sheet_files: true,
  revisions: true,
  feedback: true,
};
