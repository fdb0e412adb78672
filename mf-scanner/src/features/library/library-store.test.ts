import { expect, test, vi } from 'vitest';
import { createLibrary } from './library-store';

/** A library over a list that is served two to a page. */
function setUp(ids) {
  const listSheets = vi.fn<(page: number) => Promise<unknown>>(async (page) => ({
    page,
    data: ids.slice(2 * page - 2, 2 * page).map((id) => ({ id })),
    is_last_page: 2 * page >= ids.length,
  }));
  const onFailure = vi.fn<() => void>();
  const { getState } = createLibrary(listSheets, onFailure);
  return {
    listSheets,
    onFailure,
    library: getState,
    shown: () =>
      getState()
        .sheets.map(({ id }) => id)
        .join(''),
  };
}

test('pages are added once each, until the last', async () => {
  const { library, shown, listSheets } = setUp('abc'.split(''));
  await library().reload();
  await Promise.all([library().loadMore(), library().loadMore()]);
  await library().loadMore();
  expect([shown(), library().more]).toEqual(['abc', 'none']);
  expect(listSheets).toHaveBeenCalledTimes(2);
});

test('a deletion does not make the next page skip a row', async () => {
  const ids = 'abcde'.split('');
  const { library, shown } = setUp(ids);
  await library().reload();
  ids.shift();
  await Promise.all([library().remove('a'), library().loadMore()]);
  expect(shown()).toBe('bcde');
});

test('an upload from elsewhere does not show a row twice', async () => {
  const ids = 'abc'.split('');
  const { library, shown } = setUp(ids);
  await library().reload();
  ids.unshift('z');
  await library().loadMore();
  expect(shown()).toBe('abc');
});

test('a slow answer does not overwrite a newer one', async () => {
  const { library, shown, listSheets } = setUp('ab'.split(''));
  let answer;
  listSheets.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  const slow = library().reload();
  await library().reload();
  answer({ page: 1, data: [{ id: 'old' }], is_last_page: true });
  await slow;
  expect(shown()).toBe('ab');
});

test('a search starts from the first page, and a failed one does not leave the old rows standing', async () => {
  const { library, shown, listSheets } = setUp('abc'.split(''));
  await library().reload();
  await library().loadMore();
  await library().show({ search: ' ave & ', sort: 'title' });
  expect(listSheets).toHaveBeenLastCalledWith(1, 'search=ave+%26&sort=title');
  expect(shown()).toBe('ab');

  listSheets.mockRejectedValueOnce(new Error('down'));
  await library().show({ search: 'other', sort: 'title' });
  expect([library().status, shown()]).toEqual(['failure', '']);
});

test('a failure empties the screen only when there is nothing to show, and can be retried', async () => {
  const { library, shown, listSheets, onFailure } = setUp('abc'.split(''));
  listSheets.mockRejectedValueOnce(new Error('down'));
  await library().reload();
  expect(library().status).toBe('failure');

  await library().reload();
  listSheets.mockRejectedValueOnce(new Error('down'));
  await library().loadMore();
  expect([library().status, library().more, shown()]).toEqual(['data', 'failed', 'ab']);
  expect(onFailure).toHaveBeenCalledTimes(2);

  await library().loadMore();
  expect(shown()).toBe('abc');
});
