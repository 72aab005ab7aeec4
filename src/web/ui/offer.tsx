import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes.ts';
import styles from './offer.module.css';

interface Props {
  readonly title: string;
  readonly pitch: string;
  /** The link that takes it up. */
  readonly link: ComponentChildren;
  readonly isNarrow: boolean;
  readonly children?: ComponentChildren;
}

/** A card that says what another screen is for, and leads there. */
export function Offer({ title, pitch, link, isNarrow, children }: Props): JSX.Element {
  return (
    <section class={classes('section', styles.offer, isNarrow && styles.narrow)}>
      <div class="row">
        <div>
          <h2>{title}</h2>
          <p class="quiet">{pitch}</p>
        </div>
        {link}
      </div>
      {children}
    </section>
  );
}
