// Keeps the options in a game's address true, or a reload would undo the player's change.
import type { OptionValue } from '../../../contract/options.js';

/** Safari throws if the address changes a hundred times in a few seconds, as a slider could make it. */
const REST_MS = 500;

/** Gives what to call at each change. The address follows when the hand lets go, or rests. */
export function followOptions(
  inAddress: Readonly<Record<string, string>>,
  addressOf: (options: Record<string, string>) => string,
  signal: AbortSignal,
): (name: string, value: OptionValue) => void {
  const options = { ...inAddress };
  let resting: number | undefined;

  function write(): void {
    if (resting === undefined) return;
    clearTimeout(resting);
    resting = undefined;
    if (!signal.aborted) history.replaceState(null, '', addressOf(options));
  }

  for (const release of ['pointerup', 'click', 'keyup'])
    addEventListener(release, write, { signal });
  return (name, value) => {
    if (!(name in options) || options[name] === `${value}`) return;
    options[name] = `${value}`;
    clearTimeout(resting);
    resting = setTimeout(write, REST_MS);
  };
}
