// The parts of the page that many tests look at, each found as a player or a screen reader would find it.

export const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** The section under a heading. */
export const section = (page, name) => page.locator('section').filter({ has: page.getByRole('heading', { name }) });

export const table = (page, name) => page.getByRole('table', { name, exact: true });

export const bodyRows = (table) => table.locator('tbody').getByRole('row');

/** The cells of one column, counted from 1. */
export const column = (table, number) => bodyRows(table).locator(`td:nth-child(${number})`);

export const home = (page) => heading(page, 'Fangkuai 方块');

/** What has no role, and matters for its place and size, carries a `data-part`. */
export const stage = (page) => page.getByTestId('stage');
export const field = (page) => page.getByTestId('field');
export const fieldCanvas = (page) => field(page).locator('> canvas');
export const scoreboard = (page) => page.getByTestId('scoreboard');
export const notices = (page) => page.getByTestId('notices');

export const countdown = (page) => stage(page).getByRole('timer');
export const previews = (page) => page.getByRole('img', { name: /^Next/ });
export const keyList = (page) => page.getByRole('list', { name: 'Keys', exact: true });
export const ghost = (page) => page.getByRole('complementary', { name: 'Ghost' });

/** The headline of a result, with its details. */
export const standing = (page) =>
  page
    .getByRole('dialog')
    .getByRole('status')
    .getByRole('paragraph')
    .filter({ has: page.getByRole('strong') });

export const matchScore = (page) => scoreboard(page).getByText(/^\d+ : \d+$/);

/** The two sides of a duel, without the score between them. */
export const sides = (page) =>
  scoreboard(page)
    .getByRole('paragraph')
    .filter({ hasNot: page.getByText(/^\d+ : \d+$/) });

/** The words stamped on the boards at the end of a round. */
export const stamps = (page) => stage(page).getByRole('note');

export const seekBar = (page) => page.getByRole('slider', { name: 'Position' });
export const replayCaption = (page) => page.getByRole('note').first();

/** The keys that a hint or a lesson shows. */
export const keystrokes = (page) => page.getByRole('list', { name: 'What to press' });

/** What a practice, drill or exercise says beside the board. */
export const coaching = (page) => page.getByRole('main').getByRole('status').first();

export const howToHost = (page) => section(page, 'One of you starts a host');
export const members = (page) => table(page, 'Players');
export const contestRows = (page) => section(page, /standings/i).getByRole('listitem');

/** Opens the details that a lobby folds away. */
export const unfold = (page) => page.locator('details:not([open]) > summary').click();
/** Unfolds the rest of a result's controls, unless they are in view already. */
export async function showMore(page) {
  const more = page.getByRole('dialog').getByRole('button', { name: 'More', exact: true });
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
}
