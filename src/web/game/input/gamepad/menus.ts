import type { Direction } from './pad.ts';

// Any screen by gamepad: directions move the focus to the nearest control, so that no screen needs code for it.

const CONTROLS = 'a[href], summary, :is(button, input, select, textarea):not(:disabled, [tabindex="-1"])';
const SCROLL_PIXELS = 160;
/** Straight ahead is preferred to something nearer but off to one side. */
const SIDEWAYS_COST = 3;

function scope(): Element {
  return document.querySelector('dialog[open]') ?? document.querySelector('[role=dialog]') ?? document.body;
}

function focused(): HTMLElement | null {
  const element = document.activeElement;
  return element instanceof HTMLElement && element.matches(CONTROLS) ? element : null;
}

/** How far it is from one box to another in a direction, or infinity if the other does not lie that way. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[direction];
  const isAcross = direction === 'left' || direction === 'right';
  const aside = isAcross
    ? Math.max(from.top - to.bottom, to.top - from.bottom)
    : Math.max(from.left - to.right, to.left - from.right);
  return ahead < -2 ? Number.POSITIVE_INFINITY : ahead + SIDEWAYS_COST * Math.max(0, aside + 1);
}

/** Left and right change a slider or a list. Returns whether the element is one. */
function adjust(element: HTMLElement | null, by: number): boolean {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = Math.max(0, Math.min(element.length - 1, element.selectedIndex + by));
  } else if (element instanceof HTMLInputElement && (element.type === 'range' || element.type === 'number')) {
    element.stepUp(by * Math.max(1, Math.round(Number(element.max) / Number(element.step || 1) / 100)));
  } else return false;
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function moveFocus(direction: Direction): void {
  document.documentElement.classList.add('by-gamepad');
  const from = focused();
  if ((direction === 'left' || direction === 'right') && adjust(from, direction === 'left' ? -1 : 1)) return;
  const controls = [...scope().querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.offsetWidth > 1);
  if (!from) {
    (controls.find((control) => control.matches('[data-primary]')) ?? controls[0])?.focus();
    return;
  }
  // In a form, the row is what the eye takes for the control.
  const boxOf = (control: Element): DOMRect =>
    (
      ((direction === 'up' || direction === 'down') && control.closest('[data-form-row]')) ||
      control
    ).getBoundingClientRect();
  const costs = controls.map((control) => distance(boxOf(from), boxOf(control), direction));
  const least = Math.min(...costs);
  if (Number.isFinite(least)) controls[costs.indexOf(least)].focus();
  else scrollBy(0, direction === 'up' ? -SCROLL_PIXELS : direction === 'down' ? SCROLL_PIXELS : 0);
}

function sendKey(key: 'Enter' | 'Escape'): void {
  for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { key, code: key }));
}

/** The screen's main action: play, continue or retry. */
export function start(): void {
  if (!document.querySelector('dialog[open]')) sendKey('Enter');
}

export function choose(): void {
  const control = focused();
  if (control) control.click();
  else start();
}

export function goBack(): void {
  const dialog = document.querySelector('dialog[open]');
  if (dialog) dialog.dispatchEvent(new Event('cancel'));
  else sendKey('Escape');
}
