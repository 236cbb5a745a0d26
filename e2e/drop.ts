import type { Page } from '@playwright/test';

export function dropText(page: Page, text: string) {
  return page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.txt'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, text);
}
