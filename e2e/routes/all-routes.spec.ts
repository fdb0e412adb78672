import { routes, signInAliases } from '@stavelight/shell/routes';
import { test as withBilling } from '../fixtures/billing';
import { simulateNative } from '../fixtures/native';
import { expect, test } from '../fixtures/test';
import { APP, CLOSED_SHOP, SHOP, SITE } from './addresses';
import { walk } from './walk';

// The fixtures fail each of these on a console error, a missing text or a request to another host.

test.describe.configure({ mode: 'parallel' });

const DUET =
  'X:1\nT:Duet\nM:2/4\nL:1/4\nK:F\nV:1 name=Soprano\nf e | c2 |]\nw: A- men so\nV:2 name=Alto\nF G | A2 |]\n';

async function publishSheet({ api }) {
  const { id } = await api.importSheet({ title: 'Evening duet', files: [new File([DUET], 'duet.abc')] });
  await api.updateSheet(id, { visibility: 3 });
  return id;
}

const signOut = (context) => context.setStorageState({ cookies: [], origins: [] });

test('the lists hold every path of the route table', () => {
  const listed = [...APP, ...SITE, ...SHOP].map(([address]) => address.replace(/\?.*/, ''));
  // The articles of all four kinds share one screen, and two kinds have none yet.
  const paths = Object.keys({ ...routes, ...signInAliases }).map((path) => path.replace('/:slug', ''));
  expect(paths.filter((path) => !listed.includes(path))).toEqual([]);
});

// A language each, so that two walks cover both.
for (const [as, language] of [
  ['guest', 'en'],
  ['member', 'de'],
]) {
  test.describe(`a ${as} (${language})`, () => {
    test.use({ locale: language });

    test('visits every screen of the app', async ({ page, context, member }) => {
      const sheetId = await publishSheet(member);
      if (as === 'guest') await signOut(context);
      await walk(page, as === 'guest' ? APP : [...APP, ...CLOSED_SHOP], { as, sheetId, language });
    });

    test('visits every public page', async ({ page, context, member: _ }) => {
      if (as === 'guest') await signOut(context);
      await walk(page, SITE, { as, language });
    });
  });
}

withBilling(
  'with billing on, each kind of visitor gets the pages that are theirs',
  async ({ page, context, app, member, billing }) => {
    await walk(page, SHOP, { as: 'member' });

    await app.admin('grant-premium', member.email);
    await walk(page, [['/paywall', { member: '/' }], ['/payment-settings']], { as: 'member' });

    await signOut(context);
    await walk(page, SHOP, { as: 'guest' });

    (await simulateNative(context, 'android')).plugins.Purchases = billing.revenueCat.newPhone('android');
    await walk(page, [['/tutorial-slides'], ['/paywall?page=paywall'], ['/special-offer']], { as: 'guest' });
  },
);
