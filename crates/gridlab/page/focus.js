// When what has the focus goes, the focus moves to the nearest thing, and not to the top of the page.

/** @param {Element | null} own */
const isShown = (own) => own?.checkVisibility() ?? false;

export function keepFocus() {
  /** What has the focus, and all that it is in. @type {HTMLElement[]} */
  let trail = [];
  /** @type {HTMLElement | null} */
  let before = null;
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((own) => own instanceof HTMLElement);
    before = /** @type {HTMLElement | null} */ (event.relatedTarget);
  });
  addEventListener("pointerdown", () => {
    trail = [];
  });
  const rescue = () => {
    const [lost, around] = [trail[0], trail.find(isShown)];
    if (!around || around === lost) return;
    const isSameLink = /** @param {HTMLAnchorElement} link */ (link) =>
      lost instanceof HTMLAnchorElement && link.href === lost.href;
    const next =
      [...around.querySelectorAll("a")].find(isSameLink) ??
      (around.closest("main") || !isShown(before) ? around : before);
    if (next && next.tabIndex < 0) next.tabIndex = -1;
    next?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "open"],
  });
}
