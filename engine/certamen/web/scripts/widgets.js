// The controls that the pages share.

import { button, byId, capital, html, spaced } from "../../viewer/scripts/dom.js";
import { takeHeader } from "../../viewer/scripts/header.js";
import { Refusal, address } from "./api.js";

const TOAST_MILLISECONDS = 7000;
const CONTROLS = "button, input, select, textarea, summary, a";

export const plural = (count, word) => `${count.toLocaleString()} ${word}${count === 1 ? "" : "s"}`;
export const quiet = (...children) => html("p", { class: "quiet" }, ...children);
export const row = (...children) => html("div", { class: "row" }, ...children);

/** Links a page to the first one, and keeps it light or dark as the last one was. */
export function joinTheApp() {
  const { dataset } = document.documentElement;
  if (byId("home")) byId("home").href = address("/");
  if (sessionStorage.theme) dataset.theme = sessionStorage.theme;
  byId("theme").addEventListener("click", () => (sessionStorage.theme = dataset.theme));
}

export function startPage() {
  takeHeader();
  joinTheApp();
}

/** In the open dialog if there is one, since all else is out of reach behind it. */
export function tell(text, look = "") {
  const place = document.querySelector("dialog[open] .fault");
  if (place && look) return void (place.textContent = capital(text));
  const toast = html("p", { class: `toast ${look}` }, capital(text));
  byId("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), TOAST_MILLISECONDS);
}

/** Tells the user of a refusal. Any other error is a fault of ours. */
export function refused(error) {
  if (!(error instanceof Refusal)) throw error;
  tell(error.message, "bad");
}

/** A handler that tells the user of a refusal, and ignores a second press while it works. */
export function guarded(work) {
  let isBusy = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await work(event);
    } catch (error) {
      refused(error);
    } finally {
      isBusy = false;
    }
  };
}

export const onClick = (id, work) => byId(id).addEventListener("click", guarded(work));

export function action(text, work, look = "", attributes = {}) {
  return button({ class: `button ${look}`, ...attributes }, guarded(work), text);
}

/** A button that shows a sign, and says its `label` to those who cannot see it. */
export function sign(symbol, label, work) {
  return button({ class: "sign", "aria-label": label, title: label }, guarded(work), symbol);
}

/** A change that is refused is taken back. */
export function onChange(control, work) {
  let before = control.value;
  control.addEventListener("focus", () => (before = control.value));
  control.addEventListener("change", async () => {
    const { value } = control;
    try {
      await work(value);
      before = value;
    } catch (error) {
      control.value = before;
      refused(error);
    }
  });
  return control;
}

/** Each choice is a word, or `[value, text]`. */
export function select(choices, value, attributes = {}) {
  const pairs = choices.map((one) => (Array.isArray(one) ? one : [one, spaced(one)]));
  const options = pairs.map(([value, text]) => html("option", { value }, text));
  const control = html("select", attributes, ...options);
  if (pairs.some(([one]) => one === value)) control.value = value;
  return control;
}

export function input(value = "", attributes = {}) {
  return Object.assign(html("input", { autocomplete: "off", ...attributes }), { value });
}

export function checkbox(checked, attributes = {}) {
  return Object.assign(html("input", { type: "checkbox", ...attributes }), { checked });
}

export function labelled(text, control, hint = "") {
  const name = html("span", {}, text);
  if (!control.hasAttribute("aria-label")) control.setAttribute("aria-label", text);
  const parts = control.type === "checkbox" ? [control, name] : [name, control];
  const look = control.type === "checkbox" ? "tick" : "labelled";
  return html("label", { class: look }, ...parts, hint && html("small", {}, hint));
}

/** Replaces an element's children. The control that had the focus hands it to its like. */
export function refill(element, ...children) {
  const keyOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const focused = element.contains(document.activeElement) && document.activeElement;
  const alike = () =>
    [...element.querySelectorAll(CONTROLS)].filter((c) => keyOf(c) === keyOf(focused));
  const [place, nth] = focused
    ? [[...element.querySelectorAll(CONTROLS)].indexOf(focused), alike().indexOf(focused)]
    : [];
  element.replaceChildren(...children.filter(Boolean));
  if (!focused || focused.isConnected) return focused?.focus?.({ preventScroll: true });
  const controls = [...element.querySelectorAll(CONTROLS)];
  (alike()[nth] ?? controls[place] ?? controls.at(-1))?.focus({ preventScroll: true });
}

/** A form over the page. It closes once `submit` has ended well, unless that returns false. */
export function dialog(title, children, { confirm = "", submit, look = "", closed } = {}) {
  const fault = html("p", { class: "fault", role: "alert" });
  const ok = confirm && html("button", { class: "button primary" }, confirm);
  const cancel = action(confirm ? "Cancel" : "Close", () => box.close());
  const body = html("div", { class: "body" }, ...children);
  const form = html("form", {}, html("h2", {}, title), body, fault, html("footer", {}, cancel, ok));
  const box = html("dialog", { class: look, "aria-label": title }, form);
  const submitted = async () => {
    fault.textContent = "";
    if (submit && (await submit()) !== false) box.close();
  };
  form.addEventListener("submit", guarded(submitted));
  box.addEventListener("close", () => {
    box.remove();
    closed?.();
  });
  document.body.append(box);
  box.showModal();
  return Object.assign(box, { ok });
}

/** Controls for a verb's details, such as `exert`. `read` gives those that are set. */
export function detailsOf({ details }) {
  const controls = Object.entries(details).map(([name, kind]) => {
    if (Array.isArray(kind)) return [name, select([["", "—"], ...kind])];
    return [name, kind === "flag" ? checkbox(false) : input("", { type: kind, size: 6 })];
  });
  const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);
  return {
    fields: controls.map(([name, control]) => labelled(capital(spaced(name)), control)),
    read: () =>
      Object.fromEntries(controls.map(([name, c]) => [name, valueOf(c)]).filter(([, it]) => it)),
  };
}
