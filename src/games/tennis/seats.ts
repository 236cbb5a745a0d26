export const SEATS = [
  { name: 'Left', option: 'left' },
  { name: 'Right', option: 'right' },
] as const;
