// Where in the fight the reader is, and all the ways to move.

const LINE_MILLISECONDS = 900;

class Viewer {
  constructor(playback) {
    Object.assign(this, { playback, number: playback.opening, followed: null, timer: 0, pending: 0 });
    this.story = new Story(playback, this);
    const others = [Roster, Timeline, FieldMap].map((View) => new View(playback, this));
    this.views = [...others, this.story];
  }

  draw() {
    for (const view of this.views) view.show(this.number, this.followed);
  }

  #goTo(number) {
    this.number = clamp(number, 1, this.playback.last);
    this.draw();
  }

  jump(number) {
    this.pause();
    this.#goTo(number);
    this.#remember();
  }

  /** A dragged slider reports faster than the screen draws. */
  scrub(number) {
    cancelAnimationFrame(this.pending);
    this.pending = requestAnimationFrame(() => this.jump(number));
  }

  /** Keeps the address a link to this event. Browsers limit how often that may change. */
  #remember() {
    clearTimeout(this.remembering);
    this.remembering = setTimeout(
      () => history.replaceState(null, "", `#event=${this.number}`),
      300,
    );
  }

  follow(name) {
    this.followed = name === this.followed ? null : name;
    this.draw();
  }

  /** The event that is `steps` of these stops away, or else an end of the fight. */
  #stop(stops, steps) {
    const index = steps > 0 ? lastUpTo(stops, this.number) : lastUpTo(stops, this.number - 1) + 1;
    return stops[index + steps] ?? (steps > 0 ? this.playback.last : 1);
  }

  step(unit, steps) {
    const parts = { phase: this.playback.stretches, round: this.playback.acts }[unit];
    this.jump(this.#stop(parts?.map((part) => part.start) ?? this.story.numbers, steps));
  }

  play() {
    if (this.timer) return this.jump(this.number);
    if (this.number === this.playback.last) this.#goTo(1);
    this.#showPlaying(true);
    this.#tick();
  }

  #tick() {
    const speed = Number(byId("speed").value);
    const lines = Math.ceil(speed / 16);
    this.#goTo(this.#stop(this.story.numbers, lines));
    this.timer = setTimeout(() => this.#tick(), (LINE_MILLISECONDS * lines) / speed);
    if (this.number === this.playback.last) this.jump(this.number);
  }

  pause() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.#showPlaying(false);
  }

  #showPlaying(playing) {
    const label = playing ? "Pause" : "Play";
    set(byId("play"), { "aria-label": label, title: label });
    set(byId("play").querySelector("use"), { href: `#icon-${label.toLowerCase()}` });
    set(byId("caption"), { "aria-live": playing ? "off" : "polite" });
  }
}

function takeButtons(viewer) {
  const clicks = {
    "round-back": () => viewer.step("round", -1),
    back: () => viewer.step("line", -1),
    play: () => viewer.play(),
    forward: () => viewer.step("line", 1),
    "round-forward": () => viewer.step("round", 1),
    theme: () => {
      const { dataset } = document.documentElement;
      const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
      dataset.theme = dark ? "light" : "dark";
    },
  };
  for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);
}

function closePopups(except = null) {
  for (const popup of document.querySelectorAll("header details")) {
    if (!popup.contains(except)) popup.open = false;
  }
}

function takeKeys(viewer) {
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
    const act = keys.get(press.key.toLowerCase());
    const own = press.key === " " ? "select, summary, [type=checkbox]" : "select";
    if (!act || press.ctrlKey || press.metaKey || press.altKey || press.target.matches(own)) return;
    press.preventDefault();
    act(press.shiftKey);
  });
}

function takeLinks(viewer) {
  const linked = (address) => Number(address.match(/#event=(\d+)$/)?.[1] ?? viewer.number);
  addEventListener("hashchange", ({ newURL }) => viewer.jump(linked(newURL)));
  addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    closePopups(link ? null : target);
    if (link) viewer.jump(linked(link.href)); // The address may not change, as after playing on.
  });
  viewer.number = clamp(linked(location.hash), 1, viewer.playback.last);
}

document.querySelector("main").hidden = false;
const viewer = new Viewer(new Playback(JSON.parse(byId("playback").textContent)));
takeButtons(viewer);
takeKeys(viewer);
takeLinks(viewer);
viewer.draw();
