import type { Language } from '@stavelight/shared/contract';

export interface NewsletterTables {
  /** An address needs no account to be here. Unsubscribing removes its row. */
  newsletter_readers: {
    id: string;
    email: string;
    language: Language;
    /** When the last confirmation mail was asked for. */
    requested_at: Date;
    confirmed_at: Date | null;
  };
  newsletter_issues: {
    id: string;
    subject: string;
    /** Null for an issue that goes to the readers of every language. */
    language: Language | null;
    markdown: string;
    /** Sent to one reader only, for the operator to look at. */
    is_trial: boolean;
    created_at: Date;
  };
}

export const NEWSLETTER_BACKUP: Record<keyof NewsletterTables, boolean> = {
  newsletter_readers: true,
  newsletter_issues: true,
};
