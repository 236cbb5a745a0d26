// A game that has thrown cannot go on, so its error takes its place.
import { render } from 'preact';
import { describeThrow } from '../../diagnostics/faults.js';
import { occupy } from './occupy.js';
import { IconButton } from '../components/icon-button.js';

export interface Fault {
  title: string;
  error: unknown;
  quit: (() => void) | undefined;
}

export function showFault(
  element: HTMLElement,
  { title, error, quit }: Fault,
  signal: AbortSignal,
): void {
  console.error(error);
  if (signal.aborted) return;
  occupy(element, signal);
  element.dataset.phase = 'fault';
  render(
    <>
      <div class="carom-bar">
        {quit && <IconButton label="Leave this game" icon="back" onClick={quit} />}
        <h1>{title}</h1>
      </div>
      <div class="carom-fault" role="alert">
        <h2>The game has stopped</h2>
        <p class="carom-text">{describeThrow(error)}</p>
      </div>
    </>,
    element,
  );
}
