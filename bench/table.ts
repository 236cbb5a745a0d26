/** A target in words, and whether it is met. */
type Verdict = [target: string, isMet: boolean];

/** Prints a table of figures against their targets. */
export function createTable(title: string) {
  console.log(`${title}\n\n| what | measured | target | |\n| --- | --- | --- | --- |`);
  const table = {
    metAll: true,
    row(what: string, measured: string, verdict?: Verdict): void {
      const [target = 'none', isMet = true] = verdict ?? [];
      table.metAll &&= isMet;
      console.log(
        `| ${what} | ${measured} | ${target} | ${verdict ? (isMet ? 'met' : 'MISSED') : ''} |`,
      );
    },
  };
  return table;
}
