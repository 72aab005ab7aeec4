import type { JSX } from 'preact';
import { webWords } from '../../i18n/web.ts';
import { useUi } from './context.ts';
import { CLOSE, IconButton } from './icon.tsx';
import { language, say } from './language.ts';

export function NoticeList(): JSX.Element {
  const { notices } = useUi();
  return (
    <div class="notices" aria-live="polite">
      {notices.shown.value.map((notice) => (
        <div
          key={notice}
          class={notice.isProblem ? 'notice problem' : 'notice'}
          role={notice.isProblem ? 'alert' : 'status'}
        >
          <p>{notice.text(language.value)}</p>
          <IconButton path={CLOSE} label={say(webWords).dismiss} onClick={() => notices.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
