// The narration. Only the current line is a stop for Tab; the arrow keys move it.

import { button, byId, html, lastUpTo, set } from "./dom.js";
import { explanation } from "./explanation.js";

const WINDOW = 50;

export class Story {
  /** A story of more lines is shown a window at a time. */
  longest = 600;

  constructor(playback, viewer) {
    Object.assign(this, { playback, viewer, list: byId("lines"), followed: null, opened: null });
    byId("every-event").addEventListener("change", () => {
      this.#select();
      viewer.draw();
    });
    byId("unfollow").addEventListener("click", () => {
      viewer.follow(null);
      this.current.firstChild.focus({ preventScroll: true });
    });
    this.#select();
  }

  /** After the playback has been renewed. */
  renew() {
    this.#select();
  }

  /** Chooses the events that get a line. A phase is named only if something is told in it. */
  #select() {
    const every = byId("every-event").checked;
    const concerns = this.followed ? this.playback.concerning(this.followed) : () => true;
    this.numbers = [];
    let heading = 0;
    this.playback.frames.forEach((frame, index) => {
      if (frame.kind === "phase" && !every) return void (heading = index + 1);
      const landmark = ["scene", "round", "phase", "ending"].includes(frame.kind);
      if (!landmark && !((frame.kind || every) && concerns(frame))) return;
      if (heading && !landmark) this.numbers.push(heading);
      this.numbers.push(index + 1);
      heading = 0;
    });
    this.stale = true;
    byId("unfollow").hidden = !this.followed;
    byId("unfollow").textContent = `${this.followed} ✕`;
  }

  show(number, followed) {
    const focused = this.list.contains(document.activeElement);
    if (followed !== this.followed) {
      this.followed = followed;
      this.#select();
    }
    if (this.opened !== number || this.stale) this.close();
    const count = this.numbers.length;
    const index = lastUpTo(this.numbers, number);
    const near = (reach) => [Math.max(0, index - reach), Math.min(count, index + reach)];
    const [from, to] = near(WINDOW / 2);
    if (this.stale || from < this.from || to > this.to) {
      this.#render(...near(count > this.longest ? WINDOW : count + 1));
    }
    this.#mark(number, this.numbers[index + 1]);
    this.#scrollTo(this.current);
    if (focused && !this.opened) this.current.firstChild.focus({ preventScroll: true });
  }

  /** Shows these of the lines. Those that stay keep their place on the screen. */
  #render(from, to) {
    [this.from, this.to] = [Math.max(0, from), Math.min(this.numbers.length, to)];
    const shown = this.numbers.slice(this.from, this.to);
    const before = this.stale ? new Map() : this.items;
    const anchor = before.get(shown.find((number) => before.has(number)));
    const place = anchor?.offsetTop - this.list.scrollTop;
    this.items = new Map(shown.map((number) => [number, before.get(number) ?? this.#line(number)]));
    this.stale = false;
    this.list.replaceChildren(...this.items.values());
    if (this.from > 0) this.list.prepend(this.#more("Earlier", this.from - 1, 4 * WINDOW, 0));
    if (this.to < this.numbers.length)
      this.list.append(this.#more("Later", this.to, 0, 4 * WINDOW));
    if (anchor) this.list.scrollTop = anchor.offsetTop - place;
  }

  /** The button gives way to the line at `index`, which takes the focus from it. */
  #more(label, index, before, after) {
    const widen = () => {
      const number = this.viewer.number;
      this.#render(this.from - before, this.to + after);
      this.#mark(number, this.numbers[lastUpTo(this.numbers, number) + 1]);
      this.items.get(this.numbers[index]).firstChild.focus({ preventScroll: true });
    };
    return html("li", { class: "more" }, button({}, widen, label));
  }

  #line(number) {
    const { kind = "bookkeeping", text } = this.playback.frame(number);
    const line = button({ "aria-expanded": false, tabindex: -1 }, () => this.toggle(number), text);
    const look = this.playback.isUndone(number) ? `${kind} undone` : kind;
    return html("li", { class: look, "data-event": number }, line);
  }

  /** An event that the story leaves out, such as a roll, has a line for as long as it is current. */
  #mark(number, next) {
    if (this.current) {
      this.current.classList.remove("current");
      set(this.current.firstChild, { tabindex: -1, "aria-current": false });
    }
    if (this.guest?.dataset.event !== `${number}` || this.items.has(number)) {
      this.guest?.remove();
      this.guest = this.items.has(number) ? null : this.#line(number);
    }
    if (this.guest && !this.guest.isConnected) {
      this.list.insertBefore(this.guest, this.items.get(next) ?? null);
    }
    this.current = this.guest ?? this.items.get(number);
    this.current.classList.add("current");
    set(this.current.firstChild, { tabindex: 0, "aria-current": true });
    for (const [at, item] of this.items) item.classList.toggle("future", at > number);
  }

  /** Scrolls the list alone: `scrollIntoView` would take a phone's page away from the map. */
  #scrollTo({ offsetTop: top, offsetHeight: height }) {
    const { scrollTop, clientHeight } = this.list;
    if (top < scrollTop || top + height > scrollTop + clientHeight * 0.9) {
      this.list.scrollTop = top - Math.max(0, (clientHeight - height) / 2);
    }
  }

  /** The explanation takes the focus, so that the keys scroll it and Tab goes through it. */
  toggle(number) {
    const wasOpen = this.opened === number;
    this.viewer.jump(number);
    this.close();
    if (wasOpen) return;
    this.opened = number;
    set(this.current.firstChild, { "aria-expanded": true });
    this.current.append((this.explanation = explanation(this.playback, number)));
    this.#scrollTo(this.current);
    this.explanation.focus({ preventScroll: true });
    this.current.firstChild.scrollIntoView({ block: "nearest" });
  }

  close() {
    if (!this.opened) return;
    const line = set(this.explanation.previousSibling, { "aria-expanded": false });
    if (this.explanation.contains(document.activeElement)) line.focus({ preventScroll: true });
    this.explanation.remove();
    this.opened = this.explanation = null;
  }
}
