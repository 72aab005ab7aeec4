import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Devices } from './devices.ts';

export const DevicesContext = createContext<Devices | null>(null);

export function useDevices(): Devices {
  return useContext(DevicesContext) as Devices;
}
