// The keyboard. A key moves through the fight only where the browser has no use for it.

import { closePopups } from "./header.js";

const PRESSED_BY_SPACE = "button, summary, [type=checkbox]";
const SCROLLING_KEYS = [" ", "arrowup", "arrowdown", "pageup", "pagedown", "home", "end"];

function isTheBrowsers(key, target) {
  if (target.closest("dialog")) return true;
  if (target.matches("select") || (key === " " && target.matches(PRESSED_BY_SPACE))) return true;
  if (!SCROLLING_KEYS.includes(key) || target.closest("#timeline")) return false;
  const pageScrolls = document.documentElement.scrollHeight > innerHeight + 1;
  return pageScrolls || Boolean(target.closest("#lines, #roster, #caption, .popup"));
}

export function takeKeys(viewer) {
  const step = (by, shift) => (shift ? viewer.jump(viewer.number + by) : viewer.step("line", by));
  const keys = new Map([
    [" ", () => viewer.play()],
    ["arrowleft", (shift) => step(-1, shift)],
    ["arrowright", (shift) => step(1, shift)],
    ["arrowup", () => viewer.step("phase", -1)],
    ["arrowdown", () => viewer.step("phase", 1)],
    ["pageup", () => viewer.step("round", -1)],
    ["pagedown", () => viewer.step("round", 1)],
    ["home", () => viewer.jump(1)],
    ["end", () => viewer.jump(viewer.playback.last)],
    ["d", () => viewer.story.toggle(viewer.number)],
    ["escape", () => [closePopups(), viewer.story.close(), viewer.follow(null)]],
  ]);
  addEventListener("keydown", (press) => {
    const key = press.key.toLowerCase();
    const taken = press.ctrlKey || press.metaKey || press.altKey || press.defaultPrevented;
    if (!keys.has(key) || taken || isTheBrowsers(key, press.target)) return;
    press.preventDefault();
    keys.get(key)(press.shiftKey);
  });
}
