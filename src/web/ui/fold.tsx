import type { ComponentChildren, JSX } from 'preact';
import styles from './fold.module.css';
import { useScreenState } from './hooks.ts';
import { FORWARD, Icon } from './icon.tsx';

interface Props {
  /** Tells it from the screen's other folds. */
  readonly name: string;
  readonly title: string;
  /** What holds inside, in a few words. */
  readonly summary?: string;
  readonly children: ComponentChildren;
}

/** Details that most players leave alone. Back and a reload find it as it was left. */
export function Fold({ name, title, summary, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useScreenState(`fold-${name}`, false);
  return (
    <details class={styles.fold} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon path={FORWARD} />
        <b>{title}</b>
        <span class="quiet">{summary}</span>
      </summary>
      {isOpen && children}
    </details>
  );
}
