/** Control characters, and the marks that reorder or break a line of text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line that a terminal can only show: what it would obey is written as an escape. */
function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printLine(text: string): void {
  console.log(printable(text));
}

export function printWarning(text: string): void {
  console.error(`carom: ${printable(text)}`);
}

/** Says what went wrong, and has the command fail however it ends. */
export function complain(cause: string): void {
  printWarning(cause);
  process.exitCode = 1;
}

export function printJson(value: unknown): void {
  printLine(JSON.stringify(value));
}

export interface Progress {
  /** Whether it is time to show some again. A short job never does. */
  isDue: () => boolean;
  show(done: number, total: number): void;
  end(): void;
}

/** On standard error: one line that is rewritten on a terminal, and an occasional one in a log. */
export function createProgress(job: string): Progress {
  const { isTTY } = process.stderr;
  const gapMs = isTTY ? 500 : 3000;
  let shownAt = performance.now();
  return {
    isDue: () => performance.now() - shownAt >= gapMs,
    show(done, total) {
      shownAt = performance.now();
      const line = `${job}: ${Math.floor((100 * done) / total)}%`;
      process.stderr.write(isTTY ? `\r${line}` : `${line}\n`);
    },
    end() {
      if (isTTY) process.stderr.write('\r\x1b[K');
    },
  };
}
