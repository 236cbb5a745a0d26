import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { openShelf } from './shelf.js';

export const shelf = openShelf(openBrowserStore());
