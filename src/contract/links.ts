/** Mail and chat break long links with spaces, and take in the full stop after one. */
export function cleanLink(text: string): string {
  return text.replace(/%20|%0[AD]|\s/gi, '').replace(/[.,)>!]{1,9}$/, '');
}
