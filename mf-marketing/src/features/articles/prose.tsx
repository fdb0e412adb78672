import type { ReactElement } from 'react';
import Markdown, { type Components } from 'react-markdown';
import { Link } from 'react-router';
import styles from './prose.module.css';

const isLocal = (url: string): boolean => /^\/(?![/\\])/.test(url);

const COMPONENTS: Components = {
  // The page has its own first heading.
  h1: 'h2',
  a({ href, children }) {
    if (!href) return children;
    if (isLocal(href)) return <Link to={href}>{children}</Link>;
    return (
      <a href={href} rel="noreferrer">
        {children}
      </a>
    );
  },
  img: ({ src = '', alt }) => (isLocal(src) ? <img src={src} alt={alt} loading="lazy" /> : alt),
};

/** HTML stays text, a link with an unsafe scheme loses its address, and a picture on another host is not fetched. */
export function Prose({ markdown }: { markdown: string }): ReactElement {
  return (
    <div className={styles.prose}>
      <Markdown components={COMPONENTS}>{markdown}</Markdown>
    </div>
  );
}
