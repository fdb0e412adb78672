import { rightOption } from '@stavelight/shared/contract';
import { beforeAll, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../platform/clock';
import { sharedTestServer } from '../../testing/test-server';
import { trainingAccountData } from './index';

const server = sharedTestServer({ BILLING: 'on' });

const EAR = '/ear-training/test/submit-result';
const VOCAL = '/ear-training/vocal/submit';
const PRACTICE = '/practice/session/submit';
const TIME = '/practice/time';
const TEST = { category: 'intervals', level: 'easy', score: 80, time_in_seconds: 95 };
const SESSION = {
  category: 'scales',
  level: 'easy',
  planned_duration_in_seconds: 600,
  completed_duration_in_seconds: 450,
  focus_transposition: null,
};

const get = async (path, as) => (await server.call('GET', path, { as })).body;
const ago = (ms) => server.services.clock.now(-ms).toISOString();
const answers = (...given) => given.map((answer) => ({ item: 'P5', answer, is_correct: answer === 'P5' }));
const tenAnswers = (right) => answers(...Array(right).fill('P5'), ...Array(10 - right).fill('P8'));

async function premium() {
  const user = await server.signUp();
  await server.admin('grant-premium', user.email);
  return user;
}

/** The server's clock stands at noon UTC on 1 November of next year, soon after Europe's clocks have gone back. */
const YEAR = new Date().getUTCFullYear() + 1;
beforeAll(() => server.skip(Date.UTC(YEAR, 10, 1, 12) - Date.now()));

test('results with only the required fields fill the widgets, heatmaps and streak', async () => {
  const user = await premium();
  const sent = [
    [EAR, TEST],
    [EAR, { ...TEST, score: 40, time_in_seconds: 65 }],
    [VOCAL, { ...TEST, score: 75 }],
    [PRACTICE, SESSION],
  ];
  for (const [path, result] of sent) expect((await server.post(path, result, user)).status).toBe(200);

  const date = `${YEAR}-11-01`;
  const ear = await get('/ear-training/progress', user);
  expect(ear.progress).toEqual([{ date, score: 60, seconds: 160, tests: 2 }]);
  expect(ear.widget.intervals).toEqual({
    last_score: 40,
    last_score_sensitivity: 'red',
    best_score: 80,
    current_streak: 1,
    avg_accuracy: 60,
    avg_response_time: 8,
    current_level: 'easy',
    suggested_level: 'easy',
  });
  expect(ear.widget.chords).toMatchObject({
    last_score: null,
    best_score: null,
    avg_accuracy: null,
    current_streak: 0,
  });
  expect((await get('/ear-training/vocal/progress', user)).widget.intervals).toMatchObject({
    last_score: 75,
    last_score_sensitivity: 'green',
    avg_response_time: 11.9,
  });
  expect((await get('/practice/progress', user)).progress).toEqual([{ date, minutes: 7.5, seconds: 450 }]);
  const totalOn = async (day) => (await server.post('/accounts/streak', { date: day }, user)).body.combined.total;
  expect([await totalOn(date), await totalOn(`${YEAR}-11-02`), await totalOn(`${YEAR}-11-03`)]).toEqual([1, 1, 0]);
});

test('the practice figures, with time in the player and in singing along', async () => {
  const user = await server.signUp();
  for (const [days, seconds] of [
    [12, 600],
    [11, 600],
    [10, 600],
    [1, 300],
    [0, 540],
  ]) {
    await server.post(
      PRACTICE,
      { ...SESSION, completed_duration_in_seconds: seconds, completed_at: ago(days * DAY_MS) },
      user,
    );
  }
  await server.post(TIME, { source: 'sheet', seconds: 3, completed_at: ago(3 * DAY_MS) }, user);
  await server.post(TIME, { source: 'sheet', seconds: 60, completed_at: ago(2 * DAY_MS) }, user);
  const { body } = await server.post(TIME, { source: 'sing-along', seconds: 150, completed_at: ago(2 * DAY_MS) }, user);
  expect(body.streak.combined.total).toBe(3);

  const { widget, progress } = await get('/practice/progress', user);
  expect(widget.scales).toEqual({
    last_session_minutes: 9,
    last_session_sensitivity: 'green',
    current_streak: 2,
    longest_streak: 3,
    avg_daily_time_last_7_days: 2,
    commitment_score: 88,
  });
  expect(widget.sheets).toMatchObject({ last_session_minutes: 3.5, current_streak: 0, commitment_score: null });
  expect(widget.arpeggio.last_session_minutes).toBeNull();
  expect(progress.map(({ minutes }) => minutes)).toEqual([10, 10, 10, 3.5, 5, 9]);
});

test('heatmap days are local across midnight and both clock changes, and stay put after a move', async () => {
  const user = await premium();
  const lastSunday = (month) => 31 - new Date(Date.UTC(YEAR, month - 1, 31)).getUTCDay();
  const [spring, autumn] = [`${YEAR}-03-${lastSunday(3)}`, `${YEAR}-10-${lastSunday(10)}`];
  const moments = [
    `${YEAR}-01-10T23:59:00+01:00`,
    `${YEAR}-01-11T00:01:00+01:00`,
    `${spring}T00:30:00+01:00`,
    `${spring}T23:30:00+02:00`,
    `${autumn}T00:30:00+02:00`,
    `${autumn}T23:30:00+01:00`,
  ];
  for (const completed_at of moments)
    await server.post(EAR, { ...TEST, completed_at, time_zone: 'Europe/Berlin' }, user);

  for (const [zone, today] of [
    ['Europe/Berlin', `${YEAR}-11-01`],
    ['Pacific/Auckland', `${YEAR}-11-02`],
  ]) {
    const answer = await get(`/ear-training/progress?time_zone=${zone}`, user);
    expect([answer.today, answer.progress.map(({ date, tests }) => [date, tests])]).toEqual([
      today,
      [
        [`${YEAR}-01-10`, 1],
        [`${YEAR}-01-11`, 1],
        [spring, 2],
        [autumn, 2],
      ],
    ]);
  }
});

test('a streak crosses the date line, and a result without a zone takes the last one', async () => {
  const user = await premium();
  await server.post(EAR, { ...TEST, completed_at: ago(14 * HOUR_MS), time_zone: 'Pacific/Honolulu' }, user);
  const landed = await server.post(EAR, { ...TEST, time_zone: 'Pacific/Auckland' }, user);
  expect([landed.body.date, landed.body.streak.combined.total]).toEqual([`${YEAR}-11-02`, 2]);
  expect((await server.post(PRACTICE, SESSION, user)).body.date).toBe(`${YEAR}-11-02`);
});

test('a result sent twice, or five times at once, counts once; with or without an id', async () => {
  const user = await premium();
  const replies = await Promise.all(Array.from({ length: 5 }, () => server.post(EAR, { ...TEST, id: 'first' }, user)));
  expect(replies.map(({ body }) => body.is_duplicate).filter((is) => !is)).toHaveLength(1);
  for (const session of [SESSION, SESSION]) await server.post(PRACTICE, session, user);
  expect((await get('/ear-training/progress', user)).progress[0].tests).toBe(1);
  expect((await get('/practice/progress', user)).progress[0].seconds).toBe(450);
  expect((await server.post(EAR, { ...TEST, id: 'second' }, user)).body.is_duplicate).toBe(false);
  expect((await server.post(EAR, { ...TEST, id: 'first' }, await premium())).body.is_duplicate).toBe(false);
});

test('a result from yesterday mends the streak, even from a clock that is years out', async () => {
  const user = await premium();
  await server.post(EAR, { ...TEST, completed_at: ago(2 * DAY_MS) }, user);
  expect((await server.post(EAR, TEST, user)).body.streak.combined.total).toBe(1);
  const { body } = await server.post(
    EAR,
    { ...TEST, score: 10, completed_at: '2001-01-01T10:00:00Z', sent_at: '2001-01-02T10:00:00Z' },
    user,
  );
  expect([body.date, body.streak.combined.total]).toEqual([`${YEAR}-10-31`, 3]);
  expect((await get('/ear-training/progress', user)).widget.intervals.last_score).toBe(80);
});

test('an impossible result is refused with its reason, and leaves nothing', async () => {
  const user = await premium();
  const cases = [
    [EAR, { score: 101 }, 'score: Use a number from 0 to 100.'],
    [EAR, { score: 12.5 }, 'score: Use a whole number.'],
    [EAR, { time_in_seconds: -1 }, 'time_in_seconds: Use a number from 0 to 14400.'],
    [EAR, { time_in_seconds: 0 }, 'A score of 80 cannot be reached in 0 seconds.'],
    [EAR, { level: 'godlike' }, 'level: Use one of: easy, medium, hard, expert.'],
    [EAR, { time_zone: 'Mars/Olympus' }, 'time_zone: Use a time zone name such as Europe/Berlin.'],
    [EAR, { completed_at: ago(-HOUR_MS) }, 'This result is dated in the future.'],
    [EAR, { completed_at: ago(400 * DAY_MS) }, 'This result is more than a year old.'],
    [EAR, { answers: answers('P5') }, 'This test has 10 answers, not 1.'],
    [EAR, { answers: tenAnswers(3) }, 'The answers add up to a score of 30, not 80.'],
    [
      EAR,
      { answers: tenAnswers(8).with(9, ...answers('M9')) },
      'Answer 10: "M9" is not among the intervals of this level.',
    ],
    [
      EAR,
      { answers: tenAnswers(8).with(0, { item: 'P5', answer: 'P8', is_correct: true }) },
      'Answer 1 is marked right, but is wrong.',
    ],
    [EAR, { category: 'mixed', answers: tenAnswers(8) }, 'Answer 1 of a mixed test must name its category.'],
    [VOCAL, { score: 100, time_in_seconds: 5 }, 'A score of 100 cannot be reached in 5 seconds.'],
    [VOCAL, { category: 'scales' }, 'category: Use one of: pitches, intervals, chords.'],
    [PRACTICE, { completed_duration_in_seconds: 700 }, 'A session planned for 600 seconds cannot have lasted 700.'],
    [PRACTICE, { planned_duration_in_seconds: 7200 }, 'planned_duration_in_seconds: Use a number from 300 to 3600.'],
  ];
  for (const [path, changes, reason] of cases) {
    const { status, body } = await server.post(path, { ...(path === PRACTICE ? SESSION : TEST), ...changes }, user);
    expect([status, body.error]).toEqual([400, reason]);
  }
  expect((await server.post('/accounts/streak', {}, user)).body.combined.longest).toBe(0);

  const replies = [];
  for (let index = 0; index < 7; index++)
    replies.push(await server.post(TIME, { source: 'sheet', seconds: 14_400, id: `${index}` }, user));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 200, 400]);
});

