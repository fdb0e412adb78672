import { type RefObject, useEffect, useRef } from 'react';

/** For the heading of a page that shares its path with the one before, which the shell therefore does not announce. */
export function usePageHeading(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
