import type { JSX } from 'preact';

interface FileButtonProps {
  label: string;
  takes?: 'one' | 'many' | 'folder';
  open: (files: File[]) => void;
}

export function FileButton({ label, takes = 'many', open }: FileButtonProps): JSX.Element {
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    // Or the same file could not be chosen twice.
    currentTarget.value = '';
    if (files.length > 0) open(files);
  }
  const folder = takes === 'folder' ? { webkitdirectory: true } : {};
  return (
    <label class="open">
      {label}
      <input type="file" multiple={takes === 'many'} {...folder} onChange={choose} />
    </label>
  );
}
