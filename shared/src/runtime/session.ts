import { create } from 'zustand';
import type { Profile, Tokens } from '../contract';
import { bus } from './bus';
import { storedValue } from './stored-value';

interface Session {
  tokens: Tokens;
  user: Profile;
  refreshAtMs?: number;
}

/** Half the life of an access token, so that a call is seldom refused and sent twice. */
const REFRESH_EVERY_MS = 12 * 60 * 60 * 1000;

const stored = storedValue<Session>({
  name: 'session',
  version: 1,
  parse(data) {
    const { tokens, user, refreshAtMs } = data as Partial<Session>;
    return tokens?.access && tokens.refresh && user?.id && user.email ? { tokens, user, refreshAtMs } : undefined;
  },
});

/** `user` is undefined for a guest. The tokens are not here: they are read from storage for each call. */
export const useSession = create<{ user: Profile | undefined }>(() => ({ user: stored.read()?.user }));

export function readTokens(): Tokens | null {
  return stored.read()?.tokens ?? null;
}

export function saveSession(session: Session | undefined): void {
  stored.write(session && { ...session, refreshAtMs: session.refreshAtMs ?? Date.now() + REFRESH_EVERY_MS });
  adoptStored();
}

export function saveTokens(tokens: Tokens): void {
  const session = stored.read();
  if (session) saveSession({ user: session.user, tokens });
}

export function takeDueRefresh(): boolean {
  const session = stored.read();
  if (!session?.refreshAtMs || session.refreshAtMs > Date.now()) return false;
  saveTokens(session.tokens);
  return true;
}

/** Ignored if it arrives after that user has signed out. */
export function updateUser(userId: string | undefined, changes: Partial<Profile>): void {
  const session = stored.read();
  if (session && session.user.id === userId) saveSession({ ...session, user: { ...session.user, ...changes } });
}

/** Follows sign-in and sign-out in other tabs. */
export function watchOtherTabs(onUserChange: () => void): void {
  stored.watch(() => {
    if (adoptStored()) onUserChange();
  });
}

/** Returns whether the user is now a different one. */
function adoptStored(): boolean {
  const before = useSession.getState().user;
  const user = stored.read()?.user;
  useSession.setState({ user });
  if (before && before.id !== user?.id) bus.emit('session:ended', undefined);
  return before?.id !== user?.id;
}
