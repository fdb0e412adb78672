export const SHEET_STATES = ['InProgress', 'Completed', 'Failed', 'Rejected', 'Deleted'] as const;
export type SheetState = (typeof SHEET_STATES)[number];

/** `group` acts as private; `premium` is readable by any premium member. */
export const VISIBILITY = { private: 1, group: 2, public: 3, premium: 4 } as const;
export type Visibility = (typeof VISIBILITY)[keyof typeof VISIBILITY];

export const FEEDBACK_QUALITIES = ['great', 'good', 'bad', 'terrible'] as const;
export type FeedbackQuality = (typeof FEEDBACK_QUALITIES)[number];

/** `trial` is the role of a free account. Premium access follows the subscription status, not the role. */
export const ROLES = ['admin', 'premium', 'trial', 'banned'] as const;
export type Role = (typeof ROLES)[number];

export const SUBSCRIPTION_STATUSES = [
  'none',
  'trial',
  'active',
  'lifetime',
  'active_non_renewing',
  'inactive',
] as const;
export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];

export function isPremiumStatus(status: SubscriptionStatus): boolean {
  return status !== 'none' && status !== 'inactive';
}

export const VOCAL_RANGES = [
  'bass',
  'baritone',
  'tenor',
  'countertenor',
  'contralto',
  'mezzo-soprano',
  'soprano',
] as const;
export type VocalRange = (typeof VOCAL_RANGES)[number];

/** The level that a member's first tests are offered at. */
export const STARTING_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type StartingLevel = (typeof STARTING_LEVELS)[number];

export type SocialProvider = 'google' | 'apple';
export type AuthProvider = 'email' | SocialProvider;

export type PlatformName = 'web' | 'ios' | 'android';
