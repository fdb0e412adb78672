import { LEVELS, paths, VOCAL_CATEGORIES } from '@stavelight/shared/contract';
import type { ReactElement } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router';
import { VocalTest } from './vocal-test';

export function VocalTrainingScreen(): ReactElement {
  const [query] = useSearchParams();
  const { key } = useLocation();
  const category = VOCAL_CATEGORIES.find((each) => each === query.get('category'));
  const level = LEVELS.find((each) => each === query.get('level'));
  if (!category || !level) return <Navigate replace to={paths.vocalProgress} />;
  return <VocalTest key={key} {...{ category, level }} />;
}
