/** What the product accepts. The browser checks these to answer early; the server checks them again. */
export const LIMITS = {
  maxFiles: 10,
  maxFileBytes: 20 * 1024 * 1024,
  maxPages: 20,
  maxPixels: 120_000_000,
  maxAbcBytes: 1024 * 1024,
  minTitleLength: 3,
  maxTitleLength: 200,
  maxDescriptionLength: 5000,
  maxFeedbackLength: 5000,
  maxNicknameLength: 50,
  maxEmailLength: 254,
  pageSize: 20,
  codeLength: 6,
  codeAttempts: 5,
  codeResendSeconds: 30,
} as const;