test('without premium, a result may hold one right answer and an exercise one option', async () => {
  const [free, paying] = [await server.signUp(), await premium()];
  const limits = [undefined, free, paying].map(
    async (as) => (await get('/ear-training/test?category=all&level=easy', as)).free_right_answers,
  );
  expect(await Promise.all(limits)).toEqual([1, 1, null]);
  expect((await server.post(EAR, { ...TEST, score: 10 }, free)).status).toBe(200);
  expect((await server.post(EAR, { ...TEST, score: 20 }, free)).body.code).toBe('premium_required');
  expect((await server.post(VOCAL, { ...TEST, score: 25 }, free)).status).toBe(403);

  const optionCounts = async (as) =>
    (await get('/practice/session?category=arpeggio&level=hard&session_time=20&transposition=null', as)).data.map(
      ({ options }) => options.length,
    );
  expect([await optionCounts(free), await optionCounts(paying)]).toEqual([Array(20).fill(1), Array(20).fill(3)]);
});

test('a test finished offline before the subscription ran out still counts', async () => {
  const user = await server.signUp();
  await server.services.db
    .insertInto('entitlements')
    .values({ user_id: user.id, source: 'operator', status: 'active_non_renewing', expire_at: ago(HOUR_MS) })
    .execute();
  expect((await server.post(EAR, { ...TEST, completed_at: ago(2 * HOUR_MS) }, user)).status).toBe(200);
  expect((await server.post(EAR, TEST, user)).status).toBe(403);
});

