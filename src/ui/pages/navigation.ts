// Which address is on show, and what a page is given when it opens.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { markNewScreen } from '../../platform/browser/presses/press-guard.js';
import { mayLeave } from '../leave-guard.js';
import type { MountOptions } from '../mount.js';
import type { Params, Query, RouteName } from './routes.js';
import type { FileOrEntry } from './sets/sources.js';

/** What a click or a drop asks for that an address does not say. A reload forgets it. */
export interface NavigationState {
  /** A click on a card goes straight to play; the same address, typed or reloaded, does not. */
  opensAt?: MountOptions['opensAt'];
  /** For a daily level: an earlier day, whose game is to be finished. */
  date?: string;
  /** A replay or a backup. */
  file?: File;
  levelFiles?: readonly FileOrEntry[];
}

export interface PageRequest<Name extends RouteName = RouteName> {
  params: Params<Name>;
  query: Query;
  state: NavigationState;
  /** It aborts when the page is left. */
  signal: AbortSignal;
}

/** What a page's file exports. `open` loads what its component needs, or throws the reason. */
export interface Page {
  open(
    request: Omit<PageRequest, 'params'> & { params: object },
  ): JSX.Element | Promise<JSX.Element>;
}

/** The router opens a page at each change of this. */
export const visit = signal<{ hash: string; state: NavigationState }>({
  hash: location.hash,
  state: {},
});

let linkState: NavigationState = {};

/** For the click on a link, which the browser goes on to follow. */
export function setLinkState(state: NavigationState): void {
  linkState = state;
}

/** Opens `hash` afresh, even if it is on show. */
export function navigate(hash: string, state: NavigationState): void {
  if (!mayLeave()) return;
  if (hash !== location.hash) history.pushState(null, '', hash);
  markNewScreen();
  visit.value = { hash, state };
}

export function followHashChange({ oldURL }: HashChangeEvent): void {
  const state = linkState;
  linkState = {};
  // A change of address cannot be refused, only taken back.
  if (mayLeave()) visit.value = { hash: location.hash, state };
  else history.pushState(null, '', oldURL);
}
