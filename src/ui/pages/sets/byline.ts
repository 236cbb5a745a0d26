export function bylineOf([first, ...others]: readonly string[]): string | undefined {
  return first && `By ${first}${others.length > 0 ? ' and others' : ''}`;
}
