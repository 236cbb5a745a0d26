export const SEATS = [
  { name: 'Blue', option: 'blue' },
  { name: 'Red', option: 'red' },
] as const;
