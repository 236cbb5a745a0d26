import { writeLevelFile, type LevelSet } from '../../../catalogue/level-sets.js';
import { download } from '../../../platform/browser/download.js';

export function downloadSet(set: LevelSet): void {
  const name =
    set.title
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'levels';
  download(new Blob([writeLevelFile(set)], { type: 'text/plain' }), `${name}.txt`);
}
