import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { webWords } from '../../i18n/web.ts';
import { Button } from './button.tsx';
import { say } from './language.ts';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. Esc closes it. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="panel" aria-label={title} onCancel={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  readonly question: string;
  /** The word on the button that goes ahead, such as "Delete". */
  readonly action: string;
  readonly onAnswer: (isSure: boolean) => void;
  /** What else will follow. */
  readonly details?: readonly (string | false | undefined)[];
}

export function Confirm({ question, action, onAnswer, details = [] }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={question} onClose={() => onAnswer(false)}>
      {details.map((detail) => detail && <p class="quiet">{detail}</p>)}
      <div class="row">
        <Button onClick={() => onAnswer(false)}>{say(webWords).cancel}</Button>
        <Button isPrimary onClick={() => onAnswer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