test('what is missed is shown, asked again, and exported; two excellent scores suggest the next level', async () => {
  const user = await premium();
  const send = async (id) =>
    (await server.post(EAR, { ...TEST, id, score: 90, answers: tenAnswers(9) }, user)).body.suggested_level;
  expect([await send('a'), await send('b')]).toEqual(['easy', 'medium']);
  expect((await get('/ear-training/progress', user)).weak_spots).toMatchObject([
    { category: 'intervals', item: 'P5', asked: 20, missed: 2, mistaken_for: [{ item: 'P8', count: 2 }] },
  ]);

  const { questions } = await get('/ear-training/test?category=intervals&level=hard&seed=1', user);
  const reviews = questions.filter(({ is_review }) => is_review);
  expect(new Set(reviews.map((question) => rightOption(question).value))).toEqual(new Set(['P5']));
  expect(reviews[0].options.map(({ value }) => value)).toContain('P8');

  const { value: file } = await trainingAccountData(server.services).files(user.id)[Symbol.asyncIterator]().next();
  expect(JSON.parse(file.content).map(({ id, answers }) => [id, answers.length])).toEqual([
    ['a', 10],
    ['b', 10],
  ]);
});

test('a vocal test keeps to the profile’s range, or to one that is given', async () => {
  const user = await server.signUp();
  await server.call('PATCH', `/accounts/profile/${user.id}/`, { as: user, json: { vocal_range: 'soprano' } });
  const path = '/ear-training/vocal/training?category=chords&level=hard';
  expect(await get(path, user)).toMatchObject({ range: { low: 60, high: 79 }, questions: { length: 6 } });
  expect(
    Math.max(...(await get(`${path}&low=40&high=52`, user)).questions.flatMap(({ pitch }) => pitch)),
  ).toBeLessThanOrEqual(52);
  expect((await get(`${path}&low=60&high=62`, user)).error).toBe('high: The range must span at least a fifth.');
});

test('an ear test asks the intervals of a sheet', async () => {
  const user = await premium();
  const { id } = await server.scan(user);
  const path = `/ear-training/test?category=intervals&level=easy&sheet_id=${id}`;
  const { questions, sheet } = await get(path, user);
  expect([sheet.title, new Set(questions.map((question) => rightOption(question).value))]).toEqual([
    'A scale',
    new Set(['m2', 'M2']),
  ]);
  expect((await get(`${path}&line=p9`, user)).error).toBe('line: This sheet has no such part.');

  await server.patch(user, id, { abc_notation: 'X:1\nM:4/4\nL:1/4\nK:C\nC C C D |]\n' });
  expect((await get(path, user)).error).toContain('fewer than two different intervals');
});
