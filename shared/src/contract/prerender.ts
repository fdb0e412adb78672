import type { Article, ConfigResponse } from './api';
import type { Language } from './languages';
import type { HelpTab } from './paths';

/** What the marketing remote's `prerender/render.cjs` exports to the server. */
export interface Prerenderer {
  openSite: (input: SiteInput) => Promise<PrerenderedSite>;
}

export interface SiteInput {
  config: ConfigResponse;
  articles: Record<Language, Article[]>;
  /** Given for a site of plain files, which has no app beside it. Without it, the app takes each page over. */
  appUrl?: string;
}

/** `url` is where the site is published, without a trailing slash. */
export interface PrerenderedSite {
  paths: string[];
  /** A path that is not among `paths` gives the page that says so. */
  render(url: string, visit: PageVisit): PrerenderedPage;
  /** Below the site's root: `/de/help/` among plain files, `/help?lang=de` beside the app. */
  addressOf(path: string, language: Language): string;
}

export interface PageVisit {
  path: string;
  language: Language;
  tab?: HelpTab;
}

/** HTML, without the enclosing elements and without styles. */
export interface PrerenderedPage {
  head: string;
  body: string;
}
