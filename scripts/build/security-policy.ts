import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Lets the scripts that are written in `html` run, and no other that is not one of its files. */
function policyFor(html: string): string {
  const hashes = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    `script-src 'self' ${hashes.join(' ')}`,
    ...['style', 'img', 'font', 'connect', 'manifest', 'worker'].map(
      (kind) => `${kind}-src 'self'`,
    ),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** It must follow any plugin that writes a script. The development server goes without. */
export function securityPolicy(): Plugin {
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml(html) {
      const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
      return html.replace('<script>', () => `${policy}<script>`);
    },
  };
}
