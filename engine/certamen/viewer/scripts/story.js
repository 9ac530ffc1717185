// The narration. A line opens to show its dice, modifiers and rule.

const WHOLE_STORY = 600; // A longer one is shown a window at a time.
const WINDOW = 50;
const CAUSE_DEPTH = 4;

class Story {
  constructor(playback, viewer) {
    Object.assign(this, { playback, viewer, list: byId("lines"), followed: null, opened: null });
    byId("every-event").addEventListener("change", () => {
      this.#select();
      viewer.draw();
    });
    byId("unfollow").addEventListener("click", () => viewer.follow(null));
    this.#select();
  }

  /** Chooses the events that get a line. A phase is named only if something is told in it. */
  #select() {
    const every = byId("every-event").checked;
    this.numbers = [];
    let heading = 0;
    this.playback.frames.forEach(({ kind, names }, index) => {
      if (kind === "phase" && !every) return void (heading = index + 1);
      const landmark = ["scene", "round", "phase", "ending"].includes(kind);
      const concerns =
        !this.followed || (names ? names.includes(this.followed) : kind === "master");
      const wanted = (kind || every) && concerns;
      if (!landmark && !wanted) return;
      if (heading && !landmark) this.numbers.push(heading);
      this.numbers.push(index + 1);
      heading = 0;
    });
    this.from = this.to = 0;
    this.items = new Map();
    this.list.replaceChildren();
    byId("unfollow").hidden = !this.followed;
    byId("unfollow").textContent = `${this.followed} ✕`;
  }

  show(number, followed) {
    if (followed !== this.followed) {
      this.followed = followed;
      this.#select();
    }
    const count = this.numbers.length;
    const index = lastUpTo(this.numbers, number);
    const near = (reach) => [Math.max(0, index - reach), Math.min(count, index + reach)];
    const [from, to] = near(WINDOW / 2);
    if (from < this.from || to > this.to)
      this.#render(...near(count > WHOLE_STORY ? WINDOW : count + 1));
    if (this.opened !== number) this.close();
    this.number = number;
    this.#highlight();
    this.#scrollTo(this.items.get(this.numbers[index]));
  }

  #render(from, to) {
    [this.from, this.to] = [Math.max(0, from), Math.min(this.numbers.length, to)];
    const shown = this.numbers.slice(this.from, this.to);
    this.items = new Map(
      shown.map((number) => [number, this.items.get(number) ?? this.#line(number)]),
    );
    const more = (label, before, after) => {
      const widen = () => this.#render(this.from - before, this.to + after);
      return html("li", { class: "more" }, button({}, widen, label));
    };
    this.list.replaceChildren(...this.items.values());
    if (this.from > 0) this.list.prepend(more("Earlier", 4 * WINDOW, 0));
    if (this.to < this.numbers.length) this.list.append(more("Later", 0, 4 * WINDOW));
    this.#highlight();
  }

  #line(number) {
    const { kind = "bookkeeping", text } = this.playback.frame(number);
    const line = button({ "aria-expanded": false }, () => this.toggle(number), text);
    const look = this.playback.isUndone(number) ? `${kind} undone` : kind;
    return html("li", { class: look, "data-event": number }, line);
  }

  #highlight() {
    const current = this.numbers[lastUpTo(this.numbers, this.number)];
    for (const [number, item] of this.items) {
      item.classList.toggle("future", number > this.number);
      item.classList.toggle("current", number === current);
    }
  }

  /** Scrolls the list alone: `scrollIntoView` would take a phone's page away from the map. */
  #scrollTo(item) {
    const { scrollTop, clientHeight } = this.list;
    const [top, height] = item ? [item.offsetTop, item.offsetHeight] : [0, 0];
    if (top < scrollTop || top + height > scrollTop + clientHeight * 0.9) {
      this.list.scrollTop = top - Math.max(0, (clientHeight - height) / 2);
    }
  }

  toggle(number) {
    const wasOpen = this.opened === number;
    this.viewer.jump(number);
    this.close();
    if (wasOpen) return;
    if (!this.items.has(number)) byId("every-event").click();
    const item = this.items.get(number);
    if (!item) return;
    this.opened = number;
    set(item.firstChild, { "aria-expanded": true });
    item.append((this.explanation = explanation(this.playback, number)));
    this.#scrollTo(item);
  }

  close() {
    this.explanation?.previousSibling?.setAttribute("aria-expanded", false);
    this.explanation?.remove();
    this.opened = this.explanation = null;
  }
}

function explanation(playback, number) {
  const frame = playback.frame(number);
  const rule = Object.hasOwn(playback.rules, frame.rule) && playback.rules[frame.rule];
  const reasons = new Set([...(frame.causes ?? []), ...playback.rollsBefore(number)]);
  const because = causes(
    playback,
    [...reasons].sort((a, b) => a - b),
    CAUSE_DEPTH,
    new Set(),
  );
  return html(
    "div",
    { class: "explanation" },
    ...sums(frame),
    because && html("h3", {}, "Because"),
    because,
    rule && html("h3", {}, rule.title, html("span", { class: "chip" }, rule.origin)),
    rule && html("p", { class: "rule" }, rule.text),
    html("a", { href: `#event=${number}` }, `Link to event ${number}`),
  );
}

const sums = (frame) => (frame.sums ?? []).map((sum) => html("p", { class: "sum" }, sum));

function causes(playback, numbers, depth, shown) {
  const fresh = (depth ? numbers : []).filter((cause) => !shown.has(cause));
  for (const cause of fresh) shown.add(cause);
  const items = fresh.map((number) => {
    const cause = playback.frame(number);
    const told = html("a", { href: `#event=${number}` }, ...withDice(cause));
    return html("li", {}, told, ...sums(cause), causes(playback, cause.causes ?? [], depth - 1, shown));
  });
  return items.length > 0 && html("ul", {}, ...items);
}

/** A roll's sentence, with the faces in its brackets drawn as dice. */
function withDice({ text, roll }) {
  const [, before, faces, after] = (roll && text.match(/^(.*)\[([\d ]+)\](.*)$/s)) || [];
  if (!faces) return [text];
  return [before, ...faces.split(" ").map((face) => html("span", { class: "die" }, face)), after];
}
