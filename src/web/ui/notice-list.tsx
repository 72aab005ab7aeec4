import type { JSX } from 'preact';
import { webWords } from '../../i18n/web.ts';
import { reloadFromHost } from '../platform/service-worker.ts';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import { useUi } from './context.ts';
import { CLOSE, IconButton } from './icon.tsx';
import { language, say } from './language.ts';
import styles from './notice-list.module.css';

export function NoticeList(): JSX.Element {
  const { notices } = useUi();
  return (
    <div class={styles.notices} data-part="notices" aria-live="polite">
      {notices.shown.value.map((notice) => (
        <div
          key={notice}
          class={classes(styles.notice, notice.isProblem && styles.problem)}
          role={notice.isProblem ? 'alert' : 'status'}
        >
          <p>{notice.text(language.value)}</p>
          {notice.offersReload && <Button onClick={reloadFromHost}>{say(webWords).reload}</Button>}
          <IconButton path={CLOSE} label={say(webWords).dismiss} onClick={() => notices.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
