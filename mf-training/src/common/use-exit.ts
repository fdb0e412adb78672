import { paths, type TrainingArea, withNext } from '@stavelight/shared/contract';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { PROGRESS_PATHS } from './addresses';

/** The ways out of a test or session. Hand it to `TrainingFrame`, which shows the question. */
export interface Exit {
  area: TrainingArea;
  /** "Leave?" is on the screen: stop sounds, and pause a timer. */
  isAsking: boolean;
  /** Leaves for the progress page, after asking if something would be lost. */
  request: () => void;
  stay: () => void;
  /** Leaves without asking; for the progress page unless told otherwise. */
  leave: (to?: string) => void;
  toPaywall: () => void;
}

const isOnSpareEntry = (): boolean => (history.state as { isSpare?: boolean } | null)?.isSpare === true;
const pushSpareEntry = (): void => history.pushState({ ...history.state, isSpare: true }, '');

/**
 * While `isGuarded`, the close button, Back and closing the tab all ask first. A page cannot cancel Back, so a
 * spare history entry with the same address absorbs it.
 */
export function useExit(area: TrainingArea, isGuarded: boolean): Exit {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const destination = useRef<string>(undefined);
  const hasSpare = useRef(isOnSpareEntry());

  const onBack = useEffectEvent(() => {
    const hadSpare = hasSpare.current;
    hasSpare.current = isOnSpareEntry();
    if (!hadSpare || hasSpare.current) return;
    const to = destination.current;
    destination.current = undefined;
    if (to) return void navigate(to, { replace: true });
    if (!isGuarded) return history.back();
    pushSpareEntry();
    hasSpare.current = true;
    setAsking(true);
  });
  useEffect(() => {
    const listener = (): void => onBack();
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);

  useEffect(() => {
    if (!isGuarded) return undefined;
    if (!isOnSpareEntry()) pushSpareEntry();
    hasSpare.current = true;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isGuarded]);

  function leave(to: string = PROGRESS_PATHS[area]): void {
    if (!isOnSpareEntry()) return void navigate(to, { replace: true });
    const isUnderWay = destination.current !== undefined;
    destination.current = to;
    if (!isUnderWay) history.back();
  }

  return {
    area,
    isAsking: isAsking && isGuarded,
    request: () => (isGuarded ? setAsking(true) : leave()),
    stay: () => setAsking(false),
    leave,
    toPaywall: () => leave(withNext(paths.paywall, PROGRESS_PATHS[area])),
  };
}
