// The way into a room: finds the server, takes a code, and says what went wrong.
import type { JSX } from 'preact';
import * as v from 'valibot';
import { readCode, showCode } from '../../../online/codes.js';
import { isRefusal, REFUSALS, VERSION } from '../../../online/refusals.js';
import { messageOf } from '../../../platform/browser/errors.js';
import { linkTo } from '../routes.js';
import { updateNow } from '../offline-copy.js';
import { PageHeader } from '../page-header.js';
import { lastMatchIn } from './last-match.js';
import type { Wanted } from './room-view.js';
import '../prose.css';

const healthSchema = v.object({ version: v.number(), addresses: v.optional(v.array(v.string())) });

/** Gives any addresses by which a friend may reach the arcade, where this page's own would not do. */
async function findServer(): Promise<string[]> {
  const response = await fetch('./health').catch((cause: unknown) => {
    throw new Error('unreachable', { cause });
  });
  if (response.status >= 500) throw new Error('unreachable');
  const health: unknown = await response.json().catch(() => undefined);
  if (!v.is(healthSchema, health)) throw new Error('no-server');
  if (health.version !== VERSION) throw new Error('version');
  return health.addresses ?? [];
}

/** Gives the room, or the reason why not. `typed` is the code in the address, if it has one. */
export async function openLobby(
  typed: string | undefined,
  signal: AbortSignal,
  findWanted: () => Wanted,
): Promise<JSX.Element> {
  try {
    const wanted = findWanted();
    const sites = await findServer();
    // An offline copy that is out of date asks for a file that the server no longer has.
    const { openRoom } = await import('./room-view.js').catch((cause: unknown) => {
      throw new Error('version', { cause });
    });
    return await openRoom(wanted, sites, signal);
  } catch (error) {
    return <CodeForm typed={typed} problem={messageOf(error)} />;
  }
}

export function CodeForm({
  typed,
  problem,
}: {
  typed: string | undefined;
  problem?: string;
}): JSX.Element {
  function join(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const text = event.currentTarget.querySelector('input')?.value ?? '';
    const code = readCode(text);
    const address = linkTo('room', { code: code ? showCode(code) : encodeURIComponent(text) });
    if (address === location.hash) location.reload();
    else location.assign(address);
  }
  const lastMatch = lastMatchIn(readCode(typed ?? ''));
  return (
    <div class="page prose">
      <PageHeader title="Play online" />
      <section>
        {problem && <p role="alert">{isRefusal(problem) ? REFUSALS[problem] : problem}</p>}
        {lastMatch && (
          <div>
            <a class="button" href={linkTo('replay', { text: lastMatch.replay })}>
              Watch your last match there ({lastMatch.score})
            </a>
          </div>
        )}
        {problem === 'version' && (
          <div>
            <button type="button" class="button" onClick={() => void updateNow()}>
              Update this page
            </button>
          </div>
        )}
        {typed !== undefined && (
          <form onSubmit={join}>
            <label>
              Your friend’s code
              <input
                ref={(input) => input?.focus()}
                required
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
                placeholder="ABCD-2345"
                defaultValue={typed.includes('%') ? '' : typed}
              />
            </label>
            <button class="button">Join</button>
          </form>
        )}
        {!problem && (
          <p>To make a room of your own, choose Online on the card of a game for two.</p>
        )}
      </section>
    </div>
  );
}
