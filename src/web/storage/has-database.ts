export const DATABASE_NAME = 'fangkuai';

/** Whether anything was ever played here. A first visit need not wait for the code that reads saves. */
export async function hasDatabase(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE_NAME);
  } catch {
    // Storage is denied. The first game says so.
    return false;
  }
}
