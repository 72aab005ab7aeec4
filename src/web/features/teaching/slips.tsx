import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import type { ClassProps } from './class-page.tsx';
import styles from './teaching.module.css';
import { teachingWords } from './words.ts';

/** A page to print and cut up. The code, unlike the address, still works when the host has moved. */
export function Slips({ schoolClass: { id, title, pupils } }: ClassProps): JSX.Element {
  const { host } = useAllServices();
  const words = say(teachingWords);
  const { data: info } = useQuery({ queryKey: ['host info'], queryFn: host.find });
  const address = (info && host.publicAddress(info)) ?? host.url;
  return (
    <Page
      title={words.slips}
      back={`class/${id}`}
      actions={
        <Button isPrimary onClick={() => print()}>
          {words.print}
        </Button>
      }
    >
      <ul class={styles.slips}>
        {pupils.map(({ player, number, name, code }) => (
          <li key={player}>
            <QrCode text={`${address}#/hall/claim/${code}`} />
            <div>
              <small>{title}</small>
              <b>
                {number} <bdi>{name}</bdi>
              </b>
              <strong class={styles.code}>{code}</strong>
              <small>{address}</small>
              <small>{words.howToSignIn}</small>
            </div>
          </li>
        ))}
      </ul>
    </Page>
  );
}
