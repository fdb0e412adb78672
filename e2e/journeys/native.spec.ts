import { sheetPath } from '@stavelight/shared/contract';
import { unzipSync } from 'fflate';
import { simulateNative } from '../fixtures/native';
import { expect, test } from '../fixtures/test';

const TUNE = 'X:1\nM:4/4\nL:1/4\nQ:1/4=60\nK:C\nC D E F | G A B c | c4 | c4 |]\n';

test('in the app, files go to the share sheet whole, and a notification opens its page', async ({
  page,
  context,
  member,
}) => {
  const native = await simulateNative(context, 'ios');
  const [cache, shared] = [{}, []];
  native.plugins.Filesystem = {
    writeFile({ path, data }) {
      cache[path] = [Buffer.from(data, 'base64')];
      return { uri: path };
    },
    appendFile: ({ path, data }) => void cache[path].push(Buffer.from(data, 'base64')),
  };
  native.plugins.Share = { share: ({ title, files }) => void shared.push([title, Buffer.concat(cache[files[0]])]) };
  const exportAs = async (name) => {
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  const tap = (path) =>
    native.emit('FirebaseMessaging', 'notificationActionPerformed', { notification: { data: { path } } });

  const { id } = await member.api.importSheet({ title: 'Round', files: [new File([TUNE], 'round.abc')] });
  await page.goto(sheetPath(id));
  await exportAs(/^WAV/);
  await expect.poll(() => shared).toHaveLength(1);
  const [name, wav] = shared[0];
  expect(name).toMatch(/^Round.*\.wav$/);
  expect(native.calls('Filesystem')).toContain('Filesystem.appendFile');
  expect(wav.readUInt32LE(4)).toBe(wav.length - 8);

  await tap('/my-account');
  await page.getByRole('button', { name: 'Download all my data' }).click();
  await expect.poll(() => shared).toHaveLength(2);
  expect(Object.keys(unzipSync(shared[1][1]))).toContain('account.json');

  const tokensSent = [];
  page.on('request', (request) => request.method() === 'PATCH' && tokensSent.push(request.postDataJSON().fcm_token));
  await page.getByRole('switch', { name: /^Notifications/ }).click();
  // The switch moves before the profile is saved.
  await expect(async () => {
    await native.emit('FirebaseMessaging', 'tokenReceived', { token: 'renewed' });
    expect([...new Set(tokensSent)]).toEqual(['this-phone', 'renewed']);
  }).toPass();

  native.plugins.Filesystem.writeFile = () => Promise.reject(new Error('No space left'));
  await tap(sheetPath(id));
  await exportAs(/^MIDI/);
  await expect(page.getByText('Round.mid could not be saved').first()).toBeVisible();
});
