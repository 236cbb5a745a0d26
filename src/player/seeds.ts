/** The one place where chance from outside gets into a game. */
export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
