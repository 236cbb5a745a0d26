const FOLDER = '../../../levels/';
const files = import.meta.glob<string>('../../../levels/*.txt', {
  query: '?raw',
  import: 'default',
});

export async function readBuiltIn(name: string): Promise<string> {
  const read = files[FOLDER + name];
  if (!read) throw new Error(`there is no built-in level file ${name}`);
  return read();
}
