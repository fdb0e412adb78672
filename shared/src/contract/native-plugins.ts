import type { SocialProvider } from './enums';

// What the app uses of each Capacitor plugin. `native/src/conformance.ts` holds these against the plugins' own types.

export interface StorePackage {
  product: {
    identifier: string;
    price: number;
    priceString: string;
    pricePerMonthString: string | null;
    introPrice: { price: number; periodUnit: string; periodNumberOfUnits: number } | null;
  };
}

export type StoreOffering<Package = StorePackage> = Partial<Record<'annual' | 'monthly' | 'lifetime', Package | null>>;

export interface StoreAnswer {
  customerInfo: { entitlements: { active: Record<string, unknown> } };
}

/** A package has more fields than the app reads, so only one that the store gave out can be bought. */
export interface Store<Package = StorePackage> {
  isConfigured: () => Promise<{ isConfigured: boolean }>;
  configure: (options: { apiKey: string }) => Promise<void>;
  isAnonymous: () => Promise<{ isAnonymous: boolean }>;
  logIn: (options: { appUserID: string }) => Promise<StoreAnswer>;
  logOut: () => Promise<StoreAnswer>;
  getCustomerInfo: () => Promise<StoreAnswer>;
  getOfferings: () => Promise<{
    all: Partial<Record<string, StoreOffering<Package>>>;
    current: StoreOffering<Package> | null;
  }>;
  checkTrialOrIntroductoryPriceEligibility: (options: {
    productIdentifiers: string[];
  }) => Promise<Partial<Record<string, { status: number }>>>;
  purchasePackage: (options: { aPackage: Package }) => Promise<StoreAnswer>;
  restorePurchases: () => Promise<StoreAnswer>;
}

interface NotificationPermission {
  receive: 'granted' | 'denied' | 'prompt' | 'prompt-with-rationale';
}

interface CachedFile {
  path: string;
  directory: 'CACHE';
  /** Base64. */
  data: string;
}

export interface NativeSignInSetUp {
  google?: { webClientId?: string; iOSClientId?: string; iOSServerClientId?: string; mode: 'online' };
  apple?: { clientId?: string; useProperTokenExchange: true };
}

export interface NativeSignIn {
  idToken: string | null;
  accessToken?: { token: string } | null;
  authorizationCode?: string;
}

/** Properties and not methods, because only then does the compiler check their parameters strictly. */
export interface NativePlugins {
  App: { exitApp: () => Promise<void> };
  Filesystem: {
    writeFile: (file: CachedFile & { recursive: true }) => Promise<{ uri: string }>;
    appendFile: (file: CachedFile) => Promise<void>;
  };
  /** Gives a Firebase token on iOS as on Android. */
  FirebaseMessaging: {
    checkPermissions: () => Promise<NotificationPermission>;
    requestPermissions: () => Promise<NotificationPermission>;
    getToken: () => Promise<{ token: string }>;
  };
  InAppReview: { requestReview: () => Promise<void> };
  NativeSettings: { open: (page: { optionAndroid: 'application_details'; optionIOS: 'app' }) => Promise<unknown> };
  Purchases: Store;
  Share: { share: (content: { title: string; text?: string; url?: string; files?: string[] }) => Promise<unknown> };
  SocialLogin: {
    initialize: (setUp: NativeSignInSetUp) => Promise<void>;
    login: (request: { provider: SocialProvider; options: { nonce: string } }) => Promise<{ result: NativeSignIn }>;
  };
}

/** What each event's listener is given. */
export interface NativeEvents {
  App: { backButton: { canGoBack: boolean }; pause: void; resume: void };
  FirebaseMessaging: {
    notificationActionPerformed: { notification: { data?: unknown } };
    tokenReceived: { token: string };
  };
}
