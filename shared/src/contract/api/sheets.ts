import { z } from 'zod';
import type { Score } from '../../score';
import { FEEDBACK_QUALITIES, type FeedbackQuality, type SheetState, VISIBILITY, type Visibility } from '../enums';
import type { AbcProblem, ScanErrorKind } from '../errors';
import { LIMITS } from '../limits';
import type { CodeSentResponse } from './accounts';
import { emailField, textField } from './fields';

const title = z
  .string('This field is required.')
  .transform((text) => text.replace(/\s+/g, ' ').trim())
  .pipe(
    textField(LIMITS.maxTitleLength).min(LIMITS.minTitleLength, `Use at least ${LIMITS.minTitleLength} characters.`),
  );

export const listSheetsQuery = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  /** Every word must occur in the title, the composer or the description. Case and accents do not matter. */
  search: textField(LIMITS.maxTitleLength).default(''),
  sort: z.enum(['newest', 'oldest', 'title', 'composer']).default('newest'),
});
export type ListSheetsQuery = z.output<typeof listSheetsQuery>;

/** With `brief`, the sheet has no `musicxml`, and `abc_notation` only if it was typed. */
export const getSheetQuery = z.object({ brief: z.stringbool('Use true or false.').default(false) });

/** The text fields of the multipart upload. The files come as `files[n].file` with `files[n].page_number`. */
export const uploadFields = z.object({
  title,
  email: emailField.optional(),
  /** The title only stands in, as a photo's file name does: one that is printed in the music replaces it. */
  is_title_provisional: z.stringbool().default(false),
});

export const updateSheetRequest = z
  .object({
    title,
    description: textField(LIMITS.maxDescriptionLength),
    visibility: z.union(
      [z.enum(VISIBILITY), z.enum(['private', 'public']).transform((name) => VISIBILITY[name])],
      'Use 1 (private), 2 (group), 3 (public) or 4 (premium).',
    ),
    abc_notation: textField(LIMITS.maxAbcBytes),
    /** A `Score` corrected by pointing. Beside `abc_notation`, it is the score which that text was typed over. */
    score: z.custom<Score>((value) => typeof value === 'object' && value !== null, 'This field must be a score.'),
    /** The revision that the edit started from. The save is refused if the sheet has moved on since. */
    base_revision: z.number().int().min(1),
    quality: z.enum(FEEDBACK_QUALITIES).nullable(),
    feedback: textField(LIMITS.maxFeedbackLength).nullable(),
    /** With the quality `terrible`, from the owner: the sheet becomes Rejected. */
    discard: z.boolean(),
  })
  .partial();
export type UpdateSheetRequest = z.input<typeof updateSheetRequest>;

export const scanAgainRequest = z.object({ id: z.string('This field is required.').max(100) });

/** A row of the library. */
export interface SheetSummary {
  id: string;
  title: string;
  description: string;
  /** As the current revision names them. */
  composer: string | null;
  /** An imported sheet came as MusicXML or ABC. It has no pages, and cannot be scanned again. */
  origin: 'scan' | 'import';
  state: SheetState;
  error: ScanErrorKind | null;
  /** An English sentence that names the cause of `error`. A failed rescan sets both on a Completed sheet. */
  error_message: string | null;
  /** 0 to 100. */
  progress: number;
  has_notation: boolean;
  visibility: Visibility;
  created_at: string;
  /** Whether the caller has rated or reported this sheet. */
  has_feedback: boolean;
}

export interface Sheet extends SheetSummary {
  /** The master copy; `musicxml` and the other musical fields are derived from it. Null until a scan succeeds. */
  score: Score | null;
  revision: number | null;
  musicxml: string | null;
  /** As typed, when the latest revision is a text edit. */
  abc_notation: string | null;
  abc_time_signature: string | null;
  instrument_voices: number[];
  /** The opening key, by its tonic from middle C upwards. */
  scale: { midi: number; type: 'major' | 'minor' } | null;
  song: { title: string };
  recommended_tempo: number;
  transposition: number;
  lyrics: { raw: string };
  attachment: { url: string; start_time: number } | null;
  model_name: string | null;
  total_processing_time_in_seconds: number | null;
  /** Pages in which no music was read, counted from 1. */
  skipped_pages: { number: number; reason: ScanErrorKind | null }[];
  /** Null for a guest's scan that nobody has claimed yet. */
  uploaded_by: { id: string; nickname: string | null } | null;
  is_owner: boolean;
  /** Empty for everyone but the owner. */
  files: SheetFile[];
  /** The caller's own. */
  feedback: { quality: FeedbackQuality | null; feedback: string } | null;
  is_reported: boolean;
}

export interface SheetFile {
  title: string;
  extension: string;
  file_size: number;
  /** Where the owner can download it, with their access token. */
  file: string;
}

/** One scanned page in grey, as the recogniser saw it: a bar's `boxes` are shares of this picture. */
export interface SheetPage {
  /** A `data:` URL. */
  image: string;
  width: number;
  height: number;
}

export interface SheetListResponse {
  page: number;
  data: SheetSummary[];
  is_last_page: boolean;
}

export interface UpdateSheetResponse {
  data: Sheet;
  /** What the saved ABC holds that the score could not keep. */
  warnings: AbcProblem[];
}

export interface UploadResponse {
  id: string;
  /** For a guest, a code has been sent; entering it signs them in and claims the scan. */
  account: { is_verification_required: boolean } & Partial<CodeSentResponse>;
  /** For a guest: reads this one sheet and its progress until it is claimed. */
  ticket?: string;
}

export interface ImportResponse extends UploadResponse {
  /** English sentences on what the file holds and the score does not keep. */
  warnings: string[];
}

export interface RevisionSummary {
  number: number;
  /** `refused` holds a save from a stale tab. It was never the current revision. */
  source: 'scan' | 'import' | 'abc' | 'pointing' | 'refused';
  created_at: string;
  is_current: boolean;
}

export interface Revision extends RevisionSummary {
  score: Score;
  abc_notation: string;
}

export interface ProgressMessage {
  id: string;
  status: SheetState;
  /** 0 to 100; at most 99 while InProgress. */
  progress: number;
  /** In English, such as "12 sec". Empty while unknown. */
  time_left_label: string;
  time_left_seconds: number | null;
  error: ScanErrorKind | null;
  error_message: string | null;
  /** Scans left; null when there is no quota. */
  remaining: number | null;
}
