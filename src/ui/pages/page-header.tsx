import type { ComponentChildren, JSX } from 'preact';
import { HOME } from './routes.js';

interface PageHeaderProps {
  title: string;
  children?: ComponentChildren;
}

/** For a page beside the arcade, with the way back to it. */
export function PageHeader({ title, children }: PageHeaderProps): JSX.Element {
  return (
    <header>
      <a class="open" href={HOME}>
        ‹ Games
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
