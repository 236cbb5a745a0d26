import type { ComponentChildren, JSX } from 'preact';
import { useTitle } from './hooks.js';
import { linkTo } from './routes.js';
import './layout.css';

interface PageHeaderProps {
  title: string;
  children?: ComponentChildren;
}

/** For a page beside the arcade, with the way back to it. */
export function PageHeader({ title, children }: PageHeaderProps): JSX.Element {
  useTitle(title);
  return (
    <header>
      <a class="button" href={linkTo('home', {})}>
        ‹ Games
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
