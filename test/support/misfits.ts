/**
 * Runs in the page. Lists every text, picture and control that is cut off, lies on another, or is too small.
 * `insets` are the screen's edges that a notch or a home bar hides.
 */
export function misfits({ insets, isTouch }) {
  const LEAST_TARGET = 44;
  const LEAST_CELL = 8;
  const CONTROLS = 'a, button, input, select, textarea, summary';
  const part = (...names) => `:is(${names.map((name) => `[data-part=${name}]`)})`;
  const RULE_SETS = '[role=radiogroup]:has([name=rules])';
  const TRY_BUTTON = `${part('try-board')} > button`;
  /** What is meant to lie over the rest. Each is checked within itself. */
  const LAYERS = `dialog, [role=dialog], ${part('notices', 'feat', 'touch-tip', 'lesson-keys')}, ${part('field')} > :not(canvas)`;
  /** What is cut on purpose. */
  const CROPPED = `${RULE_SETS} canvas, ${part('feat')} *, [data-mood] *`;
  const SPARE_FIGURE = `${part('stage')} dl > :nth-child(n + 5) *, ${part('tally')} *`;
  const found = new Set();
  const nameOf = (element) =>
    `${element.closest('[data-part]')?.dataset.part ?? 'page'} ${element.localName} "${(element.ariaLabel ?? element.textContent).slice(0, 24)}"`;
  const ancestors = (element) =>
    element && element !== document.body ? [element, ...ancestors(element.parentElement)] : [];
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestors(element).every((one) => getComputedStyle(one).clipPath === 'none');
  const safe = {
    left: insets.left,
    top: insets.top,
    right: innerWidth - insets.right,
    bottom: innerHeight - insets.bottom,
  };

  /** The part of a box that shows, after reporting whatever cuts it off for good. */
  function shownPart(element, { left, top, right, bottom }, holders) {
    const box = { left, top, right, bottom };
    for (const [overflow, from, to] of [
      ['overflowX', 'left', 'right'],
      ['overflowY', 'top', 'bottom'],
    ]) {
      let mayBeCut = element.matches(CROPPED);
      const cutBy = (edge, name) => {
        const isGone = box[from] >= edge[to] - 1 || box[to] <= edge[from] + 1;
        const isCut = box[from] < edge[from] - 1 || box[to] > edge[to] + 1;
        if (isGone && element.matches(SPARE_FIGURE)) return false;
        if (isCut && !mayBeCut) found.add(`cut off by ${name}: ${nameOf(element)}`);
        box[from] = Math.max(box[from], edge[from]);
        box[to] = Math.min(box[to], edge[to]);
        return !isGone;
      };
      for (const holder of holders) {
        const style = getComputedStyle(holder);
        // Nobody looks for more to the side, except among the rule sets.
        const isScrolled = /auto|scroll/.test(style[overflow]) && (from === 'top' || holder.matches(RULE_SETS));
        mayBeCut ||= isScrolled || style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
        const clips = style[overflow] !== 'visible' || style.contain === 'strict';
        if (clips && !cutBy(holder.getBoundingClientRect(), holder.dataset.part ?? holder.localName)) return null;
        if (clips && mayBeCut) mayBeCut = element.matches(CROPPED);
        if (style.position === 'fixed') break;
      }
      const isPinned = element.closest(`[data-status], [data-full], dialog, ${part('notices')}`);
      if ((from === 'left' || isPinned) && !holders.some((one) => one.matches(RULE_SETS))) cutBy(safe, 'the screen');
    }
    return box;
  }

  /** A try-board's button covers the board, and its prompt may cover the pictures. */
  const isPromptOver = (a, b) => a.matches(TRY_BUTTON) || (a.matches(`${TRY_BUTTON} *`) && b.matches('canvas'));

  const inks = [];
  const add = (element, box, holders) => {
    const shown = box.right - box.left > 1 && shownPart(element, box, holders);
    if (shown) inks.push({ element, layer: element.closest(LAYERS), ...shown });
    return shown;
  };
  for (const element of [...document.querySelectorAll('#app *')].filter(isSeen)) {
    const box = element.getBoundingClientRect();
    const isInSentence = getComputedStyle(element).display === 'inline' && element.matches('a');
    if (element.matches(`canvas, ${CONTROLS}`) && !isInSentence && !element.matches('[type=radio]')) {
      add(element, box, ancestors(element.parentElement));
    }
    if (isTouch && element.matches(CONTROLS) && !isInSentence) {
      const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
      if (Math.min(width, height) < LEAST_TARGET - 0.5) found.add(`too small: ${nameOf(element)}`);
    }
    for (const node of element.matches('textarea, option') ? [] : element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const range = new Range();
      range.selectNode(node);
      // A font's box is taller than its letters.
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const shown = add(
          element,
          { left, right, top: top + height / 5, bottom: bottom - height / 5 },
          ancestors(element),
        );
        const frame = element.closest('button, a, [role=radiogroup] label')?.getBoundingClientRect();
        if (shown && frame && (shown.left < frame.left - 1 || shown.right > frame.right + 1))
          found.add(`spills: ${nameOf(element)}`);
      }
    }
  }
  inks.forEach((a, index) => {
    for (const b of inks.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= 2 || down <= 2 || a.layer !== b.layer) continue;
      if (isPromptOver(a.element, b.element) || isPromptOver(b.element, a.element)) continue;
      // Digits stand in boxes of one width, where the blank sides of two wide ones may meet.
      if (a.element.matches('[data-figure] > span') && a.element.parentElement === b.element.parentElement) continue;
      if (a.element.contains(b.element) || b.element.contains(a.element)) continue;
      found.add(`overlap: ${nameOf(a.element)} and ${nameOf(b.element)}`);
    }
  });

  for (const stage of document.querySelectorAll(`${part('stage')}:not(${part('try-board')} > *)`)) {
    const cell = Number.parseFloat(stage.style.getPropertyValue('--cell'));
    if (cell < LEAST_CELL) found.add(`too small to play: cells of ${cell} px`);
  }
  for (const text of document.querySelectorAll(
    `${part('title')}:not(:empty), ${part('notes')} ul, ${part('stage')} dl > :nth-child(-n + 4)`,
  )) {
    if (!isSeen(text)) found.add(`hidden: ${nameOf(text)}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.add('the page scrolls sideways');
  scrollTo(0, innerHeight / 2);
  for (const { element } of inks) {
    const isStuck =
      scrollY > 0 &&
      ancestors(element).some(
        (one) => getComputedStyle(one).position === 'sticky' && one.getBoundingClientRect().top >= 0,
      );
    if (isStuck && element.getBoundingClientRect().top < safe.top - 1) found.add(`under the notch: ${nameOf(element)}`);
  }
  scrollTo(0, 0);
  return [...found];
}
