/** Prints a table of figures against their targets. */
export function createTable(title: string) {
  console.log(`${title}\n\n| what | measured | target |\n| --- | --- | --- |`);
  const table = {
    metAll: true,
    row(what: string, measured: string, isMet?: boolean): void {
      table.metAll &&= isMet ?? true;
      console.log(
        `| ${what} | ${measured} | ${isMet === undefined ? 'none' : isMet ? 'met' : 'MISSED'} |`,
      );
    },
  };
  return table;
}
