// The last match that this tab saw, kept through a reload in case its room is gone by then.
import * as v from 'valibot';

const NAME = 'carom-last-match';

/** `replay` is the text of a replay's link. */
const lastMatchSchema = v.object({ code: v.string(), score: v.string(), replay: v.string() });

export type LastMatch = v.InferOutput<typeof lastMatchSchema>;

export function keepLastMatch(match: LastMatch): void {
  try {
    sessionStorage.setItem(NAME, JSON.stringify(match));
  } catch {
    // Storage is blocked or full. The room has the match too.
  }
}

export function lastMatchIn(code: string | undefined): LastMatch | undefined {
  try {
    const match = v.parse(lastMatchSchema, JSON.parse(sessionStorage.getItem(NAME) ?? ''));
    return match.code === code ? match : undefined;
  } catch {
    return undefined;
  }
}
