// Cuts the typeface down to the characters that Carom's own text uses, which nearly halves it.
// Its licence, the SIL Open Font License with no reserved name, allows that.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CHARACTERS = `${ASCII}‘’“”‹›·…×–`;
/** Kerning, ligatures, and digits of one width. */
const FEATURES = ['kern', 'liga', 'tnum'];
/** The copyright and the licence, in the font's table of names. */
const NOTICES = [0, 13, 14];

/** Importing `FONT?subset` gives the subset's address. The development server gives the whole. */
export function typefaceSubset(): Plugin {
  return {
    name: 'typeface-subset',
    apply: 'build',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('?subset')) return undefined;
      const file = id.slice(0, -'?subset'.length);
      const source = await subsetFont(await readFile(file), CHARACTERS, {
        targetFormat: 'woff2',
        keepFeatures: FEATURES,
        preserveNameIds: NOTICES,
      });
      const asset = this.emitFile({ type: 'asset', name: `subset-${basename(file)}`, source });
      return `export default import.meta.ROLLUP_FILE_URL_${asset}`;
    },
  };
}
