import copyText from 'clipboard-copy';
import { encode } from 'uqr';
import { showCode } from '../../../online/codes.js';
import type { Notices } from '../../notices.js';
import type { Invitation } from '../../../player/online/menus.js';
import { linkTo } from '../routes.js';

const TOPIC = 'link';

/** `site` is an address of the arcade that others may be able to reach. */
export function invitationTo(
  code: string,
  site: string,
  { tell, notify }: Pick<Notices, 'tell' | 'notify'>,
): Invitation {
  const { href: link, hostname } = new URL(linkTo('room', { code: showCode(code) }), site);
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return {
    code,
    link,
    hostname,
    qr: { size, path: squares.join('') },
    isLocal: hostname === '127.0.0.1' || hostname === 'localhost',
    // Safari copies only during the click, so nothing may be awaited first.
    copy: () =>
      void copyText(link).then(
        () => tell('The link is copied.', TOPIC),
        () => notify(`The browser would not copy it. The link is ${link}`, TOPIC),
      ),
  };
}
