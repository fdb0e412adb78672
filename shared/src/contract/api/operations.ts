import { z } from 'zod';
import type { endpoints } from '../endpoints';
import * as accounts from './accounts';
import * as content from './content';
import * as payments from './payments';
import * as sheets from './sheets';
import * as training from './training';

/** What a route is for and what it takes. `Answers` has what it gives. */
export interface Operation {
  summary: string;
  query?: z.ZodObject;
  json?: z.ZodType;
  /** The text fields of a multipart upload. */
  form?: z.ZodObject;
  /** The media type of an answer that is not JSON. */
  download?: string;
}

export const operations: Record<keyof typeof endpoints, Operation> = {
  config: { summary: 'How this server is set up' },
  status: { summary: 'The profile and the running scans' },
  signUp: { summary: 'Start an account and send its code', json: accounts.signUpRequest },
  signIn: { summary: 'Send a sign-in code', json: accounts.signInRequest },
  verifyCode: { summary: 'Exchange a code for tokens', json: accounts.verifyCodeRequest },
  refreshToken: { summary: 'Exchange a refresh token for new tokens', json: accounts.refreshRequest },
  logout: { summary: 'End a session', json: accounts.refreshRequest },
  updateProfile: { summary: 'Change your profile', json: accounts.updateProfileRequest },
  connectGoogle: { summary: 'Sign in or up with Google', json: accounts.connectRequest },
  connectApple: { summary: 'Sign in or up with Apple, from the app', json: accounts.connectRequest },
  connectAppleWeb: { summary: 'Sign in or up with Apple, from a browser', json: accounts.connectRequest },
  deleteAccount: { summary: 'Delete your account, its billing and its files' },
  prepareExport: { summary: 'Get a link to all your data' },
  downloadExport: { summary: 'Download all your data', query: accounts.exportQuery, download: 'application/zip' },
  onboardingConfig: { summary: 'The survey' },
  tutorial: { summary: 'The tutorial slides' },

  listSheets: { summary: 'A page of your library', query: sheets.listSheetsQuery },
  uploadSheet: { summary: 'Upload a PDF or pictures to be scanned', form: sheets.uploadFields },
  importSheet: { summary: 'Import a MusicXML, MXL or ABC file', form: sheets.uploadFields },
  getSheet: { summary: 'A sheet with its score', query: sheets.getSheetQuery },
  updateSheet: { summary: 'Correct, rename, share or rate a sheet', json: sheets.updateSheetRequest },
  deleteSheet: { summary: 'Delete a sheet and its files' },
  getSheetFile: { summary: 'An upload as it came', download: '*/*' },
  getSheetPage: { summary: 'A page as it was scanned' },
  listRevisions: { summary: 'The revisions of a sheet' },
  getRevision: { summary: 'One revision with its score' },
  scanAgain: { summary: 'Scan a sheet again', json: sheets.scanAgainRequest },

  createCheckout: { summary: 'Open a card checkout', json: payments.createCheckoutRequest },
  verifyCheckout: { summary: 'Ask whether a checkout was paid', json: payments.verifyCheckoutRequest },
  billingPortal: { summary: 'A link to the billing portal' },
  billingSummary: { summary: 'Your plan and payments' },
  stripeWebhook: { summary: 'An event from Stripe, signed in Stripe-Signature', json: z.looseObject({}) },
  storeAccount: { summary: 'Your id at RevenueCat' },
  syncStore: { summary: 'Have the server look up your purchases in the stores' },
  storeWebhook: {
    summary: 'An event from RevenueCat, with the agreed Authorization',
    json: payments.storeEventRequest,
  },
  announceOffer: { summary: 'Push the special offer to a phone', json: payments.pushTokenRequest },

  streak: { summary: 'Your days in a row', json: training.streakRequest },
  earTest: { summary: 'A new ear test', query: training.earTestQuery },
  submitEar: { summary: 'Report an ear test', json: training.earResultRequest },
  earProgress: { summary: 'Your year of ear training', query: training.progressQuery },
  vocalTest: { summary: 'A new vocal test', query: training.vocalTestQuery },
  submitVocal: { summary: 'Report a vocal test', json: training.vocalResultRequest },
  vocalProgress: { summary: 'Your year of vocal training', query: training.progressQuery },
  practiceSession: { summary: 'A new warm-up', query: training.practiceSessionQuery },
  submitPractice: { summary: 'Report a warm-up', json: training.practiceResultRequest },
  submitPracticeTime: { summary: 'Report time spent with a sheet', json: training.practiceTimeRequest },
  practiceProgress: { summary: 'Your year of practice', query: training.progressQuery },

  articles: { summary: 'The articles, newest first', query: content.articlesQuery },
  article: { summary: 'One article, by its slug', query: content.articleQuery },
  subscribeNewsletter: { summary: 'Mail a link that starts the newsletter', json: content.newsletterRequest },
  confirmNewsletter: { summary: 'Start the newsletter', json: content.newsletterLinkRequest },
  unsubscribeNewsletter: { summary: 'End the newsletter', json: content.newsletterLinkRequest },
};
