const MEMBERS = [401, 200, 200, 403, 200];
const TEST = { category: 'intervals', level: 'easy' };
const RESULT = { ...TEST, score: 50, time_in_seconds: 90 };

export const TRAINING_ACCESS = [
  { route: 'earTest', query: () => TEST, statuses: [200, 200, 200, 403, 200] },
  { route: 'earTest', query: ({ id }) => ({ ...TEST, sheet_id: id }), statuses: [404, 404, 404, 403, 200] },
  { route: 'vocalTest', query: () => TEST, statuses: MEMBERS },
  { route: 'practiceSession', query: () => ({ category: 'scales' }), statuses: MEMBERS },
  { route: 'submitEar', json: () => RESULT, statuses: MEMBERS },
  { route: 'submitVocal', json: () => RESULT, statuses: MEMBERS },
  {
    route: 'submitPractice',
    json: () => ({
      category: 'scales',
      level: 'easy',
      planned_duration_in_seconds: 300,
      completed_duration_in_seconds: 60,
    }),
    statuses: MEMBERS,
  },
  { route: 'submitPracticeTime', json: () => ({ source: 'sheet', seconds: 60 }), statuses: MEMBERS },
  ...['streak', 'earProgress', 'vocalProgress', 'practiceProgress'].map((route) => ({ route, statuses: MEMBERS })),
];
