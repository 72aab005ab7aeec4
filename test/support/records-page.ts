import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

// What the browser tests of records do again and again.

/** Drops a file on the page. */
export async function drop(page, text, name = 'file.json') {
  const dataTransfer = await page.evaluateHandle(
    ([content, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [text, name],
  );
  // The page takes files once its later parts have loaded.
  await page.waitForFunction(
    (dataTransfer) => !dispatchEvent(new DragEvent('dragover', { dataTransfer, cancelable: true })),
    dataTransfer,
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

export async function importGames(page, text) {
  await page.goto('./#/hall');
  await drop(page, text);
  await expect(page.getByText(/^Added \d+|^已导入/)).toBeVisible();
}

/** The text of the file that pressing this button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export async function pressAll(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function topOut(page) {
  await expect(page.getByRole('main')).toHaveAttribute('data-status', 'playing');
  while ((await page.getByRole('main').getAttribute('data-status')) !== 'over')
    await pressAll(page, 'Space Space Space');
}

/** Calls a method of an object store in the page's database, and waits until that is committed. */
export function inStore(page, store, method, ...args) {
  return page.evaluate(
    ([name, call, values]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('fangkuai');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          const request = transaction.objectStore(name)[call](...values);
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = () => reject(transaction.error);
          opening.result.close();
        };
      }),
    [store, method, args],
  );
}
