import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { cleanName, nameKey } from './name.ts';

// A page on plain HTTP has no `crypto.subtle`, so the hash comes from a library.

/** A host keeps only this, so that its records cannot be used to act as a player. */
export function hashSecret(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret))).slice(0, 32);
}

export function idOfSecret(secret: string): string {
  return hashSecret(secret).slice(0, 16);
}

/**
 * The secret of a player who was known only as a name on a device. The device and the host can each work it out, from the
 * hash of the device's secret, so such a player keeps their games and rating.
 */
export function secretOfName(deviceHash: string, name: string): string {
  return hashSecret(`${deviceHash}:${nameKey(cleanName(name))}`);
}

/** 128 random bits, for an identity. */
export function randomSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
