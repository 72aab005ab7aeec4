import { reportProblem } from '../notices.ts';

/** A file dropped anywhere on the page is opened: a replay, an export or a rule file. */
export function listenToDrops(): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    import('../storage/open-file.ts').then((late) => late.openDroppedFile(file)).catch(reportProblem);
  });
}
