import { type TrainingCalls, trainingCalls } from '@stavelight/shared/api';
import { api } from '@stavelight/shared/runtime';

export const training: TrainingCalls = trainingCalls(api.call);
