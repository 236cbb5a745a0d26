import type { JSX } from 'preact';
import { messageOf } from '../../platform/browser/errors.js';
import { linkTo } from './routes.js';

/** Stands in for a page that could not be opened. */
export function Problem({ error }: { error: unknown }): JSX.Element {
  return (
    <p class="problem">
      Carom cannot open this: {messageOf(error)}. <a href={linkTo('home', {})}>See all the games</a>
    </p>
  );
}
