import { create } from 'zustand';
import type { Language, SurveyAnswers } from '../contract';
import { bus } from './bus';
import { platform } from './platform';
import { storedValue } from './stored-value';

const DEFAULT_A4_HZ = 440;
/** From a tone below modern pitch to a semitone above it. */
export const A4_RANGE_HZ = { min: 392, max: 466 } as const;

export type ReviewOccasion = 'onboarding' | 'ear' | 'vocal' | 'tools';

/** What is remembered about this browser or app rather than about an account. */
export interface Device {
  /** The reference pitch of the tuner, of singing and of playback. */
  a4Hz: number;
  /** The answer to the cookie banner: `informed` if there were no analytics to ask about. Only `all` allows them. */
  consent?: 'informed' | 'necessary' | 'all';
  /** Chosen here. An account's own setting comes first, and without either the browser decides. */
  language?: Language;
  hasSeenTutorial?: boolean;
  reviewsAsked?: ReviewOccasion[];
  /** A finished survey. It is sent with the next sign-up. */
  survey?: SurveyAnswers;
  /** The special offer is due: set when the paywall is left in the background, cleared when it has been seen. */
  showSpecialOffer?: boolean;
  /** A guest has bought premium in the app store, and has no account for it yet. */
  hasStorePurchase?: boolean;
}

const stored = storedValue<Device>({
  name: 'device',
  version: 1,
  parse(data) {
    const device = data as Device;
    const isInRange = device.a4Hz >= A4_RANGE_HZ.min && device.a4Hz <= A4_RANGE_HZ.max;
    return { ...device, a4Hz: isInRange ? Number(device.a4Hz) : DEFAULT_A4_HZ };
  },
});

const read = (): Device => stored.read() ?? { a4Hz: DEFAULT_A4_HZ };

export const useDevice = create<Device>(read);

export function updateDevice(changes: Partial<Device>): void {
  stored.write({ ...read(), ...changes });
  adoptStored();
}

function adoptStored(): void {
  useDevice.setState(read(), true);
}

export function watchDevice(): void {
  stored.watch(adoptStored);
}

/** Asks for a rating in the app store, once for each occasion. Does nothing on the web. */
export function requestReview(occasion: ReviewOccasion): void {
  const store = platform.plugin('InAppReview');
  const { reviewsAsked = [] } = read();
  if (!store || reviewsAsked.includes(occasion)) return;
  updateDevice({ reviewsAsked: [...reviewsAsked, occasion] });
  store.requestReview().catch(() => undefined);
}

bus.on('session:ended', () => updateDevice({ survey: undefined, showSpecialOffer: false, hasStorePurchase: false }));
