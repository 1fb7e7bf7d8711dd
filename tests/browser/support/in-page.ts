// These run inside the page, so each stands alone.

/** Controls under 44 px either way. A link within a sentence is exempt, as in WCAG. */
export function smallTargets() {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  return [...scope.querySelectorAll<HTMLElement>('button, a[href], input, select, textarea, summary')]
    .filter((control) => {
      const target = control.matches('input') ? (control.closest('label') ?? control) : control;
      const { display, visibility, pointerEvents } = getComputedStyle(target);
      if (display === 'inline' || visibility === 'hidden' || pointerEvents === 'none' || target.offsetWidth <= 1)
        return false;
      return Math.min(target.offsetWidth, target.offsetHeight) < 44;
    })
    .map((control) => `${control.offsetWidth}×${control.offsetHeight} ${control.outerHTML.slice(0, 140)}`);
}

/** Text that is cut off, at this text size, where no scrolling reaches it. An ellipsis is a choice, and does not count. */
export function clippedText({ fontSize = '', scrolls = true }) {
  const root = document.documentElement;
  const before = root.style.fontSize;
  root.style.fontSize = fontSize;
  const cuts = scrolls ? /hidden|clip/ : /hidden|clip|auto|scroll/;
  const SLACK = 4;
  const isClipped = (node: Node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    if (text.width === 0) return false;
    let [across, down] = [true, true];
    for (let box = node.parentElement; box && box !== root; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none' || style.visibility === 'hidden')
        return false;
      const edge = box.getBoundingClientRect();
      if (across && cuts.test(style.overflowX) && (text.left < edge.left - SLACK || text.right > edge.right + SLACK))
        return true;
      if (down && cuts.test(style.overflowY) && (text.top < edge.top - SLACK || text.bottom > edge.bottom + SLACK))
        return true;
      across &&= !/auto|scroll/.test(style.overflowX);
      down &&= !/auto|scroll/.test(style.overflowY);
      if (style.position === 'fixed') break;
    }
    return across && (text.left < -SLACK || text.right > root.clientWidth + SLACK);
  };
  const clipped: string[] = [];
  const walker = document.createTreeWalker(
    [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const unseen = node.parentElement!.closest('.visually-hidden, [aria-hidden="true"], svg, option, textarea');
    if (node.textContent!.trim() && !unseen && isClipped(node)) clipped.push(node.textContent!.slice(0, 40));
  }
  root.style.fontSize = before;
  return clipped;
}
