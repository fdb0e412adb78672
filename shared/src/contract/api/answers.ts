import type { ApiErrorBody } from '../errors';
import type { OnboardingConfig, TutorialSlide } from '../survey';
import type { EarCategory, PracticeExercise, VocalCategory } from '../training';
import type {
  CodeSentResponse,
  ExportLink,
  LoginResponse,
  Profile,
  StatusResponse,
  Subscription,
  Tokens,
} from './accounts';
import type { ConfigResponse } from './config';
import type { Article, ArticleSummary } from './content';
import type { BillingSummary, CheckoutResponse, StoreAccountResponse } from './payments';
import type {
  ImportResponse,
  ProgressMessage,
  Revision,
  RevisionSummary,
  Sheet,
  SheetListResponse,
  SheetPage,
  UpdateSheetResponse,
  UploadResponse,
} from './sheets';
import type {
  EarTestResponse,
  PracticeProgress,
  ResultResponse,
  Streak,
  TestProgress,
  VocalTestResponse,
} from './training';

/** The JSON that each route gives, by the name of its endpoint. Downloads and answers without a body are absent. */
export interface Answers {
  config: ConfigResponse;
  status: StatusResponse;
  signUp: CodeSentResponse;
  signIn: CodeSentResponse;
  verifyCode: LoginResponse;
  refreshToken: Tokens;
  updateProfile: Profile;
  connectGoogle: LoginResponse;
  connectApple: LoginResponse;
  connectAppleWeb: LoginResponse;
  prepareExport: ExportLink;
  onboardingConfig: OnboardingConfig;
  tutorial: TutorialSlide[];

  listSheets: SheetListResponse;
  uploadSheet: UploadResponse;
  importSheet: ImportResponse;
  getSheet: { data: Sheet };
  updateSheet: UpdateSheetResponse;
  getSheetPage: { data: SheetPage };
  listRevisions: { data: RevisionSummary[] };
  getRevision: { data: Revision };
  scanAgain: { data: { id: string } };

  createCheckout: CheckoutResponse;
  verifyCheckout: { data: Subscription };
  billingPortal: { url: string };
  billingSummary: BillingSummary;
  stripeWebhook: { received: true };
  storeAccount: StoreAccountResponse;
  syncStore: { data: Subscription };
  storeWebhook: { received: true };

  streak: Streak;
  earTest: EarTestResponse;
  submitEar: ResultResponse;
  earProgress: TestProgress<EarCategory>;
  vocalTest: VocalTestResponse;
  submitVocal: ResultResponse;
  vocalProgress: TestProgress<VocalCategory>;
  practiceSession: { data: PracticeExercise[] };
  submitPractice: ResultResponse;
  submitPracticeTime: ResultResponse;
  practiceProgress: PracticeProgress;

  articles: { data: ArticleSummary[] };
  article: { data: Article };

  /** Of any route. */
  refusal: ApiErrorBody;
  /** Of the progress socket. */
  progress: ProgressMessage;
}
