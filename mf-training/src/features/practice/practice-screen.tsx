import { paths } from '@stavelight/shared/contract';
import { type ReactElement, useState } from 'react';
import { Navigate } from 'react-router';
import { currentSession } from '../../common/singing/practice-session';
import { Session } from './session';

export function PracticeScreen(): ReactElement {
  const [session] = useState(currentSession);
  return session ? <Session opened={session} /> : <Navigate replace to={paths.practiceProgress} />;
}
