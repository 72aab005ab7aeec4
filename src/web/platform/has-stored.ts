/** Whether this browser has a game, or a store whose key starts with one of `keys`. Storage that is denied holds nothing. */
export async function hasStored(...keys: string[]): Promise<boolean> {
  try {
    if (Object.keys(localStorage).some((stored) => keys.some((key) => stored.startsWith(`fangkuai-${key}`))))
      return true;
    return (await indexedDB.databases()).some(({ name }) => name === 'fangkuai');
  } catch {
    return false;
  }
}
