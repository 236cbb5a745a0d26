// Joins the room with a code, or asks for one.
import type { JSX } from 'preact';
import { CODE_LENGTH, readCode } from '../../../online/codes.js';
import type { PageRequest } from '../navigation.js';
import { CodeForm, openLobby } from './lobby.js';

export function open({ params, signal }: PageRequest<'room'>): JSX.Element | Promise<JSX.Element> {
  const typed = params.code;
  if (!typed) return <CodeForm typed="" />;
  return openLobby(typed, signal, () => {
    const code = readCode(typed);
    if (!code)
      throw new Error(`A code has ${CODE_LENGTH} letters and digits, and never a 0, 1, I or O.`);
    return { code };
  });
}
