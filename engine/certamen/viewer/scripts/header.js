// The popups in a page's header, and its switch between light and dark.

import { byId } from "./dom.js";

export function closePopups(except = null) {
  for (const popup of document.querySelectorAll("header details[open]")) {
    if (popup.contains(except)) continue;
    if (popup.contains(document.activeElement)) popup.firstElementChild.focus();
    popup.open = false;
  }
}

/** An open popup takes the focus, so that the keys scroll it. */
export function takeHeader() {
  for (const popup of document.querySelectorAll("header details")) {
    popup.addEventListener("toggle", () => popup.open && popup.lastElementChild.focus());
  }
  addEventListener("click", ({ target }) => closePopups(target.closest("a") ? null : target));
  byId("theme").addEventListener("click", () => {
    const root = document.documentElement;
    root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  });
}
