import { LEVELS, type Level, paths, VOCAL_CATEGORIES } from '@stavelight/shared/contract';
import { type ReactElement, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { VocalTest } from './vocal-test';

export function VocalTrainingScreen(): ReactElement {
  const [query] = useSearchParams();
  const [again, setAgain] = useState<{ level?: Level; round: number }>({ round: 0 });
  const category = VOCAL_CATEGORIES.find((each) => each === query.get('category'));
  const level = again.level ?? LEVELS.find((each) => each === query.get('level'));
  if (!category || !level) return <Navigate replace to={paths.vocalProgress} />;
  return (
    <VocalTest
      key={`${category} ${level} ${again.round}`}
      {...{ category, level }}
      onAgain={(next) => setAgain({ level: next, round: again.round + 1 })}
    />
  );
}
