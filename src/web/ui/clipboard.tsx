import { render } from 'preact';
import { webWords } from '../../i18n/web.ts';
import { writeClipboard } from '../platform/files.ts';
import { Button } from './button.tsx';
import { useUi } from './context.ts';
import { Dialog } from './dialog.tsx';
import { say } from './language.ts';

type Copy = (text: string | Promise<string>, onCopied?: () => void) => void;

/** Gives a way to copy text and say so. Call that within the click, though the text may still be on its way. */
export function useCopy(): Copy {
  const { notices } = useUi();
  const sayCopied = (): void => notices.notify(say(webWords).copied);
  return (text, onCopied = sayCopied) => {
    Promise.all([text, writeClipboard(text)])
      .then(([whole, isCopied]) => (isCopied ? onCopied() : showForCopying(whole, sayCopied)))
      .catch(notices.report);
  };
}

/** Shows text whole and selected, for a page that may not write to the clipboard. */
function showForCopying(text: string, onCopied: () => void): void {
  const words = say(webWords);
  const host = document.body.appendChild(document.createElement('div'));
  const select = (): void => host.querySelector('textarea')?.select();
  const close = (): void => {
    removeEventListener('hashchange', close);
    render(null, host);
    host.remove();
  };
  const copy = (): void => {
    select();
    // The only way to copy that plain HTTP has. If it is refused too, the text stays selected.
    if (!document.execCommand('copy')) return;
    close();
    onCopied();
  };
  addEventListener('hashchange', close);
  render(
    <Dialog title={words.copyThis} onClose={close}>
      <textarea class="input" readOnly rows={4} aria-label={words.copyThis} value={text} />
      <div class="row">
        <Button onClick={close}>{words.cancel}</Button>
        <Button isPrimary onClick={copy}>
          {words.copy}
        </Button>
      </div>
    </Dialog>,
    host,
  );
  select();
}
