import type { JSX } from 'preact';

interface FileButtonProps {
  label: string;
  accepts?: 'one' | 'many' | 'folder';
  onChoose: (files: File[]) => void;
}

export function FileButton({ label, accepts = 'many', onChoose }: FileButtonProps): JSX.Element {
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    // Or the same file could not be chosen twice.
    currentTarget.value = '';
    if (files.length > 0) onChoose(files);
  }
  const folder = accepts === 'folder' ? { webkitdirectory: true } : {};
  return (
    <label class="button">
      {label}
      <input type="file" multiple={accepts === 'many'} {...folder} onChange={choose} />
    </label>
  );
}
