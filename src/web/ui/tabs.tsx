import type { ComponentProps, JSX } from 'preact';
import { Choices } from './choices.tsx';
import styles from './tabs.module.css';

/** The parts of a page, of which one is shown. */
export function Tabs<Value>(props: ComponentProps<typeof Choices<Value>>): JSX.Element {
  return (
    <div class={styles.tabs}>
      <Choices {...props} />
    </div>
  );
}
