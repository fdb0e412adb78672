import type { SocialProvider } from '../enums';
import type { CodeSentResponse } from './accounts';
import type { PaymentsConfig } from './payments';

/** The ids under which a provider knows this product. */
export interface SignInClients {
  authorize_url: string;
  web_client_id: string | null;
  ios_client_id: string | null;
}

/** What the operator has to say on the public pages. */
export interface SiteConfig {
  operator_name: string | null;
  operator_address: string | null;
  footer_links: { name: string; url: string }[];
  testimonials: { name: string; quote: string }[];
}

/** What anyone may know about how this server is set up. */
export interface ConfigResponse extends CodeSentResponse, PaymentsConfig {
  is_billing_enabled: boolean;
  /** In the native apps, a hard paywall cannot be closed. */
  is_soft_paywall: boolean;
  is_survey_enabled: boolean;
  /** A provider that is not set up is absent. */
  sign_in: Partial<Record<SocialProvider, SignInClients>>;
  site: SiteConfig;
  support_email: string | null;
  analytics_url: string | null;
  /** Where the native apps can be had, once they are published. */
  store_links: { ios: string | null; android: string | null };
  /** Further sound banks, in soundfont-player's format. */
  sound_banks: { name: string; url: string }[];
  /** Tools on other sites, which the tools hub lists. */
  tool_links: { name: string; url: string }[];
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
