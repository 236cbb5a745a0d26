// The way into a room: finds the server, takes a code, and says what went wrong.
import { render, type JSX } from 'preact';
import * as v from 'valibot';
import { findGame, findRuleSet, isForTwo } from '../../../catalogue/catalogue.js';
import { CODE_LENGTH, readCode, showCode } from '../../../online/codes.js';
import { isRefusal, REFUSALS, VERSION } from '../../../online/refusals.js';
import { messageOf } from '../../../platform/browser/errors.js';
import { replayAddress, roomAddress, type Place } from '../routes.js';
import { updateNow } from '../offline-copy.js';
import { PageHeader } from '../page-header.js';
import { lastMatchIn } from './last-match.js';
import type { Wanted } from './room-view.js';

const healthSchema = v.object({ version: v.number(), addresses: v.optional(v.array(v.string())) });

type LobbyPlace = Place & { kind: 'online' | 'room' };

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

function wantedAt(place: LobbyPlace): Wanted {
  if (place.kind === 'room') {
    const code = readCode(place.code);
    if (!code)
      throw new Error(`A code has ${CODE_LENGTH} letters and digits, and never a 0, 1, I or O.`);
    return { code };
  }
  const entry = findGame(place.game);
  const ruleSet = findRuleSet(entry, place.rules);
  if (!isForTwo(ruleSet)) throw new Error(`${ruleSet.title} is not a game for two.`);
  return { name: `${entry.game}/${ruleSet.rules}` };
}

export async function showLobby(
  main: HTMLElement,
  place: LobbyPlace,
  signal: AbortSignal,
): Promise<void> {
  const show = (content: JSX.Element | null): void =>
    void (signal.aborted || render(content, main));
  const typed = place.kind === 'room' ? place.code : undefined;
  document.title = 'Play online · Carom';
  signal.addEventListener('abort', () => render(null, main));
  if (typed === '') return show(<CodeForm typed="" />);
  try {
    const wanted = wantedAt(place);
    const sites = await findServer();
    // An offline copy that is out of date asks for a file that the server no longer has.
    const { showRoom } = await import('./room-view.js').catch((cause: unknown) => {
      throw new Error('version', { cause });
    });
    await showRoom(main, wanted, sites, signal);
  } catch (error) {
    show(<CodeForm typed={typed} problem={messageOf(error)} />);
  }
}

function CodeForm({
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
    const address = roomAddress(code ? showCode(code) : encodeURIComponent(text));
    if (address === location.hash) location.reload();
    else location.assign(address);
  }
  const lastMatch = lastMatchIn(readCode(typed ?? ''));
  return (
    <div class="home data">
      <PageHeader title="Play online" />
      <section>
        {problem && <p role="alert">{isRefusal(problem) ? REFUSALS[problem] : problem}</p>}
        {lastMatch && (
          <div>
            <a class="open" href={replayAddress(lastMatch.replay)}>
              Watch your last match there ({lastMatch.score})
            </a>
          </div>
        )}
        {problem === 'version' && (
          <div>
            <button type="button" class="open" onClick={() => void updateNow()}>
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
            <button class="open">Join</button>
          </form>
        )}
        {!problem && (
          <p>To make a room of your own, choose Online on the card of a game for two.</p>
        )}
      </section>
    </div>
  );
}
