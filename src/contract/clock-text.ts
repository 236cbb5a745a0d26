/** Whole minutes and seconds, as in 1:05. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;
}
