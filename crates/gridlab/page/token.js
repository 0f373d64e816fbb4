// Keeps the server's token where only this origin can read it, for reloads and other tabs.

const SLOT = "token";

/** The server puts it in the page only when the address had a secret. */
export function keepToken() {
  const given = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=token]"));
  if (given.content) localStorage.setItem(SLOT, given.content);
  given.remove();
  // An address is easily shown or shared. With no `#/`, the link to this view would build it anew.
  history.replaceState(history.state, "", `/${location.hash || "#/"}`);
}

export const authorization = () => `Bearer ${localStorage.getItem(SLOT) ?? "none"}`;
