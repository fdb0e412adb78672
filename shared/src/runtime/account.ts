import type { Language, LoginResponse, UpdateProfileRequest } from '../contract';
import { api } from './api';
import { updateDevice, useDevice, watchDevice } from './device';
import { flashGeneralFailure } from './flash';
import { setGuestScan } from './guest-scan';
import { followChoice, i18n } from './language';
import { followScan } from './scan';
import { saveSession, updateUser, useSession, watchOtherTabs } from './session';
import { watchTrainingResults } from './training-results';

/** Called once by the shell. */
export function startSession(): void {
  watchDevice();
  watchTrainingResults();
  watchOtherTabs(() => void refreshStatus());
  void refreshStatus();
}

export function completeSignIn({ access, refresh, profile }: LoginResponse): void {
  saveSession({ tokens: { access, refresh }, user: profile });
  setGuestScan(undefined);
  // What a guest chose here becomes the choice of an account that has none.
  const { language } = useDevice.getState();
  const adopted = language && !profile.language ? saveProfile({ language }) : undefined;
  void (adopted?.then(refreshStatus, refreshStatus) ?? refreshStatus());
}

/** For this device and, if there is one, the account. If either step fails, says so and keeps the language in use. */
export async function chooseLanguage(language: Language): Promise<void> {
  try {
    await i18n.setLanguage(language);
    await saveProfile({ language });
    updateDevice({ language });
  } catch {
    await followChoice();
    flashGeneralFailure();
  }
}

/** Changes the signed-in member's profile, on the server and then in every tab. */
export async function saveProfile(changes: UpdateProfileRequest): Promise<void> {
  const userId = useSession.getState().user?.id;
  if (userId) updateUser(userId, await api.updateProfile(userId, changes));
}

/** Renews the profile and resumes following a running scan. If the server cannot be reached, what is known stays. */
export async function refreshStatus(): Promise<void> {
  if (!useSession.getState().user) return;
  const status = await api.getStatus().catch(() => undefined);
  if (!status || status.id !== useSession.getState().user?.id) return;

  const { data, is_processing: _, ...profile } = status;
  updateUser(profile.id, profile);
  const [running] = Object.values(data);
  if (running) followScan(running.id, running.progress);
}
