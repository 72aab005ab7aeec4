/** The tab's value for the last match of a tournament that it was taken to. A player who leaves it is not taken back unasked. */
export const TAKEN_KEY = 'fangkuai-taken-to';
