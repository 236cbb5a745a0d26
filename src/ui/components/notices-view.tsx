import type { JSX } from 'preact';
import type { Notices } from '../notices.js';
import { IconButton } from './icon-button.js';

export function NoticesView({ notices }: { notices: Notices }): JSX.Element {
  const { shown } = notices;
  const hasTrouble = shown.some(({ kind }) => kind === 'trouble');
  return (
    <div class="carom-notices" role="status" data-kind={hasTrouble ? 'trouble' : 'news'}>
      {shown.length > 0 && (
        <>
          <div>
            {shown.map(({ text }) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          <IconButton label="Dismiss" icon="close" onClick={notices.dismiss} />
        </>
      )}
    </div>
  );
}
