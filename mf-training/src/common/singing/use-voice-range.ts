import type { VocalRange } from '@stavelight/shared/contract';
import { flash, saveProfile, storedValue, useSession } from '@stavelight/shared/runtime';
import { type MidiRange, VOICE_RANGES } from '@stavelight/shared/theory';
import { create } from 'zustand';
import { usableRange } from './voice-types';

export interface VoiceRange {
  type: VocalRange;
  range: MidiRange;
  /** False while the type is only the account's default. */
  isChosen: boolean;
}

/** The account knows the voice type. The exact notes stay on this device, until the account's type changes. */
interface ExactRange {
  userId: string;
  profileType: string;
  range: MidiRange;
}

const stored = storedValue<ExactRange>({
  name: 'voice-range',
  version: 1,
  parse(data) {
    const { userId, profileType, range } = (data ?? {}) as Partial<ExactRange>;
    if (!userId || !profileType || !range || ![range.low, range.high].every(Number.isInteger)) return undefined;
    return { userId, profileType, range: usableRange(range) };
  },
});

const useExactRange = create(() => ({ exact: stored.read() }));

export function useVoiceRange(): VoiceRange {
  const user = useSession((session) => session.user);
  const { exact } = useExactRange();
  const type = user?.vocal_range ?? 'tenor';
  const own = exact && exact.userId === user?.id && exact.profileType === type ? exact.range : undefined;
  return { type, range: own ?? VOICE_RANGES[type], isChosen: Boolean(own ?? user?.has_chosen_vocal_range) };
}

/** Takes effect on this device even if the server cannot be reached. */
export async function saveVoiceRange(type: VocalRange, range: MidiRange): Promise<void> {
  try {
    await saveProfile({ vocal_range: type });
  } catch {
    flash({ tone: 'warning', key: 'training:range.not-saved' });
  }
  const { user } = useSession.getState();
  if (!user) return;
  const exact = { userId: user.id, profileType: user.vocal_range, range };
  stored.write(exact);
  useExactRange.setState({ exact });
}
