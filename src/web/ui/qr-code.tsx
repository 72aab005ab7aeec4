import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { roomWords } from '../../i18n/room.ts';
import { say } from './language.ts';
import styles from './qr-code.module.css';

/** The white modules around a QR code that its standard asks for. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: QUIET_ZONE }), [text]);
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class={styles.qrCode} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say(roomWords).qrCode}>
      <path d={path} />
    </svg>
  );
}
