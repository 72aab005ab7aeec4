import type { JSX } from 'preact';
import { webWords } from '../../words/web.ts';
import { dismiss, notices } from '../notices.ts';
import { language, say } from '../state.ts';
import { CLOSE, IconButton } from './icon.tsx';

export function NoticeList(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice}
          class={notice.isProblem ? 'notice problem' : 'notice'}
          role={notice.isProblem ? 'alert' : 'status'}
        >
          <p>{notice.text(language.value)}</p>
          <IconButton path={CLOSE} label={say(webWords).dismiss} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
