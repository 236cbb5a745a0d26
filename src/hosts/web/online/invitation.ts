import copyText from 'clipboard-copy';
import { encode } from 'uqr';
import { showCode } from '../../../online/codes.js';
import type { Invitation } from '../../../player/online/screens.js';
import { roomAddress } from '../address.js';

/** `site` is the arcade's address as others can reach it. */
export function invitationTo(
  code: string,
  site: string,
  notify: (notice: string) => void,
): Invitation {
  const { href: link, hostname } = new URL(roomAddress(showCode(code)), site);
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return {
    code,
    link,
    qr: { size, path: squares.join('') },
    isLocal: hostname === '127.0.0.1' || hostname === 'localhost',
    copy: () =>
      void copyText(link).then(
        () => notify('The link is copied.'),
        () => notify(`The browser would not copy it. The link is ${link}`),
      ),
  };
}
