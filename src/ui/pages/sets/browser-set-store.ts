import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { openSetStore } from './set-store.js';

export const setStore = openSetStore(openBrowserStore());
