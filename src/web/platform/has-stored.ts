/** Whether this browser has a game, or a store whose key starts with `key`. Storage that is denied holds nothing. */
export async function hasStored(key = ''): Promise<boolean> {
  try {
    if (Object.keys(localStorage).some((stored) => stored.startsWith(`fangkuai-${key}`))) return true;
    return (await indexedDB.databases()).some(({ name }) => name === 'fangkuai');
  } catch {
    return false;
  }
}
