import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { webWords } from '../../i18n/web.ts';
import { useUi } from './context.ts';
import { useKeys } from './hooks.ts';
import { BACK, Icon } from './icon.tsx';
import { say } from './language.ts';

interface Props {
  readonly title: string;
  /** Where Esc and the arrow lead if no other screen led here; by default, home. */
  readonly back?: string;
  /** Buttons at the end of the heading. */
  readonly actions?: ComponentChildren;
  /** Fills the window and never scrolls, as a screen with a stage does. */
  readonly isFull?: boolean;
  readonly children: ComponentChildren;
}

/** The frame of every screen but home and play. */
export function Page({ title, back = '', actions, isFull, children }: Props): JSX.Element {
  const { router } = useUi();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useKeys(({ code }) => {
    if (code === 'Escape') router.goBack(back);
    return code === 'Escape';
  }, 'last');
  const onBack = (event: Event): void => {
    event.preventDefault();
    router.goBack(back);
  };
  return (
    <main class="page" data-full={isFull}>
      <header>
        <a class="button square" href={`#/${router.backPath(back)}`} onClick={onBack} aria-label={say(webWords).back}>
          <Icon path={BACK} />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div class="row">{actions}</div>
      </header>
      {children}
    </main>
  );
}

export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
