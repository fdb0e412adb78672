import { attempt, tally, times } from './support/figures';
import { engines, install, printedCode, serveAll, signUp } from './support/stage';
import type { Trial } from './support/trial';

const [WRONG_CODES, TABS, REFRESHES] = [20, 10, 3];

/** Of 20 wrong codes at once five count, and 10 tabs that refresh at once all stay signed in. */
export async function signIn(trial: Trial) {
  const rounds = trial.isShort ? 2 : 20;
  for (const engine of engines(trial)) {
    const installation = await install(trial, engine, { SCAN_CONCURRENCY: '0' });
    const servers = await serveAll(installation, engine);
    const tabAt = (index: number, tokens = null) => installation.connect({ tokens }, servers[index % servers.length]);
    const [tries, tabs] = [[], []];

    for (let round = 1; round <= rounds; round++) {
      tries.push(await guessCodes(`guess${round}@example.org`));
      tabs.push(...(await refreshTogether(`tabs${round}@example.org`)));
    }
    trial.figure(`${engine}, ${rounds} × ${WRONG_CODES} wrong codes`, tally(tries));
    trial.figure(`${engine}, ${rounds} × ${TABS} tabs`, tally(tabs));
    await installation.dispose();

    async function guessCodes(email: string) {
      await tabAt(0).signUp({ email });
      const code = await printedCode(servers, email);
      const enter = (index: number, magic_token: string) =>
        attempt(() => tabAt(index).verifyCode({ email, magic_token }));
      // No code holds a zero.
      const answers = await Promise.all(times(WRONG_CODES, (index) => enter(index, String(index).padStart(6, '0'))));
      const left = answers.map(({ error }) => error?.details.remaining_attempts).sort((a, b) => b - a);
      // The fifth try is answered like those that are no longer looked at.
      const counted = 1 + left.filter((count) => count > 0).length;
      const expected = times(WRONG_CODES, (index) => Math.max(0, 4 - index));
      trial.check(left.join() === expected.join(), `${engine}: the tries left were given as ${left.join()}.`);
      const { error } = await enter(0, code);
      trial.check(error?.code === 'too_many_attempts', `${engine}: the right code still got ${error?.code ?? 'in'}.`);
      return `rounds with ${counted} tries counted`;
    }

    /** The tabs share no lock and no storage, which is the worst case. */
    async function refreshTogether(email: string) {
      const { session } = await signUp(installation, email);
      const all = times(TABS, (index) => tabAt(index, session.tokens));
      for (let turn = 0; turn < REFRESHES; turn++) {
        await Promise.all(all.map((tab) => attempt(() => tab.renewAccess(tab.session.tokens.access))));
      }
      return Promise.all(
        all.map(async (tab) => {
          const { value, error } = await attempt(() => tab.getStatus());
          const isIn = value?.email === email && tab.session.tokens.refresh !== session.tokens.refresh;
          trial.check(isIn, `${engine}: a tab ${error ? `got ${error.code}` : 'did not refresh'}.`);
          return isIn ? 'still signed in' : 'lost';
        }),
      );
    }
  }
}
