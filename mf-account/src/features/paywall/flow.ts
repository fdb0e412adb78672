const WITH_TRIAL = ['goal', 'features', 'intro', 'reminder', 'paywall'] as const;
export type PaywallPage = (typeof WITH_TRIAL)[number];

const WITHOUT_TRIAL: readonly PaywallPage[] = ['goal', 'features', 'paywall'];

/** The page to show for `?page=`, and the one after it. Only the apps explain a trial on pages of its own. */
export function flowStep(asked: string | null, explainsTrial: boolean): { page: PaywallPage; next: PaywallPage } {
  const pages = explainsTrial ? WITH_TRIAL : WITHOUT_TRIAL;
  const known = WITH_TRIAL.find((page) => page === asked) ?? 'goal';
  const page = pages.includes(known) ? known : 'paywall';
  return { page, next: pages[pages.indexOf(page) + 1] ?? 'paywall' };
}
