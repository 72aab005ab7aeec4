import { joinRoom, startHost, until } from '../support/host.ts';
import { expect, test } from '../support/page.ts';
import { openTerminal } from '../support/tmux.ts';

const REASON = 'The host has no computer seat to spare';

test('an Add that the host refuses says why, in the page and in the terminal', async ({ page }) => {
  const [host, terminal, owners] = [await startHost(), openTerminal(), []];
  try {
    for (const count of [99, 21, ...Array(20).fill(3)]) {
      const owner = await joinRoom(host.url, {});
      owners.push(owner);
      for (let added = 0; added < count; added++) owner.send('addBot', 1);
      await until(() => owner.members.length > count);
    }
    await page.goto(`${host.url}#/together`);
    await page.locator('[name=name]').fill('Mei');
    await page.getByRole('button', { name: 'Make a room', exact: true }).click();
    await page.getByLabel('Add a computer').selectOption('Novice');
    await expect(page.getByText(REASON)).toBeVisible();

    terminal.run(`fangkuai join ${host.url} --name Ada`);
    await expect.poll(terminal.screen).toContain('Add a computer');
    terminal.press('c Enter');
    await expect.poll(terminal.screen).toContain(REASON);
  } finally {
    for (const owner of owners) owner.leave();
    terminal.close();
    await host.stop();
  }
});
