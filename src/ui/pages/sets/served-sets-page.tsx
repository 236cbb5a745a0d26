// Takes in the files of `carom play --levels`, and then stands at the list's own address.
import type { JSX } from 'preact';
import type { PageRequest } from '../navigation.js';
import { linkTo } from '../routes.js';
import { openSets } from './sets-page.js';
import { servedSources } from './sources.js';

export function open({ signal }: PageRequest<'served-sets'>): Promise<JSX.Element> {
  if (!signal.aborted) history.replaceState(null, '', linkTo('sets', {}));
  return openSets(servedSources, signal);
}
