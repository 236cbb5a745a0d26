/** Control characters, and the marks that reorder or break a line of text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line that a terminal can only show: what it would obey is written as an escape. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printLine(text: string): void {
  console.log(printable(text));
}

export function printJson(value: unknown): void {
  printLine(JSON.stringify(value));
}
