/** One level in LBreakout's format. Short rows and grids are filled out. */
export function lbreakoutLevel(
  author: string,
  title: string,
  bricks: string[],
  bonuses: string[] = [],
) {
  const grid = (rows: string[]) =>
    Array.from({ length: 18 }, (_, row) => (rows[row] ?? '').padEnd(14, '.'));
  return `${['Level:', author, title, 'Bricks:', ...grid(bricks), 'Bonus:', ...grid(bonuses)].join('\n')}\n`;
}
