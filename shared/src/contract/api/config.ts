import type { CodeSentResponse } from './accounts';

/** What anyone may know about how this server is set up. */
export interface ConfigResponse extends CodeSentResponse {
  is_billing_enabled: boolean;
  /** Enforced only while billing is on. */
  quota: { free_scans: number; premium_scans_per_month: number };
  limits: {
    max_files: number;
    max_file_bytes: number;
    max_pages: number;
    max_pixels: number;
    max_abc_bytes: number;
    min_title_length: number;
    max_title_length: number;
  };
}
