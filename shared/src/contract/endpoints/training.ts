import type { Endpoint } from './endpoint';

export const trainingEndpoints = {
  streak: { method: 'POST', path: '/accounts/streak/' },
  earTest: { method: 'GET', path: '/ear-training/test/' },
  submitEar: { method: 'POST', path: '/ear-training/test/submit-result/' },
  earProgress: { method: 'GET', path: '/ear-training/progress/' },
  vocalTest: { method: 'GET', path: '/ear-training/vocal/training/' },
  submitVocal: { method: 'POST', path: '/ear-training/vocal/submit/' },
  vocalProgress: { method: 'GET', path: '/ear-training/vocal/progress/' },
  practiceSession: { method: 'GET', path: '/practice/session/' },
  submitPractice: { method: 'POST', path: '/practice/session/submit/' },
  submitPracticeTime: { method: 'POST', path: '/practice/time/' },
  practiceProgress: { method: 'GET', path: '/practice/progress/' },
} as const satisfies Record<string, Endpoint>;
